"""A calculator with its inputs: a graph of paths, each worked out once and only when it is read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Protocol, cast

from rulewright.engine.dice.distribution import Odds, Reader, Result, certain_value
from rulewright.engine.dice.joint import count_jointly
from rulewright.engine.dice.typed import Stream, TypedDice
from rulewright.engine.errors import FormulaError, WorkLimitError
from rulewright.engine.formula import ast, paths
from rulewright.engine.formula.compiled import Formula
from rulewright.engine.formula.context import Context, Locals
from rulewright.engine.formula.evaluator import Evaluator
from rulewright.engine.graph.field_values import FieldValues
from rulewright.engine.graph.holdings import Copy, Holdings
from rulewright.engine.graph.inputs import Inputs, Slot, Surroundings
from rulewright.engine.graph.memo import Memo, Settled, Work
from rulewright.engine.graph.rules import Rules
from rulewright.engine.graph.ruleset import Ruleset
from rulewright.engine.language import Message, spoken, tr
from rulewright.engine.model.game import Entry, Field
from rulewright.engine.model.operands import FLAT
from rulewright.engine.model.values import Sheet, Value, numbered

_NOTHING_AROUND = Surroundings()
_FOLLOW_FROM_READS = (
    paths.FORMULA,
    paths.WITHIN,
    paths.KEYS,
    paths.AFFECTING,
    paths.COPIES,
    paths.HELD,
    paths.OWN_TARGETS,
)


class Question(Context, Work, Protocol):
    """What the calculations of one question share. `Run` provides it."""

    ruleset: Ruleset
    field_values: FieldValues
    calculations: dict[Sheet, Calculation]
    typed: TypedDice | None
    callers: dict[str, Callable[[], str]]

    def calculation(self, sheet: Sheet) -> Calculation: ...

    def adapted(self, field: Field, value: Value) -> Value: ...


class Calculation:
    """If the sheet has a seed its dice are thrown, and otherwise counted."""

    def __init__(self, run: Question, sheet: Sheet, muted: str = "", twin: Calculation | None = None) -> None:
        self.run = run
        self.budget = run.budget
        self.sheet = sheet
        self.muted = muted  # an entry whose effects, and those of all that it brings, are off
        self._twin = twin  # of which it is a variant
        self.plan = run.ruleset.plan(sheet.calculator)
        self.calculator = self.plan.calculator
        self.inputs = Inputs(self)
        self.memo = Memo(self, run, self.inputs.slots)
        self._language = spoken()
        self._earlier_slots: Mapping[str, Slot] = {}
        self._earlier_surroundings: Mapping[str, Surroundings] = {}
        self._behind: dict[str, set[str] | None] = {}
        self.rules = Rules(self)
        self.settled: Callable[[str], Settled] = self.memo.settled
        self.result: Reader = self.memo.result

    @cached_property
    def holdings(self) -> Holdings:
        return Holdings(self, self._twin.holdings if self._twin else None)

    def reuse(self, earlier: Calculation) -> None:
        """Takes over all that an edit has left alone. Dice, maps and sheets are always worked out anew,
        so an answer never depends on what was asked before, not even in the work that it is charged."""
        if earlier.plan is self.plan and earlier.sheet.seed is None and self.sheet.seed is None:
            now, before = self.sheet.inputs.values, earlier.sheet.inputs.values
            edited = {name for name in now if name in before and now[name] is not before[name]}
            edited.update(now.keys() ^ before.keys(), self.inputs.unreadable, earlier.inputs.unreadable)
            self.inputs.reuse(earlier.inputs, edited)
            self.memo.reuse(earlier.memo, with_parts=earlier._language is self._language)
            self._earlier_slots = earlier.inputs.slots
            self._earlier_surroundings = earlier.inputs.surroundings

    def variant(self, muted: str = "") -> Calculation:
        """The same inputs, with the dice not thrown."""
        variant = Calculation(self.run, replace(self.sheet, seed=None), muted, self)
        variant.inputs.unreadable = self.inputs.unreadable
        return variant

    def slot(self, input: str) -> Slot:
        if input not in self.inputs.slots:
            self.inputs.add(input, self.calculator.inputs[input], self.sheet.inputs.values, _NOTHING_AROUND)
        return self.inputs.slots[input]

    def copies(self) -> tuple[Copy, ...]:
        """All that the sheet holds; nothing, if that goes in a circle."""
        found = self.settled(paths.COPIES)
        return cast(tuple[Copy, ...], found) if isinstance(found, tuple) else ()

    def is_random(self, path: str) -> bool:
        node = self.memo.nodes.get(path)
        return self.plan.is_random(path) or (node is not None and isinstance(node.value, Odds))

    def applies(self, name: str) -> bool:
        """Whether the input or rule is shown. One whose `when` fails is, so that its failure is seen."""
        try:
            return (
                self.inputs.applies(self.slot(name))
                if name in self.calculator.inputs
                else self.rules.applies(name)
            )
        except FormulaError:
            return True

    def rng(self, path: str, label: str = "") -> Random | None:
        """Each rule has its own, so its dice do not depend on which rule was asked for first."""
        if self.sheet.seed is None:
            return None
        key, typed = f"{self.sheet.seed}/{path}", self.run.typed
        stream = typed.stream(key) if typed else Stream(key)
        stream.label = lambda: label or self.dice_label(path)
        stream.is_of_input = not label and paths.root_of(path) not in self.plan.rules
        return stream

    def dice_label(self, path: str) -> str:
        """A calculator that is called for its one throw lends that to the rule that calls it."""
        caller = self.run.callers.get(self.sheet.seed or "")
        return caller() if caller and self.plan.throwing == [path] else self.label(path)

    def evaluator(
        self,
        formula: Formula,
        read: Reader | None = None,
        rng: Random | None = None,
        wanted: frozenset[str] = frozenset(),
    ) -> Evaluator:
        return Evaluator(self.run, formula, read or self.result, rng, wanted, self.odds_within)

    def evaluate(self, text: str, around: Surroundings | None = None) -> Value:
        """A formula without dice, such as a check or a limit."""
        around = around or _NOTHING_AROUND
        if not self.run.nesting and around.is_fixed:
            return self.decide(text, around)
        if not self.run.nesting:
            self.budget.refill()
        try:
            return certain_value(self.evaluator(self.plan.compile(text, around.types)).run(around.values))
        except WorkLimitError:
            if self.run.nesting:
                raise
            raise FormulaError(Message("it takes too much work")) from None

    def decide(self, text: str, around: Surroundings) -> Value:
        """The same, as a node of its own. Its surroundings are fixed, and this calculation's."""
        return certain_value(self.result(_formula_path(text, around)))

    def holds_without(self, text: str, around: Surroundings, ref: str) -> bool:
        """Whether the condition holds, and is known to rest on no effect that muting `ref` would end."""
        path = _formula_path(text, around)
        if self.sheet.seed is not None or not self.settled(path):
            return False
        reads = self.memo.nodes[path].reads
        return reads is not None and all(
            (refs := self._entries_behind(read)) is not None and ref not in refs for read in reads
        )

    def _entries_behind(self, path: str) -> set[str] | None:
        """Those whose effects a settled node rests on, and those that bring them; none, if not known."""
        if path not in self._behind:
            behind = self.memo.behind(path)
            self._behind[path] = behind and {
                ref
                for each in behind
                if each.startswith(paths.AFFECTING)
                for copy in cast(tuple[Copy, ...], self.memo.nodes[each].value)
                for ref in copy.lineage
            }
        return self._behind[path]

    def odds_within(self, formula: Formula, call: ast.Call, scope: Locals) -> Result:
        """Of the call's argument, before any dice have fallen."""
        counting = self if self.sheet.seed is None else self._unthrown

        def finish(read: Reader, wanted: frozenset[str]) -> Result:
            return counting.evaluator(formula, read, None, wanted).evaluate(call.arguments[0], scope)

        return count_jointly(counting.rules, counting.rules.expanded(call.reads), formula.members, finish)

    def default_of(self, field: Field) -> Value:
        return self.run.field_values.filled(field, {})

    def adapted(self, field: Field, value: Value) -> Value:
        return self.run.adapted(field, value)

    @cached_property
    def _unthrown(self) -> Calculation:
        return self.variant(self.muted)

    # What the memo asks.

    def work_out(self, path: str) -> Result:
        name, _, rest = path.partition(".")
        if path in self.calculator.inputs or path in self.inputs.slots:
            value = self.inputs.value(self.slot(path))
            if self.calculator.turns and self.calculator.turns.rows == path:
                value = numbered(value)
            if self.sheet.seed is None or type(value) in FLAT:
                return value
            return self.run.throw_sheets(value, frozenset(), self.rng(path))
        if name in self.plan.rules:
            return self.rules.value(path)
        match name + ".":
            case paths.WHEN if rest in self.plan.rules:
                return bool(self.evaluate(self.plan.rules[rest].when))
            case paths.WHEN:
                slot = self.slot(rest)
                return bool(self.evaluate(slot.field.when, slot.around))
            case paths.FORMULA:
                return self.evaluate(rest)
            case paths.WITHIN:
                key, text = paths.key_and_text(path)
                return self.evaluate(text, self.inputs.surroundings[key])
            case paths.KEYS:
                return self.rules.find_keys(rest)
            case paths.BASE:
                return self.rules.base(rest)
            case paths.AFFECTING:
                return cast(Value, self.rules.find_affecting(rest))
        if name == paths.OWN_TARGETS:
            return self.rules.find_own_targets()
        if name == paths.PICKS:
            return cast(Value, self.holdings.find_picks())
        if name == paths.COPIES:
            return cast(Value, self.holdings.copies(self.holdings.candidates))
        return self._held(*filter(None, rest.split(".")))

    def _held(self, kind: str = "", id: str = "") -> Value:
        if id:
            return bool(self.holdings.copies({f"{kind}/{id}"}))
        wanted = {ref for ref in self.holdings.candidates if not kind or ref.partition("/")[0] == kind}
        entries: dict[Entry, None] = dict.fromkeys(copy.entry for copy in self.holdings.copies(wanted))
        return tuple(sorted(entries, key=self.run.game.order_of))

    def label(self, path: str) -> str:
        name, _, rest = path.partition(".")
        if path.startswith((paths.FORMULA, paths.WITHIN)):
            return ""  # whoever asked says what it was for
        if name.startswith("@") and path not in self.inputs.slots:
            return self.label(rest) if rest and name != paths.HELD else tr("What is held")
        if name not in self.plan.rules:
            return self.slot(path).field.label
        keys = self.memo.nodes.get(paths.KEYS + name)
        item = getattr(keys and keys.value, "values", {}).get(rest)
        label = self.plan.rules[name].label
        if isinstance(item, Entry):
            return tr("{label} for {key}", label=label, key=item.name)
        return f"{label} {rest}" if rest else label

    def is_reusable(self, path: str) -> bool:
        """Whether its slot and the nodes that it has read decide it."""
        if path in self.inputs.slots:
            return True
        if path.startswith(paths.WHEN):
            slot = self.inputs.slots.get(path.removeprefix(paths.WHEN))
            return slot is None or slot.around.is_fixed
        return paths.root_of(path) in self.plan.rules or path.startswith(_FOLLOW_FROM_READS)

    def is_counted(self, path: str) -> bool:
        return self.plan.is_random(path)

    def restore(self, path: str) -> bool:
        """Sets up the row or copy that an earlier node belongs to. False if it is gone."""
        if path.startswith(paths.WITHIN):
            key = paths.key_and_text(path)[0]
            around = self.inputs.surroundings.get(key) or self._earlier_surroundings.get(key)
            return around is not None and self._restore_around(around)
        owner = path.removeprefix(paths.WHEN)
        if owner in self.inputs.slots or owner in self.plan.names:
            return True
        if slot := self._earlier_slots.get(owner):
            return self._restore_around(slot.around) and owner in self.inputs.slots
        return owner == path  # a `when` may have been taken over without its row

    def _restore_around(self, earlier: Surroundings) -> bool:
        if earlier.key and earlier.key not in self.inputs.surroundings:
            if isinstance(earlier.owner, Copy):
                self.holdings.surroundings(earlier.owner)
            elif isinstance(earlier.owner, Slot) and self.restore(earlier.owner.path):
                self.inputs.within(self.slot(earlier.owner.path))
        return earlier.key in self.inputs.surroundings

    def may_lack_odds(self, path: str) -> bool:
        known = self.plan.known(name) if (name := paths.root_of(path)) in self.plan.names else None
        return self.sheet.seed is None and known is not None and (known.random or known.type.name == "sheet")


def _formula_path(text: str, around: Surroundings) -> str:
    return paths.within(around.key, text) if around.key else paths.FORMULA + text
