"""A game under one choice of rulings: its formulas, compiled on first use."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from rulewright.engine.errors import UserError
from rulewright.engine.formula import type_rules
from rulewright.engine.formula.compiled import EVERY_MEMBER, Formula, Known, Names
from rulewright.engine.formula.typecheck import compile_formula
from rulewright.engine.graph.actions import compile_action
from rulewright.engine.graph.compiler import Compiler
from rulewright.engine.graph.plan import Plan
from rulewright.engine.graph.turns import compile_turns
from rulewright.engine.model.game import Entry, Field, Game, Type
from rulewright.engine.model.types.sheet import holds_sheets
from rulewright.engine.names import did_you_mean
from rulewright.engine.toposort import dependencies_first


def choose_options(game: Game, rulings: Mapping[str, object]) -> dict[str, str]:
    """Only the choices that differ from the book's."""
    for ruling_id, option in rulings.items():
        if ruling_id not in game.rulings:
            raise UserError(f"There is no ruling `{ruling_id}`.{did_you_mean(ruling_id, game.rulings)}")
        options = game.rulings[ruling_id].options
        if not isinstance(option, str) or option not in options:
            offered = f"Its options are {', '.join(options)}." if options else "It has no options."
            raise UserError(f"The ruling {ruling_id} has no option `{option}`. {offered}")
    chosen = {key: str(rulings[key]) for key in sorted(rulings)}
    return {key: option for key, option in chosen.items() if option != next(iter(game.rulings[key].options))}


class Ruleset:
    def __init__(self, game: Game, options: Mapping[str, str], like: Ruleset | None = None) -> None:
        """It shares with a ruleset `like` it, of the same game, the formulas that its options leave alone."""
        self.game = game
        self._compiler = Compiler()
        self._field_formulas: dict[tuple[str, str], Formula] = {}
        self._members_behind: dict[frozenset[str], frozenset[str]] = {}
        replaced = {
            target: formula
            for ruling in game.rulings.values()
            if ruling.options
            for target, formula in ruling.options[
                options.get(ruling.id) or next(iter(ruling.options))
            ].rules.items()
        }
        self._plans: dict[str, Plan] = {
            id: Plan(self, calculator, replaced, self._compiler, like.plan(id) if like else None)
            for id, calculator in game.calculators.items()
        }

    def plan(self, calculator: str) -> Plan:
        if calculator not in self._plans:
            for plan in self._plans.values():
                if calculator in plan.calculator.aliases:
                    return plan
            raise UserError(f"There is no calculator `{calculator}`.{did_you_mean(calculator, self._plans)}")
        return self._plans[calculator]

    def reached_from(self, calculator: str) -> set[str]:
        """The calculator itself, and all that it reads, directly or through others."""
        return set(dependencies_first([calculator], lambda caller: self.plan(caller).called))

    def rules_reached_from(self, calculator: str) -> set[str]:
        """Every `calculator.rule` that its results, problems, actions or turns may rest on."""
        plan = self.plan(calculator)
        # A sheet that is passed in shows its problems, and one that is displayed its values.
        whole = [
            plan.definition(name).known.type for name in (*plan.calculator.inputs, *plan.calculator.show)
        ]
        opened = {calculator, *(inner.calculator for type in whole for inner in type.within())} - {""}
        # A tracker offers the actions of its rows' sheets too.
        acting = [
            formula
            for id in (opened if plan.calculator.turns else [calculator])
            for formula in self._formulas_in_play(id)
        ]
        called = {calculator, *(callee for formula in acting for callee in formula.calculators)}
        others = set[str]().union(*map(self.reached_from, called))

        def read_of_sheets(formulas: Iterable[Formula]) -> Iterator[str]:
            members = {member for formula in formulas for member in formula.members}
            for other in others if members else ():
                names = self.plan(other).names
                yield from (f"{other}.{each}" for each in names if members & {each, EVERY_MEMBER})

        def reads(target: str) -> Iterator[str]:
            owner, _, name = target.partition(".")
            yield from (f"{owner}.{needed}" for needed in self.plan(owner).needs(name))
            yield from read_of_sheets(self.plan(owner).definition(name).formulas)

        own = (f"{id}.{name}" for id in opened for name in self.plan(id).names)
        return set(dependencies_first([*own, *read_of_sheets(acting)], reads))

    def _formulas_in_play(self, calculator: str) -> Iterator[Formula]:
        plan = self.plan(calculator)
        for action in plan.calculator.actions.values():
            yield from compile_action(plan, action).formulas
        if plan.calculator.turns:
            turns = compile_turns(plan, plan.calculator.turns)
            yield from filter(None, (turns.side, turns.out, turns.order, turns.actions))

    def known(self, calculator: str, name: str) -> Known:
        return self._plans[calculator].known(name)

    def members_behind(self, members: frozenset[str]) -> frozenset[str]:
        """These members of sheets, and all that they read in turn of the sheets that are handed to them.

        It is asked while running, not while compiling, which could lead back from a callee to its caller.
        """
        if members not in self._members_behind:
            self._members_behind[members] = frozenset(dependencies_first(members, self._members_read_for))
        return self._members_behind[members]

    def _members_read_for(self, member: str) -> Iterator[str]:
        for plan in self._sheet_takers:
            roots = plan.names if member == EVERY_MEMBER else plan.names.keys() & {member}
            yield from (read for root in roots for read in plan.members_read_for(root))

    @cached_property
    def _sheet_takers(self) -> list[Plan]:
        return [
            plan
            for plan in self._plans.values()
            if any(holds_sheets(input.type) for input in plan.calculator.inputs.values())
        ]

    def field_type(self, kind: str, name: str) -> Type:
        field = self.game.kinds[kind].fields.get(name)
        if field is None:
            return type_rules.list_of(type_rules.TEXT) if name == "aliases" else type_rules.TEXT
        if field.type.name != "any" or not field.formula:
            return type_rules.ANY if field.type.name == "any" else field.type
        if (kind, name) in self._field_formulas:
            return self._field_formulas[kind, name].type
        return self._compiler.define(
            ("kinds", kind, name), lambda: Known(self.field_formula(kind, field).type)
        ).type

    def field_formula(self, kind: str, field: Field) -> Formula:
        if (kind, field.name) not in self._field_formulas:
            known = [*self.game.kinds[kind].fields, *Entry.OWN_FIELDS]
            names = Names(self, known, lambda name: Known(self.field_type(kind, name)))
            formula = compile_formula(field.formula, names, {"this": Type("entry", kind=kind)})
            return self._compiler.store(self._field_formulas, (kind, field.name), formula)
        return self._field_formulas[kind, field.name]
