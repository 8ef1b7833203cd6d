"""A calculator filled in with what a person gave, and all that follows from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from rulewright.engine.dice.falls import Fall, scores
from rulewright.engine.display import boards
from rulewright.engine.display.formatter import Formatter, Keyed, field_for, keys_of
from rulewright.engine.display.notation import is_only_rolled, notation
from rulewright.engine.display.shown import Shown
from rulewright.engine.errors import FormulaError, PathMistake
from rulewright.engine.formula.paths import PICKS
from rulewright.engine.graph.calculation import Calculation
from rulewright.engine.graph.inputs import Slot, Surroundings
from rulewright.engine.graph.memo import Settled
from rulewright.engine.graph.rules import has_sheet
from rulewright.engine.graph.run import Run
from rulewright.engine.language import Grouped, tr
from rulewright.engine.model.coercion import coerce_fields
from rulewright.engine.model.game import Action, Field, Plain, Rule
from rulewright.engine.model.plain import to_plain
from rulewright.engine.model.values import Record, Row, Sheet, Value
from rulewright.engine.play.buttons import Button, row_count
from rulewright.engine.play.constraints import Constraints
from rulewright.engine.play.features import features
from rulewright.engine.play.held import held_entries, printed
from rulewright.engine.play.names import Names, entries_in_rows
from rulewright.engine.play.pending import PendingChoices
from rulewright.engine.play.problems import Inspection, Outcomes, outcome_of, outcomes_of
from rulewright.engine.play.saved_values import summarize
from rulewright.engine.play.unreadable import input_of, unreadable_problems
from rulewright.engine.play.view import (
    InputState,
    Outcome,
    Problem,
    Result,
    RowButton,
    Throw,
    View,
    WholeView,
)

T = TypeVar("T")
_MOST_PROBLEMS = 100


def fill_form(
    run: Run,
    calculator_id: str,
    raw: Mapping[str, object],
    seed: int | None,
    earlier: FilledForm | None = None,
) -> FilledForm:
    """An input that cannot be read has no value, never a default; a list or map only loses the bad item.

    What is as it was in the `earlier` form is neither read nor worked out again.
    """
    plan = run.ruleset.plan(calculator_id)
    inputs = plan.calculator.inputs
    read = partial(coerce_fields, run.game, limits=False, noun="input", keeps_gone=True)
    kept = earlier.unedited(raw) if earlier and earlier.calculation.plan is plan else {}
    plain, mistakes = read(
        [field for name, field in inputs.items() if name not in kept],
        {name: given for name, given in raw.items() if name not in kept},
    )
    if earlier and kept:
        if mistakes:  # their wording takes all the inputs into account
            plain, mistakes = read(inputs.values(), raw)
        else:
            plain |= {name: earlier.plain[name] for name in kept}
            plain = {name: plain[name] for name in raw if name in plain}
    values: dict[str, Value] = {}
    for name in plain:
        try:
            values[name] = kept[name] if name in kept else run.field_values.filled(inputs[name], plain)
        except FormulaError as error:
            mistakes.append(PathMistake.of((name,), error))
    calculation = Calculation(
        run, Sheet(plan.calculator.id, Record(values), None if seed is None else str(seed))
    )
    for mistake in mistakes:
        if (name := input_of(mistake, inputs)) in inputs and name not in values:
            calculation.inputs.unreadable[name] = FormulaError(
                mistake.message.rstrip("."), mistake.for_players
            )
    if earlier:
        calculation.reuse(earlier.calculation)
    return FilledForm(calculation, raw, plain, mistakes)


def _lists_behind(action: Action) -> list[str]:
    return [name for name in (action.rows, *(asked.type.input for asked in action.inputs.values())) if name]


@dataclass(frozen=True)
class FilledForm:
    calculation: Calculation
    raw: Mapping[str, object]
    plain: dict[str, Plain]
    mistakes: list[PathMistake]

    def unedited(self, raw: Mapping[str, object]) -> dict[str, Value]:
        """Its values of the inputs that `raw` gives in just their plain form. `repr` tells 1 from true."""
        if self.mistakes or not raw.keys() <= self.calculation.calculator.inputs.keys():
            return {}
        return {
            name: self.calculation.sheet.inputs.values[name]
            for name, plain in self.plain.items()
            if name in raw and raw[name] == plain and repr(raw[name]) == repr(plain)
        }

    def outcome(self) -> Outcome:
        values = self.values()
        return {"values": values, "problems": [problem["message"] for problem in self.problems()]}

    def values(self) -> dict[str, Plain]:
        return self._values(outcomes_of(self.calculation, self.calculation.calculator.rules))

    def _values(self, names: Iterable[str]) -> dict[str, Plain]:
        """Their outcomes must all be found before a sheet is opened to be shown."""
        return self.calculation.memo.parts("value", names, self._value)

    def _value(self, name: str) -> Plain:
        return Formatter(self.calculation.run).plain(outcome_of(self.calculation, name))

    def _examined(self) -> tuple[Outcomes, dict[str, Plain]]:
        """The outcomes that may hold a failure, and what a save keeps of them all."""
        found = self.calculation.memo.parts("examined", self._counted_rules(), self._examine)
        doubtful: dict[str, Settled | Keyed] = {}
        summary: dict[str, Plain] = {}
        for name, (outcome, kept) in found.items():
            if kept is None:
                doubtful[name] = outcome
                kept = summarize(self._values([name]))
            summary |= kept
        return doubtful, summary

    def _examine(self, name: str) -> tuple[Settled | Keyed, dict[str, Plain] | None]:
        """With its summary, unless it may have failed or would open a sheet."""
        outcome = outcome_of(self.calculation, name)
        if isinstance(outcome, (Exception, Keyed)) or has_sheet(outcome):
            return outcome, None
        return outcome, summarize({name: Formatter(self.calculation.run).plain(outcome)})

    def problems(self, inspection: Inspection | None = None) -> list[Problem]:
        found = [
            *unreadable_problems(self.calculation, self.mistakes),
            *(inspection or Inspection(self.calculation)).problems,
        ]
        distinct = list({problem["message"]: problem for problem in found}.values())
        if untold := len(distinct[_MOST_PROBLEMS:]):
            distinct[_MOST_PROBLEMS:] = [
                {
                    "message": tr("And {untold} more.", untold=Grouped(untold)),
                    "input": "",
                    "unreadable": False,
                }
            ]
        return distinct

    def view(self) -> WholeView:
        view = self._view(self.calculation.calculator.rules)
        return {**view, "values": self._values(self._counted_rules())}

    def drawn_view(self) -> View:
        return self._view(self.calculation.calculator.drawn_rules)

    def _view(self, rules: Iterable[str]) -> View:
        """It shares with the view before it the parts that an edit has left alone."""
        calculator, part = self.calculation.calculator, self.calculation.memo.part
        outcomes, summary = self._examined()
        throws = self.throws()  # before anything but the rules has thrown
        inspection = Inspection(self.calculation, outcomes=outcomes)
        results = self.calculation.memo.parts("result", rules, self.result)
        problems = self.problems(inspection)
        buttons = {name: self._buttons(action) for name, action in calculator.actions.items()}
        held = held_entries(self.calculation)
        return {
            "summary": summary,
            "results": results,
            "inputs": inspection.states,
            "problems": problems,
            "pending": list(PendingChoices(self.calculation, results, inspection.states, problems)),
            "worked_out": self._worked_out(inspection.states),
            "features": part("features", partial(self._of_picks, features)),
            "actions": {name: any(button["applies"] for button in each) for name, each in buttons.items()},
            "asks": {name: each[0]["asks"] if each else {} for name, each in buttons.items()},
            "rows": {name: each for name, each in buttons.items() if calculator.actions[name].rows},
            "throws": throws,
            "routes": boards.routes(self.calculation.run),
            "printed": part("printed", partial(self._of_picks, printed)),
            "held": part("held", lambda: list(map(Formatter(self.calculation.run).shown, held)), held),
        }

    def _counted_rules(self) -> list[str]:
        calculation, rules = self.calculation, self.calculation.calculator.rules
        return calculation.memo.part(
            "counted", lambda: [name for name in rules if not is_only_rolled(calculation, name)]
        )

    def _of_picks(self, describe: Callable[[Calculation], T]) -> T:
        """For what looks at questions and the player's own entries, which are no nodes."""
        self.calculation.settled(PICKS)
        return describe(self.calculation)

    def _worked_out(self, paths: Iterable[str]) -> dict[str, Plain]:
        calculation, found = self.calculation, {}
        slots = calculation.inputs.slots
        for slot in [slots[path] for path in paths if slots[path].field.default_formula]:
            with suppress(FormulaError):  # a problem, if the default is in use
                value = calculation.evaluate(slot.field.default_formula, slot.around)
                found[slot.path] = to_plain(calculation.adapted(slot.field, value))
        return found

    def throws(self, others: Sequence[tuple[str, Fall]] = ()) -> list[Throw]:
        """Those of its rules and the labelled `others`, in the order in which they fell."""
        labelled = [
            (calculation.dice_label(path), fall)
            for calculation in (self.calculation, *self.calculation.run.calculations.values())
            for path, falls in calculation.rules.falls.items()
            for fall in falls
        ]
        return [
            self.thrown(*each) for each in sorted([*labelled, *others], key=lambda each: each[1].sequence)
        ]

    def thrown(self, label: str, fall: Fall) -> Throw:
        formatter = Formatter(self.calculation.run, opens_sheets=False)
        thrown: Throw = {
            "rule": label,
            "term": fall.term,
            "faces": [formatter.face(face.value) for face in fall.faces],
            "kept": [face.is_kept for face in fall.faces],
        }
        if any(face.has_exploded for face in fall.faces):
            thrown["exploded"] = [face.has_exploded for face in fall.faces]
        if any(face.counts_as is not None for face in fall.faces):
            thrown["counts_as"] = [
                None
                if face.counts_as is None
                else {"text": formatter.face(face.counts_as), "scores": scores(face.counts_as)}
                for face in fall.faces
            ]
        return thrown

    def list_with_gaps(self, action: Action) -> Field | None:
        """A list that the action takes a row of, whose rows have shifted since one of them cannot be read."""
        for name in _lists_behind(action):
            given = self.raw.get(name)
            if isinstance(given, list) and len(given) != row_count(self.calculation, name):
                return self.calculation.calculator.inputs[name] if self.calculation.applies(name) else None
        return None

    def _buttons(self, action: Action) -> list[RowButton]:
        if self.list_with_gaps(action):
            return []
        calculation, part = self.calculation, self.calculation.memo.part

        def buttons() -> list[Button]:
            for name in _lists_behind(action):  # whose rows the buttons hold
                calculation.settled(name)
            rows = range(1, row_count(calculation, action.rows) + 1) if action.rows else [0]
            return [Button(calculation, action, row, {}) for row in rows]

        def states() -> list[RowButton]:
            return [
                {"applies": button.applies, "asks": {slot.field.name: self.asked(slot) for slot in asked}}
                for button, asked in zip(buttons(), slots, strict=True)
            ]

        slots = part(
            ("asked", action.name), lambda: [each.slots if action.inputs else [] for each in buttons()]
        )
        calculation.inputs.slots.update({slot.path: slot for asked in slots for slot in asked})
        return part(("buttons", action.name), states)

    def asked(self, slot: Slot) -> InputState:
        calculation, applies, constraints = self.calculation, False, Constraints()
        with suppress(FormulaError):  # pressing the button says why
            applies = calculation.inputs.applies(slot)
            constraints = Constraints.of(calculation, slot)
        default = Formatter(calculation.run, opens_sheets=False).shown(
            calculation.settled(slot.path), slot.field
        )
        state = constraints.state(applies, default)
        if slot.field.default_formula:
            with suppress(FormulaError):  # it may read an answer that is still to come
                value = calculation.evaluate(slot.field.default_formula, slot.around)
                state["worked_out"] = to_plain(calculation.adapted(slot.field, value))
        return state

    def result(self, name: str) -> Result:
        """One rule, at the cost of only what it needs."""
        calculation, rule = self.calculation, self.calculation.plan.rules[name]
        result = self.one_result(rule, name, rule.label)
        if not calculation.applies(name):
            result["hidden"] = True
        elif rule.items:
            part = calculation.memo.part
            result["keys"] = [
                part(("result", path), partial(self.one_result, rule, path, label), label)
                for path, label in self.key_labels(name).items()
            ]
        return result

    def key_labels(self, name: str) -> dict[str, str]:
        calculation, keys = self.calculation, keys_of(self.calculation, name)
        if calculation.calculator.turns and all(isinstance(item, Row) for item in keys.values()):
            names = Names(calculation, dict(entries_in_rows(calculation, self.plain)))
            return {path: names.text(item) for path, item in keys.items()}
        shown = Formatter(calculation.run, opens_sheets=False).shown
        return {path: shown(item)["text"] for path, item in keys.items()}

    def one_result(self, rule: Rule, path: str, label: str) -> Result:
        calculation, formatter = self.calculation, Formatter(self.calculation.run)
        is_single, is_random = path != rule.name or not rule.items, calculation.is_random(path)
        dice = notation(calculation, path) if is_random and calculation.sheet.seed is None else ""
        if is_only_rolled(calculation, rule.name) and (dice or not is_single):
            shown: Shown = {"type": "dice", "text": dice}
        else:
            outcome = outcome_of(calculation, path)
            shown = formatter.shown(outcome, field_for(rule))
            is_random = is_random or calculation.is_random(path)
        result: Result = {"name": path, "label": label, "random": is_random, "shown": shown}
        if dice:
            result["dice"] = dice
        if rule.out_of and calculation.applies(rule.name) and is_single:
            around = Surroundings(calculation.plan.definition(rule.name).scope, calculation.rules.scope(path))
            try:
                result["out_of"] = formatter.shown(calculation.evaluate(rule.out_of, around))
            except FormulaError as error:
                result["out_of"] = formatter.shown(error)
        return result
