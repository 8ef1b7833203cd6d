- name: Adept ninja
  description: >-
    A pure [[classes/shinobi|shinobi]] who goes first, is seldom hit, and had better not be. The draft also gives
    this character a smokebomb for escaping a fight. No shop sells one, so ask the GM.
  sheet:
    name: Adept ninja
    start: {shinobi: 3}
    points: {str: 1, ref: 1, per: 1, rea: 1}
    weapon_name: Standard issue tekknife
    weapon_corporeal: 2
    weapon_ethereal: 1
    armor_name: Standard issue tekgarb
    armor_corporeal: 0
    armor_ethereal: 1
    ready: [potion]
    backpack: [detox-tablet, alarm, acupuncture-kit]

- name: Librarian knight
  description: >-
    A [[classes/grunt|grunt]] who reads. Strong in the front line, with one [[classes/keeper|keeper]] spell for
    whatever a sword cannot reach.
  sheet:
    name: Librarian knight
    start: {grunt: 2, keeper: 1}
    points: {str: 2, rea: 2}
    weapon_name: Standard issue teksword
    weapon_corporeal: 3
    armor_name: Standard issue tekarmor
    armor_corporeal: 1
    ready: [potion, potion, potion]
    backpack: [great-potion]

- name: Torcan cleric
  description: >-
    A [[classes/torcan|torcan]] [[classes/chaplain|chaplain]] who stands behind the line with a gun and keeps
    everyone else on their feet.
  sheet:
    name: Torcan cleric
    start: {torcan: 2, chaplain: 1}
    points: {str: 1, per: 1, rea: 1, wil: 1}
    weapon_name: Standard issue tekgun
    weapon_corporeal: 2
    weapon_range: 1
    armor_name: Standard issue tekarmor
    armor_corporeal: 0
    armor_ethereal: 1
    ready: [potion, great-potion]
    backpack: [detox-tablet, detox-tablet]
