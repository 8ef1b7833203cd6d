title: Experience planner
description: Count up the goals you have reached, and see what they will buy.
inputs:
  goals: {type: map of goals to integer, label: Goals reached, min: 0}
  saved: {type: integer, label: Experience saved from before, min: 0, default: 0}
  stat: {type: integer, label: Stat now, min: 0, default: 3, group: A stat}
  stat_steps: {type: integer, label: Raise the stat by, min: 0, max: 10, default: 0, group: A stat}
  skill: {type: integer, label: Rating now, min: 1, default: 1, group: A skill}
  skill_steps:
    type: integer
    label: Raise the skill by
    min: 0
    max: character().highest_rating - skill
    default: 0
    group: A skill
  purses: {type: integer, label: Rolls for gold, min: 0, max: 20, default: 0, group: Other things}
  build_points: {type: integer, label: Build Points for a mecha, min: 0, default: 0, group: Other things}
steps:
  - title: Earn
    inputs: [goals, saved]
    show: [earned, free_stats]
  - title: Spend
    inputs: [stat, stat_steps, skill, skill_steps, purses, build_points]
    show: [on_stat, on_skill, on_gold, on_mecha]
rules:
  earned: saved + sum(goal.experience * goals[goal] for goal in goals)
  free_stats:
    label: Free stat points
    formula: sum(goal.free_stats * goals[goal] for goal in goals)
  purse_cost: {label: Cost of a roll for gold, formula: 1}
  build_point_cost: {label: Cost of a Build Point, formula: 5}
  on_stat: {label: Spent on the stat, formula: "advance(current=stat, wanted=stat + stat_steps).stat_cost"}
  on_skill: {label: Spent on the skill, formula: "advance(current=skill, wanted=skill + skill_steps).skill_cost"}
  on_gold: {label: Spent on gold, formula: purses * purse_cost}
  on_mecha: {label: Spent on the mecha, formula: build_points * build_point_cost}
  spent:
    formula: on_stat + on_skill + on_gold + on_mecha
    out_of: earned
  left: earned - spent
  gold: {label: Gold gained, formula: "sum(gold().purse for purse in span(1, purses))"}
checks:
  - require: spent <= earned
    message: This plan costs {spent} experience, and you have {earned}.
    input: goals
show: [spent, left, gold]
