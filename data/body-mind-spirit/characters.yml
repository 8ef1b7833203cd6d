- name: Sellsword
  origin: added
  description: Stands in front, and stays standing.
  sheet:
    name: Sellsword
    body: 5
    mind: 3
    spirit: 2
    skills: {longsword: 4, parry: 3, dodge: 1, endurance: 1, perception: 2, athletics: 1}
    gear: [fine-sword, mail-shirt]
- name: Poacher
  origin: added
  description: Prefers a fight that is over before the other side has heard of it.
  sheet:
    name: Poacher
    body: 3
    mind: 5
    spirit: 2
    skills: {archery: 4, dodge: 2, ambush: 2, perception: 2, stealth: 2}
    gear: [yew-bow, soft-boots, leather-jerkin]
- name: Hedge Witch
  origin: added
  description: Burns enemies, mends friends, and pays for both.
  sheet:
    name: Hedge Witch
    body: 3
    mind: 2
    spirit: 5
    skills: {dodge: 1, endurance: 3, persuasion: 1}
    magic: {fire: 3, wind: 1, healing: 3}
    gear: [ember-staff, mana-bead]
    enchantments: [shielding]
