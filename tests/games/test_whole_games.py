"""What holds for each of the three smaller games: all of it is there, sound, and shown by an example."""

import pytest

from rulewright.book.book import Book
from rulewright.engine import Engine

# game: {kind: (entries of the original, added entries)}
INVENTORY = {
    "campaign": {
        "units": (1, 5),
        "weapons": (3, 7),
        "armor": (1, 1),
        "abilities": (1, 2),
        "terrain": (8, 0),
        "die-results": (3, 0),
        "ranks": (6, 0),
        "upgrades": (4, 0),
        "unit-types": (2, 0),
        "maps": (0, 2),
        "commanders": (0, 3),
        "squads": (0, 3),
    },
    "cte": {
        "stats": (5, 0),
        "scores": (8, 1),
        "attack-types": (4, 0),
        "states": (3, 0),
        "models": (4, 1),
        "vehicle-classes": (3, 0),
        "vehicle-parts": (0, 28),
        "races": (0, 3),
        "proficiencies": (0, 8),
        "weapons": (0, 6),
        "body-armor": (0, 3),
        "spells": (0, 6),
        "characters": (0, 4),
        "vehicles": (0, 5),
    },
    "body-mind-spirit": {
        "stats": (3, 0),
        "skills": (8, 5),
        "schools": (7, 0),
        "ailments": (6, 0),
        "fumbles": (3, 0),
        "rests": (3, 0),
        "damage-types": (3, 0),
        "enchantments": (4, 0),
        "goals": (4, 0),
        "enemy-tiers": (4, 0),
        "scales": (2, 3),
        "mecha-stats": (3, 0),
        "systems": (1, 6),
        "pilots": (2, 0),
        "gear": (0, 12),
        "characters": (0, 3),
        "enemies": (0, 4),
        "machines": (0, 3),
    },
}


@pytest.fixture(scope="module", params=INVENTORY)
def engine(request, published):
    return Engine(published(request.param).games[request.param])


def test_every_entry_is_there_and_ours_are_marked(engine):
    origins = {
        kind.id: [entry.origin for entry in kind.entries.values()] for kind in engine.game.kinds.values()
    }
    counts = {kind: (found.count(""), found.count("added")) for kind, found in origins.items()}
    assert counts == INVENTORY[engine.game.id]


def test_the_examples_hold_and_the_chapters_have_no_mistake(engine, published):
    project = published(engine.game.id)
    book = Book(project, engine.game.id)
    assert len(book.chapters()) >= 8
    book.errata()
    assert [str(mistake) for mistake in (*project.mistakes, *book.mistakes)] == []


def test_every_calculator_has_an_example(engine):
    assert {example.calculator for example in engine.game.examples} == set(engine.game.calculators)


def test_every_house_rule_changes_the_result_of_an_example(engine):
    shown = {
        switch
        for example in engine.game.examples
        for switch in example.rulings.items()
        if engine.calculate(example.calculator, example.inputs, example.rulings)
        != engine.calculate(example.calculator, example.inputs)
    }
    offered = {
        (ruling.id, option) for ruling in engine.game.rulings.values() for option in [*ruling.options][1:]
    }
    assert shown == offered


def test_an_untouched_form_has_no_problem(engine):
    problems = {
        calculator: engine.calculate(calculator)["problems"] for calculator in engine.game.calculators
    }
    assert problems == {calculator: [] for calculator in engine.game.calculators}


def test_every_sheet_has_samples_and_they_are_legal(engine):
    sheets = [handout.calculator for handout in engine.game.handouts.values() if handout.layout == "sheet"]
    assert len(sheets) == 2
    for calculator in sheets:
        samples = engine.presets(calculator)
        assert len(samples) >= 3
        for sample in samples:
            assert engine.calculate(calculator, sample["inputs"])["problems"] == [], sample["name"]
