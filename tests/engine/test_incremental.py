"""A view that takes values over from the one before equals a view worked out from nothing."""

import json
from random import Random

import pytest

from rulewright.engine import limits
from rulewright.engine.api.engine import Engine
from rulewright.engine.graph.calculation import Calculation
from rulewright.reading.project import game_ids, read_project
from tests.bench import real_size
from tests.bench.projects import write
from tests.conftest import REPOSITORY
from tests.sampling import share_of
from tests.web.forms import EXPEDITION
from tests.web.random_inputs import random_inputs, random_rulings

PUBLISHED = game_ids(REPOSITORY)
EDITS = share_of(12)


@pytest.mark.parametrize("game_id", [*PUBLISHED, "expedition"])
def test_a_view_does_not_depend_on_the_views_before_it(published, game_id):
    project = published(game_id) if game_id in PUBLISHED else read_project(EXPEDITION)
    game, chance = project.games[game_id], Random(game_id)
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
            if not afresh.mistakes:  # nothing is carried past an unreadable input
                inputs = edited
            if calculator.id == game.builder:
                nudge = nudged(inputs, chance)
                assert (
                    engine.view(calculator.id, nudge, rulings)
                    == engine.fill(calculator.id, nudge, rulings).view()
                )


def nudged(value, chance):
    """With one number, flag or row changed, as by a keystroke or a tap."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return max(0, value + chance.choice([-5, -1, 1, 4]))
    if isinstance(value, dict) and value:
        key = chance.choice(list(value))
        return value | {key: nudged(value[key], chance)}
    if isinstance(value, list) and value:
        place = chance.randrange(len(value))
        kept = [nudged(value[place], chance)] if chance.random() < 0.8 else []
        return [*value[:place], *kept, *value[place + 1 :]]
    return value


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return read_project(real_size.real_size_project(tmp_path_factory.mktemp("large"))).games[real_size.GAME]


def test_small_edits_of_a_large_character_give_fresh_views(large):
    engine, chance, inputs = Engine(large), Random(1), real_size.CHARACTER
    for _ in range(share_of(25)):
        inputs = nudged(inputs, chance)
        assert engine.view("hero", inputs) == engine.fill("hero", inputs).view(), inputs


@pytest.fixture
def worked_out(monkeypatch):
    """The path of every node, as it is worked out."""
    paths, work_out = [], Calculation.work_out
    monkeypatch.setattr(
        Calculation, "work_out", lambda self, path: paths.append(path) or work_out(self, path)
    )
    return paths


def test_a_wound_works_out_nothing_but_hit_points(large, worked_out):
    engine = Engine(large)
    inputs = engine.fill("hero", real_size.CHARACTER).plain
    engine.view("hero", inputs)
    worked_out.clear()
    engine.view("hero", inputs | {"wounds": 3})
    # The answers of a copy that stacks go by its number, and are looked up again.
    assert {path for path in worked_out if "improvement" not in path} == {"wounds", "@picks", "hit_points"}


def test_patches_add_up_to_fresh_views(large):
    engine, chance, inputs, held = Engine(large), Random(2), real_size.CHARACTER, {"": {}}
    for number in range(12):
        inputs = nudged(inputs, chance)
        since = chance.choice(list(held))  # a form passes over the answers that it no longer wants
        patch = json.loads(json.dumps(engine.patch(str(number), since, "hero", inputs)))
        merged = {name: held[since][name] | values for name, values in patch["merged"].items()}
        held[str(number)] = view = held[since] | patch["replaced"] | merged
        assert json.dumps(view) == json.dumps(engine.fill("hero", inputs).drawn_view()), inputs


def test_a_patch_for_a_wound_holds_no_other_result(large):
    engine = Engine(large)
    inputs = engine.fill("hero", real_size.CHARACTER).plain
    engine.patch("whole", "", "hero", inputs)
    patch = engine.patch("wounded", "whole", "hero", inputs | {"wounds": 3})
    assert list(patch["merged"]["results"]) == ["hit_points"]
    assert patch["replaced"].keys().isdisjoint(["features", "printed", "held"])


def game_of(folder, calculators, **others):
    files = {
        "mkdocs.yml": "site_name: Small",
        "docs/small/rules.md": "# Rules",
        "data/small/game.yml": "title: Small",
        **{f"data/small/calculators/{name}.yml": text for name, text in calculators.items()},
        **{f"data/small/{name}.yml": text for name, text in others.items()},
    }
    return read_project(write(folder, files)).games["small"]


def test_a_patch_tells_one_from_true(tmp_path):
    hero = "{inputs: {is_lit: {type: flag, default: false}}, rules: {light: is_lit or 1}}"
    engine = Engine(game_of(tmp_path, {"hero": hero}))
    engine.patch("dark", "", "hero")
    assert engine.patch("lit", "dark", "hero", {"is_lit": True})["merged"]["summary"]["light"] is True


CALLERS = {
    "table": """
        inputs: {rows: {type: integer, default: 1}}
        rules: {total: "sum(1 for row in span(1, rows))"}
    """,
    "hero": """
        inputs:
          rank: {type: integer, default: 1}
          chores: {type: integer, default: 1}
          is_early: {type: flag, default: true}
        rules:
          early: table(rows=rank).total if is_early else 0
          late: sum(sum(1 for a in span(1, 1000)) for b in span(1, chores)) + table(rows=rank).total
    """,
}


def test_a_rule_that_calls_a_calculator_is_left_alone_by_other_edits(tmp_path, worked_out):
    engine = Engine(game_of(tmp_path, CALLERS))
    engine.view("hero", {"rank": 4})
    worked_out.clear()
    assert engine.view("hero", {"rank": 4, "is_early": False})["values"] == {"early": 0, "late": 1004}
    assert "late" not in worked_out
    assert "total" not in worked_out
    assert engine.view("hero", {"rank": 5, "is_early": False})["values"] == {"early": 0, "late": 1005}


def test_the_first_caller_pays_for_a_sheet_whatever_was_asked_before(tmp_path):
    engine, rank = Engine(game_of(tmp_path, CALLERS)), 50_000

    def cost_of_late(chores):
        calculation = engine.fill("hero", {"chores": chores}).calculation
        calculation.settled("early")
        before = calculation.budget.spent
        calculation.settled("late")
        return calculation.budget.spent - before

    # So many chores that `late` has room for the table only if `early` has paid for it.
    each = cost_of_late(2) - cost_of_late(1)
    chores = (limits.WORK - rank) // each
    steps = [
        ({"chores": 1}, 1000 + rank),
        ({"chores": chores}, 1000 * chores + rank),
        ({"chores": chores, "is_early": False}, None),
    ]
    for inputs, late in steps:
        assert engine.view("hero", inputs | {"rank": rank})["values"]["late"] == late


def test_rows_and_answers_that_come_and_go_give_fresh_views(tmp_path):
    hero = """
        inputs:
          rank: {type: integer, default: 1}
          gifts: {type: list of gifts, applies: true}
          pack:
            type: list
            when: rank > 0
            fields:
              count: {type: integer, default_formula: rank * 2, max: rank + 3}
              spare: {type: integer, default: 1, when: rank > 1}
        actions:
          use: {for: row in pack, inputs: {amount: {type: integer, default_formula: row.count, max: rank}},
            set: {row.count: row.count - amount}}
        rules: {might: rank, load: sum(row.count + row.spare for row in pack)}
    """
    gifts = """
        early: {grants: [{entry: boon, when: rank >= 2}]}
        late: {grants: [boon], asks: {extra: {type: integer, default_formula: rank, max: might}}}
        boon: {stacks: true, asks: {size: {type: integer, max: rank}}, effects: {might: {add: this.size}}}
    """
    game = game_of(
        tmp_path, {"hero": hero}, game="{title: Small, kinds: {gifts: {affects: hero}}}", gifts=gifts
    )
    choices = {
        "rank": [0, 1, 2, 3, "high"],
        "gifts": [[], ["late"], ["early", "late"]],
        "pack": [[], [{}], [{"count": 5}, {"spare": 2}], "heavy"],
        "answers": [{}, {"boon": [{"size": 1}, {"size": 3}]}, {"late": {"extra": 2}, "boon": [{"size": 2}]}],
    }
    engine, chance, inputs = Engine(game), Random(3), {}
    for _ in range(200):
        name = chance.choice(["rank", *choices])
        inputs = inputs | {name: chance.choice(choices[name])}
        fresh = engine.fill("hero", inputs)
        inputs |= {} if fresh.mistakes else fresh.plain  # as a page holds them
        assert json.dumps(engine.view("hero", inputs)) == json.dumps(fresh.view()), inputs


def test_a_requirement_that_comes_to_rest_on_its_own_effect_is_unmet(tmp_path):
    hero = """
        inputs:
          ring: {type: rings, optional: true, applies: true}
          is_born_strong: {type: flag, default: false}
        rules: {enchanted: 0, might: 5 if is_born_strong else enchanted}
    """
    game = "{title: Rings, kinds: {rings: {affects: hero}}}"
    rings = "iron: {requires: might >= 5, effects: {enchanted: {add: 5}}}"
    engine = Engine(game_of(tmp_path, {"hero": hero}, game=game, rings=rings))
    views = [engine.view("hero", {"ring": "iron", "is_born_strong": born}) for born in (True, False, True)]
    assert [(view["values"]["might"], len(view["problems"])) for view in views] == [(5, 0), (5, 1), (5, 0)]
