title: Hero
description: Place three stats, spend your skill points, and see what your gold will buy.
inputs:
  name: {type: text, default: ""}
  body: {type: integer, label: Starting Body, min: 1, default: 5}
  mind: {type: integer, label: Starting Mind, min: 1, default: 3}
  spirit: {type: integer, label: Starting Spirit, min: 1, default: 2}

  skills:
    type: map of skills to integer
    label: Points in skills
    choices: trainable
    min: 0
    max: highest_rating - 1
  magic:
    type: map of schools to integer
    label: Points in magic
    description: Each point here also gives a magic point. Leave these empty in the mecha setting.
    min: 0
    max: highest_rating - 1

  gold:
    type: integer
    label: Gold gained
    description: Your starting roll and everything since. The default is the average roll.
    min: 0
    default: 12
  gear: list of gear
  enchantments: {type: list of enchantments, unique: true}
  belongings: {type: text, label: Other belongings, default: ""}

  experience:
    type: integer
    label: Experience earned
    description: Leave out any that you have turned into gold or Build Points.
    min: 0
    default: 0
  stat_advances: {type: map of stats to integer, label: Stat steps bought, min: 0, max: 10, when: experience > 0}
  free_advances: {type: map of stats to integer, label: Stat steps from epic goals, min: 0, max: 10, when: experience > 0}
  skill_advances:
    type: map of skills to integer
    label: Skill steps bought
    choices: trainable
    min: 0
    max: highest_rating - 1
    when: experience > 0
  magic_advances:
    type: map of schools to integer
    label: Magic steps bought
    min: 0
    max: highest_rating - 1
    when: experience > 0

  wounds: {type: integer, label: HP lost, min: 0, default: 0}
  mp_spent: {type: integer, label: MP spent, min: 0, max: mp, default: 0}
  actions_used: {type: integer, min: 0, default: 0}
  ailments: {type: list of ailments, unique: true}

steps:
  - title: Stats
    description: Give each of the starting numbers, {{ value("character.starting_stats") }}, to one stat.
    inputs: [name, body, mind, spirit]
  - title: Skills
    description: Every skill and school starts at 1. Each point raises one of them by one.
    inputs: [skills, magic]
    show: [points_spent, skill_rolls, magic_rolls]
  - title: Equipment
    description: Roll {{ formula("gold.starting") }} for your starting gold. Plain weapons and tools are free.
    inputs: [gold, gear, enchantments, belongings]
    show: [gold_spent, armor_dice, armor_rating]
  - title: Experience
    description: Skip this for a new hero.
    inputs: [experience, stat_advances, free_advances, skill_advances, magic_advances]
    show: [experience_spent]
play:
  inputs: [wounds, mp_spent, actions_used, ailments]
  show: [hp_left, mp_left, actions_left, down, attack_modifier, parry_dice, dodge_dice, armor_dice, skill_rolls, magic_rolls]

