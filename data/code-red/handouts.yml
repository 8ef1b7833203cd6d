rulebook:
  layout: book
  title: Rulebook
  description: The whole game, with the bestiary and the errata.
screen:
  layout: screen
  page: quick-reference.md
  title: GM screen
  description: Everything that a fight needs, at a glance.
character-sheet:
  layout: sheet
  calculator: character
  title: Character sheet
  description: Fill it in on screen or with a pencil.
specialty-cards:
  layout: cards
  kind: specialties
  title: Specialty cards
  description: Deal each player the ones that their character knows.
trademark-cards:
  layout: cards
  kind: trademarks
  title: Trademark cards
  description: Turn one face down when it is used, and face up when the scene ends.
item-cards:
  layout: cards
  kind: items
  title: Item cards
  description: Hand one back when it is used up.
relic-cards:
  layout: cards
  kind: relics
  title: Relic cards
  description: Treasure to put in a player's hand.
ailment-cards:
  layout: cards
  kind: ailments
  title: Ailment cards
  description: Lay one in front of whoever is suffering from it.
monster-cards:
  layout: cards
  kind: monsters
  title: Monster cards
  description: Every monster, with the scores added in this edition.
