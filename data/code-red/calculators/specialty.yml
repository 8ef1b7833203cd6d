title: Specialty damage and healing
description: >-
  What a specialty deals, heals or adds, before the target's defenses. The
  [[calculators/duel|duel calculator]] takes those off for you.

inputs:
  specialty:
    type: specialties
    default: elemental-shot
    choices: each(specialty for specialty in data.specialties if specialty.score)
  score:
    type: integer
    label: Your score
    description: The one that the specialty draws on.
    min: 0
    default: 11
  weapon_dice:
    type: integer
    label: Ethereal weapon dice
    min: 0
    default: 0
    when: specialty.use == "magical"
  current_pi: {type: integer, label: Your current PI, min: 1, default: 20, when: specialty.dice_per_pi != none}
  current_ms: {type: integer, label: Your current MS, min: 0, default: 18}

show: [draws_on, cost, uses, flat, dice_rolled, amount]

rules:
  draws_on: specialty.score
  cost: {label: MS cost, formula: specialty.cost}
  uses: {label: Uses you can afford, formula: floor(current_ms / cost)}
  share: 1 if specialty.share == none else specialty.share
  flat:
    label: Fixed part
    formula: 0 if specialty.dice_per_point else floor(score * share)
  fixed_dice: specialty.dice if specialty.dice else 0
  score_dice: score * specialty.dice_per_point if specialty.dice_per_point else 0
  pi_dice:
    label: Dice from PI
    formula: current_pi * specialty.dice_per_pi if specialty.dice_per_pi else 0
  dice_from_weapon: weapon_dice if specialty.use == "magical" else 0
  dice_rolled: fixed_dice + score_dice + pi_dice + dice_from_weapon
  amount: flat + dice(dice_rolled, 6)
