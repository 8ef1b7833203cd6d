"""Every map of the format, with its keys. The reader and the editors' schemas both go by this.

A simple key lands in the model's field of the same name, and needs no more code. The others (`in_context`,
`one_of`, and `nested` with no model) are read by the map's module in `game`, which also asks for the keys
that are needed only at times.

A key that takes "a formula or a map" is `nested(Map({...}, short="formula"), ItsModel)`.
"""

import re
from dataclasses import replace
from typing import Any, Literal

from rulewright.engine.model import json_schema
from rulewright.engine.model.game import (
    Case,
    Check,
    Cover,
    Effect,
    Game,
    Gift,
    Kind,
    Panel,
    Phase,
    SheetPlan,
    Typefaces,
    Usual,
)
from rulewright.engine.model.type_syntax import SCALARS
from rulewright.reading.diagnostics.collector import Diagnostics
from rulewright.reading.formats.nodes import Node
from rulewright.reading.schema.conversions import formula_of, word_of
from rulewright.reading.schema.keys import Keys, Map, Shape
from rulewright.reading.schema.shapes import (
    ANYTHING,
    AUDIENCE,
    COLOR,
    FLAG,
    FORMULA,
    ICON,
    LOOK,
    NAMES,
    ORIGIN,
    PROSE,
    SCALAR_FORMULA,
    TEXT,
    WORD,
    in_context,
    list_of,
    map_of,
    nested,
    one_of,
    required,
)
from rulewright.reading.schema.sizes import CARD_SIZES, PAGE_SIZES, length

# Of a field. A `record` is within a kind's field, and a `row` within an input.
Owner = Literal["kind", "record", "calculator", "row"]

LAYOUT_SUBJECTS = {"book": "", "cards": "kind", "sheet": "calculator", "screen": "page"}
BOOKS = ("whole", "changes")
BOOK_KEYS = ("title_page", "credits", "paper_thickness", "spine_allowance")
DRAWN_AS = ("boxes", "clock", "track")


def _rule_paths(game: Game) -> list[str]:
    return [f"{each.id}.{rule}" for each in game.calculators.values() for rule in each.rules]


def _type_schema(game: Game) -> json_schema.Schema:
    named = [*SCALARS, *game.kinds]
    types = [*named, *(f"list of {name}" for name in named), *(f"sheet of {id}" for id in game.calculators)]
    return {"type": "string", "examples": types}


def _switches_schema(game: Game) -> json_schema.Schema:
    return json_schema.record(
        {id: json_schema.one_of(ruling.options) for id, ruling in game.rulings.items() if ruling.options}
    )


def _fields_of(owner: Owner) -> Shape:
    """By reference, since a record's fields may have fields."""
    return map_of(Shape(lambda _: json_schema.defined(f"field {owner}")))


_A_CALCULATOR = one_of(lambda game: game.calculators)

_ANY_FIELD = {
    "type": Shape(_type_schema),
    "fields": _fields_of("record"),
    "label": TEXT,
    "description": PROSE,
    "default": in_context(ANYTHING),
    "optional": FLAG,
    "min": SCALAR_FORMULA,
    "max": SCALAR_FORMULA,
    "unique": FLAG,
    "signed": FLAG,
    "group": TEXT,
}
_INPUT = _ANY_FIELD | {
    "fields": _fields_of("row"),
    "choices": in_context(FORMULA),
    "when": SCALAR_FORMULA,
    "applies": SCALAR_FORMULA,
    "custom": in_context(FLAG),
    "missing": in_context(ANYTHING),
    "default_formula": FORMULA,
    "as": one_of(lambda _: DRAWN_AS),
    "aliases": NAMES,
}
FIELDS: dict[Owner, Map] = {
    "kind": Map(_ANY_FIELD | {"backlink": TEXT, "formula": FORMULA, "audience": AUDIENCE}, short="type"),
    "record": Map(_ANY_FIELD | {"backlink": TEXT, "audience": AUDIENCE}, short="type"),
    "calculator": Map(_INPUT, short="type"),
    "row": Map(_INPUT | {"backlink": TEXT}, short="type"),
}

KIND = Map(
    {
        "title": TEXT,
        "singular": TEXT,
        "description": PROSE,
        "aliases": NAMES,
        "columns": in_context(NAMES),
        "fields": _fields_of("kind"),
        "keep_others": FLAG,
        "hidden": in_context(NAMES),
        "html_description": WORD,
        "roll": in_context(WORD),
        "affects": list_of(_A_CALCULATOR),
        "audience": AUDIENCE,
    }
)

EFFECT = Map(
    {
        "set": FORMULA,
        "add": FORMULA,
        "type": WORD,
        "times": SCALAR_FORMULA,
        "round": replace(WORD, schema=lambda _: json_schema.one_of(["down", "up"])),
        "at_least": SCALAR_FORMULA,
        "at_most": SCALAR_FORMULA,
        "when": SCALAR_FORMULA,
    }
)


