"""Blocks seen more simply: as all their nodes, as one line, or as plain text."""

from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.book import blocks as b

_INLINE_TYPES = (
    str,
    b.Styled,
    b.Code,
    b.Link,
    b.Dice,
    b.Swatch,
    b.Added,
    b.Break,
    b.Formula,
    b.Footnote,
    b.Image,
)


def is_inline(node: object) -> bool:
    return isinstance(node, _INLINE_TYPES)


def walk(node: Any) -> Iterator[Any]:
    """Every block, inline, row, cell, fact and string below `node`, in reading order."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, tuple):
            waiting.extend(reversed(node))
        elif isinstance(node, str):
            yield node
        else:
            yield node
            waiting.extend(getattr(node, name) for name in reversed(_CHILDREN.get(type(node), ())))


_CHILDREN: dict[type, tuple[str, ...]] = {
    **dict.fromkeys(
        (b.Styled, b.Link, b.Formula, b.Footnote, b.Paragraph, b.Heading, b.Quote, b.Cell), ("content",)
    ),
    **dict.fromkeys((b.Code, b.Dice, b.CodeBlock), ("text",)),
    b.Image: ("alt",),
    b.Listing: ("items",),
    b.Admonition: ("title", "content"),
    b.Table: ("caption", "columns", "rows"),
    b.Column: ("label",),
    b.Row: ("cells",),
    b.Facts: ("facts",),
    b.Fact: ("label", "content"),
    b.Section: ("label", "content"),
    b.StatBlock: ("name", "content"),
    b.Odds: ("label", "given"),
    b.WorkedExample: ("name", "description", "given", "results", "misprints", "problems"),
    b.RulingBox: ("question", "answer", "choices", "why", "about"),
    b.Choice: ("label", "description", "formulas"),
    b.Rules: ("rules", "checks"),
    b.RuleLine: ("label", "formula", "description"),
    b.CalculatorBox: ("title", "description", "rules", "example"),
    b.Document: ("title", "content"),
}


def text_of(node: Any) -> str:
    """The words of a line or of blocks, on one line."""
    return " ".join(_words(node).split())


def _words(node: Any) -> str:
    if isinstance(node, str):
        return node
    if isinstance(node, tuple):
        return "".join(map(_words, node))
    words = " ".join(_words(getattr(node, name)) for name in _CHILDREN.get(type(node), ()))
    return words if is_inline(node) and not isinstance(node, (b.Break, b.Footnote)) else f" {words} "


def joined(lines: Iterable[b.Line], separator: b.Inline = ", ") -> b.Line:
    parts: list[b.Inline] = []
    for line in filter(None, lines):
        parts += (separator, *line) if parts else line
    return tuple(parts)


def line_of(blocks: b.Blocks) -> b.Line:
    """Blocks squeezed into a place that holds only a line, such as a table's cell."""
    return joined(map(_line_of_block, blocks), b.Break())


def _line_of_block(block: b.Block) -> b.Line:
    match block:
        case b.Paragraph() | b.Heading():
            return block.content
        case b.Quote() | b.Admonition() | b.Section():
            return line_of(block.content)
        case b.Listing():
            return joined((("• ", *line_of(item)) for item in block.items), b.Break())
        case b.Table():
            rows = (joined((cell.content for cell in row.cells), " · ") for row in block.rows)
            return joined(rows, b.Break())
        case _:
            return (text_of(block),)
