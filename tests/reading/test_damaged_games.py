"""A game with mistakes still goes to the audit, its examples and its book, and none of them may raise."""

import re
import shutil
from random import Random

import pytest

from rulewright.book.book import Book
from rulewright.reading.project import read_project
from tests.engine.graph.company import COMPANY
from tests.reading.projects import assert_one, lantern_with, write
from tests.sampling import share_of

ROUNDS = share_of(30)


def damaged(rng, text):
    """A word for another of the file's makes circles and wrong types, where a typo makes unknown names."""
    words = list(re.finditer(r"\w+", text))
    if rng.random() < 0.6 or ": " not in text:
        word = rng.choice(words)
        return text[: word.start()] + rng.choice(words)[0] + text[word.end() :]
    value = rng.choice(list(re.finditer(r"(?<=: ).+", text)))
    instead = rng.choice(
        ["", "[a, b]", "{a: b}", "zz", "1d6", "1 / 0", "-3", "'\"a\"'", rng.choice(words)[0]]
    )
    return text[: value.start()] + instead + text[value.end() :]


def company_in(root):
    shutil.copytree(COMPANY, root, dirs_exist_ok=True)
    chapter = '# Forms\n\n{{ calculator("recruit") }}\n\n{{ calculator("skirmish") }}\n'
    return write(root, {"content/company/forms.md": chapter})


def all_mistakes(root):
    project = read_project(root)
    return project.mistakes + project.mistakes_in_drafts(lambda draft, id: Book(draft, id).mistakes)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("careers.yml", "entry: door-breaker", "entry: door-braker"),
        ("talents.yml", "drill: drills", "drill: drils"),
        ("drills.yml", "trait[this.trait]", "trait[this.triat]"),
        ("game.yml", "optional: true", "optional: ture"),
        ("game.yml", "affects: recruit", "affects: recriut"),
        ("calculators/recruit.yml", "type: careers", "type: carers"),
        ("calculators/recruit.yml", "data.states.burdened", "data.states.burdend"),
        ("examples.yml", "<<: *captain", "<<: *captian"),
        ("examples.yml", "{guard: high}", "{gaurd: high}"),
        ("calculators/recruit.yml", "for: each in data.traits", "for: each in data.triats"),
        ("calculators/recruit.yml", "  blows: 1", "  blows: blows + 1"),
        (
            "calculators/recruit.yml",
            "dread: {type: integer,",
            "squire: sheet of recruit\n  dread: {type: integer,",
        ),
        ("calculators/skirmish.yml", "shoulder:\n    for: one in line", "shoulder:\n    for: one in lien"),
        ("calculators/skirmish.yml", "one.who.harm: one", "one.who.hram: one"),
    ],
)
def test_one_slip_is_one_mistake_at_its_line(tmp_path, file, old, new):
    path = company_in(tmp_path) / "data/company" / file
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    line = (text.partition(old)[0] + old).count("\n") + 1
    assert_one([str(mistake) for mistake in all_mistakes(tmp_path)], f"data/company/{file}:{line}")


@pytest.mark.parametrize(("copy", "seed"), [(lantern_with, 0), (lantern_with, 1), (company_in, 0)])
def test_damage_gives_mistakes_and_no_error(tmp_path, copy, seed):
    rng, drafts = Random(seed), 0
    texts = {file: file.read_text(encoding="utf-8") for file in sorted(copy(tmp_path).rglob("data/**/*.yml"))}
    for file in rng.choices(list(texts), map(len, texts.values()), k=ROUNDS):
        file.write_text(damaged(rng, texts[file]), encoding="utf-8")
        project = read_project(tmp_path)
        project.mistakes_in_drafts(lambda draft, game_id: Book(draft, game_id).mistakes)
        assert project.mistakes or not project.drafts
        drafts += len(project.drafts)
        file.write_text(texts[file], encoding="utf-8")
    assert drafts >= ROUNDS // 4
