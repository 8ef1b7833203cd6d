"""What is no mistake, but may be an oversight: things that were written and then never used."""

import re
from collections.abc import Iterator

from rulewright.book import blocks as b
from rulewright.book.book import Book
from rulewright.book.flatten import walk
from rulewright.engine.model import Calculator, Field, Game
from rulewright.reading.attachments import not_published, why_unpublished
from rulewright.reading.files import Files
from rulewright.reading.findings import Findings
from rulewright.reading.mistakes import Mistake, in_order

_MOST_NAMED = 5
_WORD = re.compile(r"\w+")
_DRAWN_ON_THE_MAP = re.compile(r"\b(reach|path_cost)\(")
_MEMBER = re.compile(r"""[.\["'](\w+)""")


def advice_on(book: Book) -> list[Mistake]:
    return in_order([*_unlinked_entries(book), *_unproven_and_unused(book), *_unpublished_files(book)])


def _unlinked_entries(book: Book) -> Iterator[Mistake]:
    """A kind's own table links to all of its entries, and so does not count."""
    links = (node.target for node in walk(tuple(book.chapters())) if isinstance(node, b.Link))
    linked = {(target.kind, target.id) for target in links}
    for kind in book.game.kinds.values():
        lonely = [e for e in kind.entries.values() if (e.kind, e.id) not in linked and not book.backlinks(e)]
        are_many = len(lonely) > _MOST_NAMED
        for entry in lonely[:1] if are_many else lonely:
            others = f", nor to {len(lonely) - 1:,} more entries of {kind.id}" if are_many else ""
            yield Mistake(
                book.project.locate(book.game.id, ("kinds", kind.id, "entries", entry.id)),
                f"Nothing links to `{entry.name}`{others}. "
                f'In a chapter, write [[{kind.id}/{entry.id}]] or {{{{ table("{kind.id}") }}}}.',
            )


def _unproven_and_unused(book: Book) -> Iterator[Mistake]:
    game = book.game
    texts = [source.text for source in (*book.sources.values(), *book.templates.values())]
    texts += [passage.text for passage in book.passages if "{" in passage.text]
    texts += [field.formula for kind in game.kinds.values() for field in kind.fields.values()]
    formulas = {id: list(_formulas(game, calculator)) for id, calculator in game.calculators.items()}
    texts += [text for each in formulas.values() for _, text in each]
    read_from_outside = {name for text in texts for name in _MEMBER.findall(text)}
    for id, calculator in game.calculators.items():
        examples = [example for example in game.examples if example.calculator == id]
        if not examples:
            message = f"The calculator `{id}` has no example, so nothing tests it. Add one to examples.yml."
            yield Mistake(book.project.locate(game.id, ("calculators", id)), message)
        view = book.engine.view(id)
        if any(result["shown"]["type"] == "failed" for result in view["results"].values()):
            said = " ".join(problem["message"] for problem in view["problems"][:3])
            yield Mistake(
                book.project.locate(game.id, ("calculators", id)), f"As `{id}` opens, a rule fails. {said}"
            )
        steps = [*calculator.steps, *filter(None, [calculator.play])]
        used = {*calculator.show, *(name for step in steps for name in step.show), *read_from_outside}
        used |= {name for example in examples for name in example.expect}
        used |= {name for owner, text in formulas[id] for name in _WORD.findall(text) if name != owner}
        used |= {name for name, rule in calculator.rules.items() if _DRAWN_ON_THE_MAP.search(rule.formula)}
        for name in calculator.rules.keys() - used:
            message = f"Nothing uses the rule `{name}`. Add it to `show`, or remove it."
            yield Mistake(book.project.locate(game.id, ("calculators", id, "rules", name)), message)


def _formulas(game: Game, calculator: Calculator) -> Iterator[tuple[str, str]]:
    """Every text in which the calculator's names are in scope, with the rule that it is for, if any."""
    for rule in calculator.rules.values():
        yield rule.name, f"{rule.formula} {rule.out_of}"
    for check in calculator.checks:
        yield "", " ".join([check.require, *re.findall(r"\{[^{}]+\}", check.message)])
    for action in calculator.actions.values():
        yield "", " ".join([action.when, *action.set.values(), *map(_limits, action.inputs.values())])
    yield "", " ".join(map(_limits, calculator.inputs.values()))
    changes = [entry.effects for kind in game.kinds.values() for entry in kind.entries.values()]
    changes += [option.rules for ruling in game.rulings.values() for option in ruling.options.values()]
    for target, text in (change for each in changes for change in each.items()):
        if target.startswith(f"{calculator.id}."):
            yield target.partition(".")[2], text


def _limits(input: Field) -> str:
    return f"{input.min} {input.max} {input.choices} {input.when}"


def _unpublished_files(book: Book) -> Iterator[Mistake]:
    files = Files(book.project.root, book.project.content_dir)
    for file in files.walk(files.content_dir / book.game.id, Findings()):
        if file.suffix.lower() != ".md" and (why := why_unpublished(file)):
            yield Mistake(files.place(file), not_published("This file", why))
