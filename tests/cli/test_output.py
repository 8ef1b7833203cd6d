"""What the commands leave in a terminal, and in a folder that holds somebody's work."""

import errno
import json
from pathlib import Path

import pytest

from rulewright.cli import main
from tests.reading.projects import lantern_with, write

CODES = "\x1b]0;title\x07\x9b2J\r\u202e"
SAVE = {"format": 1, "game": "lantern", "calculator": "hero", "rulings": {}, "values": {}, "inputs": {}}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(lantern_with(tmp_path))


@pytest.mark.parametrize(
    ("words", "save"),
    [
        ("calc lantern/hero --from save.json", {"inputs": {"calling": CODES}}),
        ("calc lantern/hero --from save.json --json", {"inputs": {"calling": CODES}}),
        ("calc lantern/hero --from save.json", {"rulings": {CODES: CODES}}),
        ("print --from save.json", {"game": CODES}),
        ("check", {}),
    ],
)
def test_no_control_character_reaches_the_terminal(tmp_path, capsys, words, save):
    write(tmp_path, {"save.json": json.dumps(SAVE | save), f"content/lantern/{CODES}.exe": ""})
    main(words.split())
    printed = capsys.readouterr()
    assert "\\u001b]0;title" in printed.out + printed.err
    assert not set(printed.out + printed.err) & set("\x1b\x07\x9b\r\u202e")
    if "--json" in words:
        assert "\x9b" in json.loads(printed.out)["problems"][0]


def test_a_new_project_that_fails_midway_can_be_tried_again(monkeypatch):
    open_file = Path.open

    def filling_the_disk(file, mode="r", *args, **options):
        if mode == "xb" and file.name == "mkdocs.yml":
            raise OSError(errno.ENOSPC, "No space left on device")
        return open_file(file, mode, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", filling_the_disk)
        assert main(["new", "mine"]) == 1
    assert main(["new", "mine"]) == 0
