"""Small projects, written into a temporary folder."""

import shutil
from pathlib import Path
from textwrap import dedent

from rulewright.reading.project import read_project

LANTERN = Path(__file__).parents[1] / "fixtures" / "lantern"

GAME = """\
title: Test
kinds:
  things:
    fields:
      note: {type: text, optional: true}
      hit_points: {type: integer, optional: true}
      weight: {type: number, optional: true}
      magic: {type: flag, optional: true}
      tags: list of text
      needs: list of things
      bonus: map of things to integer
      roll: {type: dice, optional: true}
"""


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return root


def write_game(root, files):
    """Names are relative to data/g/, and game.yml declares the kind `things` unless it is given."""
    write(root / "data" / "g", {"game.yml": GAME} | files)
    return write(root, {"mkdocs.yml": "site_name: Test\ndocs_dir: content\n"})


def game_from(root, files):
    project = read_project(write_game(root, files))
    assert project.mistakes == []
    return project.games["g"]


def things_from(root, files):
    return game_from(root, files).kinds["things"].entries


def mistakes_from(root, files):
    return [
        str(mistake).removeprefix("data/g/") for mistake in read_project(write_game(root, files)).mistakes
    ]


def assert_one(mistakes, place, *words):
    assert len(mistakes) == 1, mistakes
    assert mistakes[0].startswith(f"{place}: "), mistakes[0]
    for word in words:
        assert word in mistakes[0], mistakes[0]


def lantern_with(root, *edits):
    """A copy of the sample game, with each (file under data/lantern/, old, new) applied."""
    shutil.copytree(LANTERN, root, dirs_exist_ok=True)
    for name, old, new in edits:
        path = root / "data" / "lantern" / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return root
