"""The shapes in which a file may hold a kind's entries, brought to one: a record for each."""

import re
from dataclasses import dataclass, replace

from rulewright.reading.diagnostics.collector import Diagnostics
from rulewright.reading.formats.nodes import Node, shorten
from rulewright.reading.formats.yaml.quoting import advise

_WRAPPERS = ("results", "data")
_LOOSE_WRAPPERS = ("items", "entries", "records", "rows")  # which may as well be fields of one entry
# What an export says of itself.
_BOOKKEEPING = re.compile(
    "(total)?(count|pages)|total(results|items|records)?|next|prev(ious)?|(per|next)?page(size)?|limit|offset"
    "|hasmore|links|meta(data)?|pagination|(schema|api)?version|schema|status|success|ok"
)


@dataclass
class Record:
    node: Node  # always a map
    key: str = ""  # what it stands under, or the name of its own file
    folder: str = ""  # the subfolder of its kind's in which it is a file by itself
    markup: str = ""  # as for an entry
    is_draft: bool = False
    audience: str = ""
    is_a_file: bool = False  # so its key is a file's name
    is_named_by_file: bool = False
    # The rest is known only where games are merged.
    id: str = ""
    name: str = ""
    may_remove: bool | None = None  # None in the first game to have its kind; false if `removed` is a field
    removal: Node | None = None  # its `removed`
    sources: tuple[str, ...] = ()  # as for an entry
    former_names: tuple[str, ...] = ()

    @property
    def parts(self) -> dict[str, Node]:
        assert isinstance(self.node.value, dict)
        return self.node.value


def records_in(
    document: Node, kind: str, stem: str, diagnostics: Diagnostics, *, declared: bool
) -> list[Record]:
    """`stem` is the name of a file within the kind's folder, which may be one entry by itself."""
    if key := _buried_list(document, kind, stem):
        diagnostics.add(
            document.nearest([key]).place,
            f"`{shorten(key)}` seems to hold the entries, but other keys stand beside it. "
            "Remove them. If the file is one entry, make it a list of one.",
        )
        diagnostics.lost.add(kind)
        return []
    items = _items(_unwrapped(document, kind, stem), stem)
    if items is None:
        diagnostics.add(
            document.place,
            f"This file is {document.shape}. It should be a list of entries, each starting with `- name:`, "
            "or a map of them by id. For none yet, write `[]`.",
        )
    records = [_record(node, key, diagnostics, declared) for key, node in items or ()]
    if items is None or None in records:
        diagnostics.lost.add(kind)
    return [record for record in records if record]


def _items(document: Node, stem: str) -> list[tuple[str, Node]] | None:
    value = document.value
    if isinstance(value, list):
        return [("", node) for node in value]
    if not isinstance(value, dict):
        return None
    if stem and any(key == "name" or isinstance(node.value, str | list) for key, node in value.items()):
        return [(stem, document)]
    is_lone = "name" in value and isinstance(value["name"].value, str)
    return [("", document)] if is_lone else list(value.items())


def _unwrapped(document: Node, kind: str, stem: str) -> Node:
    """The list within `{"spells": [...]}` or `{"count": 2, "results": [...]}`, as programs export one."""
    pairs = document.value if isinstance(document.value, dict) else {}
    if len(pairs) == 1 and _holds_maps(only := next(iter(pairs.values()))):
        return only
    contents = [(key, node) for key, node in pairs.items() if not _is_bookkeeping(key, node)]
    if len(contents) != 1:
        return document
    key, node = contents[0]
    if not _is_wrapper(key, kind, stem):
        return document
    if isinstance(node.value, list):
        return document if stem and not _holds_maps(node) else node
    inner = _unwrapped(node, kind, stem)
    if inner is not node:
        return inner
    by_id = node.value.values() if isinstance(node.value, dict) and not stem else ()
    return node if by_id and all(isinstance(entry.value, dict) for entry in by_id) else document


def _buried_list(document: Node, kind: str, stem: str) -> str:
    """The key of a list of entries that stands among other things, in a file that is no map of entries."""
    pairs = document.value
    if stem or not isinstance(pairs, dict) or _unwrapped(document, kind, stem) is not document:
        return ""
    lists = [key for key, node in pairs.items() if _holds_maps(node)]
    if "name" in pairs:
        return next((key for key in lists if _word(key) == _word(kind)), "")
    has_notes = any(isinstance(node.value, str) or _is_bookkeeping(key, node) for key, node in pairs.items())
    return next((key for key in lists if has_notes or _is_wrapper(key, kind, stem)), "")


def _is_wrapper(key: str, kind: str, stem: str) -> bool:
    return _word(key) in (_word(kind), *_WRAPPERS, *(() if stem else _LOOSE_WRAPPERS))


def _is_bookkeeping(key: str, node: Node) -> bool:
    return bool(_BOOKKEEPING.fullmatch(_word(key))) and not _holds_maps(node)


def _holds_maps(node: Node) -> bool:
    items = node.value
    return isinstance(items, list) and bool(items) and all(isinstance(item.value, dict) for item in items)


def _word(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


def _record(node: Node, key: str, diagnostics: Diagnostics, declared: bool) -> Record | None:
    if isinstance(node.value, dict):
        own = replace(node, value=dict(node.value))
        own.findings = node.findings
        return Record(own, key)
    if key and node.value is None:
        return Record(Node({}, node.place), key)
    if not key and isinstance(node.value, str):
        if not (glued := re.fullmatch(r"(name|id):\s*(.*)", node.value)):
            return Record(Node({"name": node}, node.place))
        line = f"- {glued[1]}: {glued[2]}"
        diagnostics.settle(node.place, f"A plain space must follow the colon.{advise(line)}")
    elif not declared and node.value is not None:
        return Record(Node({"value": node}, node.place), key)
    else:
        subject = f"The entry `{shorten(key)}`" if key else "This entry"
        diagnostics.add(node.place, f"{subject} takes lines of `key: value`, and is {node.shape}.")
    return None
