"""The pages that a book makes by itself: one for each kind, entry and calculator."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulewright.book import blocks as b
from rulewright.book.calculators import effects_of
from rulewright.book.targets import target_of
from rulewright.engine.model import Calculator, Entry, Kind

if TYPE_CHECKING:
    from rulewright.book.book import Book


def kind_document(book: Book, kind: Kind) -> b.Document:
    return b.Document(
        b.Target("kind", kind.id), kind.title, (*book.prose(kind.description), book.table(kind.id))
    )


def with_table(book: Book, chapter: b.Document, kind: Kind) -> b.Document:
    """A chapter that stands at a kind's address, followed by that kind's table unless it draws it whole."""
    if any(
        isinstance(block, b.Table) and block.kind == kind.id and block.is_whole for block in chapter.content
    ):
        return chapter
    heading = b.Heading(2, (f"All {kind.title.lower()}",), f"all-{kind.id}-table")
    return b.Document(
        chapter.target, chapter.title, (*chapter.content, heading, book.table(kind.id)), chapter.anchor
    )


def entry_document(book: Book, entry: Entry) -> b.Document:
    sections = (("Effects", effects_of(book, entry)), ("Elsewhere in the book", book.backlinks(entry)))
    more = (b.Section(label, (b.Facts(facts),)) for label, facts in sections if facts)
    return b.Document(target_of(entry), entry.name, (book.stat_block(entry), *more))


def calculator_document(book: Book, calculator: Calculator) -> b.Document:
    return b.Document(
        b.Target("calculator", calculator.id), calculator.title, tuple(_about(book, calculator))
    )


def _about(book: Book, calculator: Calculator) -> Iterator[b.Block]:
    box = book.calculator(calculator.id)
    yield from (box, b.Heading(2, ("How it is worked out",), "rules"), box.rules)
    if examples := [example for example in book.game.examples if example.calculator == calculator.id]:
        yield b.Heading(2, ("Examples",), "examples")
        yield from map(book.example, examples)
