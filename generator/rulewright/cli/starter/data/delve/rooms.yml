# yaml-language-server: $schema=../../.schemas/delve/rooms.json
- name: Empty hall
  roll: 1-2
  description: Dust, and your own footprints.
- name: Larder
  roll: 3-4
  description: A [[cellar rat]] looks up from its meal.
- name: Guardroom
  roll: 5
  description: The [[old sentry]] asks for the password.
- name: Treasury
  roll: 6
  description: 3d6 coins, and the way home.
