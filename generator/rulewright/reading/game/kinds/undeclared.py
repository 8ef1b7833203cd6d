"""Fields that game.yml does not declare: whatever keys a kind's records have, shown as typed.

Such data was not written for Rulewright, so a key like `origin` or `effects` has its usual meaning only if
every record's value suits it. Otherwise it is a field like any other, and no value is lost. But one effect on
a calculator of the game shows that `effects` is meant, and the others are then held to that.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from operator import attrgetter

from rulewright.engine.model.game import Field, Kind
from rulewright.engine.names import label_for, slug
from rulewright.reading import limits
from rulewright.reading.diagnostics.collector import Diagnostics
from rulewright.reading.formats.nodes import Node
from rulewright.reading.formats.records import Record
from rulewright.reading.formats.yaml.quoting import taken_for_comment
from rulewright.reading.game.kinds.column_types import column_types
from rulewright.reading.game.parsed import ParsedKind
from rulewright.reading.ids import id_from, is_id, name_from
from rulewright.reading.schema.maps import AFFECTING, ENTRY

_VALUE = attrgetter("value")
_TARGET_IN_TEXT = re.compile(r"(?<![\w-])([\w-]+\.\w+)'?:")  # in a cell, or in a list written by mistake


def _is_text(node: Node) -> bool:
    return isinstance(node.value, str)


def _is_texts(node: Node) -> bool:
    return _is_text(node) or (isinstance(node.value, list) and all(map(_is_text, node.value)))


SUITS: dict[str, Callable[[Node], bool]] = {
    "id": lambda node: isinstance(node.value, str) and is_id(node.value),
    "name": _is_text,
    "description": _is_texts,
    "aliases": _is_texts,
    "origin": lambda node: node.value == "added",
    "effects": lambda node: isinstance(node.value, dict) and all("." in key for key in node.value),
    "stacks": lambda node: node.value in ("true", "false"),
}


def name_columns(
    records: list[Record],
    calculators: Collection[str],
    diagnostics: Diagnostics,
    kind: Kind,
    inherited: Mapping[str, str],
    amendable: Collection[str],
) -> dict[str, str]:
    """The heading of each other field that the records have, by name. Their keys are rewritten to match.

    Each record gets a name too, unless its id is `amendable`. `inherited` are the headings of earlier games.
    """
    declared = kind.fields.values()
    known = {slug(key): name for name, heading in inherited.items() for key in (heading, name)}
    known = {key: name for key, name in known.items() if key not in SUITS}
    known |= {slug(field.name): field.name for field in declared}
    if kind.affects:  # its entries are written for Rulewright
        known |= {key: key for key in ("effects", "stacks", *AFFECTING.keys)}
    # Only a spreadsheet's heading may be a label.
    headings = {slug(field.label): field.name for field in declared if not field.formula} | known
    layouts = dict.fromkeys((_is_row(record), tuple(record.parts)) for record in records)
    keys = {key for _, layout in layouts for key in layout}
    in_row, in_map = ({key: by[slug(key)] for key in keys if slug(key) in by} for by in (headings, known))
    fields = {True: in_row, False: in_map}
    of_earlier = {key for key, name in in_map.items() if name in inherited}
    for record in _with_comments(records):
        for key, node in record.parts.items():
            if key not in fields[_is_row(record)] or key in of_earlier:
                _check_comments(node, diagnostics)
    others = dict.fromkeys(key for is_row, layout in layouts for key in layout if key not in fields[is_row])
    if len(others) > limits.FIELDS:
        message = f"These entries have {len(others):,} different keys, and the limit is {limits.FIELDS}."
        diagnostics.add(records[0].node.place, message)
        records.clear()
        return {}

    def column(key: str) -> list[Node]:
        nodes = (record.parts.get(key) for record in records if key not in fields[_is_row(record)])
        return [node for node in nodes if node and node.value is not None]

    names = _names({key: column(key) if name_from(key) in SUITS else [] for key in others}, calculators)
    renamings = {is_row: names | each for is_row, each in fields.items()}
    for record in records:
        _rename_keys(record, renamings[_is_row(record)], others, diagnostics)
    _name_the_nameless(records, amendable)
    return {name: key for key, name in names.items() if name not in ENTRY.keys}


def _is_row(record: Record) -> bool:
    return bool(record.node.key_place)


def _rename_keys(
    record: Record, names: dict[str, str], others: Collection[str], diagnostics: Diagnostics
) -> None:
    """An empty value of one of the `others` is left out."""
    written = record.parts
    parts = dict(zip(map(names.__getitem__, written), written.values(), strict=True))
    if len(parts) < len(written) or None in map(_VALUE, parts.values()):
        parts = {}
        for key, node in written.items():
            if (name := names[key]) in parts:
                diagnostics.add(node.place, f"`{key}` gives the field `{name}` a second time. Remove one.")
            elif node.value is not None or key not in others:
                parts[name] = node
    if "description" in parts and isinstance(paragraphs := parts["description"].value, list):
        text = "\n\n".join(str(paragraph.value) for paragraph in paragraphs)
        parts["description"] = Node(text, parts["description"].place)
    record.node.value = parts


def infer_fields(parsed: ParsedKind, declared: Collection[str] = ()) -> dict[str, Field]:
    """A field for each heading, of the type that all its values have."""
    headings = {name: key for name, key in parsed.headings.items() if name not in declared}
    types = column_types(parsed.records, headings)
    return {
        name: Field(
            name=name,
            type=types[name],
            label=parsed.labels.get(name) or (label_for(key) if key.isidentifier() else key),
            optional=True,
            declared=False,
        )
        for name, key in headings.items()
    }


def _names(columns: dict[str, list[Node]], calculators: Collection[str]) -> dict[str, str]:
    """A name for each key, that formulas can use and that no other key has.

    The columns need their values only where the key may have a meaning of its own.
    """
    names: dict[str, str] = {}
    used: set[str] = set()
    copies: Counter[str] = Counter()
    effects = [node for key, nodes in columns.items() if name_from(key) == "effects" for node in nodes]
    is_meant = any(_affects(node, calculators) for node in effects)
    has_effects = is_meant or any(map(SUITS["effects"], effects))
    for key, nodes in columns.items():
        name = base = name_from(key) or "field"
        if base in SUITS and not (is_meant and base in ("effects", "stacks")):
            suits = all(map(SUITS[base], nodes)) and (base != "stacks" or has_effects)
            used.update(() if suits else [base])
        while name in used:
            copies[base] += 1
            name = f"{base}_{copies[base] + 1}"
        used.add(name)
        names[key] = name
    return names


def _affects(node: Node, calculators: Collection[str]) -> bool:
    targets = node.value if isinstance(node.value, dict) else _TARGET_IN_TEXT.findall(str(node.plain()))
    return any("." in target and target.partition(".")[0] in calculators for target in targets)


def _name_the_nameless(records: list[Record], amendable: Collection[str]) -> None:
    """Without a column of names, an entry goes by its title, else its first text, else its number."""
    if any(record.node.key_place and "name" in record.parts for record in records):
        return
    seen: Counter[str] = Counter()
    for number, record in enumerate(records, start=1):
        parts = record.parts
        if "name" in parts or record.key or ("id" in parts and str(parts["id"].value) in amendable):
            continue
        texts = [
            node for key, node in parts.items() if key != "id" and _is_text(node) and slug(str(node.value))
        ]
        if titles := [parts[key] for key in ("name_2", "title") if parts.get(key) in texts]:
            texts = titles
        elif "id" in parts and not str(parts["id"].value).isdigit():
            continue
        parts["name"] = replace(texts[0]) if texts else Node(str(number), record.node.place)
        entry_id = id_from(str(parts["name"].value))
        seen[entry_id] += 1
        if seen[entry_id] > 1:
            parts.setdefault("id", Node(f"{entry_id[:50]}_{seen[entry_id]}", record.node.place))


def _with_comments(records: list[Record]) -> list[Record]:
    """Less each that comes from YAML without a single `#`. Records share their lines."""
    spans = [record.node.span for record in records]
    texts = {id(span.lines): span.lines for span in spans if span}
    plain = {key for key, lines in texts.items() if "#" not in "".join(lines)}
    return [
        each for each, span in zip(records, spans, strict=True) if not span or id(span.lines) not in plain
    ]


def _check_comments(node: Node, diagnostics: Diagnostics) -> None:
    for scalar in node.scalars():
        if message := taken_for_comment(scalar):
            diagnostics.settle(scalar.place, message)
