import subprocess
import sys

import pytest

import rulewright
from rulewright.reading.mistakes import Mistakes, Place
from rulewright.reading.project import read_project
from tests.reading.projects import (
    LANTERN,
    assert_one,
    game_from,
    mistakes_from,
    things_from,
    write,
    write_game,
)


def test_load_gives_an_engine_for_each_game():
    assert (
        rulewright.load(str(LANTERN))["lantern"].calculate("hero", {"level": 2})["values"]["hp"] == 3 * 2 + 11
    )


def test_load_raises_every_mistake(tmp_path):
    with pytest.raises(Mistakes) as raised:
        rulewright.load(
            write_game(tmp_path, {"things.yml": "- {name: A, weight: x}\n- {name: B, weight: y}"})
        )
    assert [mistake.place for mistake in raised.value.mistakes] == [
        Place("data/g/things.yml", n) for n in (1, 2)
    ]


def test_importing_the_engine_imports_neither_reading_nor_yaml():
    code = "import sys, rulewright.engine; sys.exit(bool({'yaml', 'rulewright.reading'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("path", "place"),
    [
        (("title",), "game.yml:1"),
        (("calculators", "hero", "rules", "hp", "formula"), "calculators/hero.yml:16"),
        (("calculators", "hero", "rules", "guard", "formula"), "calculators/hero.yml:18"),
        (("calculators", "hero", "checks", 0, "message"), "calculators/hero.yml:25"),
        (("kinds", "items", "fields", "weight"), "game.yml:18"),
        (("kinds", "items", "entries", "buckler", "description"), "items.yml:9"),
        (("kinds", "items", "entries", "buckler", "effects", "hero.guard"), "items.yml:11"),
        (("kinds", "callings", "entries", "warden", "fields", "levels", 2, "knack"), "callings.yml:7"),
        (("rulings", "hit-points", "options", "once", "rules", "hero.hp"), "rulings.yml:10"),
        (("examples", 1, "expect", "guard"), "examples.yml:10"),
        (("handouts", "screen", "nothing"), "handouts.yml:4"),
    ],
)
def test_a_path_into_the_model_leads_to_its_line(path, place):
    assert str(read_project(LANTERN).locate("lantern", path)) == f"data/lantern/{place}"


@pytest.mark.parametrize(
    ("settings", "folder"),
    [
        ({"mkdocs.yml": "site_name: T"}, "docs"),
        ({"mkdocs.yml": "docs_dir: my/book\nx: !!python/name:os.system\ny: !ENV [A, b]"}, "my/book"),
        ({"mkdocs.yml": "docs_dir: !ENV [NOT_SET_ANYWHERE, pages]"}, "pages"),
        ({"mkdocs.yml": "INHERIT: base.yml", "base.yml": "docs_dir: text"}, "text"),
    ],
)
def test_chapters_are_where_mkdocs_yml_says(tmp_path, settings, folder):
    write(write_game(tmp_path, {"things.yml": "[]"}), settings | {f"{folder}/g/a.md": "# A\r\n"})
    project = read_project(tmp_path)
    assert project.mistakes == []
    assert [(c.path, c.file, c.text) for c in project.chapters["g"]] == [
        ("a.md", f"{folder}/g/a.md", "# A\n")
    ]


def test_chapters_are_the_front_page_then_those_listed_then_the_rest(tmp_path):
    write(tmp_path / "content/g", dict.fromkeys(["a.md", "index.md", "z.md", "part/y.md", "b.MD"], "# T"))
    game = game_from(tmp_path, {"game.yml": "title: T\nchapters: [z, part/y.md]"})
    assert game.chapters == ("index.md", "z.md", "part/y.md", "a.md", "b.md")


@pytest.mark.parametrize(
    ("chapter", "other"),
    [("things/a.md", "entry `things/a`"), ("rulings.md", "rulings"),
     ("calculators/c/index.md", "calculator `c`"), ("Handouts.md", "handouts")],
)  # fmt: skip
def test_a_chapter_may_share_an_address_only_with_a_kind(tmp_path, chapter, other):
    write(tmp_path / "content/g", {"things.md": "# Things", chapter: "# T"})
    files = {
        "things.yml": "- name: A",
        "calculators/c.yml": "rules: {x: 1}",
        "rulings.yml": "r: {question: Q, answer: A, why: W}",
        "handouts.yml": "book: {layout: book}",
    }
    assert_one(mistakes_from(tmp_path, files), f"content/g/{chapter}:1", other, "Rename")


def test_lock_files_and_backups_are_passed_over(tmp_path):
    strays = [
        "~$things.xlsx",
        ".~lock.things.csv#",
        "things.yml~",
        "#things.yml#",
        "._things.yml",
        "things.yml.bak",
    ]
    write(tmp_path / "data/g", dict.fromkeys(strays, b"\x00\xff"))
    (tmp_path / "data/g/.#things.yml").symlink_to("someone@host.1234")
    assert list(game_from(tmp_path, {"things.yml": "- name: A"}).kinds) == ["things"]


@pytest.mark.parametrize(
    "link", ["data/g/secret.yml", "data/g/secrets", "data/other", "content/g/secret.md", "content/g"]
)
def test_a_link_out_of_the_project_is_refused_unread(tmp_path, link):
    outside = write(tmp_path / "outside", {"secret.yml": "- name: Hush: hush", "secret.md": "Hush"})
    root = tmp_path / "project"
    (root / link).parent.mkdir(parents=True)
    (root / link).symlink_to(outside / link.rpartition("/")[2] if "." in link else outside)
    assert_one(
        mistakes_from(root, {"things.yml": "[]"}), f"{link.removeprefix('data/g/')}:1", "out of the project"
    )


