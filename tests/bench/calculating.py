"""The Code Red builder and the heaviest odds, in Chromium and in CPython."""

import gzip
import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from rulewright.engine.game_json import game_to_json
from rulewright.engine.requests import answer
from rulewright.reading.project import read_project
from tests.bench import by_hand
from tests.conftest import REPOSITORY
from tests.hosting import hosted

BUILDER = "code-red/calculators/character/"
GAMES = ("code-red", "campaign")
SCRIPTS = Path(__file__).with_name("in_page.js")


def browser(bench):
    site = bench.folder()
    command = [sys.executable, "-m", "rulewright", "build", "--no-pdf", "--site-dir", site]
    subprocess.run(command, cwd=REPOSITORY, check=True, capture_output=True)
    shutil.copytree(REPOSITORY / "generator/web/node_modules/pyodide", site / "stock")
    (site / "stock/index.html").write_text("<!doctype html>")
    with hosted(site) as host, sync_playwright() as playwright:

        def visit(path, script, argument=None):
            """In a browser of its own, so that nothing is cached or compiled."""
            with playwright.chromium.launch(executable_path=shutil.which("chromium")) as chromium:
                page = chromium.new_page(service_workers="block")
                page.wait_for_timeout(2000)  # for the browser's own start to end
                page.add_init_script(path=SCRIPTS)
                host.requests.clear()
                page.goto(host.url + path, wait_until="commit")
                return page.evaluate(script, argument)

        starts = [
            (visit("stock/", "stockStart()"), visit(BUILDER, "firstResult"))
            for _ in range(2 * bench.runs + 1)
        ]
        stock, ours = map(median, zip(*starts, strict=True))
        fetched = [site / path.partition("?")[0] for path in set(host.requests)]
        stock_files = (
            "pyodide.mjs",
            "pyodide.asm.mjs",
            "pyodide.asm.wasm",
            "python_stdlib.zip",
            "pyodide-lock.json",
        )
        yield "Builder opened cold, to its first live result", ours, "stock loadPyodide()", stock, "ms"
        for how, size in (("as stored", len), ("gzipped", lambda content: len(gzip.compress(content)))):
            ours, stock = (
                _megabytes(fetched, size),
                _megabytes([site / "stock" / n for n in stock_files], size),
            )
            yield f"First visit to the builder, {how}", ours, "stock Pyodide alone", stock, "MB"
        yield "Keystroke to new numbers", median(visit(BUILDER, "keystrokes(40)")), "a frame", 1000 / 60, "ms"
        source = Path(by_hand.__file__).read_text("utf-8")
        yield from _odds_rows("Pyodide", visit("stock/", "odds", [source, GAMES, 7 * bench.runs]))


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
