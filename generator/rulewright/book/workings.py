"""A calculator with inputs filled in, for the book to quote. Each rule costs only what it needs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rulewright.book import blocks as b
from rulewright.book.flatten import joined
from rulewright.book.showing import is_blank
from rulewright.engine.answers import Result, Shown
from rulewright.engine.display import Display
from rulewright.engine.model import Field, Plain
from rulewright.engine.names import label_for

if TYPE_CHECKING:
    from rulewright.book.book import Book


class Working:
    def __init__(
        self, book: Book, calculator_id: str, inputs: dict[str, Plain], rulings: dict[str, str]
    ) -> None:
        self._book = book
        self._inputs = inputs
        self._rulings = rulings
        self._form = book.engine.fill(calculator_id, inputs, rulings)
        self._calculation = self._form.calculation
        self.calculator = book.game.calculators[calculator_id]

    @property
    def is_readable(self) -> bool:
        return not self._form.flaws

    def result(self, rule: str) -> Result:
        return self._form.result(rule)

    def plain(self, rule: str) -> Plain:
        display = Display(self._calculation.run)
        return display.plain(display.presented(self._calculation, rule))

    def problems(self) -> tuple[str, ...]:
        return tuple(problem["message"] for problem in self._form.problems())

    def given(self, names: Iterable[str] | None = None) -> tuple[b.Fact, ...]:
        """The inputs that were set, or those named, as the engine understood them; then the house rules."""
        fields = self.calculator.inputs
        asked = (fields[name] for name in (self._inputs if names is None else names) if name in fields)
        facts = [b.Fact((field.label,), line) for field in asked if (line := self._line(field))]
        for id, option in self._rulings.items():
            options = self._book.game.rulings[id].options
            if option in options and option != next(iter(options)):
                label = f"{label_for(id)}: {options[option].label}"
                facts.append(b.Fact(("House rule",), (b.Link(b.Target("ruling", id), (label,)),)))
        return tuple(facts)

    def maps(self) -> b.Blocks:
        """The terrain that was given, under its heights if there are any."""
        grids = (field for field in self.calculator.inputs.values() if field.type.name == "grid")
        boards = {
            field.type.item and field.type.item.name: self._shown(field).get("board") for field in grids
        }
        terrain = boards.get("entry")
        return (b.Map(terrain, boards.get("integer")),) if terrain and terrain["rows"] else ()

    def _line(self, field: Field) -> b.Line:
        if not self._calculation.applies(field.name):
            return ()
        written = self._inputs.get(field.name, field.default)
        if field.type.name == "sheet" and isinstance(written, dict):
            facts = Working(self._book, field.type.calculator, written, {}).given()
            return joined(((*fact.label, ": ", *fact.content) for fact in facts), "; ")
        if field.type.name == "sheet" and isinstance(written, str):
            presets = self._book.engine.presets(field.type.calculator)
            for preset in (preset for preset in presets if preset["id"] == written):
                return (b.Link(b.Target("entry", preset["id"], preset["kind"]), (preset["name"],)),)
            return (written,)
        shown = self._shown(field)
        return () if is_blank(shown) or shown["type"] in ("sheet", "grid") else self._book.line(shown)

    def _shown(self, field: Field) -> Shown:
        display = Display(self._calculation.run, opens_sheets=False)
        return display.shown(self._calculation.settled(field.name), field)
