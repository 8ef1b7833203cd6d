"""Body, Mind, Spirit's fight: actions, scale, heat and ailments, with figures worked out from the rules."""

import json
import re
from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest

from rulewright.engine.api.requests import answer
from rulewright.engine.model.game_json import game_to_json
from tests.sampling import share_of


class Fight:
    """Played through the worker's door, as the tracker does."""

    def __init__(self, players, enemies, follows=None, **inputs):
        rows = [{"who": who, "side": "players"} for who in players] + [{"who": who} for who in enemies]
        self.stored = {"inputs": {"fighters": rows, **inputs}, "fight": None, "follows": follows or {}}
        self.do("start")

    def ask(self, op, **more):
        request = {"op": op, "game": "body-mind-spirit", "calculator": "fight"}
        reply = json.loads(answer(json.dumps(request | self.stored | more)))
        assert "ok" in reply, reply
        return reply["ok"]

    def do(self, verb, dice=None, **command):
        done = self.ask("fight", command={"do": verb, **command}, dice=dice, seed=1)
        assert "needs" not in done, done["needs"]
        self.stored |= {"inputs": done["inputs"], "fight": done["fight"]}
        for id, inputs in done["saves"].items():
            self.stored["follows"][id]["inputs"] = inputs
        return [line["text"] for line in done["log"]]

    def act(self, row, action, dice=None, **asked):
        return self.do("act", dice, action=action, row=row, asked=asked)[0]

    @property
    def rows(self):
        return self.ask("fight")["view"]["fighters"]

    def figures(self, name):
        return [
            next((each["shown"]["size"] for each in row["figures"] if each["label"].startswith(name)), None)
            for row in self.rows
        ]

    def ailments(self, row):
        return [(each["entry"], each["rounds"]) for each in self.rows[row - 1]["ailments"]]


@pytest.fixture(autouse=True, scope="module")
def loaded(body_mind_spirit):
    answer(json.dumps({"op": "load", "game": game_to_json(body_mind_spirit.game)}))


def dice(*rolls):
    """In the order that they are asked for: attack, defense, armor, drain."""
    return [face for roll in rolls for face in roll]


def sample(entry, **inputs):
    return {"entry": entry, "inputs": inputs}


def test_the_players_go_first_unless_they_are_ambushed():
    for ambushed, order in (False, ["Sellsword", "Bandit"]), (True, ["Bandit", "Sellsword"]):
        fight, acting = Fight(["sellsword"], ["bandit"], ambushed=ambushed), []
        for _ in range(3):
            acting += [row["name"] for row in fight.rows if row["is_acting"]]
            fight.do("next")
        assert acting == [*order, order[0]]


def test_enemies_share_one_pool_and_only_the_boss_has_the_boss_action():
    fight = Fight(["sellsword", "poacher"], ["winter-drake", "bandit", "bandit"])
    fight.do("next")
    # One, and one for each of two players.
    assert fight.figures("Actions") == [3, 3, 4, 3, 3]
    for row, left in (4, [3, 2, 2]), (3, [2, 2, 2]), (5, [1, 1, 1]), (3, [0, 0, 0]):
        fight.act(row, "act")
        assert fight.figures("Actions")[2:] == left
    assert "attack" not in [offer["name"] for offer in fight.rows[2]["offers"]]
    fight.do("next")
    fight.do("next")
    assert fight.figures("Actions")[2:] == [4, 3, 3]


@pytest.mark.parametrize(
    ("attacker", "defender", "more", "pools"),
    [
        ("sellsword", "grave-knight", {}, (6, 5, 2)),  # a sword is parried
        ("poacher", "grave-knight", {}, (6, 2, 2)),  # an arrow must be dodged
        ("hedge-witch", "grave-knight", {"damage_type": "magic"}, (6, 2, 0)),  # mail stops no spell
        ("bandit", "poacher", {"damage_type": "ranged"}, (2, 5, 0)),  # leather stops no arrow
        ("longshot", "bandit", {}, (3 + 7 * 3 + 1, 2, 0)),
        ("sellsword", "duelist", {}, (0, 5, 0)),
        ("sellsword", "duelist", {"attacker_scale": 7}, (3, 5, 0)),  # 6 - 5/2, rounded down
        ("line-trooper", "duelist", {}, (2, 0, 0)),  # its Thrusters have no EP
        ("duelist", "longshot", {}, (5, 3, 0)),
    ],
)
def test_the_dice_that_each_side_rolls(body_mind_spirit, attacker, defender, more, pools):
    filled = body_mind_spirit.fill("exchange", {"attacker": attacker, "defender": defender, **more})
    assert (
        tuple(filled.calculation.result(f"{each}_pool") for each in ("attack", "defense", "armor")) == pools
    )


def test_the_odds_of_a_trooper_hitting_what_cannot_dodge(body_mind_spirit):
    values = body_mind_spirit.calculate("exchange", {"attacker": "line-trooper", "defender": "duelist"})[
        "values"
    ]
    assert Fraction(values["wounds"]["chance"]) == 1 - Fraction(5, 8) ** 2


def test_a_blow_lands_on_a_saved_hero_and_on_a_saved_mecha():
    follows = {
        "ann": {"calculator": "character", "inputs": {"name": "Ann"}},
        "rig": {"calculator": "mecha", "inputs": {"name": "Rig", "power": 5, "damage": 1}},
    }
    saves = [{"save": id, "inputs": {}} for id in follows]
    fight = Fight(saves, ["dire-wolf", "line-trooper"], follows)
    # Three bites, less one parry.
    said = fight.act(3, "attack", dice([5, 5, 1, 6], [1, 2, 2, 2, 2]), target=1)
    assert said == "Dire Wolf hits Ann with Brawling, for 2 damage."
    fight.act(4, "attack", [3, 4], target=2)
    assert [follows[id]["inputs"]["wounds"] for id in follows] == [2, 2]


