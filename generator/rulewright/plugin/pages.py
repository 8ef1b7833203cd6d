"""The book's pages as MkDocs's own. Each goes through MkDocs's page events, where every plugin sees it.

A build renders them all in MkDocs's pass. A preview defers them: it keeps them out of that pass, and takes
one through the same steps when the browser asks for it.
"""

from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from rulewright.plugin.mkdocs_internals import render_page
from rulewright.plugin.theme.frames import EntryPage, Frames
from rulewright.plugin.theme.languages import set_language
from rulewright.site.compiler import Site
from rulewright.site.lazy_files import Makers
from rulewright.site.pages import Page


class UncopiedFile(File):
    """It can be linked to and listed. A page's source is never published, and a preview's file is not yet."""

    def copy_file(self, dirty: bool = False) -> None:
        pass


class PageFile(UncopiedFile):
    """While deferred, MkDocs does not render it."""

    is_deferred = False

    def is_documentation_page(self) -> bool:
        return not self.is_deferred


class BookPages:
    """Those of one build. The methods are in the order of MkDocs's events."""

    def __init__(self, site: Site, config: MkDocsConfig) -> None:
        self.site = site
        self.by_source = {page.source: page for page in site.pages}
        self.deferred: list[PageFile] = []
        self._config = config

    def file_of(self, page: Page) -> File:
        is_entry = page.target.type == "entry"
        inclusion = InclusionLevel.NOT_IN_NAV if is_entry else InclusionLevel.INCLUDED
        content = "" if is_entry else page.markdown
        file = PageFile.generated(self._config, page.source, content=content, inclusion=inclusion)
        file.dest_uri = page.file
        if is_entry:
            file.page = EntryPage(page, file, self._config)
        return file

    def defer(self, nav: Navigation, files: Files) -> None:
        self._nav = nav
        self.deferred = [
            file
            for file in files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
            if isinstance(file, PageFile)
        ]
        for file in self.deferred:
            page = file.page or MkDocsPage(None, file, self._config)
            if not isinstance(page, EntryPage):
                page.read_source(self._config)  # for its title, which the navigation shows on every page
            file.is_deferred = True

    def content(self, page: MkDocsPage, html: str) -> str:
        """`html` is of the page's outline, except that an entry has none and is whole already."""
        ours = self.by_source.get(page.file.src_uri)
        return ours.filled(html) if ours and not isinstance(page, EntryPage) else html

    def use_theme(self, env: Environment, files: Files) -> None:
        self._env, self._files = env, files
        self._frames = Frames(env, files, self._config)

    def add_frame(self, page: MkDocsPage, context: Any) -> None:
        ours = self.by_source.get(page.file.src_uri)
        set_language(self._config.theme, self.site, ours.game if ours else None)
        if isinstance(page, EntryPage):
            context["framed"] = self._frames.entry_page(page, context)

    def finished(self, page: MkDocsPage, output: str) -> str:
        ours = self.by_source.get(page.file.src_uri)
        return self.site.finished(output, ours)

    def on_request(self, site_dir: Path) -> Makers:
        return {file.dest_uri: partial(self._render, file, site_dir) for file in self.deferred}

    def _render(self, file: PageFile, site_dir: Path) -> bytes:
        assert file.page
        output = site_dir / file.dest_uri
        file.is_deferred, file.abs_dest_path = False, str(output)
        render_page(file.page, self._config, self._files, self._nav, self._env)
        return output.read_bytes() if output.exists() else b""  # a plugin may have emptied it
