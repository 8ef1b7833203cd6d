"""The engine's odds against a brute-force twin, which replays every way that the dice can fall."""

import json
import math
import operator
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from rulewright.engine.api.requests import answer
from rulewright.engine.model.game_json import game_to_json
from tests.engine.games import calculator, engine_with, entry, field, lantern
from tests.sampling import share_of

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, ">": operator.gt, "==": operator.eq}


def every_fall(play):
    """Calls `play(die)` once for each sequence of faces that it could ask for."""
    waiting = [[]]
    while waiting:
        script, faces, ways = waiting.pop(), [], []

        def die(sides, script=script, faces=faces, ways=ways):
            if len(faces) >= len(script):
                waiting.extend([*faces, face] for face in range(2, sides + 1))
            faces.append(script[len(faces)] if len(faces) < len(script) else 1)
            ways.append(sides)
            return faces[-1]

        yield play(die), Fraction(1, math.prod(ways))


def random_formula(rng, names, depth):
    """Its text, and the same thing as a Python function of a die and the rules so far."""
    if depth == 0:
        sides, name, number = rng.choice([2, 3]), rng.choice(names or [None]), rng.randint(0, 3)
        reads = [(name, lambda die, rules: rules[name])] * 5 if name else []
        return rng.choice(
            [
                *reads,
                (f"{number}", lambda die, rules: number),
                (f"1d{sides}", lambda die, rules: die(sides)),
                ("highest(1, 2, 2)", lambda die, rules: max(die(2), die(2))),
                ("nth(faces(2, 2), 2)", lambda die, rules: min(die(2), die(2))),
                ("explode(2, 1)", lambda die, rules: 1 if die(2) == 1 else 2 + die(2)),
                ("pick([0, 0, 5])", lambda die, rules: [0, 0, 5][die(3) - 1]),
            ]
        )
    (a, first), (b, second), (c, third) = (random_formula(rng, names, rng.randrange(depth)) for _ in "abc")
    sign = rng.choice(list(OPERATORS))
    return rng.choice(
        [
            *[(f"({a} {sign} {b})", lambda *so: OPERATORS[sign](first(*so), second(*so)))] * 4,
            (f"({a} if {b} > 1 else {c})", lambda *so: first(*so) if second(*so) > 1 else third(*so)),
            (f"({a} and {b})", lambda *so: first(*so) and second(*so)),
            (f"({a} < {b} <= 2)", lambda *so: first(*so) < second(*so) <= 2),
            (f"sum({a} for n in [1, 2])", lambda *so: first(*so) + first(*so)),
            (f"len(each(n for n in [1, 2] if {a} > n))", lambda *so: sum(first(*so) > n for n in (1, 2))),
            (f"dice(2, 1d2 > {a})", lambda die, rules: sum(die(2) > first(die, rules) for _ in "ab")),
            (f"dice({a} > 1, 2)", lambda die, rules: die(2) if first(die, rules) > 1 else 0),
        ]
    )


def random_rules(seed):
    """Four rules, drawn again until brute force can finish."""
    rng = Random(seed)
    while True:
        rules = {}
        for name in "abcd":
            rules[name] = random_formula(rng, list(rules), rng.randint(0, 2))

        def play(die, rules=rules):
            so_far = {}
            for name, (_, twin) in rules.items():
                so_far[name] = twin(die, so_far)
            return so_far

        falls = [fall for fall, _ in zip(every_fall(play), range(2001), strict=False)]
        if len(falls) <= 2000:
            return {name: text for name, (text, _) in rules.items()}, falls


def odds_in(value):
    if not isinstance(value, dict):
        return {int(value): 1}
    if "chance" in value:
        odds = {1: Fraction(value["chance"]), 0: 1 - Fraction(value["chance"])}
        return {outcome: chance for outcome, chance in odds.items() if chance}
    return {int(outcome): Fraction(chance) for outcome, chance in value["odds"].items()}


def brute_force(falls, read):
    odds = Counter()
    for values, chance in falls:
        odds[int(read(values))] += chance
    return dict(odds)


