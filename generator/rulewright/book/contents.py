"""A book's table of contents, from which its navigation and its first page are both made."""

from dataclasses import dataclass

from rulewright.book import blocks as b
from rulewright.book.addresses import page_of
from rulewright.book.book import Book
from rulewright.book.flatten import text_of
from rulewright.book.targets import ERRATA_TITLE, has_errata


@dataclass(frozen=True)
class Contents:
    first_page: b.Target
    builder: b.Link | None
    parts: dict[str, list[b.Link]]
    size: str


def contents_of(book: Book) -> Contents:
    game = book.game
    first_page = book.pages.get(f"{game.id}/", b.Target("chapter", "index.md"))
    chapters = [b.Link(chapter.target, (chapter.title,)) for chapter in book.chapters()]
    if first_page.id not in book.sources:
        chapters.insert(0, b.Link(first_page, (game.title,)))
    calculators = {id: b.Link(b.Target("calculator", id), (c.title,)) for id, c in game.calculators.items()}
    kinds = [b.Link(b.Target("kind", id), (kind.title,)) for id, kind in game.kinds.items()]
    parts = {
        "Rules": chapters,
        "Calculators": list(calculators.values()),
        "Reference": [
            *(link for link in kinds if book.pages[page_of(game.id, link.target)] == link.target),
            *([b.Link(b.Target("ruling"), (ERRATA_TITLE,))] if has_errata(game) else []),
            *([b.Link(b.Target("handouts"), ("Handouts",))] if game.handouts else []),
        ],
    }
    counts = (
        (len(book.sources), "chapter", "chapters"),
        (sum(len(kind.entries) for kind in game.kinds.values()), "entry", "entries"),
        (len(calculators), "calculator", "calculators"),
    )
    size = " · ".join(
        f"{count:,} {one if count == 1 else several}" for count, one, several in counts if count
    )
    builder = calculators.get(game.builder) or next(iter(calculators.values()), None)
    if game.builder and builder and "build" not in text_of(builder).lower():
        builder = b.Link(builder.target, (*builder.content, " builder"))
    return Contents(first_page, builder, parts, size)
