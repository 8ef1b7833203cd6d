"""Built sites, a loopback server and a browser, shared by the whole test session."""

import gc
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from rulewright.garbage import collect_seldom
from rulewright.reading.project import read_project
from tests.static_host import hosted

REPOSITORY = Path(__file__).parent.parent
LANTERN = REPOSITORY / "tests" / "fixtures" / "lantern"

# Generous, because a busy machine is no failure; nothing waits this long when all is well.
PATIENCE_MS = 90_000

# What needs a browser, a PDF, a whole site, an install or a huge file.
SLOW_FIXTURES = {"browser", "build_site"}
SLOW_PLACES = {
    REPOSITORY / "tests" / place
    for place in (
        *("browsers", "handouts", "plugin", "web"),
        *("secrets/test_no_leak.py", "test_installing.py", "test_limits.py"),
    )
}


def pytest_ignore_collect(collection_path, config):
    """`make quick` does not even import what it leaves out."""
    return (config.option.markexpr == "not slow" and collection_path in SLOW_PLACES) or None


def pytest_collection_finish():
    """Tests make much short-lived garbage, and the collector need not walk modules and fixtures for it."""
    collect_seldom()  # now, or the first command to be tested would set its own threshold
    gc.freeze()
    gc.set_threshold(10_000, 1_000)


def pytest_sessionfinish():
    """Otherwise pytest walks all that the tests have kept five times over."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """No test is marked by hand: it is slow by where it lies, or by what its fixtures lead to."""
    for item in items:
        lies_in_slow = any(map(item.path.is_relative_to, SLOW_PLACES))
        if lies_in_slow or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test finds what an earlier run has left, or fills its user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEWRIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def published():
    """`published(game_id)` reads one game on first use, so that a mistake in it fails only its own tests."""
    return cache(lambda game_id: read_project(REPOSITORY, only=game_id))


@pytest.fixture(scope="session")
def build_site(tmp_path_factory):
    """`build_site(project_dir, pdf=False)` runs `rulewright build` and gives the site's folder.

    A project of this repository is built once for all tests and cores, so copy its site to change it.
    """
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def build(project_dir, pdf=False):
        options = [] if pdf else ["--no-pdf"]
        if not project_dir.is_relative_to(REPOSITORY) or project_dir.is_relative_to(shared):
            return run_build(project_dir, tmp_path_factory.mktemp("built") / "site", options)
        folder = shared / "-".join(["built", *project_dir.relative_to(REPOSITORY).parts, *options])
        folder.mkdir(exist_ok=True)
        with FileLock(folder / "lock"):
            if not (folder / "done").exists():
                run_build(project_dir, folder / "site", options)
                (folder / "done").touch()
        return folder / "site"

    return build


def run_build(project_dir, site_dir, options):
    rulewright = shutil.which("rulewright", path=Path(sys.executable).parent)
    command = [rulewright, "build", "--site-dir", site_dir, *options]
    done = subprocess.run(command, cwd=project_dir, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return site_dir


@pytest.fixture(scope="session")
def serve():
    """`serve(folder)` gives the folder's URL: on loopback, under a sub-path, ending in a slash."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(hosted(folder)).url


@pytest.fixture(scope="session")
def lantern_site_dir(build_site):
    return build_site(LANTERN)


@pytest.fixture(scope="session")
def lantern_site(serve, lantern_site_dir):
    return serve(lantern_site_dir)


@pytest.fixture(scope="session")
def games_site_dir(build_site):
    return build_site(REPOSITORY)


@pytest.fixture(scope="session")
def games_site(serve, games_site_dir):
    return serve(games_site_dir)


@pytest.fixture(scope="session")
def browser():
    """The Chromium on PATH, else Playwright's own. With neither, the tests fail: they never skip."""
    expect.set_options(timeout=PATIENCE_MS)
    on_path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=on_path)


@pytest.fixture
def new_page(browser):
    """`new_page(**context_options)` opens a page with storage of its own.

    The test fails if any page of that context asks another host for something or throws an error.
    Service workers are blocked unless asked for, so that `page.route` sees every request.
    """
    contexts, faults = [], []

    def note_if_off_host(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            faults.append(f"request off the host: {request.url}")

    def open_page(**options):
        context = browser.new_context(**{"service_workers": "block", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", note_if_off_host)
        context.on(
            "weberror", lambda thrown: faults.append(f"page error: {thrown.error.stack or thrown.error}")
        )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def expedition_site(serve, build_site):
    """A game whose calculators hold one of everything that a form can draw."""
    return serve(build_site(REPOSITORY / "tests" / "fixtures" / "expedition"))
