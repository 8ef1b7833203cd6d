"""A file's contents as lists, maps and text, each knowing where it was written."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from rulewright.engine.model.game import Plain
from rulewright.reading.mistakes import Place

ModelPath = tuple[str | int, ...]
_Found = TypeVar("_Found")
# Of an entry that a preview keeps: by function, the values that it was given and its result.
Findings = dict[object, tuple[dict[str, "Node"], Any]]


class Span(NamedTuple):
    """A stretch of a YAML file, counted from 0."""

    lines: Sequence[str]
    line: int
    column: int
    end_line: int
    end_column: int

    @property
    def before(self) -> str:
        return self.lines[self.line][: self.column]

    @property
    def after(self) -> str:
        return self.lines[self.end_line][self.end_column :]

    @property
    def text(self) -> str:
        """What was typed, on one line."""
        lines = list(self.lines[self.line : self.end_line + 1])
        lines[-1] = lines[-1][: self.end_column]
        lines[0] = lines[0][self.column :]
        return " ".join(line.strip() for line in lines).strip()


@dataclass(slots=True)
class Node:
    """A scalar stays text until a type reads it. A value under a key has the key's line."""

    value: str | list[Node] | dict[str, Node] | None
    place: Place
    # A map is "expanded" if it was written short, and a later game has added keys.
    style: Literal["plain", "quoted", "flow", "block", "cell", "date", "expanded"] = "block"
    span: Span | None = None
    key_place: Place | None = None  # a cell's heading
    is_whole: bool = True  # false once a key that nobody knows has been taken out
    decimal_mark: str = ""  # the sign that surely starts decimals in a cell's column
    number: str = ""  # the exact value of a workbook's number, of which `value` is what the cell shows
    lines: tuple[int, ...] = ()  # of a Markdown file's body, which has lost its comments: where each was
    is_html: bool = False  # so the marks of Markdown's comments are text
    findings: Findings | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def shape(self) -> str:
        if isinstance(self.value, dict):
            return "a map"
        if isinstance(self.value, list):
            return "a list"
        return "empty" if self.value is None else f"`{shorten(self.value)}`"

    @property
    def parts(self) -> dict[str, Node]:
        """Those of a map. Anything else has none."""
        return self.value if isinstance(self.value, dict) else {}

    def plain(self) -> Plain:
        if isinstance(self.value, dict):
            pairs = self.value.items()
            return {key: node.value if type(node.value) is str else node.plain() for key, node in pairs}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def derived(self, find: Callable[[dict[str, Node]], _Found]) -> _Found:
        """What `find` makes of an entry's values. A preview need not look again while they are the same."""
        if self.findings is None:
            return find(self.parts)
        if find not in self.findings or self.findings[find][0] != self.value:
            self.findings[find] = dict(self.parts), find(self.parts)
        found: _Found = self.findings[find][1]
        return found

    def copy(self) -> Node:
        """With copies of all its lists and maps, whose keys a reader may correct. A scalar is shared."""
        value = self.value
        if isinstance(value, dict):
            value = {key: node if type(node.value) is str else node.copy() for key, node in value.items()}
        elif isinstance(value, list):
            value = [node.copy() for node in value]
        else:
            return self
        return Node(value, self.place, self.style, self.span, self.key_place, self.is_whole)

    def scalars(self) -> list[Node]:
        """Itself if it is one, or else all those within it, in their order."""
        found: list[Node] = []
        _add_scalars((self,), found)
        return found

    def nearest(self, path: Iterable[str | int]) -> Node:
        """The node at the longest prefix of `path` that was written."""
        node = self
        for step in path:
            if isinstance(node.value, dict) and str(step) in node.value:
                node = node.value[str(step)]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            else:
                break
        return node


def _add_scalars(nodes: Iterable[Node], found: list[Node]) -> None:
    for node in nodes:
        if isinstance(value := node.value, str) or value is None:
            found.append(node)
        else:
            _add_scalars(value.values() if isinstance(value, dict) else value, found)


def shorten(text: str, length: int = 60) -> str:
    line = " ".join(text[: length * 2].split())
    return line if len(line) <= length else line[: length - 1] + "…"
