- name: Invisibility
  successes: +2
  mp: 0
  skill: stealth
  description: You fade from sight, for {{ successes | signed }} successes on a {{ skill }} roll.
- name: Shielding
  successes: +2
  mp: 2
  skill: armor
  description: Spend {{ mp }} MP to raise a barrier, for {{ successes | signed }} successes on an {{ skill }} roll.
- name: Fire Resistance
  successes: +2
  mp: 0
  skill: armor
  situational: true
  description: Flames part around you, for {{ successes | signed }} successes on an {{ skill }} roll against fire alone.
- name: Regeneration
  successes: +6
  mp: 1
  school: healing
  description: Spend {{ mp }} MP to close wounds in moments, for {{ successes | signed }} successes on a {{ school }} roll.
