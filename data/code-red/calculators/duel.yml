title: Duel
description: >-
  One attack between your character and a monster, or another character. Scores, dice, ailments and relics all come
  from their sheets.

steps:
  - title: Who fights
    inputs: [hero, monster, monster_ailments, rival, hero_defends]
  - title: The attack
    inputs: [form, specialty, magic_roll, fire, total_damage]
    show: [accuracy, evasion, attack_score, attack_dice, defense, armor_dice]
  - title: Circumstances
    inputs: [aimed, from_behind, defending, flankers, cover, concealment, modifier]

show: [hit, critical, damage, felled]

inputs:
  hero: {type: sheet of character, label: Your character, default: librarian-knight}
  monster:
    type: monsters
    label: Opposing monster
    description: Leave it empty to face another character.
    optional: true
  monster_ailments: {type: list of ailments, label: The monster's ailments, unique: true, when: monster != none}
  rival: {type: sheet of character, label: Opposing character, default: adept-ninja, when: monster == none}
  hero_defends: {type: flag, label: The opponent attacks, default: false}

  form: {type: "one of melee, ranged, magical", label: Sort of attack, default: melee}
  specialty: {type: specialties, optional: true, choices: usable_specialties, when: len(usable_specialties) > 0}
  magic_roll:
    type: one of automatic, melee, ranged
    label: Roll to hit
    description: The GM says whether this magic can miss.
    default: automatic
    when: magical
  fire: {type: flag, label: It is a fire spell, default: false, when: magical}
  total_damage:
    type: flag
    label: Use the Total damage trademark
    default: false
    when: not magical and not monster_attacks and "total-damage" in attacker.trademarks

  aimed: {type: flag, default: false}
  from_behind: {type: flag, default: false}
  defending: {type: flag, label: The target is defending, default: false}
  flankers: {type: integer, label: Allies on the same target, min: 0, default: 0}
  cover: {type: integer, min: 0, max: attack().most_cover, default: 0, when: not magical}
  concealment: {type: integer, min: 0, max: attack().most_concealment, default: 0}
  modifier: {type: integer, label: Other modifier to hit, signed: true, default: 0}

rules:
  # Who is who
  opponent: monster(level=monster.level, role=monster.role, ailments=monster_ailments) if monster else rival
  attacker: opponent if hero_defends else hero
  defender: hero if hero_defends else opponent
  monster_attacks: hero_defends and monster != none
  magical: form == "magical"
  usable_specialties: >-
    [] if monster_attacks else
    each(known for known in attacker.specialties if known.use == ("magical" if magical else "physical"))

  # Hitting
  at_range: form == "ranged" or magic_roll == "ranged"
  reactive_evasion: defender.re + concealment
  melee_evasion: defender.pe
  ranged_evasion: reactive_evasion
  accuracy: attacker.pa if at_range else attacker.ra
  evasion: ranged_evasion if at_range else melee_evasion

  # Hurting
  own_damage:
    label: The specialty has damage of its own
    formula: specialty != none and specialty.score != none
  usual_score: attacker.ea if magical else attacker.ca
  usual_dice: attacker.ethereal_attack_dice if magical else attacker.corporeal_attack_dice
  attack_score: specialty(specialty=specialty, score=usual_score).flat if own_damage else usual_score
  attack_dice: >-
    specialty(specialty=specialty, score=usual_score, current_pi=attacker.pi_left, weapon_dice=usual_dice).dice_rolled
    if own_damage else usual_dice
  damage_roll: >-
    "sum of two" if total_damage else
    "best of two" if specialty == "smash" else
    "maximum" if specialty == "wham" else "normal"
  defense: defender.ed if magical else defender.cd
  armor_dice: defender.ethereal_armor_dice if magical else defender.corporeal_armor_dice

  blow: >-
    attack(accuracy=accuracy, evasion=evasion, attack=attack_score, defense=defense,
    weapon_dice=attack_dice, armor_dice=armor_dice, damage_roll=damage_roll,
    automatic=magical and magic_roll == "automatic", oiled=fire and defender.oiled,
    shelled=defender.shelled and not magical, aimed=aimed, from_behind=from_behind,
    defending=defending, flankers=flankers, cover=cover, modifier=modifier)
  hit: blow.hit
  critical: {label: Critical hit, formula: blow.critical}
  damage:
    description: A miss counts as 0. What a specialty does besides damage is not counted.
    formula: blow.damage
  felled:
    label: The target drops
    formula: damage >= defender.pi_left

checks:
  - require: attacker.can_attack
    message: The attacker is in no state to attack.
    input: form
  - require: attacker.can_cast or not attacker.can_attack or not magical
    message: An ailment stops the attacker from using magic.
    input: form
  - require: form != "ranged" or attacker.can_shoot or specialty == "leap-attack"
    message: The attacker's weapon has no range.
    input: form
  - require: specialty == none or specialty.cost <= attacker.ms_left
    message: The attacker has too little MS left for {specialty}.
    input: specialty
  - require: not fire or specialty == none or "fire" in specialty.elements
    message: You cannot cast {specialty} as a fire spell.
    input: fire
  - require: not total_damage or specialty not in ["smash", "wham"]
    message: Total damage and {specialty} both change the damage roll. Use one or the other.
    input: total_damage
