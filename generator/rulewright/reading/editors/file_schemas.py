"""The schema of each sort of data file: the format's own keys, with the game's fields and names."""

from rulewright.engine.model.game import Game, Kind
from rulewright.engine.model.json_schema import TEXT, Schema, list_of, map_of, record
from rulewright.reading.editors.amendments import for_amendments
from rulewright.reading.editors.field_schemas import definitions, fields_record, used_by
from rulewright.reading.schema.maps import (
    CALCULATOR,
    EFFECT,
    EXAMPLE,
    FIELDS,
    GAME,
    HANDOUT,
    RULING,
    entry_map,
)

_ANYTHING: Schema = {}


def schemas_of(game: Game) -> dict[str, Schema]:
    """By the name of the data file, or folder, that each is for."""
    schemas = {kind.id: _entries(game, kind) for kind in game.kinds.values() if kind.declared} | {
        "game": GAME.schema(game),
        "calculators": CALCULATOR.schema(game),
        "rulings": map_of(RULING.schema(game)),
        "examples": _examples(game),
        "handouts": map_of(HANDOUT.schema(game)),
    }
    shared = definitions(game) | {f"field {owner}": field.schema(game) for owner, field in FIELDS.items()}
    shared["effects"] = list_of({"if": {"type": "object"}, "then": EFFECT.schema(game)})
    head = {"$schema": "http://json-schema.org/draft-07/schema#"}
    whole = {
        name: head | schema | {"definitions": used_by(schema, shared)} for name, schema in schemas.items()
    }
    return {name: for_amendments(schema) if game.extends else schema for name, schema in whole.items()}


def _entries(game: Game, kind: Kind) -> Schema:
    own = entry_map(kind).schema(game)["properties"]
    whole = fields_record(kind.fields.values(), own) | {"additionalProperties": kind.keep_others}
    entry = {"if": {"type": "object"}, "then": whole, "else": TEXT}
    # A list of entries; else a map of them, a file that is one entry, or a list wrapped in one key.
    return {
        "if": {"type": "array"},
        "then": {"items": entry},
        "else": {"anyOf": [map_of(list_of(entry)), entry]},
    }


def _examples(game: Game) -> Schema:
    by_calculator = []
    for id, calculator in game.calculators.items():
        # An example may well break an input's limits, to show the problem.
        inputs = record(dict.fromkeys(calculator.inputs, _ANYTHING))
        values = record(dict.fromkeys([*calculator.rules, *calculator.inputs], _ANYTHING))
        by_calculator.append(
            {
                "if": {"properties": {"calculator": {"const": id}}, "required": ["calculator"]},
                "then": {"properties": {"inputs": inputs, "expect": values, "printed": values}},
            }
        )
    return {"type": ["array", "null"], "items": {"allOf": [EXAMPLE.schema(game), *by_calculator]}}
