"""Taking a value as a number, a list and so on, or failing with a message that says what it is."""

from fractions import Fraction
from types import NoneType

from rulewright.engine import limits
from rulewright.engine.errors import FormulaError
from rulewright.engine.language import Grouped, Message
from rulewright.engine.limits import Budget
from rulewright.engine.model.game import Entry
from rulewright.engine.model.values import Grid, Map, Number, Record, Sheet, Value, parts_of, sort_name

FLAT = frozenset({int, bool, Entry, NoneType})  # with nothing inside to measure


def number(value: Value) -> Number:
    if isinstance(value, int):
        return int(value)
    if isinstance(value, Fraction):
        return value
    raise FormulaError(Message("a number is needed, not {found}", found=sort_name(value)))


def whole(value: Value) -> int:
    amount = number(value)
    if not isinstance(amount, int):
        raise FormulaError(Message("a whole number is needed, not {amount}", amount=amount))
    return amount


def items(value: Value) -> tuple[Value, ...]:
    """What a loop goes over."""
    if isinstance(value, tuple):
        return value
    if isinstance(value, Map):
        return value.keys
    if isinstance(value, Grid):
        return value.rows
    raise FormulaError(Message("a list is needed, not {found}", found=sort_name(value)))


def check_length(length: int) -> None:
    if length > limits.VALUE_SIZE:
        raise FormulaError(
            Message("a list or text may be {limit} long at most", limit=Grouped(limits.VALUE_SIZE))
        )


def measured(budget: Budget, value: Value) -> Value:
    """Lists share their insides, so a few rules could describe one too large to compare or print."""
    if type(value) is tuple and len(value) <= limits.VALUE_SIZE and FLAT.issuperset(map(type, value)):
        budget.spend(len(value))
    elif type(value) not in FLAT:
        budget.spend(_extent(value, limits.VALUE_DEPTH)[0])
    return value


def _extent(value: Value, levels_left: int) -> tuple[int, int]:
    """How many parts it holds, and on how many levels. It stops as soon as either is too many."""
    if isinstance(value, str):
        check_length(len(value) // 100)
        return len(value) // 100, 1
    if isinstance(value, (Record, Map)) and value.extent:
        size, depth = value.extent
    else:
        parts = (value.inputs,) if isinstance(value, Sheet) else parts_of(value)
        size, depth = len(parts), 2 if parts else 1
        check_length(size)
        for part in parts if levels_left > 1 and not FLAT.issuperset(map(type, parts)) else ():
            if type(part) not in FLAT:
                inner_size, inner_depth = _extent(part, levels_left - 1)
                size, depth = size + inner_size, max(depth, inner_depth + 1)
                check_length(size)
        if isinstance(value, (Record, Map)) and depth <= levels_left:
            value.extent[:] = size, depth
    if depth > levels_left:
        raise FormulaError(Message("a value may be nested {limit} deep at most", limit=limits.VALUE_DEPTH))
    return size, depth
