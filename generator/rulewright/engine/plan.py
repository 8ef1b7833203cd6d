"""A calculator's formulas under one choice of rulings: compiled on first use, with what each depends on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.engine.errors import Refusal
from rulewright.engine.formula import syntax
from rulewright.engine.formula.compiled import Catalog, Formula, Known
from rulewright.engine.formula.inference import compile_formula
from rulewright.engine.formula.parser import parse
from rulewright.engine.formula.shapes import ANY, either
from rulewright.engine.model import Calculator, Entry, Field, Rule, Type
from rulewright.engine.type_text import types_within

_DEEP = 15


@dataclass
class Definition:
    """A rule, or an input, whose `formula` is its `when`."""

    known: Known
    formula: Formula | None
    effects: dict[Entry, Formula] = field(default_factory=dict)  # every one that might apply
    holders: tuple[str, ...] = ()  # the inputs that can choose those entries
    needs: tuple[str, ...] = ()

    @property
    def formulas(self) -> list[Formula]:
        return [*([self.formula] if self.formula else []), *self.effects.values()]


def dependencies_first(roots: Iterable[str], needs: Callable[[str], Iterable[str]]) -> Iterator[str]:
    """Depth first, without recursion, so that a long chain of rules is no deeper than a short one."""
    seen: set[str] = set()
    stack: list[tuple[str, Iterator[str]]] = [("", iter(roots))]
    while stack:
        name, waiting = stack[-1]
        unseen = next((needed for needed in waiting if needed not in seen), None)
        if unseen is not None:
            seen.add(unseen)
            stack.append((unseen, iter(needs(unseen))))
        elif stack.pop() and stack:
            yield name


class Plan:
    def __init__(
        self, catalog: Catalog, calculator: Calculator, replaced: Mapping[str, str], trail: Trail
    ) -> None:
        self.catalog = catalog
        self.calculator = calculator
        self.names: dict[str, Field | Rule] = {**calculator.inputs, **calculator.rules}
        self.texts = {name: input.when for name, input in calculator.inputs.items()} | {
            name: replaced.get(f"{calculator.id}.{name}", rule.formula)
            for name, rule in calculator.rules.items()
        }
        self._trail = trail
        self._definitions: dict[str, Definition] = {}
        self._others: dict[tuple[object, ...], Formula] = {}

    @cached_property
    def _effects(self) -> dict[str, dict[Entry, str]]:
        by_rule: dict[str, dict[Entry, str]] = {}
        for kind in self.catalog.game.kinds.values():
            for entry in kind.entries.values():
                for target, text in entry.effects.items():
                    calculator, _, rule = target.rpartition(".")
                    if calculator == self.calculator.id and rule in self.calculator.rules:
                        by_rule.setdefault(rule, {})[entry] = text
        return by_rule

    @cached_property
    def called(self) -> list[str]:
        formulas = [formula for name in self.names for formula in self.definition(name).formulas]
        return sorted({callee for formula in formulas for callee in formula.calculators})

    def _inputs_holding(self, kinds: set[str]) -> tuple[str, ...]:
        inputs = self.calculator.inputs.values() if kinds else ()
        return tuple(input.name for input in inputs if any(t.kind in kinds for t in types_within(input.type)))

    def definition(self, name: str) -> Definition:
        if name not in self._definitions:
            # Far down a chain of rules, the rest is defined from its end, so as not to recurse further.
            is_deep = len(self._trail.open) > _DEEP
            for needed in dependencies_first([name], self._undefined_reads) if is_deep else [name]:
                if needed not in self._definitions:
                    self._define(needed)
        return self._definitions.get(name) or Definition(Known(ANY), None)  # one that is part of a circle

    def _undefined_reads(self, name: str) -> list[str]:
        try:
            nodes = list(parse(self.texts[name]).descendants())
        except Refusal:
            return []
        bound = {node.variable for node in nodes if isinstance(node, syntax.Clause)}
        bound |= {step[2] for step in self._trail.open if step[:2] == ("calculators", self.calculator.id)}
        reads = [node.name for node in nodes if isinstance(node, syntax.Name) and node.name not in bound]
        return [read for read in reads if read in self.names and read not in self._definitions]

    def compile(self, text: str, scope: Mapping[str, Type] | None = None) -> Formula:
        """Any formula that may read this calculator's names: a check, a limit, an action's."""
        key = (text, *(scope or {}).items())
        if key not in self._others:
            self._others[key] = compile_formula(text, self.catalog, self.names, self._known, scope or {})
        return self._others[key]

    def _known(self, name: str) -> Known:
        return self.definition(name).known

    def _define(self, name: str) -> None:
        if not self._trail.enter(("calculators", self.calculator.id, name)):
            return
        if input := self.calculator.inputs.get(name):
            when = self.compile(input.when) if input.when else None
            definition = Definition(Known(input.type), when)
        else:
            formula = self.compile(self.texts[name])
            effects = {
                entry: self.compile(text, {name: formula.type, "this": Type("entry", kind=entry.kind)})
                for entry, text in self._effects.get(name, {}).items()
            }
            type = either([formula.type, *(effect.type for effect in effects.values())])
            random = formula.random or any(effect.random for effect in effects.values())
            definition = Definition(Known(type, random), formula, effects)
        definition.holders = self._inputs_holding({entry.kind for entry in definition.effects})
        for holder in definition.holders:
            self.definition(holder)
        reads = {read: None for formula in definition.formulas for read in formula.reads}
        definition.needs = (*reads, *definition.holders)
        self._definitions[name] = definition
        self._trail.leave()


Step = tuple[str, str, str]  # "calculators" or "kinds", the id, and the name of the rule or field


class Trail:
    """The definitions being compiled just now. Meeting one of them again is a circle."""

    def __init__(self) -> None:
        self.open: list[Step] = []
        self.circles: list[list[Step]] = []

    def enter(self, step: Step) -> bool:
        if step in self.open:
            self.circles.append(self.open[self.open.index(step) :])
            return False
        self.open.append(step)
        return True

    def leave(self) -> None:
        self.open.pop()
