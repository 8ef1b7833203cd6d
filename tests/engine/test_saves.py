import json

import pytest

from rulewright.engine.errors import Refusal
from rulewright.engine.game_json import game_to_json
from rulewright.engine.requests import answer
from rulewright.engine.saves import make_save, open_save
from tests.engine.building import lantern


def save(**changes):
    return make_save(lantern(), "hero", {"level": 2}) | changes


def test_a_save_opens_as_it_was_made():
    assert open_save(lantern(), save()) == {"save": save(), "moved": [], "problems": []}


def test_an_alias_finds_a_renamed_entry():
    assert open_save(lantern(), save(inputs={"ailments": ["stunned"]}))["save"]["inputs"] == {
        "ailments": ["dazed"]
    }


def test_what_the_game_no_longer_knows_is_flagged_and_kept():
    old = save(inputs={"gear": ["lance", "cudgel"], "mood": "grim"}, rulings={"gone": "yes"}, portrait="x")
    opened = open_save(lantern(), old)
    assert [opened["save"][key] for key in ("inputs", "rulings", "portrait")] == [
        old["inputs"],
        old["rulings"],
        "x",
    ]
    assert len(opened["problems"]) == 3


def test_it_shows_which_values_moved():
    moved = open_save(lantern(), save(values={"hp": 16, "guard": 7}))["moved"]
    assert moved == [{"name": "hp", "label": "Hit points", "before": "16", "after": "17"}]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "format 2"),
        ({"game": "other"}, "for the game `other`"),
        ({"calculator": "gone"}, "no calculator `gone`"),
        ({"inputs": [1]}, "damaged"),
        ({"name": "x" * 1_000_001}, "too large"),
        ({"inputs": json.loads('{"a":' * 50 + "1" + "}" * 50)}, "too large"),
    ],
)
def test_a_save_that_cannot_be_opened_is_refused_with_the_reason(changes, message):
    with pytest.raises(Refusal, match=message):
        open_save(lantern(), save(**changes))


def test_the_worker_gets_answers_and_refusals_as_json():
    def ask(**request):
        return json.loads(answer(json.dumps({"game": "lantern", **request})))

    ask(op="load", game=game_to_json(lantern().game))
    assert ask(op="view", calculator="hero", rulings={"gone": "yes"})["ok"]["values"]["hp"] == 12
    assert ask(op="act", calculator="hero", action="rest", inputs={"wounds": 5})["ok"]["inputs"] == {
        "wounds": 2
    }
    assert "not a save" in ask(op="open", save=[])["refused"]
