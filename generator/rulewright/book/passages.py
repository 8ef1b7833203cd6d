"""All the prose in a game's data, each piece with the path at which it was written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulewright.book.blocks import Target
from rulewright.book.targets import target_of
from rulewright.engine.errors import Path
from rulewright.engine.model import Calculator, Entry, Field, Game, Kind, Plain, Type


@dataclass(frozen=True)
class Passage:
    path: Path
    text: str
    source: Target | None = None  # where a reader finds it, if that is worth a backlink
    title: str = ""
    entry: Entry | None = None


def passages_of(game: Game) -> list[Passage]:
    return [passage for passage in _passages(game) if passage.text]


def _passages(game: Game) -> Iterator[Passage]:
    yield Passage(("description",), game.description)
    for kind in game.kinds.values():
        yield from _of_kind(kind)
    for calculator in game.calculators.values():
        source = Target("calculator", calculator.id)
        for path, text in _of_calculator(calculator):
            yield Passage(
                ("calculators", calculator.id, *path, "description"), text, source, calculator.title
            )
    for ruling in game.rulings.values():
        at, source = ("rulings", ruling.id), Target("ruling", ruling.id)
        for key in ("question", "answer", "why"):
            yield Passage((*at, key), getattr(ruling, key), source)
        for option in ruling.options.values():
            yield Passage((*at, "options", option.id, "description"), option.description, source)
    for number, example in enumerate(game.examples):
        yield Passage(("examples", number, "description"), example.description)
    for handout in game.handouts.values():
        yield Passage(("handouts", handout.id, "description"), handout.description)


def _of_kind(kind: Kind) -> Iterator[Passage]:
    yield Passage(("kinds", kind.id, "description"), kind.description)
    for entry in kind.entries.values() if kind.declared else ():
        at, source = ("kinds", kind.id, "entries", entry.id), target_of(entry)
        yield Passage((*at, "description"), entry.description, source, entry.name, entry)
        for path, text in _within_fields(kind.fields.values(), entry.fields, (*at, "fields")):
            yield Passage(path, text, source, entry.name, entry)


def _within_fields(
    fields: Iterable[Field], values: dict[str, Plain], path: Path
) -> Iterator[tuple[Path, str]]:
    for field in fields:
        yield from _within(field.type, values.get(field.name, field.default), (*path, field.name))


def _within(type: Type, value: Plain, path: Path) -> Iterator[tuple[Path, str]]:
    if type.name == "prose" and isinstance(value, str):
        yield path, value
    elif type.name == "record" and isinstance(value, dict):
        yield from _within_fields(type.fields, value, path)
    elif type.item and isinstance(value, (list, dict)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _within(type.item, item, (*path, key))


def _of_calculator(calculator: Calculator) -> Iterator[tuple[Path, str]]:
    yield (), calculator.description
    for field in calculator.inputs.values():
        yield ("inputs", field.name), field.description
    for rule in calculator.rules.values():
        yield ("rules", rule.name), rule.description
    for action in calculator.actions.values():
        yield ("actions", action.name), action.description
        for field in action.inputs.values():
            yield ("actions", action.name, "inputs", field.name), field.description
    for number, step in enumerate(calculator.steps):
        yield ("steps", number), step.description
    if calculator.play:
        yield ("play",), calculator.play.description
