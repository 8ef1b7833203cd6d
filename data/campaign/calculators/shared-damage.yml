title: Shared damage
description: Commanders who merge with each other, and no squad, split every hit between them.
inputs:
  commanders:
    type: integer
    label: Commanders in the group
    min: smallest_group
    max: largest_group
    default: 3
  damage: {type: integer, min: 0, default: 20}
rules:
  smallest_group: 3
  largest_group: 4
  share:
    label: Damage to each commander
    formula: damage // commanders
  leader_share:
    label: Damage to the leader
    description: The leader takes the points that will not divide. This is added in this edition.
    formula: share + damage % commanders
show: [share, leader_share]
