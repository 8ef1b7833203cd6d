"""Every effect on a rule, in the order in which they apply, and why some do not count."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.engine.api.answers import EffectTerm
from rulewright.engine.api.explanation.sources import SourceFinder, entry_source
from rulewright.engine.api.explanation.terms import signed
from rulewright.engine.api.explanation.trace import Trace
from rulewright.engine.api.explanation.traced_words import ValueWriter, Wording
from rulewright.engine.display.formula_words import FormulaWriter
from rulewright.engine.display.rule_words import step_words
from rulewright.engine.display.words import plain_text
from rulewright.engine.errors import UnansweredError
from rulewright.engine.formula.tracer import Step
from rulewright.engine.graph.effects import Contribution
from rulewright.engine.graph.holdings import entries_in
from rulewright.engine.graph.inputs import Slot
from rulewright.engine.language import fill, tr
from rulewright.engine.model.game import EFFECT_STEPS

_SIGNS = {"times": "× ", "at_least": "≥ ", "at_most": "≤ "}


def effect_terms(wording: Wording, sources: SourceFinder, trace: Trace, path: str) -> list[EffectTerm]:
    terms = [_held(wording, sources, trace, note) for note in trace.contributions]
    return sorted([*terms, *_not_in_use(wording, path)], key=lambda term: EFFECT_STEPS.index(term["step"]))


def _held(wording: Wording, sources: SourceFinder, trace: Trace, note: Contribution) -> EffectTerm:
    effect, own = note.effect, entry_source(note.copy.entry)
    amount, when = trace.step_of(effect.steps[note.step], note), trace.step_of(effect.when, note)
    formula = plain_text(step_words(wording.writer(note.scope), effect, note.step))
    filled, text = formula, ""
    if amount and note.status != "unanswered":
        filled = plain_text(step_words(ValueWriter(wording, amount), effect, note.step))
        text = _SIGNS.get(note.step, "") + (
            (note.step == "add" and signed(amount.value)) or wording.value(amount.value)
        )
    return {
        "formula": formula,
        "filled": filled,
        "text": text,
        "sources": [own, *(source for source in sources.within([amount, when]) if source != own)],
        "step": note.step,
        "status": "off" if note.status == "unanswered" else note.status,
        "reason": _reason(wording, note, amount, when),
        "via": note.copy.source.entry.name if note.copy.source else "",
    }


def _reason(wording: Wording, note: Contribution, amount: Step | None, when: Step | None) -> str:
    if note.status == "unanswered":
        errors = (step.value for step in (when, amount) if step)
        return next(f"{tr(error.reason)}." for error in errors if isinstance(error, UnansweredError))
    if note.status != "outdone":
        applies = note.status == "applied"
        template = tr("It counts if {condition}.") if applies else tr("It counts only if {condition}.")
        return fill(template, condition=wording.annotated(when)) if when else ""
    if not note.rival:
        return tr("It is within that already.")
    rival, type = note.rival.entry.name, note.effect.written.type.replace("_", " ")
    if note.step == "add" and signed(note.amount).startswith("−"):
        return tr("Only the worst {type} penalty counts, which is from {name}.", type=type, name=rival)
    if note.step == "add":
        return tr("Only the best {type} bonus counts, which is from {name}.", type=type, name=rival)
    if note.step == "at_most":
        return tr("Only the lowest counts, which is from {name}.", name=rival)
    return tr("Only the highest counts, which is from {name}.", name=rival)


def _not_in_use(wording: Wording, path: str) -> Iterator[EffectTerm]:
    """Of what is entered but not held, such as armor in a pack."""
    calculation = wording.calculation
    name, _, key = path.partition(".")
    by_entry, held = calculation.plan.definition(name).effects, {copy.entry for copy in calculation.copies()}
    unused = {
        entry: slot
        for slot in list(calculation.inputs.slots.values())
        if slot.field.applies and not slot.path.startswith("@")
        for entry, _ in entries_in(slot.given, in_records=False)
        if entry not in held
    }
    for entry, slot in unused.items():
        effects = by_entry.get(entry.ref) or calculation.rules.own_effects.get(entry.ref, {}).get(name, [])
        for effect in effects:
            if effect.may_reach(key) and not effect.key_formula and not effect.all_mistakes:
                for step in effect.steps:
                    formula = plain_text(step_words(wording.writer({"this": entry}), effect, step))
                    yield {
                        "formula": formula,
                        "filled": formula,
                        "text": "",
                        "sources": [entry_source(entry)],
                        "step": step,
                        "status": "off",
                        "reason": tr("It counts only if {condition}.", condition=_applies(wording, slot)),
                        "via": "",
                    }


def _applies(wording: Wording, slot: Slot) -> str:
    calculation = wording.calculation
    siblings = {
        field.name: replace(field, label=tr("“{label}” is ticked", label=field.label))
        if field.type.name == "flag"
        else field
        for field in (slot.parent.field.type.innermost.fields if slot.parent else ())
    }
    writer = FormulaWriter(calculation.run.game, calculation.calculator, siblings)
    return plain_text(writer.words(calculation.plan.compile(slot.field.applies, slot.around.types).tree).free)
