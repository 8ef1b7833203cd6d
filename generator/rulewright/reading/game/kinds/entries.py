"""A kind's entries, in two passes: who they are, so that references can be found, then what they hold."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from difflib import get_close_matches

from rulewright.engine.errors import UserError
from rulewright.engine.model.game import Entry, Field, Kind, Plain, Type
from rulewright.engine.model.types.range import lookup_fields
from rulewright.engine.names import label_for, slug
from rulewright.reading import limits
from rulewright.reading.diagnostics.collector import Diagnostics
from rulewright.reading.formats.nodes import Node, shorten
from rulewright.reading.formats.records import Record
from rulewright.reading.formats.spreadsheets.cells import cell_parts
from rulewright.reading.game.kinds.column_types import number_text
from rulewright.reading.game.values import ValueReader, rests_on_lost
from rulewright.reading.ids import bad_id, id_from, is_id
from rulewright.reading.schema.conversions import text_of
from rulewright.reading.schema.keys import Keys
from rulewright.reading.schema.maps import entry_map

_FEWEST_OTHERS = 3  # entries with the same mistake, for it to be told once
_MAPS = ("map", "record", "sheet")
_SEVERAL_IN_A_CELL = {
    "aliases": Type("list"),
    "effects": Type("map"),
    "grants": Type("list"),
    "asks": Type("map"),
    "requires": Type("list"),
}


def identify_entries(kind: Kind, records: list[Record], diagnostics: Diagnostics) -> dict[str, Keys]:
    """Fills in the kind's entries, but not their fields. Gives what was written for each, by id."""
    written: dict[str, Keys] = {}
    taken: dict[str, str] = {}  # ids that differ only in case would be one folder on some systems
    declared = entry_map(kind)
    allowed = dict.fromkeys([*declared.keys, *kind.fields])
    _report_common_unknown_keys(kind, records, allowed, diagnostics)
    file_names = _file_names(records)
    as_typed = {name for name, field in kind.fields.items() if not field.declared}
    for record in records:
        if _too_many(record.node, diagnostics):
            break
        parts = record.parts
        for name in parts.keys() - as_typed:  # reading corrects their keys, and a preview keeps the originals
            parts[name] = parts[name].copy()
        keys = Keys(record.node, f"an entry of {kind.id}", declared, diagnostics, allowed=allowed)
        entry = _entry(kind, keys, record, is_shared=file_names[_id_of(record.key).casefold()] > 1)
        if not entry:
            diagnostics.lost.add(kind.id)
        elif first := taken.get(entry.id.casefold()):
            _report_twins(entry.id, written[first].node, record.node, diagnostics)
        else:
            taken[entry.id.casefold()] = entry.id
            kind.entries[entry.id], written[entry.id] = entry, keys
    return written


def name_entries(kind: Kind, records: list[Record]) -> None:
    """Gives each record the id and name that it has in its own game, so that another game can amend it."""
    declared, file_names = entry_map(kind), _file_names(records)
    allowed = dict.fromkeys([*declared.keys, *kind.fields])
    for record in records:
        parts = {key: node for key, node in record.parts.items() if isinstance(node.value, str)}
        keys = Keys(replace(record.node, value=parts), "", declared, Diagnostics(), allowed=allowed)
        if entry := _entry(kind, keys, record, is_shared=file_names[_id_of(record.key).casefold()] > 1):
            record.id, record.name = entry.id, entry.name


def read_cells(kind: Kind, records: list[Record], diagnostics: Diagnostics, *, opens_maps: bool) -> None:
    """Of a spreadsheet's rows. A cell that holds a map can be amended key by key if it `opens_maps`."""
    allowed = dict.fromkeys([*entry_map(kind).keys, *kind.fields])
    by_label = {slug(field.label): name for name, field in kind.fields.items()}
    types = {key: type for key, type in _SEVERAL_IN_A_CELL.items() if key not in kind.fields}
    if opens_maps:
        types |= {name: each.type for name, each in kind.fields.items() if each.type.name in _MAPS}
    for record in records:
        if record.node.key_place and not _too_many(record.node, diagnostics):
            _read_cells(record, types, by_label, allowed, diagnostics)


