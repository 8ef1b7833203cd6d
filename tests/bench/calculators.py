"""The builders and the heaviest odds, in Chromium and in CPython."""

import gzip
import json
import shutil
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from rulewright.engine.api.requests import answer
from rulewright.engine.model.game_json import game_to_json
from rulewright.reading.project import read_project
from tests.bench import by_hand, real_size
from tests.bench.sites import RELEASED, real_size_site, released_site, site_of
from tests.bench.slow_phone import over_4g, quarter_speed
from tests.conftest import REPOSITORY
from tests.static_host import hosted

BUILDER = "code-red/calculators/character/"
LARGE_BUILDER = f"{real_size.GAME}/calculators/{real_size.CALCULATOR}/"
GAMES = ("code-red", "campaign")
SCRIPTS = Path(__file__).with_name("in_page.js")
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
STROKES = 40  # in each visit


@contextmanager
def _opened(host, path, profile=None, service_workers="block"):
    """In a browser of its own, so that nothing is cached or compiled but what a profile holds."""
    options = {"executable_path": shutil.which("chromium")}
    with sync_playwright() as playwright:
        launcher = playwright.chromium
        with (
            launcher.launch_persistent_context(profile, **options)
            if profile
            else launcher.launch(**options) as chromium
        ):
            page = chromium.new_page() if profile else chromium.new_page(service_workers=service_workers)
            page.wait_for_timeout(2000)  # for the browser's own start to end
            page.add_init_script(path=SCRIPTS)
            host.requests.clear()
            page.goto(host.url + path, wait_until="commit")
            yield page


def _visit(host, path, script, argument=None):
    with _opened(host, path) as page:
        return page.evaluate(script, argument)


def _first_visit(host, path, script):
    """As a reader has it, with the service worker being installed meanwhile."""
    with _opened(host, path, service_workers="allow") as page:
        return page.evaluate(script)


def _in_turn(runs, *measures):
    """The median of each."""
    return [
        median(times)
        for times in zip(*([measure() for measure in measures] for _ in range(runs)), strict=True)
    ]


def start(bench):
    site = site_of(bench, "code-red")
    with hosted(site) as host:
        stock, ours = _in_turn(
            2 * bench.runs + 1,
            lambda: _first_visit(host, "stock/", "stockStart()"),
            lambda: _first_visit(host, BUILDER, "firstResult"),
        )
        fetched = [site / path.partition("?")[0] for path in set(host.requests)]
    yield "Builder opened cold, to its first live result", ours, "stock loadPyodide()", stock, "ms"
    for how, size in (("as stored", len), ("gzipped", lambda content: len(gzip.compress(content)))):
        ours, stock = _megabytes(fetched, size), _megabytes([site / "stock" / n for n in STOCK_FILES], size)
        yield f"First visit to the builder, {how}", ours, "stock Pyodide alone", stock, "MB"


def phone(bench):
    def visit(host, path, script):
        with _opened(host, "stock/", service_workers="allow") as page, quarter_speed(page.context.browser):
            page.goto(host.url + path, wait_until="commit")
            return page.evaluate(script)

    with hosted(site_of(bench, "code-red")) as host:
        over_4g(host)
        stock, ours = _in_turn(
            bench.runs,
            lambda: visit(host, "stock/", "stockStart()"),
            lambda: visit(host, BUILDER, "firstResult"),
        )
    yield "Builder opened cold on a slow phone", ours, "stock loadPyodide()", stock, "ms"


def returning(bench):
    def come_back(host):
        """To a character that was made in this profile, with the browser started afresh."""
        profile = bench.folder()
        with _opened(host, BUILDER, profile) as page:
            page.evaluate("firstResult")
            page.get_by_label("Start from a sample").select_option(index=1)
            page.wait_for_timeout(5000)  # for the view and the service worker's files to be stored
        with _opened(host, BUILDER, profile) as page:
            return page.evaluate("ownNumbers")

    with hosted(site_of(bench, "code-red")) as host:
        stock, ours = _in_turn(
            bench.runs, lambda: _first_visit(host, "stock/", "stockStart()"), lambda: come_back(host)
        )
    yield "A returning player's own numbers", ours, "stock loadPyodide()", stock, "ms"


def keystroke(bench):
    with hosted(released_site(bench, "code-red")) as before, hosted(site_of(bench, "code-red")) as host:
        released, ours = _in_turn(
            bench.runs, lambda: _code_red_stroke(before), lambda: _code_red_stroke(host)
        )
    yield "Keystroke in the Code Red builder", ours, f"commit {RELEASED}", released, "ms"


def large(bench):
    with hosted(site_of(bench, "code-red")) as host, hosted(real_size_site(bench)) as large_host:
        small, ours = _in_turn(bench.runs, lambda: _code_red_stroke(host), lambda: _large_stroke(large_host))
    yield "Keystroke in the real-size builder", ours, "the Code Red builder", small, "ms"


def _code_red_stroke(host):
    return median(_visit(host, BUILDER, "keystrokes", ["points.str", [1, 2, 3], STROKES]))


def _large_stroke(host):
    """In an ability, as in Code Red. Each stroke moves its modifier, and all that reads that."""
    with _opened(host, LARGE_BUILDER) as page:
        page.evaluate("firstResult")
        page.get_by_label("Start from a sample").select_option(index=1)
        page.wait_for_load_state("networkidle")
        return median(page.evaluate("keystrokes", ["base.str", [14, 16, 18], STROKES]))


def pyodide(bench):
    source = Path(by_hand.__file__).read_text("utf-8")
    with hosted(site_of(bench, *GAMES)) as host:
        yield from _odds_rows("Pyodide", _visit(host, "stock/", "odds", [source, GAMES, 7 * bench.runs]))


def odds(bench):
    for game in GAMES:
        answer(
            json.dumps({"op": "load", "game": game_to_json(read_project(REPOSITORY, only=game).games[game])})
        )
    yield from _odds_rows("CPython", by_hand.timings(7 * bench.runs))


def _odds_rows(where, timings):
    for name, (ours, theirs) in json.loads(timings).items():
        yield f"Exact odds of the {name}, {where}", 1000 * ours, "icepool by hand", 1000 * theirs, "ms"


def _megabytes(paths, size):
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    return sum(size(file.read_bytes()) for file in files if file.exists()) / 2**20
