"""Blocks seen more simply: as all their nodes, as one line, or as plain text."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias, assert_never

from rulewright.book.blocks import nodes as b
from rulewright.engine.language import labelled

Tree: TypeAlias = "b.Node | tuple[Tree, ...]"


def is_inline(node: object) -> bool:
    return isinstance(node, b.Inline)


def walk(tree: Tree) -> Iterator[b.Node]:
    """Every block, inline, row, cell, fact and string in `tree`, in reading order."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, tuple):
            waiting.extend(reversed(node))
        else:
            yield node
            waiting.extend(reversed(_children(node)))


def _children(node: b.Node) -> tuple[Tree, ...]:
    match node:
        case str():
            return ()
        case (
            b.Link()
            | b.Cell()
            | b.Paragraph()
            | b.Styled()
            | b.Formula()
            | b.Footnote()
            | b.Heading()
            | b.Quote()
            | b.Inclusion()
        ):
            return (node.content,)
        case b.Row():
            return (node.cells,)
        case b.Fact() | b.Section():
            return (node.label, node.content)
        case b.Code() | b.Dice() | b.CodeBlock():
            return (node.text,)
        case b.Swatch() | b.Added() | b.Break() | b.Anchor() | b.Divider() | b.PageBreak() | b.Token():
            return ()
        case b.Map():
            return (node.tokens,)
        case b.Image():
            return (node.alt,)
        case b.Figure():
            return (node.image, node.caption)
        case b.Listing():
            return (node.items,)
        case b.Admonition() | b.Document():
            return (node.title, node.content)
        case b.Table():
            return (node.caption, node.columns, node.rows)
        case b.Column():
            return (node.label,)
        case b.Facts():
            return (node.facts,)
        case b.StatBlock():
            return (node.name, node.content)
        case b.Odds() | b.Chart():
            return (node.label, node.given)
        case b.WorkedExample():
            asked = (node.given, node.answers, node.deeds)
            return (node.name, node.description, *asked, node.results, node.misprints, node.problems)
        case b.RulingBox():
            return (node.question, node.answer, node.choices, node.why, node.about)
        case b.Choice():
            return (node.label, node.description, node.formulas)
        case b.Rules():
            return (node.included, node.rules, node.checks, node.actions)
        case b.ActionLine():
            return (node.label, node.description, node.steps)
        case b.RuleLine():
            return (node.label, node.formula, node.description)
        case b.CalculatorBox():
            return (node.title, node.description, node.rules, node.example)
        case _:
            assert_never(node)


def with_content(block: b.Block, rewrite: Callable[[b.Blocks], b.Blocks]) -> b.Block:
    """The block with its content rewritten, if the headings in that are the chapter's own."""
    match block:
        case b.Admonition() | b.Quote():
            return replace(block, content=rewrite(block.content))
        case b.Figure():
            return block
        case b.Paragraph() | b.Heading() | b.Listing() | b.CodeBlock() | b.Divider() | b.Table():
            return block
        case b.Facts() | b.Section() | b.Map() | b.StatBlock() | b.Odds() | b.WorkedExample():
            return block
        case b.RulingBox() | b.Rules() | b.CalculatorBox() | b.PageBreak() | b.Chart():
            return block
        case _:
            assert_never(block)


def text_of(tree: Tree) -> str:
    """The words of a line or of blocks, on one line."""
    if type(tree) is tuple and len(tree) == 1 and type(tree[0]) is str:  # as most labels and cells are
        return " ".join(tree[0].split())
    return " ".join(_words(tree).split())


def _words(node: Tree) -> str:
    if isinstance(node, str):
        return node
    if isinstance(node, tuple):
        return "".join([part if isinstance(part, str) else _words(part) for part in node])
    if isinstance(node, (b.Styled, b.Link)):
        return _words(node.content)
    words = " ".join(map(_words, _children(node)))
    return words if is_inline(node) and not isinstance(node, (b.Break, b.Footnote)) else f" {words} "


def joined(lines: Iterable[b.Line], separator: b.Inline = ", ") -> b.Line:
    parts: list[b.Inline] = []
    for line in filter(None, lines):
        parts += (separator, *line) if parts else line
    return tuple(parts)


def with_thumbnails(line: b.Line) -> b.Line:
    """For a table's cell, which a picture must not fill."""
    if len(line) == 1 and type(line[0]) is str:
        return line
    return tuple([part if isinstance(part, str) else _with_thumbnail(part) for part in line])


def _with_thumbnail(part: b.Inline) -> b.Inline:
    if isinstance(part, b.Image):
        return replace(part, is_thumbnail=True, width=0)
    if isinstance(part, (b.Link, b.Styled)) and (content := with_thumbnails(part.content)) != part.content:
        return replace(part, content=content)
    return part


def line_of(blocks: b.Blocks) -> b.Line:
    """Blocks squeezed into a place that holds only a line, such as a table's cell."""
    return joined(map(_line_of_block, blocks), b.Break())


def _line_of_block(block: b.Block) -> b.Line:
    match block:
        case b.Paragraph() | b.Heading():
            return block.content
        case b.PageBreak():
            return ()
        case b.Figure():
            return joined(((block.image,), block.caption), " ")
        case b.Quote() | b.Admonition() | b.Section():
            return line_of(block.content)
        case b.Listing():
            return joined((("• ", *line_of(item)) for item in block.items), b.Break())
        case b.Table():
            rows = (joined((cell.content for cell in row.cells), " · ") for row in block.rows)
            return joined(rows, b.Break())
        case b.Facts():
            return joined(
                ((labelled(text_of(each.label), text_of(each.content)),) for each in block.facts), b.Break()
            )
        case b.CodeBlock() | b.Divider() | b.Map() | b.StatBlock() | b.Odds() | b.Chart():
            return (text_of(block),)
        case b.WorkedExample() | b.RulingBox() | b.Rules() | b.CalculatorBox():
            return (text_of(block),)
        case _:
            assert_never(block)
