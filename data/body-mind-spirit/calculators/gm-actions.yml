title: The GM's actions
description: The GM has one pool of actions each round, to share among all the enemies.
inputs:
  players: {type: integer, min: 1, default: 4}
  creatures: {type: integer, label: Enemies still fighting, min: 1, default: 3}
  boss: {type: flag, label: A boss is in the fight, default: false}
rules:
  base: {label: Base action, formula: 1}
  shared:
    label: Actions for any enemy
    formula: base + min(players, creatures)
  boss_actions:
    label: Actions for the boss alone
    formula: 1 if boss else 0
  total: {label: GM's actions in all, formula: shared + boss_actions}
  party: {label: Players' actions in all, formula: players * character().actions}
show: [shared, boss_actions, total, party]
