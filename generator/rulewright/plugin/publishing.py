"""What both builders do first and last: compile the project with its handouts, and seal the finished site."""

import gc
import logging
import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rulewright.book.library import Library
from rulewright.engine.errors import Refusal
from rulewright.handouts import Printer, print_handouts
from rulewright.reading.project import read_project
from rulewright.site.compiling import Site, add_handouts_page, compile_site
from rulewright.site.making import ready_made
from rulewright.site.offline import seal_edition
from rulewright.site.search_catalog import write_search_catalog

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_PRINTER = Printer(report=logging.getLogger("mkdocs.plugins.rulewright").info)


def read_library(config: MkDocsConfig, earlier: Library | None = None) -> Library:
    # Nearly all that a build makes lives to its end, so looking for garbage often only costs time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    root = Path(config.config_file_path).parent
    project = read_project(root, Path(config.docs_dir), earlier=earlier.project if earlier else None)
    return Library(project, earlier)


def compile_project(library: Library, pdf: bool) -> Site:
    site = compile_site(library)
    if sys.getfilesystemencoding() != "utf-8" and not all(page.address.isascii() for page in site.pages):
        raise Refusal("Some pages' names need UTF-8. Set PYTHONUTF8=1, or use the `rulewright` command.")
    handouts = print_handouts(library, _PRINTER if pdf else None)
    site.files |= ready_made(handouts.files)
    for game, html in handouts.pages.items():
        add_handouts_page(site, library.books[game], html)
    return site


def finish(site: Site, site_dir: Path, title: str, is_live: bool) -> None:
    write_search_catalog(site, site_dir, title)
    seal_edition(site_dir, title, site.games, is_live)
