"""For each entry, whatever points at it: other entries' fields first, then mentions in text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulewright.book import blocks as b
from rulewright.book.flatten import joined, text_of
from rulewright.book.targets import target_of
from rulewright.engine.answers import Shown
from rulewright.engine.model import Field, Kind
from rulewright.engine.type_text import types_within

if TYPE_CHECKING:
    from rulewright.book.book import Book

_MENTIONED = "Mentioned in"


def index_backlinks(book: Book) -> dict[b.Target, tuple[b.Fact, ...]]:
    found: dict[b.Target, dict[str, dict[b.Target, str]]] = defaultdict(lambda: defaultdict(dict))
    for kind in book.game.kinds.values():
        referring = [(f, _unnamed(book, kind, f)) for f in kind.fields.values() if _may_refer(f)]
        for entry in kind.entries.values():
            for field, unnamed in referring:
                for target, label in _references(field, book.shown(entry, field.name), unnamed):
                    found[target][label][target_of(entry)] = entry.name
    for source, title, targets in _mentions(book):
        for target in targets:
            if source != target and all(source not in sources for sources in found[target].values()):
                found[target][_MENTIONED][source] = title
    return {
        target: tuple(
            b.Fact((label,), joined((b.Link(source, (title,)),) for source, title in sources.items()))
            for label, sources in labels.items()
        )
        for target, labels in found.items()
    }


def _may_refer(field: Field) -> bool:
    return bool(field.formula) or any(type.kind or type.calculator for type in types_within(field.type))


def _unnamed(book: Book, kind: Kind, field: Field) -> str:
    """With no `backlink`: "Monsters" for a monster's tribe, but "Monsters (inflicts)"."""
    target = book.game.kinds.get(field.type.kind or (field.type.item or field.type).kind)
    is_obvious = target is not None and field.label.lower() in (target.title.lower(), target.singular.lower())
    return kind.title if is_obvious else f"{kind.title} ({field.label.lower()})"


def _references(field: Field | None, shown: Shown, label: str) -> Iterator[tuple[b.Target, str]]:
    """Every entry inside a value, with the `backlink` of the innermost field that has one."""
    label = (field and field.backlink) or label
    if shown["type"] == "entry":
        yield b.Target("entry", shown["id"], shown["kind"]), label
    for item in shown.get("items", []):
        yield from _references(field, item, label)
    inner = {inner.name: inner for inner in (field.type.item or field.type).fields} if field else {}
    for part in shown.get("parts", []):
        if "key" in part:
            yield from _references(None, part["key"], label)
        yield from _references(inner.get(part["name"]), part["value"], label)
    if "board" in shown:
        used = {id for row in shown["board"]["rows"] for id in row}
        for square in shown["board"]["legend"]:
            if square["kind"] and square["id"] in used:
                yield b.Target("entry", square["id"], square["kind"]), label


def _mentions(book: Book) -> Iterator[tuple[b.Target, str, list[b.Target]]]:
    for chapter in book.chapters():
        yield chapter.target, chapter.title, book.written_chapter(chapter.target.id).mentions
    for passage in book.passages:
        if passage.source:
            mentions = book.written(passage.text, passage.entry).mentions
            is_ruling = passage.source.type == "ruling" and mentions
            title = text_of(book.ruling(passage.source.id).question) if is_ruling else passage.title
            yield passage.source, title, mentions
