"""Seeded damage to formulas, data files and saves gives a clean error or a result, and nothing else."""

import json
from contextlib import suppress
from io import BytesIO
from random import Random
from zipfile import ZipFile

import openpyxl
import pytest

from rulewright.engine import Engine
from rulewright.engine.api.saves.opening import make_save, open_save
from rulewright.engine.errors import UserError
from rulewright.reading.project import read_project
from tests.engine.games import audit, calculator, game_with
from tests.engine.graph.company import company
from tests.reading.projects import write_game
from tests.sampling import share_of
from tests.web.forms import EXPEDITION

SIGNS = [
    *"()[]{}\"'.,:;=<>*/%-+#\\\t\n\0 é火٣²",
    "if",
    " for ",
    " in ",
    "1d",
    "d0",
    "1e999",
    "9" * 99,
    "null",
    "",
]
ROWS = [
    ["name", "weight", "tags", "bonus", "roll"],
    ["Axe", "1.5", "a, b", "axe: 1", "2d6"],
    ["Bow", "2", "", "", ""],
]
ODD_VALUES = [
    None,
    True,
    -1,
    10**400,
    1.5,
    float("nan"),
    "",
    "1/0",
    "\ud800",
    [],
    {},
    [[]],
    [None],
    {"": {}},
    "rope",
]


def damaged(rng, text):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(SIGNS) + text[at + rng.choice([0, 1, 5]) :]
    return text


@pytest.mark.parametrize("seed", range(3))
def test_formulas(seed):
    rng, refused = Random(seed), 0
    formulas = [
        'sum(i.cost for i in data.items if i != "cudgel") // 2',
        "highest(2, 3, [1, 2, 5]) + 1d6 if hero(level=2).hp > 3 else none",
        'record(a=1.5, b=[true, -2 ** 3])["a"]',
    ]
    for _ in range(rounds := share_of(300)):
        game = game_with(calculator({"x": damaged(rng, rng.choice(formulas))}), rulings={})
        if audit(game):
            refused += 1
        else:
            json.dumps(Engine(game).view("test"))
    assert rounds * 2 // 3 < refused < rounds


def damaged_workbook(rng):
    book, whole, broken = openpyxl.Workbook(), BytesIO(), BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(whole)
    with ZipFile(whole) as source, ZipFile(broken, "w") as target:
        victim = rng.choice(
            [name for name in source.namelist() if name.startswith("xl/") and "theme" not in name]
        )
        for name in source.namelist():
            text = source.read(name).decode()
            target.writestr(name, damaged(rng, text) if name == victim else text)
    return broken.getvalue()


MAKERS = {
    "csv": lambda rng: damaged(rng, "\n".join(";".join(row) for row in ROWS)).encode(),
    "json": lambda rng: damaged(
        rng, json.dumps([{"name": "Axe", "tags": ["a"], "bonus": {"axe": 1}}])
    ).encode(),
    "yml": lambda rng: damaged(
        rng, "- &a {name: Axe, tags: [a]}\n- <<: *a\n  name: Bow\n  note: |\n    Hi\n"
    ).encode(),
    "xlsx": damaged_workbook,
}


@pytest.mark.parametrize("kind", ["things", "undeclared"])
@pytest.mark.parametrize("suffix", MAKERS)
def test_readers(tmp_path, suffix, kind):
    rng, refused = Random(suffix), 0
    for _ in range(rounds := share_of(100)):
        files = {"things/none.yml": "[]", f"{kind}.{suffix}": MAKERS[suffix](rng)}
        project = read_project(write_game(tmp_path, files))
        mistakes = project.mistakes
        assert mistakes or "g" in project.games
        assert all(each.place.file.endswith(suffix) and "\n" not in each.message for each in mistakes)
        refused += bool(mistakes)
    assert refused > rounds // 20


def with_one_part_replaced(rng, value):
    if not value or not isinstance(value, dict | list) or rng.random() < 0.15:
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed = value.copy()
    changed[key] = with_one_part_replaced(rng, value[key])
    return changed


def test_saves():
    rng, engine, opened = Random(0), Engine(read_project(EXPEDITION).games["expedition"]), 0
    saves = [
        make_save(engine, id, {name: field.default for name, field in each.inputs.items()})
        for id, each in engine.game.calculators.items()
    ]
    for _ in range(rounds := share_of(1500)):
        with suppress(UserError):
            json.dumps(open_save(engine, with_one_part_replaced(rng, rng.choice(saves))))
            opened += 1
    assert rounds * 0.2 < opened < rounds * 0.93


def test_answers_rows_and_entries_of_a_players_own():
    rng, [odile] = Random(0), company().presets("recruit")
    coin = {"name": "Coin", "wearable": True, "effects": {"defense": {"add": 2}, "trait.lore": "trait + 1"}}
    inputs = make_save(company(), "recruit", odile["inputs"])["inputs"]
    inputs["pack"].append({"item": coin, "worn": True})
    views = [
        company().view("recruit", inputs | {name: with_one_part_replaced(rng, inputs[name])})
        for name in ["answers", "pack"] * share_of(100)
    ]
    json.dumps(views)
    assert sum(bool(view["problems"]) for view in views) > len(views) // 2
