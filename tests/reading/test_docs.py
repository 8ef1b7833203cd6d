"""docs/format.md and docs/commands.md are true: their examples run, and they name every key and option."""

import doctest
import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest

from rulewright.cli import COMMANDS, main
from rulewright.engine import model
from rulewright.reading import limits
from rulewright.reading.project import read_project
from tests.reading.projects import assert_one, write

DOCS = Path(__file__).parents[2] / "docs"
FORMAT = (DOCS / "format.md").read_text(encoding="utf-8")
COMMANDS_PAGE = (DOCS / "commands.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`([^`]+)`:\n\n```\w+\n(.*?)^```", FORMAT, re.MULTILINE | re.DOTALL))


def sessions(page):
    return re.findall(r"^```console\n\$ rulewright (.*?)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def table_under(heading):
    lines = FORMAT.partition(heading)[2].partition("\n|---")[2].partition("\n\n")[0].splitlines()[1:]
    return [[re.findall("`(.*?)`", cell) for cell in line.strip("|").split(" | ")] for line in lines]


@pytest.fixture
def keep(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, FILES | {"mkdocs.yml": "site_name: Keep\ndocs_dir: content\n"}))
    return tmp_path


@pytest.fixture
def delve(tmp_path, monkeypatch, capsys):
    main(["new", str(tmp_path)])
    capsys.readouterr()
    monkeypatch.chdir(tmp_path)


def test_the_files_of_the_format_page_make_a_game_without_mistakes(keep, capsys):
    assert len(re.findall(r"^```(?!text|console)\w", FORMAT, re.MULTILINE)) == len(FILES)
    assert main(["check"]) == 0, capsys.readouterr().out
    assert (
        read_project(keep).games["keep"].kinds["passwords"].entries["ember"].fields["reply"] == "Cold hearth"
    )


@pytest.mark.parametrize(
    ("project", "command", "output"),
    [("keep", *session) for session in sessions(FORMAT)]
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
    cases = [(type, value) for (type,), _, values in table_under("### Types") for value in values]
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


@pytest.mark.parametrize(
    "noun", ["Field", "Entry", "Kind", "Rule", "Check", "Action", "Step", "Calculator", "Option",
             "Ruling", "Example", "Handout", "Game"]
)  # fmt: skip
def test_every_key_of_the_model_is_described(noun):
    keys = {field.name for field in fields(getattr(model, noun))} - {
        "declared",
        "entries",
        "examples",
        "handouts",
    }
    assert {key for key in keys if f"`{key}`" not in FORMAT} == set()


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
    options = set(re.findall(r"\[(--[\w-]+)", capsys.readouterr().out))
    synopsis = COMMANDS_PAGE.partition(f"## {command}\n\n```text\n")[2].partition("```")[0]
    assert f"rulewright {command}" in synopsis
    assert set(re.findall(r"--[\w-]+", synopsis)) == options
