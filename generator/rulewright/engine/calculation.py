"""One calculator with its inputs: the result of each rule, worked out once and only when asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from rulewright.engine import limits
from rulewright.engine.effects import chosen_in
from rulewright.engine.errors import Failure, TooMuchWork
from rulewright.engine.formula.compiled import Formula
from rulewright.engine.formula.dice import Fall
from rulewright.engine.formula.evaluator import Evaluator, Locals, Reader
from rulewright.engine.formula.odds import Odds, Result, as_odds, bind, bind_all
from rulewright.engine.formula.operands import measured
from rulewright.engine.joint import count_jointly
from rulewright.engine.model import Entry
from rulewright.engine.plan import dependencies_first
from rulewright.engine.values import Record, Sheet, Value, walk

if TYPE_CHECKING:
    from rulewright.engine.run import Run

Settled: TypeAlias = "Value | Odds | Failure | TooMuchWork"
Apply = Callable[[Formula, Locals, Entry | None], Result]


class Calculation:
    """If the sheet has a seed its dice are thrown, and otherwise counted."""

    def __init__(self, run: Run, sheet: Sheet) -> None:
        self.run = run
        self.budget = run.budget
        self.sheet = sheet
        self.plan = run.rulebook.plan(sheet.calculator)
        self.calculator = self.plan.calculator
        self.unreadable: dict[str, Failure] = {}
        self.hidden: set[str] = set()
        self.self_contained: set[str] = set()  # certain values that took no dice, search or sheet
        self.falls: dict[str, list[Fall]] = {}
        self._settled: dict[str, Settled] = {}
        self._effects: dict[str, list[tuple[Entry, int]]] = {}
        self._chosen: dict[str, Counter[Entry]] = {}
        self._sheet_holders: set[str] = set()

    def settled(self, name: str) -> Settled:
        if name not in self._settled:
            is_waiting = self._unsettled_needs(name)
            for needed in dependencies_first([name], self._unsettled_needs) if is_waiting else [name]:
                self._settle(needed)
        return self._settled[name]

    def settled_so_far(self) -> list[str]:
        """Each name comes after those that it needs."""
        return list(self._settled)

    def adopt(self, name: str, value: Settled, is_hidden: bool) -> None:
        """Takes a self-contained value that another calculation has worked out."""
        self._settled[name] = value
        self.self_contained.add(name)
        if is_hidden:
            self.hidden.add(name)

    def result(self, name: str) -> Result:
        outcome = self.settled(name)
        if isinstance(outcome, Exception):
            raise outcome.with_traceback(None)
        return outcome

    def is_random(self, name: str) -> bool:
        return self.plan.definition(name).known.random or isinstance(self._settled.get(name), Odds)

    def applies(self, input: str) -> bool:
        self.settled(input)
        return input not in self.hidden

    def rng(self, name: str) -> Random | None:
        """Each rule has its own, so its dice do not depend on which rule was asked for first."""
        return None if self.sheet.seed is None else Random(f"{self.sheet.seed}/{name}")

    def evaluate(self, text: str) -> Value:
        """A formula without dice, such as a check or a limit."""
        formula = self.plan.compile(text)
        for name in formula.reads:
            self.settled(name)
        self.budget.refill()
        try:
            value = Evaluator(self.run, formula, self.result, None).run({})
        except TooMuchWork:
            raise Failure("it takes too much work") from None
        if isinstance(value, Odds):
            raise Failure("it may not be random")
        return value

    def active_effects(self, name: str) -> list[tuple[Entry, int]]:
        """The entries that change this rule, in order, and how many times each does."""
        definition = self.plan.definition(name)
        if not definition.effects:
            return []
        if name not in self._effects:
            copies: Counter[Entry] = Counter()
            for input in definition.holders:
                copies.update(self._chosen_in(input))
            self._effects[name] = [
                (entry, n if entry.stacks else 1)
                for entry, n in copies.items()
                if entry in definition.effects
            ]
        return self._effects[name]

    def with_effects(self, name: str, apply: Apply) -> Result:
        """The rule's formula and then each effect, every one of them run by `apply`."""
        definition = self.plan.definition(name)
        assert definition.formula

        def affected(entry: Entry, so_far: Value) -> Result:
            return apply(definition.effects[entry], {name: so_far, "this": entry}, entry)

        result = apply(definition.formula, {}, None)
        for entry, copies in self.active_effects(name):
            self.budget.spend(10 * copies)
            for _ in range(copies):
                result = bind(self.budget, result, partial(affected, entry))
        return bind(
            self.budget,
            result,
            lambda value: value if isinstance(value, int) else measured(self.budget, value),
        )

    def count_together(self, names: Iterable[str], wanted: frozenset[str]) -> Result:
        """Odds of records that hold one throw of these rules. A rule with no odds is left out."""
        counted = [name for name in names if not isinstance(self.settled(name), Failure | TooMuchWork)]

        def finish(read: Reader, _: frozenset[str]) -> Result:
            parts = [read(name) for name in counted]
            return bind_all(self.budget, parts, lambda row: Record(dict(zip(counted, row, strict=True))))

        return count_jointly(self, Counter(counted), wanted, finish)

    # What `count_jointly` asks.

    def varies(self, name: str) -> bool:
        return isinstance(self._settled[name], Odds) or name in self._sheet_holders

    def holds_sheet(self, name: str) -> bool:
        return name in self._sheet_holders

    def reads(self, name: str) -> Counter[str]:
        first, *others = [formula.reads for formula in self._active_formulas(name)] or [Counter()]
        return sum(others, first)

    def members(self, name: str) -> frozenset[str]:
        return frozenset().union(*(formula.members for formula in self._active_formulas(name)))

    def recount(self, name: str, read: Reader, wanted: frozenset[str]) -> Result:
        result = self.result(name) if name in self.calculator.inputs else self._count(name, read, wanted)
        if name not in self._sheet_holders:
            return result
        return bind(self.budget, result, lambda value: self.run.throw_sheets(value, wanted, None))

    def _chosen_in(self, input: str) -> Counter[Entry]:
        if input not in self._chosen:
            value = self.settled(input)
            if input in self.hidden or isinstance(value, Odds | Failure | TooMuchWork):
                return Counter()
            self._chosen[input] = chosen_in(self.run.game, value)
        return self._chosen[input]

    def _active_formulas(self, name: str) -> list[Formula]:
        definition = self.plan.definition(name)
        if name in self.calculator.inputs or not definition.formula:
            return []
        applied = [entry for entry, copies in self.active_effects(name) for _ in range(min(copies, 2))]
        return [definition.formula, *(definition.effects[entry] for entry in applied)]

    def _unsettled_needs(self, name: str) -> list[str]:
        return [needed for needed in self.plan.definition(name).needs if needed not in self._settled]

    def _settle(self, name: str) -> None:
        is_outermost = self.run.depth == 0
        if is_outermost:
            self.budget.refill()
        left_before, errands_before = self.budget.left, self.run.errands
        try:
            result = self._input(name) if name in self.calculator.inputs else self._rule(name)
        except Failure as failure:
            failure.subject = failure.subject or self.plan.names[name].label
            self._settled[name] = failure
        except TooMuchWork as exhaustion:
            # A called rule may only have been unlucky in what its caller left of the budget.
            if is_outermost or self.budget.left >= 0 or left_before > limits.WORK // 2:
                self._settled[name] = self._without_odds(name, exhaustion)
            if not is_outermost and self.budget.left < 0:
                raise
        else:
            self._settled[name] = result
            holders = (outcome for outcome in as_odds(result).weights if not isinstance(outcome, int | str))
            if any(isinstance(part, Sheet) for outcome in holders for part in walk(outcome)):
                self._sheet_holders.add(name)
            elif self.run.errands == errands_before and not self.is_random(name):
                self.self_contained.add(name)

    def _without_odds(self, name: str, exhaustion: TooMuchWork) -> Failure | TooMuchWork:
        definition = self.plan.definition(name)
        if self.sheet.seed is None and (definition.known.random or definition.known.type.name == "sheet"):
            return exhaustion
        failure = Failure("it takes too much work")
        failure.subject = self.plan.names[name].label
        return failure

    def _input(self, name: str) -> Result:
        when, given = self.plan.definition(name).formula, self.sheet.inputs.values
        if when and not Evaluator(self.run, when, self.result, None).run({}):
            self.hidden.add(name)
        elif name in self.unreadable:
            raise self.unreadable[name]
        applies = name in given and name not in self.hidden
        value = given[name] if applies else self.run.contents.filled(self.calculator.inputs[name], {})
        return self._named(value, self.rng(name))

    def _rule(self, name: str) -> Result:
        if (rng := self.rng(name)) is None:
            return count_jointly(self, self.reads(name), self.members(name), partial(self._count, name))

        def throw(formula: Formula, scope: Locals, _: Entry | None) -> Result:
            evaluator = Evaluator(self.run, formula, self.result, rng)
            evaluator.cup.falls = self.falls.setdefault(name, [])
            return evaluator.run(scope)

        return bind(self.budget, self.with_effects(name, throw), lambda value: self._named(value, rng))

    def _count(self, name: str, read: Reader, wanted: frozenset[str]) -> Result:
        return self.with_effects(
            name, lambda formula, scope, _: Evaluator(self.run, formula, read, None, wanted).run(scope)
        )

    def _named(self, value: Value, rng: Random | None) -> Result:
        return self.run.throw_sheets(value, frozenset(), rng) if rng else value
