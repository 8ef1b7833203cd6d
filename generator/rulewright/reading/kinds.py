"""A kind: its declaration in game.yml, and the records in its files."""

import re
from pathlib import Path

from rulewright.engine.model import Field, Kind
from rulewright.engine.names import label_for
from rulewright.reading.documents import read_document
from rulewright.reading.entries import ENTRY_KEYS
from rulewright.reading.fields import Declarations
from rulewright.reading.files import Files, name_of
from rulewright.reading.findings import Findings
from rulewright.reading.keys import Keys
from rulewright.reading.nodes import Node
from rulewright.reading.records import Record, records_in
from rulewright.reading.undeclared import adopt

KIND_KEYS = ("title", "singular", "description", "columns", "fields", "keep_others")
_ALREADY = {"name": "text", "description": "prose"}  # declaring these is needless, but says nothing untrue
_PLURALS = (
    ("(ss|us|is|species|series)$", r"\1"),
    ("(?<=[^aeiou])(?<!zomb)(?<!mov)ies$", "y"),
    ("(?<=[eo]l)ves$", "f"),
    ("(ss|x|ch|sh|bonus|status|hero)es$", r"\1"),
    ("s$", ""),
)


def declared_kind(kind_id: str, node: Node, declarations: Declarations, found: Kind | None = None) -> Kind:
    """Without its entries, until it is read again with what the first reading `found` in its files."""
    findings = declarations.findings
    keys = Keys(node, f"the kind `{kind_id}`", KIND_KEYS, findings)
    fields = declarations.fields(keys.map("fields"), "kind")
    for name in [name for name in ENTRY_KEYS if name in fields]:
        if fields.pop(name).type.name != _ALREADY.get(name):
            message = f"Every entry has `{name}` already, so it is not declared. Leave it out, or rename it."
            findings.add(node.nearest(["fields", name]).place, message)
    if not keys.is_whole:
        findings.lost.add(kind_id)
    keep_others = keys.flag("keep_others")
    fields |= {name: field for name, field in (found.fields if found else {}).items() if not field.declared}
    are_known = keys.is_whole and found
    title = keys.text("title") or label_for(kind_id)
    return Kind(
        id=kind_id,
        title=title,
        singular=keys.text("singular") or singular_of(title),
        description=keys.text("description"),
        fields=fields,
        columns=keys.choices("columns", [*fields, "name", "description"], "field") if are_known else (),
        keep_others=keep_others,
        entries=found.entries if found else {},
    )


def undeclared_kind(kind_id: str, name: str, records: list[Record], findings: Findings) -> Kind:
    title = name if " " in name else label_for(name)
    return Kind(kind_id, title, singular_of(title), fields=adopt(records, findings), declared=False)


def read_records(
    kind_id: str, kind: Kind | None, paths: list[Path], files: Files, findings: Findings
) -> list[Record]:
    """`kind` is None if undeclared."""
    fields: dict[str, Field] = kind.fields if kind else {}
    records: list[Record] = []
    for path in paths:
        document = read_document(path, files.place(path), findings, [*ENTRY_KEYS, *fields])
        stem = name_of(path.stem) if path.parent.parent != files.root / "data" else ""
        if document:
            records += records_in(document, kind_id, stem, findings, declared=kind is not None)
        else:
            findings.lost.add(kind_id)
    return records


def singular_of(title: str) -> str:
    """A guess for English; `singular` in game.yml overrules it."""
    for ending, instead in _PLURALS:
        if re.search(ending, title, re.IGNORECASE):
            return re.sub(ending, instead, title, flags=re.IGNORECASE) or title
    return title
