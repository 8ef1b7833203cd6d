str:
  name: Strength
  short: Str
  description: >-
    Muscle, stamina and command of your own body. It lands blows in close combat, sets the damage of your fists,
    and limits the weapons and armor you can handle.
dex:
  name: Dexterity
  short: Dex
  description: >-
    Quickness of foot, hand and eye. It aims whatever you shoot or throw, keeps you from being hit, and decides who
    acts first.
tech:
  name: Technical Knowledge
  short: Tech
  description: >-
    Your way with machines, whether learned or inborn. Use it on locks, tools, complicated arms and armor, and the
    workings of any vehicle not built to be foolproof.
ps:
  name: Pilot Skill
  short: PS
  description: >-
    Handling anything that drives, walks or flies. It covers gunnery and maneuvers, and a higher score lets you take
    out more advanced machines.
int:
  name: Intelligence
  short: Int
  description: >-
    General knowledge and sharpness of mind. It cracks puzzles and sees through illusions. In magic it is both your
    attack and your defense.
