"""A formula ready to run, and what is known of it beforehand."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from rulewright.engine.formula import ast
from rulewright.engine.formula.ast import Node
from rulewright.engine.formula.members import spelling
from rulewright.engine.formula.type_rules import item_of
from rulewright.engine.model.game import Calculator, Game, Type

EVERY_MEMBER = "*"


Step = tuple[str, str, str]  # "calculators" or "kinds", its id, and the path of a rule or the name of a field


class Known(NamedTuple):
    type: Type
    random: bool = False
    text: str = ""  # a rule's own formula
    is_keyed: bool = False  # a rule with `for` over entries, whose keys are nodes of their own
    is_entered: bool = False  # an input

    def is_like(self, other: "Known") -> bool:
        return self._replace(text="") == other._replace(text="")


Premise = tuple[Step, Known]


class Catalog(Protocol):
    """The rest of the game, as far as types go."""

    game: Game

    def field_type(self, kind: str, name: str) -> Type: ...

    def known(self, calculator: str, name: str) -> Known: ...


class Names(NamedTuple):
    """What a formula can read wherever it stands in a calculator, or in a kind."""

    catalog: Catalog
    names: Collection[str]
    look_up: Callable[[str], Known]
    has_held: bool = False


@dataclass(frozen=True, eq=False)
class Formula:
    tree: Node
    random: bool
    throws: bool  # dice of its own, besides reading what others threw
    reads: Counter[str]  # by path; one read on every pass of a loop counts at least twice
    all_reads: tuple[str, ...]  # with those of which only the odds are taken
    locals: frozenset[str]  # what it reads of its scope
    members: frozenset[str]  # what it may read of a sheet
    outer_reads: frozenset[Step]  # the rules of sheets, and computed fields
    calculators: frozenset[str]  # whose sheets it makes or reads
    mistakes: tuple[str, ...]
    premises: tuple[Premise, ...]

    @property
    def item_type(self) -> Type:
        return item_of(self.tree.type)

    @property
    def type(self) -> Type:
        return self.tree.type


def called_calculator(game: Game, call: ast.Call) -> Calculator | None:
    """Only `record` goes without a listed argument, so a calculator may share any other's name."""
    if call.arguments or call.function == "record":
        return None
    return game.calculators.get(spelling(call.function, game.calculators))
