"""A rule and its effects as compiled formulas."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from rulewright.engine.formula.compiled import Formula, Known
from rulewright.engine.model.game import Effect, Entry, Type

Cases = tuple[tuple[Formula | None, Formula], ...]  # a lone formula is a case with no `when`


@dataclass(frozen=True, eq=False)
class CompiledEffect:
    entry: Entry
    target: str  # as written
    written: Effect
    steps: dict[str, Formula]  # by the effect's key: `set`, `add` and so on, or `formula`
    when: Formula | None = None
    key: str = ""  # of a rule with `for`; with neither this nor `key_formula`, it reaches every key
    key_formula: Formula | None = None
    mistakes: tuple[str, ...] = ()  # besides those of its formulas

    @property
    def formulas(self) -> list[Formula]:
        return [*filter(None, (self.key_formula, self.when)), *self.steps.values()]

    @property
    def all_mistakes(self) -> list[str]:
        return [
            *self.mistakes,
            *self.written.mistakes,
            *(m for formula in self.formulas for m in formula.mistakes),
        ]

    def may_reach(self, key: str) -> bool:
        return self.key in ("", key)


@dataclass
class Definition:
    """A rule, or an input, which has at most a `when` and the one case of its `default_formula`."""

    known: Known
    when: Formula | None = None
    cases: Cases = ()
    variable: str = ""  # of `for`
    items: Formula | None = None
    effects: dict[str, list[CompiledEffect]] = field(default_factory=dict)  # all that might apply, by entry

    @property
    def scope(self) -> dict[str, Type]:
        """What its formulas can read besides the calculator's names."""
        return {self.variable: self.items.item_type} if self.items else {}

    @cached_property
    def own_formulas(self) -> list[Formula]:
        return [formula for case in self.cases for formula in case if formula]

    @property
    def formulas(self) -> list[Formula]:
        affecting = (
            each for effects in self.effects.values() for effect in effects for each in effect.formulas
        )
        return [*filter(None, (self.when, self.items)), *self.own_formulas, *affecting]
