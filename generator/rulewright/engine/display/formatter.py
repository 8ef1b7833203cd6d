"""Results made ready for a reader (`Shown`) or a program (plain JSON)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rulewright.engine.dice.distribution import Odds, Result, as_odds, bind
from rulewright.engine.dice.summary import UNCOUNTED, odds_to_plain, outcomes
from rulewright.engine.display.boards import board
from rulewright.engine.display.charts import chart_of, with_gaps
from rulewright.engine.display.numerals import mean_text, number_text, share
from rulewright.engine.display.shown import Bar, Part, Shown
from rulewright.engine.errors import FormulaError, WorkLimitError
from rulewright.engine.formula.paths import KEYS, root_of
from rulewright.engine.graph.calculation import Calculation, Question
from rulewright.engine.graph.memo import Settled
from rulewright.engine.language import tr
from rulewright.engine.model.game import Entry, Field, Plain, Rule, Type
from rulewright.engine.model.operands import number
from rulewright.engine.model.plain import to_plain
from rulewright.engine.model.values import Grid, Map, Record, Scalar, Sheet, Value, name_of
from rulewright.engine.names import label_for

NOTHING = "—"
_LONGEST_SHARED = 80


class Keyed(NamedTuple):
    """A rule with `for` whose values each have odds of their own, or may fail alone."""

    parts: list[tuple[Value, Settled]]

    @property
    def is_map(self) -> bool:
        return all(isinstance(key, Entry) for key, _ in self.parts)


def keys_of(calculation: Calculation, name: str) -> dict[str, Value]:
    """The items of a rule with `for`, by the paths of their values. Any other rule has none."""
    rule = calculation.plan.rules.get(name)
    if not (rule and rule.items and calculation.applies(name)):
        return {}
    keys = calculation.settled(KEYS + name)
    return {f"{name}.{key}": item for key, item in keys.values.items()} if isinstance(keys, Record) else {}


def field_for(rule: Rule) -> Field:
    """How a rule's values are shown."""
    return _field(rule.name, rule.label, rule.signed)


@lru_cache(maxsize=1024)
def _field(name: str, label: str, signed: bool) -> Field:
    return Field(name, Type("any"), label, signed=signed)


