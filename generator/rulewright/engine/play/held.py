"""What a character has, for a printed sheet: its entries, its features, and what its player has made."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from rulewright.engine.dice.distribution import Odds
from rulewright.engine.display.formatter import Formatter
from rulewright.engine.display.rule_words import effect_words
from rulewright.engine.display.shown import Part, Shown, without_keys
from rulewright.engine.display.words import plain_text
from rulewright.engine.errors import FormulaError, WorkLimitError
from rulewright.engine.formula.paths import root_of
from rulewright.engine.graph.calculation import Calculation
from rulewright.engine.graph.holdings import Copy, entries_in
from rulewright.engine.language import tr
from rulewright.engine.model.game import Entry
from rulewright.engine.model.types.own_entry import visible_fields
from rulewright.engine.model.values import Map


class MarkedAnswer(TypedDict):
    """One that a sheet draws as boxes, a clock or a track."""

    question: str  # as in `SheetLayout.questions`
    path: str  # of its state in `View.inputs`
    label: str
    value: Shown


class FeatureLine(TypedDict):
    """An entry that was granted, or that asks something."""

    origin: str  # the input or rule that it comes from in the end
    entry: Shown
    answers: list[Part]  # of type `none` while the question is open
    text: str  # all of the answers but the marked ones
    marked: list[MarkedAnswer]


class OwnCard(TypedDict):
    """An entry that the player has made."""

    name: str
    singular: str
    facts: list[Part]  # its fields, then its effects
    description: str  # plain text


class Printed(TypedDict):
    features: list[FeatureLine]  # each after the one that brought it
    own: list[OwnCard]


def printed(calculation: Calculation) -> Printed:
    own = calculation.holdings.own_entries.values()
    return {
        "features": list(feature_lines(calculation)),
        "own": [_own_card(calculation, entry) for entry in own],
    }


def held_entries(calculation: Calculation) -> list[Entry]:
    """Those that it holds, or has in its inputs and displayed results. Left out are the keys of a table of
    figures, and advice in play on what could be picked, such as the cure for an ailment."""
    calculator = calculation.calculator

    def not_numbers(names: Iterable[str]) -> list[str]:
        return [name for name in names if not calculation.plan.known(name).type.is_numeric]

    def in_all(names: Iterable[str]) -> list[Entry]:
        return [entry for found in calculation.memo.parts("entries", names, find).values() for entry in found]

    def find(name: str) -> list[Entry]:
        if calculation.sheet.seed is None and calculation.plan.known(name).random:
            return []  # the keys of a rule with `for` would be counted together, to no purpose
        value = calculation.settled(name)
        is_table = isinstance(value, Map) and name in calculator.rules
        if is_table or isinstance(value, (Odds, FormulaError, WorkLimitError)):
            return []
        found = (entry for entry, _ in entries_in(value) if entry.written is None)
        return sorted(found, key=calculation.run.game.order_of)

    def places() -> tuple[list[str], list[str]]:
        """The inputs and rules that may name entries: in building, and in play."""
        built = [name for name, input in calculator.inputs.items() if input.type.name != "answers"]
        built = [name for name in built if calculation.applies(name)]
        built += [*calculator.show, *(name for step in calculator.steps for name in step.show)]
        return not_numbers(built), not_numbers(calculator.play.show if calculator.play else ())

    built, played = calculation.memo.part("places of entries", places)
    offered = {(input.type.item or input.type).kind for input in calculator.inputs.values()}
    in_play = in_all(played)
    held = in_all(built) + [copy.entry for copy in calculation.copies() if copy.entry.written is None]
    return list(dict.fromkeys([*held, *(entry for entry in in_play if entry.kind not in offered)]))


def feature_lines(calculation: Calculation) -> Iterator[FeatureLine]:
    """An entry that an input, an answer or a displayed rule names has a line only if it asks something."""
    formatter, calculator = Formatter(calculation.run, opens_sheets=False), calculation.calculator
    unseen = calculator.rules.keys() - calculator.displayed_rules
    for copy in calculation.copies():
        answers, marked = _answers(calculation, copy) if copy.entry.asks else ([], {})
        if answers or not copy.slot or copy.slot in unseen:
            root = copy
            while root.source:
                root = root.source
            yield {
                "origin": root_of(root.slot),
                "entry": formatter.shown(copy.entry),
                "answers": answers,
                "text": "; ".join(
                    f"{part['label']}: {part['value']['text']}"
                    for part in answers
                    if part["name"] not in marked
                ),
                "marked": list(marked.values()),
            }


def copy_name(copy: Copy) -> str:
    return f"{copy.entry.name} {copy.number}" if copy.number > 1 else copy.entry.name


def _answers(calculation: Calculation, copy: Copy) -> tuple[list[Part], dict[str, MarkedAnswer]]:
    formatter, answers = Formatter(calculation.run, opens_sheets=False), list[Part]()
    marked: dict[str, MarkedAnswer] = {}
    for slot in calculation.holdings.questions(copy):
        try:
            applies = calculation.inputs.applies(slot)
        except FormulaError:  # which is among the problems
            applies = True
        if applies:
            value = formatter.shown(
                None if slot.is_unanswered else calculation.settled(slot.path), slot.field
            )
            answers.append({"name": slot.field.name, "label": slot.field.label, "value": value})
            if slot.field.has_marks:
                marked[slot.field.name] = {
                    "question": f"{copy.entry.ref}.{slot.field.name}",
                    "path": slot.path,
                    "label": tr("{name}: {text}", name=copy_name(copy), text=slot.field.label),
                    "value": value,
                }
    return answers, marked


def _own_card(calculation: Calculation, entry: Entry) -> OwnCard:
    formatter, kind = Formatter(calculation.run, opens_sheets=False), calculation.run.game.kinds[entry.kind]
    facts: list[Part] = []
    for field in visible_fields(kind.fields.values(), kind):
        try:
            value = calculation.run.field_values.field(entry, field.name)
        except FormulaError:  # a formula that needs a field which the player has left empty
            continue
        if value or (value == 0 and value is not False):
            shown = without_keys(formatter.shown(value, field), kind.hidden)
            facts.append({"name": field.name, "label": field.label, "value": shown})
    plan = calculation.plan
    effects = (effect for each in plan.own_effects(entry).values() for effect in each)
    if text := "; ".join(plain_text(effect_words(plan, each)) for each in effects if not each.all_mistakes):
        facts.append({"name": "effects", "label": tr("Effects"), "value": {"type": "text", "text": text}})
    return {"name": entry.name, "singular": kind.singular, "facts": facts, "description": entry.description}
