"""Why a rule has its value.

The rule is run again by an evaluator that keeps every step. The steps are then cut into the terms of a
sum, and each term is searched for what it read: other rules, inputs, entries and their rows.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from rulewright.engine.answers import Explanation, Source, Term
from rulewright.engine.calculation import Calculation, Settled
from rulewright.engine.display import Display
from rulewright.engine.errors import Failure, Refusal, TooMuchWork
from rulewright.engine.formula import syntax
from rulewright.engine.formula.compiled import Formula
from rulewright.engine.formula.evaluator import Evaluator, Locals
from rulewright.engine.formula.members import spelling
from rulewright.engine.formula.odds import Odds, Result
from rulewright.engine.formula.syntax import Node
from rulewright.engine.formula.tokens import for_readers
from rulewright.engine.model import Entry
from rulewright.engine.names import did_you_mean
from rulewright.engine.numerals import number_text
from rulewright.engine.values import Map, Record, Sheet, Value, name_of

_SPELLED_OUT = ("min", "max", "floor", "ceil", "round", "abs")
_MOST_TERMS = 100
_MOST_SOURCES = 24
_VARIES = "varies"


@dataclass
class Step:
    node: Node
    value: Settled = None
    steps: list[Step] = field(default_factory=list)
    is_local: bool = False

    def of(self, node: Node) -> Step | None:
        return next((step for step in self.steps if step.node is node), None)

    def descendants(self) -> Iterator[Step]:
        yield self
        for step in self.steps:
            yield from step.descendants()


class _Tracer(Evaluator):
    current: Step

    def evaluate(self, node: Node, scope: Locals) -> Result:
        outer, step = self.current, Step(node, is_local=isinstance(node, syntax.Name) and node.name in scope)
        outer.steps.append(step)
        self.current = step
        try:
            step.value = result = super().evaluate(node, scope)
        except (Failure, TooMuchWork) as cause:
            step.value = cause
            raise
        finally:
            self.current = outer
        return result


def explain(calculation: Calculation, path: list[str]) -> Explanation:
    """The path starts with a rule. Each further part, `2.hit`, is a rule of a sheet read by the last."""
    if not path:
        raise Refusal("Name a rule to explain.")
    account = _Account(calculation, path[:1])
    for length, part in enumerate(path[1:], start=2):
        place = part.partition(".")[0]
        if not place.isdecimal() or int(place) >= len(account.sheets):
            raise Refusal("This part of the explanation no longer applies.")
        account = _Account(calculation.run.calculation(account.sheets[int(place)]), path[:length])
    return account.explanation


class _Account:
    def __init__(self, calculation: Calculation, path: list[str]) -> None:
        self.calculation = calculation
        self.path = path
        self.display = Display(calculation.run, opens_sheets=False)
        self.sheets: list[Sheet] = []
        calculator, name = calculation.calculator, path[-1].rpartition(".")[2]
        if name not in calculator.rules:
            raise Refusal(
                f"There is no rule `{name}` in {calculator.id}.{did_you_mean(name, calculator.rules)}"
            )
        outcome = self.display.presented(calculation, name)
        self.is_counted = calculation.sheet.seed is None and calculation.is_random(name)
        (_, main), *effects = self._static_trace(name) if self.is_counted else self._trace(name)
        self.explanation: Explanation = {
            "calculator": calculator.id,
            "name": name,
            "label": calculator.rules[name].label,
            "text": Display(calculation.run).shown(outcome)["text"],
            "formula": for_readers(main.node.text),
            "filled": self._filled(main),
            "terms": list(self._terms(main, False))[:_MOST_TERMS],
            "effects": [self._effect(entry, step) for entry, step in effects[:_MOST_TERMS] if entry],
            "rulings": [
                {"type": "ruling", "id": ruling.id, "label": ruling.question}
                for ruling in calculation.run.game.rulings.values()
                if (target := f"{calculator.id}.{name}") in ruling.about
                or any(target in option.rules for option in ruling.options.values())
            ],
            "failure": str(outcome) if isinstance(outcome, Failure) else "",
        }

    def _trace(self, name: str) -> list[tuple[Entry | None, Step]]:
        calculation, traced = self.calculation, []
        rng = calculation.rng(name)

        def apply(formula: Formula, scope: Locals, entry: Entry | None) -> Result:
            tracer = _Tracer(calculation.run, formula, calculation.result, rng)
            tracer.current = root = Step(formula.tree)
            try:
                return tracer.run(scope)
            finally:
                traced.append((entry, root.steps[0]))

        calculation.budget.refill()
        try:
            calculation.with_effects(name, apply)
        except (Failure, TooMuchWork):
            return traced  # as far as it got
        return traced

    def _static_trace(self, name: str) -> list[tuple[Entry | None, Step]]:
        """Of a random rule before any throw: what does not vary is run, and the rest only opened."""
        calculation, definition = self.calculation, self.calculation.plan.definition(name)

        def sketch(formula: Formula, node: Node, scope: Locals, unknown: set[str]) -> Step:
            names = {inner.name for inner in node.descendants() if isinstance(inner, syntax.Name)}
            varies = names & unknown or any(
                calculation.is_random(read) for read in names & set(formula.reads)
            )
            is_rule = isinstance(node, syntax.Name) and node.name not in unknown
            if (is_rule or not varies) and not isinstance(node, syntax.Clause):
                tracer = _Tracer(calculation.run, formula, calculation.result, None)
                tracer.current = root = Step(node)
                try:
                    tracer.evaluate(node, scope)
                except (Failure, TooMuchWork):
                    return root.steps[0]
                if not isinstance(root.steps[0].value, Odds) or not any(node.children()):
                    return root.steps[0]
            bound = unknown | {clause.variable for clause in getattr(node, "clauses", [])}
            inner = [sketch(formula, child, scope, bound) for child in node.children()]
            return Step(node, TooMuchWork(), inner, is_local=True)

        assert definition.formula
        calculation.budget.refill()
        return [(None, sketch(definition.formula, definition.formula.tree, {}, set()))] + [
            (
                entry,
                sketch(definition.effects[entry], definition.effects[entry].tree, {"this": entry}, {name}),
            )
            for entry, _ in calculation.active_effects(name)
        ]

    def _text(self, value: Settled) -> str:
        if isinstance(value, TooMuchWork):
            return _VARIES
        shown = self.display.shown(value)
        return f"{shown['text']} on average" if "mean" in shown else shown["text"]

    def _filled(self, step: Step) -> str:
        node, value = step.node, step.value
        is_open = isinstance(node, syntax.Chain | syntax.Unary | syntax.Conditional | syntax.Brackets) or (
            isinstance(node, syntax.Call)
            and node.function in _SPELLED_OUT
            and not isinstance(node.arguments[0], syntax.Loop)
        )
        has_value = not isinstance(value, Odds | Failure | TooMuchWork | Sheet)
        if isinstance(node, syntax.Literal) or (step.is_local and not step.steps and not has_value):
            return for_readers(node.text)
        if has_value and not is_open:
            text = "none" if value is None else self._text(value)
            if isinstance(value, tuple | Map | Record):
                text = f"[{text if value else ''}]"
            return for_readers(node.text) if len(text) > 80 else f"({text})" if text.startswith("−") else text
        pieces, position = [], node.start
        for child in sorted(node.children(), key=lambda child: child.start):
            is_key = isinstance(node, syntax.Member) and isinstance(child, syntax.Literal)
            if not is_key and (inner := step.of(child)):
                pieces += [for_readers(node.source[position : child.start]), self._filled(inner)]
                position = child.end
        return "".join([*pieces, for_readers(node.source[position : node.end])])

    def _terms(self, step: Step, negated: bool) -> Iterator[Term]:
        node, value = step.node, step.value
        is_sum = isinstance(node, syntax.Arithmetic) and node.operators[0] in ("+", "-")
        if is_sum and isinstance(node, syntax.Arithmetic):
            for operator, inner in zip(["+", *node.operators], step.steps, strict=False):
                yield from self._terms(inner, negated != (operator == "-"))
        elif isinstance(node, syntax.Brackets) and not isinstance(node.inner, syntax.Conditional):
            yield from self._terms(step.steps[0], negated)
        elif (
            isinstance(node, syntax.Call)
            and node.function == "sum"
            and value
            and (summed := self._summed(step))
        ):
            for inner in summed:
                yield self._term(inner, negated)
        else:
            yield self._term(step, negated)

    def _summed(self, call: Step) -> list[Step]:
        """A step for each item of `sum(… for …)` or `sum(gear.weight)`."""
        assert isinstance(call.node, syntax.Call)
        argument = call.node.arguments[0]
        if isinstance(call.value, Odds | Failure | TooMuchWork):
            return []
        if isinstance(argument, syntax.Loop):
            return [step for step in call.steps if step.node is argument.item]
        listed = call.steps[0]
        if isinstance(argument, syntax.Member) and isinstance(listed.value, tuple):
            holders, key = listed.steps
            if isinstance(holders.value, tuple) and len(holders.value) == len(listed.value):
                return [
                    Step(argument, part, [Step(argument.target, holder, is_local=True), key])
                    for holder, part in zip(holders.value, listed.value, strict=True)
                ]
        return []

    def _term(self, step: Step, negated: bool) -> Term:
        value = step.value
        if isinstance(value, int | Fraction) and (negated or not isinstance(value, bool)):
            text = number_text(-value if negated else value, signed=True)
        else:
            text = f"less {self._text(value)}" if negated else self._text(value)
        sources = {repr(source): source for inner in step.descendants() for source in self._sources(inner)}
        return {
            "formula": for_readers(step.node.text),
            "filled": self._filled(step),
            "text": text,
            "sources": list(sources.values())[:_MOST_SOURCES],
        }

    def _effect(self, entry: Entry, step: Step) -> Term:
        term, own = self._term(step, False), _entry_source(entry)
        others = [source for source in term["sources"] if source != own]
        return {**term, "text": self._text(step.value), "sources": [own, *others]}

    def _sources(self, step: Step) -> Iterator[Source]:
        node = step.node
        if isinstance(node, syntax.Name) and not step.is_local and node.name in self.calculation.plan.names:
            prefix = "".join(self.path[-1].rpartition(".")[:2])
            yield self._named(self.calculation, node.name, [*self.path[:-1], prefix + node.name])
        if not isinstance(node, syntax.Member) or len(step.steps) < 2:
            return
        holder, key = step.steps[0].value, step.steps[1].value
        if isinstance(holder, Sheet) and isinstance(key, str | Entry):
            called = self.calculation.run.calculation(holder)
            if (name := spelling(name_of(key), called.plan.names)) in called.plan.names:
                if holder not in self.sheets:
                    self.sheets.append(holder)
                yield self._named(called, name, [*self.path, f"{self.sheets.index(holder)}.{name}"])
        elif isinstance(holder, Entry) and not _is_rows(step.value):
            yield _entry_source(holder)
        elif isinstance(holder, Record | Map) and (origin := holder.origin) and origin.row:
            label = self.calculation.run.game.kinds[origin.entry.kind].fields[origin.field].label.lower()
            row = f"{origin.entry.name}, {label} row {origin.row}"
            yield {**_entry_source(origin.entry), "label": row, "field": origin.field, "row": origin.row}
        elif isinstance(holder, Record | Map) and holder.origin:
            yield _entry_source(holder.origin.entry)

    def _named(self, calculation: Calculation, name: str, path: list[str]) -> Source:
        label = calculation.plan.names[name].label
        text = self._text(self.display.presented(calculation, name))
        if name in calculation.calculator.inputs:
            return {"type": "input", "id": name, "label": label, "text": text}
        return {"type": "rule", "id": name, "label": label, "text": text, "path": path}


def _entry_source(entry: Entry) -> Source:
    return {"type": "entry", "kind": entry.kind, "id": entry.id, "label": entry.name}


def _is_rows(value: Value | Odds | Exception) -> bool:
    """The row that is read from such a list is the better source."""
    return isinstance(value, tuple) and any(isinstance(row, Record) for row in value)