class Formatter:
    """A sheet is drawn as its values, but one inside another only by name: a calculator may call itself."""

    def __init__(self, run: Question, opens_sheets: bool = True) -> None:
        self.run = run
        self.opens_sheets = opens_sheets

    def presented(self, calculation: Calculation, path: str) -> Settled | Keyed:
        """A random rule has odds whatever the inputs, even where only one outcome is left."""
        if parts := keys_of(calculation, path):
            keyed = Keyed([(item, self.presented_alone(calculation, key)) for key, item in parts.items()])
            if any(isinstance(part, (Odds, Exception)) for _, part in keyed.parts):
                return keyed
        return self.presented_alone(calculation, path)

    def presented_alone(self, calculation: Calculation, path: str) -> Settled:
        outcome = calculation.settled(path)
        if isinstance(outcome, (FormulaError, WorkLimitError)) or calculation.sheet.seed is not None:
            return outcome
        is_counted = calculation.is_random(path) and calculation.applies(root_of(path))
        return as_odds(outcome) if is_counted else outcome

    def plain(self, outcome: Settled | Keyed) -> Plain:
        if type(outcome) is int:
            return to_plain(outcome)
        if isinstance(outcome, Keyed):
            values = [self.plain(part) for _, part in outcome.parts]
            return (
                dict(zip((name_of(key) for key, _ in outcome.parts), values, strict=True))
                if outcome.is_map
                else values
            )
        if isinstance(outcome, FormulaError):
            return None
        if isinstance(outcome, WorkLimitError):
            return {"odds": None, "note": UNCOUNTED}
        if self.opens_sheets and (sheet := _a_sheet(outcome)):
            inner, rules = Formatter(self.run, False), self.run.game.calculators[sheet.calculator].rules
            return {name: inner.plain(self._of_sheets(outcome, name)) for name in rules}
        if isinstance(outcome, Odds):
            return odds_to_plain(outcome)
        return to_plain(outcome, self.plain if self.opens_sheets else None)

    def shown(self, outcome: Settled | Keyed, field: Field | None = None) -> Shown:
        if isinstance(outcome, str):
            return _text(outcome, field)
        if isinstance(outcome, (int, Entry)):
            return self._value(outcome, field)
        if isinstance(outcome, Keyed):
            parts = [self._pair(key, part, field) for key, part in outcome.parts]
            return {"type": "map", "text": _listing(parts), "parts": parts}
        if isinstance(outcome, FormulaError):
            return {"type": "failed", "text": NOTHING}
        if isinstance(outcome, WorkLimitError):
            return {"type": "uncounted", "text": tr(UNCOUNTED)}
        if sheet := _a_sheet(outcome):
            return self._sheet(sheet, outcome)
        return self._odds(outcome) if isinstance(outcome, Odds) else self._value(outcome, field)

    def _of_sheets(self, sheets: Result, name: str) -> Settled | Keyed:
        """One rule of a sheet, or of a sheet whose own inputs were thrown."""
        if isinstance(sheets, Sheet):
            return self.presented(self.run.calculation(sheets), name)
        self.run.budget.refill()
        try:
            return as_odds(bind(self.run.budget, sheets, lambda sheet: self._read(sheet, name)))
        except (FormulaError, WorkLimitError) as cause:
            return cause

    def _read(self, sheet: Value, name: str) -> Result:
        assert isinstance(sheet, Sheet)
        return self.run.read_sheet(sheet, name, None)

    def _sheet(self, sheet: Sheet, sheets: Result) -> Shown:
        calculator = self.run.game.calculators[sheet.calculator]
        if not self.opens_sheets:
            return {"type": "sheet", "id": calculator.id, "text": calculator.title, "parts": []}
        inner = Formatter(self.run, False)
        parts: list[Part] = [
            {
                "name": name,
                "label": calculator.rules[name].label,
                "value": inner.shown(self._of_sheets(sheets, name), field_for(calculator.rules[name])),
            }
            for name in calculator.show
            if name in calculator.rules
        ]
        return {"type": "sheet", "id": calculator.id, "text": _listing(parts), "parts": parts}

    def _odds(self, odds: Odds) -> Shown:
        if odds.is_flag:
            chance = share(odds.weights.get(True, 0), odds.total)
            return {"type": "chance", "text": chance["text"], "chance": chance, "size": chance["size"]}
        mean, bars, below = odds.mean, [], 0
        brief = Formatter(self.run, False)
        rising = list(outcomes(odds))
        for value, weight in rising:
            bar: Bar = {"text": brief.shown(value)["text"], "exactly": share(weight, odds.total)}
            if mean is not None:
                bar["at_least"] = share(odds.total - below, odds.total)
                bar["at_most"] = share(below := below + weight, odds.total)
            bars.append(bar)
        if mean is None:
            return {
                "type": "odds",
                "text": bars[0]["text"] if len(bars) == 1 else tr("1 of {count}", count=len(bars)),
                "bars": bars,
                "chart": chart_of(bars),
            }
        bars = with_gaps([number(value) for value, _ in rising], bars)
        return {
            "type": "odds",
            "text": mean_text(mean),
            "mean": str(mean),
            "size": float(mean),
            "bars": bars,
            "chart": chart_of(bars),
        }

    def _value(self, value: Value, field: Field | None) -> Shown:
        if value is None:
            return {"type": "none", "text": NOTHING}
        if isinstance(value, bool):
            return {"type": "flag", "text": tr("Yes") if value else tr("No"), "size": float(value)}
        if isinstance(value, (int, Fraction)):
            return {
                "type": "number",
                "text": number_text(value, bool(field and field.signed)),
                "size": float(value),
            }
        if isinstance(value, Entry) and value.written is not None:  # it has no page to link to
            return {"type": "text", "text": value.name}
        if isinstance(value, Entry):
            return {
                "type": "entry",
                "text": value.name,
                "kind": value.kind,
                "id": value.id,
                "origin": value.origin,
            }
        inner = replace(field, type=field.type.item) if field and field.type.item else field
        if isinstance(value, tuple):
            return _list([self.shown(item, inner) for item in value])
        if isinstance(value, Map):
            parts = [self._pair(key, value.values[key], inner) for key in value.keys]
            return {"type": "map", "text": _listing(parts), "parts": parts}
        if isinstance(value, Record):
            fields = {field.name: field for field in value.fields}
            parts = [self._part(name, part, fields.get(name)) for name, part in value.values.items()]
            return {"type": "record", "text": _record_text(parts), "parts": parts}
        if isinstance(value, Grid):
            size = tr(
                "{width} × {height} squares",
                width=len(value.rows[0]) if value.rows else 0,
                height=len(value.rows),
            )
            return {"type": "grid", "text": size, "board": board(self.run, value)}
        if isinstance(value, Scalar) and value.size is not None:
            return {"type": value.type_name, "text": value.text, "size": float(value.size)}
        return _text(str(value), field)

    def face(self, value: Value) -> str:
        """A die's face names only the symbols that it has."""
        if not isinstance(value, Record):
            return self.shown(value)["text"]
        symbols = {name: part for name, part in value.values.items() if part}
        return self.shown(replace(value, values=symbols))["text"]

    def _pair(self, key: Value, value: Settled, field: Field | None) -> Part:
        shown_key = self.shown(key)
        return {
            "name": name_of(key),
            "label": shown_key["text"],
            "key": shown_key,
            "value": self.shown(value, field),
        }

    def _part(self, name: str, value: Value, field: Field | None) -> Part:
        return {
            "name": name,
            "label": field.label if field else label_for(name),
            "value": self.shown(value, field),
        }


