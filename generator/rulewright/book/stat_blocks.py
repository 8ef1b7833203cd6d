"""An entry as a stat block: its figures and short facts, its description, then whatever is long."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.book import blocks as b
from rulewright.book.showing import Showing, fits_a_line, is_blank, is_description, plain_paragraphs
from rulewright.engine.answers import Shown
from rulewright.engine.model import Entry, Field

if TYPE_CHECKING:
    from rulewright.book.book import Book


def stat_block(book: Book, entry: Entry) -> b.StatBlock:
    written = book.from_template(entry)
    content = written.blocks if written else _content(book, entry)
    singular = book.game.kinds[entry.kind].singular
    return b.StatBlock(entry.kind, entry.id, entry.name, singular, entry.origin == "added", content)


def description_of(book: Book, entry: Entry) -> b.Blocks:
    """Everything in an undeclared kind is plain text, its descriptions too."""
    if book.game.kinds[entry.kind].declared:
        return book.prose(entry.description, entry)
    return plain_paragraphs(entry.description)


def field_blocks(book: Book, entry: Entry, field: Field) -> b.Blocks:
    shown = book.shown(entry, field.name)
    if field.type.name == "sheet":
        return _sheet(book, entry, field)
    if shown["type"] == "grid" and (heights := _heights(book, entry)) and field is not heights:
        return (b.Map(shown["board"], book.shown(entry, heights.name).get("board")),)
    anchor = field.name if field.type.item and field.type.item.name == "record" else ""
    return Showing(book, entry).blocks(shown, anchor, field.label)


def _content(book: Book, entry: Entry) -> b.Blocks:
    showing = Showing(book, entry)
    facts: list[b.Fact] = []
    sections: list[b.Block] = []
    told = description_of(book, entry)
    if entry.aliases:
        facts.append(b.Fact(("Also called",), (", ".join(entry.aliases),)))
    for field in book.game.kinds[entry.kind].fields.values():
        shown = book.shown(entry, field.name)
        if _goes_unsaid(entry, field, shown) or field is _heights(book, entry):
            continue
        if is_description(field.name, shown) and not field.declared:
            told += showing.blocks(shown)
        elif fits_a_line(shown):
            facts.append(showing.fact(field.label, shown))
        else:
            sections.append(b.Section(field.label, field_blocks(book, entry, field)))
    if sum(fact.is_figure for fact in facts) == 1:  # one box makes no row
        facts = [replace(fact, is_figure=False) for fact in facts]
    return (*([b.Facts(tuple(facts))] if facts else []), *told, *sections)


def _goes_unsaid(entry: Entry, field: Field, shown: Shown) -> bool:
    """Nothing, a "no" that nobody wrote, and a sheet that nobody filled in."""
    is_unwritten = field.name not in entry.fields and not field.formula
    is_no = shown["type"] == "flag" and not shown.get("size")
    return is_blank(shown) or (is_unwritten and (is_no or (field.type.name == "sheet" and not field.default)))


def _heights(book: Book, entry: Entry) -> Field | None:
    """The grid of numbers that is drawn over the entry's grid of terrain, if it has both."""
    grids = {
        field.type.item.name: field
        for field in book.game.kinds[entry.kind].fields.values()
        if field.type.name == "grid" and field.type.item and not is_blank(book.shown(entry, field.name))
    }
    return grids.get("integer") if "entry" in grids else None


def _sheet(book: Book, entry: Entry, field: Field) -> b.Blocks:
    """A sample character: the scores that its calculator gives, and the choices that led to them."""
    calculator = book.game.calculators[field.type.calculator]
    written = entry.fields.get(field.name, field.default)
    if not isinstance(written, dict):
        return (b.Paragraph(book.line(book.shown(entry, field.name))),)
    working, showing = book.working(calculator.id, written, {}), Showing(book, entry)
    chosen = (fact for fact in working.given() if fact.content != (entry.name,))
    results = (result for result in map(working.result, calculator.show) if not is_blank(result["shown"]))
    return (b.Facts((*chosen, *(showing.fact(result["label"], result["shown"]) for result in results))),)
