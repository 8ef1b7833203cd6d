"""A game to JSON and back, led by the model's annotations. What is left at its default is not written."""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from rulewright.engine.model import game as model
from rulewright.engine.model.game import Game

Reader = Callable[[Any], Any]


def game_to_json(game: Game) -> dict[str, Any]:
    document: dict[str, Any] = _written(game)
    return document


def game_from_json(document: dict[str, Any]) -> Game:
    game: Game = game_reader()(document)
    return game


def _written(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: part if type(part) is str else _written(part) for key, part in value.items()}
    if isinstance(value, (list, tuple)):
        return [_written(part) for part in value]
    cls: type = type(value)
    if is_dataclass(value):
        return {
            name: part if is_plain or type(part) is str else _written(part)
            for name, default, is_plain in _defaults(cls)
            if (part := getattr(value, name)) != default
        }
    return value


@cache
def _defaults(cls: type) -> list[tuple[str, Any, bool]]:
    """Of each field, with whether it is JSON already. That is most of a big game, and is not copied."""
    return [
        (
            field.name,
            field.default if field.default_factory is MISSING else field.default_factory(),
            field.type == "dict[str, Plain]",
        )
        for field in fields(cls)
    ]


@cache
def game_reader() -> Reader:
    """Following the annotations takes longer than reading a game, so the browser's snapshot has it done."""
    return _reader(Game, {})


def _reader(hint: Any, known: dict[type, Reader]) -> Reader:
    if isinstance(hint, type) and is_dataclass(hint):
        if hint not in known:
            # Known before its fields are, since a class may hold itself.
            parts: dict[str, Reader] = {}
            known[hint] = lambda value: hint(**{name: parts[name](part) for name, part in value.items()})
            hints = get_type_hints(hint, vars(model) | {"Plain": Any})
            parts |= {name: _reader(part, known) for name, part in hints.items()}
        return known[hint]
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is tuple:
        item = _reader(arguments[0], known)
        return lambda value: tuple(map(item, value))
    if origin is dict:
        item = _reader(arguments[1], known)
        return lambda value: {key: item(part) for key, part in value.items()}
    if isinstance(hint, UnionType):
        given = _reader(next(argument for argument in arguments if argument is not NoneType), known)
        return lambda value: None if value is None else given(value)
    return lambda value: value
