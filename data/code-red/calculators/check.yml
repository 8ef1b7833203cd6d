title: Action check
description: The [[core-roll|core roll]], for anything that is not an attack.

inputs:
  attribute: {type: integer, min: 0, default: 2}
  modifier: {type: integer, signed: true, default: 0, description: "A morale penalty, for instance."}
  target: {type: integer, label: Target number, default: 9}

show: [success, difficulty, total]

rules:
  total: 2d6 + attribute + modifier
  needed: {label: Lowest total that succeeds, formula: target}
  success: total >= needed
  shortfall: {label: Failed by, formula: "max(0, needed - total)"}
  difficulty: each(band for band in data.difficulties if target in band.target)
