"""What is wrong with a filled-in calculator: inputs past their limits, failed rules and failed checks."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rulewright.engine.allowance import Allowance
from rulewright.engine.answers import InputState, Problem
from rulewright.engine.calculation import Calculation
from rulewright.engine.display import Display
from rulewright.engine.errors import Failure
from rulewright.engine.formula.odds import Odds, Result
from rulewright.engine.model import Check, Field
from rulewright.engine.values import Sheet, walk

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
        allowance = Allowance()
        try:
            if applies:
                allowance = Allowance.of(self.calculation, input)
                self._inspect_value(input, allowance, self.calculation.result(input.name))
        except Failure as failure:
            failure.subject = failure.subject or f"What {input.label} allows"
            self._tell(failure, input.name)
        return allowance.state(applies, self.display.shown(value, input))

    def _inspect_value(self, input: Field, allowance: Allowance, value: Result) -> None:
        assert not isinstance(value, Odds)
        for message in allowance.breaches(self.display, input, value):
            self._add(message, input.name)
        for sheet in (part for part in walk(value) if isinstance(part, Sheet)):
            for problem in Inspection(self.calculation.run.calculation(sheet), self.told).problems:
                self._add(f"{input.label}: {problem['message']}", input.name)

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
            shown = self.display.shown(self.calculation.evaluate(formula))
        except Failure as failure:
            shown = self.display.shown(failure)
        *others, last = [item["text"] for item in shown.get("items") or [shown]]
        return f"{', '.join(others)} and {last}" if others else last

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
