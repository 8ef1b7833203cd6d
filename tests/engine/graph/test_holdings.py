"""What a sheet holds. The expected values are worked from the fixture's files."""

from random import Random

import pytest

from rulewright.engine import Engine
from rulewright.engine.api.saves.opening import make_save, open_save
from tests.engine.graph.company import company, engine_of, files_of, mistakes_of
from tests.reading.projects import assert_one, game_from
from tests.sampling import share_of

HIGH = {"stance": {"guard": "high"}}
COIN = {"name": "Lucky coin", "wearable": True, "effects": {"defense": {"add": 2}, "trait.lore": "trait + 1"}}


def recruit(**inputs):
    return company().calculate("recruit", {"answers": HIGH, **inputs})


def worn(*items):
    return [{"item": item, "worn": True} for item in items]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({}, {"defense": 10, "blows": 1, "health": 7, "charm_target": None}),
        ({"pack": [{"item": "pavise"}]}, {"defense": 10}),
        ({"pack": worn("pavise", "targe")}, {"defense": 13}),
        ({"pack": worn("poultice", "cuirass")}, {"defense": 13, "pace": 5}),
        ({"pack": worn("cuirass", "pavise")}, {"defense": 16, "pace": 2}),
        (
            {"pack": worn("cuirass", "pavise", "ox-girdle")},
            {"pace": 5, "trait": {"brawn": 5, "grace": 2, "lore": 1}},
        ),
        ({"pack": worn("cuirass", "targe"), "states": ["drained"]}, {"pace": 2, "health": 6}),
        ({"pack": worn(COIN)}, {"defense": 12, "trait": {"brawn": 1, "grace": 1, "lore": 2}, "load": 1}),
        ({"answers": HIGH | {"seasoning": {"drill": "thick-skin"}}}, {"health": 7}),
        ({"rank": 3, "answers": HIGH | {"seasoning": {"drill": "thick-skin"}}}, {"health": 22, "blows": 2}),
        ({"career": "hedge-witch", "answers": {"hedge-witch": {"charms": ["ember"]}}}, {"charm_target": 8}),
        ({"wounds": 2}, {"health_left": 5}),
    ],
)
def test_effects_come_from_what_is_held(inputs, expected):
    outcome = recruit(**inputs)
    assert {name: outcome["values"][name] for name in expected} == expected
    assert outcome["problems"] == []


BOOKISH = HIGH | {"seasoning": {"drill": "bookish"}, "bookish": {"charm": "ember"}}


@pytest.mark.parametrize(
    ("inputs", "problem"),
    [
        ({"answers": {}}, "Stance: Your guard is still to choose."),
        ({"rank": 2, "answers": BOOKISH, "points": {"lore": 2}}, "Bookish: It takes Lore 3, and you have 2."),
        (
            {"rank": 2, "points": {"lore": 3}, "answers": BOOKISH | {"bookish": {"charm": "undertow"}}},
            "Bookish: Charm: Undertow is not on offer.",
        ),
        (
            {"rank": 4, "answers": HIGH | {"seasoning": {"drill": "thick-skin"}}},
            "Seasoning 2: Drill is still to choose.",
        ),
        ({"pack": [{"item": "targe", "count": -1}]}, "Count must be at least 0, not -1."),
    ],
)
def test_open_questions_and_unmet_requirements_are_problems(inputs, problem):
    assert recruit(**inputs)["problems"] == [problem]


def test_a_default_may_be_worked_out():
    shown = [
        company().view("recruit", inputs)["inputs"]["purse"]["shown"]["text"]
        for inputs in ({"rank": 3}, {"purse": 4})
    ]
    assert shown == ["30", "4"]


def test_a_save_keys_each_answer_by_where_its_copy_was_gained():
    [odile] = company().presets("recruit")
    inputs = make_save(company(), "recruit", odile["inputs"])["inputs"]
    first = next(iter(inputs["answers"]["talents/seasoning"].values()))
    first["drill"] = "thick-skin"
    # The second copy of Hard marching keeps Grace; by order it would have taken the first one's Brawn.
    assert company().calculate("recruit", inputs)["values"]["trait"] == {"brawn": 3, "grace": 3, "lore": 2}


def test_a_save_opens_under_old_names():
    save = {
        "format": 1,
        "game": "free-company",
        "calculator": "soldier",
        "inputs": {"wounds": 2, "answers": HIGH},
    }
    opened = open_save(company(), save)
    assert (opened["save"]["game"], opened["save"]["calculator"]) == ("company", "recruit")
    assert (opened["save"]["inputs"]["harm"], opened["problems"]) == (2, [])


