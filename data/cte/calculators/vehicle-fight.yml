title: Vehicle against vehicle
description: Pick two vehicles, saved or from the samples, and see what one attack does.
inputs:
  attacker: {type: sheet of vehicle, default: long-odds}
  weapon:
    type: vehicle-parts
    description: Leave empty for a Gear's punch or kick.
    choices: distinct(attacker.weapons)
    optional: true
  defender: {type: sheet of vehicle, default: night-shift}
rules:
  defense_modifier:
    label: Defender's modifier
    formula: defender.missile_defense if weapon and weapon.missile else defender.defense_modifier
  target:
    label: Number needed
    formula: attack().base + attacker.attack_modifier + defense_modifier
  damage_factor: weapon.damage if weapon else attacker.bulk
  roll: {label: Die roll, formula: 1d20}
  hit: roll >= target
  damage: damage(damage_factor=damage_factor, target=target, roll=roll, armor_points=defender.armor_points).damage
  destroyed:
    label: Defender is destroyed
    formula: damage >= defender.hp_left
checks:
  - require: weapon != none or attacker.model.limbs
    message: Only a Gear can punch or kick. Pick a weapon, or ram.
    input: weapon
show: [target, hit, damage, destroyed]
