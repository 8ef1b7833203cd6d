title: Character builder
description: >-
  Enlist a soldier step by step, then keep track of them in play. The rules behind it are in
  [[making-a-character]] and [[Advancing]].

steps:
  - title: Classes
    description: Put all your starting levels in one class, or spread them over two or three. Only one may be a race.
    inputs: [name, start]
    show: [levels_chosen, trademarks, specialties]
  - title: Attributes
    description: Your classes have already pushed some attributes up and others down. Now spend your points.
    inputs: [points]
    show: [points_spent, str, ref, per, rea, wil, lck]
  - title: Advancement
    description: A new recruit skips this step. A veteran adds one class level for each level gained.
    inputs: [advances, raises, experience]
    show: [level, levels, raises_spent, experience_held]
  - title: Arms
    description: Your weapon and your armor each have a few dice to share out. Corporeal dice count in physical attacks, and ethereal dice in magical ones.
    inputs: [weapon_name, weapon_grade, weapon_corporeal, weapon_ethereal, weapon_range,
      armor_name, armor_grade, armor_corporeal, armor_ethereal]
    show: [weapon_dice_spent, range, armor_dice_spent]
  - title: Items
    description: Ready items work at once in a fight. Anything in the backpack takes a turn to dig out.
    inputs: [ready, backpack, relic, earned, used_up]
    show: [resources_spent]
  - title: Details
    description: Say who this soldier is, and mark any ailments to see what they do to the scores.
    inputs: [looks, story, ailments]

play:
  inputs: [damage, ms_spent, ailments, trademarks_used, stances]
  show: [pi_left, ms_left, condition, corporeal_attack_dice, ethereal_attack_dice, corporeal_armor_dice,
    ethereal_armor_dice, specialties, carried, remedies]

show: [pi, ms, ca, cd, ra, re, pa, pe, ea, ed, rc, move]

inputs:
  name: {type: text, default: ""}
  start:
    type: map of classes to integer
    label: Starting class levels
    default: {grunt: 3}
    min: 0
    max: starting_levels
  points:
    type: map of attributes to integer
    label: Attribute points
    min: 0
  advances:
    type: list of classes
    label: Class levels gained
    description: One for each character level after the first.
    max: career().top_level - 1
  raises:
    type: list of attributes
    label: Attribute points gained
    description: Earned every few levels. The starting cap no longer applies.
  experience: {type: integer, label: Unspent experience, min: 0, default: 0}

  weapon_name: {type: text, label: Weapon name, group: Weapon, default: ""}
  weapon_grade: {type: weapon-grades, label: Weapon grade, group: Weapon, default: level-1}
  weapon_corporeal: {type: integer, label: Corporeal power, group: Weapon, min: 0, max: weapon_grade.most, default: 3}
  weapon_ethereal: {type: integer, label: Ethereal power, group: Weapon, min: 0, max: weapon_grade.most, default: 0}
  weapon_range: {type: integer, label: Dice given up for range, group: Weapon, min: 0, default: 0}
  armor_name: {type: text, label: Armor name, group: Armor, default: ""}
  armor_grade: {type: armor-grades, label: Armor grade, group: Armor, default: level-1}
  armor_corporeal: {type: integer, label: Corporeal protection, group: Armor, min: 0, max: armor_grade.most, default: 1}
  armor_ethereal: {type: integer, label: Ethereal protection, group: Armor, min: 0, max: armor_grade.most, default: 0}

  ready: {type: list of items, label: Ready items, max: ready_slots}
  backpack: list of items
  relic: {type: relics, optional: true, description: Only if the GM has awarded one.}
  earned:
    type: integer
    label: Resources earned
    description: Leave it blank to assume the usual pay for your level.
    group: Accounts
    min: 0
    optional: true
  used_up:
    type: integer
    label: Resources used up
    description: The price of items that you have used and gear that you have replaced.
    group: Accounts
    min: 0
    default: 0

  looks: {type: text, default: "", description: "Age, build, hair, eyes, star sign, blood type."}
  story: {type: text, label: Ties and motives, default: ""}

  # Effects apply in the order of these inputs, so ailments come last and have the final word.
  damage: {type: integer, label: PI lost, min: 0, default: 0}
  ms_spent: {type: integer, label: MS spent, min: 0, default: 0}
  stances:
    type: list of specialties
    label: Specialties in effect
    unique: true
    choices: known_stances
    when: len(known_stances) > 0
  trademarks_used:
    type: list of trademarks
    label: Trademarks used this scene
    unique: true
    choices: trademarks
  ailments: {type: list of ailments, unique: true}

