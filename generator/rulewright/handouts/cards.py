"""The cards layout: each entry of a kind, as its stat block has it."""

from rulewright.engine.model import Kind
from rulewright.handouts.nodes import Node
from rulewright.handouts.setting import Setter


def card_nodes(setter: Setter, kind: Kind) -> list[Node]:
    cards = []
    for entry in kind.entries.values():
        card, *footnotes = setter.body((setter.at_hand(entry),))
        cards.append(card | {"name": entry.name, "children": [*card["children"], *footnotes]})
    return cards
