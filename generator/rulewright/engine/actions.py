"""Pressing an action's button. Every formula reads the inputs as they were before it."""

from collections.abc import Mapping
from typing import cast

from rulewright.engine.allowance import Allowance
from rulewright.engine.answers import Acted, Throw
from rulewright.engine.coercion import coerce_fields
from rulewright.engine.display import Display
from rulewright.engine.errors import Failure, Refusal
from rulewright.engine.filling import FilledForm
from rulewright.engine.formula.evaluator import Evaluator
from rulewright.engine.formula.odds import Odds
from rulewright.engine.model import Action, Plain
from rulewright.engine.names import did_you_mean
from rulewright.engine.plain import to_plain
from rulewright.engine.values import Value


def perform(form: FilledForm, name: str, asked: Mapping[str, object]) -> Acted:
    calculation = form.calculation
    calculator, run = calculation.calculator, calculation.run
    if name not in calculator.actions:
        raise Refusal(f"There is no action `{name}`.{did_you_mean(name, calculator.actions)}")
    action = calculator.actions[name]
    if not form.holds(action.when):
        raise Refusal(f"{action.label} cannot be done just now.")
    scope = _answers(form, action, asked)
    inputs = cast(dict[str, Plain], dict(form.raw))
    throws: list[Throw] = []
    for input, text in action.set.items():
        formula = calculation.plan.compile(text, {name: field.type for name, field in action.inputs.items()})
        if input in formula.reads and any(flaw.path[:1] == (input,) for flaw in form.flaws):
            raise Refusal(f"Mend {calculator.inputs[input].label} first: this would lose what it holds.")
        for read in formula.reads:
            calculation.settled(read)
        run.budget.refill()
        evaluator = Evaluator(run, formula, calculation.result, calculation.rng(f"{name}.{input}"))
        try:
            value = evaluator.run(scope)
            assert not isinstance(value, Odds)
            inputs[input] = to_plain(run.adapted(calculator.inputs[input], value))
        except Failure as failure:
            failure.subject = failure.subject or action.label
            raise
        throws += [form.thrown(action.label, fall) for fall in evaluator.cup.falls]
    return {"inputs": inputs, "throws": form.throws() + throws}


def _answers(form: FilledForm, action: Action, asked: Mapping[str, object]) -> dict[str, Value]:
    """What the button asks for. Unlike a calculator's inputs, these must keep within their limits."""
    calculation, run = form.calculation, form.calculation.run
    plain, flaws = coerce_fields(run.game, action.inputs.values(), asked, limits=False, noun="input")
    values = {name: run.contents.filled(field, plain) for name, field in action.inputs.items()}
    refusals = [flaw.message for flaw in flaws]
    for name, field in action.inputs.items():
        if form.holds(field.when):
            refusals += Allowance.of(calculation, field).breaches(Display(run), field, values[name])
    if refusals:
        raise Refusal(refusals[0])
    return values
