rulebook:
  layout: book
  title: Rulebook
  description: All the rules, the parts catalog, the samples and the rulings.
screen:
  layout: screen
  page: reference.md
  title: Quick reference
  description: The score table, attacks, damage and heat at a glance.
part-cards:
  layout: cards
  kind: vehicle-parts
  title: Vehicle part cards
  description: Lay out a frame and its parts to see a machine on the table.
spell-cards:
  layout: cards
  kind: spells
  title: Spell cards
  description: A card for each spell, to hand to whoever knows it.
character-sheet:
  layout: sheet
  calculator: character
  title: Character sheet
  description: Stats, modifiers, gear and pools for one character.
vehicle-sheet:
  layout: sheet
  calculator: vehicle
  title: Vehicle sheet
  description: The whole record of one machine, with its weight and heat.
