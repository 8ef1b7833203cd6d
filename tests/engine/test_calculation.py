from dataclasses import replace
from itertools import permutations

import pytest

from rulewright.engine import Engine, limits
from rulewright.engine.errors import UserError
from rulewright.engine.model.game import Action, Check, Option, Ruling
from rulewright.engine.model.game_json import game_from_json, game_to_json
from tests.engine.games import calculator, engine_with, entry, field, game_with, lantern
from tests.engine.graph.company import engine_of


def item(id, effect, **more):
    return entry("items", id, {"test.x": effect}, fields={"cost": 3}, **more)


GEAR = [item("plus", "x + this.cost", stacks=True), item("twice", "x * 2"), item("less", "x - 1")]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        *(({"gear": list(order)}, 25) for order in permutations(["plus", "twice", "less"])),
        ({"gear": ["plus", "plus"]}, 16),
        ({"gear": ["twice", "twice"], "held": "twice"}, 20),
        ({"gear": ["twice"], "held": "plus"}, 23),
        ({"stock": {"less": 1, "twice": 0, "plus": 2}}, 15),
        ({"held": "twice", "armed": False}, 10),
    ],
)
def test_effects_apply_in_the_order_of_inputs_and_data_never_of_picking(inputs, expected):
    fields = [
        field("gear", "list of items"),
        field("held", "items", optional=True, when="armed"),
        field("stock", "map of items to integer"),
        field("armed", "flag", default=True),
    ]
    engine = engine_with(calculator({"x": "10", "after": "x + 1"}, fields), entries=GEAR)
    assert engine.calculate("test", inputs)["values"] == {"x": expected, "after": expected + 1}


def test_a_ruling_replaces_the_formula_before_effects_and_in_nested_calls():
    flat = {"on": Option("on", "On"), "off": Option("off", "Off", rules={"hero.guard": "20"})}
    rules = {"x": 'hero(gear=["buckler"]).guard'}
    engine = engine_with(calculator(rules), rulings={"flat": Ruling("flat", "?", ".", options=flat)})
    assert [engine.calculate("test", {}, {"flat": on})["values"]["x"] for on in flat] == [9, 22]
    assert [ruling.id for ruling in engine.rulings_for("test")] == ["flat"]
    assert engine.rulings_for("strike") == []


@pytest.mark.parametrize(
    ("calculator", "inputs", "message", "beside"),
    [
        ("hero", {"points": {"might": 4}}, "You have 3 points, and 4 are spent.", "points"),
        ("hero", {"wounds": -1}, "Wounds must be at least 0, not -1.", "wounds"),
        ("hero", {"level": 4}, "Training cannot be worked out: there is no row 4", "level"),
        ("hero", {"calling": "wardn"}, "Did you mean Warden?", "calling"),
        ("hero", {"level": "high"}, "“high” is not a number", "level"),
        ("hero", {"gear": ["buckler", "lance"]}, "This edition has no item called “Lance”.", "gear"),
        ("hero", {"levle": 2}, "Did you mean Level?", "levle"),
        ("hero", {"might": 3}, "Might is worked out by a rule", "might"),
        ("brawl", {"defender": {"points": {"wits": 9}}}, "Defender: You have 3 points", "defender"),
        ("brawl", {"defender": {"level": 9}}, "Defender: Training cannot be worked out", "defender"),
    ],
)
def test_one_problem_names_the_cause_beside_its_input(calculator, inputs, message, beside):
    [problem] = lantern().view(calculator, inputs)["problems"]
    assert message in problem["message"]
    assert problem["input"] == beside


def test_an_unreadable_input_is_never_taken_for_its_default():
    values = lantern().calculate("hero", {"level": "high", "gear": ["buckler", "lance"]})["values"]
    assert (values["hp"], values["guard"]) == (None, 9)


def test_limits_and_choices_follow_the_other_inputs():
    fields = [
        field("purse", "integer", default=2),
        field(
            "bought",
            "list of items",
            max="purse - 1",
            choices="each(i for i in data.items if i.cost <= purse)",
        ),
    ]
    engine = engine_with(calculator({"x": "len(bought)"}, fields))
    state = engine.view("test", {"purse": 3})["inputs"]["bought"]
    assert (state["max"], state["choices"]) == (2, ["cudgel", "buckler"])
    assert engine.calculate("test", {"bought": ["cudgel", "Buckler"]}) == {
        "values": {"x": 2},
        "problems": ["Bought can hold at most 1, not 2.", "Bought: Buckler is not on offer."],
    }


def test_a_check_on_a_failed_rule_adds_no_second_problem():
    engine = engine_with(calculator({"x": "1 / 0"}, checks=(Check("x > 0", "Too low."),)))
    assert engine.calculate("test")["problems"] == ["X cannot be worked out: it divides by zero."]


def test_a_calculator_may_call_itself_for_another_rule():
    rules = {"hp": "level * 3", "next_hp": "test(level=level + 1).hp"}
    engine = engine_with(calculator(rules, [field("level", "integer", default=1)]))
    assert engine.calculate("test")["values"] == {"hp": 3, "next_hp": 6}


def test_a_calculator_may_share_the_name_of_a_function():
    own = calculator({"far": "steps * 5"}, [field("steps", "integer", default=1)], id="distance")
    engine = engine_with(calculator({"x": 'distance(steps=distance("A1", "A3")).far'}), own)
    assert engine.calculate("test")["values"] == {"x": 10}


