"""A formula ready to run, and what is known of it beforehand."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from rulewright.engine.formula import syntax
from rulewright.engine.formula.members import spelling
from rulewright.engine.formula.syntax import Node
from rulewright.engine.model import Calculator, Game, Type
from rulewright.engine.values import Value

EVERY_MEMBER = "*"


class Known(NamedTuple):
    type: Type
    random: bool = False


class Catalog(Protocol):
    """The rest of the game, as far as types go."""

    game: Game

    def field_type(self, kind: str, name: str) -> Type: ...

    def known(self, calculator: str, name: str) -> Known: ...

    def members_read_from_sheets(self) -> frozenset[str]: ...


@dataclass(frozen=True)
class Formula:
    tree: Node
    type: Type
    random: bool
    reads: Counter[str]  # a name read on every pass of a loop counts at least twice
    members: frozenset[str]  # what it may read of a sheet
    calculators: frozenset[str]  # whose sheets it makes or reads
    mistakes: tuple[str, ...]
    empty_sums: Mapping[Node, Value]  # what each `sum` gives for an empty list
    written_dice: Collection[Node]  # calls whose die is a dice expression, thrown again for each die


def called_calculator(game: Game, call: syntax.Call) -> Calculator | None:
    """Only `record` goes without a listed argument, so a calculator may share any other's name."""
    if call.arguments or call.function == "record":
        return None
    return game.calculators.get(spelling(call.function, game.calculators))