def fill_entries(kind: Kind, written: dict[str, Keys], values: ValueReader) -> None:
    diagnostics = values.diagnostics
    required = [name for name, field in kind.fields.items() if field.is_required]
    declared = {name: field for name, field in kind.fields.items() if field.declared}
    undeclared = kind.fields.keys() - declared.keys()
    numeric = {name for name in undeclared if kind.fields[name].type.is_numeric}
    lacking: dict[tuple[str, str], list[str]] = defaultdict(list)
    for entry_id, keys in written.items():
        if _too_many(keys.node, diagnostics):
            break
        entry = kind.entries[entry_id]
        if undeclared:
            _keep_as_typed(entry, keys, undeclared, numeric)
        excused = {
            name
            for name, node in (keys.nodes.items() if declared else ())
            if name in declared and not _read_field(entry, declared[name], node, values)
        }
        if any(kind.fields[name].type.name == "sheet" for name in excused):
            diagnostics.doubted.add(entry_id)
        for name in required:
            if name not in entry.fields:
                diagnostics.doubted.add(name)
                if keys.is_whole and name not in excused:
                    lacking[keys.node.place.file, name].append(entry_id)
    _report_lacking(kind, written, lacking, diagnostics)


def _keep_as_typed(entry: Entry, keys: Keys, undeclared: set[str], numeric: set[str]) -> None:
    nodes, (plain, nested, cells) = keys.nodes, keys.node.derived(_typed_values)
    entry.fields.update(plain)
    for name in plain.keys() - undeclared:
        del entry.fields[name]
    for name in undeclared.intersection(nested):
        nodes[name] = Node(None, nodes[name].place)  # most of a big game's memory
    for name in cells:
        if name in numeric and (number := number_text(nodes[name])) != nodes[name].value:
            entry.fields[name], entry.as_typed[name] = number, str(nodes[name].value)


def _typed_values(parts: dict[str, Node]) -> tuple[dict[str, Plain], list[str], list[str]]:
    """The values, the names of those that are no text, and the names of the texts from cells."""
    plain = {name: node.value if type(node.value) is str else node.plain() for name, node in parts.items()}
    nested = [name for name, value in plain.items() if type(value) is not str]
    cells = [name for name, node in parts.items() if node.style == "cell" and type(node.value) is str]
    return plain, nested, cells


def _read_field(entry: Entry, field: Field, node: Node, values: ValueReader) -> bool:
    """False if something is written that cannot be used."""
    diagnostics, reports = values.diagnostics, values.diagnostics.reports
    if field.formula:
        diagnostics.add(
            node.key_place or node.place, f"`{field.name}` is computed by its formula. Leave it out."
        )
        return False
    value = values.read(node, field, f"`{field.name}` of {shorten(entry.name)}")
    if value is not None or (field.optional and field.default is not None):
        entry.fields[field.name] = value
    return diagnostics.reports == reports and not (value is None and rests_on_lost(field.type, diagnostics))


def _file_names(records: list[Record]) -> Counter[str]:
    return Counter(_id_of(record.key).casefold() for record in records if "id" not in record.parts)


def _id_of(key: str) -> str:
    return key if is_id(key) else id_from(key)


def _entry(kind: Kind, keys: Keys, record: Record, *, is_shared: bool) -> Entry | None:
    """`is_shared` if another has the same key, as files in different subfolders may."""
    diagnostics, key = keys.diagnostics, record.key
    reports = diagnostics.reports
    typed_id, name = keys.value("id"), keys.value("name")
    if not (typed_id or name or key):
        lookup = next((field.name for field in lookup_fields(kind.fields.values())), "")
        if lookup and (node := keys.nodes.get(lookup)):
            name = text_of(node, f"`{lookup}`", diagnostics).strip()
    entry_id = typed_id or (_id_of(key) if key else id_from(name))
    if typed_id and (message := bad_id(typed_id, "an entry")):
        diagnostics.add(keys.nodes["id"].place, message)
        entry_id = id_from(typed_id)
    elif not entry_id and diagnostics.reports == reports:
        if name or key:
            diagnostics.add(
                keys.node.place, f"`{shorten(name or key)}` has no letter or digit, so give it an `id`."
            )
        elif keys.node.key_place:
            diagnostics.add(keys.node.place, "This row has no `name`. Give it one, or remove the row.")
        else:
            keys.require("name")
    if not entry_id:
        return None
    name = name or (key if key and not is_id(key) else label_for(entry_id))
    if is_shared and record.folder and not typed_id:
        entry_id = slug(f"{record.folder} {entry_id}")[-limits.ID_LENGTH :].lstrip("-")
    entry = keys.build(
        Entry,
        kind=kind.id,
        id=record.id or entry_id,
        name=name,
        markup=record.markup,
        is_draft=record.is_draft,
        audience=record.audience,
        sources=record.sources,
        former_names=record.former_names,
        aliases=tuple(filter(None, keys.value("aliases"))),
    )
    if not keys.is_whole:
        diagnostics.doubted.add(entry_id)
    return entry


