str:
  name: Strength
  short: STR
  description: Muscle and stamina. Roll it to lift, climb, force and keep marching.
ref:
  name: Reflexes
  short: REF
  description: Speed and balance. Roll it to dodge, catch, sneak and draw first.
per:
  name: Perception
  short: PER
  description: Sharp senses. Roll it to spot, track, listen and read a face.
rea:
  name: Reason
  short: REA
  description: Learning and logic. Roll it to recall, decipher, repair and plan.
wil:
  name: Will
  short: WIL
  description: Nerve and faith. Roll it to command, resist and hold your ground.
lck:
  name: Luck
  short: LCK
  description: The favor of chance. Roll it when nothing you can do would matter.
