"""A YAML file of entries, read again by parsing only the entries whose text has changed.

The text is cut before each line that starts an item at the margin, and each piece is parsed alone. If any
piece is not plainly one sound item, the whole file is read as usual, so no message comes from here.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from rulewright.reading import limits
from rulewright.reading.diagnostics.collector import UnreadableFileError
from rulewright.reading.formats.nodes import Findings, Node
from rulewright.reading.formats.text import printable
from rulewright.reading.formats.yaml.composer import Unparsed, parse_item
from rulewright.reading.formats.yaml.reader import lines_of
from rulewright.reading.mistakes import Place

_FIRST = re.compile(r"^(?:(?P<dash>-[ \n])|\w)", re.MULTILINE)
_NEXT_IN_A_LIST = re.compile(r"\n(?=-[ \n])")
_NEXT_IN_A_MAP = re.compile(r"\n(?=\w)")
_OF_THE_WHOLE_FILE = re.compile(r"\n(?:---|\.\.\.|%|<<)")


@dataclass(slots=True)
class _Piece:
    root: Node  # a list or map of one
    values: int
    lines_above: int = 0


class EntryCache:
    """Holds the last sound reading of each file. Readers share its nodes, and copy any that they change.

    The nodes of an entry that has moved get their new lines in place, so an earlier reading's are not kept.
    """

    def __init__(self) -> None:
        self._files: dict[str, dict[str, _Piece]] = {}
        self._findings: dict[str, Findings] = {}

    def read(self, text: str, file: str) -> Node | None:
        """None if it must be read as a whole. Only the new pieces of the raw `text` are made `printable`."""
        first = _FIRST.search(text)
        has_other_line_ends = "\u2028" in text or "\u2029" in text
        if not first or has_other_line_ends or _OF_THE_WHOLE_FILE.search(text, first.start()):
            return None
        starts = (_NEXT_IN_A_LIST if first["dash"] else _NEXT_IN_A_MAP).finditer(text, first.start())
        known, kept, roots = self._files.get(file, {}), dict[str, _Piece](), []
        values = lines_above = 0
        for start, end in pairwise([0, *(found.end() for found in starts), len(text)]):
            source = text[start:end]
            piece = (source not in kept and known.get(source)) or _parsed(source, file)
            if not piece or not isinstance(piece.root.value, list if first["dash"] else dict):
                return None
            if shift := lines_above - piece.lines_above:
                _move([piece.root], shift, {})
                piece.lines_above = lines_above
            values += piece.values
            if values > limits.VALUES:
                return None
            kept.setdefault(source, piece)
            roots.append(piece.root)
            lines_above += source.count("\n")
        self._files[file] = kept
        if first["dash"]:
            items = [root.value[0] for root in roots if isinstance(root.value, list)]
            return replace(roots[0], value=items)
        pairs = {key: node for root in roots for key, node in root.parts.items()}
        whole = replace(roots[0], value=pairs)
        whole.findings = self._findings.setdefault(file, {})  # it may be one entry
        return whole if len(pairs) == len(roots) else None


def _parsed(source: str, file: str) -> _Piece | None:
    try:
        found = parse_item(lines_of(printable(source, Place(file))), file)
    except (Unparsed, UnreadableFileError):
        return None
    if not found:
        return None
    root, values = found
    for entry in root.value if isinstance(root.value, list) else root.parts.values():
        entry.findings = {}
    return _Piece(root, values)


def _move(nodes: Iterable[Node], shift: int, places: dict[Place, Place]) -> None:
    """A span stays as it is, since that counts in the lines of its own piece."""
    for node in nodes:
        if (place := places.get(node.place)) is None:
            place = places[node.place] = Place(node.place.file, node.place.line + shift)
        node.place = place
        if type(value := node.value) is dict:
            _move(value.values(), shift, places)
        elif type(value) is list:
            _move(value, shift, places)
