"""Which entries an input has chosen, and how many copies of each."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from rulewright.engine.model import Entry, Game
from rulewright.engine.values import Map, Record, Value, parts_of


def chosen_in(game: Game, value: Value) -> Counter[Entry]:
    """In the order of the data files, never that of clicking. Grids and sheets choose nothing."""
    copies: Counter[Entry] = Counter()
    for entry, count in _copies(value):
        copies[entry] += count
    kinds = list(game.kinds)
    order = sorted(
        copies, key=lambda entry: (kinds.index(entry.kind), game.kinds[entry.kind].positions[entry.id])
    )
    return Counter({entry: copies[entry] for entry in order})


def _copies(value: Value) -> Iterator[tuple[Entry, int]]:
    if isinstance(value, Entry):
        yield value, 1
    if isinstance(value, Map):
        for key, held in value.values.items():
            count = ceil(held) if isinstance(held, int | Fraction) else int(bool(held))
            if isinstance(key, Entry) and count > 0:
                yield key, count
    if isinstance(value, tuple | Record | Map):
        for part in parts_of(value):
            yield from _copies(part)
