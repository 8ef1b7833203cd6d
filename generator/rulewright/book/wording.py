"""A formula in a reader's words: `floor(might / 2)` gives "Might ÷ 2, rounded down".

Names give way to labels, and link to their rule or entry. A wording that runs on like a sentence is
`loose`, and takes brackets inside another, so the order of the sums is never in doubt.
"""

from dataclasses import dataclass, replace
from string import Formatter

from rulewright.book import blocks as b
from rulewright.book import phrases
from rulewright.book.flatten import joined
from rulewright.book.targets import target_of
from rulewright.engine import Engine
from rulewright.engine.formula import syntax as s
from rulewright.engine.formula.parser import parse
from rulewright.engine.model import Calculator, Entry, Field, Type
from rulewright.engine.names import label_for, slug

_ANY = Type("any")


@dataclass(frozen=True)
class _Words:
    line: b.Line
    type: Type = _ANY  # as far as it is known; it supplies the labels of what follows a dot
    loose: bool = False
    is_sum: bool = False  # has operators outside any brackets

    @property
    def tight(self) -> b.Line:
        return ("(", *self.line, ")") if self.loose else self.line

    @property
    def single(self) -> b.Line:
        return ("(", *self.line, ")") if self.loose or self.is_sum else self.line


def rule_anchor(name: str) -> str:
    return f"rule-{name}"


def in_words(engine: Engine, calculator: Calculator, formula: str, this: Entry | None = None) -> b.Formula:
    return b.Formula(_Wording(engine, calculator, this).of_text(formula).line)


def _filled(phrase: str, *lines: b.Line) -> b.Line:
    parts: list[b.Inline] = []
    for words, number, _, _ in Formatter().parse(phrase):
        parts += (words, *(lines[int(number)] if number else ()))
    return tuple(part for part in parts if part != "")


