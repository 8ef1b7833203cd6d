"""Two small games with awkward names and values."""

from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2] / "fixtures" / "lookup"


@pytest.fixture(scope="session")
def site(serve, build_site):
    return serve(build_site(PROJECT))


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)


@pytest.fixture
def plain_text():
    """The note of the spell Scrawl, as its author typed it."""
    return "2*level*3 <target> #1 rule + 2 to hit {{ 2*3 }} {{table:x}} <img src=x onerror=alert(1)>"
