"""YAML to nodes, from the events of PyYAML's C parser.

Events, because its composer recurses in C, which deep nesting would crash, and resolves `no` and `010`.
"""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from rulewright.reading import limits
from rulewright.reading.diagnostics.collector import Diagnostics, UnreadableFileError
from rulewright.reading.formats.nodes import Node, Span, shorten
from rulewright.reading.formats.text import printable
from rulewright.reading.formats.tree import Tree, too_deep
from rulewright.reading.formats.yaml.quoting import advise, quote, with_quotes
from rulewright.reading.mistakes import Place

_NOTHING = ("", "~", "null")
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")}
_NO_SPACE = re.compile(r"([^\W\d][\w.-]*):(\S.*)")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}(\D.*)?")
_new = tuple.__new__  # a named tuple's own constructor takes twice as long


class Unparsed(Exception):
    """A syntax error, with the lines (from 0) where the parser stopped and where its construct began."""

    def __init__(self, problem: str, line: int, since: int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.line = line
        self.since = since


class Size(NamedTuple):
    values: int
    characters: int
    height: int


def parse_yaml(lines: list[str], file: str, diagnostics: Diagnostics) -> Node:
    return _Reader(lines, file, diagnostics).read()


def parse_item(lines: list[str], file: str) -> tuple[Node, int] | None:
    """A list or map of one, and how many values it has. None unless it would read the same among others."""
    reader = _Reader(lines, file, Diagnostics())
    root = reader.read()
    is_one = isinstance(root.value, list | dict) and len(root.value) == 1 and root.style == "block"
    is_plain = not reader.anchors and not reader.diagnostics.reports
    return (root, reader.tree.values) if is_one and is_plain else None


class _Reader:
    def __init__(self, lines: list[str], file: str, diagnostics: Diagnostics) -> None:
        self.lines = [*lines, ""]
        self.file = file
        self.line, self.place = 0, Place(file)
        self.diagnostics = diagnostics
        self.tree = Tree(file, diagnostics)
        self.anchors: dict[str, Node] = {}
        self.unused: set[str] = set()
        self.sizes: dict[int, tuple[Node, Size]] = {}  # holds the node, so that its id stays its own
        self.aliased = Size(0, 0, 0)
        self.split: dict[int, tuple[Node, Span]] = {}  # by where a value starts: it, and all that was meant

    def read(self) -> Node:
        try:
            return self._compose("\n".join(self.lines[:-1]))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            if "nesting depth" in str(error.problem):  # its scanner runs ahead of the events
                raise too_deep(Place(self.file, line + 1)) from None
            since = error.context_mark.line if error.context_mark else line
            raise Unparsed(f"{error.problem} {error.context or ''}".strip(), line, since) from None

    def _compose(self, text: str) -> Node:
        opened: list[str | None] = []
        events: Any = iter(yaml.CSafeLoader(text).get_event, None)
        tree, stack = self.tree, self.tree.stack
        for event in events:
            sort = type(event)
            if sort is yaml.ScalarEvent:
                if event.style or event.anchor or event.tag or event.value in _NOTHING or not stack:
                    self._finish(self._scalar(event), event.anchor)
                elif stack[-1].key is None and stack[-1].is_block_map:  # no message quotes such a key
                    stack[-1].key = Node(event.value, self._place(event.start_mark.line), "plain")
                else:
                    span = self._span(event)
                    tree.add(Node(event.value, self.place, "plain", span))
            elif sort is yaml.MappingStartEvent or sort is yaml.SequenceStartEvent:
                node = self._node({} if sort is yaml.MappingStartEvent else [], event)
                node.style = "flow" if event.flow_style else "block"
                tree.open(node)
                opened.append(event.anchor)
            elif sort is yaml.MappingEndEvent or sort is yaml.SequenceEndEvent:
                self._finish(self._close(event), opened.pop())
            elif sort is yaml.AliasEvent:
                self._finish(self._alias(event), None)
        self._report_split_values()
        self._report_stray_anchors()
        return self.tree.root

    def _place(self, line: int) -> Place:
        """The nodes of a line share it."""
        if line != self.line:
            self.line, self.place = line, _new(Place, (self.file, line + 1))
        return self.place

    def _span(self, event: Any) -> Span:
        """Moves `place` to its start too."""
        start, end = event.start_mark, event.end_mark
        if start.line != self.line:
            self._place(start.line)
        end_line = self.line if end.line == self.line else end.line
        return _new(Span, (self.lines, self.line, start.column, end_line, end.column))

    def _node(self, value: str | list[Node] | dict[str, Node] | None, event: Any) -> Node:
        span = self._span(event)
        node = Node(value, self.place, "block", span)
        if self.tree.is_done and value != "":
            raise UnreadableFileError(node.place, "A second document starts here. Remove the `---` above it.")
        if event.tag and event.tag not in _HARMLESS_TAGS:
            advice = with_quotes(span) if isinstance(value, str) else ""
            self.diagnostics.settle(
                node.place, f"YAML reads the `!` as a tag, and Rulewright has none.{advice}"
            )
        return node

    def _scalar(self, event: Any) -> Node:
        node = self._node(event.value, event)
        if not event.style:
            node.style = "plain"
            if event.value in _NOTHING and not event.tag:
                node.value = None
        elif event.style in "\"'":
            node.style = "quoted"
            node.value = printable(event.value, node.place)
        return node

    def _close(self, event: Any) -> Node:
        node = self.tree.close()
        start, end = node.span, event.end_mark
        assert start
        node.span = _new(Span, (self.lines, start.line, start.column, end.line, end.column))
        if node.style == "flow" and isinstance(node.value, list):
            self._report_split_numbers(node.value)
        return node

    def _report_split_numbers(self, items: list[Node]) -> None:
        """`[1,000, 2,500]` would be four numbers. `[100,200]` is evenly spaced, and is two."""
        gaps = [
            (left, right, right.span.column - left.span.end_column)
            for left, right in pairwise(items)
            if left.span and right.span and left.span.end_line == right.span.line
        ]
        is_spaced = any(gap > 1 for _, _, gap in gaps)
        for left, right, gap in gaps:
            if gap == 1 and left.style == right.style == "plain":
                typed = f"{left.value},{right.value}"
                if _THOUSANDS.fullmatch(typed) and (is_spaced or ",0" in typed):
                    self.diagnostics.settle(
                        left.place,
                        f"Within `[...]` a comma ends an item, so YAML cuts `{shorten(typed)}` in two. "
                        "Leave the comma out of a number, or put a space after it to part two items.",
                    )

    def _alias(self, event: Any) -> Node:
        line = event.start_mark.line
        if event.anchor not in self.anchors:
            raise Unparsed(f"`*{event.anchor}` names no anchor that ends above it", line, line)
        self.unused.discard(event.anchor)
        node, place = self.anchors[event.anchor], Place(self.file, line + 1)
        size = self._size(node)
        self.tree.check_depth(size.height, place)
        self.aliased = Size(self.aliased.values + size.values, self.aliased.characters + size.characters, 0)
        if self.aliased.values > limits.ALIASED_VALUES or self.aliased.characters > limits.FILE_BYTES:
            raise UnreadableFileError(
                place,
                f"The aliases in this file expand past the limit of {limits.ALIASED_VALUES:,} values "
                f"or {limits.FILE_BYTES // 1_000_000} MB of text.",
            )
        return replace(node, place=place)

    def _size(self, node: Node) -> Size:
        if not isinstance(node.value, list | dict):
            return Size(1, len(node.value or ""), 0)
        if id(node.value) not in self.sizes:
            keys = sum(map(len, node.value)) if isinstance(node.value, dict) else 0
            inner = node.value.values() if isinstance(node.value, dict) else node.value
            sizes = [self._size(child) for child in inner]
            self.sizes[id(node.value)] = node, Size(
                1 + sum(size.values for size in sizes),
                keys + sum(size.characters for size in sizes),
                1 + max((size.height for size in sizes), default=0),
            )  # fmt: skip
        return self.sizes[id(node.value)][1]

    def _finish(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self.anchors[anchor] = node
            self.unused.add(anchor)
        if self.tree.is_done:
            return  # the empty document after a closing `---`
        if node.value is not None or not self._mend_bare_key(node):
            self.tree.add(node)

    def _mend_bare_key(self, value: Node) -> bool:
        """Within `{...}`, a key with no colon is the rest of the value before it, or lacks a space."""
        parent = self.tree.stack[-1] if self.tree.stack else None
        if not parent or parent.node.style != "flow" or not parent.key or not parent.key.span:
            return False
        pairs, key = parent.node.value, parent.key.span
        assert isinstance(pairs, dict)
        if key.after.lstrip().startswith(":"):
            return False
        if parent.key.style == "plain" and (glued := _NO_SPACE.fullmatch(key.text)):
            line = f"{key.before}{glued[1]}: {glued[2]}{key.after}"
            self.diagnostics.settle(parent.key.place, f"A colon needs a space after it.{advise(line)}")
            pairs[glued[1]] = Node(glued[2], parent.key.place)
        elif (cut := next(reversed(pairs.values()), None)) and cut.span and cut.style == "plain":
            self.split[id(cut)] = cut, cut.span._replace(end_line=key.end_line, end_column=key.end_column)
        else:
            return False
        parent.key = None
        return True

    def _report_split_values(self) -> None:
        for node, span in self.split.values():
            node.value, node.span, node.style = span.text, span, "quoted"
            self.diagnostics.settle(
                node.place,
                f"Within `{{...}}` a comma ends a value, so YAML cuts `{shorten(span.text)}` apart. "
                f"Put it in quotes.{with_quotes(span)}",
            )

    def _report_stray_anchors(self) -> None:
        """`&more to come` would lose its first word."""
        for anchor in self.unused:
            node = self.anchors[anchor]
            if node.span and node.style == "plain" and not re.match(r"[-+.\d]", str(node.value)):
                line = node.span.before + quote(node.span.text) + node.span.after
                self.diagnostics.settle(
                    node.place, f"YAML reads `&{anchor}` as an anchor, which nothing uses.{advise(line)}"
                )
