title: Price of an item
description: Price anything that improves a skill, grants a new one, or adds to your pools.
inputs:
  extra_dice: {type: integer, min: 0, default: 0, group: Improves a skill}
  extra_rating: {type: integer, min: 0, default: 0, group: Improves a skill}
  level: {type: integer, label: Rating granted, min: 0, max: roll().highest_rating, default: 0, group: Grants a new skill}
  dice: {type: integer, label: Dice granted, min: 0, default: 0, group: Grants a new skill}
  extra_hp: {type: integer, label: Extra HP, min: 0, default: 0, group: Adds to a pool}
  extra_mp: {type: integer, label: Extra MP, min: 0, default: 0, group: Adds to a pool}
rules:
  for_dice: {label: For extra dice, formula: extra_dice * 4}
  for_rating: {label: For extra rating, formula: extra_rating * 15}
  for_skill: {label: For the new skill, formula: level * dice * 2}
  for_hp: {label: For extra HP, formula: extra_hp * 5}
  for_mp: {label: For extra MP, formula: extra_mp * 3}
  price: {label: Price in gold, formula: for_dice + for_rating + for_skill + for_hp + for_mp}
show: [price]
