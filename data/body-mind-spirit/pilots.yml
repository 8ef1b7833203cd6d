pc: {name: Player character, build_points: 70, description: Every hero in the mecha setting has a machine.}
npc: {name: Non-player character, build_points: 40, description: The budget for most of the machines that the GM runs.}
