"""A calculator in words: its rules written out, and its examples worked through by the engine."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.book import blocks as b
from rulewright.book.flatten import joined
from rulewright.book.showing import Showing
from rulewright.book.wording import in_words, rule_anchor
from rulewright.engine.answers import Shown
from rulewright.engine.model import Calculator, Entry, Example, Plain
from rulewright.engine.names import slug

if TYPE_CHECKING:
    from rulewright.book.book import Book


def calculator_box(book: Book, calculator: Calculator) -> b.CalculatorBox:
    examples = [example for example in book.game.examples if example.calculator == calculator.id]
    example = examples[0] if examples else Example("With the usual choices", calculator.id)
    groups = list(dict.fromkeys(rule.group for rule in calculator.rules.values() if rule.group))
    rules = tuple(
        b.RuleLine(
            rule.name,
            rule.label,
            book.formula(calculator.id, rule.name),
            book.prose(rule.description),
            rule.group or ("Other rules" if groups else ""),
        )
        for group in (*groups, "")
        for rule in calculator.rules.values()
        if rule.group == group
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
    working = book.working(example.calculator, example.inputs, example.rulings)
    calculator = working.calculator
    results = map(working.result, example.expect or calculator.show)
    return b.WorkedExample(
        example.name,
        example_anchor(example),
        calculator.id,
        (*book.prose(example.description), *working.maps()),
        working.given(None if example.inputs or example.expect else calculator.inputs),
        tuple(_result(book, result["label"], result["shown"]) for result in results),
        tuple(
            b.Fact((calculator.rules[name].label,), (_as_printed(value),))
            for name, value in example.printed.items()
        ),
        () if example.legal else working.problems(),
    )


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
        becomes: b.Line = ("becomes ", in_words(book.engine, calculator, formula, entry), *stacking)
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
