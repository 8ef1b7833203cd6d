- name: Knife
  origin: added
  description: Small enough to hide, and so light that it is guided by Dexterity.
  type: melee
  finesse: true
  damage: 10
  strength: 0
  proficiency: hand-weapons
- name: Sword
  origin: added
  description: Still carried wherever ammunition is scarce.
  type: melee
  damage: 20
  strength: 20
  proficiency: hand-weapons
- name: Breaching Hammer
  origin: added
  description: Made for opening jammed hatches.
  type: melee
  damage: 30
  strength: 45
  proficiency: hand-weapons
- name: Pistol
  origin: added
  description: Fits in a cockpit.
  type: ranged
  damage: 15
  strength: 10
  proficiency: firearms
- name: Rifle
  origin: added
  description: Takes both hands, and reaches as far as you can see clearly.
  type: ranged
  damage: 20
  strength: 25
  proficiency: firearms
- name: Anti-Gear Rifle
  origin: added
  description: The one thing a person on foot can carry that a pilot worries about.
  type: ranged
  damage: 30
  strength: 50
  proficiency: firearms
