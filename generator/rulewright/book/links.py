"""The links and pictures of one piece of text, resolved. What finds nothing is noted as a fault."""

from __future__ import annotations

import posixpath
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from rulewright.book import blocks as b
from rulewright.book.flatten import walk
from rulewright.book.sources import Fault
from rulewright.engine.errors import Refusal
from rulewright.engine.names import did_you_mean, slug
from rulewright.reading.attachments import PICTURES, not_published, why_unpublished
from rulewright.reading.chapters import page_folder

if TYPE_CHECKING:
    from rulewright.book.book import Book

_WEB = ("http://", "https://", "mailto:")


class Linker:
    def __init__(self, book: Book, chapter: str = "") -> None:
        """Addresses are read from the chapter's folder, or, in prose, from the game's."""
        self._book = book
        self._chapter = chapter
        self.faults: list[Fault] = []
        self.mentions: list[b.Target] = []
        # Anchors are checked last, once every chapter has its headings.
        self.anchored: list[tuple[b.Target, str]] = []

    def reference(self, typed: str, label: b.Line) -> b.Line:
        """`[[typed|label]]`."""
        typed = " ".join(typed.split())
        try:
            named = self._book.targets.find(typed, self._chapter)
        except Refusal as refusal:
            return self._refused(f"[[{typed}]]: {refusal}", f"[[{typed}", label or (typed,))
        # A name stays as the sentence has it: "a [[dazed]] hero". An id or a path gives way to the title.
        is_id = (
            typed != named.title.lower() and typed in (named.target.id, slug(named.title)) and typed.islower()
        )
        is_path = typed.casefold() != named.title.casefold() and any(
            mark in typed for mark in ("/", "#", ".md")
        )
        return self._link(named.target, label or (named.title if is_id or is_path else typed,), f"[[{typed}")

    def address(self, href: str, label: b.Line) -> b.Line:
        """`[label](href)`."""
        if href.lower().startswith(_WEB):
            return self._link(b.Target("url", href), label, href)
        path, _, anchor = unquote(href).partition("#")
        target = self._local(self._on_site(path), anchor) if path else self._within_chapter(anchor)
        if target is None:
            near = did_you_mean(path, self._book.targets.outlines)
            message = f"The link to `{href}` leads to no chapter, page or file of this project.{near}"
            return self._refused(message, f"]({href}", label)
        is_in_a_game = target.type == "page" and target.id.partition("/")[0] in self._book.project.findings
        if is_in_a_game and (file := self._file(target.id)) and (why := why_unpublished(file)):
            return self._refused(not_published(f"`{href}`", why), f"]({href}", label)
        return self._link(target, label, f"]({href}")

    def image(self, source: str, alt: str) -> b.Line:
        address = self._on_site(unquote(source))
        file = self._file(address)
        if file is None or file.suffix.lower() not in PICTURES:
            message = (
                f"The picture `{source}` is no {', '.join(PICTURES)} file in the content folder. "
                "Put a copy beside the chapter: a book fetches nothing from elsewhere."
            )
            return self._refused(message, f"]({source}", (alt,))
        if why := why_unpublished(file):
            return self._refused(f"The picture `{source}` {why}. Export it again.", f"]({source}", (alt,))
        return (b.Image(file, address, alt),)

    def _link(self, target: b.Target, label: b.Line, typed: str) -> b.Line:
        if target.anchor and target.type != "page":
            self.anchored.append((target, typed))
        if target.type == "entry":
            self.mentions.append(b.Target("entry", target.id, target.kind))
        return (b.Link(target, _unlinked(label)),)

    def _refused(self, message: str, typed: str, label: b.Line) -> b.Line:
        self.faults.append(Fault(message, typed=typed))
        return label

    def _on_site(self, path: str) -> str:
        folder = posixpath.dirname(f"{self._book.game.id}/{self._chapter}")
        return posixpath.normpath(posixpath.join(folder, path))

    def _within_chapter(self, anchor: str) -> b.Target | None:
        return self._local(f"{self._book.game.id}/{self._chapter}", anchor) if self._chapter else None

    def _local(self, address: str, anchor: str) -> b.Target | None:
        book = self._book
        folder = page_folder(address) if address.endswith(".md") else f"{address}/"
        if target := book.pages.get(folder):
            if target.type == "chapter" and anchor:
                anchor = book.targets.outlines[target.id].anchor_for(anchor)
            if target.type == "ruling" and anchor in book.game.rulings:
                return b.Target("ruling", anchor)
            return b.Target(target.type, target.id, target.kind, anchor)
        if address in (f"{book.game.id}/handouts/{id}.pdf" for id in book.game.handouts):
            return b.Target("handouts")
        if self._file(address) is None:
            return None
        return b.Target("page", folder if address.endswith(".md") else address, anchor=anchor)

    def _file(self, address: str) -> Path | None:
        if "\0" in address or len(address) > 250 or any(part.startswith(".") for part in address.split("/")):
            return None
        content = self._book.project.content_dir.resolve()
        file = (content / address).resolve()
        return file if file.is_relative_to(content) and file.is_file() else None


def _unlinked(label: b.Line) -> b.Line:
    """A link holds no other link, which `[{{ entry }}](...)` would make."""
    if any(isinstance(node, b.Link) for node in walk(label)):
        return ("".join(node for node in walk(label) if isinstance(node, str)),)
    return label
