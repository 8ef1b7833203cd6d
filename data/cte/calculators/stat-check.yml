title: Other actions
description: Pick a lock, solve a riddle or pull out of a dive, against a number set by the GM.
inputs:
  score: {type: integer, label: Stat, min: 0, default: 30}
  skill: {type: integer, label: Proficiency ranks, default: 0}
  target: {type: integer, label: Number set by the GM, default: 12}
rules:
  stat_modifier: modifier(score=score).defense
  total: 1d20 + stat_modifier + skill
  success: total >= target
  easy: {label: An easy task (added), formula: 8}
  testing: {label: A testing task (added), formula: 12}
  hard: {label: A hard task (added), formula: 16}
  heroic: {label: A heroic task (added), formula: 20}
show: [stat_modifier, success, total]