rules:
  # Classes
  starting_levels: 3
  levels_chosen:
    label: Starting levels chosen
    formula: sum(values(start))
    out_of: starting_levels
  level:
    label: Character level
    formula: 1 + len(advances)
  levels:
    label: Class levels
    formula: start + tally(advances)
  starting_classes: each(class for class in start if start[class] > 0)
  classes: each(class for class in levels if levels[class] > 0)
  races: each(class for class in starting_classes if class.racial)
  late_races: each(class for class in classes if class.racial and class not in starting_classes)
  outgrown_classes: each(class for class in classes if levels[class] > class.top_level)
  class_rows:
    description: For each class, the row of its table that you have reached.
    formula: each(nth(class.levels, min(levels[class], class.top_level)) for class in classes)
  rows_passed:
    description: Every row of your class tables, up to the ones you have reached.
    formula: flatten(each(first(class.levels, min(levels[class], class.top_level)) for class in classes))
  trademarks: classes.trademark
  specialties: each(step.specialty for step in rows_passed if step.specialty)
  known_stances: each(specialty for specialty in specialties if specialty in ["perform", "alacrity"])

  # Attributes at creation
  baseline: {description: Every attribute begins here., formula: 2}
  lowest_attribute: 1
  starting_cap: 5
  starting_points: 4
  points_spent:
    label: Attribute points spent
    formula: sum(values(points))
    out_of: starting_points
  adjusting_classes:
    description: Each of these adjusts your attributes once, however many levels you have in it.
    formula: starting_classes
  starting_str:
    label: Starting Strength
    formula: max(lowest_attribute, baseline + sum(adjusting_classes.adjusts.str)) + points.str
  starting_ref:
    label: Starting Reflexes
    formula: max(lowest_attribute, baseline + sum(adjusting_classes.adjusts.ref)) + points.ref
  starting_per:
    label: Starting Perception
    formula: max(lowest_attribute, baseline + sum(adjusting_classes.adjusts.per)) + points.per
  starting_rea:
    label: Starting Reason
    formula: max(lowest_attribute, baseline + sum(adjusting_classes.adjusts.rea)) + points.rea
  starting_wil:
    label: Starting Will
    formula: max(lowest_attribute, baseline + sum(adjusting_classes.adjusts.wil)) + points.wil
  starting_lck:
    label: Starting Luck
    formula: max(lowest_attribute, baseline + sum(adjusting_classes.adjusts.lck)) + points.lck
  highest_capped:
    label: Highest attribute under the cap
    formula: max(starting_str, starting_ref, starting_per, starting_rea, starting_wil, starting_lck)

  # Attributes now
  raises_earned: career(level=level).raises
  raises_spent:
    label: Later points spent
    formula: len(raises)
    out_of: raises_earned
  class_raises: each(step.raise for step in rows_passed if step.raise)
  str:
    label: Strength
    group: Attributes
    formula: starting_str + count(raises, "str") + count(class_raises, "str")
  ref:
    label: Reflexes
    group: Attributes
    formula: starting_ref + count(raises, "ref") + count(class_raises, "ref")
  per:
    label: Perception
    group: Attributes
    formula: starting_per + count(raises, "per") + count(class_raises, "per")
  rea:
    label: Reason
    group: Attributes
    formula: starting_rea + count(raises, "rea") + count(class_raises, "rea")
  wil:
    label: Will
    group: Attributes
    formula: starting_wil + count(raises, "wil") + count(class_raises, "wil")
  lck:
    label: Luck
    group: Attributes
    formula: starting_lck + count(raises, "lck") + count(class_raises, "lck")

  # The part of each score that comes from attributes
  base_pi: {label: Base PI, formula: str * 2 + wil}
  base_ms: {label: Base MS, formula: rea + wil + lck}
  base_ca: {label: Base CA, formula: str * 2 + ref}
  base_cd: {label: Base CD, formula: str * 2 + wil}
  base_ra: {label: Base RA, formula: ref * 2 + str}
  base_re: {label: Base RE, formula: ref * 2 + lck}
  base_pa: {label: Base PA, formula: per * 2 + lck}
  base_pe: {label: Base PE, formula: per * 2 + rea}
  base_ea: {label: Base EA, formula: rea * 2 + per}
  base_ed: {label: Base ED, formula: wil * 2 + lck}
  base_rc: {label: Base RC, formula: lck + ref + per}

  # Scores
  pi:
    label: Physical integrity (PI)
    group: Scores
    formula: base_pi + sum(class_rows.pi)
  ms:
    label: Mental stability (MS)
    group: Scores
    formula: base_ms + sum(class_rows.ms)
  ca:
    label: Corporeal attack (CA)
    group: Scores
    formula: base_ca + sum(class_rows.ca)
  cd:
    label: Corporeal defense (CD)
    group: Scores
    formula: base_cd + sum(class_rows.cd)
  ra:
    label: Reactive accuracy (RA)
    group: Scores
    formula: base_ra + sum(class_rows.ra)
  re:
    label: Reactive evasion (RE)
    group: Scores
    formula: base_re + sum(class_rows.re)
  pa:
    label: Perceptive accuracy (PA)
    group: Scores
    formula: base_pa + sum(class_rows.pa)
  pe:
    label: Perceptive evasion (PE)
    group: Scores
    formula: base_pe + sum(class_rows.pe)
  ea:
    label: Ethereal attack (EA)
    group: Scores
    formula: base_ea + sum(class_rows.ea)
  ed:
    label: Ethereal defense (ED)
    group: Scores
    formula: base_ed + sum(class_rows.ed)
  rc:
    label: Reaction (RC)
    group: Scores
    formula: base_rc + sum(class_rows.rc)

  # Movement
  base_move: {label: Usual movement, formula: 6}
  rough_move: {label: Usual movement on rough ground, formula: 4}
  move: {label: Movement, group: Scores, formula: base_move}

  # Weapon and armor
  weapon_dice_spent:
    label: Weapon dice assigned
    formula: weapon_corporeal + weapon_ethereal + weapon_range
    out_of: weapon_grade.dice
  armor_dice_spent:
    label: Armor dice assigned
    formula: armor_corporeal + armor_ethereal
    out_of: armor_grade.dice
  range:
    label: Range in squares
    formula: weapon(range_dice=weapon_range).range
  corporeal_attack_dice: {label: Corporeal weapon dice, group: Dice, formula: weapon_corporeal}
  ethereal_attack_dice: {label: Ethereal weapon dice, group: Dice, formula: weapon_ethereal}
  corporeal_armor_dice: {label: Corporeal armor dice, group: Dice, formula: armor_corporeal}
  ethereal_armor_dice: {label: Ethereal armor dice, group: Dice, formula: armor_ethereal}

  # Resources and experience
  ready_slots: 3
  carried: {label: Items carried, formula: ready + backpack}
  weapon_cost:
    description: The lowest grade is standard issue, and free.
    formula: 0 if weapon_grade == "level-1" else weapon_grade.cost
  armor_cost: 0 if armor_grade == "level-1" else armor_grade.cost
  earnings: career(level=level).earned if earned == none else earned
  budget: career().starting_resources + earnings
  resources_spent:
    formula: sum(carried.cost) + weapon_cost + armor_cost + used_up
    out_of: budget
  experience_needed: career(level=level).experience_needed
  experience_held:
    label: Experience toward the next level
    formula: experience
    out_of: experience_needed

  # In play
  pi_left:
    label: Current PI
    formula: pi - damage
    out_of: pi
  ms_left:
    label: Current MS
    formula: ms - ms_spent
    out_of: ms
  dead: pi_left <= -pi
  insane: ms_left <= -ms
  unconscious: pi_left <= 0 or "unconsciousness" in ailments
  condition: >-
    "Dead" if dead else "Unconscious" if unconscious else "Insane" if insane else "On your feet"
  waking_percent: 10
  waking_pi:
    label: PI on waking
    formula: max(1, floor(pi * waking_percent / 100))
  damage_on_waking:
    label: PI lost on waking
    formula: min(damage, pi - waking_pi)
  remedies:
    label: Items that cure your ailments
    formula: distinct(flatten(ailments.remedies))
  affordable_specialties: each(specialty for specialty in specialties if specialty.cost <= ms_left)

  # Ailments and relics switch these, and the duel calculator reads them.
  can_attack: not unconscious
  can_cast: can_attack
  can_shoot: range > 0
  oiled: false
  shelled: {label: Wears the tortoise shell, formula: false}