def _effects(node: Node, subject: str, diagnostics: Diagnostics) -> tuple[Effect, ...]:
    """A formula, which may be a list in brackets; a map; or a list of maps."""
    parts = node.value if isinstance(node.value, list) else [node]
    if parts and all(isinstance(part.value, dict) for part in parts):
        written = [Keys(part, f"the effect on {subject}", EFFECT, diagnostics) for part in parts]
        diagnostics.doubted.update(
            () if all(keys.is_whole for keys in written) else re.findall(r"\w+", subject)
        )
        return tuple(keys.build(Effect) for keys in written if keys.is_whole)
    return (Effect(formula=formula_of(node, subject, diagnostics)),)


def _effects_schema(game: Game) -> json_schema.Schema:
    effects = json_schema.defined("effects")
    affected = game.including([id for kind in game.kinds.values() for id in kind.affects])
    targets = {
        f"{owner}{name}": rule
        for id, calculator in game.calculators.items()
        for owner in ([f"{id}.", ""] if id in affected else [f"{id}."])
        for name, rule in calculator.rules.items()
    }
    keyed = "|".join(target.replace(".", r"\.") for target, rule in targets.items() if rule.items)
    by_key = {"patternProperties": {rf"^({keyed})[.\[]": effects}} if keyed else {}
    return json_schema.record(dict.fromkeys(targets, effects)) | by_key


# Besides its kind's fields. `game/kinds/undeclared.py` says when a column of such a name is not the key.
ENTRY = Map(
    {
        "id": TEXT,
        "name": TEXT,
        "description": PROSE,
        "aliases": list_of(TEXT),
        "origin": ORIGIN,
        "effects": replace(map_of(Shape(ANYTHING.schema, _effects)), schema=_effects_schema),
        "stacks": FLAG,
    }
)

GRANT = Map({"entry": required(in_context(WORD)), "when": SCALAR_FORMULA}, short="entry")

REQUIREMENT = Map({"formula": required(SCALAR_FORMULA, stand_in="true"), "message": TEXT}, short="formula")

# What an entry may have besides, if its kind affects a calculator and has no field of that name.
AFFECTING = Map(
    {
        "grants": list_of(nested(GRANT)),
        "asks": _fields_of("calculator"),
        "requires": list_of(nested(REQUIREMENT)),
    }
)


def entry_map(kind: Kind) -> Map:
    more = {key: shape for key, shape in AFFECTING.keys.items() if kind.affects and key not in kind.fields}
    return Map({**ENTRY.keys, **more, **({} if "audience" in kind.fields else {"audience": AUDIENCE})})


COVER = Map({"picture": required(WORD), "lettered": FLAG, "credit": TEXT, "origin": ORIGIN}, short="picture")

TYPEFACES = Map({"text": WORD, "display": WORD})

GAME = Map(
    {
        "title": required(TEXT),
        "description": PROSE,
        "credit": TEXT,
        "version": TEXT,
        "color": COLOR,
        "icon": ICON,
        "cover": nested(COVER, Cover, "the cover"),
        "fonts": nested(TYPEFACES, Typefaces),
        "look": LOOK,
        "language": WORD,
        "aliases": NAMES,
        "extends": in_context(NAMES),
        "translation": in_context(FLAG),
        "book": one_of(lambda _: BOOKS),
        "rulings": Shape(_switches_schema),
        "builder": _A_CALCULATOR,
        "chapters": in_context(NAMES),
        "calculators": list_of(_A_CALCULATOR),
        "kinds": map_of(nested(KIND)),
    }
)

CASE = Map({"when": SCALAR_FORMULA, "then": required(FORMULA, stand_in="none")})

RULE = Map(
    {
        "formula": FORMULA,
        "cases": list_of(nested(CASE, Case, "a case")),
        "for": in_context(SCALAR_FORMULA),
        "when": SCALAR_FORMULA,
        "says": TEXT,
        "signed": FLAG,
        "applies": FLAG,
        "label": TEXT,
        "description": PROSE,
        "group": TEXT,
        "out_of": SCALAR_FORMULA,
        "spend": FLAG,
    },
    short="formula",
)


def _rule_schema(game: Game) -> json_schema.Schema:
    needs_formula = {"if": {"required": ["cases"]}, "else": {"required": ["formula"]}}
    return {"allOf": [RULE.schema(game), needs_formula]}


CHECK = Map(
    {
        "require": required(SCALAR_FORMULA, stand_in="true"),
        "message": required(TEXT),
        "input": WORD,
    }
)


def _new_value(node: Node, subject: str, diagnostics: Diagnostics) -> str:
    """`{}` empties a map, as `[]` does a list."""
    return "record()" if node.value == {} else formula_of(node, subject, diagnostics)


GIFT = Map(
    {
        "entry": required(FORMULA, stand_in="none"),
        "to": required(SCALAR_FORMULA, ": the list that takes the entry"),
        "when": SCALAR_FORMULA,
        "rounds": SCALAR_FORMULA,
    }
)

SAYING = Map({"when": SCALAR_FORMULA, "then": required(TEXT)}, short="then")