def _report_common_unknown_keys(
    kind: Kind, records: list[Record], allowed: dict[str, None], diagnostics: Diagnostics
) -> None:
    """An unknown key that many entries have is one mistake, as a spreadsheet's heading already is."""
    holders: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        for key in () if record.node.key_place else record.parts.keys() - allowed.keys():
            holders[key].append(record)
    for key, (first, *others) in sorted(holders.items()):
        if len(others) < _FEWEST_OTHERS or _too_many(first.node, diagnostics):
            continue
        meant = get_close_matches(
            key[:100], [name for name in allowed if name not in first.parts], n=1, cutoff=0.8
        )
        fix = f"Did you mean `{meant[0]}`?" if meant else "Declare it, or give the kind `keep_others: true`."
        message = (
            f"`{shorten(key)}` is not a key of an entry of {kind.id}, here and in {len(others):,} more. {fix}"
        )
        diagnostics.add(first.parts[key].place, message)
        diagnostics.lost.add(key)
        diagnostics.doubted.update(meant)
        for record in (first, *others):
            record.node.value = {name: node for name, node in record.parts.items() if name != key}
            record.node.is_whole = False


def _read_cells(
    record: Record,
    types: dict[str, Type],
    by_label: dict[str, str],
    allowed: dict[str, None],
    diagnostics: Diagnostics,
) -> None:
    """A column may be headed by its field's label, and a cell may hold several aliases or effects."""
    for heading in [heading for heading in record.parts if heading not in allowed]:
        if (name := by_label.get(slug(heading))) and name not in record.parts:
            record.parts[name] = record.parts.pop(heading)
    for key, type in types.items():
        if (cell := record.parts.get(key)) and (key in _SEVERAL_IN_A_CELL or cell.style == "cell"):
            try:
                record.parts[key] = _cell_of(key, cell, type)
            except UserError as error:
                diagnostics.settle(cell.place, f"`{key}`: {error}")
                record.parts[key] = replace(cell, value=None)


def _cell_of(key: str, cell: Node, type: Type) -> Node:
    """Grants and requirements may be maps, whose commas part no items."""
    text = str(cell.value)
    if key == "requires" and not text.startswith(("{", "[{", "- ")):
        return cell
    if key in ("grants", "requires") and "{" in text and not text.startswith(("[", "- ")):
        cell = replace(cell, value="[" + re.sub(r"[;\n](?![^{}]*\})", ",", text) + "]")
    return cell_parts(cell, type)


def _report_twins(entry_id: str, first: Node, second: Node, diagnostics: Diagnostics) -> None:
    where = f"line {first.place.line}" if first.place.file == second.place.file else first.place
    diagnostics.add(
        second.place,
        f"Two entries have the id `{entry_id}`, at {where} and at line {second.place.line}. "
        "Rename one, or give it an `id` of its own.",
    )


def _report_lacking(
    kind: Kind, written: dict[str, Keys], lacking: dict[tuple[str, str], list[str]], diagnostics: Diagnostics
) -> None:
    """A field that many entries lack, as when a column is missing, is one mistake."""
    for (_, name), entry_ids in lacking.items():
        is_common = len(entry_ids) > _FEWEST_OTHERS
        for entry_id in entry_ids[:1] if is_common else entry_ids:
            node = written[entry_id].node
            others = f" So do {len(entry_ids) - 1} more in this file." if is_common else ""
            diagnostics.add(
                node.place,
                f"The entry `{shorten(kind.entries[entry_id].name)}` lacks the field `{name}`.{others} "
                "Add it, or give the field a `default` or `optional: true` in game.yml.",
            )


def _too_many(node: Node, diagnostics: Diagnostics) -> bool:
    """Each suggestion costs a search of the kind, and nobody reads thousands of them."""
    if len(diagnostics.mistakes) < limits.MISTAKES:
        return False
    if not diagnostics.gave_up:
        diagnostics.add(
            node.place, f"Reading stopped here, after {limits.MISTAKES} mistakes. Mend those first."
        )
    diagnostics.gave_up = True
    return True