checks:
  - require: levels_chosen == starting_levels
    message: A recruit has exactly {starting_levels} class levels, and you have chosen {levels_chosen}.
    input: start
  - require: len(races) <= 1
    message: You can belong to only one race, and you have chosen {races}.
    input: start
  - require: points_spent <= starting_points
    message: You have {starting_points} attribute points to spend, and have spent {points_spent}.
    input: points
  - require: highest_capped <= starting_cap
    message: One of your attributes is {highest_capped}, and the cap is {starting_cap}. Move a point elsewhere.
    input: points
  - require: len(late_races) == 0
    message: You must be born to a race. To advance as {late_races}, make it one of your starting classes.
    input: advances
  - require: len(outgrown_classes) == 0
    message: You have gone past the last level of {outgrown_classes}. Put the extra levels in another class.
    input: advances
  - require: raises_spent <= raises_earned
    message: By level {level} you have earned {raises_earned} of these points, but you have spent {raises_spent}.
    input: raises
  - require: weapon_dice_spent <= weapon_grade.dice
    message: Your weapon has {weapon_dice_spent} dice assigned, which is more than its grade gives.
    input: weapon_grade
  - require: armor_dice_spent <= armor_grade.dice
    message: Your armor has {armor_dice_spent} dice assigned, which is more than its grade gives.
    input: armor_grade
  - require: resources_spent <= budget
    message: Your kit comes to {resources_spent} resources, and you have only {budget}.
    input: backpack

