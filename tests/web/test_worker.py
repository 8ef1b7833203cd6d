"""When the engine starts, and what happens when it cannot."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from rulewright.site import runtime
from tests.web.forms import open_form

PYTHON = re.compile(r"pyodide|engine\.zip|rulewright/worker\.js|game\.json")


def test_a_page_with_no_calculator_loads_no_python(new_page, lantern_site):
    page = new_page(service_workers="allow")
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(lantern_site + "lantern/items/")
    expect(page.locator("html[data-kept]")).to_be_attached()
    assert any(url.endswith("main.js") for url in asked)
    assert [url for url in asked if PYTHON.search(url)] == []
    assert page.workers == []


@pytest.mark.parametrize(
    "file",
    [
        "worker.js",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "snapshot.bin",
        "python_stdlib.zip",
        "engine.zip",
        "game.json",
    ],
)
def test_a_missing_file_is_named_and_a_retry_recovers(page, lantern_site, file):
    page.context.route(f"**/{file}", lambda route: route.abort())
    page.goto(lantern_site + "lantern/calculators/hero/")
    form = page.locator("form[data-calculator]")
    expect(form).to_have_attribute("data-state", "failed")
    expect(page.locator("rw-calculator")).to_contain_text(f"{file} could not be loaded")

    page.context.unroute_all()
    page.get_by_role("button", name="Try again").click()
    expect(form).to_have_attribute("data-state", "ready")
    page.locator('input[name="level"]').fill("2")
    expect(page.locator('output[name="hp"]').first).to_have_text("17")  # might 3 × 2, and 11 for training


def test_an_engine_changed_since_the_snapshot_is_the_one_that_runs(page, lantern_site, monkeypatch, tmp_path):
    engine = shutil.copytree(runtime.PACKAGE / "engine", tmp_path / "engine")
    with (engine / "names.py").open("a") as names:
        names.write("raise RuntimeError('The changed module ran.')")
    monkeypatch.setattr(runtime, "PACKAGE", tmp_path)
    archive = runtime.runtime_files([])["assets/rulewright/engine.zip"]()
    page.context.route("**/engine.zip", lambda route: route.fulfill(body=archive))
    page.goto(lantern_site + "lantern/calculators/hero/")
    expect(page.locator("rw-calculator")).to_contain_text("The changed module ran.")


def test_an_engine_imported_afresh_gives_the_same_numbers(page, lantern_site):
    archive = runtime.engine_archive(runtime.engine_sources())
    page.context.route("**/engine.zip", lambda route: route.fulfill(body=archive))
    page.goto(lantern_site + "lantern/calculators/hero/")
    page.locator('input[name="level"]').fill("2")
    expect(page.locator('output[name="hp"]').first).to_have_text("17")


NOTE_INPUTS = """
window.asked = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  asked.push(message.request.inputs);
  post.call(this, message);
};
"""


def test_the_edits_that_warm_the_engine_up_reach_neither_the_form_nor_a_save(page, lantern_site):
    page.add_init_script(NOTE_INPUTS)
    hero = open_form(page, lantern_site, "hero", game="lantern").settle()
    page.wait_for_function("asked.some(({level}) => level === 2)")
    hero.shows(hp=12)
    expect(hero.control("level")).to_have_value("1")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('/saves/'))") == []
    hero.control("level").fill("2")
    hero.shows(hp=17)
