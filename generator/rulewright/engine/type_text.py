"""Types as authors write them: `list of items`, `map of traits to integer`."""

import re
from collections.abc import Collection
from typing import cast

from rulewright.engine.errors import Refusal
from rulewright.engine.model import Type, TypeName
from rulewright.engine.names import did_you_mean

SCALARS = ("text", "prose", "integer", "number", "flag", "dice", "range", "color", "cell")
_FROM_ELSEWHERE = {"int": "integer", "str": "text", "string": "text", "bool": "flag", "boolean": "flag"}
_DEEPEST = 8


def parse_type(text: str, kinds: Collection[str], calculators: Collection[str]) -> Type:
    def known(name: str, names: Collection[str], noun: str) -> str:
        if name not in names:
            raise Refusal(f"There is no {noun} `{name}`.{did_you_mean(name, names)}")
        return name

    def parse(text: str, depth: int) -> Type:
        if depth > _DEEPEST:
            raise Refusal(f"A type may be nested {_DEEPEST} deep at most.")
        if text in SCALARS:
            return Type(cast(TypeName, text))
        if text in kinds:
            return Type("entry", kind=text)
        if text.startswith("one of "):
            words = tuple(word.strip() for word in text.removeprefix("one of ").split(","))
            if "" in words or len(set(words)) < len(words):
                raise Refusal("Write each word once, with commas between: `one of a, b, c`.")
            return Type("word", words=words)
        if text.startswith("list of "):
            return Type("list", item=parse(text.removeprefix("list of "), depth + 1))
        if text.startswith("grid of "):
            square = parse(text.removeprefix("grid of "), depth + 1)
            if square.name != "entry" and not square.is_numeric:
                raise Refusal("A grid holds entries of a kind, or numbers.")
            return Type("grid", item=square)
        if text.startswith("sheet of "):
            return Type("sheet", calculator=known(text.removeprefix("sheet of "), calculators, "calculator"))
        if found := re.fullmatch(r"map of (\S+) to (.+)", text):
            return Type("map", kind=known(found[1], kinds, "kind"), item=parse(found[2], depth + 1))
        if text.split(" ")[0] in ("list", "map", "grid", "sheet", "one"):
            raise Refusal(
                f"The type `{text}` is incomplete. The forms are `list of TYPE`, `map of KIND to TYPE`, "
                "`grid of KIND`, `sheet of CALCULATOR` and `one of a, b, c`."
            )
        hint = did_you_mean(_FROM_ELSEWHERE.get(text, text), [*SCALARS, *kinds])
        raise Refusal(f"`{text}` is neither a type nor a kind.{hint}")

    return parse(" ".join(text.split()), 0)


def describe_type(type: Type) -> str:
    if type.name == "word":
        return "one of " + ", ".join(type.words)
    if type.name == "sheet":
        return f"sheet of {type.calculator}"
    if type.item is None:
        return type.kind or type.name
    keys = f"{type.kind} to " if type.name == "map" and type.kind else ""
    return f"{type.name} of {keys}{describe_type(type.item)}"


def types_within(type: Type) -> list[Type]:
    """The type and every type inside it."""
    inner = [field.type for field in type.fields] + ([type.item] if type.item else [])
    return [type, *(found for part in inner for found in types_within(part))]
