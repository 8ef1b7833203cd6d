"""Rulings, and the errata page that they and the examples' misprints make up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulewright.book import blocks as b
from rulewright.book.calculators import example_anchor, rule_link
from rulewright.book.flatten import line_of
from rulewright.book.targets import ERRATA_TITLE
from rulewright.book.wording import in_words
from rulewright.engine.model import Example, Option, Ruling
from rulewright.engine.names import slug

if TYPE_CHECKING:
    from rulewright.book.book import Book

_INTRODUCTION = "Where the rules left room for doubt, this is what the book holds, and why."
_SWITCHES = (
    " Where a ruling has several options, the first is the rule; the others are house rules to switch on."
)
_MISPRINTS = "The original printed these figures otherwise than this book's rules work them out."


def ruling_box(book: Book, ruling: Ruling) -> b.RulingBox:
    swapped = list(dict.fromkeys(name for option in ruling.options.values() for name in option.rules))
    return b.RulingBox(
        ruling.id,
        line_of(book.prose(ruling.question)),
        book.prose(ruling.answer),
        book.prose(ruling.why),
        tuple(_choice(book, option, swapped) for option in ruling.options.values()),
        tuple(rule_link(book, name) for name in ruling.about if name not in swapped),
        ruling.origin == "added",
    )


def errata(book: Book) -> b.Document:
    rulings = book.game.rulings.values()
    misprinted = [example for example in book.game.examples if example.printed]
    content: list[b.Block] = []
    if rulings:
        has_switches = any(ruling.options for ruling in rulings)
        content.append(b.Paragraph((_INTRODUCTION + _SWITCHES * has_switches,)))
    topics: dict[str, list[Ruling]] = {}
    for ruling in sorted(rulings, key=lambda ruling: not ruling.topic):
        topics.setdefault(ruling.topic, []).append(ruling)
    for topic, settled in topics.items():
        title = topic or ("Other rulings" if len(topics) > 1 else "Rulings")
        content.append(b.Heading(2, (title,), f"on-{slug(title)}"))
        content += (book.ruling(ruling.id) for ruling in settled)
    if misprinted:
        anchor = "printed-figures" if "misprints" in book.game.rulings else "misprints"
        content += (
            b.Heading(2, ("Misprints",), anchor),
            b.Paragraph((_MISPRINTS,)),
            _misprints(book, misprinted),
        )
    return b.Document(b.Target("ruling"), ERRATA_TITLE, tuple(content))


def _choice(book: Book, option: Option, swapped: list[str]) -> b.Choice:
    formulas = []
    for name in swapped:
        calculator_id, _, rule = name.partition(".")
        calculator = book.game.calculators[calculator_id]
        formula = in_words(book.engine, calculator, option.rules.get(name, calculator.rules[rule].formula))
        formulas.append(b.Fact((rule_link(book, name),), (formula,)))
    return b.Choice(option.id, option.label, book.prose(option.description), tuple(formulas))


def _misprints(book: Book, examples: list[Example]) -> b.Table:
    rows = []
    for example in examples:
        calculator = book.game.calculators[example.calculator]
        working = book.working(calculator.id, example.inputs, example.rulings)
        link = b.Link(b.Target("calculator", calculator.id, anchor=example_anchor(example)), (example.name,))
        for name, fact in zip(example.printed, book.example(example).misprints, strict=False):
            right = b.Styled("strong", book.line(working.result(name)["shown"]))
            rows.append(b.Row(tuple(map(b.Cell, ((link,), fact.label, fact.content, (right,))))))
    columns = (
        b.Column(("Example",)),
        b.Column(("Figure",)),
        b.Column(("Printed",), "center"),
        b.Column(("Should be",), "center"),
    )
    return b.Table(columns, tuple(rows))
