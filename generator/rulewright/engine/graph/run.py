"""One question put to the engine: the calculations it leads to, and the work budget that they share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import cast

from rulewright.engine import limits
from rulewright.engine.dice.distribution import Result, bind, bind_all
from rulewright.engine.dice.typed import Stream, TypedDice
from rulewright.engine.errors import FormulaError
from rulewright.engine.formula.compiled import EVERY_MEMBER
from rulewright.engine.formula.context import Search
from rulewright.engine.formula.members import spelling
from rulewright.engine.graph.calculation import Calculation
from rulewright.engine.graph.field_values import FieldValues
from rulewright.engine.graph.memo import Call
from rulewright.engine.language import Message, tr
from rulewright.engine.limits import Budget
from rulewright.engine.model.coercion import coerce
from rulewright.engine.model.game import Entry, Field, Plain, Type
from rulewright.engine.model.operands import measured
from rulewright.engine.model.plain import to_plain
from rulewright.engine.model.types.cell import Cell
from rulewright.engine.model.types.sheet import holds_sheets, plain_value
from rulewright.engine.model.values import Grid, Map, Record, Sheet, Value, parts_of

# While all rules together have spent less, a call is within its caller's budget whoever comes first.
_LIGHT_WORK = limits.WORK // 2


class Run:
    def __init__(self, field_values: FieldValues) -> None:
        self.field_values = field_values
        self.ruleset = field_values.ruleset
        self.game = field_values.game
        self.data = field_values.data
        self.budget = Budget()
        self.searches: list[Search] = []
        self.counted_dice: dict[object, Result] = {}
        self.depth = 0
        self.nesting = 0
        self.calculations: dict[Sheet, Calculation] = {}
        self.typed: TypedDice | None = None  # in place of random numbers
        self.callers: dict[str, Callable[[], str]] = {}  # by a sheet's seed, the rule that threw it
        self.calls: list[Call] = []
        self.owed: list[Call] = []
        self.errands = 0  # grows whenever a formula leaves a trace in this run, short of a light call
        self._being_counted: list[str] = []

    def note_search(self, search: Search) -> None:
        self.searches.append(search)
        self.errands += 1

    def field(self, entry: Entry, name: str) -> Value:
        return self.field_values.field(entry, name)

    def calculation(self, sheet: Sheet) -> Calculation:
        self._make_owed_calls()
        self.errands += 1
        sheet = replace(sheet, fallen=None) if sheet.fallen else sheet
        if sheet not in self.calculations:
            self.calculations[sheet] = Calculation(self, sheet)
        return self.calculations[sheet]

    def fill_in(self, calculator: str, inputs: Mapping[str, Value]) -> Sheet:
        fields = self.game.calculators[calculator].inputs
        self.budget.spend(50 + 20 * len(inputs))
        measured(self.budget, tuple(inputs.values()))
        return Sheet(
            calculator, Record({name: self.adapted(fields[name], value) for name, value in inputs.items()})
        )

    def adapted(self, field: Field, value: Value) -> Value:
        """A formula's value as an input: text finds its entry, a record becomes a map, a flag a number."""
        if value is None and not field.optional:
            raise FormulaError(Message("{label} needs a value, not none", label=field.label))
        if value is None or _fits(field.type, value):
            return value
        is_counted = field.type.is_numeric and isinstance(value, bool)
        # A sheet goes through as it is, which keeps its fallen dice.
        raw = int(bool(value)) if is_counted else to_plain(value, lambda sheet: cast(Plain, sheet))
        plain, mistakes = coerce(self.game, replace(field, type=_open(field.type)), raw, limits=False)
        if mistakes:
            raise FormulaError(
                Message(
                    "{label} cannot take this value ({reason})",
                    label=field.label,
                    reason=tr(mistakes[0].message).rstrip("."),
                )
            )
        return self.field_values.realize(field.type, plain)

    def stored(self, field: Field, value: Value) -> Value:
        """As an input would hold it after being saved, when its sheets' dice are yet to be thrown."""
        value = self.adapted(field, value)
        if not holds_sheets(field.type):
            return value
        return self.field_values.realize(field.type, plain_value(self.game, value))

    def read_sheet(self, sheet: Sheet, name: str, rng: Random | None) -> Result:
        names = self.ruleset.plan(sheet.calculator).names
        if (name := spelling(name, names)) not in names:
            raise FormulaError(
                Message("the calculator {calculator} has no `{name}`", calculator=sheet.calculator, name=name)
            )
        if sheet.fallen and name in sheet.fallen.values:
            return sheet.fallen.values[name]
        opened = self.errands
        with self._inside():
            result = self.calculation(self._seeded(sheet, rng) if rng else sheet).result(name)
        if not (rng or sheet.seed or self.depth or self.searches) and self.budget.spent < _LIGHT_WORK:
            self.errands = opened
            self.calls.append((sheet, name))
        return result

    def _make_owed_calls(self) -> None:
        """Callers share a sheet's values, and the first pays. So before any sheet is opened, those that
        were taken over make their calls after all, and the next is charged as in a fresh start."""
        if self.owed and not self.depth:
            owed, self.owed, left, opened = self.owed, [], self.budget.left, self.errands
            for sheet, name in owed:
                self.budget.refill()
                with self._inside():
                    self.calculation(sheet).result(name)
            self.budget.refill(left)
            self.errands = opened

    def throw_sheets(self, value: Value, wanted: frozenset[str], rng: Random | None) -> Result:
        """Let the dice of every sheet in the value fall, so that whatever is read from it later agrees."""
        if isinstance(value, Sheet):
            return self._seeded(value, rng) if rng else self._counted(value, wanted)
        if not isinstance(value, (tuple, Record, Map)):
            return value
        before = list(parts_of(value))
        self.budget.spend(len(before) // 4)
        after = [self.throw_sheets(part, wanted, rng) for part in before]
        if all(old is new for old, new in zip(before, after, strict=True)):
            return value
        return bind_all(self.budget, after, lambda parts: _refilled(value, parts))

    def _seeded(self, sheet: Sheet, rng: Random) -> Sheet:
        if sheet.seed:
            return sheet
        seed = str(rng.getrandbits(64))
        if isinstance(rng, Stream) and not rng.is_of_input:
            self.callers[seed] = rng.label
        return replace(sheet, seed=seed)

    def _counted(self, sheet: Sheet, wanted: frozenset[str]) -> Result:
        if sheet.fallen or sheet.seed:
            return sheet
        plan, wanted = self.ruleset.plan(sheet.calculator), self.ruleset.members_behind(wanted)
        if sheet.calculator in self._being_counted:  # one that calls itself has sheets without end
            wanted -= {EVERY_MEMBER}
        may_vary = [
            name
            for name in plan.names
            if (name in wanted or EVERY_MEMBER in wanted)
            and ((known := plan.known(name)).random or holds_sheets(known.type))
        ]
        if not may_vary:
            return sheet
        self._being_counted.append(sheet.calculator)
        try:
            with self._inside():
                together = self.calculation(sheet).rules.count_together(may_vary, wanted)
        finally:
            self._being_counted.pop()
        return bind(self.budget, together, lambda fallen: replace(sheet, fallen=fallen))  # type: ignore[arg-type]

    @contextmanager
    def _inside(self) -> Iterator[None]:
        self._make_owed_calls()
        if self.depth >= limits.CALL_DEPTH:
            raise FormulaError(
                Message("calculators may call each other {limit} deep at most", limit=limits.CALL_DEPTH)
            )
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1


def _open(type: Type) -> Type:
    """A formula may hand on a player's own entry to any input of its kind."""
    fields = tuple(replace(field, type=_open(field.type)) for field in type.fields)
    return replace(type, custom=type.name == "entry", item=type.item and _open(type.item), fields=fields)


def _fits(type: Type, value: Value) -> bool:
    """Whether it can go in as it is, which is quicker."""
    if isinstance(value, Sheet):
        return type.calculator == value.calculator
    if isinstance(value, Entry):
        return type.name == "entry" and type.kind == value.kind
    if isinstance(value, tuple) and type.name == "list" and type.item:
        return all(_fits(type.item, item) for item in value)
    if isinstance(value, Grid):
        return type.name == "grid" and all(_fits(type.inner, part) for part in set().union(*value.rows))
    if isinstance(value, Cell):
        return type.name == "cell"
    return type.is_numeric and isinstance(value, int) and not isinstance(value, bool)


def _refilled(holder: tuple[Value, ...] | Record | Map, parts: tuple[Value, ...]) -> Value:
    if isinstance(holder, Record):
        return replace(holder, values=dict(zip(holder.values, parts, strict=True)))
    if isinstance(holder, Map):
        return replace(holder, values=dict(zip(holder.values, parts, strict=True)))
    return parts
