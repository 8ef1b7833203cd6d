"""The pages outside any game's folder that use macros, tried in the sandbox for their mistakes."""

import re
from collections.abc import Iterator
from functools import cached_property

from markupsafe import Markup

from rulewright.book.addresses import root_from
from rulewright.book.book import Book
from rulewright.book.expanding import Expander
from rulewright.book.markup import without_code
from rulewright.book.outward import NAMES, OutwardNames
from rulewright.book.sources import placed_in_file
from rulewright.reading.chapters import Chapter, page_folder
from rulewright.reading.files import Files, name_of, read_text
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.mistakes import Mistake
from rulewright.reading.project import Project

_OUR_MACROS = re.compile(rf"\{{[{{%][^{{}}]*(?<![\w.])(?:(?:{'|'.join(NAMES)}) *\(|data[.\[])")
_ANY_MACRO = re.compile(r"\{[{%]")
_OPTED_OUT = re.compile(r"\A---\n(?:.*\n)*?render_macros: *false", re.IGNORECASE)
_MACROS_PLUGIN = re.compile(r"^(?:plugins: *\[.*\bmacros\b| *-? *macros *(?::|#|$))", re.MULTILINE)


class OutsidePages:
    def __init__(self, project: Project, books: dict[str, Book]) -> None:
        self._project = project
        self.names = OutwardNames(books)

    @cached_property
    def pages(self) -> dict[str, Chapter]:
        """A site that had no macros may hold braces as plain text, so only the home page and pages that
        call one of ours are read as templates."""
        pages = {}
        for page in self._markdown_files():
            wanted = _OUR_MACROS if page_folder(page.path) else _ANY_MACRO
            if wanted.search(without_code(page.text)) and not _OPTED_OUT.match(page.text):
                pages[page.path] = page
        return pages

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """A site that lists the macros plugin itself has names of its own, which only that plugin knows."""
        settings = (file.read_text("utf-8", "replace") for file in self._project.root.glob("mkdocs.y*ml"))
        if any(map(_MACROS_PLUGIN.search, settings)):
            return []
        return [mistake for page in self.pages.values() for mistake in self.expanded(page)[1]]

    def expanded(self, page: Chapter) -> tuple[str, list[Mistake]]:
        self.names.start_page(root_from(page_folder(page.path)))
        text, faults = Expander(lambda value: Markup(str(value))).expand(page.text, self.names.all())
        return text, [mistake for fault in faults for mistake in placed_in_file(fault, page.file, page.text)]

    def _markdown_files(self) -> Iterator[Chapter]:
        content = self._project.content_dir
        files = Files(self._project.root, content)
        for file in files.walk(content, Findings()) if content.is_dir() else ():
            path = name_of(file.relative_to(content).as_posix())
            if file.suffix == ".md" and path.partition("/")[0] not in self._project.games:
                try:
                    yield Chapter(path, files.place(file).file, read_text(file, files.place(file)))
                except Unreadable:
                    continue  # The site's builder has its own word for that.
