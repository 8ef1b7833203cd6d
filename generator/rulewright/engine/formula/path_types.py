"""The parts of a formula that are nodes of the graph: an answer, a key of a rule, and what is held."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Protocol

from rulewright.engine.formula import ast, paths, type_rules
from rulewright.engine.formula.ast import Node
from rulewright.engine.formula.compiled import Known
from rulewright.engine.formula.member_types import MemberTypes
from rulewright.engine.formula.members import spelling
from rulewright.engine.formula.type_rules import ANY, FLAG
from rulewright.engine.model.game import Game, Type
from rulewright.engine.model.types import TYPES, noun_for

Scope = Mapping[str, Type]


class Checker(Protocol):
    game: Game
    names: Collection[str]
    look_up: Callable[[str], Known]
    has_held: bool
    looping: set[str]
    key: str
    thrown: Collection[str]
    locals: set[str]
    reads: Counter[str]
    members: MemberTypes

    def check(self, node: Node, scope: Scope) -> Type: ...

    def check_equality(self, node: Node, against: Type) -> None: ...

    def member(self, node: ast.Member, target: Type, key: Type) -> Type: ...

    def mistake(self, message: str) -> Type: ...

    def note_random(self, node: Node) -> None: ...


class PathTypes:
    def __init__(self, checker: Checker) -> None:
        self.checker = checker
        self.game = checker.game

    def of(self, node: ast.Member, scope: Scope) -> Type | None:
        """A member that is a node of its own: an answer, what is held of a kind, or a key of a rule."""
        if not isinstance(holder := node.target, ast.Name):
            return None
        name, written = holder.name, node.key.value if isinstance(node.key, ast.Literal) else None
        if (answer := f"{name}.{written}") in scope and name not in self.checker.looping:
            holder.type, node.path = scope[name], answer
            self.checker.locals.add(answer)
            return scope[answer]
        if self.is_held_itself(holder, scope) and isinstance(written, str):
            if (kind := spelling(written, self.game.kinds)) not in self.game.kinds:
                return self.checker.members.missing(kind, self.game.kinds, "among the kinds")
            node.path = f"{paths.HELD}.{kind}"
            self.checker.reads[node.path] += 1
            return type_rules.list_of(Type("entry", kind=kind))
        if f"{name}." in scope and name not in self.checker.looping:
            return self._own_key(node, holder, scope)
        if (
            name in scope
            or name not in self.checker.names
            or not (known := self.checker.look_up(name)).is_keyed
        ):
            return None
        holder.type, holder.path, node.path = known.type, name, f"{name}."
        type = self.checker.member(node, known.type, self.checker.check(node.key, scope))
        is_same = node.key.text == self.checker.key and self.checker.key not in self.checker.looping
        if isinstance(node.key, ast.Literal):
            node.key.value = spelling(str(node.key.value), self.game.kinds[known.type.kind].entries)
        key = (
            node.key.value
            if isinstance(node.key, ast.Literal)
            else paths.SAME_KEY
            if is_same
            else paths.ANY_KEY
        )
        self.checker.reads[f"{name}.{key}"] += 1
        if known.random:
            self.checker.note_random(node)
        return type

    def _own_key(self, node: ast.Member, holder: ast.Name, scope: Scope) -> Type | None:
        """In an effect on `score.str`, `score` is that key's value, and `score.str` is still understood."""
        whole = scope[f"{holder.name}."]
        ids = self.game.kinds[whole.kind].entries
        if isinstance(node.key, ast.Literal):
            if (id := spelling(str(node.key.value), ids)) not in ids:
                return None
            node.key.value = id
        elif self.checker.check(node.key, scope) != Type("entry", kind=whole.kind):
            return None
        holder.type, node.path = whole, f"{holder.name}."
        self.checker.locals.add(node.path)
        if holder.name in self.checker.thrown:
            self.checker.note_random(node)
        return whole.inner

    def is_held_itself(self, node: Node, scope: Scope) -> bool:
        is_free = "held" not in scope and "held" not in self.checker.names
        return self.checker.has_held and is_free and isinstance(node, ast.Name) and node.name == "held"

    def held_kinds(self, node: Node, scope: Scope) -> tuple[str, ...]:
        if isinstance(node, ast.Member) and self.is_held_itself(node.target, scope):
            kind = spelling(node.key.text, self.game.kinds)
            return (kind,) if kind in self.game.kinds else ()
        return tuple(self.game.kinds) if self.is_held_itself(node, scope) else ()

    def of_being_held(self, node: ast.Comparison, item: Node, kinds: tuple[str, ...], scope: Scope) -> Type:
        node.held_kinds = kinds
        node.operands[1].type = type_rules.list_of(Type("entry", kind=kinds[0]) if len(kinds) == 1 else ANY)
        type = self.checker.check(item, scope)
        if len(kinds) == 1:
            self.checker.check_equality(item, Type("entry", kind=kinds[0]))
        elif not isinstance(item, ast.Literal) and TYPES[type.name].compares_as != "text" and type != ANY:
            self.checker.mistake(f"Only an entry can be held, and `{item.text}` is {noun_for(type)}.")
        if isinstance(item, ast.Literal):
            kind, _, id = str(item.value).rpartition("/")
            found = [each for each in kinds if kind in ("", each) and id in self.game.kinds[each].entries]
            if len(found) == 1:
                node.held_kinds, item.value, item.type = (found[0],), id, Type("entry", kind=found[0])
                self.checker.reads[f"{paths.HELD}.{found[0]}.{id}"] += 1
            elif found:
                self.checker.mistake(
                    f"`{id}` could be of {' or '.join(found)}. Say which: `{item.text} in held.{found[0]}`."
                )
            elif len(kinds) > 1:
                self.checker.members.missing(
                    id, [id for each in kinds for id in self.game.kinds[each].entries], "to hold"
                )
        else:
            self.checker.reads[f"{paths.HELD}.{paths.ANY_KEY}"] += 1
        return FLAG
