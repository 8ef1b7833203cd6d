"""The MkDocs plugin. It compiles the project, and hands MkDocs the pages and files.

This module answers MkDocs's events, and `pages` says how a book's page is rendered. `zensical` is the other
builder, and `runner` starts MkDocs for Rulewright's own commands.
"""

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
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import CountHandler

from rulewright.engine.errors import UserError
from rulewright.plugin import macros, settings
from rulewright.plugin.build_steps import compile_project, finish, read_library
from rulewright.plugin.exclusions import drop_private
from rulewright.plugin.pages import BookPages, UncopiedFile
from rulewright.plugin.preview import SWITCH, Preview
from rulewright.plugin.theme.loader import QuickTheme
from rulewright.plugin.theme.unused_files import drop_unused_theme_files, seldom_used_theme_files
from rulewright.reading.editors import files as editors
from rulewright.reading.layers.parent_projects import outside_paths
from rulewright.reading.mistakes import Mistakes
from rulewright.site.library import Library
from rulewright.site.output.replacement import Replacement


class RulewrightConfig(Config):  # type: ignore[no-untyped-call]
    # Left out, handouts are printed by a build and not by a preview, which they would slow down.
    pdf = config_options.Optional(config_options.Type(bool))
    parents = config_options.ListOfItems(config_options.Type(str), default=[])


class RulewrightPlugin(BasePlugin[RulewrightConfig]):  # type: ignore[no-untyped-call]
    """MkDocs keeps one of these through all the builds of a preview."""

    def __init__(self) -> None:
        self.gm = False  # only a command asks for it, so no setting can publish the secrets
        self._preview: Preview | None = None
        self._library: Library | None = None
        self._pages: BookPages | None = None  # of the build under way; between builds, of the site on show
        self._published: BookPages | None = None
        self._replacement: Replacement | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._preview = Preview() if command == "serve" else None

    @event_priority(100)  # before any other plugin learns where the site goes
    def on_config(self, config: MkDocsConfig) -> None:
        self._pages = None
        self._warnings = CountHandler(level=logging.WARNING)
        try:
            if self._preview:
                self._preview.watch_also(
                    outside_paths(Path(config.config_file_path).parent, self.config.parents)
                )
            self._replacement = Replacement(Path(config.site_dir), is_ours=bool(self._preview))
            config.site_dir = str(self._replacement.draft)
            gm = self._preview.shows_secrets if self._preview else self.gm
            cache = self._preview.cache if self._preview else None
            self._library = read_library(
                config, self._library, is_preview=bool(self._preview), cache=cache, gm=gm
            )
            if self._preview and gm and (self._library.project.root / editors.FOLDER).is_dir():
                editors.write_schemas(self._library.project)
            pdf = not self._preview if self.config.pdf is None else self.config.pdf
            site = compile_project(self._library, pdf)
            site.switch = SWITCH if self._preview else ""
        except (Mistakes, UserError) as error:
            if not self._preview:
                raise Abort(str(error)) from error
            self._trouble = error
            logging.getLogger("mkdocs.plugins.rulewright").error(str(error))
            config.nav = None
            return
        logging.getLogger("mkdocs").addHandler(self._warnings)
        self._pages = BookPages(site, config)
        settings.dress_theme(config, site)
        macros.provide_plugin(config, site)
        config.theme = QuickTheme.like(config.theme)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        if self._pages is None:
            return Files([])
        site = self._pages.site
        drop_private(files, site)
        for file in files:
            if not file.is_documentation_page() and file.dest_uri == file.src_uri:
                file.dest_uri = site.addresses.file_of(file.src_uri)
        for path, content in settings.missing_home_page(files, site).items():
            files.append(File.generated(config, path, content=content))
        for page in site.pages:
            _put(files, self._pages.file_of(page), keeps_edit_link=page.target.type == "chapter")
        if self._preview:
            site.files = seldom_used_theme_files(files, config) | site.files
        for path, make in site.files.items():
            sort, made = (UncopiedFile, b"") if self._preview else (File, make())
            _put(files, sort.generated(config, path, content=made, inclusion=InclusionLevel.INCLUDED))
        settings.drop_unsafe_files(files, site)
        settings.add_navigation(config, site, (file.src_uri for file in settings.listed_pages(files)))
        macros.register(config, site)
        return files

    @event_priority(-100)  # after any plugin that arranges the pages
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._pages and self._preview:
            self._pages.defer(nav, files)

    @event_priority(50)  # before the macros plugin
    def on_page_markdown(
        self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        if self._pages and page.file.src_uri not in self._pages.by_source:
            macros.start_page(config, self._pages.site, page)

    @event_priority(100)
    def on_page_content(self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        return self._pages.content(page, html) if self._pages else html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._pages:
            self._pages.use_theme(env, files)

    @event_priority(100)
    def on_template_context(self, context: Any, /, *, template_name: str, config: MkDocsConfig) -> None:
        if self._pages:  # the sitemap lists deferred pages too
            context["pages"] = [*context["pages"], *self._pages.deferred]

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return self._pages.site.finished(output, None) if self._pages else output

    @event_priority(-100)
    def on_page_context(self, context: Any, /, *, page: MkDocsPage, config: MkDocsConfig, nav: Any) -> None:
        if self._pages:
            self._pages.add_frame(page, context)

    @event_priority(50)  # before any plugin that minifies
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        return self._pages.finished(page, output) if self._pages else output

    @event_priority(-100)  # after everything that writes into the site
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self._replacement
        if self._pages is None and self._preview:
            pages = [page.file for page in self._published.site.pages] if self._published else []
            self._preview.show_trouble(self._replacement.site_dir, self._trouble, pages)
        elif self._pages and not (config.strict and self._warnings.get_counts()):
            self._publish(self._pages, self._replacement, config)
        config.site_dir = str(self._replacement.site_dir)
        self.on_shutdown()

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()

    def on_shutdown(self) -> None:
        if self._replacement:
            logging.getLogger("mkdocs").removeHandler(self._warnings)
            self._replacement.abandon()
        self._replacement = None
        self._pages = self._published  # after a build that failed, a preview still renders the one before

    @event_priority(100)  # before any other plugin has something watched
    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        if self._preview:
            self._preview.serve_through(server, Path(config.config_file_path).parent)

    def _publish(self, pages: BookPages, replacement: Replacement, config: MkDocsConfig) -> None:
        if not self._preview:
            drop_unused_theme_files(replacement.draft, config)
        finish(pages.site, replacement.draft, config, is_live=bool(self._preview))
        try:
            replacement.complete()
        except UserError as error:
            raise Abort(str(error)) from error
        self._published = pages
        if self._preview:
            self._preview.show(pages.on_request(replacement.site_dir) | pages.site.files)


def _put(files: Files, file: File, keeps_edit_link: bool = False) -> None:
    if written := files.src_uris.get(file.src_uri):
        files.remove(written)
        if keeps_edit_link:
            file.edit_uri = written.edit_uri
    files.append(file)
