title: Overflow damage
description: When a squad falls with a commander inside it, the damage it could not absorb goes to the commander.
inputs:
  damage: {type: integer, label: Damage after armor, min: 0, default: 18}
  squad_hp: {type: integer, label: Squad's HP before the hit, min: 0, default: 10}
  commander_hp: {type: integer, label: Commander's HP before the hit, min: 0, default: 180}
rules:
  squad_left:
    label: Squad's HP left
    formula: max(0, squad_hp - damage)
    out_of: squad_hp
  overflow: max(0, damage - squad_hp)
  commander_left:
    label: Commander's HP left
    formula: max(0, commander_hp - overflow)
    out_of: commander_hp
  still_merged: squad_left > 0
