"""A view that takes values over from the one before equals a view worked out from nothing."""

from random import Random

import pytest

from rulewright.engine.engine import Engine
from rulewright.reading.project import read_project
from tests.conftest import REPOSITORY
from tests.web.forms import EXPEDITION
from tests.web.random_inputs import random_inputs, random_rulings

GAMES = {
    path.parent.name: project
    for project in (REPOSITORY, EXPEDITION)
    for path in sorted(project.glob("data/*/game.yml"))
}
EDITS = 12


@pytest.mark.parametrize("game_id", GAMES)
def test_a_view_does_not_depend_on_the_views_before_it(game_id):
    game, chance = read_project(GAMES[game_id], only=game_id).games[game_id], Random(game_id)
    engine = Engine(game)
    for calculator in game.calculators.values():
        inputs, rulings = {}, {}
        for _ in range(EDITS if calculator.inputs else 0):
            field = chance.choice(list(calculator.inputs.values()))
            others = {name: value for name, value in inputs.items() if name != field.name}
            edited = others | random_inputs(game, [field], chance)
            if chance.random() < 0.1:
                rulings = random_rulings(game, chance)
            afresh = engine.fill(calculator.id, edited, rulings)
            assert engine.view(calculator.id, edited, rulings) == afresh.view(), (calculator.id, edited)
            if not afresh.flaws:  # nothing is carried past an unreadable input
                inputs = edited
