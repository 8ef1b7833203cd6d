title: Roll a stat
origin: added
description: The original has the GM send out stats without saying how they are rolled. Throw this once for each number.
rules:
  score: 6d10
  sets: {label: Sets offered to a player, formula: 3}
  throws: {label: Throws for one player, formula: sets * len(data.stats)}
show: [score, throws]
