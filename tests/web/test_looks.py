"""A site whose games wear different looks, and show pictures."""

import pytest
from playwright.sync_api import expect

from tests.handouts.test_fonts import font_with
from tests.pictures import noisy, opened, snapshot
from tests.reading.projects import write
from tests.web.audit import axe_faults, sideways_scroll
from tests.web.forms import PHONE, Form, follow, wait_for_fonts

# Each game's title font, and the fonts that it may fetch.
FONTS = {
    "classic": ("Alegreya", ("alegreya", "source-")),
    "tome": ("Grenze Gotisch", ("alegreya", "source-sans", "grenze", "im-fell")),
    "manual": ("Saira Stencil One", ("zilla", "barlow", "saira")),
    "zine": ("Anton", ("courier", "archivo", "anton", "permanent")),
}
# The hardest to set words on, or in.
COLORS = {"classic": "#ffe600", "tome": "#00c8ff", "manual": "#ffe600", "zine": "#39ff14"}
CHAPTER = """# The vaults

![Dunes](scan.jpg "The waste"){ .opening }

Mind the [[ogre]], and *the* **step**.

## Going down, by [[ogre]]

![A door](scan.jpg "A door"){ .right } Roll 2d6.

!!! warning "Dark"
    Bring [[ogre|a friend]].

{{ table("foes") }}

![[Ogre]]
"""
HERO = "description: A hero.\ninputs: {might: {type: integer, default: 1}}\nrules: {hp: might * 2}"


def game(id, settings):
    kinds = "kinds:\n  foes:\n    fields: {face: image, might: integer, wits: integer}\n"
    return {
        f"data/{id}/game.yml": f"title: {id}\ndescription: A game.\ncover: scan.jpg\n{settings}\n{kinds}",
        f"data/{id}/foes.yml": "- {name: Ogre, face: scan.jpg, might: 3, wits: 1, origin: added}",
        f"data/{id}/calculators/hero.yml": HERO,
        f"content/{id}/vaults.md": CHAPTER,
        f"content/{id}/scan.jpg": noisy(2000, 500),
    }


@pytest.fixture(scope="module")
def site_dir(tmp_path_factory, build_site):
    files = {
        "mkdocs.yml": "site_name: Looks\ndocs_dir: content\ntheme: {name: material}\nplugins: [rulewright]\n"
    }
    for look, color in COLORS.items():
        files |= game(look, f'look: {look}\ncolor: "{color}"')
    files |= game("own", "look: tome\nfonts: {display: Triangles}") | {"fonts/t.ttf": font_with("Thevaults")}
    files |= {"content/own/shot.jpg": snapshot(80, 40), "fonts/unnamed.otf": b"no font"}
    return build_site(write(tmp_path_factory.mktemp("looks"), files))


@pytest.fixture(scope="module")
def site(serve, site_dir):
    return serve(site_dir)


def fetched(page, *suffixes):
    wait_for_fonts(page)
    addresses = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    return [address.rpartition("/")[2] for address in addresses if address.endswith(suffixes)]


def title_font(page):
    return page.locator("h1").evaluate("title => getComputedStyle(title).fontFamily")


@pytest.mark.parametrize("look", FONTS)
def test_a_look_fetches_only_its_own_fonts_fits_a_phone_and_passes_axe(new_page, site, look):
    page = new_page(**PHONE)
    page.goto(f"{site}{look}/vaults/")
    title, own = FONTS[look]
    fonts = fetched(page, ".woff2", ".ttf")
    assert title_font(page).strip('"').startswith(title)
    assert fonts
    assert [font for font in fonts if not font.startswith(own)] == []
    assert (axe_faults(page), sideways_scroll(page)) == ([], 0)
    follow(page, f"{site}{look}/")
    assert (axe_faults(page), sideways_scroll(page)) == ([], 0)


def test_the_look_changes_with_the_game_and_back(page, site):
    page.goto(f"{site}zine/vaults/")
    follow(page, f"{site}own/vaults/")
    expect(page.locator("html")).to_have_attribute("data-rw-look", "tome")
    assert title_font(page).startswith("own-")
    assert len(fetched(page, ".ttf")) == 1
    follow(page, f"{site}classic/vaults/")
    assert "Alegreya" in title_font(page)
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-rw-look", "tome")


def test_a_card_in_place_shows_a_small_copy_of_the_portrait(page, site):
    page.goto(f"{site}tome/foes/")
    page.locator("td a.rw-ref").first.press("Enter")
    portrait = page.locator(".rw-popup img")
    portrait.evaluate("picture => picture.decode()")
    assert portrait.evaluate("picture => picture.currentSrc") == f"{site}tome/scan.jpg.480.webp"
    assert fetched(page, ".jpg") == []


def test_the_builder_copies_no_original_that_had_to_change(site_dir):
    assert "exif-data" not in opened((site_dir / "own/shot.jpg").read_bytes()).get_fields()
    assert opened((site_dir / "own/scan.jpg").read_bytes()).width == 1920


def test_a_site_publishes_no_look_that_it_does_not_wear(lantern_site_dir, site_dir):
    assert (site_dir / "assets/rulewright/looks/zine/look.css").is_file()
    assert not (lantern_site_dir / "assets/rulewright/looks").exists()


@pytest.mark.parametrize("id", [*FONTS, "own"])
def test_a_returning_player_asks_early_for_just_the_fonts_that_the_page_uses(page, site, id):
    preloads = page.locator("link[rel=preload]")
    page.goto(f"{site}{id}/calculators/hero/")
    hero = Form(page, "hero")
    hero.control("might").fill("3")
    hero.shows(hp=6)
    used = set(fetched(page, ".woff2"))
    expect(preloads).to_have_count(0)

    page.reload()
    expect(preloads).to_have_count({"own": 0, "tome": 4}.get(id, 3))
    assert {link.get_attribute("href").rpartition("/")[2] for link in preloads.all()} <= used
