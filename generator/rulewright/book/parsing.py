"""Markdown's element tree becomes blocks. Only what is named here gets through, so no attribute,
script or address of an author's making reaches a reader unchecked."""

from __future__ import annotations

import html
import re
from dataclasses import replace
from typing import Literal, cast
from xml.etree.ElementTree import Element

from markdown.extensions.footnotes import NBSP_PLACEHOLDER

from rulewright.book import blocks as b
from rulewright.book.flatten import is_inline, line_of, text_of
from rulewright.book.links import Linker
from rulewright.book.markup import with_bars
from rulewright.book.outlines import HEADING_ID
from rulewright.book.pieces import TOKEN, Pieces
from rulewright.book.sources import Fault
from rulewright.engine.names import slug

_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z0-9]{2,32});")
_BREAK = re.compile(r"<br ?/?>\s*", re.IGNORECASE)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCK_TAGS = ("p", "ul", "ol", "blockquote", "pre", "hr", "table", "div", *_HEADINGS)
_ALIGNMENTS: tuple[Literal["center", "right"], ...] = ("center", "right")
_PRINTABLE_PIECES = (b.Paragraph, b.Heading, b.Listing, b.Quote, b.CodeBlock)


class TreeReader:
    def __init__(self, pieces: Pieces, linker: Linker, is_chapter: bool, takes_breaks: bool) -> None:
        self._pieces = pieces
        self._linker = linker
        self._is_chapter = is_chapter
        self._takes_breaks = takes_breaks
        self._notes: dict[str, Element] = {}

    def read(self, root: Element) -> b.Blocks:
        for notes in root.findall("div[@class='footnote']"):
            root.remove(notes)
            self._notes = {f"#{note.get('id')}": note for note in notes.findall("ol/li")}
        return self._blocks(root)

    def _blocks(self, parent: Element) -> b.Blocks:
        """Loose text between blocks, as in a list's item or around a macro, makes paragraphs."""
        blocks: list[b.Block] = []
        run: list[b.Inline] = []
        for part in [*self._parts(parent), None]:
            if is_inline(part):
                run.append(cast(b.Inline, part))
                continue
            if line := _tidied(run):
                blocks.append(b.Paragraph(line))
            run = []
            if part is not None:
                blocks.append(cast(b.Block, part))
        return tuple(blocks)

    def _line(self, parent: Element, is_whole: bool = True) -> b.Line:
        line: list[b.Inline] = []
        for part in self._parts(parent):
            if is_inline(part):
                line.append(cast(b.Inline, part))
                continue
            if not isinstance(part, _PRINTABLE_PIECES):
                self._linker.faults.append(
                    Fault(
                        "A table, stat block or other box cannot stand in a heading, cell, link or emphasis. "
                        "Give the macro a line of its own.",
                        typed=TOKEN.split("".join(parent.itertext()))[0].strip() or "{{",
                    )
                )
            if line and line[-1] != b.Break():
                line.append(" ")
            line += line_of((cast(b.Block, part),))
        return _tidied(line) if is_whole else tuple(line)

    def _parts(self, parent: Element) -> list[b.Inline | b.Block]:
        parts = self._text(parent.text)
        for child in parent:
            parts += self._block(child) if child.tag in _BLOCK_TAGS else self._inline(child)
            parts += self._text(child.tail)
        return parts

    def _text(self, text: str | None) -> list[b.Inline | b.Block]:
        parts: list[b.Inline | b.Block] = []
        for index, chunk in enumerate(TOKEN.split(text or "")):
            if index % 2:
                parts += self._pieces[chunk]
                continue
            for number, words in enumerate(_BREAK.split(chunk) if self._takes_breaks else [chunk]):
                if number:
                    parts.append(b.Break())
                if words:
                    parts.append(
                        _ENTITY.sub(lambda m: html.unescape(m[0]), with_bars(words).replace("\n", " "))
                    )
        return parts

    def _plain(self, text: str | None) -> str:
        return self._pieces.as_text(with_bars(text or ""))

    def _inline(self, element: Element) -> b.Line:
        match element.tag:
            case "em":
                return (b.Styled("emphasis", self._line(element, is_whole=False)),)
            case "strong":
                return (b.Styled("strong", self._line(element, is_whole=False)),)
            case "code":
                return (b.Code(self._plain(html.unescape(element.text or ""))),)
            case "br":
                return (b.Break(),)
            case "ref":
                return self._linker.reference(self._plain(element.get("to")), self._line(element))
            case "img":
                return self._linker.image(self._plain(element.get("src")), self._plain(element.get("alt")))
            case "sup":
                return self._footnote(element[0].get("href", ""))
            case _ if element.get("class") == "footnote-backref":
                return ()
            case _:
                return self._linker.address(self._plain(element.get("href")), self._line(element))

    def _footnote(self, key: str) -> b.Line:
        # Taken out meanwhile, so that a note which cites itself ends.
        note = self._notes.pop(key, None)
        if note is None:
            return ()
        # Markdown marks where the link back to the text would go, after whatever ends the note.
        for element in note.iter():
            element.text = (element.text or "").replace(NBSP_PLACEHOLDER, "")
            element.tail = (element.tail or "").replace(NBSP_PLACEHOLDER, "")
        notes, self._notes = self._notes, {}
        content = line_of(self._blocks(note))
        self._notes = notes | {key: note}
        return (b.Footnote(content),)

    def _block(self, element: Element) -> b.Blocks:
        match element.tag:
            case "p":
                return self._blocks(element)
            case "ul" | "ol":
                items = tuple(self._blocks(item) for item in element)
                return (b.Listing(element.tag == "ol", items, int(element.get("start", "1")[:9])),)
            case "blockquote":
                return (b.Quote(self._blocks(element)),)
            case "pre":
                return (b.CodeBlock(self._plain(html.unescape(element[0].text or "")).rstrip()),)
            case "hr":
                return (b.Divider(),)
            case "table":
                return (self._table(element),)
            case "div":
                return (self._admonition(element),)
            case _:
                return (self._heading(element),)

    def _heading(self, element: Element) -> b.Heading:
        last = element[-1] if len(element) else None
        ending = (element.text if last is None else last.tail) or ""
        anchor = ""
        if given := HEADING_ID.search(ending):
            anchor = self._plain(given[1])
            anchor = anchor if re.fullmatch(r"[\w.:-]+", anchor) else slug(anchor)
            if last is None:
                element.text = ending[: given.start()]
            else:
                last.tail = ending[: given.start()]
        return b.Heading(int(element.tag[1]), self._line(element), anchor if self._is_chapter else "")

    def _table(self, element: Element) -> b.Table:
        columns = tuple(
            b.Column(self._line(cell), next((a for a in _ALIGNMENTS if a in cell.get("style", "")), "left"))
            for cell in element.findall("thead/tr/th")
        )
        rows = (b.Row(tuple(b.Cell(self._line(cell)) for cell in row)) for row in element.findall("tbody/tr"))
        return b.Table(columns, tuple(row for row in rows if any(cell.content for cell in row.cells)))

    def _admonition(self, element: Element) -> b.Admonition:
        title: b.Line = ()
        for heading in element.findall("p[@class='admonition-title']"):
            title = self._line(heading)
            element.remove(heading)
        style = element.get("class", "").split()[1:2] or ["note"]
        box = b.Admonition(style[0], title, self._blocks(element))
        # The badge says as much.
        return replace(box, title=()) if box.style == "added" and text_of(title) == "Added" else box


def _tidied(line: list[b.Inline]) -> b.Line:
    """Neighbouring strings made one, with no space at either end."""
    parts: list[b.Inline] = []
    for part in line:
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)
    if parts and isinstance(parts[0], str):
        parts[0] = parts[0].lstrip()
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip()
    return tuple(part for part in parts if part != "")
