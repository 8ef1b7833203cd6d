"""What a kind's table carries in the page so that web/src/tables can sort, filter and compare it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from json import dumps

from rulewright.book.blocks import nodes as b
from rulewright.book.blocks.walk import text_of
from rulewright.book.parts.entries.fields import EntryFields
from rulewright.book.parts.entries.provenance import SOURCE, has_sources
from rulewright.book.parts.entries.tables import cell_of, column_of
from rulewright.engine.display.shown import is_blank
from rulewright.engine.model.game import Entry, Kind
from rulewright.engine.model.types.range import read_worded_range

_UNLABELLED = ("name", "description")


@dataclass(frozen=True)
class LiveTable:
    """`extras` are the short fields that the table leaves out. They are in the page, hidden."""

    has_tools: bool
    columns: tuple[b.Column, ...]
    extras: frozenset[str]
    rows: tuple[b.Row, ...]
    unlisted: dict[str, str]  # by entry, what Find looks through besides the cells

    @cached_property
    def stacks(self) -> bool:
        """A phone has no room for prose beside the names, so there such a table's rows are stacked."""
        return any(column.type == "prose" and column.field not in self.extras for column in self.columns)

    @property
    def column_attributes(self) -> list[dict[str, str | None]]:
        """Those that all the cells of a column have."""
        return [
            {
                "data-align": column.align if column.align != "left" else None,
                "data-prose": "" if self.stacks and column.type == "prose" else None,
                "data-label": text_of(column.label)
                if self.stacks and column.field not in _UNLABELLED
                else None,
                "hidden": "" if column.field in self.extras else None,
            }
            for column in self.columns
        ]


def live_table(fields: EntryFields, table: b.Table, has_tools: bool) -> LiveTable:
    kind = fields.game.kinds[table.kind]
    shown = {column.field for column in table.columns}
    extras = [
        name
        for name in kind.shown_fields
        if has_tools and name not in shown and _is_extra(fields, kind, name)
    ]
    extras += [SOURCE] if has_tools and has_sources(fields.game) and SOURCE not in shown else []
    rows = (
        b.Row((*row.cells, *(cell_of(fields, kind.entries[row.id], name) for name in extras)), row.id)
        for row in table.rows
    )
    columns = (*table.columns, *(column_of(fields, kind, name) for name in extras))
    unlisted = {id: _unlisted(fields, entry, columns) for id, entry in kind.entries.items() if has_tools}
    return LiveTable(has_tools, columns, frozenset(extras), tuple(rows), unlisted)


def _unlisted(fields: EntryFields, entry: Entry, columns: tuple[b.Column, ...]) -> str:
    names = dict.fromkeys(["description", *fields.game.kinds[entry.kind].shown_fields])
    for column in columns:
        names.pop(column.field, None)
    return "\n".join([*entry.aliases, *filter(None, (_words(fields, entry, name) for name in names))])


def _words(fields: EntryFields, entry: Entry, name: str) -> str:
    field = fields.game.kinds[entry.kind].fields.get(name)
    if field and not field.declared:  # it has no Markdown, so its text is its words
        shown = fields.visible(entry, name)
        return "" if is_blank(shown) else " ".join(shown["text"].split())
    cell = cell_of(fields, entry, name)
    return text_of(cell.content) if cell.shown and not is_blank(cell.shown) else ""


def _is_extra(fields: EntryFields, kind: Kind, field: str) -> bool:
    values = (fields.shown(entry, field) for entry in kind.entries.values())
    return bool(fields.short_column(kind.id, field)) and not all(map(is_blank, values))


def cell_attributes(cell: b.Cell, kind: Kind, column: b.Column) -> dict[str, object]:
    """Only what the cell's own text does not say."""
    shown = cell.shown
    if shown is None or is_blank(shown):
        return {"data-text": ""}
    if column.field == "name":
        return {"data-text": shown["text"]} if len(cell.content) > 1 else {}
    if shown["type"] in ("list", "map"):
        members = shown.get("items") or [part["key"] for part in shown.get("parts", [])]
        return {"data-values": dumps([member["text"] for member in members], ensure_ascii=False)}
    if shown["type"] == "range":
        span = read_worded_range(shown["text"])
        return {
            "data-sort": "-Infinity" if span.low is None else span.low,
            "data-high": "Infinity" if span.high is None else span.high,
        }
    words = kind.fields[column.field].type.words if column.type == "word" else ()
    if shown["text"] in words:
        # Words are listed in an order that means something: small, medium, large.
        return {"data-sort": words.index(shown["text"])}
    return {"data-sort": repr(shown["size"]).removesuffix(".0")} if "size" in shown else {}
