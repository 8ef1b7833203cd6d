title: Inertia
description: The points that you add to your side's pool. See [[combat#building-inertia|building inertia]].

inputs:
  class_levels: {type: integer, label: Your class levels in all, min: 1, default: 3}

show: [gathered, from_action]

rules:
  pips_per_point: 6
  gathered:
    label: From a turn spent gathering
    formula: floor(dice(class_levels, 6) / pips_per_point)
  from_action:
    label: From any action roll
    description: Only the dice count, without your attribute or score.
    formula: floor(2d6 / pips_per_point)
