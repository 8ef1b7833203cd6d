"""Handouts on the site: the PDFs on each paper, their previews, and the page that offers them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from markupsafe import Markup

from rulewright.book.addresses import page_of, root_from
from rulewright.book.blocks import Target
from rulewright.book.book import Book
from rulewright.book.drawing import Drawing
from rulewright.book.library import Library
from rulewright.engine.model import Handout
from rulewright.handouts.jobs import PAPERS, Paper, jobs_for
from rulewright.handouts.press import Printed
from rulewright.handouts.printer import Printer

_HERE = Target("handouts")


@dataclass
class Published:
    files: dict[str, bytes] = field(default_factory=dict)  # by path from the site's root
    pages: dict[str, Markup] = field(default_factory=dict)  # by game: what its handouts page shows


def print_handouts(library: Library, printer: Printer | None) -> Published:
    """Without a printer, the pages only list the handouts. Raises Mistakes."""
    published = Published()
    jobs = jobs_for(library.books.values()) if printer else []
    prints = printer.print(library.project, jobs, list(PAPERS)) if printer and jobs else []
    printed: dict[str, dict[str, dict[Paper, Printed]]] = {game: {} for game in library.books}
    for job, papers in zip(jobs, prints, strict=True):
        printed[job.game][job.handout.id] = papers
        folder = page_of(job.game, _HERE)
        published.files[folder + _preview_path(job.handout)] = papers["a4"].preview
        published.files |= {
            folder + _pdf_path(job.handout, paper): each.pdf for paper, each in papers.items()
        }
    for game, book in library.books.items():
        if book.game.handouts:
            published.pages[game] = _listing(book, printed[game])
    return published


def _pdf_path(handout: Handout, paper: Paper) -> str:
    return f"{handout.id}.pdf" if paper == "a4" else f"{paper}/{handout.id}.pdf"


def _preview_path(handout: Handout) -> str:
    return f"previews/{handout.id}.png"


def _listing(book: Book, printed: Mapping[str, Mapping[Paper, Printed]]) -> Markup:
    draw = Drawing(book, root_from(page_of(book.game.id, _HERE)), _HERE)
    return draw.render(
        "handouts.html", printed=printed, papers=PAPERS, pdf_path=_pdf_path, preview_path=_preview_path
    )
