"""The Campaign System's advice on fair fights, and the balance of the units that this edition adds.

For a figure of the chapter: rulewright simulate campaign/battle --from FILE --runs 100 --seed 1
"""

import re
from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest
import yaml

from rulewright.engine.api.saves.play import SaveInPlay
from rulewright.engine.api.tracker import Tracker
from rulewright.engine.fight.seats import Progress
from tests.conftest import REPOSITORY
from tests.sampling import share_of

FIGHTS = Path(__file__).parent / "fights" / "campaign"
CHAPTER = (REPOSITORY / "content" / "campaign" / "missions.md").read_text(encoding="utf-8")
STATED = {
    name.lower().replace(" ", "-"): int(share) / 100
    for name, share in re.findall(r"^\| ([\w ]+) \|.*\| (\d+)% \|$", CHAPTER, re.MULTILINE)
} | {"summit": int(re.search(r"win (\d+)% of the time", CHAPTER)[1]) / 100}
RUNS = share_of(16)


def players_win(campaign, inputs):
    tally = Tracker(SaveInPlay(campaign, "battle", inputs), Progress()).simulation().run(RUNS, 1)["tally"]
    assert tally["unfinished"] == 0
    return tally["wins"]["players"] / RUNS


@pytest.mark.parametrize("file", sorted(FIGHTS.iterdir()), ids=lambda file: file.stem)
def test_a_short_run_agrees_with_the_chapter(campaign, file):
    stated = STATED[file.stem]
    margin = 2 * sqrt(stated * (1 - stated) / RUNS) + 1 / RUNS
    assert players_win(campaign, yaml.safe_load(file.read_bytes())) == pytest.approx(stated, abs=margin)


@pytest.mark.parametrize(("hunter", "prey"), [("grenadiers", "foot-soldiers"), ("archers", "grenadiers")])
def test_a_unit_routs_its_prey_even_if_that_moves_first(campaign, hunter, prey):
    squads = [
        {"troops": f"units/{prey}", "side": "players", "square": "B5"},
        {"troops": f"units/{hunter}", "square": "K5"},
    ]
    assert players_win(campaign, {"squads": squads}) < 1 / 2


def test_every_unit_outfights_another_and_is_outfought_by_one(campaign):
    """By the share of the enemy's hit points that a phase of attacks takes, on level ground."""
    units = campaign.game.kinds["units"].entries

    def toll(attacker, defender):
        inputs = {"attacker": {"unit": attacker}, "defender": {"unit": defender}}
        damage = campaign.calculate("engagement", inputs)["values"]["damage"]
        return Fraction(damage["mean"]) / campaign.field_value(units[defender], "hp")

    tolls = {(one, other): toll(one, other) for one in units for other in units if one != other}
    beats = [pair for pair in tolls if tolls[pair] > tolls[pair[::-1]]]
    assert {winner for winner, _ in beats} == {loser for _, loser in beats} == set(units)
