from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.web.forms import Form, fragment_of, open_form, scout, stored_saves, without_engine

SCRIPTS = "**/{main,own-page}.js"
HAS_A_VIEW = """async () => (await indexedDB.databases()).length && new Promise(resolve => {
    indexedDB.open("rulewright:" + location.pathname.replace(/expedition.*/, "")).onsuccess = ({target}) => {
        const counting = target.result.transaction("views").objectStore("views").count()
        counting.onsuccess = () => resolve(counting.result)
    }
})"""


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
    release_script, release_engine = hold(page, SCRIPTS), hold(page, "**/worker.js")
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
    release_script = hold(page, SCRIPTS)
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


def test_a_returning_player_sees_what_was_last_worked_out_only_if_it_still_holds(new_page, expedition_site):
    page = new_page(service_workers="block")
    form = open_form(page, expedition_site, "scout", fragment_of(scout(rides=True)))
    form.button("Keep a copy").click()
    form.shows(pace=8)
    while not page.evaluate(HAS_A_VIEW):
        page.wait_for_timeout(50)
    hold(page, "**/worker.js")
    address = page.url.partition("#")[0]

    def come_back():
        page.goto("about:blank")
        page.goto(address)
        expect(form.button("Share")).to_be_visible()
        page.evaluate(HAS_A_VIEW)  # answered after the form's own look

    come_back()
    expect(form.root).to_have_attribute("data-state", "loading")
    expect(form.root).not_to_have_attribute("data-stale", "true")
    expect(form.output("pace")).to_have_text("8")

    def of_another_edition(route):
        response = route.fetch()
        route.fulfill(
            response=response, body=response.text().replace('"rules_digest": "', '"rules_digest": "x')
        )

    page.route(address, of_another_edition, times=1)
    come_back()
    expect(form.root).to_have_attribute("data-stale", "true")

    house_rules = f"rulewright:{urlsplit(expedition_site).path}expedition/house-rules"
    page.evaluate("key => localStorage.setItem(key, JSON.stringify({stamina: 'soft'}))", house_rules)
    come_back()
    expect(form.output("stamina")).to_have_text("…")

    page.evaluate("key => localStorage.removeItem(key)", house_rules)
    come_back()
    form.control("rides").uncheck()
    come_back()
    expect(form.output("pace")).to_have_text("…")


def test_the_form_waits_for_neither_the_theme_nor_the_main_script(page, lantern_site):
    hold(page, "**/{bundle*,main}.js")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{lantern_site}lantern/calculators/hero/", wait_until="commit")
    hero = Form(page, "hero")
    expect(hero.button("Share")).to_be_visible()
    hero.control("level").fill("2")
    hero.shows(hp=17)
    named = page.evaluate("[...document.querySelectorAll('script, link')].map(tag => tag.src || tag.href)")
    assert {url for url in asked if "/chunk-" in url or "/element-" in url} <= set(named)


def test_a_returning_player_whose_scripts_never_come_has_the_plain_form(page, lantern_site):
    hero = open_form(page, lantern_site, "hero", game="lantern")
    hero.control("level").fill("2")
    hero.shows(hp=17)
    address = page.url.partition("#")[0]
    page.goto("about:blank")
    hold(page, SCRIPTS)
    page.goto(address, wait_until="commit")
    expect(hero.output("hp")).to_be_visible()
    expect(hero.control("level")).to_have_value("1")
    expect(hero.output("hp")).to_have_text("12")
    # The page has found the save, and so left the engine for later.
    assert page.evaluate("[rwEarlyView.id, window.rwEarlyEngine]") == [stored_saves(page)[0]["id"], None]


def test_the_service_worker_is_installed_once_the_engine_has_answered(new_page, lantern_site):
    page = new_page(service_workers="allow")
    release_engine = hold(page, "**/game.json")
    page.add_init_script("""{
        const register = ServiceWorkerContainer.prototype.register
        ServiceWorkerContainer.prototype.register = function (...given) {
            window.stateThen = document.querySelector("form[data-calculator]").dataset.state
            return register.apply(this, given)
        }
    }""")
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # or a slow machine would give up waiting
    page.goto(f"{lantern_site}lantern/calculators/hero/")
    release_engine()
    expect(page.locator("html[data-kept]")).to_be_attached()
    assert page.evaluate("stateThen") == "ready"


def test_the_page_is_right_without_any_script(new_page, lantern_site):
    page = new_page(java_script_enabled=False)
    page.goto(f"{lantern_site}lantern/calculators/strike/")
    strike = Form(page, "strike")
    expect(strike.output("hit")).to_have_text("58.3%")
    expect(strike.control("weapon")).to_have_value("cudgel")
    expect(strike.root.get_by_role("img", name="Chart of the odds of Damage")).to_be_visible()


def test_the_forms_script_may_run_before_the_page_has_a_body(page, lantern_site):
    hero = open_form(page, lantern_site, "hero", game="lantern")
    hero.control("level").fill("2")
    hero.shows(hp=17)
    topic = f"rulewright:{urlsplit(lantern_site).path}throws"
    page.evaluate("topic => sessionStorage.setItem(topic, JSON.stringify([['1d20', '20']]))", topic)
    release_styles = hold(page, "**/main.css")
    page.reload(wait_until="commit")
    page.wait_for_function("customElements.get('rw-calculator') && !document.body", polling=20)

    release_styles()
    hero.shows(hp=17)
    expect(page.get_by_label("Last throws")).to_be_visible()
    expect(page.locator("body > .rw-announcer")).to_have_count(1)
    expect(page.locator("html")).not_to_contain_class("rw-returning")