ACTION = Map(
    {
        "label": TEXT,
        "description": PROSE,
        "when": SCALAR_FORMULA,
        "for": in_context(SCALAR_FORMULA),
        "inputs": _fields_of("calculator"),
        "rules": map_of(FORMULA),
        "set": map_of(Shape(ANYTHING.schema, _new_value)),
        "gives": list_of(nested(GIFT, Gift, "an item of `gives`")),
        "says": list_of(nested(SAYING, Case, "`says`")),
        "cost": SCALAR_FORMULA,
        "downtime": FLAG,
    }
)


def _usual(**keys: Any) -> Usual:
    return Usual(asked=keys.pop("with", {}), **keys)


USUAL = Map({"action": required(WORD), "when": SCALAR_FORMULA, "with": map_of(FORMULA)}, short="action")

PHASE = Map(
    {"label": required(TEXT), "when": SCALAR_FORMULA, "together": FLAG, "starts": NAMES}, short="label"
)

TURNS = Map(
    {
        "for": required(in_context(SCALAR_FORMULA), ": the rows that take turns, as `fighter in fighters`"),
        "order": SCALAR_FORMULA,
        "side": required(SCALAR_FORMULA, ": the side that a row is on", stand_in="none"),
        "out": required(SCALAR_FORMULA, ": whether a row is out of the fight", stand_in="false"),
        "name": SCALAR_FORMULA,
        "actions": SCALAR_FORMULA,
        "show": NAMES,
        "ailments": NAMES,
        "phases": list_of(nested(PHASE, Phase, "a phase")),
        "starts": NAMES,
        "ends": NAMES,
        "usually": list_of(nested(USUAL, _usual, "an item of `usually`")),
        "map": SCALAR_FORMULA,
        "at": SCALAR_FORMULA,
    }
)

STEP = Map(
    {
        "title": TEXT,
        "description": PROSE,
        "inputs": NAMES,
        "show": NAMES,
    }
)

MOST_LINES = 40


def _lines(node: Node, subject: str, diagnostics: Diagnostics) -> int:
    text = word_of(node, subject, diagnostics).strip()
    if re.fullmatch("[0-9]{1,2}", text) and int(text) <= MOST_LINES:
        return int(text)
    diagnostics.add(node.place, f"{subject} is a whole number up to {MOST_LINES}, such as `lines: 6`.")
    return 1


PANEL = Map(
    {
        "title": required(TEXT),
        "large": NAMES,
        "show": NAMES,
        "lines": Shape(lambda _: {"type": "integer", "minimum": 0, "maximum": MOST_LINES}, _lines, 0),
        "wide": FLAG,
    }
)

SHEET = Map({"large": NAMES, "panels": list_of(nested(PANEL, Panel, "a panel"))})

CALCULATOR = Map(
    {
        "title": TEXT,
        "description": PROSE,
        "origin": ORIGIN,
        "aliases": NAMES,
        "includes": list_of(_A_CALCULATOR),
        "inputs": _fields_of("calculator"),
        "rules": map_of(Shape(_rule_schema)),
        "checks": list_of(nested(CHECK, Check, "a check")),
        "actions": map_of(nested(ACTION)),
        "show": NAMES,
        "steps": list_of(nested(STEP)),
        "play": nested(STEP),
        "turns": nested(TURNS),
        "sheet": nested(SHEET, SheetPlan),
        "audience": AUDIENCE,
    }
)

OPTION = Map(
    {
        "label": TEXT,
        "description": PROSE,
        "rules": map_of(FORMULA, _rule_paths),
    },
    short="description",
)

RULING = Map(
    {
        "question": required(PROSE),
        "why": required(PROSE),
        "answer": PROSE,
        "options": map_of(nested(OPTION)),
        "topic": TEXT,
        "about": NAMES,
        "origin": ORIGIN,
        "audience": AUDIENCE,
    }
)

EXAMPLE = Map(
    {
        "name": required(TEXT),
        "title": TEXT,
        "description": PROSE,
        "calculator": required(_A_CALCULATOR),
        "inputs": in_context(map_of(ANYTHING)),
        "rulings": replace(map_of(WORD), schema=_switches_schema),
        "do": in_context(list_of(ANYTHING)),
        "expect": map_of(ANYTHING),
        "legal": FLAG,
        "printed": map_of(ANYTHING),
        "audience": AUDIENCE,
    }
)

HANDOUT = Map(
    {
        "layout": required(one_of(lambda _: LAYOUT_SUBJECTS), ": `book`, `cards`, `sheet` or `screen`"),
        "title": TEXT,
        "description": PROSE,
        "kind": one_of(lambda game: game.kinds),
        "calculator": _A_CALCULATOR,
        "page": in_context(WORD),
        "backs": FLAG,
        "size": Shape(lambda _: json_schema.TEXT | {"examples": [*PAGE_SIZES, *CARD_SIZES, "170x240mm"]}),
        "title_page": FLAG,
        "credits": PROSE,
        "paper_thickness": length(0.04, 0.5),
        "spine_allowance": length(0, 10),
        "audience": AUDIENCE,
    }
)
