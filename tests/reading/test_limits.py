import io
import random
import sys
import zipfile

import pytest

from rulewright.engine.names import slug
from rulewright.reading import limits
from rulewright.reading.project import read_project
from rulewright.site.library import Library
from tests.reading.projects import LANTERN, assert_one, lantern_with, mistakes_from, write_game
from tests.sampling import share_of


def alias_bomb(first):
    lines = [f"a0: &a0 {first}"]
    return "\n".join(lines + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)])


def zip_bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(limits.UNPACKED_BYTES + 1))
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "word"),
    [
        ("loot.yml", lambda: alias_bomb("[x]"), "aliases"),
        ("loot.yml", lambda: alias_bomb("x" * 100_000), "aliases"),
        ("loot.yml", lambda: "[" * 200_000, "nested deeper"),
        ("loot.yml", lambda: "- " * 200_000 + "x", "nested deeper"),
        (
            "loot.yml",
            lambda: "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
            "deeper",
        ),
        ("loot.json", lambda: "[" * 200_000, "nested deeper"),
        ("loot.json", lambda: "[" * 50 + "]" * 50, "nested deeper"),
        ("loot.csv", lambda: ("a" + "," * 1000 + "\n") * 1001, "cells"),
        ("loot.csv", lambda: "name\n" + "x" * 200_000, "131,072 characters"),
        ("loot.yml", lambda: b"#" * (limits.FILE_BYTES + 1), "25 MB"),
        ("loot.yml", lambda: "".join(f"- key{n}: x\n" for n in range(501)), "different keys"),
        ("loot.xlsx", zip_bomb, "100 MB"),
    ],
)
def test_input_past_a_limit_is_refused(tmp_path, name, make, word):
    (mistake,) = mistakes_from(tmp_path, {"game.yml": "title: T", name: make()})
    assert mistake.startswith(name)
    assert word in mistake


def test_a_file_of_too_many_values_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 100)
    assert_one(
        mistakes_from(tmp_path, {"things.yml": "- x\n" * 101}), "things.yml:101", "more than 100 values"
    )


def test_reading_stops_after_many_mistakes(tmp_path):
    mistakes = mistakes_from(
        tmp_path, {"things.yml": "".join(f"- {{name: T{n}, weight: x}}\n" for n in range(999))}
    )
    assert len(mistakes) == limits.MISTAKES + 1
    assert "Reading stopped" in mistakes[-1]


def test_work_grows_in_step_with_the_entries(tmp_path):
    def calls(count):
        rows = "".join(f"- {{name: Thing {n}, weight: {n}, needs: [Thing {n // 2}]}}\n" for n in range(count))
        root = write_game(tmp_path / str(count), {"things.yml": rows})
        counted = 0
        slug.cache_clear()

        def tick(*_):
            nonlocal counted
            counted += 1

        sys.setprofile(tick)
        try:
            project = read_project(root)
        finally:
            sys.setprofile(None)
        assert len(project.games["g"].kinds["things"].entries) == count
        return counted

    assert calls(2000) < 11.5 * calls(200)


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_project_gives_mistakes_and_never_an_exception(tmp_path, seed):
    rng = random.Random(seed)
    files = sorted(path.relative_to(LANTERN) for path in (LANTERN / "data").rglob("*.yml"))
    pieces = [*"[]{}:,#&*!|>-'\"\t\n ", ": ", "null", "[]", "{}", "\n- ", "<<: ", "---\n", "é", "name", ""]
    root, failing = lantern_with(tmp_path), 0
    for _ in range(rounds := share_of(40)):
        file = rng.choice(files)
        text = original = (LANTERN / file).read_text(encoding="utf-8")
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 1, 8, 40]) :]
        (root / file).write_text(text, encoding="utf-8")
        library = Library(read_project(root))
        mistakes = library.mistakes
        assert mistakes or library.books
        assert all(mistake.place.line >= 1 and "\n" not in mistake.message for mistake in mistakes)
        failing += bool(mistakes)
        (root / file).write_text(original, encoding="utf-8")
    assert failing >= rounds // 2
