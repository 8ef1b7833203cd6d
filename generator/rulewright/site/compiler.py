"""A project becomes pages and files, for any builder to put a theme around."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import unescape
from urllib.parse import urljoin

from markupsafe import Markup

from rulewright.book.blocks import nodes as b
from rulewright.book.book import Book
from rulewright.book.links.addresses import Addresses, page_of, root_from
from rulewright.book.links.downloads import Download
from rulewright.book.toc import TableOfContents, toc_of
from rulewright.branding.icons import USUAL_ICON, icon_of
from rulewright.engine.language import ENGLISH, Catalogue, speaking, spoken, tr
from rulewright.engine.model.game import Game
from rulewright.reading.mistakes import Mistakes
from rulewright.site.cards import card_files
from rulewright.site.early_start import with_early_start
from rulewright.site.html.renderer import TEMPLATES, HtmlRenderer, macro_for
from rulewright.site.language import in_spoken_language, language_files, script_of
from rulewright.site.lazy_files import Makers, ready_made
from rulewright.site.library import Library
from rulewright.site.looks import look_files, marks_of, sheets_of
from rulewright.site.output.offline import stamp_of
from rulewright.site.pages import Page
from rulewright.site.pictures import published_pictures
from rulewright.site.redirects import redirect_files
from rulewright.site.runtime import SHARED, runtime_files
from rulewright.site.search.index import search_files
from rulewright.site.skip_link import with_skip_link
from rulewright.site.twins import twins_of

FAVICON = f"{SHARED}/favicon.svg"
_CANONICAL = re.compile(r'<link rel="canonical" href="([^"]+)"')
MAIN_SCRIPT = re.compile(rf'<script src="([./]*{SHARED})/main\.js"')
MAIN_SHEET = re.compile(rf'<link rel="stylesheet" href="([^"]*{SHARED})/main\.css">')


@dataclass
class Site:
    library: Library
    contents: dict[str, TableOfContents]
    pages: list[Page] = field(default_factory=list)
    files: Makers = field(default_factory=dict)
    switch: str = ""  # where a preview is asked for the other edition
    copied: set[str] = field(default_factory=set)  # the games' pictures that the builder copies as they are
    language: str = ""  # the theme's, in mkdocs.yml
    _heads: dict[str, str] = field(default_factory=dict)

    @property
    def games(self) -> list[Game]:
        return [book.game for book in self.library.books.values()]

    @property
    def addresses(self) -> Addresses:
        return next(iter(self.library.books.values())).addresses

    @property
    def only_game(self) -> Game | None:
        """A site of one game wears that game's colour and icon throughout."""
        return self.games[0] if len(self.games) == 1 else None

    @cached_property
    def catalogue(self) -> Catalogue:
        """Of the pages outside the games: the language that all the games share, or else `language`."""
        by_language = {game.language: game.catalogue for game in self.games}
        return self.games[0].catalogue if len(by_language) == 1 else by_language.get(self.language, ENGLISH)

    @property
    def icon(self) -> str:
        return icon_of(self.only_game) if self.only_game else USUAL_ICON

    def finished(self, html: str, page: Page | None) -> str:
        """A page from the builder, with its skip link and what it needs in its <head>."""
        with speaking(page.game.catalogue if page else self.catalogue):
            return self._finished(in_spoken_language(html), page)

    def _finished(self, html: str, page: Page | None) -> str:
        game = page.game if page else self.only_game
        if page and (twins := twins_of(page.book, page.target)):
            # Search engines want whole addresses, which a site has once mkdocs.yml states its `site_url`.
            base = unescape(own[1]) if (own := _CANONICAL.search(html)) else ""
            whole = [replace(twin, href=urljoin(base, twin.href)) for twin in twins]
            links = TEMPLATES.get_template("twins.html").render(twins=whole)
            html = html.replace("</head>", f"{links}</head>", 1)
        if "<rw-calculator " in html and (script := MAIN_SCRIPT.search(html)):
            html = with_early_start(html, page, script[1])
        words = script_of(spoken())
        if words and f'{words}"></script>' not in html and (script := MAIN_SCRIPT.search(html)):
            tag = TEMPLATES.get_template("catalogue.html").render(src=script[1].removesuffix(SHARED) + words)
            html = html.replace("</head>", f"{tag}</head>", 1)
        if (sheets := sheets_of(self.games)) and (main := MAIN_SHEET.search(html)):
            links = TEMPLATES.get_template("look_sheets.html").render(folder=Markup(main[1]), sheets=sheets)
            marks = "".join(f' {name}="{value}"' for name, value in marks_of(game).items()) if game else ""
            html = html.replace(main[0], main[0] + links, 1).replace("<html", f"<html{marks}", 1)
        if self.library.project.has_secrets and (self.library.project.is_gm or self.switch):
            with speaking(game.catalogue if game else ENGLISH):
                bar = TEMPLATES.get_template("audience.html").render(
                    is_gm=self.library.project.is_gm, switch=self.switch
                )
            html = html.replace("<header ", f"{bar}<header ", 1)
        html = with_skip_link(html).replace("</head>", f"{self._head(game)}</head>", 1)
        stamp = macro_for("tag", "stamp.html")(stamp_of(html))
        return html.replace("</head>", f"{stamp}</head>", 1)

    def _head(self, game: Game | None) -> str:
        if (key := game.id if game else "") not in self._heads:
            head = TEMPLATES.get_template("head.html")
            self._heads[key] = head.render(game=game, directory_urls=self.addresses.directory_urls)
        return self._heads[key]


def compile_site(library: Library) -> Site:
    """All but the handouts, which the front door adds. Raises `Mistakes` if the project has any."""
    if library.mistakes:
        raise Mistakes(library.mistakes)
    site = Site(library, {game_id: toc_of(book) for game_id, book in library.books.items()})
    for game_id, book in library.books.items():
        site.pages += _pages(book, site.contents[game_id])
        site.files |= card_files(book) | search_files(book) | redirect_files(book)
    site.files |= runtime_files(site.games) | language_files(site.games)
    pictures = published_pictures(library.books.values())
    site.copied = pictures.copied
    site.files |= pictures.made | look_files(library.project)
    site.files = {site.addresses.file_of(path): make for path, make in site.files.items()}
    color = site.only_game.color if site.only_game else ""
    favicon = TEMPLATES.get_template("favicon.svg").render(color=color, name=site.icon)
    site.files |= ready_made({FAVICON: favicon.encode()})
    return site


def add_handouts_page(site: Site, book: Book, downloads: dict[str, Download]) -> None:
    with speaking(book.game.catalogue):
        document = b.Document(b.Target("handouts"), tr("Handouts"), ())
    draw = HtmlRenderer(book, root_from(page_of(book.game.id, document.target)), document.target)
    html = draw.render("handouts.html", downloads=downloads)
    site.pages.append(Page(book, site.contents[book.game.id], document.target, document, html))


def _pages(book: Book, contents: TableOfContents) -> list[Page]:
    pages = [Page(book, contents, target) for target in book.pages.values() if target.type != "handouts"]
    if f"{book.game.id}/" not in book.pages:
        front = b.Document(contents.first_page, book.game.title, ())
        pages.insert(0, Page(book, contents, front.target, front))
    return pages
