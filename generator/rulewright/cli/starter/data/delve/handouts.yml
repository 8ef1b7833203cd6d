# yaml-language-server: $schema=../../.schemas/delve/handouts.json
rulebook: {layout: book}
item-cards: {layout: cards, kind: items}
hero-sheet: {layout: sheet, calculator: hero}
screen: {layout: screen, page: adventuring.md}
