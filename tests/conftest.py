"""Built sites, a loopback server and a browser, shared by the whole test session."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.hosting import hosted

REPOSITORY = Path(__file__).parent.parent
LANTERN = REPOSITORY / "tests" / "fixtures" / "lantern"

# Generous, because a busy machine is no failure; nothing waits this long when all is well.
PATIENCE_MS = 90_000


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test finds what an earlier run has left, or fills its user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEWRIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def build_site(tmp_path_factory):
    """`build_site(project_dir, pdf=False)` runs `rulewright build` and gives the site's folder."""

    def build(project_dir, pdf=False):
        site_dir = tmp_path_factory.mktemp("built") / "site"
        command = [
            shutil.which("rulewright", path=Path(sys.executable).parent),
            "build",
            "--site-dir",
            site_dir,
        ]
        if not pdf:
            command.append("--no-pdf")
        done = subprocess.run(command, cwd=project_dir, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return site_dir

    return build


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
