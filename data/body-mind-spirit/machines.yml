- name: Duelist
  origin: added
  description: Closes fast and trusts its blade for both attack and defense.
  sheet:
    name: Duelist
    power: 4
    energy: 2
    systems: {blade: 4}
    allocation: {blade: 2}
- name: Longshot
  origin: added
  description: Keeps its distance, and overcharges the gun when it has a clear line.
  sheet:
    name: Longshot
    aim: 3
    energy: 3
    systems: {cooling: 2, cannon: 3, thrusters: 2}
    allocation: {cannon: 2, thrusters: 1}
- name: Line Trooper
  origin: added
  description: The machine that armies buy by the hundred.
  sheet:
    name: Line Trooper
    pilot: npc
    tier: minor
    power: 1
    aim: 2
    energy: 1
    systems: {cannon: 3}
    allocation: {cannon: 1}