actions:
  take_damage:
    label: Take damage
    description: Enter what is left after your defense and armor.
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      damage: damage + amount
  heal:
    label: Heal
    description: Ordinary healing does nothing for the unconscious.
    when: not unconscious
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      damage: max(0, damage - amount)
  use_specialty:
    label: Use a specialty
    description: Pays its cost in MS.
    when: can_attack and len(affordable_specialties) > 0
    inputs:
      specialty: {type: specialties, optional: true, choices: affordable_specialties}
    set:
      ms_spent: ms_spent + specialty.cost if specialty else ms_spent
      stances: distinct(stances + [specialty]) if specialty in known_stances else stances
  spend_ms:
    label: Spend MS
    description: For any other drain on your mind.
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      ms_spent: ms_spent + amount
  use_item:
    label: Use an item
    description: It is used on this character, and leaves your kit.
    when: len(carried) > 0 and not dead
    inputs:
      item: {type: items, default: potion, choices: distinct(carried)}
    set:
      damage: >-
        damage_on_waking if "unconsciousness" in item.cures else
        max(0, damage - item.heals) if item.heals and not unconscious else damage
      ms_spent: max(0, ms_spent - item.restores) if item.restores else ms_spent
      ailments: distinct(each(ailment for ailment in ailments if ailment not in item.cures) + item.inflicts)
      ready: without(ready, item)
      backpack: backpack if item in ready else without(backpack, item)
      used_up: used_up + item.cost
  suffer_poison:
    label: Suffer poison
    description: While you are poisoned, roll each turn's loss.
    when: data.ailments.poison in ailments
    set:
      damage: damage + throw(data.ailments.poison.damage)
  revive:
    label: Be revived
    description: Enter the PI that the specialty or relic wakes you with.
    when: unconscious and not dead
    inputs:
      amount: {type: integer, min: 1, default: 1}
    set:
      damage: max(0, pi - amount)
      ailments: without(ailments, "unconsciousness")
  new_scene:
    label: New scene
    description: Trademarks are ready again, passing ailments end, and the unconscious come round.
    when: not dead
    set:
      damage: damage_on_waking if unconscious else damage
      ailments: each(ailment for ailment in ailments if not ailment.passing)
      trademarks_used: []
      stances: []
  rest:
    label: Rest
    description: An added rule. A safe night's sleep restores all PI and MS.
    when: not dead
    set:
      damage: 0
      ms_spent: 0
      ailments: each(ailment for ailment in ailments if not ailment.passing)
      trademarks_used: []
      stances: []
  finish_adventure:
    label: Finish an adventure
    description: Collect your experience and your pay.
    set:
      experience: experience + career(level=level).experience_award
      earned: earnings + career(level=level).pay
  gain_level:
    label: Gain a level
    description: Once you have the experience for it.
    when: experience >= experience_needed and level < career().top_level
    inputs:
      class:
        type: classes
        default: grunt
        choices: each(class for class in data.classes if levels[class] < class.top_level and (class in races or not class.racial))
    set:
      advances: advances + [class]
      experience: experience - experience_needed
