"""What both builders do first and last: compile the project with its handouts, and seal the finished site."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rulewright.book.library import Library
from rulewright.reading.project import read_project
from rulewright.site.compiling import Site, add_handouts_page, compile_site
from rulewright.site.offline import seal_edition
from rulewright.site.search_catalog import write_search_catalog


def compile_project(config: MkDocsConfig, pdf: bool) -> Site:
    library = Library(read_project(Path(config.config_file_path).parent, Path(config.docs_dir)))
    site = compile_site(library)
    for book in library.books.values():
        if book.game.handouts:
            add_handouts_page(site, book, None)
    return site


def finish(site: Site, site_dir: Path, title: str, is_live: bool) -> None:
    write_search_catalog(site, site_dir, title)
    seal_edition(site_dir, title, site.games, is_live)
