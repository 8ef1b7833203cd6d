"""One game's book: the door through which the site and the handouts get every part of it."""

import json
from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from rulewright.book import blocks as b
from rulewright.book import calculators, documents, macros, rulings
from rulewright.book.addresses import page_of
from rulewright.book.backlinks import index_backlinks
from rulewright.book.chapters import chapter_document
from rulewright.book.checking import mistakes_in
from rulewright.book.kind_templates import read_templates
from rulewright.book.outlines import outline_of, split_front_matter
from rulewright.book.passages import Passage, passages_of
from rulewright.book.pieces import Pieces
from rulewright.book.showing import Showing, fits_a_line
from rulewright.book.stat_blocks import stat_block
from rulewright.book.tables import kind_table
from rulewright.book.targets import Targets, has_errata, target_of
from rulewright.book.wording import in_words
from rulewright.book.workings import Working
from rulewright.book.writing import Writer, Written
from rulewright.engine import Engine
from rulewright.engine.answers import Shown
from rulewright.engine.errors import Refusal
from rulewright.engine.model import Entry, Example, Plain
from rulewright.reading.chapters import page_folder
from rulewright.reading.mistakes import Mistake, in_order
from rulewright.reading.project import Chapter, Project

_Method = TypeVar("_Method", bound=Callable[..., Any])


def _made_once(method: _Method) -> _Method:
    """Keeps a method's results with the book, where `functools.cache` would keep every book alive."""

    @wraps(method)
    def remembering(book: "Book", *key: Any) -> Any:
        made = book._made.setdefault(method.__name__, {})
        if key not in made:
            made[key] = method(book, *key)
        return made[key]

    return cast(_Method, remembering)


class Book:
    def __init__(self, project: Project, game_id: str) -> None:
        self.project = project
        self.game = project.games[game_id]
        self.engine = Engine(self.game)
        self.sources: dict[str, Chapter] = {
            chapter.path: chapter for chapter in project.chapters.get(game_id, [])
        }
        self.templates, self._unread_templates = read_templates(project, game_id)
        outlines = {
            path: outline_of(path, source.text, self.game.title) for path, source in self.sources.items()
        }
        self.targets = Targets(self.game, outlines)
        self.pieces = Pieces()
        self.writer = Writer(self)
        self.card_bodies: dict[tuple[str, str], str] = {}  # see `Drawing.card_body`
        self._made: dict[str, dict[tuple[Any, ...], Any]] = {}
        self._short_values: dict[tuple[str, str, str], Shown] = {}
        self._being_written: set[tuple[str, Entry | None]] = set()

    def has_same_sources(self, other: "Book") -> bool:
        texts = [(book.sources, book.templates, book._unread_templates) for book in (self, other)]
        return self.game is other.game and texts[0] == texts[1]

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return in_order([*self._unread_templates, *mistakes_in(self)])

    @cached_property
    def passages(self) -> list[Passage]:
        return passages_of(self.game)

    @cached_property
    def pages(self) -> dict[str, b.Target]:
        """Every page by its address. A chapter takes the place of a kind of the same name."""
        game = self.game
        targets = [
            *(b.Target("kind", id) for id in game.kinds),
            *(b.Target("chapter", path) for path in self.sources),
            *(target_of(entry) for kind in game.kinds.values() for entry in kind.entries.values()),
            *(b.Target("calculator", id) for id in game.calculators),
            *([b.Target("ruling")] if has_errata(game) else []),
            *([b.Target("handouts")] if game.handouts else []),
        ]
        return {page_of(game.id, target): target for target in targets}

    def document(self, target: b.Target) -> b.Document:
        """What the site shows at a target's address."""
        game = self.game
        target = self.pages.get(page_of(game.id, target), target)
        match target.type:
            case "entry":
                return documents.entry_document(self, game.kinds[target.kind].entries[target.id])
            case "kind":
                return documents.kind_document(self, game.kinds[target.id])
            case "calculator":
                return documents.calculator_document(self, game.calculators[target.id])
            case "chapter":
                kind = game.kinds.get(page_folder(target.id).rstrip("/"))
                return (
                    documents.with_table(self, self.chapter(target.id), kind)
                    if kind
                    else self.chapter(target.id)
                )
            case _:
                return self.errata()

    def chapters(self) -> list[b.Document]:
        return [self.chapter(path) for path in self.sources]

    @_made_once
    def chapter(self, path: str) -> b.Document:
        return chapter_document(path, self.written_chapter(path).blocks, self.targets.outlines[path].title)

    @_made_once
    def written_chapter(self, path: str) -> Written:
        _, text = split_front_matter(self.sources[path].text)
        return self.writer.write(text, macros.IN_CHAPTERS, chapter=path)

    def prose(self, text: str, entry: Entry | None = None) -> b.Blocks:
        return self.written(text, entry).blocks if text else ()

    @_made_once
    def written(self, text: str, entry: Entry | None) -> Written:
        if (text, entry) in self._being_written:
            raise Refusal("This prose includes itself.")
        self._being_written.add((text, entry))
        try:
            return self.writer.write(text, macros.IN_PROSE, entry)
        finally:
            self._being_written.remove((text, entry))

    @_made_once
    def from_template(self, entry: Entry) -> Written | None:
        template = self.templates.get(entry.kind)
        return self.writer.write(template.text, macros.IN_TEMPLATES, entry) if template else None

    @_made_once
    def stat_block(self, entry: Entry) -> b.StatBlock:
        return stat_block(self, entry)

    def backlinks(self, entry: Entry) -> tuple[b.Fact, ...]:
        return self._backlinks.get(target_of(entry), ())

    @cached_property
    def _backlinks(self) -> dict[b.Target, tuple[b.Fact, ...]]:
        return index_backlinks(self)

    @_made_once
    def table(self, kind_id: str) -> b.Table:
        kind = self.game.kinds[kind_id]
        return kind_table(self, kind, list(kind.entries.values()))

    def shown(self, entry: Entry, field: str) -> Shown:
        """Tables ask again and again for what is short. What is long would be most of a big book's memory."""
        key = (entry.kind, entry.id, field)
        shown = self._short_values.get(key)
        if shown is None:
            shown = self.engine.show_field(entry, field)
            if fits_a_line(shown) or shown["type"] in ("grid", "sheet"):
                self._short_values[key] = shown
        return shown

    def line(self, shown: Shown) -> b.Line:
        return Showing(self).line(shown)

    def working(self, calculator: str, inputs: dict[str, Plain], rulings: dict[str, str]) -> Working:
        return self._working(calculator, json.dumps([inputs, rulings]))

    @_made_once
    def _working(self, calculator: str, asked: str) -> Working:
        return Working(self, calculator, *json.loads(asked))

    @_made_once
    def formula(self, calculator_id: str, rule: str) -> b.Formula:
        calculator = self.game.calculators[calculator_id]
        return in_words(self.engine, calculator, calculator.rules[rule].formula)

    def example(self, example: Example) -> b.WorkedExample:
        return calculators.worked_example(self, example)

    @_made_once
    def calculator(self, id: str) -> b.CalculatorBox:
        return calculators.calculator_box(self, self.game.calculators[id])

    @_made_once
    def ruling(self, id: str) -> b.RulingBox:
        return rulings.ruling_box(self, self.game.rulings[id])

    @_made_once
    def errata(self) -> b.Document:
        return rulings.errata(self)
