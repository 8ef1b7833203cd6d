"""The shapes in which a file may hold a kind's entries, brought to one: a record for each."""

import re
from dataclasses import dataclass, replace

from rulewright.reading.findings import Findings
from rulewright.reading.nodes import Node, shorten
from rulewright.reading.quoting import advise


@dataclass
class Record:
    node: Node  # always a map
    key: str = ""  # what it stands under, or the name of its own file

    @property
    def parts(self) -> dict[str, Node]:
        assert isinstance(self.node.value, dict)
        return self.node.value


def records_in(document: Node, kind: str, stem: str, findings: Findings, *, declared: bool) -> list[Record]:
    """`stem` is the name of a file within the kind's folder, which may be one entry by itself."""
    items = _items(document, stem)
    if items is None:
        findings.add(
            document.place,
            f"This file is {document.shape}. It should be a list of entries, each starting with `- name:`, "
            "or a map of them by id. For none yet, write `[]`.",
        )
    records = [_record(node, key, findings, declared) for key, node in items or ()]
    if items is None or None in records:
        findings.lost.add(kind)
    return [record for record in records if record]


def _items(document: Node, stem: str) -> list[tuple[str, Node]] | None:
    value = document.value
    if isinstance(value, list):
        return [("", node) for node in value]
    if not isinstance(value, dict):
        return None
    if (
        stem
        and any(key == "name" or isinstance(node.value, str | list) for key, node in value.items())
        and not _is_wrapped(value)
    ):
        return [(stem, document)]
    if _is_wrapped(value):
        return _items(next(iter(value.values())), "")
    is_lone = "name" in value and isinstance(value["name"].value, str)
    return [("", document)] if is_lone else list(value.items())


def _is_wrapped(pairs: dict[str, Node]) -> bool:
    """`{"spells": [{...}, {...}]}`, as programs export a list."""
    inner = next(iter(pairs.values())).value if len(pairs) == 1 else None
    return isinstance(inner, list) and bool(inner) and all(isinstance(node.value, dict) for node in inner)


def _record(node: Node, key: str, findings: Findings, declared: bool) -> Record | None:
    if isinstance(node.value, dict):
        return Record(replace(node, value=dict(node.value)), key)
    if key and node.value is None:
        return Record(Node({}, node.place), key)
    if not key and isinstance(node.value, str):
        if not (glued := re.fullmatch(r"(name|id):\s*(.*)", node.value)):
            return Record(Node({"name": node}, node.place))
        line = f"- {glued[1]}: {glued[2]}"
        findings.settle(node.place, f"A plain space must follow the colon.{advise(line)}")
    elif not declared and node.value is not None:
        return Record(Node({"value": node}, node.place), key)
    else:
        subject = f"The entry `{shorten(key)}`" if key else "This entry"
        findings.add(node.place, f"{subject} takes lines of `key: value`, and is {node.shape}.")
    return None
