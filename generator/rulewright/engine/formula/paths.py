"""Ways across a grid, by Dijkstra's search. Steps are orthogonal and pay for each square entered."""

from heapq import heappop, heappush
from typing import NamedTuple

from rulewright.engine.errors import Failure
from rulewright.engine.formula.members import spelling, square
from rulewright.engine.formula.operands import number
from rulewright.engine.formula.world import Search, World
from rulewright.engine.limits import Budget
from rulewright.engine.literals import read_cell
from rulewright.engine.values import Cell, Grid, Map, Number, Record, Value, exact, name_of, sort_name


class Arrival(NamedTuple):
    cost: Number
    previous: Cell | None


def explore(budget: Budget, search: Search) -> dict[Cell, Arrival]:
    """The cheapest arrival at every square within the allowance, in reading order."""
    rows, start = search.grid.rows, search.start
    budget.spend(20 * sum(map(len, rows)))
    prices = {terrain: _price(search.costs, terrain) for row in rows for terrain in row}
    arrivals: dict[tuple[int, int], Arrival] = {}
    frontier: list[tuple[Number, int, int, Cell]] = [(0, start.row, start.column, Cell())]
    while frontier:
        cost, row, column, previous = heappop(frontier)
        if (row, column) in arrivals:
            continue
        arrivals[row, column] = Arrival(exact(cost), previous or None)
        here = Cell.at(column, row)
        for to_row, to_column in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
            if (
                1 <= to_row <= len(rows)
                and 1 <= to_column <= len(rows[0])
                and (to_row, to_column) not in arrivals
            ):
                price = prices[rows[to_row - 1][to_column - 1]]
                if price is not None and (search.allowance is None or cost + price <= search.allowance):
                    heappush(frontier, (cost + price, to_row, to_column, here))
    return {Cell.at(column, row): arrivals[row, column] for row, column in sorted(arrivals)}


def _price(costs: Value, terrain: Value) -> Number | None:
    if isinstance(costs, Map):
        price = costs.values.get(terrain)
    elif isinstance(costs, Record):
        price = costs.values.get(spelling(name_of(terrain), costs.values))
    else:
        raise Failure(f"the costs must be a map of terrain to numbers, not {sort_name(costs)}")
    if price is not None and number(price) < 0:
        raise Failure(f"entering {name_of(terrain)} cannot cost less than 0")
    return None if price is None else number(price)


def _cell(value: Value) -> Cell:
    if not isinstance(value, str):
        raise Failure(f"a square is needed, not {sort_name(value)}")
    return read_cell(value)


def _placed(grid: Value, place: Value) -> tuple[Grid, Cell]:
    if not isinstance(grid, Grid):
        raise Failure(f"a grid is needed, not {sort_name(grid)}")
    square(grid, cell := _cell(place))
    return grid, cell


def path_cost(world: World, grid: Value, start: Value, goal: Value, costs: Value) -> Value:
    _, end = _placed(grid, goal)
    world.searches.append(search := Search(*_placed(grid, start), costs, goal=end))
    arrival = explore(world.budget, search).get(end)
    return arrival.cost if arrival else None


def reach(world: World, grid: Value, start: Value, allowance: Value, costs: Value) -> Value:
    world.searches.append(search := Search(*_placed(grid, start), costs, allowance=number(allowance)))
    return tuple(explore(world.budget, search))


def distance(first: Value, second: Value) -> Value:
    here, there = _cell(first), _cell(second)
    return abs(here.row - there.row) + abs(here.column - there.column)