def test_fumbles_cost_the_attacker_an_action_and_the_defender_a_hit_point():
    fight = Fight(["sellsword"], ["dire-wolf"])
    fight.act(1, "attack", [8] * 6 + [8] * 4, target=2)
    assert fight.figures("HP") == [10, 4]
    assert [offer["name"] for offer in fight.rows[0]["offers"] if "." not in offer["name"]] == ["recover"]
    fight.act(1, "recover")
    assert fight.figures("Actions")[0] == 1


def test_dice_are_told_in_the_order_of_the_table():
    fight = Fight(["sellsword"], ["bandit"])
    command = {"do": "act", "action": "attack", "row": 2, "asked": {"target": 1}}
    line = fight.ask("fight", command=command, dice=dice([1, 1, 1], [2] * 5, [8, 8]))["log"][0]
    assert [(each["rule"], each["term"]) for each in line["throws"]] == [
        ("Attack roll", "3d8"),
        ("Defense roll", "5d8"),
        ("Armor successes", "2d8"),
    ]


def test_an_enchantment_adds_to_armor_and_costs_mp():
    fight = Fight(["hedge-witch"], ["bandit"])
    fight.act(2, "attack", dice([1, 1, 1], [7, 7]), target=1, ward="shielding")
    assert (fight.figures("HP")[0], fight.figures("MP")[0]) == (10 - (3 - 2), 8 - 2)


def test_successes_buy_rounds_of_an_ailment_and_drain_is_paid():
    fight = Fight(["hedge-witch"], ["grave-knight"])
    # Three successes, no dodge, and no Endurance.
    fight.act(1, "cast", dice([1, 2, 2, 3, 8], [2, 2], [5, 5, 5]), target=2, school="wind", for_ailment=2)
    assert (fight.figures("HP"), fight.figures("MP")[0]) == ([10, 8], 7)
    assert fight.ailments(2) == [("stunned", 2)]
    actions = []
    for _ in range(3):
        fight.do("next")
        actions.append(fight.figures("Actions")[1])
        fight.do("next")
    assert actions == [1, 1, 2]


def test_fire_takes_one_success_and_burns_until_it_goes_out():
    fight = Fight(["hedge-witch"], ["grave-knight"])
    fight.act(1, "cast", dice([4, 4, 5, 5, 5, 5], [2, 2], [4, 5, 5]), target=2, for_ailment=1)
    assert (fight.figures("HP")[1], fight.ailments(2)) == (8, [("on-fire", None)])
    fight.do("next")
    fight.act(2, "beat_flames", [4])
    assert "Grave Knight is burned, and then the flames go out." in fight.do("next", [4, 3])
    assert (fight.figures("HP")[1], fight.ailments(2)) == (7, [])


def test_healing_raises_the_fallen_and_its_drain_can_be_split():
    fight = Fight(["hedge-witch", sample("characters/sellsword", wounds=10)], ["bandit"])
    fight.act(1, "heal_another", dice([4, 4, 4, 5, 5], [5, 5, 5]), target=2, in_hp=1)
    assert (fight.figures("HP")[:2], fight.figures("MP")[0]) == ([9, 3], 7)


def test_an_overcharged_system_is_cooled_once_and_only_after_use():
    fight = Fight(["duelist"], ["line-trooper"])
    fight.do("next")
    fight.do("next")
    for _ in range(2):
        fight.act(1, "attack", [5] * 5, target=2)
    fight.do("next")
    assert "Duelist overheats, for 1 damage." in fight.do("next", [2, 2])
    assert fight.figures("HP")[0] == 5
    fight.act(1, "who.allocate", shares={"blade": 1, "thrusters": 1})
    assert fight.figures("Actions")[0] == 2
    fight.act(1, "attack", [5] * 4, target=2)
    assert fight.stored["inputs"]["fighters"][0]["heat"] == 0


CHAPTER = Path(__file__).parents[2] / "content" / "body-mind-spirit" / "running.md"
ADVICE = re.findall(
    r"^\| \[\[encounters/(.+?)]] \|.*\| (\d+)% \| ([\d.]+) \|$", CHAPTER.read_text("utf-8"), re.M
)


def test_the_advice_covers_every_prepared_fight(body_mind_spirit):
    assert [id for id, *_ in ADVICE] == list(body_mind_spirit.game.kinds["encounters"].entries)


@pytest.mark.parametrize(("encounter", "share", "rounds"), ADVICE)
def test_a_prepared_fight_goes_as_the_advice_says(body_mind_spirit, encounter, share, rounds):
    """Few runs, so it catches a fight that has changed its character, not one that has drifted."""
    (inputs,) = (each["inputs"] for each in body_mind_spirit.presets("fight") if each["id"] == encounter)
    request = {"op": "simulate", "game": "body-mind-spirit", "calculator": "fight", "inputs": inputs}
    runs = share_of(10)
    estimate = json.loads(answer(json.dumps(request | {"fight": None, "runs": runs, "seed": 1})))["ok"]
    assert estimate["wins"]["players"]["low"] <= int(share) / 100 <= estimate["wins"]["players"]["high"]
    assert estimate["rounds"] == pytest.approx(float(rounds), rel=0.25 * sqrt(10 / runs))
