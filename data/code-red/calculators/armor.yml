title: Armor designer
description: Share out a suit's dice and see what it costs. See [[equipment#armor|armor]].

inputs:
  name: {type: text, default: ""}
  grade: {type: armor-grades, default: level-1}
  corporeal: {type: integer, label: Corporeal power, min: 0, max: grade.most, default: 1}
  ethereal: {type: integer, label: Ethereal power, min: 0, max: grade.most, default: 0}

show: [dice_spent, cost, material, physical_roll, magical_roll]

rules:
  dice_spent:
    label: Dice assigned
    formula: corporeal + ethereal
    out_of: grade.dice
  cost: {label: Cost in resources, formula: grade.cost}
  material: {label: Material needed, formula: grade.material}
  physical_roll: {label: Taken off physical damage, formula: "dice(corporeal, 6)"}
  magical_roll: {label: Taken off magical damage, formula: "dice(ethereal, 6)"}

checks:
  - require: dice_spent <= grade.dice
    message: You have assigned {dice_spent} dice, which is more than this grade gives.
    input: grade
