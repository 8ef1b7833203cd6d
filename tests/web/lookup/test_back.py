"""Back closes what covers the page, and costs no extra step once that is closed."""

import pytest
from playwright.sync_api import Error, expect

from tests.web.forms import open_form

TABLE = "delve/spells/?pick=fireball&pick=epee"
OVERLAYS = {"Search": ".rw-search", "Compare 2": ".rw-compare", "Print picked": "#rw-deck"}


@pytest.fixture(params=["swapping pages", "loading pages"])
def table(request, page, site):
    """A table, reached from the game's first page, with and without the Navigation API."""
    page.add_init_script("window.print = () => {}")
    if request.param == "loading pages":
        page.add_init_script("delete window.navigation")
    page.goto(site + "delve/")
    page.evaluate("url => { location.href = url }", site + TABLE)
    expect(page.get_by_role("button", name="Compare 2")).to_be_visible()
    return page


def back(page):
    try:
        page.evaluate("history.back()")
    except Error as error:  # the page that is left may be gone before it has answered
        if "context was destroyed" not in error.message:
            raise


def wait_for_own_entry(page):
    page.wait_for_function("!history.state?.overlay")


@pytest.mark.parametrize("button", OVERLAYS)
def test_back_closes_an_overlay_and_then_leaves_the_page(table, site, button):
    for close in (back, lambda page: page.keyboard.press("Escape")):
        table.get_by_role("button", name=button).click()
        expect(table.locator(OVERLAYS[button])).to_be_visible()
        close(table)
        expect(table.locator(OVERLAYS[button])).to_have_count(0)
        wait_for_own_entry(table)
        expect(table).to_have_url(site + TABLE)
    back(table)
    expect(table).to_have_url(site + "delve/")


def test_back_closes_one_overlay_at_a_time(table):
    table.get_by_role("button", name="Compare 2").click()
    table.keyboard.press("/")
    expect(table.locator(".rw-modal")).to_have_count(2)
    back(table)
    expect(table.locator(".rw-modal")).to_have_attribute("aria-label", "Comparison")
    back(table)
    expect(table.locator(".rw-modal")).to_have_count(0)


def test_a_card_goes_with_the_dialog_that_it_floated_in(table):
    table.get_by_role("button", name="Compare 2").click()
    table.locator(".rw-compare a.rw-ref").first.press("Enter")
    expect(table.locator(".rw-popup")).to_be_visible()
    back(table)
    expect(table.locator(".rw-popup")).to_have_count(0)
    table.keyboard.press("/")
    table.keyboard.press("Escape")
    expect(table.locator(".rw-search")).to_have_count(0)


def test_one_step_back_from_a_hit_is_the_page_that_was_searched_from(table, site):
    table.get_by_role("button", name="Search").click()
    table.keyboard.type("dazzled\n")
    expect(table.locator("h1")).to_have_text("Dazzled")
    back(table)
    expect(table).to_have_url(site + TABLE)
    expect(table.get_by_role("button", name="Compare 2")).to_be_visible()
    back(table)
    expect(table).to_have_url(site + "delve/")


def test_a_comparison_that_came_by_a_link_closes_too(page, site):
    page.goto(f"{site}{TABLE}&compare=fields")
    expect(page.locator(".rw-compare")).to_be_visible()
    page.reload()
    expect(page.locator(".rw-compare")).to_be_visible()
    back(page)
    expect(page.locator(".rw-compare")).to_have_count(0)
    expect(page).to_have_url(site + TABLE)


def test_a_save_opened_in_a_dialog_stays_open_once_the_dialog_has_closed(page, expedition_site):
    form = open_form(page, expedition_site, "scout")
    form.control("name").fill("Ada")
    form.settle()
    page.wait_for_function("location.hash")
    form.saves().get_by_role("button", name="New", exact=True).click()
    expect(form.dialog).to_have_count(0)
    wait_for_own_entry(page)
    page.wait_for_function("!location.hash")
    expect(form.control("name")).to_have_value("")

    form.control("name").fill("Bo")
    form.saves()
    back(page)
    expect(form.dialog).to_have_count(0)
    expect(form.control("name")).to_have_value("Bo")
    expect(form.button("Undo")).to_be_enabled()
