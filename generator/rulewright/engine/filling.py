"""A calculator filled in with what a person gave, and all that follows from it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from rulewright.engine import answers, boards
from rulewright.engine.allowance import Allowance
from rulewright.engine.calculation import Calculation
from rulewright.engine.coercion import coerce_fields
from rulewright.engine.display import Display
from rulewright.engine.errors import Failure, Flaw
from rulewright.engine.formula.dice import Fall
from rulewright.engine.holdings import held_entries
from rulewright.engine.model import Field, Plain
from rulewright.engine.problems import Inspection
from rulewright.engine.run import Run
from rulewright.engine.values import Record, Sheet, Value

_MOST_PROBLEMS = 100


def fill_form(run: Run, calculator_id: str, raw: Mapping[str, object], seed: int | None) -> FilledForm:
    """An input that cannot be read has no value, never a default; a list or map only loses the bad item."""
    plan = run.rulebook.plan(calculator_id)
    inputs = plan.calculator.inputs
    plain, flaws = coerce_fields(run.game, inputs.values(), raw, limits=False, noun="input")
    values: dict[str, Value] = {}
    for name in plain:
        try:
            values[name] = run.contents.filled(inputs[name], plain)
        except Failure as failure:
            flaws.append(Flaw((name,), str(failure)))
    calculation = Calculation(run, Sheet(calculator_id, Record(values), None if seed is None else str(seed)))
    for flaw in flaws:
        if flaw.path and (name := str(flaw.path[0])) in inputs and name not in values:
            calculation.unreadable[name] = Failure(flaw.message.rstrip("."))
    return FilledForm(calculation, raw, plain, flaws)


@dataclass(frozen=True)
class FilledForm:
    calculation: Calculation
    raw: Mapping[str, object]
    plain: dict[str, Plain]
    flaws: list[Flaw]

    def outcome(self) -> answers.Outcome:
        values = self.values()
        return {"values": values, "problems": [problem["message"] for problem in self.problems()]}

    def values(self) -> dict[str, Plain]:
        display = Display(self.calculation.run)
        rules = self.calculation.calculator.rules
        outcomes = {name: display.presented(self.calculation, name) for name in rules}
        return {name: display.plain(outcome) for name, outcome in outcomes.items()}

    def problems(self, inspection: Inspection | None = None) -> list[answers.Problem]:
        found = [*map(self._unreadable, self.flaws), *(inspection or Inspection(self.calculation)).problems]
        distinct = list({problem["message"]: problem for problem in found}.values())
        if untold := len(distinct[_MOST_PROBLEMS:]):
            distinct[_MOST_PROBLEMS:] = [
                {"message": f"And {untold:,} more.", "input": "", "unreadable": False}
            ]
        return distinct

    def view(self) -> answers.View:
        calculator, values = self.calculation.calculator, self.values()
        throws = self.throws()  # before anything but the rules has thrown
        inspection = Inspection(self.calculation)
        return {
            "values": values,
            "results": {name: self.result(name) for name in calculator.rules},
            "inputs": inspection.states,
            "problems": self.problems(inspection),
            "actions": {name: self.holds(action.when) for name, action in calculator.actions.items()},
            "asks": {
                action.name: {name: self._asked(field) for name, field in action.inputs.items()}
                for action in calculator.actions.values()
            },
            "throws": throws,
            "routes": boards.routes(self.calculation.run),
            "held": [Display(self.calculation.run).shown(entry) for entry in held_entries(self.calculation)],
        }

    def holds(self, when: str) -> bool:
        try:
            return not when or bool(self.calculation.evaluate(when))
        except Failure:
            return False

    def throws(self) -> list[answers.Throw]:
        return [
            self.thrown(calculation.calculator.rules[name].label, fall)
            for calculation in (self.calculation, *self.calculation.run.calculations.values())
            for name, falls in calculation.falls.items()
            for fall in falls
        ]

    def thrown(self, label: str, fall: Fall) -> answers.Throw:
        display = Display(self.calculation.run, opens_sheets=False)
        faces = [display.shown(face)["text"] for face in fall.faces]
        return {"rule": label, "term": fall.term, "faces": faces, "kept": fall.kept}

    def _asked(self, field: Field) -> answers.InputState:
        run = self.calculation.run
        default = Display(run, opens_sheets=False).shown(run.contents.filled(field, {}), field)
        try:
            return Allowance.of(self.calculation, field).state(self.holds(field.when), default)
        except Failure:  # pressing the button says why
            return Allowance().state(self.holds(field.when), default)

    def _unreadable(self, flaw: Flaw) -> answers.Problem:
        calculator, name = self.calculation.calculator, str(flaw.path[0]) if flaw.path else ""
        message = flaw.message
        if name in calculator.inputs:
            message = f"{calculator.inputs[name].label}: {message}"
        elif name in calculator.rules:
            message = f"`{name}` is worked out by a rule, so it cannot be given as an input."
        return {"message": message, "input": name, "unreadable": True}

    def result(self, name: str) -> answers.Result:
        """One rule, at the cost of only what it needs."""
        rule, display = self.calculation.calculator.rules[name], Display(self.calculation.run)
        shown = display.shown(display.presented(self.calculation, rule.name))
        random = self.calculation.is_random(rule.name)
        result: answers.Result = {"name": rule.name, "label": rule.label, "random": random, "shown": shown}
        if rule.out_of:
            try:
                result["out_of"] = display.shown(self.calculation.evaluate(rule.out_of))
            except Failure as failure:
                result["out_of"] = display.shown(failure)
        return result
