"""What is wrong with a filled-in calculator: inputs past their limits, failed rules and failed checks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from rulewright.engine.answers import InputState, Problem
from rulewright.engine.bounds import out_of_bounds
from rulewright.engine.calculation import Calculation
from rulewright.engine.display import Display
from rulewright.engine.errors import Failure, TooMuchWork
from rulewright.engine.formula.odds import Odds
from rulewright.engine.formula.operands import items, number
from rulewright.engine.model import Check, Field
from rulewright.engine.plain import to_plain
from rulewright.engine.values import Map, Number, Sheet, Value, walk

HOLE = re.compile(r"\{([^{}]+)\}")


class Inspection:
    """Each failure is told once, however many rules and sheets it reaches."""

    def __init__(self, calculation: Calculation, told: set[Failure] | None = None) -> None:
        self.calculation = calculation
        self.calculator = calculation.calculator
        self.display = Display(calculation.run, opens_sheets=False)
        self.told = set(calculation.unreadable.values()) if told is None else told
        self.problems: list[Problem] = []
        self.states = {name: self._inspect_input(input) for name, input in self.calculator.inputs.items()}
        for name in self.calculator.rules:
            if isinstance(outcome := calculation.settled(name), Failure):
                self._tell(outcome, self._nearest_input(reversed(calculation.plan.definition(name).needs)))
        for check in self.calculator.checks:
            self._inspect_check(check)

    def _add(self, message: str, input: str) -> None:
        self.problems.append({"message": message, "input": input, "unreadable": False})

    def _tell(self, failure: Failure, input: str) -> None:
        if failure not in self.told:
            self.told.add(failure)
            self._add(str(failure), input)

    def _inspect_input(self, input: Field) -> InputState:
        value, applies = self.calculation.settled(input.name), self.calculation.applies(input.name)
        state: InputState = {
            "applies": applies,
            "min": None,
            "max": None,
            "choices": None,
            "shown": self.display.shown(value, input),
        }
        if not applies:
            return state
        try:
            low, high = self._limit(input.min), self._limit(input.max)
            choices = items(self.calculation.evaluate(input.choices)) if input.choices else None
            state["min"], state["max"] = to_plain(low), to_plain(high)
            state["choices"] = None if choices is None else [to_plain(choice) for choice in choices]
            value = self.calculation.result(input.name)
        except Failure as failure:
            failure.subject = failure.subject or f"What {input.label} allows"
            self._tell(failure, input.name)
            return state
        assert not isinstance(value, Odds | TooMuchWork)
        for flaw in out_of_bounds(self.calculation.run.game, input, to_plain(value), low, high):
            self._add(flaw.message, input.name)
        for picked in dict.fromkeys(_picked(value)):
            if choices is not None and picked not in choices:
                self._add(f"{input.label}: {self.display.shown(picked)['text']} is not on offer.", input.name)
        for sheet in (part for part in walk(value) if isinstance(part, Sheet)):
            for problem in Inspection(self.calculation.run.calculation(sheet), self.told).problems:
                self._add(f"{input.label}: {problem['message']}", input.name)
        return state

    def _limit(self, formula: str) -> Number | None:
        value = self.calculation.evaluate(formula) if formula else None
        return None if value is None else number(value)

    def _inspect_check(self, check: Check) -> None:
        input = check.input or self._nearest_input(self.calculation.plan.compile(check.require).reads)
        try:
            if not self.calculation.evaluate(check.require):
                self._add(HOLE.sub(lambda hole: self._hole(hole[1]), check.message), input)
        except Failure as failure:
            failure.subject = failure.subject or "A check"
            self._tell(failure, input)

    def _hole(self, formula: str) -> str:
        try:
            return self.display.shown(self.calculation.evaluate(formula))["text"]
        except Failure as failure:
            return self.display.shown(failure)["text"]

    def _nearest_input(self, names: Iterable[str]) -> str:
        """Depth first: in `spent <= allowed`, what was spent is the cause."""
        waiting, seen = list(names)[::-1], set()
        while waiting:
            name = waiting.pop()
            if name in self.calculator.inputs and self.calculation.applies(name):
                return name
            if name not in seen:
                seen.add(name)
                waiting.extend(reversed(self.calculation.plan.definition(name).needs))
        return ""


def _picked(value: Value) -> Iterator[Value]:
    if isinstance(value, Map):
        yield from (key for key in value.keys if value.values[key])
    elif isinstance(value, tuple):
        yield from value
    elif value is not None and (isinstance(value, int | Fraction) or value != ""):
        yield value
