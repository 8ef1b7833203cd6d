import pytest

from tests.web.audit import axe_faults


@pytest.mark.parametrize("width", [1280, 360])
def test_axe_finds_nothing_serious_with_each_widget_open(new_page, site, width):
    page = new_page(viewport={"width": width, "height": 900})

    def check(shown):
        page.locator(shown).first.wait_for()
        assert axe_faults(page) == [], shown

    page.goto(site + "delve/")
    page.get_by_role("button", name="Roll 2d6").click()
    page.get_by_role("button", name="Throw 3d6+2").click()
    check(".rw-roller .rw-card")
    page.get_by_role("link", name="set alight").press("Enter")
    page.get_by_role("button", name="Pin").click()
    page.get_by_role("link", name="seasoned ranger").press("Enter")
    check(".rw-popup tr.rw-marked")

    page.keyboard.press("/")
    page.keyboard.type("shield")
    check(".rw-hit:nth-child(5)")

    page.goto(site + "delve/spells/?pick=fireball&pick=epee&inflicts.is=Dazzled&rating.max=x&sort=rating")
    page.get_by_role("button", name="Filter", exact=True).click()
    check(".rw-filters")
    page.get_by_role("button", name="Compare 2").click()
    check(".rw-compare table")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Print picked").click()
    check("#rw-deck [data-state=ready]")
