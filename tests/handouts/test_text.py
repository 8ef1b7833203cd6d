"""Nothing that an author wrote is lost or changed on its way to paper."""

import json

import pytest

from tests.handouts.pdfs import lantern_with, printed, project_in

AS_TYPED = (
    '#read("x") $5 @ref',
    "2*level*3",
    "<target>",
    "#1 rule",
    "+ 2 to hit",
    "{{ 2*3 }}",
    "{{table:x}}",
    "_a_ `b` ~c \\ // d /* e */ = f -- g ... 'h' ]",
)
NAMES = ("Enlarge/Reduce", "Thieves' Tools", "Burn {VAL}", "Cécité", "Ослепление", "#panic()")
PARAGRAPHS = [
    f"Verse {number} tells how the watch kept lamp {number} alight in the rain, and ends at {number}."
    for number in range(1, 61)
]
HANDOUTS = """
note-cards: {layout: cards, kind: notes}
saga-cards: {layout: cards, kind: monsters}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    notes = [{"name": f"Note {at}", "words": text} for at, text in enumerate(AS_TYPED)]
    notes += [{"name": name, "words": "named"} for name in NAMES]
    saga = {"name": "Saga", "guard": 1, "description": "\n\n".join(PARAGRAPHS)}
    files = {
        "data/lantern/notes.json": json.dumps(notes),
        **lantern_with("data/lantern/game.yml", "  notes:\n    fields: {words: text}\n"),
        **lantern_with("data/lantern/monsters.yml", f"- {json.dumps(saga)}\n"),
        **lantern_with("data/lantern/handouts.yml", HANDOUTS),
        **lantern_with(
            "content/lantern/fighting.md", '\nSay #read("y") $6 @label.\n\n{{ table("notes") }}\n'
        ),
    }
    return project_in(tmp_path_factory.mktemp("text"), files)


@pytest.fixture(scope="module")
def pdfs(folder):
    return printed(folder, folder / "out")


@pytest.mark.parametrize("handout", ["rulebook", "note-cards", "screen"])
def test_plain_text_and_names_print_as_typed(pdfs, handout):
    assert [text for text in (*AS_TYPED, *NAMES) if text not in pdfs[handout]] == []


@pytest.mark.parametrize("handout", ["rulebook", "screen"])
def test_typst_in_a_chapter_is_only_text(pdfs, handout):
    assert 'Say #read("y") $6 @label.' in pdfs[handout]


def test_a_player_s_text_prints_as_typed(folder, tmp_path):
    name = " ".join(AS_TYPED)
    (tmp_path / "hero.yml").write_text(f"name: {json.dumps(name)}")
    (sheet,) = printed(folder, tmp_path, "lantern/hero-sheet", "--from", tmp_path / "hero.yml").values()
    assert name in sheet


@pytest.mark.parametrize("handout", ["rulebook", "saga-cards"])
def test_an_entry_of_sixty_paragraphs_is_complete_and_in_order(pdfs, handout):
    # Word by word, since a title or running head may stand in the middle of a paragraph.
    words = " ".join(PARAGRAPHS).split()
    assert pdfs[handout].in_order(words) == words
    assert [pdfs[handout].text.count(f"Verse{number}tells") for number in range(1, 61)] == [1] * 60


def test_a_long_card_shrinks_no_further_than_seven_points_and_then_goes_on(pdfs):
    cards = pdfs["saga-cards"]
    assert all(6.99 < span.size < 10 for span in cards.spans if "Verse" in span.text)
    count = sum(span.text.strip() == "Saga" for span in cards.spans)
    assert count > 3
    numbers = [f"{number} OF {count}" for number in range(1, count + 1)]
    assert cards.in_order(numbers) == numbers
