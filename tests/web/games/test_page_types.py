"""A page of every type, as the games have it, fits a phone and passes axe in both schemes."""

import pytest
from playwright.sync_api import expect

from tests.web.audit import axe_faults, sideways_scroll
from tests.web.forms import PHONE, Form, follow, settle_all

PAGES = {
    "home": "",
    "front": "code-red/",
    "chapter": "code-red/combat/",
    "chapter with a map": "campaign/movement/",
    "table": "code-red/monsters/",
    "table of prose": "code-red/ailments/",
    "entry": "code-red/monsters/carrion-craver/",
    "class table": "code-red/classes/grunt/",
    "map": "campaign/calculators/march/",
    "errata": "cte/rulings/",
    "handouts": "body-mind-spirit/handouts/",
}
BUILDERS = [
    "body-mind-spirit/character",
    "body-mind-spirit/mecha",
    "campaign/commander",
    "code-red/character",
    "cte/vehicle",
]


@pytest.fixture(params=[360, 1280], ids="{}px".format)
def screen(request, new_page):
    return new_page(viewport={"width": request.param, "height": 800})


def faults(page, name, within="html"):
    too_wide = [f"scrolls {width} px sideways" for width in [sideways_scroll(page)] if width > 0]
    return [f"{name}: {fault}" for fault in too_wide + axe_faults(page, within)]


def test_pages(screen, games_site):
    found = []
    for name, address in PAGES.items():
        follow(screen, games_site + address)
        expect(screen.locator("h1")).to_be_visible()
        settle_all(screen)
        found += faults(screen, name)
    assert found == []


def test_search_a_card_and_filters(screen, games_site):
    screen.goto(games_site + "code-red/specialties/")
    screen.get_by_role("button", name="Filter", exact=True).click()
    expect(screen.get_by_label("Dice at least")).to_have_count(0)
    screen.get_by_role("button", name="more fields").click()
    expect(screen.get_by_label("Dice at least")).to_be_visible()
    found = faults(screen, "filters", ".rw-filters")

    screen.get_by_role("link", name="Grunt").first.press("Enter")
    expect(screen.locator(".rw-popup table")).to_be_visible()
    found += faults(screen, "card", ".rw-popup")
    screen.keyboard.press("Escape")

    screen.get_by_role("button", name="Search").click()
    screen.keyboard.type("poison")
    expect(screen.get_by_role("option").first).to_contain_text("Ailment · Code Red")
    assert found + faults(screen, "search", ".rw-search") == []


def test_builders_at_every_step(screen, games_site):
    found = []
    for builder in BUILDERS:
        game, calculator = builder.split("/")
        follow(screen, f"{games_site}{game}/calculators/{calculator}/")
        form = Form(screen, calculator).settle()
        form.root.get_by_label("Start from a sample").select_option(index=1)
        found += faults(form.settle().page, builder)
        for tab in [*form.root.locator(".rw-steps button").all()[1:], form.button("Play")]:
            tab.click()
            found += faults(screen, f"{builder}, {tab.inner_text()}", ".rw-calc__step")
    assert found == []


def test_a_table_of_prose_is_read_on_a_phone_with_no_scrolling_of_its_own(new_page, games_site):
    page = new_page(**PHONE)
    page.goto(games_site + "code-red/ailments/")
    page.get_by_role("button", name="Ailment", exact=True).tap()
    first = page.locator("rw-table tbody tr").first
    expect(first).to_contain_text("Blind")
    first.scroll_into_view_if_needed()
    expect(first.get_by_role("cell", name="Halve your RA")).to_be_in_viewport(ratio=1)
