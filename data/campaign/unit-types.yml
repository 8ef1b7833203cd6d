- name: Infantry
  commanders: 3
  description: Troops on foot. Up to {{ commanders }} commanders can [[command#merging|merge]] with one squad.
- name: Mechanized
  commanders: 2
  description: Troops with vehicles. Up to {{ commanders }} commanders can [[command#merging|merge]] with one squad.
