- name: Fresh Grenadiers
  origin: added
  description: Just up from the base, with nobody hurt.
  sheet: {name: Fresh Grenadiers, unit: grenadiers}
- name: Bridge Guard
  origin: added
  description: Dug in, with a commander among them.
  sheet: {name: Bridge Guard, unit: foot-soldiers, charisma: 40, using: [take-cover], ap_spent: 1}
- name: Lost Patrol
  origin: added
  description: Stragglers, ready to follow the first commander who finds them.
  sheet: {name: Lost Patrol, unit: archers, hp: 10}
