"""The examples in docs/handouts.md do what the page says."""

import json
import re

from tests.handouts.pdfs import REPOSITORY, command, lantern_with, project_in

MANUAL = (REPOSITORY / "docs" / "handouts.md").read_text(encoding="utf-8")


def test_its_commands_print_its_handouts(tmp_path):
    save = {"format": 1, "game": "lantern", "calculator": "hero", "inputs": {"name": "Ada"}}
    files = {
        "data/lantern/handouts.yml": re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1],
        "ada.json": json.dumps(save),
        "ada.yml": "name: Ada",
    }
    project_in(tmp_path, files)
    lines = re.findall(r"^rulewright (print.*)", MANUAL, re.M)
    assert [command(tmp_path, *line.split()).status for line in lines] == [0] * 5
    for file in ("handouts/lantern/hero-sheet-ada.pdf", "to-print/lantern/item-cards.pdf"):
        assert (tmp_path / file).is_file()


def test_its_message_is_the_one_given(tmp_path):
    done = command(project_in(tmp_path, lantern_with("data/lantern/traits.yml", "- name: 火\n")), "print")
    assert re.search(r"^data/.*No print font.*", MANUAL, re.M)[0] in done.err
