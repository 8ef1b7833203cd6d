"""A traced formula in words: by its labels, by its values, or by both."""

from __future__ import annotations

from collections import Counter

from rulewright.engine.dice.distribution import Odds
from rulewright.engine.display.formatter import Formatter, Keyed
from rulewright.engine.display.formula_words import FormulaWriter, Meanings
from rulewright.engine.display.words import Words, plain_text
from rulewright.engine.errors import WorkLimitError
from rulewright.engine.formula import ast
from rulewright.engine.formula.context import Locals
from rulewright.engine.formula.tracer import Step
from rulewright.engine.graph.calculation import Calculation
from rulewright.engine.graph.memo import Settled
from rulewright.engine.language import tr
from rulewright.engine.model.game import Field, Type
from rulewright.engine.model.values import Entries, Map, Record, Sheet

_SPELLED_OUT = ("min", "max", "floor", "ceil", "round", "abs")
_LONGEST_VALUE = 80


class Wording:
    def __init__(self, calculation: Calculation, rule: str) -> None:
        self.calculation = calculation
        self.formatter = Formatter(calculation.run, opens_sheets=False)
        self._rule = rule

    def value(self, value: Settled | Keyed, field: Field | None = None) -> str:
        if isinstance(value, WorkLimitError):
            return tr("varies")
        shown = self.formatter.shown(value, field)
        return tr("{value} on average", value=shown["text"]) if "mean" in shown else shown["text"]

    def writer(self, scope: Locals) -> FormulaWriter:
        return FormulaWriter(self.calculation.run.game, self.calculation.calculator, self.meanings(scope))

    def meanings(self, scope: Locals) -> Meanings:
        """In an effect the rule's own name is local too, and keeps its label."""
        return {name: value for name, value in scope.items() if name.partition(".")[0] != self._rule}

    def labelled(self, step: Step) -> str:
        """As in "Might × 2"."""
        return plain_text(self.writer(step.scope).words(_unbracketed(step.node)).free)

    def filled(self, step: Step) -> str:
        """As in "5 × 2"."""
        node = _unbracketed(step.node)
        # An `and` or `or` may stop short, and bare values beside labels would read badly.
        return plain_text(ValueWriter(self, step, isinstance(node, ast.Logic)).words(node).free)

    def annotated(self, step: Step) -> str:
        """As in "Might (5) is at least 3"."""
        return plain_text(ValueWriter(self, step, keeps_labels=True).words(step.node).free)


class ValueWriter(FormulaWriter):
    """Sums and comparisons are written out, and what they work on gives way to its value."""

    def __init__(self, wording: Wording, root: Step, keeps_labels: bool = False) -> None:
        calculation = wording.calculation
        super().__init__(calculation.run.game, calculation.calculator, wording.meanings(root.scope))
        self._wording = wording
        self._keeps_labels = keeps_labels
        self._scope = root.scope
        times = Counter(step.node for step in root.descendants())
        # What a loop works out has no one value.
        self._steps = {
            step.node: step
            for step in root.descendants()
            if times[step.node] == 1 and step.scope is root.scope
        }

    def words(self, node: ast.Node, expected: Type | None = None) -> Words:
        step = self._steps.get(node)
        if step is None or isinstance(step.value, Odds | Exception | Sheet) or isinstance(node, ast.Literal):
            return super().words(node, expected)
        if isinstance(node, ast.Conditional) and not self._keeps_labels:
            return self.words(node.then if node.then in self._steps else node.otherwise, expected)
        if _is_open(node):
            return super().words(node, expected)
        value, labels = step.value, self._wording.writer(self._scope).words(node, expected)
        is_many = isinstance(value, tuple | Map | Record)
        text = tr("none") if value is None or (is_many and not value) else self._wording.value(value)
        if len(text) > _LONGEST_VALUE or isinstance(value, Entries) or plain_text(labels.free) == text:
            return labels
        if isinstance(value, bool) or (self._keeps_labels and not isinstance(node, ast.ListOf)):
            subject = labels.clause if "," in plain_text(labels.free) or labels.is_sum else labels.free
            return Words((*subject, f" ({text.lower() if isinstance(value, bool) else text})"))
        return Words((text,), runs_on=text.startswith("−") or (is_many and ", " in text))


def _unbracketed(node: ast.Node) -> ast.Node:
    return _unbracketed(node.inner) if isinstance(node, ast.Brackets) else node


def _is_open(node: ast.Node) -> bool:
    if isinstance(node, ast.Call):
        return node.function in _SPELLED_OUT and not isinstance(node.arguments[0], ast.Loop)
    return isinstance(node, ast.Chain | ast.Unary | ast.Conditional | ast.Brackets)
