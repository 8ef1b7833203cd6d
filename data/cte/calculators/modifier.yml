title: Score modifier
description: Look a stat up in the score table.
inputs:
  score: {type: integer, min: 0, default: 30}
rules:
  band:
    label: Row of the table
    description: A score below the table uses its first row.
    formula: row(data.scores, max(1, score))
  beyond:
    label: Steps past the end of the table
    description: None, unless your table extends it as a house rule.
    formula: 0
  attack:
    label: Attacking
    formula: band.attack - beyond
  defense:
    label: Defending and other rolls
    formula: band.defense + beyond
show: [attack, defense, band]
