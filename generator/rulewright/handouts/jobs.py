"""A handout, ready for the press: all that Typst will read, and nothing that depends on the paper."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from rulewright.book.book import Book
from rulewright.book.flatten import text_of
from rulewright.book.icons import icon, icon_of
from rulewright.book.tints import tints_of
from rulewright.engine.model import Handout
from rulewright.handouts.blanks import Blanks
from rulewright.handouts.cards import card_nodes
from rulewright.handouts.fillable import FormField
from rulewright.handouts.finishing import finish
from rulewright.handouts.nodes import everything_in
from rulewright.handouts.rulebook import book_nodes
from rulewright.handouts.screen import screen_nodes
from rulewright.handouts.setting import Setter
from rulewright.handouts.sheet import Filling, notes_panel, sheet_nodes

Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}

# A low guess, so that a book is given room for three-figure page numbers in good time.
_LETTERS_ON_A_PAGE = 2500


@dataclass(frozen=True)
class Job:
    game: str
    handout: Handout
    data: dict[str, Any]
    pictures: dict[Path, str]  # file -> its name in `data`
    fields: list[FormField]  # of a blank sheet


def jobs_for(books: Iterable[Book]) -> list[Job]:
    return [job_for(book, handout) for book in books for handout in book.game.handouts.values()]


def job_for(book: Book, handout: Handout, filling: Filling | None = None) -> Job:
    game = book.game
    # A player's sheet names nothing that the character lacks, such as the monsters that inflict an ailment.
    setter = Setter(
        book, fewest_boxes=2 if handout.layout == "cards" else 4, with_backlinks=handout.layout != "sheet"
    )
    fields: list[FormField] = []
    notes = None
    match handout.layout:
        case "book":
            nodes = book_nodes(setter)
        case "cards":
            nodes = card_nodes(setter, game.kinds[handout.kind])
        case "screen":
            nodes = screen_nodes(setter, handout.page)
        case "sheet":
            blanks = Blanks(book.engine, game.calculators[handout.calculator], filling is not None, fields)
            nodes = sheet_nodes(setter, blanks, handout.title, filling)
            notes = notes_panel(blanks)
    finish(nodes, with_links=handout.layout == "book")
    letters = sum(len(part.get("text", "")) for part in everything_in(nodes))
    data = {
        "game": game.title,
        "title": handout.title,
        "blurb": text_of(book.prose(game.description)) if handout.layout == "book" else "",
        "credit": game.credit,
        "edition": f"Version {game.version}" if game.version else "",
        "color": tints_of(game.color).light,
        "icon": str(icon(icon_of(game))),
        "page_digits": max(2, len(str(letters // _LETTERS_ON_A_PAGE))),
        "nodes": nodes,
        "notes": notes,
    }
    return Job(game.id, handout, data, setter.lines.pictures, fields)
