title: Enemy hit points
description: Give an enemy three stats and a tier, and it is ready to fight.
inputs:
  tier: {type: enemy-tiers, default: minor}
  body: {type: integer, min: 0, default: 5}
  mind: {type: integer, min: 0, default: 3}
  spirit: {type: integer, min: 0, default: 2}
rules:
  total: {label: Total stats, formula: body + mind + spirit}
  hp:
    label: Hit points
    formula: max(0, ceil(total * tier.share) + tier.plus)
