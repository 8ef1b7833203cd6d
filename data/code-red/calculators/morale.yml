title: Morale
description: Does a side keep its nerve? See [[combat#losing-heart|losing heart]].

inputs:
  bonus:
    type: integer
    default: 3
    description: The GM chooses what to add. This edition suggests the best Will still standing.
  target: {type: integer, label: Target number, default: 9}

show: [holds, penalty]

rules:
  failed_by: check(attribute=0, modifier=bonus, target=target).shortfall
  holds: {label: The side holds, formula: failed_by == 0}
  penalty:
    label: Penalty to action rolls
    formula: 0 if holds else row(data.morale_failures, failed_by).penalty