rules:
  starting_stats: {formula: "[5, 3, 2]"}
  body_dice: {label: Body, group: Stats, formula: body + stat_advances.body + free_advances.body}
  mind_dice: {label: Mind, group: Stats, formula: mind + stat_advances.mind + free_advances.mind}
  spirit_dice: {label: Spirit, group: Stats, formula: spirit + stat_advances.spirit + free_advances.spirit}

  natural_hp:
    label: HP from stats
    formula: body_dice + mind_dice + spirit_dice
  natural_mp:
    label: MP from magic
    formula: sum(values(magic + magic_advances))
  hp:
    label: Hit points
    group: Pools
    formula: natural_hp + sum(item.extra_hp for item in gear if item.extra_hp)
  mp:
    label: Magic points
    group: Pools
    formula: natural_mp + sum(item.extra_mp for item in gear if item.extra_mp)
  actions: {group: Pools, formula: 3}

  skill_points: 12
  highest_rating: {label: Highest trained rating, formula: 6}
  points_spent:
    label: Points spent
    formula: sum(values(skills)) + sum(values(magic))
    out_of: skill_points
  trainable:
    label: Skills that can be trained
    formula: each(skill for skill in data.skills if not skill.from_gear)
  ratings:
    label: Trained ratings
    description: One for every skill, plus what you have put into it.
    formula: tally(trainable) + skills + skill_advances
  magic_ratings:
    label: Magic ratings
    formula: tally(data.schools) + magic + magic_advances

  gold_spent:
    formula: sum(gear.price) + sum(enchantments.price)
    out_of: gold
  suits: {label: Armor worn, formula: each(item for item in gear if item.protects)}
  armor_dice: sum(suits.dice)
  armor_rating: sum(suits.level)
  gear_dice:
    label: Dice from gear
    formula: tally(each(item.skill or item.school for item in gear if item.extra_dice for die in span(1, item.extra_dice)))
  gear_ratings:
    label: Rating from gear
    formula: tally(each(item.skill or item.school for item in gear if item.extra_rating for point in span(1, item.extra_rating)))
  stat_dice: {label: Dice by stat, formula: "record(body=body_dice, mind=mind_dice, spirit=spirit_dice)"}
  skill_rolls:
    description: With gear, and before ailments. Any other skill has a rating of 1.
    formula: >-
      each(record(skill=skill, rating=ratings[skill] + gear_ratings[skill], dice=stat_dice[skill.stat.id] + gear_dice[skill])
      for skill in trainable if ratings[skill] > 1 or skill in gear_dice + gear_ratings)
  magic_rolls:
    formula: >-
      each(record(school=school, rating=magic_ratings[school] + gear_ratings[school], dice=spirit_dice + gear_dice[school])
      for school in data.schools if magic_ratings[school] > 1 or school in gear_dice + gear_ratings)
  parry_dice: body_dice + gear_dice[data.skills.parry]
  dodge_dice: mind_dice + gear_dice[data.skills.dodge]
  attack_modifier: {label: Change to attack dice, formula: 0}

  body_cost: advance(current=body, wanted=body + stat_advances.body).stat_cost
  mind_cost: advance(current=mind, wanted=mind + stat_advances.mind).stat_cost
  spirit_cost: advance(current=spirit, wanted=spirit + stat_advances.spirit).stat_cost
  skills_cost: sum(advance(current=1 + skills[skill], wanted=ratings[skill]).skill_cost for skill in skill_advances)
  magic_cost: sum(advance(current=1 + magic[school], wanted=magic_ratings[school]).skill_cost for school in magic_advances)
  experience_spent:
    formula: body_cost + mind_cost + spirit_cost + skills_cost + magic_cost
    out_of: experience

  hp_left:
    label: HP left
    formula: max(0, hp - wounds)
    out_of: hp
  mp_left:
    label: MP left
    formula: mp - mp_spent
    out_of: mp
  actions_left:
    formula: max(0, actions - actions_used)
    out_of: actions
  down: {label: Out of the fight, formula: hp_left == 0}

checks:
  - require: sorted([body, mind, spirit]) == sorted(starting_stats)
    message: A new hero's stats are {starting_stats}, in any order. Raise them later under Experience.
    input: body
  - require: points_spent <= skill_points
    message: You have {skill_points} skill points, and have spent {points_spent}.
    input: skills
  - require: max(values(ratings) + values(magic_ratings)) <= highest_rating
    message: Training cannot take a rating above {highest_rating}.
    input: experience
  - require: gold_spent <= gold
    message: Your equipment costs {gold_spent} gold, and you have {gold}.
    input: gear
  - require: len(suits) <= 1
    message: You can wear only one suit of armor.
    input: gear
  - require: experience_spent <= experience
    message: These advances cost {experience_spent} experience, and you have earned {experience}.
    input: experience

actions:
  act:
    label: Use an action
    when: actions_left > 0 and not down
    set:
      actions_used: actions_used + 1
  new_round:
    label: New round
    set:
      actions_used: 0
  take_damage:
    label: Take damage
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      wounds: min(hp, wounds + amount)
  pay_drain:
    label: Pay drain
    description: Enter what Endurance did not stop. It comes from your MP, and from HP once they run out.
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      mp_spent: mp_spent + min(amount, mp_left)
      wounds: min(hp, wounds + max(0, amount - mp_left))
  heal:
    label: Be healed
    when: wounds > 0
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      wounds: max(0, wounds - amount)
  rest:
    label: Rest
    description: Rolls for healing, refills your MP and ends all ailments.
    inputs:
      length: {type: rests, default: sleep}
    set:
      wounds: max(0, wounds - rest(body=body_dice, length=length).healed)
      mp_spent: 0
      actions_used: 0
      ailments: "[]"
show: [body_dice, mind_dice, spirit_dice, hp, mp, actions]
