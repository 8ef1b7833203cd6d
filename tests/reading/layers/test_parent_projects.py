"""A parent in another project: what is named is read, and nothing else."""

import pytest

from rulewright.reading.project import read_project
from tests.reading.layers.family import BASE, child
from tests.reading.projects import assert_one, write

SETTINGS = "site_name: Ours\ndocs_dir: content\nplugins:\n  - rulewright: {{parents: {}}}\n"


def beside(root, theirs=(), parents="[../theirs]"):
    write(root / "theirs", BASE | dict(theirs))
    write(root / "private", {"base/diary.md": "# Diary", "notes.yml": "- Plans", "mkdocs.yml": "docs_dir: ."})
    return write(root / "ours", child("house") | {"mkdocs.yml": SETTINGS.format(parents)})


def mistakes(root):
    return list(map(str, read_project(root).mistakes))


def test_it_is_extended_and_has_no_book_of_its_own(tmp_path):
    theirs = {"mkdocs.yml": "docs_dir: content\nexclude_docs: arms.md", "data/other/game.yml": "titel: ["}
    project = read_project(beside(tmp_path, theirs))
    assert (project.mistakes, [*project.games]) == ([], ["house"])
    assert [each.file for each in project.chapters["house"]] == [
        *("../theirs/content/base/index.md", "../theirs/content/base/rules.md")
    ]


def test_its_mistakes_are_told_at_its_own_files(tmp_path):
    root = beside(tmp_path, {"data/base/handouts.yml": "\na: {layout: poster}"})
    assert_one(mistakes(root), "../theirs/data/base/handouts.yml:2", "`house`")


@pytest.mark.parametrize(
    ("theirs", "parents", "place", "words"),
    [
        ({"mkdocs.yml": "docs_dir: ../private"}, "[../theirs]", "../theirs/mkdocs.yml:1", "leads out"),
        (
            {"mkdocs.yml": "INHERIT: ../private/mkdocs.yml"},
            "[../theirs]",
            "../theirs/mkdocs.yml:1",
            "lead out",
        ),
        ({}, "[../nowhere]", "mkdocs.yml:1", "no such folder"),
        ({}, "[../theirs/data/base]", "mkdocs.yml:1", "the project's folder"),
        ({}, "../theirs", "mkdocs.yml:1", "a list of folders"),
        ({"data/house/game.yml": "title: H"}, "[../theirs]", "mkdocs.yml:1", "Two games have the id `house`"),
    ],
)
def test_a_folder_that_cannot_be_used(tmp_path, theirs, parents, place, words):
    assert_one(mistakes(beside(tmp_path, theirs, parents)), place, words)


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("data/base/notes.yml", "private/notes.yml"),
        ("content/base/diary.md", "private/base/diary.md"),
        ("data/base/ours.yml", "ours/mkdocs.yml"),
        ("fonts", "private"),
    ],
)
def test_no_link_is_followed_out_of_it(tmp_path, link, target):
    root = beside(tmp_path)
    (tmp_path / "theirs" / link).symlink_to(tmp_path / target)
    assert_one(mistakes(root), f"../theirs/{link}:1", "leads out")


def test_its_own_parents_are_not_followed(tmp_path):
    write(tmp_path / "far", {"data/root/game.yml": "title: Root"})
    theirs = {"mkdocs.yml": SETTINGS.format("[../far]"), "data/base/game.yml": "title: B\nextends: root"}
    assert_one(mistakes(beside(tmp_path, theirs)), "../theirs/data/base/game.yml:2", "`parents`")
