title: Squad
description: One squad on the map. Track its hit points, its fallen, and what it has left to spend in this phase.
inputs:
  name: {type: text, default: "", label: Squad name}
  unit: {type: units, default: grenadiers}
  leader: {type: text, default: "", label: Answers to}
  hp:
    type: integer
    label: Current HP
    description: Leave empty for an unhurt squad.
    min: 0
    max: full_hp
    optional: true
  ap_spent: {type: integer, label: AP spent, min: 0, max: unit.ap, default: 0}
  move_spent: {type: number, label: Movement spent, min: 0, max: move, default: 0}
  using:
    type: list of abilities
    label: Abilities in use
    unique: true
    choices: unit.abilities
  charisma:
    type: integer
    label: Commander's Charisma
    description: That of the merged commander in charge. Zero if nobody is merged.
    min: 0
    default: 0

steps:
  - title: The squad
    inputs: [name, unit, leader]
    show: [full_hp, weapons, armor, abilities]
  - title: In the field
    inputs: [charisma]
    show: [merge_dice, matchups, costs]
play:
  inputs: [hp, ap_spent, move_spent, using, charisma]
  show: [hp_left, members, ap_left, move_left, attack_dice, defense_dice, defeated]

rules:
  full_hp: {label: Full HP, formula: unit.hp}
  hp_left:
    label: HP left
    group: Strength
    formula: full_hp if hp == none else hp
    out_of: full_hp
  members:
    label: Members standing
    description: A member falls once all of their share of the hit points is gone.
    group: Strength
    formula: ceil(hp_left / unit.member_hp)
    out_of: unit.members
  defeated: {group: Strength, formula: hp_left <= 0}
  ap_left:
    label: Action points
    group: This phase
    formula: unit.ap - ap_spent
    out_of: unit.ap
  affordable:
    label: Weapons it can still afford
    group: This phase
    formula: each(weapon for weapon in unit.weapons if weapon.ap <= ap_left)
  move:
    group: This phase
    label: Full movement
    formula: unit.move + (data.abilities["forced-march"].bonus if "forced-march" in using else 0)
  move_left:
    label: Movement
    group: This phase
    formula: move - move_spent
    out_of: move
  merge_dice: commander(charisma=charisma).merge_dice
  armor_dice: confrontation(defender=unit).armor_dice
  cover_dice: data.abilities["take-cover"].bonus if "take-cover" in using else 0
  attack_dice:
    description: Before matchups and height.
    group: Pools
    formula: 0 if defeated else members + merge_dice
  defense_dice:
    description: Before matchups and height. Leave out cover against an area effect.
    group: Pools
    formula: 0 if defeated else members + merge_dice + armor_dice + cover_dice
  weapons: {group: Equipment, formula: unit.weapons}
  armor: {group: Equipment, formula: unit.armor}
  abilities: {group: Equipment, formula: unit.abilities}
  matchups: {group: In the field, formula: unit.matchups}
  costs: {label: Terrain costs, group: In the field, formula: unit.costs}

actions:
  take_damage:
    label: Take damage
    description: Enter the damage left after armor.
    inputs:
      amount: {type: integer, min: 0, default: 5}
    set:
      hp: max(0, hp_left - amount)
  attack:
    label: Use a weapon
    description: Leave the weapon empty for the first one that the squad can afford.
    when: len(affordable) > 0 and not defeated
    inputs:
      weapon:
        type: weapons
        optional: true
        choices: affordable
    set:
      ap_spent: ap_spent + (weapon.ap if weapon else nth(affordable, 1).ap)
  take_cover:
    label: Take cover
    when: ap_left > 0 and "take-cover" in unit.abilities and "take-cover" not in using
    set:
      ap_spent: ap_spent + data.abilities["take-cover"].ap
      using: using + [data.abilities["take-cover"]]
  forced_march:
    label: Forced march
    when: ap_left > 0 and "forced-march" in unit.abilities and "forced-march" not in using
    set:
      ap_spent: ap_spent + data.abilities["forced-march"].ap
      using: using + [data.abilities["forced-march"]]
  march:
    label: Move
    when: move_left > 0 and not defeated
    inputs:
      cost: {type: number, min: 0, default: 1}
    set:
      move_spent: move_spent + cost
  new_phase:
    label: New phase
    description: Action points and movement come back, and abilities end.
    set:
      ap_spent: 0
      move_spent: 0
      using: "[]"
  refit:
    label: Refit
    description: Back to full strength between missions.
    set:
      hp: none
show: [hp_left, members, ap_left, move_left, attack_dice, defense_dice]
