import json

import pytest

from rulewright.book.advice import advice_on
from rulewright.cli import main
from tests.book.books import book_of, lantern_and

SPARE = "data/lantern/calculators/spare.yml"
CALCULATOR = "inputs:\n  n: {type: integer, default: 1}\nshow: [total]\nrules:\n  total: n\n  idle: n + 1\n"
OMENS = {"data/lantern/omens.yml": "- Crow\n- Comet\n"}


def advice(root, files, about):
    return [str(each) for each in advice_on(book_of(root, files)) if about in each.place.file]


def test_a_calculator_with_no_example_and_a_rule_that_nothing_uses(tmp_path):
    assert advice(tmp_path, {SPARE: CALCULATOR}, "spare") == [
        f"{SPARE}:1: The calculator `spare` has no example, so nothing tests it. Add one to examples.yml.",
        f"{SPARE}:6: Nothing uses the rule `idle`. Add it to `show`, or remove it.",
    ]


@pytest.mark.parametrize(
    "files",
    [
        {SPARE: CALCULATOR.replace("total: n", "total: idle")},
        {SPARE: CALCULATOR.replace("default: 1", "default: 1, max: idle")},
        {SPARE: CALCULATOR + "checks:\n  - {require: idle > 0, message: No}\n"},
        {SPARE: CALCULATOR + "actions:\n  grow: {set: {n: idle}}\n"},
        {SPARE: CALCULATOR + "steps:\n  - {title: One, inputs: [n], show: [idle]}\n"},
        {"content/lantern/trial.md": "{{ value('spare.idle') }}"},
        {"data/lantern/calculators/caller.yml": "rules:\n  more: spare().idle"},
    ],
)
def test_any_use_of_a_rule_counts(tmp_path, files):
    assert [each for each in advice(tmp_path, {SPARE: CALCULATOR} | files, "spare") if "`idle`" in each] == []


@pytest.mark.parametrize(
    ("chapter", "lines"),
    [("Nothing.", [1, 2]), ("[[crow]]", [2]), ("{{ entry('comet') }}", [1]), ("{{ table('omens') }}", [])],
)
def test_an_entry_that_nothing_links_to(tmp_path, chapter, lines):
    found = advice(tmp_path, OMENS | {"content/lantern/trial.md": chapter}, "omens")
    assert [each.partition(" Nothing links to ")[0] for each in found] == [
        f"data/lantern/omens.yml:{line}:" for line in lines
    ]


def test_many_such_entries_are_one_piece_of_advice(tmp_path):
    (only,) = advice(
        tmp_path, {"data/lantern/omens.yml": "".join(f"- Omen {n}\n" for n in range(40))}, "omens"
    )
    assert "`Omen 0`, nor to 39 more" in only


def test_advice_does_not_fail_the_check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(lantern_and(tmp_path, OMENS))
    assert main(["check"]) == 0
    assert "data/lantern/omens.yml:2: advice: Nothing links to `Comet`." in capsys.readouterr().out
    assert main(["check", "--json"]) == 0
    said = json.loads(capsys.readouterr().out)
    assert said["mistakes"] == []
    assert ("data/lantern/omens.yml", 2) in [(each["file"], each["line"]) for each in said["advice"]]


def test_a_calculator_that_opens_on_a_failed_rule(tmp_path):
    found = advice(tmp_path, {SPARE: CALCULATOR.replace("total: n", "total: 1 / (idle - 2)")}, "spare")
    assert "As `spare` opens, a rule fails. Total cannot be worked out" in found[1]