def random_recruit(chance):
    game = company().game
    drills = [chance.choice(list(game.kinds["drills"].entries)) for _ in range(2)]
    kit = chance.sample([*game.kinds["kit"].entries, COIN], chance.randint(0, 5))
    return {
        "career": chance.choice(list(game.kinds["careers"].entries)),
        "rank": chance.randint(1, 4),
        "points": {trait: chance.randint(1, 4) for trait in chance.sample(["brawn", "grace", "lore"], 2)},
        "states": chance.sample(list(game.kinds["states"].entries), chance.randint(0, 3)),
        "pack": [{"item": item, "worn": chance.random() < 0.7} for item in kit],
        "answers": {
            "stance": {"guard": chance.choice(["high", "low"])},
            "seasoning": [{"drill": drill} for drill in drills],
            "hard-marching": [{"trait": chance.choice(["brawn", "grace"])} for _ in range(2)],
            "hedge-witch": {"charms": chance.sample(list(game.kinds["charms"].entries), 2)},
        },
    }


def shuffled(inputs, chance):
    def mixed(parts):
        return chance.sample(list(parts), len(parts))

    lists = {name: mixed(inputs[name]) for name in ("states", "pack")}
    maps = {name: dict(mixed(inputs[name].items())) for name in ("points", "answers")}
    return dict(mixed((inputs | lists | maps).items()))


@pytest.mark.parametrize("seed", range(share_of(40)))
def test_the_order_of_picking_never_matters(seed):
    inputs = random_recruit(chance := Random(seed))
    one, other = (company().calculate("recruit", each) for each in (inputs, shuffled(inputs, chance)))
    assert (one["values"], sorted(one["problems"])) == (other["values"], sorted(other["problems"]))


@pytest.mark.parametrize("seed", range(share_of(10)))
def test_an_edit_is_worked_out_as_a_fresh_sheet_would_be(seed):
    engine, chance = Engine(company().game), Random(seed)
    inputs = random_recruit(chance)
    for _ in range(15):
        name, value = chance.choice(list(random_recruit(chance).items()))
        inputs |= {name: value}
        assert engine.view("recruit", inputs) == company().fill("recruit", inputs).view(), inputs


@pytest.mark.parametrize("seed", range(share_of(20)))
def test_a_rank_taken_away_and_put_back_restores_the_recruit(seed):
    inputs = random_recruit(Random(seed)) | {"rank": 4}
    saved = make_save(company(), "recruit", inputs)["inputs"]
    lowered = make_save(company(), "recruit", saved | {"rank": 1 + seed % 3})["inputs"]
    assert company().calculate("recruit", lowered | {"rank": 4}) == company().calculate("recruit", inputs)


STATS = "rules: {s: {for: stat in data.stats, formula: 1}, x: 1}"


@pytest.mark.parametrize(
    ("things", "line", "steps"),
    [
        (
            "p:\n  grants: [q]\nq:\n  grants: [p]\n",
            2,
            "holding things/q -> holding things/p -> holding things/q",
        ),
        (
            "p:\n  grants: [{entry: q, when: s.a > 1}]\nq:\n  effects: {s.a: {add: 1}}\n",
            2,
            "things/q -> s.a -> holding",
        ),
        (
            "p:\n  grants: [{entry: q, when: '\"q\" not in held'}]\nq: {}\n",
            2,
            "holding things/q -> holding things/q",
        ),
    ],
)
def test_a_real_circle_of_grants_is_a_mistake_that_names_its_steps(tmp_path, things, line, steps):
    assert_one(mistakes_of(tmp_path, STATS, things), f"things.yml:{line}", steps)


@pytest.mark.parametrize(
    ("things", "x"),
    [
        ("p: {grants: [{entry: q, when: s.a == 1}]}\nq: {effects: {s.b: {add: 1}, x: {add: s.b}}}", 3),
        ("p: {grants: [r, {entry: q, when: '\"r\" in held'}]}\nq: {effects: {x: {add: 1}}}\nr: {}", 2),
        ("p: {requires: x == 1, effects: {x: {add: 4}}}", 5),
        ("p: {grants: [q, r]}\nq: {grants: [r]}\nr: {effects: {x: x + 1}}", 2),
        ("p: {grants: [q, r]}\nq: {grants: [r]}\nr: {stacks: true, effects: {x: x + 1}}", 3),
        ("q: {effects: {x: x * 3}}\np: {grants: [q], effects: {x: x + 1}}", 6),
        ("p: {asks: {n: {type: integer, default_formula: s.a + 1, max: x}}, effects: {x: {add: this.n}}}", 3),
        ("p: {effects: {x: {add: len(held.things)}}, grants: [q]}\nq: {}", 3),
        (
            "p: {grants: [{entry: q, when: s.a == 1}], effects: {x: {add: s.b}}}\n"
            "q: {asks: {k: {type: stats, default: b}}, effects: {'s[this.k]': {add: 1}}}",
            3,
        ),
        ("p: {asks: {pet: sheet of c}, effects: {x: {add: this.pet.x}}}", 2),
    ],
)
def test_an_ordinary_game_is_no_circle(tmp_path, things, x):
    outcome = engine_of(tmp_path, STATS, things).calculate("c", {"things": ["p"]})
    assert (outcome["values"]["x"], outcome["problems"]) == (x, [])


