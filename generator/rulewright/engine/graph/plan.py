"""A calculator's formulas under one choice of rulings, compiled on first use."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from rulewright.engine.errors import UserError
from rulewright.engine.formula import ast
from rulewright.engine.formula.comparisons import equality_mistakes
from rulewright.engine.formula.compiled import Catalog, Formula, Known, Names
from rulewright.engine.formula.members import spelling
from rulewright.engine.formula.parser import parse
from rulewright.engine.formula.paths import HELD, root_of
from rulewright.engine.formula.premises import still_hold
from rulewright.engine.formula.type_rules import ANY, NUMBER, either, one_for_each, type_of_any
from rulewright.engine.formula.typecheck import compile_formula
from rulewright.engine.graph.compiler import Compiler
from rulewright.engine.graph.definitions import CompiledEffect, Definition
from rulewright.engine.graph.scopes import Scope, entry_scope
from rulewright.engine.graph.sources import Sources
from rulewright.engine.model.effects import Target, find_target
from rulewright.engine.model.game import Calculator, Case, Effect, Entry, Field, Rule, Type
from rulewright.engine.model.types import noun_for
from rulewright.engine.model.types.sheet import holds_sheets
from rulewright.engine.names import did_you_mean
from rulewright.engine.toposort import dependencies_first

_DEEP = 10


class Plan:
    def __init__(
        self,
        catalog: Catalog,
        calculator: Calculator,
        replaced: Mapping[str, str],
        compiler: Compiler,
        like: Plan | None = None,
    ) -> None:
        """It takes over what it can from a plan `like` it: of the same calculator, under other rulings."""
        self.game = catalog.game
        self.calculator = calculator
        self.rules = {name: _as_ruled(calculator, rule, replaced) for name, rule in calculator.rules.items()}
        self.names: dict[str, Field | Rule] = {**calculator.inputs, **self.rules}
        self._scope = Names(catalog, self.names, self.known, has_held=True)
        self._compiler = compiler
        self._definitions: dict[str, Definition] = {}
        self._formulas: dict[tuple[object, ...], Formula] = {}
        self._spare_formulas: Mapping[tuple[object, ...], Formula] = like._formulas if like else {}
        self._members: dict[str, frozenset[str]] = {}

    @cached_property
    def sources(self) -> Sources:
        return Sources(self)

    def compile(
        self, text: str, scope: Scope | None = None, thrown: tuple[str, ...] = (), key: str = ""
    ) -> Formula:
        """Any formula that may read this calculator's names. `key` is the variable of the rule's `for`."""
        known = (text, thrown, key, *scope.items()) if scope else (text, thrown, key)
        if formula := self._formulas.get(known):
            return formula
        formula = self._spare_formulas.get(known)
        if not formula or not still_hold(formula.premises, self._scope):
            formula = compile_formula(text, self._scope, scope or {}, thrown, key)
        return self._compiler.store(self._formulas, known, formula)

    @property
    def compiled(self) -> list[Formula]:
        """Every formula so far."""
        return list(self._formulas.values())

    def known(self, name: str) -> Known:
        if input := self.calculator.inputs.get(name):
            return Known(input.type, is_entered=True)
        if name in self._definitions:
            return self._definitions[name].known
        # Far down a chain of rules, the rest is defined from its end, so as not to recurse further.
        if len(self._compiler.open) > _DEEP:
            for needed in dependencies_first(self._undefined_reads(name), self._undefined_reads):
                if needed not in self._definitions:
                    self._define(needed)
        return self._definitions[name].known if name in self._definitions else self._define(name)

    def is_random(self, path: str) -> bool:
        """Whether it is a rule, or a key of one, whose formulas have dice."""
        name = root_of(path)
        return name in self.rules and self.definition(name).known.random

    def definition(self, name: str) -> Definition:
        if name not in self._definitions:
            if input := self.calculator.inputs.get(name):
                cases = ((None, self.compile(input.default_formula)),) if input.default_formula else ()
                self._definitions[name] = Definition(Known(input.type), self._optional(input.when), cases)
            else:
                self.known(name)
        return self._definitions[name]

    def needs(self, name: str) -> list[str]:
        """Every input and rule that its value may rest on directly."""
        definition = self.definition(name)
        formulas = definition.formulas
        reads = dict.fromkeys(root_of(read) for formula in formulas for read in formula.all_reads)
        if HELD in reads:
            del reads[HELD]
            return [*reads, *self.sources.names_behind(self.sources.holdable)]
        return [*reads, *self.sources.names_behind(definition.effects)] if definition.effects else [*reads]

    @cached_property
    def called(self) -> list[str]:
        formulas = [formula for name in self.names for formula in self.definition(name).formulas]
        return sorted({callee for formula in formulas for callee in formula.calculators})

    @cached_property
    def throwing(self) -> list[str]:
        """The rules that throw dice of their own, or hold a sheet that may."""
        return [
            name
            for name in self.rules
            if holds_sheets(self.known(name).type)
            or any(each.throws for each in self.definition(name).formulas)
        ]

    def members_read_for(self, name: str) -> frozenset[str]:
        """What the rule, and every rule behind it, may read of any sheet."""
        if name not in self._members:
            behind = dependencies_first([name], self.needs)
            formulas = (formula for each in behind for formula in self.definition(each).formulas)
            self._members[name] = frozenset[str]().union(*(formula.members for formula in formulas))
        return self._members[name]

    def own_effects(self, entry: Entry) -> dict[str, list[CompiledEffect]]:
        """Those of an entry that a player has made, by rule."""
        by_rule: dict[str, list[CompiledEffect]] = {}
        for target, written, effect in self._effects_of(entry):
            compiled = self._effect(entry, target, written, effect, self.definition(target.rule))
            by_rule.setdefault(target.rule, []).append(compiled)
        return by_rule

    @cached_property
    def _effects(self) -> dict[str, list[tuple[Entry, Target, str, Effect]]]:
        by_rule: dict[str, list[tuple[Entry, Target, str, Effect]]] = {}
        for kind in self.game.kinds.values():
            for entry in kind.entries.values():
                for target, written, effect in self._effects_of(entry) if entry.effects else ():
                    by_rule.setdefault(target.rule, []).append((entry, target, written, effect))
        return by_rule

    def _effects_of(self, entry: Entry) -> Iterator[tuple[Target, str, Effect]]:
        for written, effects in entry.effects.items():
            with suppress(UserError):  # the audit reports a target that is not there
                target = find_target(self.game, self.game.kinds[entry.kind], written)
                if self.calculator.id in target.calculators:
                    yield from ((target, written, effect) for effect in effects)

    def _undefined_reads(self, name: str) -> list[str]:
        rule, nodes = self.rules[name], list[ast.Node]()
        texts = [rule.items, rule.when, *(text for case in rule.as_cases for text in (case.when, case.then))]
        for *_, effect in self._effects.get(name, ()):
            texts += [effect.when, *effect.steps.values()]
        for text in filter(None, texts):
            with suppress(UserError):
                nodes += parse(text).descendants()
        bound = {rule.variable, *(node.variable for node in nodes if isinstance(node, ast.Clause))}
        bound |= {step[2] for step in self._compiler.open if step[:2] == ("calculators", self.calculator.id)}
        reads = [node.name for node in nodes if isinstance(node, ast.Name) and node.name not in bound]
        return [read for read in reads if read in self.rules and read not in self._definitions]

    def _optional(self, text: str, scope: Scope | None = None, key: str = "") -> Formula | None:
        return self.compile(text, scope, key=key) if text else None

    def _define(self, name: str) -> Known:
        return self._compiler.define(("calculators", self.calculator.id, name), lambda: self._rule(name))

    def _rule(self, name: str) -> Known:
        rule = self.rules[name]
        definition = Definition(Known(ANY), variable=rule.variable, items=self._optional(rule.items))

        def known(value: Type, formulas: list[Formula]) -> Known:
            if definition.items and definition.items.mistakes:
                return Known(ANY)
            type = one_for_each(definition.items.item_type, value) if definition.items else value
            is_keyed = bool(definition.items) and type.name == "map"
            text = definition.cases[0][1].tree.text if len(definition.cases) == 1 else ""
            return Known(type, any(formula.random for formula in formulas), text, is_keyed)

        if definition.items:
            self._compiler.assume(known(ANY, []))
        definition.when = self._optional(rule.when)
        scope, key = definition.scope, rule.variable
        definition.cases = tuple(
            (self._optional(case.when, scope, key), self.compile(case.then, scope, key=key))
            for case in rule.as_cases
        )
        value = type_of_any([then.tree for _, then in definition.cases])
        definition.known = known(value, definition.own_formulas)
        self._compiler.assume(definition.known)
        values = [then.tree for _, then in definition.cases]
        for entry, target, written, effect in self._effects.get(name, ()):
            compiled = self._effect(entry, target, written, effect, definition)
            definition.effects.setdefault(entry.ref, []).append(compiled)
            values += [
                formula.tree for step, formula in compiled.steps.items() if step in ("set", "add", "formula")
            ]
        types = [node.type for node in values if node.text not in ("none", "[]")]
        definition.known = known(either(types) if types else value, definition.formulas)
        return self._compiler.store(self._definitions, name, definition).known

    def _effect(
        self, entry: Entry, target: Target, written: str, effect: Effect, rule: Definition
    ) -> CompiledEffect:
        name, known = target.rule, rule.known
        scope = {**rule.scope, **entry_scope(entry), name: known.type.inner if rule.items else known.type}
        if known.is_keyed:
            scope[f"{name}."] = known.type

        def compiled(text: str) -> Formula:
            return self.compile(text, scope, (name,) * known.random, rule.variable)

        steps = {step: compiled(text) for step, text in effect.steps.items()}
        key, key_formula = target.key, self._optional(target.key_formula, entry_scope(entry))
        mistakes = list(_not_numbers(steps, scope[name]))
        if rule.items and rule.items.mistakes:
            key = ""
        elif (key or key_formula) and not rule.items:
            mistakes.append(f"`{name}` has no `for`, so it has no keys for an effect to reach.")
        elif key_formula:
            keys = Type("entry", kind=known.type.kind) if known.is_keyed else NUMBER
            wrong = equality_mistakes(self.game, key_formula.tree, keys)
            mistakes += [f"`{target.key_formula}` is no key of `{name}`. {reason}" for reason in wrong]
        elif key and known.is_keyed:
            ids = self.game.kinds[known.type.kind].entries
            if (key := spelling(key, ids)) not in ids:
                mistakes.append(f"There is no `{key}` in {known.type.kind}.{did_you_mean(key, ids)}")
        elif key and not key.isdecimal():
            mistakes.append(f"`{name}` is a list, so an effect reaches one of its values by number.")
        return CompiledEffect(
            entry,
            written,
            effect,
            steps=steps,
            when=compiled(effect.when) if effect.when else None,
            key=key,
            key_formula=key_formula,
            mistakes=tuple(mistakes),
        )


def _not_numbers(steps: Mapping[str, Formula], rule: Type) -> Iterator[str]:
    for step, formula in steps.items() if rule.is_numeric else ():
        if step not in ("set", "formula") and formula.type.name in ("text", "word", "entry", "dice", "list"):
            text, type = formula.tree.text, formula.type
            advice = f" Write `throw({text})`." if type.name == "dice" else ""
            yield f"`{step}` needs a number, and `{text}` is {noun_for(type)}.{advice}"


def _as_ruled(calculator: Calculator, rule: Rule, replaced: Mapping[str, str]) -> Rule:
    """A ruling on an included rule reaches it only where it has not been replaced."""
    for owner in calculator.id, *rule.included_from:
        if text := replaced.get(f"{owner}.{rule.name}"):
            return replace(rule, formula=text, cases=tuple[Case, ...](), says="")
    return rule
