"""Saves: a calculator's inputs and rulings, with the values that they had."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import cast

from rulewright.engine import limits
from rulewright.engine.answers import Moved, Opened, Problem
from rulewright.engine.display import NOTHING
from rulewright.engine.engine import Engine
from rulewright.engine.errors import Refusal
from rulewright.engine.literals import read_number
from rulewright.engine.model import Game, Plain, Type
from rulewright.engine.numerals import mean_text, number_text, share

FORMAT = 1
LARGEST = 1_000_000  # characters of JSON


def make_save(
    engine: Engine, calculator: str, inputs: Mapping[str, Plain], rulings: Mapping[str, str] | None = None
) -> dict[str, Plain]:
    return {
        "format": FORMAT,
        "game": engine.game.id,
        "version": engine.game.version,
        "calculator": calculator,
        "inputs": dict(inputs),
        "rulings": dict(rulings or {}),
        "values": engine.calculate(calculator, inputs, rulings)["values"],
    }


def open_save(engine: Engine, raw: object) -> Opened:
    """Names are brought up to date through aliases. What the game no longer knows is flagged, and kept."""
    save = _checked(engine, raw)
    inputs, rulings, before = (
        cast(dict[str, Plain], save.get(key) or {}) for key in ("inputs", "rulings", "values")
    )
    usable = known_rulings(engine.game, rulings)
    problems: list[Problem] = [
        {
            "message": f"The house rule `{ruling}: {option}` is gone; the book's rule is used.",
            "input": "",
            "unreadable": True,
        }
        for ruling, option in rulings.items()
        if ruling not in usable
    ]
    form = engine.fill(str(save["calculator"]), inputs, usable)
    values, rules = form.values(), form.calculation.calculator.rules
    flawed = {flaw.path[0] for flaw in form.flaws if flaw.path}
    fields = form.calculation.calculator.inputs
    current = {
        name: _renamed(engine.game, fields[name].type, given)
        if name in flawed and name in fields
        else form.plain.get(name, given)
        for name, given in inputs.items()
    }
    moved: list[Moved] = [
        {"name": name, "label": rules[name].label, "before": _brief(before[name]), "after": _brief(value)}
        for name, value in values.items()
        if name in before and before[name] != value
    ]
    updated: dict[str, Plain] = {
        **save,
        "version": engine.game.version,
        "inputs": current,
        "rulings": rulings,
        "values": values,
    }
    return {"save": updated, "moved": moved, "problems": problems + form.problems()}


def known_rulings(game: Game, rulings: Mapping[str, Plain]) -> dict[str, str]:
    return {
        ruling: option
        for ruling, option in rulings.items()
        if ruling in game.rulings and isinstance(option, str) and option in game.rulings[ruling].options
    }


def _renamed(game: Game, type: Type, given: Plain) -> Plain:
    """A value of which some part cannot be read, with today's ids in the other parts."""
    if type.name == "entry" and isinstance(given, str):
        found = game.kinds[type.kind].find(given)
        return found[0].id if len(found) == 1 else given
    if type.name == "list" and type.item and isinstance(given, list):
        return [_renamed(game, type.item, item) for item in given]
    if not isinstance(given, dict):
        return given
    if type.name == "map" and type.item:
        keys = [str(_renamed(game, Type("entry", type.kind), key)) for key in given]
        values = (_renamed(game, type.item, value) for value in given.values())
        return dict(zip(keys if len(set(keys)) == len(keys) else given, values, strict=True))
    fields = game.calculators[type.calculator].inputs.values() if type.name == "sheet" else type.fields
    return given | {f.name: _renamed(game, f.type, given[f.name]) for f in fields if f.name in given}


def _checked(engine: Engine, raw: object) -> dict[str, Plain]:
    if not isinstance(raw, dict) or not {"format", "game", "calculator"} <= raw.keys():
        raise Refusal("This is not a save: it lacks `format`, `game` or `calculator`.")
    level: list[object] = [raw]
    for _ in range(limits.VALUE_DEPTH):
        holders = [
            part.values() if isinstance(part, dict) else part
            for part in level
            if isinstance(part, dict | list)
        ]
        level = [inner for holder in holders for inner in holder]
    if level or len(json.dumps(raw, ensure_ascii=False)) > LARGEST:
        raise Refusal(
            f"This save is too large: the limits are {LARGEST:,} characters and {limits.VALUE_DEPTH} levels."
        )
    if str(raw["format"]).removesuffix(".0") != str(FORMAT):
        raise Refusal(
            f"This save is in format {str(raw['format'])[:20]}, and this release reads format {FORMAT}."
        )
    if raw["game"] != engine.game.id:
        raise Refusal(f"This save is for the game `{str(raw['game'])[:80]}`, not {engine.game.title}.")
    for key in "inputs", "rulings", "values":
        if not isinstance(raw.get(key) or {}, dict):
            raise Refusal(f"This save is damaged: `{key}` is not a map.")
    return raw


def _brief(value: Plain) -> str:
    """A saved value for a reader. Only its plain form is known, since the rule that made it has changed."""
    try:
        if isinstance(value, dict) and "chance" in value:
            chance = _fraction(value["chance"])
            return share(chance[0], chance[1])["text"]
        if isinstance(value, dict) and "mean" in value:
            top, bottom = _fraction(value["mean"])
            return f"{mean_text(Fraction(top, bottom))} on average"
        if isinstance(value, dict):
            return ", ".join(f"{name} {_brief(part)}" for name, part in value.items()) or NOTHING
        if isinstance(value, list):
            return ", ".join(map(_brief, value)) or NOTHING
        if value is None or isinstance(value, bool):
            return NOTHING if value is None else "Yes" if value else "No"
        return number_text(Fraction(read_number(str(value))))
    except (Refusal, ValueError, ArithmeticError):
        return str(value)


def _fraction(figure: Plain) -> tuple[int, int]:
    top, _, bottom = str(figure).partition("/")
    return int(top), int(bottom or 1)