def test_a_circle_that_only_a_choice_closes_is_a_problem(tmp_path):
    things = """
    p: {grants: [{entry: q, when: x < 2}]}
    q: {asks: {t: things}}
    r: {effects: {x: {add: 1}}}
    harmless: {}
    """
    engine = engine_of(tmp_path, STATS, things)
    assert engine.calculate("c", {"things": ["p"], "answers": {"q": {"t": "harmless"}}})["problems"] == []
    outcome = engine.calculate("c", {"things": ["p"], "answers": {"q": {"t": "r"}}})
    assert outcome["values"]["x"] is None
    assert "circle" in outcome["problems"][0]


@pytest.mark.parametrize(
    ("answer", "s"), [({"k": "c"}, [1, 1, 2]), ({}, [1, 1, 1]), ({"k": "a"}, [None] * 3)]
)
def test_a_grant_may_depend_on_a_key_that_its_answer_leaves_alone(tmp_path, answer, s):
    things = (
        "p: {grants: [{entry: q, when: s.a == 1}]}\nq: {asks: {k: stats}, effects: {'s[this.k]': {add: 1}}}"
    )
    outcome = engine_of(tmp_path, STATS, things).calculate("c", {"things": ["p"], "answers": {"q": answer}})
    assert outcome["values"]["s"]["a"] == s[0]
    assert s[0] is None or list(outcome["values"]["s"].values()) == s


def test_a_broken_requirement_or_limit_does_not_decide_what_is_held(tmp_path):
    calculator = "{inputs: {things: {type: list of things, max: 1, choices: [q]}}, rules: {x: 0, all: held}}"
    things = """
    p: {requires: [1 > 0, {formula: x > 5, message: Too low.}], grants: [q, stats/a], effects: {x: {add: 9}}}
    q: {effects: {x: {add: 1}}}
    """
    outcome = engine_of(tmp_path, calculator, things).calculate("c", {"things": ["p", "q"]})
    assert outcome["values"] == {"x": 10, "all": ["a", "p", "q"]}
    assert (len(outcome["problems"]), outcome["problems"][-1]) == (3, "P: Too low.")


def test_a_record_field_and_a_question_open_under_old_names(tmp_path):
    old = "{type: integer, default: 0, aliases: [old]}"
    calculator = f"{{inputs: {{rows: {{type: list, fields: {{n: {old}}}}}}}, rules: {{x: sum(rows.n)}}}}"
    engine = engine_of(tmp_path, calculator, f"p:\n  asks: {{n: {old}}}\n  effects: {{x: x + this.n}}")
    inputs = {"things": ["p"], "rows": [{"old": 1}], "answers": {"p": {"old": 10}}}
    assert engine.calculate("c", inputs) == {"values": {"x": 11}, "problems": []}


@pytest.mark.parametrize(("depth", "x"), [(200, 1), (201, None)])
def test_grants_go_as_deep_as_the_stated_limit(tmp_path, depth, x):
    things = {f"t{n}": {"grants": [f"t{n + 1}"]} for n in range(1, depth)}
    engine = engine_of(tmp_path, "rules: {x: 0}", things | {f"t{depth}": {"effects": {"x": {"add": 1}}}})
    assert engine.calculate("c", {"things": ["t1"]})["values"]["x"] == x


def test_a_spreadsheet_may_grant_ask_and_require(tmp_path):
    rows = (
        "Name,Grants,Asks,Requires,Effects\n"
        'P,"Q; {entry: r, when: s.a > 1}; {entry: t, when: s.a == 1}",,"max(s.a, 0) > 0",\n'
        'Q,,n: integer,"{formula: s.a > 1, message: Too weak.}",x: {add: this.n}\n'
        "R,,,,x: {add: 10}\n"
        "T,,,,x: {add: 100}\n"
    )
    files = {name: text for name, text in files_of(STATS).items() if name != "things.yml"}
    engine = Engine(game_from(tmp_path, files | {"things.csv": rows}))
    outcome = engine.calculate("c", {"things": ["p"], "answers": {"q": {"n": 2}}})
    assert (outcome["values"]["x"], outcome["problems"]) == (103, ["Q: Too weak."])


def test_entries_that_answer_each_other_are_each_held_once(tmp_path):
    things = "p: {asks: {t: things}, effects: {x: x + 1}}\nq: {asks: {t: things}, effects: {x: x * 5}}"
    inputs = {"things": ["p"], "answers": {"p": {"t": "q"}, "q": {"t": "p"}}}
    assert engine_of(tmp_path, STATS, things).calculate("c", inputs)["values"]["x"] == 10


def test_a_long_chain_of_grants_and_effects_needs_no_deep_stack(tmp_path):
    rules = ", ".join(f"r{n}: 0" for n in range(150))
    things = {
        f"t{n}": {"effects": {f"r{n}": {"add": f"r{n + 1} + 1"}}, "grants": [f"t{n + 1}"]} for n in range(149)
    }
    engine = engine_of(tmp_path, f"rules: {{{rules}}}", things | {"t149": {}})
    assert engine.calculate("c", {"things": ["t0"]})["values"]["r0"] == 149
