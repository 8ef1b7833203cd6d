"""Builds nodes from a parser's events, without recursion and within the limits."""

import sys
from dataclasses import dataclass, field

from rulewright.reading import limits
from rulewright.reading.diagnostics.collector import Diagnostics, UnreadableFileError
from rulewright.reading.formats.nodes import Node, shorten
from rulewright.reading.mistakes import Place


@dataclass(slots=True)
class OpenNode:
    """A list or map whose end has not come yet."""

    node: Node
    is_block_map: bool
    key: Node | None = None  # read, and waiting for its value
    merges: list[Node] = field(default_factory=list)


def too_deep(place: Place) -> UnreadableFileError:
    return UnreadableFileError(place, f"Lists and maps are nested deeper than the limit of {limits.DEPTH}.")


class Tree:
    def __init__(self, file: str, diagnostics: Diagnostics) -> None:
        self.root = Node(None, Place(file))
        self.stack: list[OpenNode] = []
        self.values = 0
        self.is_done = False
        self.diagnostics = diagnostics

    def open(self, node: Node) -> None:
        self.check_depth(1, node.place)
        self.stack.append(OpenNode(node, node.style == "block" and type(node.value) is dict))

    def close(self) -> Node:
        """The finished list or map, which is still to be added."""
        closed = self.stack.pop()
        if closed.merges and isinstance(closed.node.value, dict):
            merged: dict[str, Node] = {}
            for source in closed.merges:
                if isinstance(source.value, dict):
                    merged |= {key: node for key, node in source.value.items() if key not in merged}
                else:
                    self.diagnostics.add(source.place, f"`<<` takes a map, and this is {source.shape}.")
            closed.node.value = merged | closed.node.value
        return closed.node

    def add(self, node: Node) -> None:
        if not self.stack:
            self.root, self.is_done = node, True
            return
        parent = self.stack[-1]
        within, key = parent.node.value, parent.key
        if key is not None:
            parent.key, node.place, name = None, key.place, key.value
            if type(within) is dict and type(name) is str and name not in within and name != "<<":
                within[sys.intern(name)] = node
            else:
                self._unusual_pair(parent, key, node)
        elif type(within) is list:
            within.append(node)
        else:
            parent.key = node
            return
        self.values += 1
        if self.values > limits.VALUES:
            raise UnreadableFileError(
                node.place, f"This file holds more than {limits.VALUES:,} values. Split it up."
            )

    def check_depth(self, more: int, place: Place) -> None:
        if len(self.stack) + more > limits.DEPTH:
            raise too_deep(place)

    def _unusual_pair(self, parent: OpenNode, key: Node, value: Node) -> None:
        pairs = parent.node.value
        assert isinstance(pairs, dict)
        name = key.value if isinstance(key.value, str) else key.span.text if key.span else ""
        if name == "<<" and key.style == "plain":
            parent.merges += value.value if isinstance(value.value, list) else [value]
        elif name in pairs:
            if len(self.diagnostics.mistakes) >= limits.MISTAKES:
                raise UnreadableFileError(
                    key.place, f"`{shorten(name)}` is given twice, as are many keys above it."
                )
            self.diagnostics.doubted.add(name)
            self.diagnostics.add(
                key.place,
                f"`{shorten(name)}` is given twice, on line {pairs[name].place.line} "
                f"and on line {key.place.line}. Remove or rename one.",
            )
        else:
            pairs[sys.intern(name)] = value
