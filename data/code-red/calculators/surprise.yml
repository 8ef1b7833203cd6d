title: Surprise
description: Each side's most perceptive lookout rolls. See [[combat#surprise|surprise]].

inputs:
  our_perception: {type: integer, label: Our best Perception, min: 0, default: 4}
  their_perception: {type: integer, label: Their best Perception, min: 0, default: 2}

show: [we_are_surprised, they_are_surprised, surprise_round]

rules:
  blunder: {label: Roll that always means surprise, formula: 2}
  lead_needed: 12
  our_roll: 2d6
  their_roll: 2d6
  our_lead: our_roll + our_perception - (their_roll + their_perception)
  we_are_surprised: our_roll == blunder or -our_lead >= lead_needed
  they_are_surprised: their_roll == blunder or our_lead >= lead_needed
  surprise_round:
    label: There is a surprise round
    description: Only when one side is surprised and the other is not.
    formula: we_are_surprised != they_are_surprised
