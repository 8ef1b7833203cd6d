# yaml-language-server: $schema=../../.schemas/delve/monsters.json
- name: Cellar rat
  description: As big as a dog, and less friendly.
  hp: 3
  guard: 7
  damage: 1d4
- name: Old sentry
  description: A skeleton that nobody has relieved of its post.
  hp: 9
  guard: 9
  damage: 1d6+1
  carries: [sword, shield]
