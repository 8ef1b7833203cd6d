"""The explanation of one rule, or one key of a rule, on one sheet."""

from dataclasses import replace

from rulewright.engine.api.answers import ExplainedCase, Explanation, Source, Term
from rulewright.engine.api.explanation.effects import effect_terms
from rulewright.engine.api.explanation.sources import SourceFinder, label_of, own_path
from rulewright.engine.api.explanation.terms import signed, terms_of
from rulewright.engine.api.explanation.trace import RuleTracer, TracedCase, varies
from rulewright.engine.api.explanation.traced_words import Wording
from rulewright.engine.display.formatter import Formatter, field_for, keys_of
from rulewright.engine.display.rule_words import range_words, rule_words
from rulewright.engine.display.words import plain_text
from rulewright.engine.errors import FormulaError, UserError
from rulewright.engine.formula.paths import root_of
from rulewright.engine.formula.tracer import Step
from rulewright.engine.graph.calculation import Calculation
from rulewright.engine.language import Message, labelled, tr
from rulewright.engine.names import did_you_mean

NO_LONGER = Message("This part of the explanation no longer applies.")
_MOST_TERMS = 100


class Account:
    def __init__(self, calculation: Calculation, path: list[str]) -> None:
        calculator, here = calculation.calculator, own_path(path[-1])
        if (name := root_of(here)) not in calculator.rules:
            hint = did_you_mean(name, calculator.rules)
            raise UserError(f"There is no rule `{name}` in {calculator.id}.{hint}", tr(NO_LONGER))
        if here != name and here not in keys_of(calculation, name):
            raise UserError(NO_LONGER)
        self._calculation = calculation
        self._here = here
        self._rule = rule = calculation.plan.rules[name]
        self._wording = Wording(calculation, name)
        self.sources = SourceFinder(self._wording, path)
        outcome = self._wording.formatter.presented(calculation, here)
        self.explanation: Explanation = {
            "calculator": calculator.id,
            "name": here,
            "label": label_of(calculation, here),
            "text": Formatter(calculation.run).shown(outcome, field_for(rule))["text"],
            # The author's words are of the rule as written, which a house rule may have replaced.
            "says": rule.says if rule == calculator.rules[name] else "",
            "formula": "",
            "filled": "",
            "base": "",
            "cases": [],
            "terms": [],
            "effects": [],
            "rulings": self._rulings(),
            "failure": outcome.for_players if isinstance(outcome, FormulaError) else "",
        }
        if not calculation.applies(name):
            self._tell_absence()
        elif rule.items and here == name:
            self._tell_keys()
        else:
            self._tell_value()

    def _tell_absence(self) -> None:
        when = self._calculation.plan.definition(self._rule.name).when
        assert when
        step = RuleTracer(self._calculation, self._here).condition(when)
        self.explanation["says"] = tr(
            "It applies only if {condition}.", condition=self._wording.annotated(step)
        )
        self.explanation["terms"] = [self._term(step)]

    def _tell_keys(self) -> None:
        plan, rule = self._calculation.plan, replace(self._rule, says="")
        words = labelled(plain_text(range_words(plan, rule.name)), plain_text(rule_words(plan, rule)))
        self.explanation["formula"] = self.explanation["filled"] = words
        for path, item in list(keys_of(self._calculation, rule.name).items())[:_MOST_TERMS]:
            key: Source = {**self.sources.beside(path), "label": self._wording.value(item)}
            self.explanation["terms"].append(
                {"formula": key["label"], "filled": key["text"], "text": key["text"], "sources": [key]}
            )

    def _tell_value(self) -> None:
        explanation, wording = self.explanation, self._wording
        trace = RuleTracer(self._calculation, self._here).trace()
        if self._rule.cases:
            is_open = any(case.when and varies(case.when) for case in trace.cases)
            explanation["cases"] = [self._case(case, is_open) for case in trace.cases]
        if (main := trace.cases[-1].then) and not any(case.then for case in trace.cases[:-1]):
            explanation["formula"], explanation["filled"] = wording.labelled(main), wording.filled(main)
            explanation["base"] = wording.value(main.value, field_for(self._rule))
            explanation["terms"] = [self._term(*term) for term in list(terms_of(main))[:_MOST_TERMS]]
        explanation["effects"] = effect_terms(wording, self.sources, trace, self._here)[:_MOST_TERMS]

    def _case(self, case: TracedCase, is_open: bool) -> ExplainedCase:
        return {
            "when": self._wording.annotated(case.when) if case.when else "",
            "then": self._wording.labelled(case.then) if case.then else "",
            "holds": "no" if not case.then else "maybe" if is_open else "yes",
            "sources": self.sources.within([case.when, case.then if is_open else None]),
        }

    def _term(self, step: Step, negated: bool = False) -> Term:
        value = self._wording.value(step.value)
        return {
            "formula": self._wording.labelled(step),
            "filled": self._wording.filled(step),
            "text": signed(step.value, negated) or (tr("less {value}", value=value) if negated else value),
            "sources": self.sources.within([step]),
        }

    def _rulings(self) -> list[Source]:
        game, name = self._calculation.run.game, self._rule.name
        targets = {
            f"{owner}.{name}" for owner in (self._calculation.calculator.id, *self._rule.included_from)
        }
        return [
            {"type": "ruling", "id": ruling.id, "label": ruling.question}
            for ruling in game.rulings.values()
            if not targets.isdisjoint(
                [*ruling.about, *(each for option in ruling.options.values() for each in option.rules)]
            )
        ]
