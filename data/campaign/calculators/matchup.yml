title: Matchup and height
description: The dice that one squad gains or loses from who it faces and where it stands, attacking or defending.
inputs:
  unit: {type: units, default: archers, label: Your unit}
  enemy: {type: units, default: grenadiers, label: Enemy unit}
  feet_above:
    type: integer
    label: Feet above the enemy
    description: Negative if you are the lower side.
    default: 0
rules:
  listed:
    label: The enemy is named in your matchups
    formula: enemy in unit.matchups
  against_ranged:
    label: Modifier against a ranged enemy
    formula: unit.against_ranged if enemy.ranged and unit.against_ranged else 0
  matchup_dice:
    description: A matchup that names the enemy replaces the one against ranged units.
    formula: unit.matchups[enemy] if listed else against_ranged
  height_step:
    label: Feet for each height die
    formula: 100
  steps_above:
    label: Whole steps above the enemy
    formula: max(0, feet_above) // height_step
  height_dice:
    description: Only a ranged unit gains from height, and the lower side loses nothing.
    formula: steps_above if unit.ranged else 0
show: [matchup_dice, height_dice]
