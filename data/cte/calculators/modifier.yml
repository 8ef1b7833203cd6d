title: Score lookup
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
    description: Lower is better.
    label: Attack modifier
    formula: band.attack - beyond
  defense:
    description: Higher is better. Rolls that are not attacks use this one too.
    label: Defense modifier
    formula: band.defense + beyond
show: [attack, defense, band]
