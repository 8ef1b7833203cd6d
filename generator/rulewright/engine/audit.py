"""Every mistake in a game's formulas that can be found without filling in a calculator."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations, pairwise

from rulewright.engine import limits
from rulewright.engine.contents import Contents
from rulewright.engine.errors import Failure, Flaw, Path
from rulewright.engine.formula.compiled import Formula
from rulewright.engine.formula.tokens import KEYWORDS
from rulewright.engine.literals import number_in
from rulewright.engine.model import Calculator, Field, Game, Kind, Option, Type
from rulewright.engine.names import did_you_mean
from rulewright.engine.plan import Plan, dependencies_first
from rulewright.engine.problems import HOLE
from rulewright.engine.rulebook import Rulebook
from rulewright.engine.run import Run
from rulewright.engine.type_text import types_within
from rulewright.engine.values import Range


def audit(game: Game) -> list[Flaw]:
    rulebook = Rulebook(game, {})
    flaws = [*_formulas(rulebook, game.calculators), *_targets(game)]
    flaws += _options(rulebook, set(flaws))
    contents, formulas_are_sound = Contents(rulebook, Run), not flaws
    for kind in game.kinds.values():
        flaws += _entries(contents, kind, formulas_are_sound)
    return list(dict.fromkeys(flaws))


def _options(rulebook: Rulebook, known: set[Flaw]) -> Iterator[Flaw]:
    """Each option is tried alone, and then the pairs that could close a circle between them."""
    game, sound = rulebook.game, []
    for ruling in game.rulings.values():
        for option in list(ruling.options.values())[1:]:
            place: Path = ("rulings", ruling.id, "options", option.id, "rules")
            switched = Rulebook(game, {ruling.id: option.id})
            flaws = [flaw for flaw in _formulas(switched, _touched(rulebook, option)) if flaw not in known]
            for flaw in flaws:
                target = ".".join(map(str, flaw.path[1:4:2]))
                yield Flaw((*place, target) if target in option.rules else place, flaw.message)
            if not flaws and not known and _reads_more(rulebook, switched, option):
                sound.append((ruling.id, option))
    for (first, one), (second, other) in combinations(sound, 2):
        both = Rulebook(game, {first: one.id, second: other.id})
        if first != second and (
            flaws := list(_formulas(both, _touched(rulebook, one) & _touched(rulebook, other)))
        ):
            message = f"Together with `{first}: {one.id}`, this fails. {flaws[0].message}"
            yield Flaw(("rulings", second, "options", other.id), message)


def _touched(rulebook: Rulebook, option: Option) -> set[str]:
    """The calculators whose rules the option replaces, and those that read them."""
    replaced = {target.partition(".")[0] for target in option.rules}
    return {
        calculator for calculator in rulebook.game.calculators if replaced & rulebook.reached_from(calculator)
    }


def _reads_more(book: Rulebook, switched: Rulebook, option: Option) -> bool:
    def needs(rulebook: Rulebook, target: str) -> set[str]:
        calculator, _, rule = target.partition(".")
        return set(rulebook.plan(calculator).definition(rule).needs)

    return any(needs(switched, target) - needs(book, target) for target in option.rules)


def _formulas(rulebook: Rulebook, calculators: Collection[str]) -> Iterator[Flaw]:
    game = rulebook.game
    for calculator in game.calculators.values():
        if len(calculator.rules) + len(calculator.inputs) > limits.RULES:
            yield Flaw(
                ("calculators", calculator.id),
                f"A calculator may have {limits.RULES:,} inputs and rules at most.",
            )
            return
    for calculator in game.calculators.values():
        if calculator.id in calculators:
            yield from _Calculator(rulebook.plan(calculator.id)).flaws()
    for kind in game.kinds.values():
        for field in kind.fields.values():
            path: Path = ("kinds", kind.id, "fields", field.name)
            if field.formula and (formula := rulebook.field_formula(kind.id, field)):
                yield from _mistakes((*path, "formula"), formula, "A computed field")
            yield from _fixed(path, field)
    for circle in rulebook.trail.circles:
        noun, owner, name = circle[0]
        names = [step[2] if step[1] == owner else f"{step[1]}.{step[2]}" for step in (*circle, circle[0])]
        part = "fields" if noun == "kinds" else "rules" if name in game.calculators[owner].rules else "inputs"
        yield Flaw(
            (noun, owner, part, name), f"These go in a circle, each needing the next: {' -> '.join(names)}."
        )


def _mistakes(path: Path, formula: Formula, must_be_certain: str = "") -> Iterator[Flaw]:
    yield from (Flaw(path, message) for message in formula.mistakes)
    if must_be_certain and formula.random:
        yield Flaw(path, f"{must_be_certain} cannot depend on dice.")


def _fixed(path: Path, field: Field) -> Iterator[Flaw]:
    """A field that is not an input has no formulas but a kind's `formula`."""
    for key, limit in ("min", field.min), ("max", field.max):
        if limit and number_in(limit) is None:
            yield Flaw((*path, key), f"The `{key}` of a field is a number; only an input's may be a formula.")
    yield from _inner_fields(path, field.type)


