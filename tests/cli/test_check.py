import json

from rulewright.cli import main
from tests.reading.projects import LANTERN, lantern_with

EDITS = [("items.yml", "[dazed]", "[dazd]"), ("../../content/lantern/fighting.md", "[[dazed]]", "[[dizzy]]")]


def test_the_sample_has_no_mistakes(capsys, monkeypatch):
    monkeypatch.chdir(LANTERN)
    assert main(["check"]) == 0
    assert "lantern: 12 entries, 3 calculators, 2 rulings, 7 examples, 2 chapters" in capsys.readouterr().out


def test_mistakes_in_data_and_chapters_come_together_with_file_and_line(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(lantern_with(tmp_path, *EDITS))
    assert main(["check"]) == 1
    out, err = capsys.readouterr()
    chapter, data = out.splitlines()
    assert chapter.startswith("content/lantern/fighting.md:13: ")
    assert data.startswith("data/lantern/items.yml:16: ")
    assert data.endswith("Did you mean `dazed`?")
    assert err == "2 mistakes.\n"


def test_mistakes_as_json(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(lantern_with(tmp_path, EDITS[0]))
    assert main(["check", "--json"]) == 1
    (mistake,) = json.loads(capsys.readouterr().out)["mistakes"]
    assert (mistake["file"], mistake["line"]) == ("data/lantern/items.yml", 16)
    assert "`dazd`" in mistake["message"]


def test_the_wrong_folder_is_a_mistake(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert main(["check"]) == 1
    assert "the folder that holds mkdocs.yml" in capsys.readouterr().out
