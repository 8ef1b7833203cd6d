title: Mecha
description: Spend Build Points on three stats and your Systems. Whatever you do not spend, you keep.
inputs:
  name: {type: text, label: Mecha name, default: ""}
  pilot_name: {type: text, default: ""}
  pilot: {type: pilots, label: Type of pilot, default: pc}
  tier:
    type: enemy-tiers
    description: Sets the hit points of an enemy's machine.
    when: pilot == "npc"
    default: boss
  bought:
    type: integer
    label: Build Points bought
    description: With the pilot's experience.
    min: 0
    default: 0

  power: {type: integer, description: Dice for melee., min: 0, max: 20, default: 0}
  aim: {type: integer, description: Dice for shooting., min: 0, max: 20, default: 0}
  energy: {type: integer, description: Energy points to run your Systems., min: 0, max: 20, default: 0}
  systems:
    type: map of systems to integer
    label: System ratings
    description: Every System has a rating of 1 for free. Enter the rating you want.
    min: 0
    max: character().highest_rating

  allocation:
    type: map of systems to integer
    label: EP given to each System
    description: Changing this takes an action.
    choices: each(system for system in data.systems if system.needs_ep)
    min: 0
  damage: {type: integer, label: HP lost, min: 0, default: 0}

steps:
  - title: Pilot
    inputs: [name, pilot_name, pilot, tier, bought]
    show: [budget, experience_cost]
  - title: Stats
    description: Each step costs more than the last.
    inputs: [power, aim, energy]
    show: [power_cost, aim_cost, energy_cost]
  - title: Systems
    inputs: [systems]
    show: [systems_cost]
play:
  inputs: [allocation, damage]
  show: [hp_left, allocated, pools, extra_dice, wrecked]

rules:
  budget: {label: Build Points to spend, formula: pilot.build_points + bought}
  experience_cost: {label: Experience paid, formula: bought * experience().build_point_cost}
  power_cost: advance(current=0, wanted=power).stat_cost
  aim_cost: advance(current=0, wanted=aim).stat_cost
  energy_cost: advance(current=0, wanted=energy).stat_cost
  improved:
    label: Systems above their free rating
    formula: each(system for system in systems if systems[system] > 1)
  systems_cost: sum(advance(current=1, wanted=systems[system]).skill_cost for system in improved)
  spent:
    label: Build Points spent
    formula: power_cost + aim_cost + energy_cost + systems_cost
    out_of: budget
  left: {label: Points kept, formula: budget - spent}

  ratings:
    label: Ratings
    formula: systems + tally(each(system for system in data.systems if systems[system] == 0))
  ep: {label: Energy points, formula: energy}
  hp:
    label: Hit points
    description: Worked out as for an enemy of the same tier. This is added in this edition.
    formula: enemy(tier=tier, body=power, mind=aim, spirit=energy).hp
  scale: data.scales.mecha.scale

  hp_left:
    label: HP left
    formula: max(0, hp - damage)
    out_of: hp
  wrecked: damage > 0 and hp_left == 0
  allocated:
    label: EP allocated
    formula: sum(values(allocation))
    out_of: ep
  running:
    label: Systems running
    formula: each(system for system in allocation if allocation[system] > 0)
  stat_dice: {label: Dice by stat, formula: "record(power=power, aim=aim, energy=energy)"}
  pools:
    label: Rolls ready
    formula: each(record(system=system, rating=ratings[system], dice=stat_dice[system.stat.id] + allocation[system] - 1) for system in running)
  extra_dice:
    label: Overcharged dice
    formula: allocated - len(running)

checks:
  - require: spent <= budget
    message: This machine costs {spent} Build Points, and you have {budget}.
    input: power
  - require: allocated <= ep
    message: You have given out {allocated} EP, and the reactor supplies {ep}.
    input: allocation

actions:
  take_damage:
    label: Take damage
    inputs:
      amount: {type: integer, min: 0, default: 1}
    set:
      damage: min(hp, damage + amount)
  cool:
    label: Roll Cooling
    description: At the end of each round in which you used an overcharged System.
    when: extra_dice > 0
    set:
      damage: min(hp, damage + energy(energy=energy, cooling=ratings.cooling, allocation=allocation).damage)
  repair:
    label: Repair
    description: A day in a hangar. This is added in this edition.
    when: damage > 0
    set:
      damage: 0
show: [spent, left, hp, ep, scale]
