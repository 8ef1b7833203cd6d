title: Character against character
description: Pick two characters, saved or from the samples, and see what one attack does.
inputs:
  attacker: {type: sheet of character, default: salvager}
  spell:
    type: spells
    label: Spell cast
    description: Leave empty to attack with the weapon in hand.
    choices: each(spell for spell in attacker.spells if spell.damage)
    optional: true
  defender: {type: sheet of character, default: hired-guard}
rules:
  attack_modifier:
    label: Attacker's modifier
    formula: attacker.spell_attack if spell else attacker.weapon_attack
  defense_modifier:
    label: Defender's modifier
    formula: defender.spell_defense if spell else defender.defense
  target:
    label: Number needed
    formula: attack().base + attack_modifier + defense_modifier
  damage_factor: spell.damage if spell else attacker.weapon_damage
  armor_points: 0 if spell else defender.armor_points
  roll: {label: Die roll, formula: 1d20}
  hit: roll >= target
  damage: damage(damage_factor=damage_factor, target=target, roll=roll, armor_points=armor_points).damage
  down:
    label: Defender goes down
    formula: defender.hp_left - damage <= 0
  killed:
    label: Defender is killed
    formula: defender.hp_left - damage < defender.death_line
show: [target, hit, damage, down, killed]
