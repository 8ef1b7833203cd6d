"""The MkDocs plugin. It compiles the project, and hands MkDocs the pages and files."""

import logging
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

from rulewright.engine.errors import Refusal
from rulewright.plugin import macros, previewing, settings
from rulewright.plugin.entries import EntryPage, Frames
from rulewright.plugin.publishing import compile_project, finish
from rulewright.reading.mistakes import Mistakes
from rulewright.site.compiling import Site
from rulewright.site.pages import Page
from rulewright.site.replacing import Replacement


class RulewrightConfig(Config):  # type: ignore[no-untyped-call]
    # Left out, handouts are printed by a build and not by a preview, which they would slow down.
    pdf = config_options.Optional(config_options.Type(bool))


class RulewrightPlugin(BasePlugin[RulewrightConfig]):  # type: ignore[no-untyped-call]
    is_live = False
    _site: Site | None = None
    _replacement: Replacement | None = None
    _server: LiveReloadServer | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.is_live = command == "serve"

    @event_priority(100)  # before any other plugin learns where the site goes
    def on_config(self, config: MkDocsConfig) -> None:
        self._site, self._pages = None, dict[str, Page]()
        self._warnings = CountHandler(level=logging.WARNING)
        try:
            self._replacement = Replacement(Path(config.site_dir), is_ours=self.is_live)
            config.site_dir = str(self._replacement.draft)
            pdf = not self.is_live if self.config.pdf is None else self.config.pdf
            self._site = compile_project(config, pdf)
        except (Mistakes, Refusal) as error:
            if not self.is_live:
                raise Abort(str(error)) from error
            self._trouble = error
            logging.getLogger("mkdocs.plugins.rulewright").error(str(error))
            config.nav = None
            return
        logging.getLogger("mkdocs").addHandler(self._warnings)
        self._pages = {page.source: page for page in self._site.pages}
        settings.dress_theme(config, self._site)
        macros.provide_plugin(config, self._site)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        if self._site is None:
            return Files([])
        for path, content in settings.missing_home_page(files, self._site).items():
            files.append(File.generated(config, path, content=content))
        for page in self._site.pages:
            _put(files, _file_of(page, config), keeps_edit_link=page.document.target.type == "chapter")
        for path, data in self._site.files.items():
            _put(files, File.generated(config, path, content=data, inclusion=InclusionLevel.INCLUDED))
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
        return ours.filled(html) if ours and not isinstance(page, EntryPage) else html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._frames = Frames(env, files)

    @event_priority(-100)
    def on_page_context(self, context: Any, /, *, page: MkDocsPage, config: MkDocsConfig, nav: Any) -> None:
        if isinstance(page, EntryPage):
            context["framed"] = self._frames.framed(page, context, config)

    @event_priority(50)  # before any plugin that minifies
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        ours = self._pages.get(page.file.src_uri)
        return self._site.with_head(output, ours.game if ours else None) if self._site else output

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return self._site.with_head(output, None) if self._site else output

    @event_priority(-100)  # after everything that writes into the site
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self._replacement
        if self._site is None:
            previewing.show_trouble(self._replacement.site_dir, self._trouble)
        elif not (config.strict and self._warnings.get_counts()):
            finish(self._site, self._replacement.draft, config.site_name, self.is_live)
            self._replacement.complete()
        config.site_dir = str(self._replacement.site_dir)
        self.on_shutdown()
        if self._server:  # a folder may have come into being since
            previewing.watch_project(self._server, Path(config.config_file_path).parent)

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()

    def on_shutdown(self) -> None:
        if self._replacement:
            logging.getLogger("mkdocs").removeHandler(self._warnings)
            self._replacement.abandon()
        self._replacement = None

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        self._server = server
        previewing.watch_project(server, Path(config.config_file_path).parent)


def _file_of(page: Page, config: MkDocsConfig) -> File:
    is_entry = page.document.target.type == "entry"
    inclusion = InclusionLevel.NOT_IN_NAV if is_entry else InclusionLevel.INCLUDED
    file = File.generated(config, page.source, content="" if is_entry else page.markdown, inclusion=inclusion)
    file.use_directory_urls = True
    if is_entry:
        file.page = EntryPage(page, file, config)
    return file


def _put(files: Files, file: File, keeps_edit_link: bool = False) -> None:
    if written := files.get_file_from_path(file.src_uri):
        files.remove(written)
        if keeps_edit_link:
            file.edit_uri = written.edit_uri
    files.append(file)
