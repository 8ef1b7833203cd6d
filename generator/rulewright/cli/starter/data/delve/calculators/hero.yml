# yaml-language-server: $schema=../../../.schemas/delve/calculators.json
title: Hero
description: Build a hero, and keep track of their wounds.

inputs:
  name: {type: text, default: ""}
  calling: {type: callings, default: fighter}
  level: {type: integer, min: 1, max: 5, default: 1}
  gear: {type: list of items, unique: true}
  wounds: {type: integer, min: 0, default: 0}

rules:
  hp:
    label: Hit points
    formula: calling.toughness + 2 * level
  skill: calling.skill + level // 2
  guard: 7
  purse: 10 * level
  spent:
    label: Coins spent
    formula: sum(gear.cost)
    out_of: purse
  hp_left:
    label: Hit points left
    formula: max(0, hp - wounds)
    out_of: hp

checks:
  - require: spent <= purse
    message: You have {purse} coins, and this gear costs {spent}.

actions:
  rest:
    label: Rest
    set:
      wounds: max(0, wounds - 1d6)

show: [hp, skill, guard]
steps:
  - title: Calling
    inputs: [name, calling, level]
  - title: Gear
    inputs: [gear]
    show: [spent]
play:
  inputs: [wounds]
  show: [hp_left]
