ghost-armor:
  name: High Tech GHOST Armor
  aliases: [GHOST]
  description: Takes {{ soak }} off the damage of every attack on the squad, and helps its defense roll.
  soak: 1
  dice: +1
gun-shields:
  name: Gun Shields
  origin: added
  description: Steel plates for the crew to crouch behind. They take {{ soak }} off the damage of every attack.
  soak: 2
  dice: 0
