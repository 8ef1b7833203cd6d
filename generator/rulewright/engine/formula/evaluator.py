"""Runs a formula. Given random numbers it throws the dice; without them it counts every outcome."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import chain
from random import Random
from typing import Any

from rulewright.engine.errors import Failure, Refusal, TooMuchWork
from rulewright.engine.formula import syntax
from rulewright.engine.formula.compiled import Formula, called_calculator
from rulewright.engine.formula.dice import DiceCup, Die
from rulewright.engine.formula.functions import DICE_FUNCTIONS, DIE_AT, FUNCTIONS, Function
from rulewright.engine.formula.members import member
from rulewright.engine.formula.odds import Odds, Result, as_tuple, bind, bind_all, combine
from rulewright.engine.formula.operands import items, measured
from rulewright.engine.formula.operators import OPERATORS, UNARY, add
from rulewright.engine.formula.syntax import Node
from rulewright.engine.formula.world import World
from rulewright.engine.values import Record, Value

Locals = Mapping[str, Value]
Reader = Callable[[str], Result]
Shrink = Callable[[Value], Value]


class Evaluator:
    """`wanted` names the rules of a sheet that this formula, or one that follows it, may read."""

    def __init__(
        self,
        world: World,
        formula: Formula,
        read: Reader,
        rng: Random | None,
        wanted: frozenset[str] = frozenset(),
    ) -> None:
        self.wanted = wanted | formula.members
        self.world = world
        self.budget = world.budget
        self.formula = formula
        self.read = read
        self.rng = rng
        self.cup = DiceCup(world, rng)

    def run(self, scope: Locals) -> Result:
        return self.evaluate(self.formula.tree, scope)

    def evaluate(self, node: Node, scope: Locals) -> Result:
        self.budget.spend(2)
        try:
            return _HANDLERS[type(node)](self, node, scope)
        except Failure as failure:
            if not failure.where and not failure.subject:
                failure.where = node.text
            raise
        except TooMuchWork:
            raise
        except Refusal as refusal:
            reason = str(refusal).rstrip(".")
            raise Failure(reason[:1].lower() + reason[1:]) from None

    def _name(self, node: syntax.Name, scope: Locals) -> Result:
        if node.name in scope:
            return scope[node.name]
        return self.read(node.name) if node.name in self.formula.reads else self.world.data

    def _list(self, node: syntax.ListOf, scope: Locals) -> Result:
        parts = [self.evaluate(item, scope) for item in node.items]
        return bind_all(self.budget, parts, lambda row: measured(self.budget, row))

    def _member(self, node: syntax.Member, scope: Locals) -> Result:
        pair = [self.evaluate(node.target, scope), self.evaluate(node.key, scope)]
        return bind_all(self.budget, pair, lambda both: member(self.world, both[0], both[1], self.rng))

    def _unary(self, node: syntax.Unary, scope: Locals) -> Result:
        return bind(self.budget, self.evaluate(node.operand, scope), UNARY[node.operator])

    def _operate(self, operator: str, left: Result, right: Result) -> Result:
        for operand in left, right:
            if not isinstance(operand, int | Odds):
                measured(self.budget, operand)
        return combine(self.budget, left, right, OPERATORS[operator])

    def _arithmetic(self, node: syntax.Arithmetic, scope: Locals) -> Result:
        result = self.evaluate(node.operands[0], scope)
        for operator, operand in zip(node.operators, node.operands[1:], strict=True):
            result = self._operate(operator, result, self.evaluate(operand, scope))
        return result

    def _comparison(self, node: syntax.Comparison, scope: Locals) -> Result:
        def onwards(place: int, left: Result) -> Result:
            operator, right = node.operators[place], self.evaluate(node.operands[place + 1], scope)
            if place + 1 == len(node.operators):
                return self._operate(operator, left, right)

            def through(middle: Value) -> Result:  # both comparisons see one throw of it
                holds = self._operate(operator, left, middle)
                return bind(
                    self.budget, holds, lambda so_far: onwards(place + 1, middle) if so_far else False
                )

            return bind(self.budget, right, through)

        return onwards(0, self.evaluate(node.operands[0], scope))

    def _logic(self, node: syntax.Logic, scope: Locals) -> Result:
        goes_on = node.operators[0] == "and"
        result = self.evaluate(node.operands[0], scope)
        for operand in node.operands[1:]:
            outcomes = result.weights if isinstance(result, Odds) else [result]
            if all(bool(outcome) != goes_on for outcome in outcomes):
                break
            result = combine(
                self.budget,
                result,
                self.evaluate(operand, scope),
                lambda left, right: right if bool(left) == goes_on else left,
            )
        return result

    def _holds(self, condition: Node, scope: Locals) -> Result:
        return bind(self.budget, self.evaluate(condition, scope), bool)

    def _conditional(self, node: syntax.Conditional, scope: Locals) -> Result:
        holds = self._holds(node.condition, scope)
        return bind(
            self.budget, holds, lambda yes: self.evaluate(node.then if yes else node.otherwise, scope)
        )

    def _loop(self, node: syntax.Loop, scope: Locals, shrink: Shrink = lambda row: row) -> Result:
        """Every pass gives a list, of one item or none, and the lists are joined."""

        def passes(depth: int, scope: Locals) -> Result:
            if depth == len(node.clauses):
                return bind(self.budget, self.evaluate(node.item, scope), lambda value: (value,))
            clause = node.clauses[depth]

            def filtered(tested: int, inner: Locals) -> Result:
                if tested == len(clause.conditions):
                    return passes(depth + 1, inner)
                holds = self._holds(clause.conditions[tested], inner)
                return bind(self.budget, holds, lambda yes: filtered(tested + 1, inner) if yes else ())

            def one_pass(item: Value) -> Result:
                named = self.world.throw_sheets(item, self.wanted, self.rng)
                return bind(self.budget, named, lambda value: filtered(0, {**scope, clause.variable: value}))

            source = self.evaluate(clause.items, scope)
            return bind(
                self.budget, source, lambda listed: joined([one_pass(item) for item in items(listed)])
            )

        def joined(parts: list[Result]) -> Result:
            certain = [as_tuple(part) for part in parts if not isinstance(part, Odds)]
            if len(certain) == len(parts):
                return measured(self.budget, tuple(chain.from_iterable(certain)))
            result: Result = ()
            for part in parts:
                result = combine(self.budget, result, part, lambda left, right: shrink(add(left, right)))
            return result

        return passes(0, scope)

    def _call(self, node: syntax.Call, scope: Locals) -> Result:
        calculator = called_calculator(self.world.game, node)
        if node.function in DICE_FUNCTIONS and not calculator:
            return self._dice(node, scope)
        function = FUNCTIONS.get(node.function)
        match node.arguments:
            case [syntax.Loop() as loop] if function and function.folds:
                listed = [self._loop(loop, scope, lambda row: (function.call(row),) if row else ())]
            case _:
                listed = [self.evaluate(argument, scope) for argument in node.arguments]

        def call(values: tuple[Value, ...]) -> Value:
            arguments, named = (
                values[: len(listed)],
                dict(zip(node.named, values[len(listed) :], strict=True)),
            )
            if calculator:
                return self.world.fill_in(calculator.id, named)
            if node.function == "sum" and not items(arguments[0]):
                return self.formula.empty_sums[node]
            if function:
                return self._apply(function, arguments, named)
            return measured(self.budget, Record(named))

        named = [self.evaluate(argument, scope) for argument in node.named.values()]
        return bind_all(self.budget, listed + named, call)

    def _apply(self, function: Function, arguments: tuple[Value, ...], named: Locals) -> Value:
        if function.reads_all:
            self._measure(arguments)
        value = function.call(*((self.world,) if function.needs_world else ()), *arguments, **named)
        self.budget.spend(len(value) // 10 if isinstance(value, tuple | str) else 0)
        return value

    def _measure(self, arguments: tuple[Value, ...]) -> None:
        if all(type(argument) is int for argument in arguments):  # as for each outcome of `max(1, damage)`
            self.budget.spend(len(arguments))
        else:
            measured(self.budget, arguments)

    def _dice(self, node: syntax.Call, scope: Locals) -> Result:
        die_at, is_written = DIE_AT.get(node.function), node in self.formula.written_dice
        arguments = [
            None if place == die_at and is_written else self.evaluate(argument, scope)
            for place, argument in enumerate(node.arguments)
        ]

        def throw(values: tuple[Value, ...]) -> Result:
            given: list[Value | Die] = list(values)
            if die_at is not None:
                written = node.arguments[die_at]
                given[die_at] = self._written(written, scope) if is_written else self.cup.die(values[die_at])
            result: Result = getattr(self.cup, node.function)(*given)
            return result

        return bind_all(self.budget, arguments, throw)

    def _written(self, node: Node, scope: Locals) -> Die:
        def throw() -> Value:
            face = self.evaluate(node, scope)
            assert not isinstance(face, Odds)
            return face

        counter = Evaluator(self.world, self.formula, self.read, None, self.wanted)
        return Die(node.text, lambda: counter.evaluate(node, scope), throw, shows_itself=True)


_HANDLERS: dict[type, Callable[[Evaluator, Any, Locals], Result]] = {
    syntax.Literal: lambda _, node, __: node.value,
    syntax.DiceTerm: lambda evaluator, node, _: evaluator.cup.dice(node.count, evaluator.cup.die(node.sides)),
    syntax.Brackets: lambda evaluator, node, scope: evaluator.evaluate(node.inner, scope),
    syntax.Name: Evaluator._name,
    syntax.ListOf: Evaluator._list,
    syntax.Member: Evaluator._member,
    syntax.Unary: Evaluator._unary,
    syntax.Arithmetic: Evaluator._arithmetic,
    syntax.Comparison: Evaluator._comparison,
    syntax.Logic: Evaluator._logic,
    syntax.Conditional: Evaluator._conditional,
    syntax.Loop: Evaluator._loop,
    syntax.Call: Evaluator._call,
}
