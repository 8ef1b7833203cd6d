title: Opposed roll
description: Two sides roll, as in Ambush against Perception. The side that is trying something needs more successes.
inputs:
  stat: {type: integer, label: Your dice, min: 0, default: 3, group: Acting side}
  skill: {type: integer, label: Your rating, min: 0, max: roll().highest_rating, default: 4, group: Acting side}
  rival_stat: {type: integer, label: Their dice, min: 0, default: 3, group: Resisting side}
  rival_skill: {type: integer, label: Their rating, min: 0, max: roll().highest_rating, default: 3, group: Resisting side}
rules:
  successes: {label: Your successes, formula: "dice(stat, 1d8 <= skill)"}
  rival_successes: {label: Their successes, formula: "dice(rival_stat, 1d8 <= rival_skill)"}
  net: {label: Net successes, formula: successes - rival_successes}
  wins: {label: You win, formula: net > 0}
  tie: {label: "A tie, so nothing changes", formula: net == 0}
show: [wins, tie, net]
