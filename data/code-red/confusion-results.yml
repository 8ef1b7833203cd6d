- name: Gawk
  roll: 1-2
  origin: added
  description: You do nothing.
- name: Wander
  roll: 3
  origin: added
  description: You take one move, in a direction that the GM picks.
- name: Lash out
  roll: 4-5
  origin: added
  description: You attack whoever is nearest, friend or enemy.
- name: Clear moment
  roll: 6
  origin: added
  description: You take your turn as you please.
