import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.engine import Engine
from rulewright.engine.formula.functions import FUNCTIONS
from tests.engine.games import audit, calculator, engine_with, field, game_with, outcome_of
from tests.sampling import share_of

CASES = yaml.safe_load(Path(__file__).with_name("formulas.yml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("formula", "expected"), CASES["gives"].items())
def test_a_formula_gives_what_the_language_says(formula, expected):
    outcome = engine_with(calculator({"x": formula})).calculate("test")
    # As text, since to Python true is 1.
    assert json.dumps(outcome) == json.dumps({"values": {"x": expected}, "problems": []})


@pytest.mark.parametrize(("formula", "cause"), CASES["fails"].items())
def test_a_failed_rule_has_no_value_and_one_problem(formula, cause):
    outcome = outcome_of(formula)
    assert outcome["values"] == {"x": None}
    [problem] = outcome["problems"]
    assert cause in problem


@pytest.mark.parametrize(("formula", "message"), CASES["mistakes"].items())
def test_a_mistake_is_found_before_anything_runs(formula, message):
    [mistake] = audit(game_with(calculator({"x": formula})))
    assert mistake.path[:4] == ("calculators", "test", "rules", "x")
    assert message in mistake.message


@pytest.mark.parametrize("target", ["data", "data.items", "data.items.cudgel", "hero()", "1", '"a"', "[[1]]"])
@pytest.mark.parametrize("name", ["__class__", "__dict__", "kind", "fields", "inputs", "numerator", "upper"])
def test_no_formula_reaches_an_attribute_of_python(target, name):
    hidden_from_the_audit = f'({target})["{name[:2]}" + "{name[2:]}"]'
    outcome = outcome_of(hidden_from_the_audit)
    assert outcome["values"] == {"x": None}
    assert name in outcome["problems"][0]


def test_rules_cannot_double_a_list_past_the_limit():
    rules = {"r0": "[1, 1]"} | {f"r{n}": f"[r{n - 1}, r{n - 1}]" for n in range(1, 60)}
    outcome = engine_with(calculator(rules)).calculate("test")
    assert outcome["values"]["r59"] is None
    assert len(outcome["problems"]) == 1


def test_a_long_chain_of_rules_in_any_order_works():
    rules = {f"r{n}": f"r{n + 1} + 1" for n in range(900)} | {"r900": "0"}
    assert engine_with(calculator(rules)).calculate("test")["values"]["r0"] == 900


VALUES = st.sampled_from(
    [
        *[
            "0",
            "2",
            "-1",
            "1/2",
            "true",
            "none",
            '"a"',
            '"B2"',
            "[]",
            "[1, 2]",
            '["a", 1]',
            "[[1], none]",
            "1d2",
        ],
        *[
            "record(a=1)",
            "[record(a=1), 2]",
            "data",
            "data.items",
            "data.loads",
            "data.items.cudgel",
            "hero()",
        ],
        *["data.items.cudgel.damage", "data.loads.light.weight", "data.callings.warden.adjusts", "strike()"],
    ]
)
OPERATORS = st.sampled_from(["+", "-", "*", "/", "//", "%", "**", "<", "==", "in", "and", "or"])
ANY_FORMULA = st.recursive(
    VALUES,
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, OPERATORS, inner),
        st.builds("({})[{}]".format, inner, inner),
        st.builds("sum({} for n in {})".format, inner | st.just("n"), inner),
        st.builds(
            "{}({})".format,
            st.sampled_from([*FUNCTIONS]),
            st.lists(inner, min_size=1, max_size=3).map(", ".join),
        ),
    ),
    max_leaves=4,
)


@settings(max_examples=share_of(400), deadline=None, derandomize=True)
@given(ANY_FORMULA, st.sampled_from([None, 1]))
def test_any_formula_is_a_mistake_a_problem_or_a_value_but_never_a_crash(formula, seed):
    game = game_with(calculator({"x": formula}), rulings={})
    if not audit(game):
        engine = Engine(game)
        view = json.loads(json.dumps(engine.view("test", seed=seed)))
        assert (view["results"]["x"]["shown"]["type"] == "failed") == bool(view["problems"])
        assert engine.explain("test", ["x"], seed=seed)["text"] == view["results"]["x"]["shown"]["text"]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("die == 4", True),
        ("6 == die", False),
        ("die in [4, 8]", True),
        ("count(sizes, 10)", 1),
        ("sorted(sizes)", ["4", "10"]),
        ("sorted(weights)", ["light", "heavy"]),
    ],
)
def test_words_are_compared_and_sorted_as_their_type_lists_them(formula, expected):
    inputs = [
        field("die", "one of 4, 6, 8", default="4"),
        field("sizes", "list of one of 4, 10", default=["10", "4"]),
        field("weights", "list of one of light, heavy", default=["heavy", "light"]),
    ]
    assert engine_with(calculator({"x": formula}, inputs)).calculate("test")["values"] == {"x": expected}


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("die == 5", "is not one of 4, 6, 8"),
        ("die == n", "can never equal"),
        ("die > 4", 'die in ["6", "8"]'),
    ],
)
def test_a_word_is_no_number(formula, message):
    inputs = [field("die", "one of 4, 6, 8", default="4"), field("n", "integer", default=4)]
    [mistake] = audit(game_with(calculator({"x": formula}, inputs)))
    assert message in mistake.message
