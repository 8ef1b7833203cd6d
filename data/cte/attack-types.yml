- name: Melee
  attack_stat: str
  defense_stat: dex
  description: Fists, feet and hand weapons. A few delicate weapons use Dexterity instead.
- name: Ranged
  attack_stat: dex
  defense_stat: dex
  description: Guns and thrown objects.
- name: Spell
  attack_stat: int
  defense_stat: int
  description: Any magic aimed at someone who does not want it.
- name: Vehicle
  attack_stat: ps
  defense_stat: ps
  description: Gunnery, ramming and a Gear's blows. Installed systems take the place of skills.
