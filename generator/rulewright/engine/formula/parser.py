"""Precedence climbing, by Python's precedences. Python's own parser would refuse `2d6`, `class` and `def`."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

from rulewright.engine import limits
from rulewright.engine.errors import UserError
from rulewright.engine.formula import ast
from rulewright.engine.formula.ast import Node
from rulewright.engine.formula.lexer import DICE, KEYWORDS, Token, tokenize
from rulewright.engine.model.types.dice import read_term
from rulewright.engine.model.types.number import read_number

N = TypeVar("N", bound=Node)

_TIMES = re.compile("[xX][0-9]*")
_CONSTANTS = {"true": True, "false": False, "none": None}
_OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT = range(1, 7)
_PRECEDENCE = {
    "or": _OR,
    "and": _AND,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in", "not in", "is not", "is"), _COMPARISON),
    **dict.fromkeys(("+", "-"), _SUM),
    **dict.fromkeys(("*", "/", "//", "%"), _PRODUCT),
}
_CHAINS: dict[int, type[ast.Chain]] = {
    _OR: ast.Logic,
    _AND: ast.Logic,
    _COMPARISON: ast.Comparison,
    _SUM: ast.Arithmetic,
    _PRODUCT: ast.Arithmetic,
}
_SPELLED_OUT = {"is": "==", "is not": "!="}


def parse(source: str, is_name: Callable[[str], bool] = lambda _: False) -> Node:
    """`d6` is a die, unless `is_name` or a loop gives that word another meaning."""
    if len(source) > limits.FORMULA_LENGTH:
        raise UserError(
            f"A formula may have {limits.FORMULA_LENGTH:,} characters at most; split it into rules."
        )
    return _Parser(source, is_name).formula()


class _Parser:
    def __init__(self, source: str, is_name: Callable[[str], bool]) -> None:
        self.source = source
        self.tokens = list(tokenize(source))
        self.is_name = is_name
        self.position = 0
        self.next = self.tokens[0]
        self.depth = 0

    def advance(self, count: int = 1) -> None:
        self.position += count
        self.next = self.tokens[self.position]

    def formula(self) -> Node:
        if self.next.sort == "end":
            raise UserError("The formula is empty.")
        node = self.expression()
        if self.next.sort != "end":
            raise self.unexpected("an operator")
        return node

    def unexpected(self, wanted: str) -> UserError:
        if self.next.sort == "end":
            return UserError(f"The formula ends where {wanted} should follow.")
        before = " ".join(self.source[: self.next.start].split())[-30:]
        place = f"after `{before}`" if before else "at the start"
        advice = " To compare, write `==`." if self.next.text == "=" else ""
        return UserError(f"Expected {wanted} {place}, not `{self.next.text}`.{advice}")

    def take(self, *choices: str) -> str:
        text = self.next.text
        if text not in choices:
            return ""
        self.advance()
        return text

    def next_operator(self) -> str:
        text = self.next.text
        if text in ("not", "is") and (pair := f"{text} {self.tokens[self.position + 1].text}") in _PRECEDENCE:
            return pair
        return text

    def expect(self, text: str) -> None:
        if not self.take(text):
            raise self.unexpected(f"`{text}`")

    def word(self) -> str:
        if self.next.sort != "word":
            raise self.unexpected("a name")
        self.advance()
        return self.tokens[self.position - 1].text

    def spanning(self, start: int, node: N) -> N:
        node.source, node.start, node.end = self.source, start, self.tokens[self.position - 1].end
        return node

    def deepen(self) -> None:
        self.depth += 1
        if self.depth > limits.FORMULA_DEPTH:
            raise UserError(
                f"A formula may be nested {limits.FORMULA_DEPTH} deep at most; split it into rules."
            )

    def nested(self, part: Callable[[], Node]) -> Node:
        self.deepen()
        node = part()
        self.depth -= 1
        return node

    def expression(self) -> Node:
        then = self.operation()
        if not self.take("if"):
            return then
        condition = self.operation()
        self.expect("else")
        return self.spanning(then.start, ast.Conditional(then, condition, self.nested(self.expression)))

    def operation(self, loosest: int = _OR) -> Node:
        """Operands joined by operators of that precedence or a higher one."""
        start = self.next.start
        if loosest <= _NOT and self.take("not"):
            node: Node = self.spanning(start, ast.Unary("not", self.nested(lambda: self.operation(_NOT))))
        else:
            node = self.factor()
        while (precedence := _PRECEDENCE.get(self.next_operator(), 0)) >= loosest:
            operands, operators = [node], []
            while _PRECEDENCE.get(operator := self.next_operator()) == precedence:
                self.advance(len(operator.split()))
                operators.append(_SPELLED_OUT.get(operator, operator))
                operands.append(self.operation(precedence + 1))
            node = self.spanning(node.start, _CHAINS[precedence](operands, operators))
        return node

    def factor(self) -> Node:
        """No name can follow a value, so an `x` or `x10` there multiplies."""
        node, after = self.signed(), self.next
        if after.sort == "word" and _TIMES.fullmatch(after.text):
            sign = Token("sign", "*", after.start, after.start + 1)
            number = [Token("number", after.text[1:], sign.end, after.end)] if after.text[1:] else []
            self.tokens[self.position : self.position + 1] = [sign, *number]
            self.next = sign
        return node

    def signed(self) -> Node:
        start = self.next.start
        if sign := self.take("+", "-"):
            return self.spanning(start, ast.Unary(sign, self.nested(self.signed)))
        base = self.members()
        if self.take("**"):
            return self.spanning(start, ast.Arithmetic([base, self.nested(self.signed)], ["**"]))
        return base

    def members(self) -> Node:
        node, depth = self.atom(), self.depth
        while opening := self.take(".", "["):
            self.deepen()
            if opening == ".":
                key: Node = self.spanning(self.next.start, ast.Literal(self.word()))
            else:
                key = self.expression()
                self.expect("]")
            node = self.spanning(node.start, ast.Member(node, key))
        self.depth = depth
        return node

    def atom(self) -> Node:
        token = self.next
        if self.take("("):
            inner = self.nested(self.item)
            self.expect(")")
            return self.spanning(token.start, ast.Brackets(inner))
        if self.take("["):
            items, _ = self.items("]")
            is_loop = len(items) == 1 and isinstance(items[0], ast.Loop)
            return self.spanning(token.start, ast.Brackets(items[0]) if is_loop else ast.ListOf(items))
        if token.sort in ("sign", "end") or (token.text in KEYWORDS and token.text not in _CONSTANTS):
            raise self.unexpected("a value")
        self.advance()
        if token.sort == "word" and self.take("("):
            return self.spanning(token.start, ast.Call(token.text, *self.items(")")))
        return self.spanning(token.start, self.single(token))

    def single(self, token: Token) -> Node:
        if token.sort == "number":
            return ast.Literal(read_number(token.text))
        if token.sort == "text":
            return ast.Literal(token.text[1:-1])
        if token.text in _CONSTANTS:
            return ast.Literal(_CONSTANTS[token.text])
        dice = DICE.match(self.source, token.start)
        if dice and dice.end() >= token.end and not self.is_a_name(token.text):
            while self.next.start < dice.end():  # the `%` of `d%`
                self.advance()
            return ast.DiceTerm(read_term(dice[0]))
        return ast.Name(token.text)

    def is_a_name(self, word: str) -> bool:
        return self.is_name(word) or any(
            token.text == "for" and after.text == word for token, after in pairwise(self.tokens)
        )

    def items(self, closing: str) -> tuple[list[Node], dict[str, Node]]:
        listed: list[Node] = []
        named: dict[str, Node] = {}
        while not self.take(closing):
            if closing == ")" and self.next.sort == "word" and self.tokens[self.position + 1].text == "=":
                name = self.word()
                self.expect("=")
                if name in named:
                    raise UserError(f"`{name}` is given twice.")
                named[name] = self.nested(self.item)
            else:
                listed.append(self.nested(self.item))
            if self.next.text != closing and not self.take(","):
                raise self.unexpected(f"`,` or `{closing}`")
        return listed, named

    def item(self) -> Node:
        node, depth = self.expression(), self.depth
        clauses = []
        while self.next.text == "for":
            self.deepen()
            start = self.next.start
            self.expect("for")
            variable = self.word()
            self.expect("in")
            items, conditions = self.operation(), []
            while self.take("if"):
                conditions.append(self.operation())
            clauses.append(self.spanning(start, ast.Clause(variable, items, conditions)))
        self.depth = depth
        return self.spanning(node.start, ast.Loop(node, clauses)) if clauses else node
