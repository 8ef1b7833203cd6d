"""A kind's entries as a table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulewright.book.blocks import nodes as b
from rulewright.book.blocks.walk import line_of, text_of, with_thumbnails
from rulewright.book.links.targets import target_of
from rulewright.book.parts.entries.fields import EntryFields, portrait_field
from rulewright.book.parts.entries.provenance import SOURCE, source_cell, source_column
from rulewright.book.parts.gm_marks import gm_badge
from rulewright.book.parts.values import NOTHING, is_number
from rulewright.engine.display.shown import Shown, is_blank
from rulewright.engine.language import tr
from rulewright.engine.model.game import Entry, Kind
from rulewright.engine.model.types import is_figure_type
from rulewright.engine.model.types.range import lookup_fields

_MOST_COLUMNS = 8
_LONGEST_CELL = 60
_LONGEST_DESCRIPTION = 240
_MOST_COLUMNS_BESIDE_DESCRIPTION = 5


def kind_table(
    fields: EntryFields, kind: Kind, entries: Sequence[Entry], columns: Sequence[str] = ()
) -> b.Table:
    names = [name for name in columns or kind.columns or _chosen_columns(fields, kind) if name != "name"]
    # A random table is read from its throw to its result.
    leads = any(names[:1] == [field.name] for field in lookup_fields(kind.fields.values()))
    names.insert(1 if leads else 0, "name")
    if not columns and len({entry.sources for entry in entries}) > 1:
        names.append(SOURCE)
    has_portraits = portrait_field(kind) not in ("", *names)

    def cell(entry: Entry, name: str) -> b.Cell:
        made = cell_of(fields, entry, name)
        if name == "name" and has_portraits and (portrait := fields.portrait(entry)):
            return replace(made, content=(*with_thumbnails((replace(portrait, alt=""),)), *made.content))
        return made

    return b.Table(
        tuple(column_of(fields, kind, name) for name in names),
        tuple(b.Row(tuple(cell(entry, name) for name in names), entry.id) for entry in entries),
        kind.id,
        is_whole=len(entries) == len(kind.entries),
    )


def grouped(fields: EntryFields, table: b.Table, field: str) -> tuple[b.Table, ...]:
    """One table for each value of a field, in the order in which the values first come."""
    kind = fields.game.kinds[table.kind]
    groups: dict[str, tuple[b.Line, list[b.Row]]] = {}
    kept = [index for index, column in enumerate(table.columns) if column.field != field]
    for row in table.rows:
        entry = kind.entries[row.id]
        shown = fields.shown(entry, field)
        for value in shown.get("items") or [shown]:
            caption = (tr("Other"),) if is_blank(value) else fields.formatter(entry).line(value)
            if is_number(value) or value["type"] == "flag":
                caption = (kind.fields[field].label, " " if is_number(value) else ": ", *caption)
            rows = groups.setdefault(value["text"], (caption, []))[1]
            rows.append(b.Row(tuple(row.cells[index] for index in kept), row.id))
    columns = tuple(table.columns[index] for index in kept)
    return tuple(
        replace(table, columns=columns, rows=tuple(rows), caption=caption, is_whole=False)
        for caption, rows in groups.values()
    )


def column_of(fields: EntryFields, kind: Kind, name: str) -> b.Column:
    if name == SOURCE:
        return source_column(kind)
    if name == "name":
        return b.Column((kind.singular if kind.declared else tr("Name"),), field=name, type="text")
    if name not in kind.fields:
        return b.Column((tr("Description"),), field=name, type="prose")
    field = kind.fields[name]
    type_name: str = field.type.name
    if type_name == "any" and (values := _values(fields, kind, name)):
        types = {value["type"] for value in values}
        type_name = types.pop() if len(types) == 1 else "text"
    is_figure = type_name == "flag" or is_figure_type(type_name)
    return b.Column((field.label, *gm_badge(field)), "center" if is_figure else "left", name, type_name)


def cell_of(fields: EntryFields, entry: Entry, name: str) -> b.Cell:
    if name == SOURCE:
        return source_cell(fields.game, entry)
    if name == "name":
        badge = (" ", b.Added()) if entry.origin == "added" else ()
        return b.Cell(
            (b.Link(target_of(entry), (entry.name,)), *badge, *gm_badge(entry)),
            {"type": "text", "text": entry.name},
        )
    if name not in fields.game.kinds[entry.kind].fields:
        blocks = fields.description(entry)
        text = text_of(blocks) if entry.markup == "html" else entry.description
        return b.Cell(with_thumbnails(line_of(blocks)) or NOTHING, {"type": "prose", "text": text})
    shown = fields.visible(entry, name)
    return b.Cell(with_thumbnails(fields.formatter(entry).line(shown)), shown)


def _values(fields: EntryFields, kind: Kind, name: str) -> list[Shown]:
    shown = fields.short_column(kind.id, name) or (fields.visible(e, name) for e in kind.entries.values())
    return [value for value in shown if not is_blank(value)]


def _chosen_columns(fields: EntryFields, kind: Kind) -> list[str]:
    """The short fields that are there to be compared, and the description if it is brief and has room."""
    names = []
    for name in kind.shown_fields:
        values = _values(fields, kind, name) if fields.short_column(kind.id, name) else []
        is_narrow = _typical([value["text"] for value in values]) <= _LONGEST_CELL
        # Undeclared data comes with its source's bookkeeping, which would crowd out what a reader wants.
        is_wanted = kind.fields[name].declared or (
            2 * len(values) >= len(kind.entries)
            and not any(
                value["type"] == "record" or value["text"].startswith(("/", "http")) for value in values
            )
            and 2 * sum(fields.shown(e, name)["text"] == e.id for e in kind.entries.values()) < len(values)
        )
        if values and is_narrow and is_wanted:
            names.append(name)
    ranges = [field.name for field in lookup_fields(kind.fields[name] for name in names)][:1]
    names = [*ranges, *(name for name in names if name not in ranges)][:_MOST_COLUMNS]
    descriptions = [entry.description for entry in kind.entries.values() if entry.description]
    has_room = len(names) <= _MOST_COLUMNS_BESIDE_DESCRIPTION
    if descriptions and has_room and _typical(descriptions) <= _LONGEST_DESCRIPTION:
        names.append("description")
    return names


def _typical(texts: list[str]) -> float:
    return sum(map(len, texts)) / max(len(texts), 1)
