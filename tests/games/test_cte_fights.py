"""C:TE's tracker: actions with the dice typed in, and what its GM chapter says of the prepared fights."""

import json
import re
from math import sqrt

import pytest

from rulewright.engine.api.requests import answer
from rulewright.engine.model.game_json import game_to_json
from tests.conftest import REPOSITORY
from tests.sampling import share_of

ADVICE = (REPOSITORY / "content/cte/running.md").read_text("utf-8")
PILOTED = {"vehicle": "long-odds", "person": "gear-pilot", "side": "party"}
MAGE, GUARD, TRUCK = (
    {"person": "field-mage", "side": "party"},
    {"person": "hired-guard"},
    {"vehicle": "toll-collector"},
)


@pytest.fixture(scope="module")
def ask(cte):
    answer(json.dumps({"op": "load", "game": game_to_json(cte.game)}))

    def run(op, fighters, **more):
        request = {
            "op": op,
            "game": "cte",
            "calculator": "skirmish",
            "inputs": {"fighters": fighters},
            **more,
        }
        reply = json.loads(answer(json.dumps(request)))
        assert "ok" in reply, reply
        return reply["ok"]

    return run


def changed(row):
    """What has been laid over the samples."""
    sheets = (row.get(name) for name in ("vehicle", "person"))
    return {
        key: value
        for sheet in sheets
        if isinstance(sheet, dict)
        for key, value in sheet["inputs"].items()
        if value
    }


@pytest.mark.parametrize(
    ("rows", "action", "asked", "dice", "after"),
    [
        # Needs 15 − 2 + 3 = 16. Four over makes 15 into 21, less 10, and the pilot is safe.
        ([GUARD, PILOTED], "attack", {}, [20], [{}, {"damage_taken": 11}]),
        # Needs 15 − 6 + 0 = 9. One over makes 25 into 28, which a vest does not stop.
        ([MAGE, GUARD], "cast", {"spell": "firelance"}, [10], [{"mp_spent": 8}, {"wounds": 28}]),
        # Needs 15 − 5 + 1 = 11. The cannon does 30 less 5, the missile misses, and both make heat.
        ([PILOTED, TRUCK], "fire", {}, [11, 10], [{"heat": 7}, {"damage_taken": 25}]),
        # Needs 17. Momentum is 36, as in the book's example.
        ([TRUCK, PILOTED], "ram", {"spaces": 12}, [17], [{"damage_taken": 23}, {"damage_taken": 36}]),
    ],
)
def test_an_action_lands_on_the_person_or_the_vehicle(ask, rows, action, asked, dice, after):
    command = {"action": action, "row": 1, "asked": {"target": 2, **asked}}
    done = ask("fight", rows, command={"do": "act", **command}, dice=dice)
    assert list(map(changed, done["inputs"]["fighters"])) == after
    assert ask("odds", rows, **command)["changes"]


def test_a_row_shows_its_sensors_and_not_its_spells(ask):
    hunter = {"vehicle": {"entry": "vehicles/night-shift", "inputs": {"switched_on": ["night-vision"]}}}
    fighters = ask("fight", [MAGE, hunter])["view"]["fighters"]
    assert [[each["entry"] for each in row["ailments"]] for row in fighters] == [[], ["night-vision"]]


@pytest.mark.parametrize(("id", "share"), re.findall(r"\[\[encounters/([\w-]+)\]\] \| (\d+)%", ADVICE))
def test_the_chapters_figures_hold_under_another_seed(ask, cte, id, share):
    fighters = cte.game.kinds["encounters"].entries[id].fields["fight"]["fighters"]
    tally = ask("simulate", fighters, runs=share_of(50), seed=2)["tally"]
    assert 100 * tally["wins"]["party"] / tally["runs"] == pytest.approx(
        int(share), abs=18 * sqrt(50 / tally["runs"])
    )
