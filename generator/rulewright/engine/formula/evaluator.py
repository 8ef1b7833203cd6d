"""Runs a formula. Given random numbers it throws the dice; without them it counts every outcome."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import chain
from random import Random
from typing import Any, cast

from rulewright.engine.dice.cup import DiceCup, Die
from rulewright.engine.dice.distribution import (
    Odds,
    Reader,
    Result,
    as_odds,
    bind,
    bind_all,
    certain_value,
    combine,
    truth,
)
from rulewright.engine.errors import FormulaError, UserError, WorkLimitError
from rulewright.engine.formula import ast
from rulewright.engine.formula.ast import Node
from rulewright.engine.formula.compiled import Formula, called_calculator
from rulewright.engine.formula.context import Context, Locals, Reference
from rulewright.engine.formula.functions import FUNCTIONS
from rulewright.engine.formula.functions.definition import Function
from rulewright.engine.formula.members import member
from rulewright.engine.formula.paths import HELD
from rulewright.engine.language import Message
from rulewright.engine.model.game import Entry
from rulewright.engine.model.operands import FLAT, items, measured
from rulewright.engine.model.operators import OPERATORS, UNARY, add
from rulewright.engine.model.values import Numbered, Value, name_of, sort_name

Measure = Callable[[Formula, ast.Call, Locals], Result]
Shrink = Callable[[Value], Value]


class Evaluator:
    """`wanted` names the rules of a sheet that this formula, or one that follows it, may read."""

    cup_class = DiceCup

    def __init__(
        self,
        context: Context,
        formula: Formula,
        read: Reader,
        rng: Random | None,
        wanted: frozenset[str] = frozenset(),
        measure: Measure | None = None,
    ) -> None:
        self.wanted = wanted | formula.members if wanted else formula.members
        self.context = context
        self.budget = context.budget
        self.formula = formula
        self.read = read
        self.rng = rng
        self.measure = measure  # takes the odds of a call's argument
        self._cup: DiceCup | None = None

    @property
    def cup(self) -> DiceCup:
        """Most formulas have no dice."""
        if self._cup is None:
            self._cup = self.cup_class(self.budget, self.context.counted_dice, self.rng)
        return self._cup

    def run(self, scope: Locals) -> Result:
        return self.evaluate(self.formula.tree, scope)

    def evaluate(self, node: Node, scope: Locals) -> Result:
        self.budget.spend(2)
        try:
            return _HANDLERS[type(node)](self, node, scope)
        except FormulaError as error:
            if not error.where and not error.subject:
                error.where = node.text
            raise
        except WorkLimitError:
            raise
        except UserError as error:
            raise FormulaError.because(error.args[0]) from None

    def _name(self, node: ast.Name, scope: Locals) -> Result:
        if node.path:
            return self.read(node.path)
        return self._local(scope[node.name]) if node.name in scope else self.context.data

    def _local(self, value: Value | Reference) -> Result:
        if not isinstance(value, Reference):
            return value
        if isinstance(found := self.read(value.path), Odds):
            raise FormulaError(Message("an effect cannot read another key of a rule that is random"))
        return found

    def _path(self, node: ast.Member, scope: Locals) -> Result:
        if not node.path.endswith("."):
            return self._read_at(node.path, node, scope)
        key = self.evaluate(node.key, scope)
        return bind(self.budget, key, lambda each: self._read_at(node.path + _id_of(each), node, scope))

    def _read_at(self, path: str, node: ast.Member, scope: Locals) -> Result:
        if path in scope:
            return self._local(scope[path])
        is_own = isinstance(node.target, ast.Name) and node.target.name in scope
        return self._local(Reference(path)) if is_own else self.read(path)

    def _is_held(self, node: ast.Comparison, item: Value) -> bool:
        kinds = [item.kind] if isinstance(item, Entry) else node.held_kinds
        paths = (f"{HELD}.{kind}.{_id_of(item)}" for kind in kinds if item and kind in node.held_kinds)
        return any(map(self.read, paths)) == (node.operators[0] == "in")

    def _list(self, node: ast.ListOf, scope: Locals) -> Result:
        parts = [self.evaluate(item, scope) for item in node.items]
        return bind_all(self.budget, parts, lambda row: measured(self.budget, row))

    def _member(self, node: ast.Member, scope: Locals) -> Result:
        if node.path:
            return self._path(node, scope)
        target, key = self.evaluate(node.target, scope), self.evaluate(node.key, scope)
        if not isinstance(target, Odds) and not isinstance(key, Odds):
            return member(self.context, target, key, self.rng)
        return bind_all(
            self.budget, [target, key], lambda both: member(self.context, both[0], both[1], self.rng)
        )

    def _unary(self, node: ast.Unary, scope: Locals) -> Result:
        return bind(self.budget, self.evaluate(node.operand, scope), UNARY[node.operator])

    def operate(self, operator: str, left: Result, right: Result) -> Result:
        if type(left) in FLAT and type(right) in FLAT:
            return OPERATORS[operator](left, right)  # type: ignore[arg-type]
        for operand in left, right:
            if not isinstance(operand, (int, Odds)):
                measured(self.budget, operand)
        return combine(self.budget, left, right, OPERATORS[operator])

    def _arithmetic(self, node: ast.Arithmetic, scope: Locals) -> Result:
        result = self.evaluate(node.operands[0], scope)
        for operator, operand in zip(node.operators, node.operands[1:], strict=True):
            result = self.operate(operator, result, self.evaluate(operand, scope))
        return result

    def _comparison(self, node: ast.Comparison, scope: Locals) -> Result:
        first = self.evaluate(node.operands[0], scope)
        if node.held_kinds:
            return bind(self.budget, first, partial(self._is_held, node))
        return self._compared(node, scope, 0, first)

    def _compared(self, node: ast.Comparison, scope: Locals, place: int, left: Result) -> Result:
        """From the operator in that place onwards."""
        operator, right = node.operators[place], self.evaluate(node.operands[place + 1], scope)
        if place + 1 == len(node.operators):
            return self.operate(operator, left, right)

        def through(middle: Value) -> Result:  # both comparisons see one throw of it
            holds = self.operate(operator, left, middle)
            return bind(
                self.budget,
                holds,
                lambda so_far: self._compared(node, scope, place + 1, middle) if so_far else False,
            )

        return bind(self.budget, right, through)

    def _logic(self, node: ast.Logic, scope: Locals) -> Result:
        goes_on = node.operators[0] == "and"
        result = self.evaluate(node.operands[0], scope)
        for operand in node.operands[1:]:
            if goes_on not in (map(bool, result.weights) if isinstance(result, Odds) else [bool(result)]):
                break
            result = combine(
                self.budget,
                result,
                self.evaluate(operand, scope),
                lambda left, right: right if bool(left) == goes_on else left,
            )
        return result

    def _holds(self, condition: Node, scope: Locals) -> bool | Odds:
        return truth(self.budget, self.evaluate(condition, scope))

    def _conditional(self, node: ast.Conditional, scope: Locals) -> Result:
        holds = self._holds(node.condition, scope)
        if not isinstance(holds, Odds):
            return self.evaluate(node.then if holds else node.otherwise, scope)
        return bind(
            self.budget, holds, lambda yes: self.evaluate(node.then if yes else node.otherwise, scope)
        )

    def _loop(self, node: ast.Loop, scope: Locals, shrink: Shrink = lambda row: row) -> Result:
        """Every pass gives a list, of one item or none, and the lists are joined."""
        return self._passes(node, shrink, 0, scope)

    def _passes(self, node: ast.Loop, shrink: Shrink, depth: int, scope: Locals) -> Result:
        """Those of one clause, with the clauses within it."""
        if depth == len(node.clauses):
            item = self.evaluate(node.item, scope)
            return bind(self.budget, item, lambda value: (value,)) if isinstance(item, Odds) else (item,)
        clause = node.clauses[depth]

        def one_pass(value: Value) -> Result:
            return self._filtered(node, shrink, depth, 0, {**scope, clause.variable: value})

        def every_pass(listed: Value) -> Result:
            throw, budget = self.context.throw_sheets, self.budget
            parts = [
                one_pass(item)
                if type(item) in FLAT
                else bind(budget, throw(item, self.wanted, self.rng), one_pass)
                for item in items(listed)
            ]
            result = self._joined(parts, shrink)
            is_one_for_one = len(node.clauses) == 1 and not clause.conditions
            if is_one_for_one and isinstance(result, tuple) and counts_up(listed):
                return Numbered(result)
            return result

        return bind(self.budget, self.evaluate(clause.items, scope), every_pass)

    def _filtered(self, node: ast.Loop, shrink: Shrink, depth: int, tested: int, scope: Locals) -> Result:
        conditions = node.clauses[depth].conditions
        while tested < len(conditions):
            holds = self._holds(conditions[tested], scope)
            tested += 1
            if isinstance(holds, Odds):
                rest = partial(self._filtered, node, shrink, depth, tested, scope)
                return bind(self.budget, holds, partial(_if_so, rest))
            if not holds:
                return ()
        return self._passes(node, shrink, depth + 1, scope)

    def _joined(self, parts: list[Result], shrink: Shrink) -> Result:
        if Odds not in map(type, parts):
            return measured(self.budget, tuple(chain.from_iterable(cast(list[tuple[Value, ...]], parts))))
        result: Result = ()
        for part in parts:
            result = combine(self.budget, result, part, lambda left, right: shrink(add(left, right)))
        return result

    def _call(self, node: ast.Call, scope: Locals) -> Result:
        if not node.arguments and (calculator := called_calculator(self.context.game, node)):
            return bind_all(
                self.budget,
                [self.evaluate(argument, scope) for argument in node.named.values()],
                lambda values: self.context.fill_in(
                    calculator.id, dict(zip(node.named, values, strict=True))
                ),
            )
        function = FUNCTIONS[node.function]
        if function.takes == "cup":
            return self._dice(function, node, scope)
        if function.takes == "odds":
            counter = Evaluator(self.context, self.formula, self.read, None, self.wanted)
            odds = (
                self.measure(self.formula, node, scope)
                if self.measure
                else counter.evaluate(node.arguments[0], scope)
            )
            return function.call(as_odds(odds))
        first = (self.context,) if function.takes == "context" else (node.type,) if function.takes else ()
        match node.arguments:
            case [ast.Loop() as loop] if function.folds:
                listed = [
                    self._loop(
                        loop, scope, lambda row: (certain_value(function.call(*first, row)),) if row else ()
                    )
                ]
            case _:
                listed = [self.evaluate(argument, scope) for argument in node.arguments]

        def call(values: tuple[Value, ...]) -> Result:
            arguments = values[: len(listed)]
            if function.reads_all:
                self._measure(arguments)
            by_name = dict(zip(node.named, values[len(listed) :], strict=True)) if node.named else {}
            value = function.call(*first, *arguments, **by_name)
            self.budget.spend(len(value) // 10 if isinstance(value, (tuple, str)) else 0)
            return value

        named = [self.evaluate(argument, scope) for argument in node.named.values()] if node.named else []
        return bind_all(self.budget, listed + named, call)

    def _measure(self, arguments: tuple[Value, ...]) -> None:
        if FLAT.issuperset(map(type, arguments)):  # as for each outcome of `max(1, damage)`
            self.budget.spend(len(arguments))
        else:
            measured(self.budget, arguments)

    def _dice(self, function: Function, node: ast.Call, scope: Locals) -> Result:
        die_at, is_written = function.die_at, node.is_die_written
        arguments = [
            None if place == die_at and is_written else self.evaluate(argument, scope)
            for place, argument in enumerate(node.arguments)
        ]

        def throw(values: tuple[Value, ...]) -> Result:
            given: list[Value | Die] = list(values)
            if die_at is not None:
                written = node.arguments[die_at]
                given[die_at] = self._written(written, scope) if is_written else self.cup.die(values[die_at])
            return function.call(self.cup, *given)

        return bind_all(self.budget, arguments, throw)

    def _written(self, node: Node, scope: Locals) -> Die:
        counter = Evaluator(self.context, self.formula, self.read, None, self.wanted, self.measure)
        return Die(
            node.text,
            lambda: counter.evaluate(node, scope),
            lambda: certain_value(self.evaluate(node, scope)),
            shows_itself=True,
            is_marked=True,
            is_single=lambda: _is_one_die(node),
        )


def _if_so(rest: Callable[[], Result], holds: Value) -> Result:
    return rest() if holds else ()


def _is_one_die(node: Node) -> bool:
    dice = [each for each in node.descendants() if isinstance(each, ast.DiceTerm | ast.Call)]
    return len(dice) == 1 and isinstance(dice[0], ast.DiceTerm) and dice[0].term.count == 1


def counts_up(listed: Value) -> bool:
    return isinstance(listed, tuple) and all(
        type(item) is int and item == place for place, item in enumerate(listed, 1)
    )


def _id_of(key: Value) -> str:
    if not isinstance(key, (str, Entry)) or "." in name_of(key) or not key:
        raise FormulaError(Message("an entry is needed, not {found}", found=sort_name(key)))
    return name_of(key)


_HANDLERS: dict[type, Callable[[Evaluator, Any, Locals], Result]] = {
    ast.Literal: lambda _, node, __: node.value,
    ast.DiceTerm: lambda evaluator, node, _: evaluator.cup.term(node.term),
    ast.Brackets: lambda evaluator, node, scope: evaluator.evaluate(node.inner, scope),
    ast.Name: Evaluator._name,
    ast.ListOf: Evaluator._list,
    ast.Member: Evaluator._member,
    ast.Unary: Evaluator._unary,
    ast.Arithmetic: Evaluator._arithmetic,
    ast.Comparison: Evaluator._comparison,
    ast.Logic: Evaluator._logic,
    ast.Conditional: Evaluator._conditional,
    ast.Loop: Evaluator._loop,
    ast.Call: Evaluator._call,
}
