- name: Fire
  basic: true
  description: A fire spell does double damage to a target soaked in [[ailments/oil|oil]].
- {name: Water, basic: true}
- {name: Earth, basic: true}
- {name: Wind, basic: true, aliases: [air]}
- name: Holy
  description: The light that a [[classes/chaplain|chaplain]] calls down.
- name: Thunder
  description: Only monsters wield it.
- name: Dark
  description: Only monsters wield it.
