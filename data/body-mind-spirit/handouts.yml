rulebook:
  layout: book
  title: Rulebook
  description: The core rules, the mecha setting, the samples and the rulings.
screen:
  layout: screen
  page: reference.md
  title: Quick reference
  description: Rolls, actions, ailments, prices and scale at a glance.
ailment-cards:
  layout: cards
  kind: ailments
  title: Ailment cards
  description: Hand one to whoever is suffering from it.
gear-cards:
  layout: cards
  kind: gear
  title: Gear cards
  description: Ready-made items with their prices.
enemy-cards:
  layout: cards
  kind: enemies
  title: Enemy cards
  description: One sample enemy of each tier, for the GM.
character-sheet:
  layout: sheet
  calculator: character
  title: Hero sheet
  description: Stats, skills, equipment and pools for one hero.
mecha-sheet:
  layout: sheet
  calculator: mecha
  title: Mecha sheet
  description: Stats, Systems and energy for one machine.
