- name: Protect
  number: 1
  sort: general
  description: A known enemy is coming for someone, something or somewhere. See that it fails.
- name: Defeat
  number: 2
  sort: general
  description: A hostile force is in the field. Kill it, break it or send it running.
- name: Find
  number: 3
  sort: general
  description: Something precious is lost or buried. Bring it to light.
- name: Reach
  number: 4
  sort: general
  description: Get to a mark on the map, most likely against the clock.
- name: Investigate
  aliases: [survey, explore]
  number: 5
  sort: general
  description: Walk a stretch of unknown country, and tell command of anything that the empire could use or should fear.
- name: Collapse a cancer
  aliases: [cancer, cyst]
  number: 6
  sort: general
  description: >-
    Go down into a cyst, a warren of rooms and tunnels that spreads the waste around it. Get past its traps and
    guards and kill its [[families/cyst-hearts|heart]]. A small one also dies when its last monster does.
- name: Survival
  number: 7
  sort: specific
  description: You are cut off, and do not know where. Get back to your officers, or to any settlement.
- name: Frame-up
  number: 8
  sort: specific
  description: You stand accused of another's crime. Prove that the case was rigged and, if you can, by whom.
- name: Occupy
  number: 9
  sort: specific
  description: Take a position, then hold it for as long as your orders say.
- name: Ambush
  number: 10
  sort: specific
  description: Track a target, then kill or seize it by surprise. Nothing may lead back to command.
- name: Monster infestation
  aliases: [infestation]
  number: 11
  sort: specific
  description: Trace the monsters to their lair and wipe them out. Better still, cleanse the ground so that none return.
- name: Race
  number: 12
  sort: specific
  description: A rival force has the same goal as you, and there is no prize for second place.
- name: Rescue
  number: 13
  sort: specific
  description: Locate a captive or a lost cargo, and get it away from the enemy or out of the desert.
- name: Convey
  number: 14
  sort: specific
  description: >-
    A message must get through. That may mean one quiet meeting, or following the message to learn where it ends up,
    or putting it in the right hands yourself.