def test_a_link_within_the_project_is_followed_once(tmp_path):
    write(tmp_path, {"shared/gear.yml": "- name: A", "data/g/things/b.yml": "- name: B"})
    (tmp_path / "data/g/things/a.yml").symlink_to(tmp_path / "shared/gear.yml")
    (tmp_path / "data/g/things/loop").symlink_to(tmp_path / "data/g/things")
    assert list(things_from(tmp_path, {})) == ["a", "b"]


@pytest.mark.parametrize(
    ("files", "place", "word"),
    [
        ({"game.yml": "credit: Me"}, "game.yml:1", "needs `title`"),
        ({"game.yml": "titel: T"}, "game.yml:1", "Did you mean `title`?"),
        ({"game.yml": "title: T\ncolor: #a3262a"}, "game.yml:2", 'Write: color: "#a3262a"'),
        ({"game.yml": "title: T\ncolor: 'red;}'"}, "game.yml:2", "not a colour"),
        ({"game.yml": "title: T\nicon: ../../secret"}, "game.yml:2", "icon"),
        ({"game.yml": "title: T\nbuilder: hero"}, "game.yml:2", "no calculator `hero`"),
        ({"game.yml": "title: T\nchapters: [../../secret]"}, "game.yml:2", "no chapter"),
        ({"game.yml": "title: T\nkinds: {thngs: {}}"}, "game.yml:2", "Did you mean `things`?"),
        ({"game.yml": "title: T\nkinds: {rulings: {}}"}, "game.yml:2", "Rulewright's own"),
        ({"game.yml": "title: T\nkinds: {things: {columns: [cost]}}"}, "game.yml:2", "no field `cost`"),
        (
            {"game.yml": "title: T\nkinds: {things: {fields: {origin: text}}}"},
            "game.yml:2",
            "`origin` already",
        ),
        ({"game.yml": "title: T\nkinds: {things: {fields: {a: intger}}}"}, "game.yml:2", "`integer`"),
        ({"index.csv": "name\nA\n"}, "index.csv:1", "Rulewright's own"),
        ({"handouts.csv": "name\nA\n"}, "handouts.csv:1", "kept for handouts.yml"),
        ({"example.yml": "[]"}, "example.yml:1", "`examples.yml`"),
        ({"loot.ods": b"PK"}, "loot.ods:1", "Save it as"),
        ({"calculators.yml": "a: {}"}, "calculators.yml:1", "calculators/<id>.yml"),
        ({"calculators/my hero.yml": "rules: {a: 1}"}, "calculators/my hero.yml:1", "`my-hero`"),
        ({"calculators/c.yml": "rules:\n  hit points: 1"}, "calculators/c.yml:2", "`hit_points`"),
        ({"calculators/c.yml": "rules:\n  d6: 1"}, "calculators/c.yml:2", "a die"),
        ({"calculators/c.yml": "rules:\n  a:\n  b: a + 1"}, "calculators/c.yml:2", "needs a formula"),
        (
            {"calculators/c.yml": "inputs:\n  a: integer\nrules: {b: a}"},
            "calculators/c.yml:2",
            "needs `default`",
        ),
        ({"calculators/c.yml": "inputs:\n  a: {type: things, default: b}"}, "calculators/c.yml:2", "no `b`"),
        ({"rulings.yml": "r: {question: Q, why: W}"}, "rulings.yml:1", "needs `answer`"),
        ({"rulings.yml": "- {question: Q, why: W}"}, "rulings.yml:1", "keyed by id"),
        ({"examples.yml": "- {name: E, calculator: c, legal: true}"}, "examples.yml:1", "no calculator `c`"),
        ({"handouts.yml": "../up: {layout: book}"}, "handouts.yml:1", "cannot be the id"),
        ({"handouts.yml": "h: {layout: card, kind: things}"}, "handouts.yml:1", "Did you mean `cards`?"),
        ({"handouts.yml": "h: {layout: cards}"}, "handouts.yml:1", "needs `kind`"),
        ({"handouts.yml": "h: {layout: screen, page: a}"}, "handouts.yml:1", "no chapter `a.md`"),
    ],
)
def test_a_mistake_in_the_format_is_one_message(tmp_path, files, place, word):
    assert_one(mistakes_from(tmp_path, {"things.yml": "- name: A"} | files), place, word)


@pytest.mark.parametrize(
    ("files", "place", "word"),
    [
        ({}, "data:1", "mkdocs.yml"),
        ({"data/game.yml": "title: T"}, "data/game.yml:1", "data/<game>/"),
        ({"data/g/things.yml": "[]"}, "data/g/game.yml:1", "missing"),
        ({"data/My Game/game.yml": "title: T"}, "data/My Game:1", "`my-game`"),
        ({"data/assets/game.yml": "title: T"}, "data/assets:1", "Rename"),
        ({"data/g/game.yml": "title: T", "mkdocs.yml": "site_name: A: B"}, "mkdocs.yml:1", "quotes"),
    ],
)
def test_a_folder_that_is_no_project_says_why(tmp_path, files, place, word):
    assert_one([str(mistake) for mistake in read_project(write(tmp_path, files)).mistakes], place, word)


def test_a_yaml_list_is_a_list_formula_or_a_list_of_choices(tmp_path):
    calculator = """\
        inputs:
          size: {type: integer, default: 2, choices: [2, 4]}
          thing: {type: things, default: a, choices: [a]}
        rules:
          both: [size, 1]
    """
    write_game(tmp_path, {"things.yml": "[A, B]", "calculators/c.yml": calculator})
    engine = rulewright.load(tmp_path)["g"]
    assert engine.calculate("c") == {"values": {"both": [2, 1]}, "problems": []}
    assert len(engine.calculate("c", {"size": 3, "thing": "b"})["problems"]) == 2
