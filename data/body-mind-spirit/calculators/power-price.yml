title: Price of a unique power
description: An enchantment that adds successes to one kind of roll. The more MP it burns, the less gold it costs.
inputs:
  successes: {type: integer, label: Bonus successes, min: 1, default: 2}
  mp: {type: integer, label: MP to use, min: 0, default: 0}
  situational: {type: flag, label: Works only in some situations, default: false}
  magic: {type: flag, label: Boosts a school of magic, default: false}
rules:
  counted_mp:
    label: MP counted
    description: A free power counts as costing half a point.
    formula: mp if mp > 0 else 1/2
  exact: {label: Unrounded price, formula: successes * 5 / counted_mp}
  base: {label: Base price, formula: ceil(exact)}
  narrowed: {label: Price for its reach, formula: base / 2 if situational else base}
  price:
    label: Price in gold
    formula: ceil(narrowed * 2 if magic else narrowed)
show: [base, price]
