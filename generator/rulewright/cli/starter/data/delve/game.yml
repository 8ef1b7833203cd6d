# yaml-language-server: $schema=../../.schemas/delve/game.json
# The game's front matter, and the kinds of things in it. Each kind's entries stand in <kind>.yml.
title: Delve
description: A pocket game of dark stairs and short torches.
version: "0.1"
color: "#8a4b16"
icon: material/torch
builder: hero
chapters: [index, adventuring]
calculators: [hero, attack]

kinds:
  callings:
    fields:
      toughness: integer
      skill: {type: integer, signed: true}
  items:
    fields:
      cost: {type: integer, min: 0}
      damage: {type: dice, optional: true}
      protects: {type: integer, optional: true}
  monsters:
    fields:
      hp: {type: integer, label: Hit points}
      guard: integer
      damage: dice
      carries: {type: list of items, backlink: Carried by}
  rooms:
    fields:
      roll: range  # a range makes the kind a random table
