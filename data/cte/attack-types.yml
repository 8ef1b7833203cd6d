- name: Melee
  attack_stat: str
  defense_stat: dex
  description: Fists, feet and hand weapons.
- name: Ranged
  attack_stat: dex
  defense_stat: dex
  description: Guns, thrown objects, and the few blades that depend on finesse.
- name: Spell
  attack_stat: int
  defense_stat: int
  description: Any magic aimed at someone who does not want it.
- name: Vehicle
  attack_stat: ps
  defense_stat: ps
  description: Gunnery, ramming and a Gear's blows. Installed systems take the place of skills.
