title: Weapon designer
description: Share out a weapon's dice and see what it costs. See [[equipment#weapons|weapons]].

inputs:
  name: {type: text, default: ""}
  grade: {type: weapon-grades, default: level-1}
  corporeal: {type: integer, label: Corporeal power, min: 0, max: grade.most, default: 2}
  ethereal: {type: integer, label: Ethereal power, min: 0, max: grade.most, default: 0}
  range_dice: {type: integer, label: Dice given up for range, min: 0, default: 0}

show: [dice_spent, range, cost, material, physical_roll, magical_roll]

rules:
  dice_spent:
    label: Dice assigned
    formula: corporeal + ethereal + range_dice
    out_of: grade.dice
  range:
    label: Range in squares
    description: With none, it is a melee weapon.
    formula: 4 * range_dice
  cost: {label: Cost in resources, formula: grade.cost}
  material: {label: Material needed, formula: grade.material}
  physical_roll: {label: Added to physical damage, formula: "dice(corporeal, 6)"}
  magical_roll: {label: Added to magical damage, formula: "dice(ethereal, 6)"}

checks:
  - require: dice_spent <= grade.dice
    message: You have assigned {dice_spent} dice, which is more than this grade gives.
    input: grade
