"""The engine's front: one game, and every question that a page, a handout or the command can put to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import TypeVar

from rulewright.engine.api.answers import Explanation, Preset
from rulewright.engine.api.explanation import explain
from rulewright.engine.api.view_patch import ViewPatch, patch_between
from rulewright.engine.dice.distribution import Odds
from rulewright.engine.display import boards
from rulewright.engine.display.formatter import Formatter, shown_as_typed
from rulewright.engine.display.shown import Shown, Square
from rulewright.engine.errors import FormulaError, UserError
from rulewright.engine.formula.members import member
from rulewright.engine.graph.field_values import FieldValues
from rulewright.engine.graph.ruleset import Ruleset, choose_options
from rulewright.engine.graph.run import Run
from rulewright.engine.model.game import ANSWERS, Calculator, Entry, Field, Game, Plain, Ruling, Type
from rulewright.engine.model.plain import to_plain
from rulewright.engine.model.types.sheet import plain_value, sheet_fields
from rulewright.engine.model.values import Grid, Sheet, Value
from rulewright.engine.names import did_you_mean
from rulewright.engine.play.actions.perform import perform
from rulewright.engine.play.features import answers_by_place
from rulewright.engine.play.form import FilledForm, fill_form
from rulewright.engine.play.offers import Preview, figures, moved_figures, why_barred
from rulewright.engine.play.view import Outcome, Performed, View, WholeView

V = TypeVar("V")
Given = Mapping[str, object] | None
_VIEWS_KEPT = 6  # a form may pass over some answers, and a page may have several forms


class Engine:
    """`inputs` are as people write them; `rulings` maps rulings to options; a `seed` throws the dice."""

    def __init__(self, game: Game, alike: Engine | None = None) -> None:
        """It takes over the work of an engine that is `alike`: of the same entries, rules and language."""
        self.game = game
        self._field_values: Callable[[tuple[tuple[str, str], ...]], FieldValues] = (
            alike._field_values
            if alike
            else lru_cache(maxsize=8)(lambda options: FieldValues(Ruleset(game, dict(options)), Run))
        )
        self._last_viewed: dict[str, FilledForm] = {}  # by calculator
        self._views_sent: dict[str, View] = {}

    def run(self, rulings: Given = None) -> Run:
        return Run(self._field_values(tuple(choose_options(self.game, rulings or {}).items())))

    def calculator(self, id: str) -> Calculator:
        return self.run().ruleset.plan(id).calculator

    def fill(
        self, calculator: str, inputs: Given = None, rulings: Given = None, seed: int | None = None
    ) -> FilledForm:
        return fill_form(self.run(rulings), calculator, inputs or {}, seed)

    def calculate(
        self,
        calculator: str,
        inputs: Given = None,
        rulings: Given = None,
        *,
        roll: bool = False,
        seed: int | None = None,
    ) -> Outcome:
        if roll and seed is None:
            seed = Random().getrandbits(53)
        return self.fill(calculator, inputs, rulings, seed).outcome()

    def view(
        self, calculator: str, inputs: Given = None, rulings: Given = None, seed: int | None = None
    ) -> WholeView:
        """To be read, not changed: the next view may share parts of it."""
        return self._viewed(FilledForm.view, calculator, inputs, rulings, seed)

    def drawn_view(
        self, calculator: str, inputs: Given = None, rulings: Given = None, seed: int | None = None
    ) -> View:
        """The same, with no more than a form draws."""
        return self._viewed(FilledForm.drawn_view, calculator, inputs, rulings, seed)

    def _viewed(
        self,
        view_of: Callable[[FilledForm], V],
        calculator: str,
        inputs: Given,
        rulings: Given,
        seed: int | None,
    ) -> V:
        form = fill_form(self.run(rulings), calculator, inputs or {}, seed, self._last_viewed.get(calculator))
        view = view_of(form)
        self._last_viewed[calculator] = form
        return view

    def patch(
        self,
        id: str,
        since: str,
        calculator: str,
        inputs: Given = None,
        rulings: Given = None,
        seed: int | None = None,
    ) -> ViewPatch:
        """The view that is to go by `id`, as it differs from an earlier one."""
        before = self._views_sent.get(since)
        self._views_sent[id] = view = self.drawn_view(calculator, inputs, rulings, seed)
        if len(self._views_sent) > _VIEWS_KEPT:
            del self._views_sent[next(iter(self._views_sent))]
        return patch_between(before or {}, view)

    def explain(
        self,
        calculator: str,
        path: list[str],
        inputs: Given = None,
        rulings: Given = None,
        seed: int | None = None,
    ) -> Explanation:
        return explain(self.fill(calculator, inputs, rulings, seed).calculation, path)

    def act(
        self,
        calculator: str,
        action: str,
        inputs: Given = None,
        rulings: Given = None,
        asked: Given = None,
        seed: int | None = None,
    ) -> Performed:
        seed = Random().getrandbits(53) if seed is None else seed
        return perform(self.fill(calculator, inputs, rulings, seed), action, asked or {})

    def preview(
        self,
        calculator: str,
        trials: Iterable[tuple[str, Mapping[str, object]]],
        inputs: Given = None,
        rulings: Given = None,
        *,
        compares: bool = True,
    ) -> list[Preview]:
        """Each trial is an entry's `kind/id`, and the inputs that picking it would change."""
        form = fill_form(self.run(rulings), calculator, inputs or {}, None, self._last_viewed.get(calculator))
        before = figures(form) if compares else {}
        previews: list[Preview] = []
        for ref, changes in trials:
            form.calculation.budget.look_up()
            picked = fill_form(self.run(rulings), calculator, {**form.raw, **changes}, None, form)
            moved = moved_figures(before, figures(picked)) if compares else []
            previews.append({"barred": why_barred(picked.calculation, ref), "moved": moved})
        return previews

    def is_random(self, calculator: str, rule: str) -> bool:
        return self.run().ruleset.plan(calculator).is_random(self._rule(calculator, rule))

    def type_of(self, calculator: str, rule: str) -> Type:
        return self.run().ruleset.plan(calculator).definition(self._rule(calculator, rule)).known.type

    def _rule(self, calculator: str, rule: str) -> str:
        rules = self.run().ruleset.plan(calculator).calculator.rules
        if rule not in rules:
            raise UserError(f"There is no rule `{rule}` in {calculator}.{did_you_mean(rule, rules)}")
        return rule

    def rulings_for(self, calculator: str) -> list[Ruling]:
        """Those about it, and the switches that change a rule of its own or one that it reads."""
        reached = self.run().ruleset.rules_reached_from(calculator)
        own = (calculator, *self.calculator(calculator).includes)
        return [
            ruling
            for ruling in self.game.rulings.values()
            if any(target.partition(".")[0] in own for target in ruling.about)
            or any(
                not reached.isdisjoint(self.game.rules_reached_by(target))
                for option in ruling.options.values()
                for target in option.rules
            )
        ]

    def presets(self, calculator: str) -> list[Preset]:
        inputs = self.run().ruleset.plan(calculator).calculator.inputs
        found: list[Preset] = []

        def offer(entry: Entry, whole_of: str, values: Plain) -> None:
            assert isinstance(values, dict)
            found.append(
                {
                    "kind": entry.kind,
                    "id": entry.id,
                    "name": entry.name,
                    "whole": bool(whole_of),
                    "inputs": values,
                }
            )
            if whole_of not in ("", calculator):
                found[-1]["calculator"] = whole_of

        for kind, field in sheet_fields(self.game, calculator):
            for entry in kind.entries.values():
                is_given = field.formula or entry.fields.get(field.name, field.default) is not None
                if is_given and isinstance(sheet := self.field_value(entry, field.name), Sheet):
                    offer(entry, sheet.calculator, self._as_saved(sheet))
        for kind in self.game.kinds.values():
            grids = {
                input.name: field.name
                for input in inputs.values()
                for field in kind.fields.values()
                if input.type.name == "grid" and field.type == input.type
            }
            for entry in kind.entries.values() if grids else ():
                maps = {input: self.field_value(entry, field) for input, field in grids.items()}
                if any(isinstance(grid, Grid) for grid in maps.values()):
                    offer(entry, "", {input: to_plain(grid) for input, grid in maps.items()})
        return found

    def _as_saved(self, sheet: Sheet) -> Plain:
        inputs = plain_value(self.game, sheet.inputs)
        if isinstance(inputs, dict) and ANSWERS in inputs:
            inputs[ANSWERS] = answers_by_place(self.run().calculation(sheet), inputs[ANSWERS])
        return inputs

    def field_value(self, entry: Entry, name: str) -> Value:
        return self._field_values(()).field(entry, name)

    def show_field(self, entry: Entry, name: str) -> Shown:
        field = self.game.kinds[entry.kind].fields.get(name)
        if field and not field.declared:  # shown once and seldom read by a formula, so not worth keeping
            return self._show_undeclared(entry, field)
        formatter = Formatter(Run(self._field_values(())))
        try:
            shown = formatter.shown(self.field_value(entry, name), field)
        except FormulaError as error:
            return formatter.shown(error)
        return {**shown, "type": "prose"} if field is None and name == "description" else shown

    def _show_undeclared(self, entry: Entry, field: Field) -> Shown:
        """It keeps its spelling, though it may count as a number or a flag."""
        plain = entry.fields.get(field.name)
        if plain is None or field.type.name in ("text", "any"):
            return shown_as_typed(plain)
        field_values = self._field_values(())
        shown = Formatter(Run(field_values)).shown(field_values.realize(field.type, plain))
        is_kept = isinstance(plain, str) and shown["type"] in ("number", "flag")
        return {**shown, "text": entry.as_typed.get(field.name, str(plain))} if is_kept else shown

    def member(self, value: Value, name: Value) -> Value:
        found = member(self.run(), value, name)
        if isinstance(found, Odds):
            raise UserError(f"`{name}` is random; draw it with `odds()` or `value()`.")
        return found

    def show(self, value: Value) -> Shown:
        return Formatter(self.run()).shown(value)

    def legend(self, kind: str) -> list[Square]:
        return boards.legend(self.run(), self.game.kinds[kind])