def _inner_fields(path: Path, type: Type) -> Iterator[Flaw]:
    for inner in (type.item or type).fields:
        if inner.formula:
            yield Flaw(
                (*path, "fields", inner.name), "Only a kind's own fields can be computed, not a record's."
            )
        yield from _fixed((*path, "fields", inner.name), inner)


def _unknown(path: Path, names: Collection[str], known: Collection[str], noun: str) -> Iterator[Flaw]:
    for place, name in enumerate(names):
        if name not in known:
            key = name if isinstance(names, Mapping) else place
            yield Flaw((*path, key), f"There is no {noun} `{name}` here.{did_you_mean(name, known)}")


class _Calculator:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.calculator = plan.calculator
        self.path: Path = ("calculators", plan.calculator.id)

    def flaws(self) -> Iterator[Flaw]:
        calculator, path = self.calculator, self.path
        for part, names in ("inputs", calculator.inputs), ("rules", calculator.rules):
            for name in names:
                if name in KEYWORDS:
                    yield Flaw(
                        (*path, part, name),
                        f"`{name}` is a word of the formula language; choose another name.",
                    )
        for name in calculator.rules.keys() & calculator.inputs.keys():
            yield Flaw((*path, "rules", name), f"`{name}` is both an input and a rule.")
        for input in calculator.inputs.values():
            yield from self._input((*path, "inputs", input.name), input)
        for rule in calculator.rules.values():
            definition = self.plan.definition(rule.name)
            if definition.formula:
                yield from _mistakes((*path, "rules", rule.name, "formula"), definition.formula)
            yield from self._certain((*path, "rules", rule.name, "out_of"), rule.out_of, "`out_of`")
            for entry, effect in definition.effects.items():
                target = f"{calculator.id}.{rule.name}"
                yield from _mistakes(("kinds", entry.kind, "entries", entry.id, "effects", target), effect)
        for place, check in enumerate(calculator.checks):
            yield from self._certain((*path, "checks", place, "require"), check.require, "A check")
            for hole in HOLE.findall(check.message):
                yield from self._certain((*path, "checks", place, "message"), hole, "A message")
            yield from _unknown(
                (*path, "checks", place), {check.input: 0} if check.input else {}, calculator.inputs, "input"
            )
        for action in calculator.actions.values():
            here: Path = (*path, "actions", action.name)
            yield from _unknown((*here, "set"), action.set, calculator.inputs, "input")
            yield from self._certain((*here, "when"), action.when, "`when`")
            for asked in action.inputs.values():
                yield from self._input((*here, "inputs", asked.name), asked)
            scope = {name: asked.type for name, asked in action.inputs.items()}
            for name, text in action.set.items():
                yield from _mistakes((*here, "set", name), self.plan.compile(text, scope))
        yield from _layout(path, calculator)

    def _certain(self, path: Path, text: str, what: str) -> Iterator[Flaw]:
        if text:
            yield from _mistakes(path, self.plan.compile(text), what)

    def _input(self, path: Path, input: Field) -> Iterator[Flaw]:
        for key in "min", "max", "choices", "when":
            yield from self._certain((*path, key), getattr(input, key), f"`{key}`")
        yield from _inner_fields(path, input.type)
        calculators = self.plan.catalog.game.calculators

        def always_held(calculator: str) -> list[str]:
            return [
                held for other in calculators[calculator].inputs.values() for held in _required_sheet(other)
            ]

        if self.calculator.id in dependencies_first(_required_sheet(input), always_held):
            yield Flaw(path, "This sheet would hold itself without end; make it `optional`.")