class _Wording:
    def __init__(self, engine: Engine, calculator: Calculator, this: Entry | None, depth: int = 0) -> None:
        self._engine = engine
        self._game = engine.game
        self._calculator = calculator
        self._this = this
        self._depth = depth
        self._variables: dict[str, Type] = {}

    def of_text(self, formula: str) -> _Words:
        return self._of(parse(formula, frozenset((*self._calculator.inputs, *self._calculator.rules))))

    def _of(self, node: s.Node, expected: Type = _ANY) -> _Words:
        match node:
            case s.Literal():
                return self._literal(node, expected)
            case s.Name():
                return self._name(node.name)
            case s.Brackets():
                inner = self._of(node.inner)
                return _Words(inner.single, inner.type)
            case s.ListOf():
                items = [self._of(item, expected).tight for item in node.items]
                return _Words(("[", *joined(items), "]") if items else ("nothing",))
            case s.Member():
                return self._member(node)
            case s.Unary():
                operand = self._of(node.operand)
                if node.operator == "not":
                    return _Words(("not ", *operand.single))
                return _Words((phrases.SIGNS[node.operator].strip(), *operand.tight))
            case s.Arithmetic():
                return self._arithmetic(node)
            case s.Chain():
                return self._chain(node)
            case s.Conditional():
                then, otherwise = self._of(node.then), self._of(node.otherwise)
                is_cascade = isinstance(node.otherwise, s.Conditional)
                phrase = "{0} if {1}; {2}" if is_cascade else "{0} if {1}; otherwise {2}"
                last = otherwise.line if is_cascade else otherwise.tight
                return _Words(
                    _filled(phrase, then.tight, self._of(node.condition).tight, last), then.type, True
                )
            case s.Loop():
                return self._loop(node)
            case s.Call():
                return self._call(node)
            case _:
                return _Words((node.text,))

    def _literal(self, node: s.Literal, expected: Type) -> _Words:
        if isinstance(node.value, bool):
            return _Words(("yes" if node.value else "no",))
        if not isinstance(node.value, str):
            return _Words((node.text,))
        return self._entry(expected.kind, node.value) or _Words((f"“{node.value}”",))

    def _entry(self, kind_id: str, typed: str) -> _Words | None:
        kind = self._game.kinds.get(kind_id)
        for entry in kind.find(typed) if kind else ():
            return _Words((b.Link(target_of(entry), (entry.name,)),), Type("entry", entry.kind))
        return None

    def _name(self, name: str) -> _Words:
        if name in self._variables:
            return _Words((b.Styled("emphasis", (name.replace("_", " "),)),), self._variables[name])
        if name == "this" and self._this:
            return _Words((self._this.name,), Type("entry", self._this.kind))
        return self._of_calculator(self._calculator, name)

    def _of_calculator(self, calculator: Calculator, name: str) -> _Words:
        if rule := calculator.rules.get(name):
            link = b.Link(b.Target("calculator", calculator.id, anchor=rule_anchor(name)), (rule.label,))
            type = self._engine.type_of(calculator.id, name)
            if type == _ANY and self._depth < 2:  # the engine must be sure, but for a label a guess will do
                type = _Wording(self._engine, calculator, None, self._depth + 1).of_text(rule.formula).type
            return _Words((link,), type)
        words = _of_field(calculator.inputs.get(name), name)
        return replace(words, line=(b.Link(b.Target("calculator", calculator.id), words.line),))

    def _member(self, node: s.Member) -> _Words:
        key = node.key.value if isinstance(node.key, s.Literal) and isinstance(node.key.value, str) else None
        if key and isinstance(node.target, s.Name) and node.target.name == "data":
            for kind in self._game.kinds.values():
                if slug(kind.id) == slug(key):
                    link = b.Link(b.Target("kind", kind.id), (kind.title,))
                    return _Words((link,), Type("list", kind.id, item=Type("entry", kind.id)))
        target = self._of(node.target)
        # Only `data.items` has a kind of its own; a field of that kind means each entry's.
        kind_id = target.type.kind if target.type.name == "list" else ""
        if key and (entry := self._entry(kind_id, key)) and key not in self._game.kinds[kind_id].fields:
            return entry
        if key is None or target.type.name == "map":
            index = self._of(node.key, target.type)
            if key and not self._entry(target.type.kind, key):
                index = _Words((label_for(key),))
            return _Words(_filled("{0} for {1}", target.single, index.single), target.type.item or _ANY)
        if target.type.name == "list":
            part = self._part(target.type.item or _ANY, key)
            return _Words(_filled("{0} of {1}", part.line, target.single), Type("list", item=part.type))
        part = self._part(target.type, key)
        if isinstance(node.target, s.Call):
            phrase = "{0} from {1}" if target.type.name == "sheet" else "{0} of {1}"
            return _Words(_filled(phrase, part.line, target.line), part.type, loose=True)
        return _Words(_filled("{0}’s {1}", target.single, part.line), part.type)

    def _part(self, holder: Type, name: str) -> _Words:
        if holder.name == "sheet":
            return self._of_calculator(self._game.calculators[holder.calculator], name)
        fields = self._game.kinds[holder.kind].fields.values() if holder.name == "entry" else holder.fields
        return _of_field(next((field for field in fields if field.name == name), None), name)

    def _arithmetic(self, node: s.Arithmetic) -> _Words:
        words = self._of(node.operands[0])
        for operator, operand in zip(node.operators, node.operands[1:], strict=True):
            line = _filled(phrases.OPERATORS[operator], words.tight, self._of(operand).tight)
            words = _Words(line, words.type, loose=operator in ("//", "%"), is_sum=True)
        return words

    def _chain(self, node: s.Chain) -> _Words:
        # `"blind" in ailments`: the other side says of which kind a quoted id is.
        sides = [self._of(operand) for operand in node.operands]
        known = next((side.type.item or side.type for side in sides if side.type != _ANY), _ANY)
        known = next((side.type for side in sides if side.type.name == "map"), known)
        line: list[b.Inline] = []
        for operator, operand, side in zip(["", *node.operators], node.operands, sides, strict=True):
            if isinstance(operand, (s.Literal, s.ListOf)):
                side = self._of(operand, known)
            line += (phrases.SIGNS[operator], *(side.single if isinstance(operand, s.Logic) else side.tight))
        return _Words(tuple(filter(None, line)), is_sum=True)

    def _loop(self, node: s.Loop) -> _Words:
        outer, clauses = dict(self._variables), list[b.Inline]()
        for clause in node.clauses:
            items = self._of(clause.items)
            is_map = items.type.name == "map"
            self._variables[clause.variable] = (
                Type("entry", items.type.kind) if is_map else items.type.item or _ANY
            )
            clauses += _filled(" for each {0} in {1}", self._name(clause.variable).line, items.tight)
            for condition in clause.conditions:
                clauses += (" where ", *self._of(condition).tight)
        item = self._of(node.item)
        self._variables = outer
        return _Words((*item.single, *clauses), Type("list", item=item.type), loose=True)

    def _call(self, node: s.Call) -> _Words:
        given = [self._of(argument) for argument in node.arguments]
        called = next(
            (c for c in self._game.calculators.values() if c.id.replace("-", "_") == node.function), None
        )
        if called and not (given and node.function in phrases.FUNCTION_NAMES):
            return self._called(called, node)
        named = [(label_for(name), ": ", *self._of(value).tight) for name, value in node.named.items()]
        if node.function == "record":
            return _Words(("(", *joined(named), ")"))
        first = given[0].type if given else _ANY
        result = {"nth": first.item, "row": first.item, "pick": first.item}.get(node.function, first) or _ANY
        if node.function not in phrases.KEEPING_THEIR_TYPE:
            result = _ANY
        if node.function == "tally" and first.item and first.item.name == "entry":
            result = Type("map", first.item.kind)
        if node.function in ("min", "max") and len(given) > 1:
            return _extreme(node, given)
        if node.function in ("each", "throw") and len(given) == 1:
            return replace(given[0], type=result)
        if node.function in ("count", "without") and len(given) == 2:
            given[1] = self._of(node.arguments[1], first.item or _ANY)
        if node.function == "dice" and len(given) == 2 and node.arguments[1].text.isdigit():
            return _Words(_filled("{0}\u00a0d{1}", given[0].single, given[1].line))
        phrase = phrases.FUNCTIONS.get((node.function, len(given)))
        if phrase is None:
            return _Words((node.function, "(", *joined([*(words.tight for words in given), *named]), ")"))
        # A lone argument at the phrase's end can run on; elsewhere it needs its brackets.
        runs_on = len(given) == 1 and phrase.endswith("{0}")
        lines = [words.line if runs_on else words.tight if "," in phrase else words.single for words in given]
        line = _filled(phrase, *lines)
        if "default" in node.named:
            line += (", or ", *self._of(node.named["default"]).tight, " if there is none")
        return _Words(line, result, loose=True)

    def _called(self, called: Calculator, node: s.Call) -> _Words:
        link = b.Link(b.Target("calculator", called.id), (called.title,))
        given = []
        for name, value in node.named.items():
            field = _of_field(called.inputs.get(name), name)
            given.append((*field.line, ": ", *self._of(value, field.type).tight))
        line: b.Line = (link, " (", *joined(given), ")") if given else (link,)
        return _Words(line, Type("sheet", calculator=called.id))


def _of_field(field: Field | None, name: str) -> _Words:
    return _Words((field.label,), field.type) if field else _Words((label_for(name),))


def _extreme(node: s.Call, given: list[_Words]) -> _Words:
    """`max(1, x)` is "x, at least 1"; with no plain number in it, "the higher of x and y"."""
    limit, of_two, of_many = phrases.EXTREMES[node.function]
    numbers = [index for index, argument in enumerate(node.arguments) if isinstance(argument, s.Literal)]
    if len(given) == 2 and len(numbers) == 1:
        return _Words(_filled(limit, given[1 - numbers[0]].tight, given[numbers[0]].line), loose=True)
    *others, last = (words.single for words in given)
    return _Words(_filled(of_two if len(given) == 2 else of_many, joined(others), last), loose=True)
