"""Works out a rule, or one key of a rule with `for`: its cases, then its effects, with or without dice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from random import Random
from typing import Protocol

from rulewright.engine.dice.distribution import (
    Odds,
    Reader,
    Result,
    bind,
    bind_all,
    certain_value,
    truth,
)
from rulewright.engine.dice.falls import Fall
from rulewright.engine.dice.joint import Ancestry, count_jointly
from rulewright.engine.errors import FormulaError, UnansweredError, WorkLimitError
from rulewright.engine.formula import paths
from rulewright.engine.formula.compiled import Formula
from rulewright.engine.formula.context import Context, Locals, Reference
from rulewright.engine.formula.evaluator import Evaluator
from rulewright.engine.graph.definitions import Cases, CompiledEffect, Definition
from rulewright.engine.graph.effects import ActiveEffect, Apply, Contribution, with_effects
from rulewright.engine.graph.holdings import Copy, Holdings
from rulewright.engine.graph.memo import Memo
from rulewright.engine.graph.plan import Plan
from rulewright.engine.language import Message
from rulewright.engine.limits import Budget
from rulewright.engine.model.game import Entry
from rulewright.engine.model.operands import FLAT, items, measured
from rulewright.engine.model.values import Map, Record, Sheet, Value, name_of, parts_of


class Evaluation(Protocol):
    plan: Plan
    memo: Memo
    budget: Budget
    muted: str

    @property
    def run(self) -> Context: ...

    @property
    def holdings(self) -> Holdings: ...

    def rng(self, path: str) -> Random | None: ...

    def evaluator(
        self,
        formula: Formula,
        read: Reader | None = None,
        rng: Random | None = None,
        wanted: frozenset[str] = ...,
    ) -> Evaluator: ...


def has_sheet(result: Result) -> bool:
    if isinstance(result, Odds):
        return any(map(has_sheet, result.weights))
    if type(result) in FLAT:
        return False
    parts = parts_of(result)
    return isinstance(result, Sheet) or (not FLAT.issuperset(map(type, parts)) and any(map(has_sheet, parts)))


class _Varies(Exception):
    """A rule that was taken for certain has read something that is not."""


class Rules:
    def __init__(self, calculation: Evaluation) -> None:
        self.budget = calculation.budget
        self.falls: dict[str, list[Fall]] = {}
        self._calculation = calculation
        self._plan = calculation.plan
        self._memo = calculation.memo
        self._named_keys: dict[CompiledEffect, set[str] | None] = {}
        self._holds_sheet: dict[str, bool] = {}
        self._ancestry = Ancestry(self)

    def value(self, path: str) -> Result:
        name, _, key = path.partition(".")
        definition = self._plan.definition(name)
        if definition.when and not self.applies(name):
            return None
        if definition.items and key and key not in self.keys(name):
            return 0 if definition.known.type.inner.is_numeric else None
        if rng := self._calculation.rng(path):
            return self._thrown(path, rng)
        if not definition.known.random:
            try:
                return self._count(path, self._certain, frozenset())
            except _Varies:
                pass
        ancestry = self._ancestry if definition.known.random else None
        return count_jointly(self, self.reads(path), self.members(path), partial(self._count, path), ancestry)

    def applies(self, name: str) -> bool:
        return not self._plan.definition(name).when or bool(self._memo.result(paths.WHEN + name))

    def keys(self, name: str) -> Mapping[str, Value]:
        """The items of a rule with `for`, by an entry's id or else by number."""
        found = self._memo.result(paths.KEYS + name)
        assert isinstance(found, Record)
        return found.values

    def find_keys(self, name: str) -> Record:
        definition = self._plan.definition(name)
        assert definition.items
        listed = items(certain_value(self._calculation.evaluator(definition.items).run({})))
        if not definition.known.is_keyed:
            return Record({str(number): item for number, item in enumerate(listed, 1)})
        entries = [item for item in listed if isinstance(item, Entry)]
        return Record({entry.id: entry for entry in sorted(entries, key=self._plan.game.order_of)})

    def base(self, path: str, apply: Apply | None = None) -> Result:
        """Its value before any effect."""
        apply = apply or (lambda formula, scope: self._calculation.evaluator(formula).run(scope))
        return self._from_case(self._definition(path).cases, self.scope(path), apply)

    def _from_case(self, cases: Cases, scope: Locals, apply: Apply) -> Result:
        for place, (when, then) in enumerate(cases, 1):
            holds = truth(self.budget, apply(when, scope)) if when else True
            if isinstance(holds, Odds):
                return bind(self.budget, holds, partial(self._decided, then, cases[place:], scope, apply))
            if holds:
                return apply(then, scope)
        raise FormulaError(Message("none of its cases holds"))

    def _decided(self, then: Formula, others: Cases, scope: Locals, apply: Apply, holds: Value) -> Result:
        return apply(then, scope) if holds else self._from_case(others, scope, apply)

    def scope(self, path: str) -> Locals:
        name, _, key = path.partition(".")
        return {self._plan.definition(name).variable: self.keys(name).get(key)} if key else {}

    def with_effects(self, path: str, apply: Apply, log: list[Contribution] | None = None) -> Result:
        """Every one of its formulas is run by `apply`."""
        result = self.base(path, apply)
        if effects := self.effects(path):
            result = with_effects(self.budget, result, effects, apply, log)
        return result if type(result) in FLAT else bind(self.budget, result, partial(measured, self.budget))

    def effects(self, path: str) -> list[ActiveEffect]:
        """Those of the entries held that reach it. The copies of an entry come together."""
        name, _, key = path.partition(".")
        if not self._plan.definition(name).effects and not self._has_own_effects(name):
            return []
        by_entry: dict[str, list[ActiveEffect]] = {}
        for copy in self._copies(self._memo.result(paths.AFFECTING + path)):
            if not (self._calculation.muted and copy.comes_from(self._calculation.muted)):
                around = self._calculation.holdings.surroundings(copy).values
                by_entry.setdefault(copy.entry.ref, []).extend(
                    ActiveEffect(copy, effect, partial(self._effect_scope, path, around, effect))
                    for effect in self._effects_of(copy.entry.ref, name)
                    if self._reaches(effect, key, around)
                )
        return [active for effects in by_entry.values() for active in effects]

    def find_affecting(self, path: str) -> tuple[Copy, ...]:
        name, _, key = path.partition(".")
        holdings = self._calculation.holdings
        candidates = holdings.candidates
        refs = {
            ref
            for ref in (*self._plan.definition(name).effects, *holdings.own_entries)
            if ref in candidates and any(self._may_reach(e, key) for e in self._effects_of(ref, name))
        }
        return holdings.copies(refs)

    @cached_property
    def own_effects(self) -> Mapping[str, dict[str, list[CompiledEffect]]]:
        """By entry and rule, for the entries that the player has made."""
        return {
            ref: self._plan.own_effects(entry)
            for ref, entry in self._calculation.holdings.own_entries.items()
        }

    def find_own_targets(self) -> tuple[str, ...]:
        self._memo.result(paths.PICKS)  # on which `own_effects` rests
        return tuple(sorted({name for by_rule in self.own_effects.values() for name in by_rule}))

    def _has_own_effects(self, name: str) -> bool:
        """One node answers for all rules, so that `custom` costs nothing until it is used."""
        return self._plan.sources.takes_own_entries and name in items(
            certain_value(self._memo.result(paths.OWN_TARGETS))
        )

    def count_together(self, names: Iterable[str], wanted: frozenset[str]) -> Result:
        """Odds of records that hold one throw of these rules. A rule with no odds is left out."""
        counted = [
            name for name in names if not isinstance(self._memo.settled(name), FormulaError | WorkLimitError)
        ]

        def finish(read: Reader, _: frozenset[str]) -> Result:
            parts = [read(name) for name in counted]
            return bind_all(self.budget, parts, lambda row: Record(dict(zip(counted, row, strict=True))))

        return count_jointly(self, Counter(counted), wanted, finish)

    def expanded(self, reads: Counter[str], key: str = "") -> Counter[str]:
        """A formula's reads as nodes."""
        nodes: Counter[str] = Counter()
        for read, times in reads.items():
            name, _, part = read.partition(".")
            if part == paths.SAME_KEY and key:
                nodes[f"{name}.{key}"] += times
            elif part in (paths.SAME_KEY, paths.ANY_KEY):
                nodes.update({f"{name}.{each}": times for each in self.keys(name)})
            elif name != paths.HELD:
                nodes[read] += times
        return nodes

    # What `count_jointly` asks.

    def result(self, name: str) -> Result:
        return self._memo.result(name)

    def varies(self, name: str) -> bool:
        return isinstance(self._memo.settled(name), Odds) or self.holds_sheet(name)

    def holds_sheet(self, name: str) -> bool:
        if name not in self._holds_sheet:
            outcome = self._memo.settled(name)
            self._holds_sheet[name] = not isinstance(outcome, Exception) and has_sheet(outcome)
        return self._holds_sheet[name]

    def reads(self, name: str) -> Counter[str]:
        if self._is_whole(name):
            return Counter(f"{name}.{key}" for key in self.keys(name))
        reads: Counter[str] = Counter()
        for formula in self._formulas(name):
            reads.update(formula.reads)
        return self.expanded(reads, name.partition(".")[2])

    def members(self, name: str) -> frozenset[str]:
        return frozenset().union(*(formula.members for formula in self._formulas(name)))

    def recount(self, name: str, read: Reader, wanted: frozenset[str]) -> Result:
        is_rule = paths.root_of(name) in self._plan.rules
        result = self._count(name, read, wanted) if is_rule else self.result(name)
        if not self.holds_sheet(name):
            return result
        return bind(
            self.budget, result, lambda value: self._calculation.run.throw_sheets(value, wanted, None)
        )

    def _definition(self, path: str) -> Definition:
        return self._plan.definition(paths.root_of(path))

    def _is_whole(self, path: str) -> bool:
        return path in self._plan.rules and bool(self._plan.definition(path).items)

    def _formulas(self, path: str) -> list[Formula]:
        if paths.root_of(path) not in self._plan.rules or self._is_whole(path):
            return []
        affecting = (formula for active in self.effects(path) for formula in active.effect.formulas)
        return [*self._definition(path).own_formulas, *affecting]

    def _certain(self, path: str) -> Result:
        value = self._memo.result(path)
        if type(value) not in FLAT and self.varies(path):
            raise _Varies
        return value

    def _count(self, path: str, read: Reader, wanted: frozenset[str]) -> Result:
        if self._is_whole(path):
            return self._whole(path, read)
        evaluator = self._calculation.evaluator
        return self.with_effects(
            path, lambda formula, scope: evaluator(formula, read, None, wanted).run(scope)
        )

    def _whole(self, name: str, read: Reader) -> Result:
        keys, known = self.keys(name), self._plan.definition(name).known

        def gathered(values: tuple[Value, ...]) -> Value:
            if not known.is_keyed:
                return measured(self.budget, values)
            missing = 0 if known.type.inner.is_numeric else None
            pairs = dict(zip(keys.values(), values, strict=True))
            return measured(self.budget, Map(pairs, self._plan.game.kinds[known.type.kind], missing))

        return bind_all(self.budget, [read(f"{name}.{key}") for key in keys], gathered)

    def _thrown(self, path: str, rng: Random) -> Result:
        if self._is_whole(path):
            return self._whole(path, self.result)
        falls: list[Fall] = []

        def throw(formula: Formula, scope: Locals) -> Result:
            evaluator = self._calculation.evaluator(formula, None, rng)
            evaluator.cup.falls = falls
            return evaluator.run(scope)

        value = certain_value(self.with_effects(path, throw))
        self.falls[path] = falls
        return self._calculation.run.throw_sheets(value, frozenset(), rng)

    def _effects_of(self, ref: str, name: str) -> list[CompiledEffect]:
        if ref in self._calculation.holdings.own_entries:
            return [effect for effect in self.own_effects[ref].get(name, ()) if not effect.all_mistakes]
        return self._plan.definition(name).effects.get(ref, [])

    def _may_reach(self, effect: CompiledEffect, key: str) -> bool:
        """Judged before asking whether its entry is held, which may depend on a key that it leaves alone."""
        if not effect.key_formula:
            return effect.may_reach(key)
        if effect not in self._named_keys:
            self._named_keys[effect] = self._keys_named(effect.entry, effect.key_formula)
        return (named := self._named_keys[effect]) is None or key in named

    def _keys_named(self, entry: Entry, formula: Formula) -> set[str] | None:
        """By a formula that reads only the entry and one answer; otherwise it may be any."""
        asked = formula.locals - {"this"}
        if formula.all_reads or len(asked) > 1:
            return None
        scopes: list[Locals] = [{"this": entry}]
        for path in asked:
            answers = self._calculation.holdings.possible_answers(entry, path.removeprefix("this."))
            if answers is None:
                return None
            scopes = [{"this": entry, path: answer} for answer in answers]
        try:
            return {name_of(certain_value(self._calculation.evaluator(formula).run(each))) for each in scopes}
        except FormulaError:
            return None

    def _reaches(self, effect: CompiledEffect, key: str, around: Locals) -> bool:
        if not effect.key_formula:
            return effect.may_reach(key)
        try:
            return name_of(certain_value(self._calculation.evaluator(effect.key_formula).run(around))) == key
        except UnansweredError:
            return False

    def _effect_scope(self, path: str, around: Locals, effect: CompiledEffect, own: Value) -> Locals:
        name, _, key = path.partition(".")
        scope = {**self.scope(path), **around, name: own, path: own}
        if (
            key
            and "formula" not in effect.steps
            and any(f"{name}." in each.locals for each in effect.formulas)
        ):
            others = {f"{name}.{each}": Reference(f"{paths.BASE}{name}.{each}") for each in self.keys(name)}
            return {**others, **scope}
        return scope

    @staticmethod
    def _copies(found: object) -> tuple[Copy, ...]:
        assert isinstance(found, tuple)
        return found
