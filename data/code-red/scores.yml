pi:
  name: Physical integrity
  short: PI
  aliases: [hit points, hp]
  description: How much injury you can take. Damage comes off it, and at 0 you are [[ailments/unconsciousness|unconscious]].
ms:
  name: Mental stability
  short: MS
  aliases: [mp]
  description: Your reserve of concentration. Specialties are paid for out of it.
ca:
  name: Corporeal attack
  short: CA
  description: Added to the damage of your physical attacks.
cd:
  name: Corporeal defense
  short: CD
  description: Taken off the physical damage that you receive.
ra:
  name: Reactive accuracy
  short: RA
  description: Added to your roll to hit in melee.
re:
  name: Reactive evasion
  short: RE
  description: Added to your roll to avoid a ranged attack.
pa:
  name: Perceptive accuracy
  short: PA
  aliases: [preceptive accuracy]
  description: Added to your roll to hit at range.
pe:
  name: Perceptive evasion
  short: PE
  aliases: [preceptive evasion]
  description: Added to your roll to avoid a melee attack.
ea:
  name: Ethereal attack
  short: EA
  description: The force of your magic, whether it harms or heals.
ed:
  name: Ethereal defense
  short: ED
  description: Taken off the magical damage that you receive.
rc:
  name: Reaction
  short: RC
  description: Added to your initiative roll.
