"""The schemas pass every sound file, and catch what an editor should underline."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from rulewright.cli import main
from rulewright.reading.editors.files import schema_files
from rulewright.reading.project import game_ids, read_project
from tests.conftest import REPOSITORY
from tests.reading.projects import LANTERN, lantern_with

PROJECTS = [REPOSITORY / "generator/rulewright/cli/starter", *LANTERN.parent.glob("*/mkdocs.yml")]


class AsEditorsRead(yaml.CSafeLoader):
    """YAML 1.2, in which `no` is text, and with every key as text."""

    def construct_mapping(self, node, deep=False):
        self.flatten_mapping(node)
        return {key.value: self.construct_object(value, deep=True) for key, value in node.value}

    def construct_flag(self, node):
        return {"true": True, "false": False}.get(node.value.lower(), node.value)


AsEditorsRead.add_constructor("tag:yaml.org,2002:bool", AsEditorsRead.construct_flag)


def complaints(schemas, game, name, text):
    schema = json.loads(schemas[f".schemas/{game}/{name}.json"])
    return [error.message for error in Draft7Validator(schema).iter_errors(yaml.load(text, AsEditorsRead))]


@pytest.fixture(scope="module")
def lantern_schemas():
    return schema_files(read_project(LANTERN))


@pytest.mark.parametrize(
    "root", [p.parent if p.is_file() else p for p in PROJECTS], ids=lambda root: root.name
)
def test_every_file_of_a_sound_game_passes(root):
    assert_all_pass(read_project(root))


@pytest.mark.parametrize("game_id", game_ids(REPOSITORY))
def test_every_file_of_a_published_game_passes(published, game_id):
    assert_all_pass(published(game_id))


def test_a_schema_says_once_what_an_effect_is(lantern_schemas):
    """Once for each rule, it came to megabytes for every kind of a large game."""
    assert lantern_schemas[".schemas/lantern/items.json"].count(b'"at_least"') <= 2  # alone, and in a list


def assert_all_pass(project):
    root, schemas, checked = project.root, schema_files(project), 0
    for file in root.glob("data/*/**/*.yml"):
        game, name = file.relative_to(root / "data").with_suffix("").parts[:2]
        if f".schemas/{game}/{name}.json" in schemas:
            assert complaints(schemas, game, name, file.read_text("utf-8")) == [], file
            checked += 1
    assert checked >= 2


def test_they_are_valid_schemas(lantern_schemas):
    assert len(lantern_schemas) > 5
    for content in lantern_schemas.values():
        Draft7Validator.check_schema(json.loads(content))


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("items", "- {name: Axe, cots: 1, cost: 1}", "'cots'"),
        ("items", "- {name: Axe}", "'cost' is a required"),
        ("items", "- {name: Axe, cost: many}", "'many'"),
        ("items", "- {name: Axe, cost: 1.5}", "1.5"),
        ("items", "- {name: Axe, cost: 1, damage: big}", "'big'"),
        ("items", "- {name: Axe, cost: 1, cures: [dazd]}", "'dazd' is not one of ['dazed'"),
        ("items", "- {name: Axe, cost: 1, effects: {hero.hpp: 1}}", "'hero.hpp'"),
        ("items", "axe: {cost: 1, cots: 1}", "cots"),
        ("game", "title: A\nkinds: {items: {fields: {cost: {typ: integer}}}}", "'typ'"),
        ("calculators", "rules: {hp: {label: Hit points}}", "'formula' is a required"),
        ("examples", "- {name: A, calculator: hero, expect: {hpp: 1}}", "'hpp'"),
        ("examples", "- {name: A, calculator: hero, rulings: {hit-points: thrice}}", "'thrice'"),
        ("rulings", "a: {question: What, answer: That}", "'why' is a required"),
        ("handouts", "a: {layout: cards, kind: itms}", "'itms'"),
    ],
)
def test_a_slip_is_caught(lantern_schemas, name, text, said):
    (complaint,) = complaints(lantern_schemas, "lantern", name, text)
    assert said in complaint


def test_the_command_writes_them_even_for_a_game_with_a_mistake(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(lantern_with(tmp_path, ("items.yml", "[dazed]", "[dazd]")))
    assert main(["schema"]) == 0
    assert ".schemas/lantern/items.json" in capsys.readouterr().out
    assert "dazed" in (tmp_path / ".schemas/lantern/items.json").read_text("utf-8")


def test_a_link_does_not_lead_them_out_of_the_project(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(lantern_with(tmp_path / "project"))
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "project/.schemas").symlink_to(tmp_path / "elsewhere")
    assert main(["schema"]) == 1
    assert "out of the project" in capsys.readouterr().err
    assert list((tmp_path / "elsewhere").iterdir()) == []
