"""The audit of a whole game, under the book's rulings and under each house rule."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import combinations

from rulewright.engine import limits
from rulewright.engine.audit.calculators import in_calculator
from rulewright.engine.audit.circles import circles
from rulewright.engine.audit.entries import in_entries_of, unreachable_effects
from rulewright.engine.audit.formulas import in_formula, unknown
from rulewright.engine.audit.lookups import check_rows
from rulewright.engine.audit.sheets import endless_sheets
from rulewright.engine.errors import FormulaError, ModelPath, PathMistake
from rulewright.engine.graph.field_values import FieldValues
from rulewright.engine.graph.ruleset import Ruleset
from rulewright.engine.graph.scopes import fields_within
from rulewright.engine.model.game import Field, Game, Kind, Option
from rulewright.engine.model.types import describe_type
from rulewright.engine.model.types.number import number_in
from rulewright.engine.model.types.range import lookup_fields
from rulewright.engine.model.types.sheet import holds_sheets


def audit_rules(game: Game, knows_what_is_held: bool = True) -> list[PathMistake]:
    """Where an input, a grant or a question could not be read, any entry may have come through it."""
    for calculator in game.calculators.values():
        if len(calculator.rules) + len(calculator.inputs) > limits.RULES:
            message = f"A calculator may have {limits.RULES:,} inputs and rules at most."
            return [PathMistake(("calculators", calculator.id), message)]
    ruleset = Ruleset(game, {})
    mistakes = [*_in_formulas(ruleset, game.calculators), *_in_rulings(game)]
    mistakes += unreachable_effects(ruleset, knows_what_is_held)
    mistakes += _in_options(ruleset, set(mistakes))
    return list(dict.fromkeys(mistakes))


def audit_values(field_values: FieldValues, formulas_are_sound: bool) -> list[PathMistake]:
    """What only working values out can show: computed fields, sheets and the rows of tables."""
    mistakes = list(endless_sheets(field_values))
    for kind in field_values.game.kinds.values():
        mistakes += _in_values(field_values, kind, formulas_are_sound)
    return list(dict.fromkeys(mistakes))


def _in_formulas(ruleset: Ruleset, calculators: Collection[str]) -> Iterator[PathMistake]:
    """What is included is checked again where it is, and only what is new there is told."""
    game = ruleset.game
    chosen = [id for id in game.calculators if id in calculators]
    told: dict[str, set[str]] = {}
    for id in sorted(chosen, key=lambda id: len(game.calculators[id].includes)):
        plan = ruleset.plan(id)
        inherited = {message for included in plan.calculator.includes for message in told.get(included, ())}
        mistakes = [*in_calculator(plan), *in_entries_of(plan)]
        told[id] = {mistake.message for mistake in mistakes}
        yield from (mistake for mistake in mistakes if mistake.message not in inherited)
    yield from {mistake.message: mistake for mistake in reversed([*circles(ruleset, told)])}.values()
    for kind in game.kinds.values():
        for field in kind.fields.values():
            path: ModelPath = ("kinds", kind.id, "fields", field.name)
            if field.formula:
                formula = ruleset.field_formula(kind.id, field)
                yield from in_formula((*path, "formula"), formula, "A computed field")
                if formula.type.innermost.name == "image" != field.type.innermost.name:
                    yield PathMistake(
                        path, f"This gives a picture. Add `type: {describe_type(formula.type)}`."
                    )
            yield from _in_fixed(path, field)


def _in_fixed(path: ModelPath, outer: Field) -> Iterator[PathMistake]:
    """A kind's field has no formulas but its `formula`."""
    for field, _, here in fields_within(outer, {}, path):
        for key, limit in ("min", field.min), ("max", field.max):
            if limit and number_in(limit) is None:
                message = f"The `{key}` of a field is a number; only an input's may be a formula."
                yield PathMistake((*here, key), message)
        if field.formula and field is not outer:
            yield PathMistake(here, "Only a kind's own fields can be computed, not a record's.")
        if field.type.innermost.name == "row":
            yield PathMistake(here, "Only an action can ask for a row.")


def _in_options(ruleset: Ruleset, known: set[PathMistake]) -> Iterator[PathMistake]:
    """Each option is tried alone, and then the pairs that could close a circle between them."""
    game, sound = ruleset.game, []
    for ruling in game.rulings.values():
        for option in list(ruling.options.values())[1:]:
            place: ModelPath = ("rulings", ruling.id, "options", option.id, "rules")
            switched = Ruleset(game, {ruling.id: option.id}, like=ruleset)
            mistakes = [
                each for each in _in_formulas(switched, _touched(ruleset, option)) if each not in known
            ]
            for mistake in mistakes:
                target = ".".join(map(str, mistake.path[1:4:2]))
                yield PathMistake((*place, target) if target in option.rules else place, mistake.message)
            if not mistakes and not known and _reads_more(ruleset, switched, option):
                sound.append((ruling.id, option))
    for (first, one), (second, other) in combinations(sound, 2):
        both = Ruleset(game, {first: one.id, second: other.id}, like=ruleset)
        shared = _touched(ruleset, one) & _touched(ruleset, other)
        if first != second and shared and (mistakes := list(_in_formulas(both, shared))):
            message = f"Together with `{first}: {one.id}`, this fails. {mistakes[0].message}"
            yield PathMistake(("rulings", second, "options", other.id), message)


def _touched(ruleset: Ruleset, option: Option) -> set[str]:
    """The calculators whose rules the option replaces, and those that read them."""
    replaced = set(ruleset.game.including([target.partition(".")[0] for target in option.rules]))
    return {
        calculator for calculator in ruleset.game.calculators if replaced & ruleset.reached_from(calculator)
    }


def _reads_more(book: Ruleset, switched: Ruleset, option: Option) -> bool:
    def needs(ruleset: Ruleset, target: str) -> set[str]:
        calculator, _, rule = target.partition(".")
        return {
            read for each in ruleset.plan(calculator).definition(rule).own_formulas for read in each.all_reads
        }

    return any(needs(switched, target) - needs(book, target) for target in option.rules)


def _in_rulings(game: Game) -> Iterator[PathMistake]:
    known = dict.fromkeys(f"{each.id}.{rule}" for each in game.calculators.values() for rule in each.rules)
    replaced_by: dict[str, str] = {}
    for ruling in game.rulings.values():
        subjects = [*known, *game.calculators]
        yield from unknown(("rulings", ruling.id, "about"), ruling.about, subjects, "rule or calculator")
        for place, option in enumerate(ruling.options.values()):
            path = ("rulings", ruling.id, "options", option.id, "rules")
            if place == 0 and option.rules:
                yield PathMistake(
                    path, "The first option is what the calculators hold, so it replaces no rules."
                )
            yield from unknown(path, option.rules, known, "rule")
            for target in (target for target in option.rules if target in known):
                for reached in game.rules_reached_by(target):
                    if (other := replaced_by.setdefault(reached, ruling.id)) != ruling.id:
                        message = f"The ruling {other} replaces {reached} too; only one ruling may."
                        yield PathMistake((*path, target), message)


def _in_values(field_values: FieldValues, kind: Kind, formulas_are_sound: bool) -> Iterator[PathMistake]:
    for field in kind.fields.values():
        if (field.formula or holds_sheets(field.type)) and formulas_are_sound:
            for entry in kind.entries.values():
                try:
                    field_values.field(entry, field.name)
                except FormulaError as error:
                    yield PathMistake(("kinds", kind.id, "entries", entry.id), str(error))
    for field in lookup_fields(kind.fields.values()):
        if not field.formula:
            yield from check_rows(field_values, kind, field)
