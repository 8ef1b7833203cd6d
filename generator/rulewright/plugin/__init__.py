"""The MkDocs plugin. It compiles the project, and hands MkDocs the pages and files.

Where no other plugin wants to see them, the book's pages pass through MkDocs empty, and are drawn afterwards:
one at a time by a build, and on request by a preview.
"""

import logging
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import CountHandler

from rulewright import schemas
from rulewright.book.library import Library
from rulewright.engine.errors import Refusal
from rulewright.plugin import macros, settings
from rulewright.plugin.framing import AS_FRAMED, EntryPage, Frames
from rulewright.plugin.previewing import Preview
from rulewright.plugin.publishing import compile_project, finish, read_library
from rulewright.plugin.theming import QuickTheme
from rulewright.reading.mistakes import Mistakes
from rulewright.site.compiling import Site
from rulewright.site.making import Makers, write_files
from rulewright.site.pages import Page
from rulewright.site.replacing import Replacement


class RulewrightConfig(Config):  # type: ignore[no-untyped-call]
    # Left out, handouts are printed by a build and not by a preview, which they would slow down.
    pdf = config_options.Optional(config_options.Type(bool))


class RulewrightPlugin(BasePlugin[RulewrightConfig]):  # type: ignore[no-untyped-call]
    """MkDocs keeps one of these through all the builds of a preview."""

    def __init__(self) -> None:
        self._preview: Preview | None = None
        self._library: Library | None = None
        self._site: Site | None = None
        self._pages: dict[str, Page] = {}  # by source, of the last build that had no mistakes
        self._replacement: Replacement | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._preview = Preview() if command == "serve" else None

    @event_priority(100)  # before any other plugin learns where the site goes
    def on_config(self, config: MkDocsConfig) -> None:
        self._site, self._waiting = None, Makers()
        self._is_alone = settings.runs_no_other_code(config)
        self._warnings = CountHandler(level=logging.WARNING)
        try:
            self._replacement = Replacement(Path(config.site_dir), is_ours=bool(self._preview))
            config.site_dir = str(self._replacement.draft)
            self._library = read_library(config, self._library)
            if self._preview and (self._library.project.root / schemas.FOLDER).is_dir():
                schemas.write_schemas(self._library.project)
            pdf = not self._preview if self.config.pdf is None else self.config.pdf
            self._site = compile_project(self._library, pdf)
        except (Mistakes, Refusal) as error:
            if not self._preview:
                raise Abort(str(error)) from error
            self._trouble = error
            logging.getLogger("mkdocs.plugins.rulewright").error(str(error))
            config.nav = None
            return
        logging.getLogger("mkdocs").addHandler(self._warnings)
        self._pages = {page.source: page for page in self._site.pages}
        settings.dress_theme(config, self._site)
        macros.provide_plugin(config, self._site)
        if self._is_alone:
            config.theme = QuickTheme.like(config.theme)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        if self._site is None:
            return Files([])
        for path, content in settings.missing_home_page(files, self._site).items():
            files.append(File.generated(config, path, content=content))
        for page in self._site.pages:
            _put(files, self._file_of(page, config), keeps_edit_link=page.target.type == "chapter")
        for path, make in self._site.files.items():
            made = b"" if self._is_alone else make()
            _put(files, File.generated(config, path, content=made, inclusion=InclusionLevel.INCLUDED))
        settings.drop_unsafe_files(files, self._site)
        settings.add_navigation(config, self._site, (file.src_uri for file in settings.listed_pages(files)))
        macros.register(config, self._site)
        return files

    @event_priority(50)  # before the macros plugin
    def on_page_markdown(
        self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        if self._site and page.file.src_uri not in self._pages:
            macros.start_page(config, self._site, page)

    @event_priority(100)
    def on_page_content(self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        ours = self._pages.get(page.file.src_uri)
        if ours and self._is_alone:
            page.meta["template"] = AS_FRAMED
        elif ours and not isinstance(page, EntryPage):
            return ours.filled(html)
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._frames = Frames(env, files, config)

    @event_priority(-100)
    def on_page_context(self, context: Any, /, *, page: MkDocsPage, config: MkDocsConfig, nav: Any) -> None:
        ours = self._pages.get(page.file.src_uri)
        if ours and self._site and self._is_alone:
            self._waiting[page.file.dest_uri] = partial(_drawn, self._site, self._frames, ours, page, context)
        elif isinstance(page, EntryPage):
            context["framed"] = self._frames.entry_page(page, context)

    @event_priority(50)  # before any plugin that minifies
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        ours = self._pages.get(page.file.src_uri)
        return self._site.with_head(output, ours.game if ours else None) if self._site else output

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return self._site.with_head(output, None) if self._site else output

    @event_priority(-100)  # after everything that writes into the site
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self._replacement
        if self._site is None and self._preview:
            pages = (f"{page.address}index.html" for page in self._pages.values())
            self._preview.show_trouble(self._replacement.site_dir, self._trouble, pages)
        elif self._site and not (config.strict and self._warnings.get_counts()):
            self._publish(self._site, self._replacement, config)
        config.site_dir = str(self._replacement.site_dir)
        self.on_shutdown()
        if self._preview:  # a folder may have come into being since
            self._preview.watch(Path(config.config_file_path).parent)

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()

    def on_shutdown(self) -> None:
        if self._replacement:
            logging.getLogger("mkdocs").removeHandler(self._warnings)
            self._replacement.abandon()
        self._replacement = None

    @event_priority(100)  # before any other plugin has something watched
    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        if self._preview:
            self._preview.serve_through(server, [config.docs_dir, config.config_file_path])
            self._preview.watch(Path(config.config_file_path).parent)

    def _file_of(self, page: Page, config: MkDocsConfig) -> File:
        is_entry = page.target.type == "entry"
        inclusion = InclusionLevel.NOT_IN_NAV if is_entry else InclusionLevel.INCLUDED
        content = "" if is_entry else page.markdown
        file = File.generated(config, page.source, content=content, inclusion=inclusion)
        file.use_directory_urls = True
        if is_entry:
            file.page = EntryPage(page, file, config, waits=self._is_alone)
        return file

    def _publish(self, site: Site, replacement: Replacement, config: MkDocsConfig) -> None:
        waiting = self._waiting | site.files if self._is_alone else {}
        if self._preview:
            self._preview.show(waiting)
        else:
            write_files(replacement.draft, waiting)
        finish(site, replacement.draft, config.site_name, is_live=bool(self._preview))
        replacement.complete()


def _drawn(site: Site, frames: Frames, ours: Page, page: MkDocsPage, context: Any) -> bytes:
    return site.with_head(frames.whole_page(ours, page, context), ours.game).encode()


def _put(files: Files, file: File, keeps_edit_link: bool = False) -> None:
    if written := files.get_file_from_path(file.src_uri):
        files.remove(written)
        if keeps_edit_link:
            file.edit_uri = written.edit_uri
    files.append(file)