def _required_sheet(input: Field) -> list[str]:
    return [input.type.calculator] if input.type.name == "sheet" and not input.optional else []


def _layout(path: Path, calculator: Calculator) -> Iterator[Flaw]:
    yield from _unknown((*path, "show"), calculator.show, calculator.rules, "rule")
    steps = [((*path, "steps", place), step) for place, step in enumerate(calculator.steps)]
    for here, step in [*steps, *([((*path, "play"), calculator.play)] if calculator.play else [])]:
        yield from _unknown((*here, "inputs"), step.inputs, calculator.inputs, "input")
        yield from _unknown((*here, "show"), step.show, calculator.rules, "rule")


def _targets(game: Game) -> Iterator[Flaw]:
    """Effects and rulings name rules of other files."""
    known = dict.fromkeys(
        f"{calculator.id}.{rule}" for calculator in game.calculators.values() for rule in calculator.rules
    )
    for kind in game.kinds.values():
        for entry in kind.entries.values():
            path: Path = ("kinds", kind.id, "entries", entry.id, "effects")
            yield from _unknown(path, entry.effects, known, "rule")
    replaced_by: dict[str, str] = {}
    for ruling in game.rulings.values():
        yield from _unknown(
            ("rulings", ruling.id, "about"), ruling.about, [*known, *game.calculators], "rule or calculator"
        )
        for place, option in enumerate(ruling.options.values()):
            path = ("rulings", ruling.id, "options", option.id, "rules")
            if place == 0 and option.rules:
                yield Flaw(path, "The first option is what the calculators hold, so it replaces no rules.")
            yield from _unknown(path, option.rules, known, "rule")
            for target in option.rules:
                if (other := replaced_by.setdefault(target, ruling.id)) != ruling.id:
                    yield Flaw(
                        (*path, target), f"The ruling {other} replaces {target} too; only one ruling may."
                    )


def _entries(contents: Contents, kind: Kind, formulas_are_sound: bool) -> Iterator[Flaw]:
    for field in kind.fields.values():
        has_sheets = any(type.name == "sheet" for type in types_within(field.type))
        if (field.formula or has_sheets) and formulas_are_sound:
            for entry in kind.entries.values():
                try:
                    contents.field(entry, field.name)
                except Failure as failure:
                    yield Flaw(("kinds", kind.id, "entries", entry.id), str(failure))
        if field.type.name == "range" and not field.formula:
            yield from _ranges(contents, kind, field)


def _ranges(contents: Contents, kind: Kind, field: Field) -> Iterator[Flaw]:
    rows = [
        (span, entry)
        for entry in kind.entries.values()
        if isinstance(span := contents.field(entry, field.name), Range)
    ]
    rows.sort(key=lambda row: (row[0].low is not None, row[0].low))
    for (before, earlier), (after, entry) in pairwise(rows):
        path: Path = ("kinds", kind.id, "entries", entry.id, "fields", field.name)
        if before.high is None or after.low is None or after.low <= before.high:
            yield Flaw(path, f"{entry.name} ({after}) overlaps {earlier.name} ({before}).")
        elif after.low > before.high + 1:
            gap = Range(before.high + 1, after.low - 1)
            yield Flaw(
                path,
                f"There is a gap at {gap}, between {earlier.name} ({before}) and {entry.name} ({after}).",
            )
