"""The cards layout."""

import pytest

from tests.handouts.pdfs import printed, project_in

POKER = (2.5 * 72, 3.5 * 72)
PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792)}
LONG = "A shuttered lamp that throws its light in one direction only. " * 11


@pytest.fixture(scope="module", params=PAPERS)
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def cards(tmp_path_factory, paper):
    items = ["- {name: Cudgel, cost: 2, weight: 1.5, damage: 1d6+1}"]
    items += [f"- {{name: Lamp {letter}, cost: 1, description: Small.}}" for letter in "ABCDEFG"]
    items += [f"- {{name: Lamp H, cost: 1, description: {LONG}}}", "- {name: Lamp I, cost: 1}"]
    files = {
        "data/lantern/items.yml": "\n".join(items),
        "data/lantern/examples.yml": None,
        "content/lantern/index.md": "# Watch",
        "content/lantern/fighting.md": "# Fighting\n\n## Hurt {#hurt}",
    }
    folder = project_in(tmp_path_factory.mktemp("cards"), files)
    return printed(folder, folder / "out", "lantern/item-cards", "--paper", paper)["item-cards"]


def test_nine_poker_cards_stand_on_a_page(cards):
    titles = [cards.span(name) for name in ("Cudgel", *(f"Lamp {letter}" for letter in "ABCDEFGHI"))]
    assert [title.page for title in titles] == [1] * 9 + [2]
    for at, title in enumerate(titles[:9]):
        offset = (title.x - titles[0].x, titles[0].y - title.y)
        assert offset == pytest.approx((at % 3 * POKER[0], at // 3 * POKER[1]), abs=0.05)


def test_cut_marks_stand_in_the_margins_in_line_with_every_edge(cards, paper):
    left, bottom = ((PAPERS[paper][axis] - 3 * POKER[axis]) / 2 for axis in (0, 1))
    starts = []

    def note(operator, operands, matrix, _):
        if operator == b"m":
            x, y = map(float, operands)
            starts.append(
                (x * matrix[0] + y * matrix[2] + matrix[4], x * matrix[1] + y * matrix[3] + matrix[5])
            )

    cards.reader.pages[0].extract_text(visitor_operand_before=note)
    across = sorted(
        x - left for x, y in starts if y < bottom - 0.5 and abs((x - left + 1) % POKER[0] - 1) < 0.1
    )
    down = sorted(y - bottom for x, y in starts if x < left - 5)
    assert across == pytest.approx([at * POKER[0] for at in range(4)], abs=0.1)
    assert down == pytest.approx([at * POKER[1] for at in range(4)], abs=0.1)


def test_longer_text_shrinks_to_stay_on_its_card(cards):
    assert LONG in cards
    assert 7 <= cards.span("shuttered").size < cards.span("Small.").size


def test_a_card_has_its_entry_s_fields(cards):
    texts = ["Cudgel", "Cost 2", "Weight 1.5", "Damage 1d6+1", "Lamp A"]
    assert cards.in_order(texts) == texts
