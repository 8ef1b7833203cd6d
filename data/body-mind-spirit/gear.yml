- name: Fine Sword
  origin: added
  skill: longsword
  extra_dice: +1
  description: Roll {{ extra_dice | signed }} die with {{ skill }}.
- name: Master's Sword
  origin: added
  skill: longsword
  extra_rating: +1
  description: Gives {{ extra_rating | signed }} to your {{ skill }} rating.
- name: Yew Bow
  origin: added
  skill: archery
  extra_dice: +1
  description: Roll {{ extra_dice | signed }} die with {{ skill }}.
- name: Shield
  origin: added
  skill: parry
  extra_dice: +1
  description: Roll {{ extra_dice | signed }} die to {{ skill }}.
- name: Soft Boots
  origin: added
  skill: stealth
  extra_dice: +1
  description: Roll {{ extra_dice | signed }} die with {{ skill }}.
- name: Ember Staff
  origin: added
  school: fire
  extra_dice: +1
  description: Roll {{ extra_dice | signed }} die with {{ school }}.
- name: Leather Jerkin
  origin: added
  level: 2
  dice: 2
  protects: [melee]
  description: Roll {{ dice }} dice at rating {{ level }} against {{ protects }} damage.
- name: Mail Shirt
  origin: added
  level: 2
  dice: 2
  protects: [melee, ranged]
  description: Roll {{ dice }} dice at rating {{ level }} against anything but magic.
- name: Runed Plate
  origin: added
  level: 3
  dice: 3
  protects: [melee, ranged, magic]
  description: Roll {{ dice }} dice at rating {{ level }} against every type of damage.
- name: Healer's Charm
  origin: added
  school: healing
  level: 3
  dice: 2
  description: Anyone can cast {{ school }} with it, rolling {{ dice }} dice at rating {{ level }}. Drain applies as usual.
- name: Mana Bead
  origin: added
  extra_mp: +1
  description: Gives {{ extra_mp | signed }} MP. You may wear several.
- name: Heartstone
  origin: added
  extra_hp: +1
  description: Gives {{ extra_hp | signed }} HP. You may wear several.
