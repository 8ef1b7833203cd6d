"""Functions of grids and their squares."""

from collections.abc import Callable

from rulewright.engine.errors import FormulaError
from rulewright.engine.formula import ast
from rulewright.engine.formula.context import Context, Search
from rulewright.engine.formula.functions.definition import Phrase, function
from rulewright.engine.formula.pathfinding import explore
from rulewright.engine.formula.type_rules import NUMBER, list_of
from rulewright.engine.language import Message, tr
from rulewright.engine.model.game import Type
from rulewright.engine.model.operands import items, number
from rulewright.engine.model.types.cell import Cell, read_cell
from rulewright.engine.model.types.grid import square
from rulewright.engine.model.values import Grid, Value, sort_name


def _in_words(unhindered: str, hindered: str) -> Callable[[ast.Call], Phrase]:
    return lambda call: Phrase(tr(hindered if call.arguments[4:] else unhindered))


@function(
    "path_cost(grid, start, goal, costs[, blocked])",
    gives=NUMBER,
    says=_in_words(
        Message("the cost of the cheapest way across {grid} from {start} to {goal}, paying {costs}"),
        Message(
            "the cost of the cheapest way across {grid} from {start} to {goal}, paying {costs}"
            " and avoiding {blocked}"
        ),
    ),
    takes="context",
)
def path_cost(
    context: Context, grid: Value, start: Value, goal: Value, costs: Value, blocked: Value = ()
) -> Value:
    _, end = _placed(grid, goal)
    context.note_search(search := Search(*_placed(grid, start), costs, goal=end, blocked=_cells(blocked)))
    arrival = explore(context.budget, search).get(end)
    return arrival.cost if arrival else None


@function(
    "reach(grid, start, budget, costs[, blocked])",
    gives=list_of(Type("cell")),
    says=_in_words(
        Message("the squares of {grid} within {budget} of {start}, paying {costs}"),
        Message("the squares of {grid} within {budget} of {start}, paying {costs} and avoiding {blocked}"),
    ),
    takes="context",
)
def reach(
    context: Context, grid: Value, start: Value, allowance: Value, costs: Value, blocked: Value = ()
) -> Value:
    search = Search(*_placed(grid, start), costs, allowance=number(allowance), blocked=_cells(blocked))
    context.note_search(search)
    return tuple(explore(context.budget, search))


@function(
    "distance(cell, cell)",
    gives=NUMBER,
    says=Message("the steps from {start} to {goal}", start="{0}", goal="{1}"),
)
def distance(first: Value, second: Value) -> Value:
    here, there = _cell(first), _cell(second)
    return abs(here.row - there.row) + abs(here.column - there.column)


def _cell(value: Value) -> Cell:
    if not isinstance(value, str):
        raise FormulaError(Message("a square is needed, not {found}", found=sort_name(value)))
    return read_cell(value)


def _cells(value: Value) -> frozenset[Cell]:
    return frozenset(map(_cell, items(value)))


def _placed(grid: Value, place: Value) -> tuple[Grid, Cell]:
    if not isinstance(grid, Grid):
        raise FormulaError(Message("a grid is needed, not {found}", found=sort_name(grid)))
    square(grid, cell := _cell(place))
    return grid, cell
