"""The pages on the format and the commands are true: their examples run, and name every key and option."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

import rulewright
from rulewright.cli import COMMANDS, main
from rulewright.reading import limits
from rulewright.reading.project import read_project
from rulewright.reading.schema import maps
from rulewright.reading.schema.keys import Map
from tests.reading.projects import assert_one, write

DOCS = Path(__file__).parents[2] / "docs"
FORMAT = (DOCS / "format.md").read_text(encoding="utf-8")
# These two go on with the format page's game.
KEEP = FORMAT + "".join(
    (DOCS / name).read_text(encoding="utf-8") for name in ("importing.md", "calculators.md")
)
COMMANDS_PAGE = (DOCS / "commands.md").read_text(encoding="utf-8")
CHARACTERS = (DOCS / "characters.md").read_text(encoding="utf-8")
COOKBOOK = (DOCS / "cookbook.md").read_text(encoding="utf-8")


def files_in(page):
    files = dict(re.findall(r"^`([^`]+)`:\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    assert len(re.findall(r"^```(?!text|console)\w", page, re.MULTILINE)) == len(files)
    return files | {"mkdocs.yml": "site_name: Docs\ndocs_dir: content\n"}


FILES = files_in(KEEP)


def sessions(page):
    return re.findall(r"^```console\n\$ rulewright (.*?)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def table_under(heading):
    lines = FORMAT.partition(heading)[2].partition("\n|---")[2].partition("\n\n")[0].splitlines()[1:]
    return [[re.findall("`(.*?)`", cell) for cell in line.strip("|").split(" | ")] for line in lines]


@pytest.fixture
def keep(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, FILES))
    return tmp_path


@pytest.fixture
def marsh(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, files_in(CHARACTERS)))


@pytest.fixture
def recipes(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, files_in(COOKBOOK)))


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    assert main(["new", str(folder)]) == 0
    return folder


@pytest.fixture
def delve(starter, tmp_path, monkeypatch, capsys):
    capsys.readouterr()
    monkeypatch.chdir(shutil.copytree(starter, tmp_path, dirs_exist_ok=True))


def test_the_files_of_the_format_page_make_a_game_without_mistakes(keep, capsys):
    assert main(["check"]) == 0, capsys.readouterr().out
    assert (
        read_project(keep).games["keep"].kinds["passwords"].entries["ember"].fields["reply"] == "Cold hearth"
    )


@pytest.mark.parametrize("page", [CHARACTERS, COOKBOOK], ids=["characters", "cookbook"])
def test_the_games_of_a_page_have_no_mistakes_and_their_examples_hold(tmp_path, monkeypatch, capsys, page):
    monkeypatch.chdir(write(tmp_path, files_in(page)))
    assert main(["check"]) == 0, capsys.readouterr().out


def test_the_random_character_has_the_savings_of_the_past_that_was_rolled(tmp_path):
    engine = rulewright.load(write(tmp_path, files_in(COOKBOOK)))["chance"]
    heroes = [engine.act("hero", "roll_up", {}, seed=seed)["inputs"] for seed in range(40)]
    savings = {"farmhand": range(1, 7), "pedlar": range(3, 19)}
    assert all(hero["coins"] in savings[hero["past"]] and 3 <= hero["might"] <= 18 for hero in heroes)
    assert {hero["past"] for hero in heroes} == set(savings)


@pytest.mark.parametrize(
    ("project", "command", "output"),
    [("keep", *session) for session in sessions(KEEP)]
    + [("marsh", *session) for session in sessions(CHARACTERS)]
    + [("recipes", *session) for session in sessions(COOKBOOK)]
    + [("delve", *session) for session in sessions(COMMANDS_PAGE)],
    ids=lambda text: text[:20],
)
def test_a_command_prints_what_the_page_shows(request, capsys, project, command, output):
    request.getfixturevalue(project)
    main(shlex.split(command))
    assert "".join(capsys.readouterr()) == output


def test_the_python_example_runs(delve):
    results = doctest.testfile(str(DOCS / "commands.md"), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, 4)


def test_every_way_of_writing_a_type_is_read(keep):
    cases = [(type, value) for (type,), _, values in table_under("## Types") for value in values]
    declared = "".join(f"      f{n}: {type}\n" for n, (type, _) in enumerate(cases))
    game = f"{FILES['data/keep/game.yml']}  trials:\n    fields:\n{declared}"
    entry = "- name: Trial\n" + "".join(f"  f{n}: {value}\n" for n, (_, value) in enumerate(cases))
    project = read_project(write(keep, {"data/keep/game.yml": game, "data/keep/trials.yml": entry}))
    assert project.mistakes == []
    assert len(project.games["keep"].kinds["trials"].entries["trial"].fields) == len(cases) > 20


@pytest.mark.parametrize(
    ("typed", "corrected"), [(row[0][0], row[2][0]) for row in table_under("## When YAML")]
)
def test_each_line_that_needs_quotes_is_shown_corrected(keep, typed, corrected):
    write(keep, {"data/keep/ailments/more.yml": f"- name: More\n  {typed}\n"})
    mistakes = [str(mistake) for mistake in read_project(keep).mistakes]
    assert_one(mistakes, "data/keep/ailments/more.yml:2", f"Write: {corrected}")


def test_every_key_of_the_format_is_described():
    declared = [*maps.FIELDS.values(), *(each for each in vars(maps).values() if isinstance(each, Map))]
    pages = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    assert {key for each in declared for key in each.keys if not re.search(f"`{key}[`:]", pages)} == set()


def test_the_stated_limits_are_the_real_ones():
    stated = FORMAT.partition("## Limits")[2]
    for name, limit in vars(limits).items():
        if name.isupper():
            assert (f" {limit // 1_000_000} MB" if "BYTES" in name else f" {limit:,} ") in stated


@pytest.mark.parametrize("module", COMMANDS)
def test_every_option_of_a_command_is_described(capsys, module):
    command = module.replace("printing", "print")
    with pytest.raises(SystemExit):
        main([command, "--help"])
    options = set(re.findall(r"--[\w-]+", capsys.readouterr().out.partition("\n\n")[0]))
    synopsis = COMMANDS_PAGE.partition(f"## {command}\n\n```text\n")[2].partition("```")[0]
    assert f"rulewright {command}" in synopsis
    assert set(re.findall(r"--[\w-]+", synopsis)) == options
