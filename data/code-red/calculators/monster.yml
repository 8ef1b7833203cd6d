title: Monster scores
origin: added
description: >-
  The draft gives no numbers for any monster. This edition works them out from a level and a role, and you can
  do the same for a monster of your own. See [[bestiary#monster-numbers|monster numbers]].

inputs:
  name: {type: text, default: ""}
  level: {type: integer, min: 1, max: career().top_level, default: 1}
  role: {type: roles, default: soldier}
  damage: {type: integer, label: PI lost, min: 0, default: 0}
  ailments: {type: list of ailments, unique: true}

play:
  inputs: [damage, ailments]
  show: [pi_left]

show: [pi, ms, ca, cd, ra, re, pa, pe, ea, ed, rc, attack_dice, armor_dice]

rules:
  class_levels:
    description: As many as a character of this level has.
    formula: career(level=level).class_levels
  par:
    description: A middling score for this level.
    formula: 9 + level
  pi: {label: Physical integrity (PI), group: Scores, formula: role.toughness * class_levels}
  ms: {label: Mental stability (MS), group: Scores, formula: 3 * class_levels + role.adjusts.ms}
  ca: {label: Corporeal attack (CA), group: Scores, formula: par + role.adjusts.ca}
  cd: {label: Corporeal defense (CD), group: Scores, formula: par + role.adjusts.cd}
  ra: {label: Reactive accuracy (RA), group: Scores, formula: par + role.adjusts.ra}
  re: {label: Reactive evasion (RE), group: Scores, formula: par + role.adjusts.re}
  pa: {label: Perceptive accuracy (PA), group: Scores, formula: par + role.adjusts.pa}
  pe: {label: Perceptive evasion (PE), group: Scores, formula: par + role.adjusts.pe}
  ea: {label: Ethereal attack (EA), group: Scores, formula: par + role.adjusts.ea}
  ed: {label: Ethereal defense (ED), group: Scores, formula: par + role.adjusts.ed}
  rc: {label: Reaction (RC), group: Scores, formula: par + role.adjusts.rc}
  attack_dice:
    group: Dice
    description: The most that a weapon of its level can put in one power.
    formula: nth(data.weapon_grades, level).most
  armor_dice:
    group: Dice
    description: Half the dice of armor of its level.
    formula: floor(nth(data.armor_grades, level).dice / 2)
  pi_left:
    label: Current PI
    formula: pi - damage
    out_of: pi

  # The duel calculator asks the same questions of a monster as of a character.
  corporeal_attack_dice: attack_dice
  ethereal_attack_dice: attack_dice
  corporeal_armor_dice: armor_dice
  ethereal_armor_dice: armor_dice
  can_attack: pi_left > 0
  can_cast: can_attack
  can_shoot: true
  oiled: false
  shelled: {label: Wears the tortoise shell, formula: false}

actions:
  take_damage:
    label: Take damage
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      damage: damage + amount
  heal:
    label: Heal
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      damage: max(0, damage - amount)
