# yaml-language-server: $schema=../../../.schemas/delve/calculators.json
title: Attack
description: The odds of one blow.

inputs:
  skill: {type: integer, min: 0, max: 6, default: 2}
  guard: {type: integer, label: Foe's guard, min: 0, default: 8}
  weapon:
    type: items
    default: sword
    choices: each(item for item in data.items if item.damage)

rules:
  margin: 2d6 + skill - guard
  hit: margin >= 0
  damage: throw(weapon.damage) if hit else 0

show: [hit, damage]
