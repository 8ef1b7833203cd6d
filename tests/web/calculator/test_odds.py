from playwright.sync_api import expect

from tests.web.forms import Form, open_form

# A chart's elements with their attributes and text; bar lengths to the precision of a pixel.
OUTLINE = """charts => charts.map(chart => [chart, ...chart.querySelectorAll("*")].map(element => [
  element.localName,
  Object.fromEntries([...element.attributes].map(({name, value}) => [
    name, name === "style" ? value.match(/[\\d.]+(e-\\d+)?/g).map(size => (+size + 1e-5).toFixed(2)) : value,
  ])),
  element.children.length ? "" : element.textContent.trim(),
]))"""


def test_odds_are_charted_alike_when_built_and_live_and_can_be_thrown(page, new_page, expedition_site):
    climb = open_form(page, expedition_site, "climb")
    climb.shows(summit="7.4%")  # 16 of the 216 ways that three dice fall hold two sixes
    still = new_page(java_script_enabled=False)
    still.goto(page.url)
    built = Form(still, "climb").root.locator(".rw-odds").evaluate_all(OUTLINE)
    assert len(built) == 3
    assert climb.root.locator(".rw-odds").evaluate_all(OUTLINE) == built

    chart = climb.root.locator(".rw-odds").first
    eleven = chart.locator('[data-outcome="11"]')
    for mode, share in {"At least": "19.9%", "At most": "92.6%", "Exactly": "12.5%"}.items():
        chart.get_by_role("button", name=mode).click()
        expect(eleven).to_have_text(share, use_inner_text=True)
    chart.get_by_text("As a table").click()
    expect(chart.get_by_role("row").nth(10).locator("> *")).to_have_text(["11", "12.5%", "19.9%", "92.6%"])

    climb.control("bonus").fill("2")
    climb.shows(summit="35.6%")  # 77 in 216
    climb.button("Throw the dice").click()
    outcome = climb.root.locator(".rw-throw__outcome")
    dice = outcome.locator(".rw-throw__term", has_text="Height").locator(".rw-throw__die")
    expect(dice).to_have_count(3)
    faces = sorted(map(int, dice.all_inner_texts()))
    expect(outcome.locator("s.rw-throw__die")).to_have_text(str(faces[0]))
    height = sum(faces[1:]) + 2
    expect(outcome.get_by_role("button", name=f"Summit {'Yes' if height >= 12 else 'No'}")).to_be_visible()
    outcome.get_by_role("button", name=f"Height {height}", exact=True).click()
    expect(climb.dialog.locator(".rw-explain__value")).to_have_text(str(height))
    climb.button("Close").click()

    climb.control("bonus").fill("3")
    expect(outcome).to_have_count(0)


def test_a_chapter_s_chart_switches_too(page, lantern_site):
    page.goto(f"{lantern_site}lantern/fighting/")
    Form(page, "strike").button("Share").wait_for()
    chart = page.locator(".rw-odds").first
    chart.get_by_role("button", name="At least").click()
    expect(chart.locator('[data-outcome="0"]')).to_have_text("100%", use_inner_text=True)