@pytest.mark.parametrize("seed", range(share_of(150)))
def test_odds_equal_brute_force_within_a_calculator_and_across_a_call(seed):
    rules, falls = random_rules(seed)
    caller = {"one": "test()", "same": "one", "half": "one.b * 100", "both": "half + same.d - one.a"}
    engine = engine_with(calculator(rules), calculator(caller, id="caller"), rulings={})
    values = engine.calculate("test")["values"]
    for name in rules:
        assert sum(odds_in(values[name]).values()) == 1
        assert odds_in(values[name]) == brute_force(falls, operator.itemgetter(name)), rules
    both = engine.calculate("caller")["values"]["both"]
    assert odds_in(both) == brute_force(falls, lambda v: v["b"] * 100 + v["d"] - v["a"]), rules


@pytest.mark.parametrize("seed", range(share_of(40)))
def test_odds_equal_brute_force_where_wide_rules_hang_on_one_narrow_throw(seed):
    rng = Random(seed)
    rules = {"a": "1d2", "b": "1d3 + a"}
    for name in "cdefg":
        x, y, z = (rng.choice(list(rules)[-3:]) for _ in "xyz")
        die = " * 5 + 1d3" if name in "cdf" else ""
        rules[name] = rng.choice(
            [f"{x}{die} + a", f"{x}{die} if {y} % 2 else {z}", f"max({x}{die}, {y}) - b"]
        )

    def play(die):
        so_far = {}
        for name, text in rules.items():  # as it happens, these are Python too
            so_far[name] = eval(text.replace("1d2", "die(2)").replace("1d3", "die(3)"), {"die": die}, so_far)
        return so_far

    values, falls = (
        engine_with(calculator(rules), rulings={}).calculate("test")["values"],
        list(every_fall(play)),
    )
    for name in rules:
        assert odds_in(values[name]) == brute_force(falls, operator.itemgetter(name)), rules


@pytest.mark.parametrize("faces", [[1, 2, 3], [-2, 0, 0, 3], [0, 1], [5, 5, 900], [-1, -1, -1, -4]])
@pytest.mark.parametrize("count", [1, 2, 5])
def test_sums_of_dice_equal_brute_force(faces, count):
    total = engine_with(calculator({"total": f"dice({count}, {faces})"}), rulings={}).calculate("test")
    falls = every_fall(lambda die: sum(faces[die(len(faces)) - 1] for _ in range(count)))
    assert odds_in(total["values"]["total"]) == brute_force(falls, int)


def test_odds_that_are_no_longer_wanted_are_dropped_midway():
    game = engine_with(calculator({"wide": "1d900 * 1d900 > 5"}), rulings={}).game
    answer(json.dumps({"op": "load", "game": game_to_json(game)}))
    request, looks = (
        json.dumps({"op": "calculate", "game": game.id, "calculator": "test"}),
        [True, True, False],
    )
    assert "refused" in json.loads(answer(request, iter(looks).__next__))
    # Ten pairs have a product of at most 5.
    assert json.loads(answer(request))["ok"]["values"]["wide"] == {"chance": str(1 - Fraction(10, 900**2))}


@pytest.mark.parametrize("seed", range(share_of(12)))
def test_seeded_throws_agree_with_the_odds(seed):
    rules, falls = random_rules(seed)
    engine, throws = engine_with(calculator(rules), rulings={}), 300
    thrown = [engine.calculate("test", seed=n)["values"] for n in range(throws)]
    possible = [values for values, _ in falls]
    assert all(values in possible for values in thrown)
    seen = Counter(int(values["d"]) for values in thrown)
    for outcome, chance in brute_force(falls, operator.itemgetter("d")).items():
        assert abs(seen[outcome] - throws * chance) <= 4 * math.sqrt(throws * chance * (1 - chance)) + 1


def test_one_seed_is_one_throw():
    first, again = (lantern().view("brawl", seed=7) for _ in "ab")
    assert first == again
    assert len({lantern().calculate("brawl", seed=n)["values"]["blow"] for n in range(30)}) > 3


