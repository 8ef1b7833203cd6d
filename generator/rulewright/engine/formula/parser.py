"""Recursive descent over Python's precedences. Python's own parser would refuse `2d6`, `class` and `def`."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from rulewright.engine import limits
from rulewright.engine.errors import Refusal
from rulewright.engine.formula import syntax
from rulewright.engine.formula.syntax import Node
from rulewright.engine.formula.tokens import KEYWORDS, Token, tokenize
from rulewright.engine.literals import read_number

N = TypeVar("N", bound=Node)

DIE = re.compile(r"\bd[0-9]{1,12}\b")
_CONSTANTS = {"true": True, "false": False, "none": None}
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in", "is not", "is")
_SPELLED_OUT = {"is": "==", "is not": "!="}


@lru_cache(maxsize=10_000)
def parse(source: str, names: frozenset[str] = frozenset()) -> Node:
    """`d6` is a die, unless `names` or a loop gives that word another meaning."""
    if len(source) > limits.FORMULA_LENGTH:
        raise Refusal(
            f"A formula may have {limits.FORMULA_LENGTH:,} characters at most; split it into rules."
        )
    return _Parser(source, names).formula()


class _Parser:
    def __init__(self, source: str, names: Collection[str]) -> None:
        self.source = source
        self.tokens = tokenize(source)
        self.names = names
        self.loop_variables = {after.text for token, after in pairwise(self.tokens) if token.text == "for"}
        self.position = 0
        self.depth = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def formula(self) -> Node:
        if self.next.sort == "end":
            raise Refusal("The formula is empty.")
        node = self.expression()
        if self.next.sort != "end":
            raise self.unexpected("an operator")
        return node

    def unexpected(self, wanted: str) -> Refusal:
        if self.next.sort == "end":
            return Refusal(f"The formula ends where {wanted} should follow.")
        before = " ".join(self.source[: self.next.start].split())[-30:]
        place = f"after `{before}`" if before else "at the start"
        advice = " To compare, write `==`." if self.next.text == "=" else ""
        return Refusal(f"Expected {wanted} {place}, not `{self.next.text}`.{advice}")

    def take(self, *choices: str) -> str:
        text = self.next.text
        if text in ("not", "is") and (pair := f"{text} {self.tokens[self.position + 1].text}") in choices:
            self.position += 2
            return pair
        self.position += text in choices
        return text if text in choices else ""

    def expect(self, text: str) -> None:
        if not self.take(text):
            raise self.unexpected(f"`{text}`")

    def word(self) -> str:
        if self.next.sort != "word":
            raise self.unexpected("a name")
        self.position += 1
        return self.tokens[self.position - 1].text

    def spanning(self, start: int, node: N) -> N:
        node.source, node.start, node.end = self.source, start, self.tokens[self.position - 1].end
        return node

    def deepen(self) -> None:
        self.depth += 1
        if self.depth > limits.FORMULA_DEPTH:
            raise Refusal(
                f"A formula may be nested {limits.FORMULA_DEPTH} deep at most; split it into rules."
            )

    def nested(self, part: Callable[[], Node]) -> Node:
        self.deepen()
        node = part()
        self.depth -= 1
        return node

    def chain(self, build: type[syntax.Chain], operand: Callable[[], Node], *choices: str) -> Node:
        operands, operators = [operand()], []
        while operator := self.take(*choices):
            operators.append(_SPELLED_OUT.get(operator, operator))
            operands.append(operand())
        return self.spanning(operands[0].start, build(operands, operators)) if operators else operands[0]

    def expression(self) -> Node:
        then = self.either()
        if not self.take("if"):
            return then
        condition = self.either()
        self.expect("else")
        return self.spanning(then.start, syntax.Conditional(then, condition, self.nested(self.expression)))

    def either(self) -> Node:
        return self.chain(syntax.Logic, lambda: self.chain(syntax.Logic, self.negation, "and"), "or")

    def negation(self) -> Node:
        start = self.next.start
        if self.take("not"):
            return self.spanning(start, syntax.Unary("not", self.nested(self.negation)))
        return self.chain(syntax.Comparison, self.sum, *_COMPARISONS)

    def sum(self) -> Node:
        return self.chain(syntax.Arithmetic, self.product, "+", "-")

    def product(self) -> Node:
        return self.chain(syntax.Arithmetic, self.signed, "*", "/", "//", "%")

    def signed(self) -> Node:
        start = self.next.start
        if sign := self.take("+", "-"):
            return self.spanning(start, syntax.Unary(sign, self.nested(self.signed)))
        base = self.members()
        if self.take("**"):
            return self.spanning(start, syntax.Arithmetic([base, self.nested(self.signed)], ["**"]))
        return base

    def members(self) -> Node:
        node, depth = self.atom(), self.depth
        while opening := self.take(".", "["):
            self.deepen()
            if opening == ".":
                key: Node = self.spanning(self.next.start, syntax.Literal(self.word()))
            else:
                key = self.expression()
                self.expect("]")
            node = self.spanning(node.start, syntax.Member(node, key))
        self.depth = depth
        return node

    def atom(self) -> Node:
        token = self.next
        if self.take("("):
            inner = self.nested(self.item)
            self.expect(")")
            return self.spanning(token.start, syntax.Brackets(inner))
        if self.take("["):
            items, _ = self.items("]")
            is_loop = len(items) == 1 and isinstance(items[0], syntax.Loop)
            return self.spanning(token.start, syntax.Brackets(items[0]) if is_loop else syntax.ListOf(items))
        if token.sort in ("sign", "end") or (token.text in KEYWORDS and token.text not in _CONSTANTS):
            raise self.unexpected("a value")
        self.position += 1
        if token.sort == "word" and self.take("("):
            return self.spanning(token.start, syntax.Call(token.text, *self.items(")")))
        return self.spanning(token.start, self.single(token))

    def single(self, token: Token) -> Node:
        if token.sort == "number":
            return syntax.Literal(read_number(token.text))
        if token.sort == "text":
            return syntax.Literal(token.text[1:-1])
        if token.text in _CONSTANTS:
            return syntax.Literal(_CONSTANTS[token.text])
        is_a_name = token.text in self.names or token.text in self.loop_variables
        if token.sort == "dice" or (DIE.fullmatch(token.text) and not is_a_name):
            count, sides = token.text.lower().split("d")
            return syntax.DiceTerm(int(count or 1), int(sides))
        return syntax.Name(token.text)

    def items(self, closing: str) -> tuple[list[Node], dict[str, Node]]:
        listed: list[Node] = []
        named: dict[str, Node] = {}
        while not self.take(closing):
            if closing == ")" and self.next.sort == "word" and self.tokens[self.position + 1].text == "=":
                name = self.word()
                self.expect("=")
                if name in named:
                    raise Refusal(f"`{name}` is given twice.")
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
            items, conditions = self.either(), []
            while self.take("if"):
                conditions.append(self.either())
            clauses.append(self.spanning(start, syntax.Clause(variable, items, conditions)))
        self.depth = depth
        return self.spanning(node.start, syntax.Loop(node, clauses)) if clauses else node