def shown_as_typed(plain: Plain) -> Shown:
    """Of an undeclared field. Callers share what it gives, and must not change it."""
    if type(plain) is str:
        return {"type": "text", "text": plain}
    if isinstance(plain, list):
        return _list([shown_as_typed(item) for item in plain])
    if isinstance(plain, dict):
        is_brief = all(type(part) is str and len(part) <= _LONGEST_SHARED for part in plain.values())
        return _shared_record(*plain.items()) if is_brief else _typed_record(*plain.items())
    return {"type": "none", "text": NOTHING} if plain is None else {"type": "text", "text": str(plain)}


def _typed_record(*pairs: tuple[str, Plain]) -> Shown:
    parts: list[Part] = [
        {"name": key, "label": label_for(key), "value": shown_as_typed(part)} for key, part in pairs
    ]
    return {"type": "record", "text": _record_text(parts), "parts": parts}


# Imported data refers to the same few things in entry after entry: `{name: Fire, url: ...}`.
_shared_record: Callable[..., Shown] = lru_cache(maxsize=1024)(_typed_record)


def _list(items: list[Shown]) -> Shown:
    between = "; " if any("parts" in item or "items" in item for item in items) else ", "
    return {"type": "list", "text": between.join([item["text"] for item in items]) or NOTHING, "items": items}


def _text(text: str, field: Field | None) -> Shown:
    if field and field.type.name in ("prose", "color", "image"):
        return {"type": field.type.name, "text": text}
    return {"type": "text", "text": text}


def _a_sheet(outcome: Result) -> Sheet | None:
    """One of them, if every outcome is a sheet of one calculator."""
    first, *rest = outcome.weights if isinstance(outcome, Odds) else [outcome]
    if isinstance(first, Sheet) and all(
        isinstance(o, Sheet) and o.calculator == first.calculator for o in rest
    ):
        return first
    return None


def _record_text(parts: list[Part]) -> str:
    """A row goes by what it starts with, if that is a name: "Dodge (Rating 3, Trained)"."""
    is_named = bool(parts) and parts[0]["value"]["type"] in ("entry", "text") and parts[0]["value"]["text"]
    details = ", ".join(
        [
            part["label"] if value["type"] == "flag" else f"{part['label']} {value['text']}"
            for part in (parts[1:] if is_named else parts)
            if (value := part["value"])["text"] not in ("", NOTHING)
            and (value["type"] != "flag" or value["size"])
        ]
    )
    if not is_named:
        return details or _listing(parts)
    return f"{parts[0]['value']['text']} ({details})" if details else parts[0]["value"]["text"]


def _listing(parts: list[Part]) -> str:
    filled = [part for part in parts if part["value"]["type"] != "none"]
    return ", ".join(f"{part['label']} {part['value']['text']}" for part in filled) or NOTHING
