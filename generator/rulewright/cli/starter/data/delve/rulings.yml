# yaml-language-server: $schema=../../.schemas/delve/rulings.json
# Doubts, settled. They make up the errata page, and a reader may switch an option as a house rule.
ties:
  question: Does an attack that exactly equals the guard hit?
  why: Fights end sooner when ties go to the attacker.
  options:
    attacker:
      description: It hits.
    defender:
      description: It misses, for longer fights.
      rules:
        attack.hit: margin > 0
