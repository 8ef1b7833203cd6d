"""A calculator in words: its rules written out, and its examples worked through by the engine."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.book import blocks as b
from rulewright.book.flatten import joined
from rulewright.book.showing import Showing, is_blank
from rulewright.book.wording import in_words, rule_anchor
from rulewright.engine.answers import Shown, View
from rulewright.engine.model import Calculator, Entry, Example, Plain
from rulewright.engine.names import label_for, slug

if TYPE_CHECKING:
    from rulewright.book.book import Book


def calculator_box(book: Book, calculator: Calculator) -> b.CalculatorBox:
    examples = [example for example in book.game.examples if example.calculator == calculator.id]
    example = examples[0] if examples else Example("With the usual choices", calculator.id)
    rules = tuple(
        b.RuleLine(
            rule.name,
            rule.label,
            book.formula(calculator.id, rule.name),
            book.prose(rule.description),
            rule.group,
        )
        for rule in calculator.rules.values()
    )
    checks = tuple(in_words(book.engine, calculator, check.require) for check in calculator.checks)
    return b.CalculatorBox(
        calculator.id,
        calculator.title,
        calculator.origin == "added",
        book.prose(calculator.description),
        b.Rules(calculator.id, rules, checks),
        book.example(example),
    )


def example_anchor(example: Example) -> str:
    return f"example-{slug(example.name)}"


def worked_example(book: Book, example: Example) -> b.WorkedExample:
    calculator = book.game.calculators[example.calculator]
    view = book.view(calculator.id, example.inputs, example.rulings)
    results = [view["results"][name] for name in example.expect or calculator.show if name in view["results"]]
    return b.WorkedExample(
        example.name,
        example_anchor(example),
        calculator.id,
        book.prose(example.description),
        given(
            book,
            calculator,
            view,
            example.inputs or ({} if example.expect else view["inputs"]),
            example.rulings,
        ),
        tuple(_result(book, result["label"], result["shown"]) for result in results),
        tuple(
            b.Fact((calculator.rules[name].label,), (_as_printed(value),))
            for name, value in example.printed.items()
            if name in calculator.rules
        ),
        tuple(problem["message"] for problem in view["problems"]),
    )


def given(
    book: Book, calculator: Calculator, view: View, names: Iterable[str], rulings: dict[str, str]
) -> tuple[b.Fact, ...]:
    """The inputs of these names as the engine understood them, and the house rules in force."""
    facts = [
        b.Fact((calculator.inputs[name].label,), book.line(view["inputs"][name]["shown"]))
        for name in names
        if name in view["inputs"] and not is_blank(view["inputs"][name]["shown"])
    ]
    for id, option in rulings.items():
        ruling = book.game.rulings[id]
        if option != next(iter(ruling.options)):
            label = f"{label_for(id)}: {ruling.options[option].label}"
            facts.append(b.Fact(("House rule",), (b.Link(b.Target("ruling", id), (label,)),)))
    return tuple(facts)


def rule_link(book: Book, name: str) -> b.Link:
    """A link to `calculator.rule`, or to `calculator`."""
    calculator_id, _, rule = name.partition(".")
    calculator = book.game.calculators[calculator_id]
    if rule not in calculator.rules:
        return b.Link(b.Target("calculator", calculator.id), (calculator.title,))
    return b.Link(
        b.Target("calculator", calculator.id, anchor=rule_anchor(rule)), (calculator.rules[rule].label,)
    )


def effects_of(book: Book, entry: Entry) -> tuple[b.Fact, ...]:
    facts = []
    for name, formula in entry.effects.items():
        calculator = book.game.calculators[name.partition(".")[0]]
        stacking = (", for each copy",) if entry.stacks else ()
        becomes = ("becomes ", in_words(book.engine, calculator, formula, entry), *stacking)
        facts.append(b.Fact(joined(((calculator.title,), (rule_link(book, name),)), ": "), becomes))
    return tuple(facts)


def _result(book: Book, label: str, shown: Shown) -> b.Fact:
    fact = Showing(book).fact(label, shown)
    if shown["type"] == "chance":
        return replace(fact, is_figure=True)
    if "mean" in shown:
        return b.Fact((f"{label}, on average",), fact.content, is_figure=True)
    return fact


def _as_printed(value: Plain) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_as_printed(part)}" for key, part in value.items())
    return ", ".join(map(_as_printed, value)) if isinstance(value, list) else str(value)
