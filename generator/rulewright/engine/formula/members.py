"""`x.field` and `x[key]`. Only the game's own data can be reached, never an attribute of Python's."""

from collections.abc import Container
from random import Random

from rulewright.engine.errors import Failure
from rulewright.engine.formula.odds import Result, bind_all
from rulewright.engine.formula.operands import measured, whole
from rulewright.engine.formula.world import World
from rulewright.engine.literals import read_cell
from rulewright.engine.model import Entry
from rulewright.engine.names import did_you_mean
from rulewright.engine.values import Cell, Entries, Grid, Map, Range, Record, Sheet, Value, name_of, sort_name


def spelling(name: str, known: Container[object]) -> str:
    """A hyphen cannot be written after a dot, so it and the underscore stand for each other."""
    if name in known:
        return name
    return next((form for form in (name.replace("_", "-"), name.replace("-", "_")) if form in known), name)


def nth(items: tuple[Value, ...], place: int) -> Value:
    if not 1 <= place <= len(items):
        rows = f"they run from 1 to {len(items)}" if items else "the list is empty"
        raise Failure(f"there is no row {place} ({rows})")
    return items[place - 1]


def square(grid: Grid, cell: Cell) -> Value:
    if cell.row > len(grid.rows) or cell.column > len(grid.rows[0]):
        raise Failure(f"{cell} is off the map")
    return grid.rows[cell.row - 1][cell.column - 1]


def member(world: World, target: Value, key: Value, rng: Random | None = None) -> Result:
    if isinstance(target, Map):
        found = spelling(key, target.values) if isinstance(key, str) else key
        return target.values.get(found, target.missing)
    if isinstance(target, tuple) and isinstance(key, int):
        return nth(target, whole(key))
    if not isinstance(key, str | Entry):
        raise Failure(f"{sort_name(key)} is not the name of a field")
    name = name_of(key)
    if isinstance(target, Entry):
        return world.field(target, name)
    if isinstance(target, Record):
        if (name := spelling(name, target.values)) not in target.values:
            raise Failure(f"there is no field `{name}`{_suggestion(name, list(target.values))}")
        return target.values[name]
    if isinstance(target, Sheet):
        return world.read_sheet(target, name, rng)
    if isinstance(target, Entries):
        kind = target.kind
        if entry := kind.entries.get(spelling(name, kind.entries)):
            return entry
        if spelling(name, kind.fields) not in (*kind.fields, *Entry.OWN_FIELDS):
            raise Failure(f"there is no `{name}` in {kind.id}{_suggestion(name, list(kind.entries))}")
    if isinstance(target, tuple):
        parts = [member(world, item, key, rng) for item in target]
        return bind_all(world.budget, parts, lambda row: measured(world.budget, row))
    if isinstance(target, Grid):
        return square(target, read_cell(name))
    if isinstance(target, Range) and name in ("low", "high"):
        return target.low if name == "low" else target.high
    if isinstance(target, Cell) and name in ("row", "column"):
        return target.row if name == "row" else target.column
    raise Failure(f"{sort_name(target)} has no `{name}`")


def _suggestion(name: str, known: list[str]) -> str:
    hint = did_you_mean(name, known).strip()
    return f" ({hint.replace('Did', 'did', 1)})" if hint else ""
