from playwright.sync_api import expect

from tests.web.forms import open_form


def test_a_result_is_charted_across_one_input_and_by_another(page, lantern_site):
    strike = open_form(page, lantern_site, "strike", game="lantern").settle()
    strike.control("guard").fill("12")
    strike.shows(hit="8.3%")
    strike.button("Hit 8.3%").first.click()
    strike.dialog.get_by_text("Chart it").click()
    expect(strike.dialog.get_by_role("img", name="A chart of Hit across Skill")).to_be_visible()
    strike.dialog.get_by_text("As a table").click()
    # 2d6 must make up the difference to 12: 1, 3, 6, 10, 15, 21 and 26 ways in 36.
    expect(strike.dialog.get_by_role("cell")).to_have_text(
        ["2.8%", "8.3%", "16.7%", "27.8%", "41.7%", "58.3%", "72.2%"]
    )

    strike.dialog.get_by_role("combobox", name="Across").select_option("Guard")
    strike.dialog.get_by_role("combobox", name="Compare by").select_option("Skill")
    expect(strike.dialog.locator(".rw-plot__legend span")).to_have_text(list("0123456"))
    guards = strike.dialog.get_by_role("rowheader")
    expect(guards).to_have_text([str(guard) for guard in range(2, 23)])  # ten on each side of its own
    page.keyboard.press("Escape")
    expect(strike.control("skill")).to_have_value("1")


def test_a_rule_that_the_form_does_not_show_is_charted_too(page, lantern_site):
    strike = open_form(page, lantern_site, "strike", game="lantern").settle()
    strike.output("hit").click()
    strike.dialog.get_by_role("button", name="Margin").click()
    strike.dialog.get_by_text("Chart it").click()
    expect(strike.dialog.get_by_role("img", name="A chart of Margin across Skill")).to_be_visible()
