import pytest

from rulewright.cli import main
from tests.reading.projects import write


def test_the_starter_has_no_mistakes_and_builds(tmp_path, monkeypatch, build_site):
    project = tmp_path / "my game" / "book"
    assert main(["new", str(project)]) == 0
    monkeypatch.chdir(project)
    assert main(["check"]) == 0
    site = build_site(project, pdf=True)
    assert 'data-calculator="delve/hero"' in (site / "delve/calculators/hero/index.html").read_text(
        encoding="utf-8"
    )
    assert (site / "delve/handouts/rulebook.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("mine", ["mkdocs.yml", "data/delve/items.yml", "content"])
def test_nothing_is_written_if_anything_is_in_the_way(tmp_path, capsys, mine):
    write(tmp_path, {mine: "mine"})
    assert main(["new", str(tmp_path)]) == 1
    assert {path: path.read_text() for path in tmp_path.rglob("*") if path.is_file()} == {
        tmp_path / mine: "mine"
    }
    assert str(tmp_path / mine) in capsys.readouterr().err


def test_a_folder_that_holds_other_things_may_be_used(tmp_path):
    write(tmp_path, {"notes.txt": "mine"})
    assert main(["new", str(tmp_path)]) == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"
