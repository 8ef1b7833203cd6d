"""Describes a calculator's form, with every kind and sheet that its inputs lead to."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from textwrap import shorten

from rulewright.book.blocks.walk import text_of
from rulewright.book.book import Book
from rulewright.book.parts.mechanics.questions import Questions
from rulewright.book.parts.sheets.layout import sheet_layout
from rulewright.book.parts.sheets.play_layout import play_layout
from rulewright.book.parts.sheets.steps import building_steps, play_view
from rulewright.engine.graph.scopes import entry_scope
from rulewright.engine.graph.sources import kinds_in
from rulewright.engine.model.game import Action, Field, Kind, Rule, Ruling, Step, Type
from rulewright.engine.model.types.own_entry import visible_fields
from rulewright.site.forms.offers import offered_kind
from rulewright.site.forms.shapes import (
    Form,
    FormAction,
    FormField,
    FormRule,
    FormRuling,
    FormSheet,
    FormStep,
    FormType,
    OfferedKind,
)
from rulewright.site.forms.targets import effect_targets
from rulewright.site.forms.turns import describe_turns
from rulewright.site.runtime import rules_digest

_GIST_LENGTH = 110
_PLAIN_NUMBER = re.compile(r"[-+]?\d+([./]\d+)?")


class Describer:
    def __init__(self, book: Book, prose: Callable[[str], str]) -> None:
        """`prose` turns an author's Markdown into HTML."""
        self._book = book
        self._prose = prose
        self._engine = book.engine
        self._ruleset = book.engine.run().ruleset
        self._sheets: dict[str, FormSheet] = {}
        self._kinds: dict[str, OfferedKind] = {}
        self._own_fields: dict[str, list[FormField]] = {}

    def form(self, calculator_id: str, own_page: bool) -> Form:
        game = self._engine.game
        calculator = game.calculators[calculator_id]
        play = play_view(calculator)
        self._add_sheet(calculator_id)
        turns = describe_turns(self._engine, calculator, list(self._sheets), self._action)
        asks, granted = self._features()
        holdable = self._ruleset.plan(calculator_id).sources.active_entries()
        bringing = {entry.kind for entry in holdable if entry.grants or entry.asks}
        return {
            "game": game.id,
            "game_title": game.title,
            "game_aliases": list(game.aliases),
            "original": game.original,
            "extends": list(game.extends),
            "parents": {id: title for id, title in game.sources.items() if id != game.original},
            "version": game.version,
            "rules_digest": rules_digest(self._engine),
            "calculator": calculator_id,
            "own_page": own_page,
            "sheets": self._sheets,
            "kinds": self._kinds,
            "kind_titles": {kind.id: kind.title for kind in game.kinds.values()},
            "asks": asks,
            "gists": self._gists(granted),
            "bringers": [
                name for name, input in calculator.inputs.items() if bringing & {*kinds_in(input.type)}
            ],
            "own_fields": self._own_fields,
            "steps": [self._step(step) for step in building_steps(calculator)],
            "play": self._step(play) if play else None,
            "play_layout": play_layout(self._engine, calculator_id),
            "show": list(calculator.show),
            "rules": {rule.name: self._rule(rule) for rule in calculator.rules.values()},
            "actions": [self._action(action) for action in calculator.actions.values()],
            "turns": turns,
            "rulings": [self._ruling(ruling) for ruling in self._engine.rulings_for(calculator_id)],
            "switchable": {ruling.id: list(ruling.options) for ruling in game.rulings.values()},
            "printed": sheet_layout(self._engine, calculator_id),
            "view": self._engine.drawn_view(calculator_id),
        }

    def _features(self) -> tuple[dict[str, list[FormField]], list[str]]:
        """What is asked and what is granted on any of the sheets. A question may lead to a further sheet."""
        asks: dict[str, list[FormField]] = {}
        granted: list[str] = []
        done = 0
        while done < len(self._sheets):
            calculator = self._engine.game.calculators[list(self._sheets)[done]]
            for entry in self._ruleset.plan(calculator.id).sources.active_entries():
                granted += (grant.entry for grant in entry.grants)
                if entry.asks and entry.ref not in asks:
                    asking = Questions(self._engine, self._book.prose, calculator, entry_scope(entry), entry)
                    asks[entry.ref] = self._fields(entry.asks.values(), asking)
            done += 1
        return asks, granted

    def _gists(self, refs: Iterable[str]) -> dict[str, str]:
        entries = (entry for entry in map(self._engine.game.entry, dict.fromkeys(refs)) if entry.description)
        texts = {entry.ref: text_of(self._book.parts.fields.description(entry)) for entry in entries}
        return {ref: shorten(text, _GIST_LENGTH, placeholder="…") for ref, text in texts.items()}

    def _html(self, text: str) -> str:
        return self._prose(text) if text else ""

    def _add_sheet(self, calculator_id: str) -> None:
        if calculator_id in self._sheets:
            return
        calculator = self._engine.game.calculators[calculator_id]
        # Listed before its inputs are described, since one of them may be a sheet of the same calculator.
        sheet = self._sheets[calculator_id] = FormSheet(
            title=calculator.title,
            inputs=[],
            presets=self._engine.presets(calculator_id),
            rulings=[ruling.id for ruling in self._engine.rulings_for(calculator_id)],
            aliases=list(calculator.aliases),
            targets=effect_targets(self._ruleset.plan(calculator_id)),
        )
        asking = Questions(self._engine, self._book.prose, calculator, {})
        sheet["inputs"] = self._fields(calculator.inputs.values(), asking)

    def _fields(self, fields: Iterable[Field], asking: Questions | None = None) -> list[FormField]:
        """`asking` puts their formulas into words."""
        return [self._field(field, asking) for field in fields if field.type.name != "answers"]

    def _field(self, field: Field, asking: Questions | None) -> FormField:
        described: FormField = {
            "name": field.name,
            "label": field.label,
            "help": self._html(field.description),
            "type": self._type(field.type, asking),
            "default": field.default,
            "optional": field.optional,
            "unique": field.unique,
            "signed": field.signed,
            "group": field.group,
            "min": field.min if _PLAIN_NUMBER.fullmatch(field.min) else None,
            "max": field.max if _PLAIN_NUMBER.fullmatch(field.max) else None,
        }
        if field.drawn_as:
            described["drawn_as"] = field.drawn_as
        if field.choices:
            described["has_choices"] = True
            if asking and (offered := text_of(asking.offered(field))):
                picked = described["type"]["item"] if field.type.name == "list" else described["type"]
                picked["offered"] = offered
        if field.default_formula:
            described["is_worked_out"] = True
        return described

    def _type(self, type_: Type, asking: Questions | None) -> FormType:
        described: FormType = {"name": type_.name}
        if type_.kind:
            described["kind"] = type_.kind
            if type_.kind not in self._kinds:
                kind = self._engine.game.kinds[type_.kind]
                self._kinds[kind.id] = offered_kind(self._book, kind)
        if type_.words:
            described["words"] = list(type_.words)
        if type_.item:
            described["item"] = self._type(type_.item, asking)
        if type_.name == "grid" and type_.item and type_.item.name == "entry":
            described["legend"] = self._engine.legend(type_.item.kind)
        if type_.calculator:
            described["calculator"] = type_.calculator
            accepted = self._engine.game.including([type_.calculator])
            described["includers"] = [id for id in accepted if id != type_.calculator]
            for calculator_id in accepted:
                self._add_sheet(calculator_id)
        if type_.name == "record":
            described["fields"] = self._fields(type_.fields, asking.within(type_) if asking else None)
        if type_.custom:
            described["custom"] = True
            self._add_own_fields(self._engine.game.kinds[type_.kind])
        if type_.missing is not None:
            described["missing"] = type_.missing
        if type_.input:
            described["input"] = type_.input
        return described

    def _add_own_fields(self, kind: Kind) -> None:
        if kind.id not in self._own_fields:
            self._own_fields[kind.id] = []  # first, since a field may lead back to its kind
            entered = (field for field in visible_fields(kind.fields.values(), kind) if not field.formula)
            self._own_fields[kind.id] = self._fields(field for field in entered if field.type.name != "any")

    def _rule(self, rule: Rule) -> FormRule:
        return {"help": self._html(rule.description), "group": rule.group}

    def _step(self, step: Step) -> FormStep:
        return {
            "title": step.title,
            "help": self._html(step.description),
            "inputs": list(step.inputs),
            "show": list(step.show),
        }

    def _action(self, action: Action) -> FormAction:
        described: FormAction = {
            "name": action.name,
            "label": action.label,
            "help": self._html(action.description),
            "asks": self._fields(action.inputs.values()),
            "sets": list(action.targets),
        }
        return {**described, "variable": action.variable, "rows": action.rows} if action.rows else described

    def _ruling(self, ruling: Ruling) -> FormRuling:
        return {
            "id": ruling.id,
            "question": ruling.question,
            "answer": self._html(ruling.answer),
            "options": [
                {"id": option.id, "label": option.label, "help": self._html(option.description)}
                for option in ruling.options.values()
            ],
        }
