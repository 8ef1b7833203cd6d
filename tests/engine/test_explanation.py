import pytest

from rulewright.engine.errors import Refusal
from tests.engine.building import calculator, engine_with, lantern

WARDEN = {"level": 3, "points": {"might": 2}, "gear": ["cudgel", "buckler"], "ailments": ["dazed"]}


def terms(explanation, part="terms"):
    return [(term["text"], [source["label"] for source in term["sources"]]) for term in explanation[part]]


def test_a_sum_is_told_term_by_term_with_the_values_put_in():
    hp = lantern().explain("hero", ["hp"], WARDEN)
    assert (hp["formula"], hp["filled"], hp["text"]) == ("might × 2 + training", "5 × 2 + 15", "25")
    assert terms(hp) == [("+10", ["Might"]), ("+15", ["Training"])]
    assert [ruling["id"] for ruling in hp["rulings"]] == ["hit-points"]


def test_a_term_leads_down_to_the_row_behind_it():
    [source] = lantern().explain("hero", ["hp"], WARDEN)["terms"][1]["sources"]
    row = lantern().explain("hero", source["path"], WARDEN)["terms"][0]["sources"][0]
    assert (row["kind"], row["id"], row["field"], row["row"]) == ("callings", "warden", "levels", 3)


def test_each_item_of_a_summed_list_is_a_term():
    assert terms(lantern().explain("hero", ["load"], WARDEN)) == [("+1.5", ["Cudgel"]), ("+2", ["Buckler"])]


def test_effects_follow_in_order_with_the_value_after_each():
    guard = lantern().explain("hero", ["guard"], WARDEN)
    assert terms(guard, "effects") == [("9", ["Buckler"]), ("4", ["Dazed"])]
    assert guard["effects"][1]["filled"] == "floor(9 / 2)"


def test_a_house_rule_shows_its_own_formula():
    assert lantern().explain("hero", ["hp"], WARDEN, {"hit-points": "once"})["filled"] == "5 + 15"


def test_a_path_goes_into_another_calculator():
    inputs = {"defender": {"wounds": 5}}
    sources = lantern().explain("brawl", ["felled"], inputs)["terms"][0]["sources"]
    path = next(source["path"] for source in sources if source["id"] == "hp_left")
    inner = lantern().explain("brawl", path, inputs)
    assert (inner["calculator"], inner["filled"]) == ("hero", "12 − 5")
    assert (
        lantern().explain("brawl", inner["terms"][0]["sources"][0]["path"], inputs)["filled"] == "3 × 2 + 6"
    )


def test_before_a_throw_the_dice_stay_dice():
    margin = lantern().explain("strike", ["margin"])
    assert margin["filled"] == "2d6 + 1 − 8"
    assert [term["text"] for term in margin["terms"]] == ["7 on average", "+1", "−8"]


@pytest.mark.parametrize("seed", range(5))
def test_after_a_throw_it_tells_of_that_very_throw(seed):
    faces = lantern().view("strike", seed=seed)["throws"][0]["faces"]
    assert lantern().explain("strike", ["margin"], seed=seed)["filled"] == f"{sum(map(int, faces))} + 1 − 8"


def test_a_failed_rule_is_told_as_far_as_it_got():
    failed = engine_with(calculator({"zero": "0", "x": "1 + 4 / zero"})).explain("test", ["x"])
    assert failed["filled"] == "1 + 4 / 0"
    assert "divides by zero" in failed["failure"]


@pytest.mark.parametrize("path", [[], ["nothing"], ["hp", "7.hp"], ["hp", "x"]])
def test_a_path_to_nowhere_is_refused(path):
    with pytest.raises(Refusal):
        lantern().explain("hero", path)
