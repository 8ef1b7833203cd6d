"""What a formula needs from outside itself. `Run` provides it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol, TypeAlias

from rulewright.engine.dice.distribution import Result
from rulewright.engine.limits import Budget
from rulewright.engine.model.game import Entry, Game
from rulewright.engine.model.types.cell import Cell
from rulewright.engine.model.values import Grid, Number, Record, Sheet, Value


@dataclass(frozen=True, slots=True)
class Reference:
    """A name in a formula's scope that stands for a node of the graph, to be read only if it is needed."""

    path: str


Locals: TypeAlias = "Mapping[str, Value | Reference]"


class Search(NamedTuple):
    """One call of `reach` or `path_cost`, kept so that the page can draw it."""

    grid: Grid
    start: Cell
    costs: Value
    goal: Cell | None = None
    allowance: Number | None = None
    blocked: frozenset[Cell] = frozenset()


class Context(Protocol):
    game: Game
    budget: Budget
    data: Record
    searches: list[Search]
    counted_dice: dict[object, Result]

    def note_search(self, search: Search) -> None: ...

    def field(self, entry: Entry, name: str) -> Value: ...

    def fill_in(self, calculator: str, inputs: Mapping[str, Value]) -> Sheet: ...

    def read_sheet(self, sheet: Sheet, name: str, rng: Random | None) -> Result: ...

    def throw_sheets(self, value: Value, wanted: frozenset[str], rng: Random | None) -> Result: ...
