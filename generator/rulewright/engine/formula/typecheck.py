"""Finds what is known of a formula before it runs: what it reads, its dice and its mistakes.

Each node of the tree is left with its type, which the evaluator and the book's wording read.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection

from rulewright.engine.errors import UserError
from rulewright.engine.formula import ast, paths, type_rules
from rulewright.engine.formula.ast import Node
from rulewright.engine.formula.comparisons import comparison_mistakes, equality_mistakes
from rulewright.engine.formula.compiled import Catalog, Formula, Known, Names, called_calculator
from rulewright.engine.formula.functions import FUNCTIONS
from rulewright.engine.formula.member_types import MemberTypes
from rulewright.engine.formula.members import spelling
from rulewright.engine.formula.parser import parse
from rulewright.engine.formula.path_types import PathTypes, Scope
from rulewright.engine.formula.premises import Premises
from rulewright.engine.formula.type_rules import ANY, FLAG, NUMBER
from rulewright.engine.model.coercion import coerce
from rulewright.engine.model.game import Calculator, Type
from rulewright.engine.model.types import TYPES, noun_for
from rulewright.engine.names import did_you_mean


def compile_formula(
    text: str, names: Names, scope: Scope, thrown: Collection[str] = (), key: str = ""
) -> Formula:
    """`scope` holds the names bound by the caller, such as `this`, and `thrown` those of them that dice have
    decided. `key` is the variable of the `for` that the formula stands in."""
    checker = _Checker(names, thrown, key)
    try:
        tree = parse(text, lambda word: word in names.names or word in scope)
    except UserError as error:
        tree = ast.Literal(None)
        checker.mistake(str(error))
    checker.check(tree, scope)
    return Formula(
        tree=tree,
        throws=checker.throws > 0,
        random=checker.throws > 0 or any(not checker.is_local(read) for read in checker.random_reads),
        reads=checker.reads,
        all_reads=tuple({**checker.reads, **checker.measured}),
        locals=frozenset(checker.locals),
        members=frozenset(checker.members.names),
        outer_reads=frozenset(checker.members.steps),
        calculators=frozenset(checker.members.calculators),
        mistakes=tuple(dict.fromkeys(checker.mistakes)),
        premises=tuple(checker.premises.noted),
    )


class _Checker:
    def __init__(self, names: Names, thrown: Collection[str], key: str) -> None:
        self.premises = Premises(names)
        self.catalog: Catalog = self.premises
        self.look_up: Callable[[str], Known] = self.premises.look_up
        self.names, self.has_held = names.names, names.has_held
        self.game = self.catalog.game
        self.looping: set[str] = set()  # the variables of the loops around the node in hand
        self.key = key
        self.locals: set[str] = set()
        self.entered: set[str] = set()  # the variables of loops over inputs
        self.measured: Counter[str] = Counter()  # reads of which only the odds are taken
        self.thrown = thrown
        self.reads: Counter[str] = Counter()
        self.members = MemberTypes(self)
        self.paths = PathTypes(self)
        self.mistakes: list[str] = []
        self.random_reads: list[Node] = []
        self.throws = 0  # dice written in this very formula

    def mistake(self, message: str) -> Type:
        self.mistakes.append(message)
        return ANY

    def check_equality(self, node: Node, against: Type) -> None:
        self.mistakes += equality_mistakes(self.game, node, against)

    def member(self, node: ast.Member, target: Type, key: Type) -> Type:
        return self.members.of(node, target, key)

    def note_random(self, node: Node, is_thrown_here: bool = False) -> None:
        self.random_reads.append(node)
        self.throws += is_thrown_here

    def check(self, node: Node, scope: Scope) -> Type:
        node.type = self._type_of(node, scope)
        return node.type

    def _type_of(self, node: Node, scope: Scope) -> Type:
        match node:
            case ast.Name():
                return self._name(node, scope)
            case ast.Literal(value):
                return type_rules.type_of_literal(value)
            case ast.DiceTerm():
                self.throws += 1
                return NUMBER
            case ast.Brackets(inner):
                return self.check(inner, scope)
            case ast.ListOf(items):
                return type_rules.list_of(self._any_of(items, scope))
            case ast.Member(target, key):
                return self.paths.of(node, scope) or self.member(
                    node, self.check(target, scope), self.check(key, scope)
                )
            case ast.Unary(operator, operand):
                self.check(operand, scope)
                return FLAG if operator == "not" else NUMBER
            case ast.Arithmetic():
                return self._arithmetic(node, scope)
            case ast.Comparison([item, holder], ["in" | "not in"]) if kinds := self.paths.held_kinds(
                holder, scope
            ):
                return self.paths.of_being_held(node, item, kinds, scope)
            case ast.Comparison(operands):
                self._any_of(operands, scope)
                self.mistakes += comparison_mistakes(self.game, node)
                return FLAG
            case ast.Logic(operands):
                return self._any_of(operands, scope)
            case ast.Conditional(then, condition, otherwise):
                self.check(condition, scope)
                return self._one_of([then, otherwise], scope)
            case ast.Loop():
                return self._loop(node, scope)
        assert isinstance(node, ast.Call)
        return self._call(node, scope)

    def _any_of(self, nodes: list[Node], scope: Scope) -> Type:
        for node in nodes:
            self.check(node, scope)
        return type_rules.type_of_any(nodes)

    def _one_of(self, nodes: list[Node], scope: Scope) -> Type:
        """Only one of these runs, so a name that each reads once is read once."""
        before, most = self.reads, Counter[str]()
        for node in nodes:
            self.reads = before.copy()
            self.check(node, scope)
            most |= self.reads
        self.reads = most
        return type_rules.type_of_any(nodes)

    def _name(self, node: ast.Name, scope: Scope) -> Type:
        if (name := node.name) in scope:
            self.locals.add(name)
            if name in self.thrown:
                self.note_random(node)
            return scope[name]
        if name in self.names:
            node.path = name
            self.reads[name] += 1
            known = self.look_up(name)
            if known.random:
                self.note_random(node)
            return known.type
        if self.paths.is_held_itself(node, scope):
            node.path = paths.HELD
            self.reads[paths.HELD] += 1
            return type_rules.list_of(ANY)
        if name == "data":
            return type_rules.record_of({kind: type_rules.all_entries(kind) for kind in self.game.kinds})
        hint = did_you_mean(name, [*self.names, *scope, "data", "held", "true", "false", "none"])
        if f"this.{name}" in scope or ("this" in scope and name in self._fields_of(scope["this"])):
            hint = f" For the entry's own, write `this.{name}`."
        elif name in self.game.kinds:
            hint = f" For its entries, write `data.{name}`."
        return self.mistake(f"Nothing here is named `{name}`.{hint}")

    def _fields_of(self, type: Type) -> Collection[str]:
        return self.game.kinds[type.kind].fields if type.name == "entry" else ()

    def is_entered(self, node: Node) -> bool:
        """Whether it is part of an input or an answer, and so holds only so many sheets within sheets."""
        if isinstance(node, ast.Member):
            is_inside = node.target.type.innermost.name in ("record", "sheet")
            return node.path.startswith("this.") or (is_inside and self.is_entered(node.target))
        if not isinstance(node, ast.Name):
            return False
        if not node.path:
            return node.name in self.entered
        return node.name in self.names and self.look_up(node.name).is_entered

    def is_local(self, node: Node) -> bool:
        name = node.target if isinstance(node, ast.Member) and node.path else node
        return isinstance(name, ast.Name) and not name.path

    def _arithmetic(self, node: ast.Arithmetic, scope: Scope) -> Type:
        types = [self.check(operand, scope) for operand in node.operands]
        for operand, type in zip(node.operands, types, strict=True):
            if not TYPES[type.name].has_arithmetic:
                advice = (
                    f"write `throw({operand.text})`" if type.name == "dice" else "use a number that it holds"
                )
                return self.mistake(f"`{operand.text}` is not a number but {noun_for(type)}; {advice}.")
        others = [type for type in types if not type.is_numeric and type.name != "flag"]
        text = next((operand for operand in node.operands if operand.type.name == "text"), None)
        if text and (len(others) < len(types) or set(node.operators) != {"+"}):
            return self.mistake(
                f"`{text.text}` is text, and arithmetic needs a number. "
                'To put a number into text, write `join(["Level ", level], "")`.'
            )
        is_sum = node.operators[0] in "+-"
        if not others or (is_sum and len(others) < len(types)) or node.operators[0] not in ("+", "-", "*"):
            return NUMBER
        return type_rules.either([type for type in others if type != type_rules.list_of(ANY)] or others)

    def _loop(self, node: ast.Loop, scope: Scope) -> Type:
        before: Counter[str] | None = None
        outer = self.entered, self.looping
        for clause in node.clauses:
            source = self.check(clause.items, scope)
            if source.name not in ("list", "map", "grid", "any"):
                advice = f" To count, write `span(1, {clause.items.text})`." if source.is_numeric else ""
                self.mistake(f"A loop needs a list, and `{clause.items.text}` is {noun_for(source)}.{advice}")
            before = self.reads.copy() if before is None else before
            scope = {**scope, clause.variable: type_rules.item_of(source)}
            own = {clause.variable}
            self.looping = self.looping | own
            self.entered = self.entered | own if self.is_entered(clause.items) else self.entered - own
            for condition in clause.conditions:
                self.check(condition, scope)
        item = self.check(node.item, scope)
        self.entered, self.looping = outer
        self.reads += self.reads - (before or Counter())
        return type_rules.list_of(item)

    def _call(self, node: ast.Call, scope: Scope) -> Type:
        name, function = node.function, FUNCTIONS.get(node.function)
        for place, argument in enumerate(node.arguments):
            if function and place == function.die_at:
                self._die(node, argument, scope)
            elif function and function.takes == "odds":
                self._measured(node, argument, scope)
            else:
                self.check(argument, scope)
        for argument in node.named.values():
            self.check(argument, scope)
        if calculator := called_calculator(self.game, node):
            return self._sheet(node, calculator)
        if function is None and spelling(name, self.game.calculators) in self.game.calculators:
            return self.mistake(f"Give `{name}` its values by name: `{name}(name=value)`.")
        if function is None:
            hint = did_you_mean(name, [*FUNCTIONS, *(id.replace("-", "_") for id in self.game.calculators)])
            return self.mistake(f"There is no function or calculator `{name}`.{hint}")
        self.throws += function.takes == "cup"
        if not function.accepts(node):
            return self.mistake(f"`{name}` is written `{function.usage}`.")
        if function.check:
            function.check(self, node)
        return function.type_of(node)

    def _sheet(self, node: ast.Call, calculator: Calculator) -> Type:
        for key, argument in node.named.items():
            if key not in calculator.inputs:
                self.members.missing(key, calculator.inputs, f"among the inputs of {calculator.id}")
            elif texts := _texts_in(argument):
                _, mistakes = coerce(self.game, calculator.inputs[key], texts, limits=False)
                self.mistakes += [mistake.message for mistake in mistakes]
        self.members.calculators.add(calculator.id)
        return Type("sheet", calculator=calculator.id)

    def _die(self, call: ast.Call, node: Node, scope: Scope) -> None:
        throws, before = self.throws, self.reads.copy()
        type = self.check(node, scope)
        if self.throws > throws:
            call.is_die_written = True
            self.reads += self.reads - before
        elif type.name not in ("list", "dice") and (thrown := self._throw_in(node)):
            own = self.look_up(thrown.text).text if thrown.text in self.reads else ""
            afresh = (
                f"`{call.replacing(thrown, own if thrown is node else f'({own})')}`"
                if own
                else "its dice there"
            )
            as_sides = call.replacing(node, f"span(1, {node.text})")
            self.mistake(
                f"`{thrown.text}` is one throw, not a die. To throw it again for each die, write {afresh}. "
                f"To use the throw as a number of sides, write `{as_sides}`."
            )

    def _measured(self, call: ast.Call, node: Node, scope: Scope) -> None:
        """Its odds are a plain number, so its dice make nothing random."""
        before = self.reads, self.throws, self.random_reads
        self.reads, self.random_reads = Counter(), []
        self.check(node, scope)
        call.reads = self.reads
        self.measured.update(self.reads)
        for read in filter(self.is_local, self.random_reads):
            self.mistake(f"`{read.text}` has been thrown by now, so it has no odds here.")
        self.reads, self.throws, self.random_reads = before

    def _throw_in(self, node: Node) -> Node | None:
        """A random rule that gives the node its value, as opposed to one that chooses between values."""
        if node in self.random_reads:
            return node
        parts = [node.then, node.otherwise] if isinstance(node, ast.Conditional) else node.children()
        return next(filter(None, map(self._throw_in, parts)), None)


def _texts_in(node: Node) -> str | list[str]:
    if isinstance(node, ast.ListOf):
        return [text for item in node.items if isinstance(text := _texts_in(item), str) and text]
    return node.value if isinstance(node, ast.Literal) and isinstance(node.value, str) else ""
