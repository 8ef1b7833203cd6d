"""A page of a book, in the form in which a site's builder takes it.

The book has already drawn the page, once for the site and the handouts alike. The builder gets only its
outline as Markdown, from which it makes the title and the table of contents; `filled` then puts the
drawn page in the outline's place.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

from rulewright.book import blocks as b
from rulewright.book.addresses import page_of, root_from
from rulewright.book.book import Book
from rulewright.book.contents import Contents
from rulewright.book.drawing import Drawing
from rulewright.book.flatten import text_of
from rulewright.book.outward import inert
from rulewright.engine.model import Game

_START, _END = "<!--rulewright-->", "<!--/rulewright-->"
_FEWEST_HEADINGS = 2
_LONGEST_SUMMARY = 160


@dataclass(frozen=True)
class Page:
    address: str  # "lantern/items/"
    game: Game
    document: b.Document
    html: str
    parent_source: str = ""  # of an entry: its kind's page

    @property
    def title(self) -> str:
        return self.document.title

    @property
    def source(self) -> str:
        return source_of(self.game, self.document.target)

    @property
    def meta(self) -> dict[str, Any]:
        # The theme writes the title and the description into the page unescaped.
        meta: dict[str, Any] = {"title": str(escape(self.title)), "render_macros": False}
        if summary := self._summary():
            meta["description"] = str(escape(summary))
        is_wide = self.document.target.type not in ("chapter", "ruling")
        if is_wide or len(list(_headings(self.document))) < _FEWEST_HEADINGS:
            meta["hide"] = ["toc"]
        return meta

    @property
    def markdown(self) -> str:
        front_matter = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in self.meta.items())
        outline = (
            f"{'#' * h.level} {_as_markdown(text_of(h))} {{#{h.anchor}}}" for h in _headings(self.document)
        )
        return "\n".join(["---", *front_matter, "---", "", "\n\n".join([_START, *outline, _END]), ""])

    def filled(self, html: str) -> str:
        """The builder's HTML of the outline, or of a whole page around it, with the drawn page put in."""
        before, _, rest = html.partition(_START)
        return before + self.html + rest.partition(_END)[2]

    def _summary(self) -> str:
        first = self.document.content[:1]
        blocks = first[0].content if first and isinstance(first[0], b.StatBlock) else first
        text = next((text_of(block) for block in blocks if isinstance(block, b.Paragraph)), "")
        return text if len(text) <= _LONGEST_SUMMARY else f"{text[:_LONGEST_SUMMARY].rpartition(' ')[0]}…"


def source_of(game: Game, target: b.Target) -> str:
    """The Markdown file that a page is, or stands in for."""
    if target.type == "chapter":
        return f"{game.id}/{target.id}"
    address = page_of(game.id, target)
    # A builder takes a file of either name for its folder's own page.
    return f"{address}index.md" if address.endswith(("/index/", "/README/")) else f"{address[:-1]}.md"


def page_from(book: Book, contents: Contents, document: b.Document, more: Markup | None = None) -> Page:
    """`more` is HTML to follow the document's own blocks."""
    game, target = book.game, document.target
    address = page_of(game.id, target)
    trail = [b.Link(contents.first_page, (game.title,))]
    parent_source = ""
    if target.type == "entry":
        parent_source = source_of(game, book.pages[page_of(game.id, b.Target("kind", target.kind))])
        trail.append(b.Link(b.Target("kind", target.kind), (game.kinds[target.kind].title,)))
    front = contents if target == contents.first_page else None
    draw = Drawing(book, root_from(address), target)
    html = draw.render("page.html", document=document, front=front, trail=trail, more=more or "")
    return Page(address, game, document, str(html), parent_source)


def _headings(document: b.Document) -> Iterator[b.Heading]:
    for block in document.content:
        if isinstance(block, b.Heading) and block.anchor and block.level <= 3:
            yield block


def _as_markdown(text: str) -> str:
    return inert(escape(text)).replace("#", "&#35;").replace("&&#35;", "&#")
