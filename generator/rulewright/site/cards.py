"""Every entry's stat block as HTML, in the files from which a page opens cards in place.

A kind's cards travel together, so that one fetch serves every link to that kind, offline too. A big kind
is cut into several files, and its first says where the other entries are.
"""

import json
from collections.abc import Iterator

from rulewright.book.blocks import Target
from rulewright.book.book import Book
from rulewright.book.drawing import Drawing
from rulewright.engine.model import Kind

CHARACTERS_A_FILE = 200_000


def card_files(book: Book) -> dict[str, bytes]:
    files = {}
    for kind in book.game.kinds.values():
        first, *others = _batches(book, kind)
        further = {f"cards-{number}.json": cards for number, cards in enumerate(others, 2)}
        elsewhere = {entry_id: name for name, cards in further.items() for entry_id in cards}
        folder = f"{book.game.id}/{kind.id}"
        files[f"{folder}/cards.json"] = compact_json({"cards": first, "elsewhere": elsewhere})
        files |= {f"{folder}/{name}": compact_json({"cards": cards}) for name, cards in further.items()}
    return files


def compact_json(content: object) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()


def _batches(book: Book, kind: Kind) -> Iterator[dict[str, str]]:
    # As on the page of no entry in particular: rows have their anchors, and a name links to its page.
    draw = Drawing(book, root="", here=Target("entry"))
    batch: dict[str, str] = {}
    size = 0
    for entry in kind.entries.values():
        if size > CHARACTERS_A_FILE:
            yield batch
            batch, size = {}, 0
        batch[entry.id] = draw.card(entry)
        size += len(batch[entry.id])
    yield batch
