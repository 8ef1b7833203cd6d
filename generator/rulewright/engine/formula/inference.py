"""What is known of a formula before it runs: what it reads, its type, its dice and its mistakes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Mapping

from rulewright.engine.coercion import coerce
from rulewright.engine.errors import Refusal
from rulewright.engine.formula import shapes, syntax
from rulewright.engine.formula.compiled import EVERY_MEMBER, Catalog, Formula, Known, called_calculator
from rulewright.engine.formula.functions import DICE_FUNCTIONS, DIE_AT, FUNCTIONS
from rulewright.engine.formula.members import spelling
from rulewright.engine.formula.parser import DIE, parse
from rulewright.engine.formula.shapes import ANY, FLAG, NUMBER, TEXT
from rulewright.engine.formula.syntax import Node
from rulewright.engine.model import Calculator, Entry, Type
from rulewright.engine.names import did_you_mean
from rulewright.engine.type_text import describe_type
from rulewright.engine.values import Value

_NOT_NUMBERS = ("entry", "sheet", "dice", "range", "grid")


def compile_formula(
    text: str,
    catalog: Catalog,
    names: Collection[str],
    look_up: Callable[[str], Known],
    scope: Mapping[str, Type],
) -> Formula:
    """`names` are those that `look_up` knows; `scope` holds those bound by the caller, such as `this`."""
    found = _Inference(catalog, names, look_up)
    try:
        tree = parse(text, frozenset(word for word in DIE.findall(text) if word in names or word in scope))
    except Refusal as refusal:
        tree = syntax.Literal(None)
        found.mistake(str(refusal))
    return Formula(
        tree=tree,
        type=found.infer(tree, scope),
        random=found.reads_random or found.throws > 0,
        reads=found.reads,
        members=frozenset(found.members),
        calculators=frozenset(found.calculators),
        mistakes=tuple(dict.fromkeys(found.mistakes)),
        empty_sums=found.empty_sums,
        written_dice=found.written_dice,
    )


class _Inference:
    def __init__(self, catalog: Catalog, names: Collection[str], look_up: Callable[[str], Known]) -> None:
        self.catalog = catalog
        self.game = catalog.game
        self.names = names
        self.look_up = look_up
        self.reads: Counter[str] = Counter()
        self.members: set[str] = set()
        self.calculators: set[str] = set()
        self.mistakes: list[str] = []
        self.empty_sums: dict[Node, Value] = {}
        self.written_dice: set[Node] = set()
        self.reads_random = False
        self.throws = 0  # dice written in this very formula

    def mistake(self, message: str) -> Type:
        self.mistakes.append(message)
        return ANY

    def infer(self, node: Node, scope: Mapping[str, Type]) -> Type:
        match node:
            case syntax.Literal(value):
                return ANY if value is None else {str: TEXT, bool: FLAG}.get(type(value), NUMBER)
            case syntax.DiceTerm():
                self.throws += 1
                return NUMBER
            case syntax.Name(name):
                return scope[name] if name in scope else self.name(name, scope)
            case syntax.Brackets(inner):
                return self.infer(inner, scope)
            case syntax.ListOf(items):
                return shapes.list_of(self.one_of(items, scope))
            case syntax.Member(target, key):
                return self.member(node, self.infer(target, scope), self.infer(key, scope))
            case syntax.Unary(operator, operand):
                self.infer(operand, scope)
                return FLAG if operator == "not" else NUMBER
            case syntax.Arithmetic():
                return self.arithmetic(node, scope)
            case syntax.Comparison():
                return self.comparison(node, scope)
            case syntax.Logic(operands):
                return self.one_of(operands, scope)
            case syntax.Conditional(then, condition, otherwise):
                self.infer(condition, scope)
                return self.one_of([then, otherwise], scope, exclusive=True)
            case syntax.Loop():
                return self.loop(node, scope)
        assert isinstance(node, syntax.Call)
        return self.call(node, scope)

    def one_of(self, nodes: list[Node], scope: Mapping[str, Type], exclusive: bool = False) -> Type:
        """`none` and `[]` fit any type, so they do not hide that of the others.

        Of `exclusive` nodes only one runs, so a name that each reads once is read once.
        """
        types, before, most = [], self.reads, Counter[str]()
        for node in nodes:
            self.reads = before.copy() if exclusive else before
            types.append((node.text, self.infer(node, scope)))
            most |= self.reads if exclusive else most
        self.reads = most if exclusive else before
        return shapes.either([type for text, type in types if text not in ("none", "[]")])

    def name(self, name: str, scope: Mapping[str, Type]) -> Type:
        if name in self.names:
            self.reads[name] += 1
            known = self.look_up(name)
            self.reads_random |= known.random
            return known.type
        if name == "data":
            return shapes.record_of({kind: shapes.all_entries(kind) for kind in self.game.kinds})
        hint = did_you_mean(name, [*self.names, *scope, "data", "true", "false", "none"])
        if name in self.game.kinds:
            hint = f" For its entries, write `data.{name}`."
        return self.mistake(f"Nothing here is named `{name}`.{hint}")

    def member(self, node: syntax.Member, target: Type, key: Type) -> Type:
        if not (isinstance(node.key, syntax.Literal) and isinstance(node.key.value, str)):
            return self.keyed(node, target, key)
        name = node.key.value
        self.members.add(name.replace("-", "_"))
        if target.name == "list":
            if target.kind and spelling(name, ids := self.game.kinds[target.kind].entries) in ids:
                return shapes.item_of(target)
            if target.kind and spelling(name, fields := self.field_names(target.kind)) not in fields:
                return self.missing(name, [*ids, *fields], f"in {target.kind}")
            return shapes.list_of(self.member(node, shapes.item_of(target), key))
        if target.name == "map" and target.kind:
            ids = self.game.kinds[target.kind].entries
            if spelling(name, ids) not in ids:
                return self.missing(name, ids, f"in {target.kind}")
        if target.name in ("map", "grid", "any"):
            return target.item or ANY
        if target.name == "entry":
            if (field := spelling(name, fields := self.field_names(target.kind))) not in fields:
                return self.missing(name, fields, f"among the fields of {target.kind}")
            return self.catalog.field_type(target.kind, field)
        if target.name == "sheet":
            return self.of_sheet(node, target.calculator, name.replace("-", "_"))
        inner = {field.name: field.type for field in target.fields}
        inner |= dict.fromkeys(
            {"range": ("low", "high"), "cell": ("row", "column")}.get(target.name, ()), NUMBER
        )
        return inner.get(spelling(name, inner)) or self.missing(name, inner, f"in `{node.target.text}`")

    def keyed(self, node: syntax.Member, target: Type, key: Type) -> Type:
        """`target[key]`, where the key is only known when it runs: an entry or a word may name any field."""
        if target.name in ("map", "grid"):
            return target.item or ANY
        if target.name == "list" and (key.is_numeric or (target.kind and key.name != "entry")):
            return shapes.item_of(target) if key.is_numeric else ANY
        if target.name == "list":
            is_own = key.kind == target.kind != ""
            return (
                shapes.item_of(target)
                if is_own
                else shapes.list_of(self.keyed(node, shapes.item_of(target), key))
            )
        if target.name in ("sheet", "any"):
            self.members.add(EVERY_MEMBER)
        possible = self.game.kinds[key.kind].entries if key.name == "entry" else key.words
        named = {name.replace("-", "_") for name in possible}
        if target.name == "sheet":
            calculator = self.game.calculators[target.calculator]
            names = [name for name in (*calculator.inputs, *calculator.rules) if name in named]
            return shapes.either([self.of_sheet(node, target.calculator, name) for name in names])
        return shapes.either([field.type for field in target.fields if field.name in named])

    def field_names(self, kind: str) -> list[str]:
        return [*self.game.kinds[kind].fields, *Entry.OWN_FIELDS]

    def missing(self, name: str, known: Collection[str], where: str) -> Type:
        return self.mistake(f"There is no `{name}` {where}.{did_you_mean(name, known)}")

    def of_sheet(self, node: syntax.Member, calculator_id: str, name: str) -> Type:
        calculator = self.game.calculators[calculator_id]
        if name not in calculator.rules and name not in calculator.inputs:
            return self.missing(
                name, [*calculator.rules, *calculator.inputs], f"in the calculator {calculator_id}"
            )
        self.calculators.add(calculator_id)
        known = self.catalog.known(calculator_id, name)
        self.reads_random |= known.random
        self.throws += known.random and isinstance(node.target, syntax.Call)
        return known.type

    def arithmetic(self, node: syntax.Arithmetic, scope: Mapping[str, Type]) -> Type:
        types = [self.infer(operand, scope) for operand in node.operands]
        for operand, type in zip(node.operands, types, strict=True):
            if type.name in _NOT_NUMBERS:
                advice = (
                    f"write `throw({operand.text})`" if type.name == "dice" else "use a number that it holds"
                )
                return self.mistake(f"`{operand.text}` is not a number but {_called(type)}; {advice}.")
        others = [type for type in types if not type.is_numeric and type.name != "flag"]
        is_sum = node.operators[0] in "+-"
        if not others or (is_sum and len(others) < len(types)) or node.operators[0] not in ("+", "-", "*"):
            return NUMBER
        return shapes.either([type for type in others if type != shapes.list_of(ANY)] or others)

    def comparison(self, node: syntax.Comparison, scope: Mapping[str, Type]) -> Type:
        types = [self.infer(operand, scope) for operand in node.operands]
        for place, operator in enumerate(node.operators):
            left, right = types[place], types[place + 1]
            self.check_ids(node.operands[place], shapes.item_of(right) if operator.endswith("in") else right)
            self.check_ids(node.operands[place + 1], left)
        return FLAG

    def check_ids(self, node: Node, against: Type) -> None:
        """Text that is set against an entry or a word, and can never equal one, is a slip."""
        if isinstance(node, syntax.ListOf):
            for item in node.items:
                self.check_ids(item, shapes.item_of(against) if against.name == "list" else against)
        elif isinstance(node, syntax.Literal) and isinstance(text := node.value, str):
            if against.name == "entry" and text not in (ids := self.game.kinds[against.kind].entries):
                self.mistake(f"There is no id `{text}` in {against.kind}.{did_you_mean(text, ids)}")
            elif against.name == "word" and text not in against.words:
                self.mistake(f"`{text}` is not {describe_type(against)}.")

    def loop(self, node: syntax.Loop, scope: Mapping[str, Type]) -> Type:
        before: Counter[str] | None = None
        for clause in node.clauses:
            source = self.infer(clause.items, scope)
            if source.name not in ("list", "map", "grid", "any"):
                advice = f" To count, write `span(1, {clause.items.text})`." if source.is_numeric else ""
                self.mistake(f"A loop needs a list, and `{clause.items.text}` is {_called(source)}.{advice}")
            before = self.reads.copy() if before is None else before
            scope = {**scope, clause.variable: shapes.item_of(source)}
            for condition in clause.conditions:
                self.infer(condition, scope)
        item = self.infer(node.item, scope)
        self.reads += self.reads - (before or Counter())
        return shapes.list_of(item)

    def call(self, node: syntax.Call, scope: Mapping[str, Type]) -> Type:
        name = node.function
        types = [
            self.die(node, argument, scope) if DIE_AT.get(name) == place else self.infer(argument, scope)
            for place, argument in enumerate(node.arguments)
        ]
        named = {key: self.infer(argument, scope) for key, argument in node.named.items()}
        if calculator := called_calculator(self.game, node):
            return self.sheet(node, calculator, named)
        self.throws += name in DICE_FUNCTIONS
        signature = FUNCTIONS[name].signature if name in FUNCTIONS else DICE_FUNCTIONS.get(name)
        if signature is None and (
            name == "record" or spelling(name, self.game.calculators) in self.game.calculators
        ):
            by_name = f"Give `{name}` its values by name: `{name}(name=value)`."
            return self.mistake(by_name) if types else shapes.record_of(named)
        if signature is None:
            calculators = (id.replace("-", "_") for id in self.game.calculators)
            hint = did_you_mean(name, [*FUNCTIONS, *DICE_FUNCTIONS, "record", *calculators])
            return self.mistake(f"There is no function or calculator `{name}`.{hint}")
        too_many = signature.most is not None and len(types) > signature.most
        if too_many or len(types) < signature.least or set(named) - set(signature.named):
            return self.mistake(f"`{name}` is written `{signature.usage}`.")
        if name in ("count", "without") and len(types) == 2:
            self.check_ids(node.arguments[1], shapes.item_of(types[0]))
        if name == "sum":
            self.empty_sums[node] = shapes.zero_of(signature.gives(types))
        return signature.gives(types)

    def sheet(self, node: syntax.Call, calculator: Calculator, named: Mapping[str, Type]) -> Type:
        for key, argument in node.named.items():
            if key not in calculator.inputs:
                self.missing(key, calculator.inputs, f"among the inputs of {calculator.id}")
            elif texts := _texts_in(argument):
                _, flaws = coerce(self.game, calculator.inputs[key], texts, limits=False)
                self.mistakes += [flaw.message for flaw in flaws]
        if any(type.name in ("sheet", "list", "any") for type in named.values()):
            self.members |= self.catalog.members_read_from_sheets()
        self.calculators.add(calculator.id)
        return Type("sheet", calculator=calculator.id)

    def die(self, call: syntax.Call, node: Node, scope: Mapping[str, Type]) -> Type:
        """The type of its faces."""
        throws, before = self.throws, self.reads.copy()
        type = self.infer(node, scope)
        if self.throws > throws:
            self.written_dice.add(call)
            self.reads += self.reads - before
            return type
        return shapes.item_of(type) if type.name in ("list", "any") else NUMBER


def _texts_in(node: Node) -> str | list[str]:
    if isinstance(node, syntax.ListOf):
        return [text for item in node.items if isinstance(text := _texts_in(item), str) and text]
    return node.value if isinstance(node, syntax.Literal) and isinstance(node.value, str) else ""


def _called(type: Type) -> str:
    return {"dice": "dice", "entry": f"an entry of {type.kind}", "integer": "a number"}.get(
        type.name, f"a {type.name}"
    )
