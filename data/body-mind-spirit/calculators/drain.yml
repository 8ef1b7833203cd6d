title: Magic drain
description: Every spell takes something out of its caster. Roll Endurance to keep it.
inputs:
  school: {type: schools, default: fire}
  body: {type: integer, min: 0, default: 3}
  endurance: {type: integer, label: Endurance rating, min: 1, max: roll().highest_rating, default: 3}
  fumbled: {type: flag, label: The spell was fumbled, default: false}
rules:
  rating:
    label: Endurance for this spell
    formula: endurance - (data.fumbles.casting.penalty if fumbled else 0)
  resisted: {label: Endurance successes, formula: "dice(body, 1d8 <= rating)"}
  cost:
    label: MP or HP lost
    description: The caster chooses which, point by point.
    formula: max(0, school.drain - resisted)
  free: {label: Costs nothing, formula: cost == 0}
show: [rating, free, cost]