def test_a_throw_shows_each_die_and_which_were_kept():
    view = engine_with(calculator({"x": "highest(3, 4, 6)"})).view("test", seed=3)
    [throw] = view["throws"]
    faces = [int(face) for face in throw["faces"]]
    assert (throw["term"], len(faces), sum(throw["kept"])) == ("4d6", 4, 3)
    assert view["values"]["x"] == sum(faces) - min(faces)
    assert faces[throw["kept"].index(False)] == min(faces)


def test_a_named_number_of_sides_is_thrown_once():
    rules = {"sides": "pick([1, 2])", "x": "dice(2, span(1, sides)) == 3"}
    assert engine_with(calculator(rules)).calculate("test")["values"]["x"] == {"chance": "1/4"}


@pytest.mark.parametrize("seed", [None, 1, 2, 3])
def test_a_sheet_given_as_input_or_passed_on_is_one_throw(seed):
    inner = calculator({"hurt": "blow.damage > 0"}, [field("blow", "sheet of strike")], id="inner")
    rules = {"agree": "blow.hit == (blow.damage > 0)", "passed": "inner(blow=blow).hurt == blow.hit"}
    engine = engine_with(calculator(rules, [field("blow", "sheet of strike")]), inner)
    always = {"chance": 1} if seed is None else True
    assert engine.calculate("test", seed=seed)["values"] == {"agree": always, "passed": always}


@pytest.mark.parametrize("variable", ["each", "other"])
def test_a_key_is_one_throw_in_a_loop_whose_variable_hides_the_rules_own(variable):
    formulas = {"roll": "1d2", "nothing": f"sum(roll[{variable}] - roll[{variable}] for {variable} in picks)"}
    made = calculator(formulas, [field("picks", "list of traits", default=["might", "wits"])])
    rules = {name: replace(rule, variable="each", items="picks") for name, rule in made.rules.items()}
    values = engine_with(replace(made, rules=rules)).calculate("test")["values"]
    assert values["nothing"]["might"]["odds"] == {"0": 1}


def test_only_the_rules_of_a_call_that_mention_dice_are_random():
    engine = engine_with(calculator({"blow": "strike()", "guard": "blow.guard", "hit": "blow.hit"}))
    values = engine.calculate("test")["values"]
    assert (values["guard"], values["hit"], values["blow"]["hit"]) == (8, *[{"chance": "7/12"}] * 2)


def test_an_effect_with_dice_makes_its_rule_random_whatever_the_inputs():
    charm = entry("items", "charm", {"test.luck": "luck + 1d2"}, fields={"cost": 1})
    engine = engine_with(calculator({"luck": "1"}, [field("gear", "list of items")]), entries=[charm])
    assert engine.calculate("test")["values"]["luck"] == {"mean": 1, "odds": {"1": 1}}
    assert engine.calculate("test", {"gear": ["charm"]})["values"]["luck"]["mean"] == "5/2"


def test_odds_forget_a_rule_once_nothing_reads_it():
    rules = {}
    for n in range(8):  # 20 ** 8 combinations, if all the rolls were kept
        rules |= {f"roll{n}": "1d20", f"hit{n}": f"roll{n} > 10", f"hurt{n}": f"hit{n} + (roll{n} == 20)"}
    rules["total"] = " + ".join(f"hurt{n}" for n in range(8))
    assert engine_with(calculator(rules)).calculate("test")["values"]["total"]["mean"] == "22/5"


@pytest.mark.parametrize("formula", ["sum(faces(40, 20))", "dice(1000, 1000)", "highest(200, 400, 100)"])
def test_past_the_budget_a_rule_has_no_odds_but_can_be_thrown(formula):
    engine = engine_with(calculator({"x": formula, "follows": "x > 0", "apart": "1d2 > 1"}))
    outcome = engine.calculate("test")
    assert outcome["values"]["x"]["odds"] is None
    assert "too many outcomes" in outcome["values"]["follows"]["note"]
    assert (outcome["values"]["apart"], outcome["problems"]) == ({"chance": "1/2"}, [])
    assert engine.calculate("test", seed=1)["values"]["follows"] is True
