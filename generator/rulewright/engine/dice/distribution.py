"""Exact odds over any values.

A piece of formula comes to a `Result`: a value, or odds over values. Every dice term is its own throw,
so the results of two pieces are independent, and `bind` and `combine` are all that evaluation needs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import TypeAlias

from rulewright.engine import limits
from rulewright.engine.errors import FormulaError, WorkLimitError
from rulewright.engine.language import Message
from rulewright.engine.limits import Budget
from rulewright.engine.model.values import Number, Value, exact, parts_of

Result: TypeAlias = "Value | Odds"
Reader: TypeAlias = "Callable[[str], Result]"  # gives the result of an input or rule
_LONG_ROW = 100


class Odds:
    """Outcomes with whole weights."""

    __slots__ = ("total", "weights")

    def __init__(self, weights: dict[Value, int]) -> None:
        self.weights = weights
        self.total = sum(weights.values())
        if self.total.bit_length() > limits.ODDS_BITS:
            raise WorkLimitError

    def chance(self, outcome: Value) -> Number:
        return exact(Fraction(self.weights.get(outcome, 0), self.total))

    @property
    def is_flag(self) -> bool:
        return all(isinstance(outcome, bool) for outcome in self.weights)

    @property
    def mean(self) -> Number | None:
        total: Number = 0
        for outcome, weight in self.weights.items():
            if not isinstance(outcome, (int, Fraction)):
                return None
            total += outcome * weight
        return exact(Fraction(total) / self.total)


def as_odds(result: Result) -> Odds:
    return result if isinstance(result, Odds) else Odds({result: 1})


def certain_value(result: Result) -> Value:
    if isinstance(result, Odds):
        raise FormulaError(Message("it may not be random"))
    return result


def from_weights(weights: dict[Value, int]) -> Result:
    """What is certain is a plain value."""
    if len(weights) == 1:
        return next(iter(weights))
    common = gcd(*weights.values())
    return Odds(
        weights if common == 1 else {outcome: weight // common for outcome, weight in weights.items()}
    )


def evenly(outcomes: Iterable[Value]) -> Result:
    weights: dict[Value, int] = {}
    for outcome in outcomes:
        weights[outcome] = weights.get(outcome, 0) + 1
    return from_weights(weights)


def _step_cost(odds: Odds) -> int:
    """Long weights, fractions, lists and records are slower to handle than small whole numbers."""
    sample = next(reversed(odds.weights))
    handling = 0 if isinstance(sample, int) else 3 + sum(1 for _ in parts_of(sample))
    return 1 + handling + odds.total.bit_length() // 500


def bind(budget: Budget, result: Result, then: Callable[[Value], Result]) -> Result:
    """Carry on from each outcome, and weigh what comes of it."""
    if not isinstance(result, Odds):
        return then(result)
    budget.spend(len(result.weights) * _step_cost(result))
    branches = [(then(outcome), weight) for outcome, weight in result.weights.items()]
    scale = lcm(*{branch.total for branch, _ in branches if isinstance(branch, Odds)})
    weights: dict[Value, int] = {}
    for branch, weight in branches:
        if isinstance(branch, Odds):
            budget.spend(len(branch.weights) * _step_cost(branch))
            share = weight * (scale // branch.total)
            for outcome, inner in branch.weights.items():
                weights[outcome] = weights.get(outcome, 0) + share * inner
        else:
            weights[branch] = weights.get(branch, 0) + weight * scale
    return from_weights(weights)


def truth(budget: Budget, result: Result) -> bool | Odds:
    if isinstance(result, Odds):
        result = bind(budget, result, bool)
    return result if isinstance(result, Odds) else bool(result)


def combine(
    budget: Budget, left: Result, right: Result, operation: Callable[[Value, Value], Value]
) -> Result:
    if not isinstance(left, Odds) and not isinstance(right, Odds):
        return operation(left, right)
    lefts, rights = as_odds(left), as_odds(right)
    budget.spend(len(lefts.weights) * len(rights.weights) * max(_step_cost(lefts), _step_cost(rights)))
    weights: dict[Value, int] = {}
    for first, first_weight in lefts.weights.items():
        if len(rights.weights) > _LONG_ROW:
            budget.look_up()
        for second, second_weight in rights.weights.items():
            outcome = operation(first, second)
            weights[outcome] = weights.get(outcome, 0) + first_weight * second_weight
    return from_weights(weights)


def bind_all(
    budget: Budget, results: Sequence[Result], then: Callable[[tuple[Value, ...]], Result]
) -> Result:
    if Odds not in map(type, results):
        return then(tuple(results))  # type: ignore[arg-type]
    certain = [result for result in results if not isinstance(result, Odds)]
    if len(certain) == len(results) - 1:
        place = next(place for place, result in enumerate(results) if isinstance(result, Odds))
        before, after = certain[:place], certain[place:]
        return bind(budget, results[place], lambda value: then((*before, value, *after)))
    together: Result = ()
    for result in results:
        together = combine(budget, together, result, lambda row, value: (*as_tuple(row), value))
    return bind(budget, together, lambda row: then(as_tuple(row)))


def as_tuple(value: Value) -> tuple[Value, ...]:
    assert isinstance(value, tuple)
    return value
