"""The schema of each sort of data file. The keys are the reader's own, and are text unless said here."""

from collections.abc import Iterable

from rulewright.engine.model import Game, Kind
from rulewright.engine.type_text import SCALARS
from rulewright.reading import calculators, examples, fields, handouts, kinds, rulings
from rulewright.reading.entries import ENTRY_KEYS
from rulewright.reading.game import GAME_KEYS
from rulewright.schemas.values import (
    FLAG,
    TEXT,
    Schema,
    defined,
    definitions,
    fields_record,
    list_of,
    map_of,
    one_of,
    record,
    used_by,
)

_ANYTHING: Schema = {}
_FORMULA: Schema = {"not": {"type": "object"}}
_NAMES = list_of(TEXT)


def schemas_of(game: Game) -> dict[str, Schema]:
    """By the name of the data file, or folder, that each is for."""
    schemas = {kind.id: _entries(game, kind) for kind in game.kinds.values() if kind.declared} | {
        "game": _game(game),
        "calculators": _calculator(),
        "rulings": _rulings(game),
        "examples": _examples(game),
        "handouts": _handouts(game),
    }
    shared = definitions(game) | {f"field {owner}": _field(game, owner) for owner in fields.FIELD_KEYS}
    head = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        name: head | schema | {"definitions": used_by(schema, shared)} for name, schema in schemas.items()
    }


def _keys(names: Iterable[str], required: Iterable[str] = (), /, **special: Schema) -> Schema:
    return record({name: special.get(name, TEXT) for name in names}, required)


def _text_or(schema: Schema, short: Schema = TEXT) -> Schema:
    return {"if": {"type": "object"}, "then": schema, "else": short}


def _changes(game: Game) -> Schema:
    rules = (f"{each.id}.{rule}" for each in game.calculators.values() for rule in each.rules)
    return record(dict.fromkeys(rules, _FORMULA))


def _entries(game: Game, kind: Kind) -> Schema:
    own = _keys(ENTRY_KEYS, aliases=_NAMES, stacks=FLAG, effects=_changes(game))["properties"]
    entry = _text_or(fields_record(kind.fields.values(), own) | {"additionalProperties": kind.keep_others})
    # A list of entries; else a map of them, a file that is one entry, or a list wrapped in one key.
    return {
        "if": {"type": "array"},
        "then": {"items": entry},
        "else": {"anyOf": [map_of(list_of(entry)), entry]},
    }


def _field(game: Game, owner: fields.Owner) -> Schema:
    named = [*SCALARS, *game.kinds]
    types = [*named, *(f"list of {name}" for name in named), *(f"sheet of {id}" for id in game.calculators)]
    type = {"type": "string", "examples": types}
    keys = _keys(
        fields.FIELD_KEYS[owner],
        type=type,
        fields=map_of(defined("field record")),
        default=_ANYTHING,
        **dict.fromkeys(("choices", "formula"), _FORMULA),
        **dict.fromkeys(("optional", "unique", "signed"), FLAG),
    )
    return _text_or(keys, type)


def _game(game: Game) -> Schema:
    calculator = one_of(game.calculators)
    return _keys(
        GAME_KEYS,
        ["title"],
        builder=calculator,
        calculators=list_of(calculator),
        chapters=_NAMES,
        kinds=map_of(
            _keys(kinds.KIND_KEYS, keep_others=FLAG, columns=_NAMES, fields=map_of(defined("field kind")))
        ),
    )


def _calculator() -> Schema:
    inputs = map_of(defined("field calculator"))
    step = _keys(calculators.STEP_KEYS, inputs=_NAMES, show=_NAMES)
    return _keys(
        calculators.CALCULATOR_KEYS,
        ["rules"],
        inputs=inputs,
        rules=map_of(_text_or(_keys(calculators.RULE_KEYS, ["formula"], formula=_FORMULA), _FORMULA)),
        checks=list_of(_keys(calculators.CHECK_KEYS, ["require", "message"])),
        actions=map_of(_keys(calculators.ACTION_KEYS, ["set"], inputs=inputs, set=map_of(_FORMULA))),
        show=_NAMES,
        steps=list_of(step),
        play=step,
    )


def _rulings(game: Game) -> Schema:
    option = _text_or(_keys(rulings.OPTION_KEYS, rules=_changes(game)))
    return map_of(_keys(rulings.RULING_KEYS, ["question", "why"], options=map_of(option), about=_NAMES))


def _examples(game: Game) -> Schema:
    example = _keys(
        examples.EXAMPLE_KEYS,
        ["name", "calculator"],
        calculator=one_of(game.calculators),
        rulings=record({id: one_of(ruling.options) for id, ruling in game.rulings.items() if ruling.options}),
        legal=FLAG,
        **dict.fromkeys(("inputs", "expect", "printed"), map_of(_ANYTHING)),
    )
    by_calculator = []
    for id, calculator in game.calculators.items():
        # An example may well break an input's limits, to show the problem.
        inputs = record(dict.fromkeys(calculator.inputs, _ANYTHING))
        values = record(dict.fromkeys(calculator.rules, _ANYTHING))
        by_calculator.append(
            {
                "if": {"properties": {"calculator": {"const": id}}, "required": ["calculator"]},
                "then": {"properties": {"inputs": inputs, "expect": values, "printed": values}},
            }
        )
    return {"type": ["array", "null"], "items": {"allOf": [example, *by_calculator]}}


def _handouts(game: Game) -> Schema:
    layout, kind, calculator = one_of(handouts.SUBJECTS), one_of(game.kinds), one_of(game.calculators)
    return map_of(_keys(handouts.HANDOUT_KEYS, ["layout"], layout=layout, kind=kind, calculator=calculator))
