attacking:
  name: Fumbled attack
  penalty: 1
  description: You spend {{ penalty }} action getting your balance back.
defending:
  name: Fumbled defense
  penalty: 1
  description: The attack does {{ penalty }} more damage to you.
casting:
  name: Fumbled spell
  penalty: 1
  description: Your [[skills/endurance|Endurance]] counts as {{ penalty }} lower against this spell's drain.
