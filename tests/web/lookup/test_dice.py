import pytest
from playwright.sync_api import expect


def load_dice(page, *shares):
    """Makes the page's random numbers these, in turn."""
    page.evaluate("shares => { Math.random = () => shares.shift() }", shares)


def test_tapped_dice_show_each_die_and_the_total_without_python(phone, site):
    fetched = []
    phone.context.on("request", lambda request: fetched.append(request.url))
    phone.goto(site + "delve/")
    load_dice(phone, 0, 0.5, 0.999)
    phone.get_by_role("button", name="Throw 3d6+2").tap()
    expect(phone.locator(".rw-thrown__die")).to_have_text(["1", "4", "6"])
    expect(phone.locator(".rw-thrown__total")).to_have_text("13")
    expect(phone.locator(".rw-announcer")).to_have_text("3d6+2: 1 + 4 + 6 + 2 = 13")
    phone.get_by_role("button", name="Roll 2d6").wait_for()
    assert not [url for url in fetched if "pyodide" in url or "engine.zip" in url]


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_dice_are_thrown_and_put_away_by_keyboard(page, site, key):
    page.goto(site + "delve/")
    load_dice(page, 0.999)
    page.get_by_role("button", name="Throw 1d20").press(key)
    expect(page.locator(".rw-thrown__total")).to_have_text("20")
    page.keyboard.press("Escape")
    expect(page.locator(".rw-thrown")).to_have_count(0)


@pytest.mark.parametrize(
    ("notation", "total"), [("d%", "100"), ("2d6-1d4-1", "7"), ("1d4−9", "−5"), ("-1d4", "−4")]
)
def test_any_dice_field_can_be_thrown(page, site, notation, total):
    page.goto(site + "delve/")
    page.locator("h1").evaluate(
        "(h1, dice) => h1.insertAdjacentHTML('afterend', `<i class=rw-dice data-dice=${dice}>these</i>`)",
        notation,
    )
    load_dice(page, *[0.999] * 3)
    page.get_by_role("button", name="Throw these").click()
    expect(page.locator(".rw-thrown__total")).to_have_text(total)


@pytest.mark.parametrize(
    ("address", "button", "shares", "total", "name"),
    [
        ("delve/omens/", "Roll 2d6", [0, 0], "2", "Doom"),
        ("delve/omens/", "Roll 2d6", [0.5, 0.7], "9", "Quiet"),
        ("delve/", "Roll 2d6", [0.999, 0.5], "10", "Fortune"),
        ("delve/finds/", "Roll d100", [0.685], "69", "Dust"),
        ("delve/finds/?find=dust", "Roll d100", [0.999], "100", "Gold"),
    ],
)
def test_a_random_table_is_rolled_with_the_dice_that_its_ranges_imply(
    page, site, address, button, shares, total, name
):
    page.goto(site + address)
    load_dice(page, *shares)
    page.get_by_role("button", name=button).press("Enter")
    expect(page.locator(".rw-thrown__total")).to_have_text(total)
    expect(page.locator(".rw-roller .rw-card__name")).to_have_text(name)
    expect(page.locator(".rw-announcer")).to_contain_text(f"{total}: {name}")


@pytest.mark.parametrize(("share", "name"), [(0, "Light"), (0.5, "Laden"), (0.999, "Staggering")])
def test_ranges_that_fit_no_dice_are_rolled_evenly(page, lantern_site, share, name):
    page.goto(lantern_site + "lantern/loads/")
    load_dice(page, share)
    page.get_by_role("button", name="Roll 0 to 6").click()
    expect(page.locator("tr.rw-marked")).to_contain_text(name)
