rulebook:
  layout: book
  title: Rulebook
  description: All the rules, the units, both maps and the rulings.
screen:
  layout: screen
  page: reference.md
  title: Quick reference
  description: Pools, terrain costs and ranks, to keep beside the map.
unit-cards:
  layout: cards
  kind: units
  title: Unit cards
  description: Put one in front of you for each squad you lead.
weapon-cards:
  layout: cards
  kind: weapons
  title: Weapon cards
  description: Cost, range and multiplier, to lay beside a unit card.
squad-sheet:
  layout: sheet
  calculator: squad
  title: Squad sheet
  description: One squad's equipment, wounds and spending.
commander-sheet:
  layout: sheet
  calculator: commander
  title: Commander sheet
  description: A commander's figures, abilities, squads and career.
