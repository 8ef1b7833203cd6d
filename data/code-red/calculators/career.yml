title: Experience and wealth
description: What a level pays, what the next one takes, and what a character has gathered on the way. See [[Advancing]].

inputs:
  level: {type: integer, label: Character level, min: 1, max: top_level, default: 1}
  adventures:
    type: integer
    label: Adventures played at each level
    description: Leave it blank for the usual pace.
    min: 1
    optional: true

show: [class_levels, raises, experience_award, experience_needed, adventures_needed, pay, gross, net]

rules:
  top_level: 12
  class_levels: {group: At this level, formula: character().starting_levels + level - 1}
  levels_per_raise: 3
  raises: {label: Attribute points gained, group: At this level, formula: floor(level / levels_per_raise)}

  experience_award: {label: Experience for an adventure, group: Experience, formula: level}
  experience_needed: {label: Experience for the next level, group: Experience, formula: 3 * level}
  adventures_needed:
    label: Adventures to the next level
    group: Experience
    formula: ceil(experience_needed / experience_award)

  starting_resources: 5
  pay_per_level: 3
  pay: {label: Pay for an adventure, group: Resources, formula: pay_per_level * level}
  pace: adventures_needed if adventures == none else adventures
  earned:
    label: Pay from earlier levels
    formula: pace * pay_per_level * sum(span(1, level - 1))
  gross: {label: Gathered so far, group: Resources, formula: starting_resources + earned}
  attrition_percent: 10
  share_kept: 1 - attrition_percent / 100
  net:
    label: Left after losses
    group: Resources
    description: Nothing has been used up yet at the first level.
    formula: gross if level == 1 else floor(gross * share_kept)