def test_an_entry_lends_its_sheet_written_or_computed():
    game = lantern().game
    monsters = game.kinds["monsters"]
    fields = monsters.fields | {
        "sheet": field("sheet", "sheet of hero", formula="hero(wounds=guard)"),
        "left": replace(field("left", "integer"), formula="sheet.hp_left"),
    }
    engine = engine_with(kinds=game.kinds | {"monsters": replace(monsters, fields=fields)})
    assert engine.field_value(monsters.entries["wick-thief"], "left") == 4
    by_name = engine.calculate("brawl", {"defender": "Wick thief"})
    assert by_name == engine.calculate("brawl", {"defender": {"wounds": 8}}) != engine.calculate("brawl")
    assert [preset["inputs"] for preset in engine.presets("hero")] == [{"wounds": 8}]


class TestActions:
    def engine(self):
        amount = {"amount": field("amount", "integer", default=1, min="0")}
        actions = [
            Action("swap", "Swap", {"a": "b", "b": "a"}),
            Action("hurt", "Hurt", {"a": "a + amount + 1d4"}, inputs=amount, when="b > 0"),
            Action("drop", "Drop", {"gear": 'without(gear, "cudgel")'}),
        ]
        fields = [
            field("a", "integer", default=1),
            field("b", "integer", default=2),
            field("gear", "list of items"),
        ]
        return engine_with(
            calculator({"x": "a"}, fields, actions={action.name: action for action in actions})
        )

    def test_every_formula_reads_the_state_before_and_other_inputs_stay(self):
        assert self.engine().act("test", "swap", {"a": 5, "old": 1})["inputs"] == {"a": 2, "b": 5, "old": 1}

    def test_it_asks_for_values_and_shows_its_dice(self):
        acted = self.engine().act("test", "hurt", asked={"amount": "10"}, seed=1)
        assert acted["inputs"] == {"a": 11 + int(acted["throws"][0]["faces"][0])}

    @pytest.mark.parametrize(
        ("action", "inputs", "asked", "message"),
        [
            ("hurt", {"b": 0}, {}, "cannot be done just now"),
            ("hurt", {}, {"amount": -1}, "at least 0"),
            ("drop", {"gear": ["cudgel", "lance"]}, {}, "would lose what it holds"),
        ],
    )
    def test_it_is_refused_rather_than_done_wrong(self, action, inputs, asked, message):
        with pytest.raises(UserError, match=message):
            self.engine().act("test", action, inputs, asked=asked)


class TestGrids:
    """Callings stand in for terrain: a warden's square costs 1 and a lamplighter's what the test says."""

    def view(self, costs, **inputs):
        fields = [
            field("map", "grid of callings", default=[["warden", "lamplighter", "warden"], ["warden"] * 3]),
            field("goal", "cell", default="C1"),
            field("costs", "map of callings to number", default={"warden": 1, **costs}),
        ]
        rules = {"cost": 'path_cost(map, "A1", goal, costs)', "near": 'reach(map, "A1", 2, costs)'}
        return engine_with(calculator(rules, fields)).view("test", inputs)

    @pytest.mark.parametrize(
        ("costs", "cost", "path", "near"),
        [
            ({"lamplighter": "1/2"}, "3/2", "A1 B1 C1", "A1 B1 C1 A2 B2"),
            ({"lamplighter": 9}, 4, "A1 A2 B2 C2 C1", "A1 A2 B2"),
            ({}, 4, "A1 A2 B2 C2 C1", "A1 A2 B2"),
        ],
    )
    def test_the_cheapest_way_pays_for_each_square_entered(self, costs, cost, path, near):
        view = self.view(costs)
        assert view["values"] == {"cost": cost, "near": near.split()}
        assert (view["routes"]["path"], list(view["routes"]["reach"])) == (path.split(), near.split())

    def test_no_way_is_none_but_off_the_map_is_a_problem(self):
        blocked, outside = self.view({}, goal="b1"), self.view({}, goal="D1")
        assert (blocked["values"]["cost"], blocked["problems"]) == (None, [])
        assert "D1 is off the map" in outside["problems"][0]["message"]


def test_a_game_is_whole_after_its_trip_through_json():
    document = game_to_json(lantern().game)
    again = game_from_json(document)
    assert (again, game_to_json(again)) == (lantern().game, document)
    assert Engine(again).calculate("hero", {"gear": ["buckler"], "level": 3})["values"]["guard"] == 9


def test_a_ruling_affects_only_the_calculators_that_read_its_rule():
    flat = {"on": Option("on", "On"), "off": Option("off", "Off", rules={"hero.might": "20"})}
    callers = [calculator({"x": "hero().hp"}), calculator({"x": "hero().spent"}, id="apart")]
    engine = engine_with(*callers, rulings={"flat": Ruling("flat", "?", ".", options=flat)})
    assert [len(engine.rulings_for(id)) for id in ("hero", "test", "apart")] == [1, 1, 0]


def test_a_default_that_asks_for_a_sheet_of_its_own_calculator_has_an_end(tmp_path):
    calculator = "inputs: {role: {type: things, default: p}}\nrules: {x: 1}"
    engine = engine_of(tmp_path, calculator, {"p": {"asks": {"pet": "sheet of c"}}})
    assert engine.calculate("c") == {"values": {"x": 1}, "problems": []}


@pytest.mark.parametrize("wrapping", ["[{}]", "record(inner={})"])
def test_rules_may_nest_a_value_only_so_deep(wrapping):
    rules = {"r1": "1"} | {f"r{n + 1}": wrapping.format(f"r{n}") for n in range(1, limits.VALUE_DEPTH + 1)}
    outcome = Engine(game_with(calculator(rules))).calculate("test")
    assert outcome["values"][f"r{limits.VALUE_DEPTH}"] is not None
    [problem] = outcome["problems"]
    assert f"nested {limits.VALUE_DEPTH} deep at most" in problem
