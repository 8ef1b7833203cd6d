import pytest
from playwright.sync_api import expect

from tests.web.forms import Form, open_form, stored_saves, without_engine


def hold(page, pattern):
    """Keeps requests waiting, until the function that it gives is called."""
    waiting, released = [], []
    page.context.route(pattern, lambda route: route.continue_() if released else waiting.append(route))

    def release():
        released.append(True)
        for route in waiting:
            route.continue_()

    return release


def test_what_is_typed_before_the_script_and_before_the_engine_is_kept(page, lantern_site):
    release_script, release_engine = hold(page, "**/main.js"), hold(page, "**/worker.js")
    page.goto(f"{lantern_site}lantern/calculators/hero/", wait_until="commit")
    hero = Form(page, "hero")
    expect(hero.output("hp")).to_have_text("12")
    hero.control("calling").select_option("lamplighter")
    hero.control("points.might").fill("2")
    hero.control("name").press_sequentially("Mi")

    release_script()
    expect(hero.button("Share")).to_be_visible()
    page.keyboard.type("ra")
    hero.control("level").fill("2")
    expect(hero.root).to_have_attribute("data-state", "loading")
    expect(hero.output("hp")).to_have_text("…")

    release_engine()
    hero.shows(might=3, hp=3 * 2 + 7)
    expect(hero.control("name")).to_have_value("Mira")


@pytest.mark.parametrize(
    ("name", "before", "selecting", "after", "value"),
    [
        ("level", "", "ControlOrMeta+a", "2", "2"),
        ("level", "", "End", "0", "10"),
        ("name", "Mira", "ControlOrMeta+a", "Bo", "Bo"),
        ("name", "Mira", "Shift+ArrowLeft", "o", "Miro"),
        ("name", "Mra", "Home", "A", "AMra"),
    ],
)
def test_what_is_selected_as_the_script_arrives_is_typed_over(
    page, lantern_site, name, before, selecting, after, value
):
    without_engine(page)
    release_script = hold(page, "**/main.js")
    page.goto(f"{lantern_site}lantern/calculators/hero/", wait_until="commit")
    hero = Form(page, "hero")
    hero.control(name).focus()
    page.keyboard.type(before)
    page.keyboard.press(selecting)

    release_script()
    expect(hero.button("Share")).to_be_visible()
    page.keyboard.type(after)
    expect(hero.control(name)).to_have_value(value)


def test_a_failed_engine_is_told_of_and_can_be_tried_again(page, lantern_site):
    without_engine(page)
    hero = open_form(page, lantern_site, "hero", game="lantern")
    expect(hero.root).to_have_attribute("data-state", "failed")
    expect(hero.root.get_by_role("alert")).to_contain_text("The rules engine failed to load")
    expect(hero.output("hp")).to_have_text("12")
    expect(page.locator("#rule-hp")).to_contain_text("Might × 2")

    hero.control("level").fill("3")
    expect(hero.output("hp")).to_have_text("…")
    assert [save["inputs"] for save in stored_saves(page)] == [{"level": 3}]

    expect(hero.root).to_have_attribute("data-state", "failed")
    page.context.unroute("**/worker.js")
    hero.button("Try again").click()
    hero.shows(hp=3 * 2 + 15)
    expect(hero.root.get_by_role("alert")).to_have_count(0)


def test_a_script_that_fails_to_download_is_told_of(page, lantern_site):
    def refuse_the_calculator(route):
        response = route.fetch()
        if 'define("rw-calculator"' in response.text():
            route.abort()
        else:
            route.fulfill(response=response)

    page.context.route(
        "**/assets/rulewright/**",
        lambda route: (
            refuse_the_calculator(route) if route.request.url.endswith(".js") else route.continue_()
        ),
    )
    page.goto(f"{lantern_site}lantern/calculators/hero/")
    hero = Form(page, "hero")
    expect(hero.root).to_have_attribute("data-state", "failed")
    expect(hero.root.get_by_role("alert")).to_contain_text("could not be downloaded")
    page.context.unroute_all(behavior="ignoreErrors")


def test_the_page_is_right_without_any_script(new_page, lantern_site):
    page = new_page(java_script_enabled=False)
    page.goto(f"{lantern_site}lantern/calculators/strike/")
    strike = Form(page, "strike")
    expect(strike.output("hit")).to_have_text("58.3%")
    expect(strike.control("weapon")).to_have_value("cudgel")
    expect(strike.root.get_by_role("img", name="Chart of the odds of Damage")).to_be_visible()
