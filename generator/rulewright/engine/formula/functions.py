"""The functions that throw no dice: how each is called, what it does and what type it gives."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from rulewright.engine.errors import Failure
from rulewright.engine.formula import paths, shapes
from rulewright.engine.formula.members import nth
from rulewright.engine.formula.operands import check_length, items, number, whole
from rulewright.engine.formula.operators import add, power
from rulewright.engine.formula.world import World
from rulewright.engine.model import Entry, Type
from rulewright.engine.values import Map, Range, Record, Value, exact, parts_of, sort_key, sort_name


@dataclass(frozen=True)
class Signature:
    usage: str
    least: int
    most: int | None
    gives: Callable[[list[Type]], Type]
    named: tuple[str, ...] = ()


@dataclass(frozen=True)
class Function:
    signature: Signature
    call: Callable[..., Value]
    needs_world: bool = False
    reads_all: bool = True  # so it is charged for the size of its arguments
    folds: bool = False  # f(a + b) is f([f(a)] + b), which keeps the odds of a loop small


_NO_DEFAULT = Record({})


def _sum(values: Value) -> Value:
    first, *rest = items(values) or (0,)
    return reduce(add, rest, int(first) if isinstance(first, bool) else first)


def _extreme(pick: Callable[..., Value]) -> Callable[..., Value]:
    def extreme(*values: Value, default: Value = _NO_DEFAULT) -> Value:
        among = items(values[0]) if len(values) == 1 else values
        if not among and default is _NO_DEFAULT:
            raise Failure("the list is empty (give a `default=`)")
        return pick(map(number, among), default=default)

    return extreme


def _round(value: Value, places: Value = 0) -> Value:
    amount, scale = number(value), number(power(10, places))
    nearest = math.floor(max(amount, -amount) * scale + Fraction(1, 2))
    return exact(Fraction(nearest if amount >= 0 else -nearest) / scale)


def _sorted(world: World, values: Value, reverse: Value = False) -> Value:
    def order(value: Value) -> tuple[object, ...]:
        if isinstance(value, Entry):
            return (6, value.kind, world.game.kinds[value.kind].positions[value.id])
        return sort_key(value)

    return tuple(sorted(items(values), key=order, reverse=bool(reverse)))


def _count(values: Value, *wanted: Value) -> Value:
    return items(values).count(wanted[0]) if wanted else sum(map(bool, items(values)))


def _without(values: Value, unwanted: Value) -> Value:
    kept = list(items(values))
    if unwanted in kept:
        kept.remove(unwanted)
    return tuple(kept)


def _span(first: Value, last: Value) -> Value:
    check_length(whole(last) - whole(first) + 1)
    return tuple(range(whole(first), whole(last) + 1))


def _tally(world: World, values: Value) -> Value:
    counts: dict[Value, Value] = dict(Counter(items(values)))
    kinds = {key.kind if isinstance(key, Entry) else "" for key in counts}
    return Map(counts, world.game.kinds.get(kinds.pop()) if len(kinds) == 1 else None)


def _values(holder: Value) -> Value:
    if not isinstance(holder, Map | Record):
        raise Failure(f"a map is needed, not {sort_name(holder)}")
    return (
        tuple(holder.values[key] for key in holder.keys)
        if isinstance(holder, Map)
        else tuple(parts_of(holder))
    )


def _row(world: World, rows: Value, wanted: Value) -> Value:
    for row in items(rows):
        cells = parts_of(row)
        if isinstance(row, Entry):
            fields = world.game.kinds[row.kind].fields.values()
            cells = [world.field(row, field.name) for field in fields if field.type.name == "range"]
        span = next((cell for cell in cells if isinstance(cell, Range)), None)
        if span and span.holds(number(wanted)):
            return row
    raise Failure(f"no row holds {number(wanted)}")


def _join(values: Value, between: Value = ", ") -> Value:
    def word(value: Value) -> str:
        return (
            value.name
            if isinstance(value, Entry)
            else value
            if isinstance(value, str)
            else str(number(value))
        )

    words = [word(value) for value in items(values)]
    check_length(sum(map(len, words)) + len(words) * len(word(between)))
    return word(between).join(words)


def _flatten(lists: Value) -> Value:
    return tuple(
        inner for outer in items(lists) for inner in (outer if isinstance(outer, tuple) else (outer,))
    )


def _takes(usage: str, gives: Callable[[list[Type]], Type], *named: str) -> Signature:
    """The usage line that errors show also counts the arguments: `[` opens the optional ones."""
    required, _, optional = usage.partition("[")
    least = required.count(",") + 1
    return Signature(usage, least, None if "…" in usage else least + optional.count(","), gives, named)


def _always(type: Type) -> Callable[[list[Type]], Type]:
    return lambda _: type


def _an_item(types: list[Type]) -> Type:
    return shapes.item_of(types[0])


def _some_items(types: list[Type]) -> Type:
    return shapes.list_of(shapes.item_of(types[0]))


_a_number, _a_flag = _always(shapes.NUMBER), _always(shapes.FLAG)

_ALL = [
    Function(_takes("min(list[, …])", _a_number, "default"), _extreme(min), folds=True),
    Function(_takes("max(list[, …])", _a_number, "default"), _extreme(max), folds=True),
    Function(_takes("sum(list)", lambda types: shapes.summed(_an_item(types))), _sum, folds=True),
    Function(_takes("any(list)", _a_flag), lambda values: any(items(values)), folds=True),
    Function(_takes("all(list)", _a_flag), lambda values: all(items(values)), folds=True),
    Function(
        _takes("len(list)", _a_number),
        lambda values: len(values if isinstance(values, str) else items(values)),
        reads_all=False,
    ),
    Function(_takes("abs(number)", _a_number), lambda value: abs(number(value))),
    Function(_takes("floor(number)", _a_number), lambda value: math.floor(number(value))),
    Function(_takes("ceil(number)", _a_number), lambda value: math.ceil(number(value))),
    Function(_takes("round(number[, places])", _a_number), _round),
    Function(_takes("sorted(list)", _some_items, "reverse"), _sorted, needs_world=True),
    Function(_takes("count(list[, value])", _a_number), _count),
    Function(_takes("distinct(list)", _some_items), lambda values: tuple(dict.fromkeys(items(values)))),
    Function(_takes("flatten(lists)", lambda types: shapes.flattened(_an_item(types))), _flatten),
    Function(_takes("without(list, value)", _some_items), _without),
    Function(_takes("join(list[, between])", _always(shapes.TEXT)), _join),
    Function(_takes("span(first, last)", _always(shapes.list_of(shapes.NUMBER))), _span),
    Function(_takes("each(value for name in list)", _some_items), lambda values: tuple(items(values))),
    Function(
        _takes("nth(list, n)", _an_item), lambda values, n: nth(items(values), whole(n)), reads_all=False
    ),
    Function(
        _takes("first(list, n)", _some_items),
        lambda values, n: items(values)[: max(whole(n), 0)],
        reads_all=False,
    ),
    Function(_takes("values(map)", lambda types: shapes.list_of(types[0].item or shapes.ANY)), _values),
    Function(
        _takes("tally(list)", lambda types: shapes.counts_of(_an_item(types))), _tally, needs_world=True
    ),
    Function(_takes("row(entries, n)", _an_item), _row, needs_world=True),
    Function(_takes("path_cost(grid, start, goal, costs)", _a_number), paths.path_cost, needs_world=True),
    Function(
        _takes("reach(grid, start, budget, costs)", _always(shapes.list_of(Type("cell")))),
        paths.reach,
        needs_world=True,
    ),
    Function(_takes("distance(cell, cell)", _a_number), paths.distance),
]
FUNCTIONS = {function.signature.usage.partition("(")[0]: function for function in _ALL}

# These are thrown by `dice`. Where one takes a die, `DIE_AT` says which argument it is.
DICE_FUNCTIONS = {
    "dice": _takes("dice(n, die)", lambda types: shapes.summed(types[1])),
    "highest": _takes("highest(keep, n, die)", _a_number),
    "lowest": _takes("lowest(keep, n, die)", _a_number),
    "faces": _takes("faces(n, die)", lambda types: shapes.list_of(types[1])),
    "explode": _takes("explode(die, extra_throws)", _a_number),
    "pick": _takes("pick(list)", _an_item),
    "throw": _takes("throw(dice)", _a_number),
}
DIE_AT = {"dice": 1, "highest": 2, "lowest": 2, "faces": 1, "explode": 0}
