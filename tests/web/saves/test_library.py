import json

from playwright.sync_api import expect

from tests.web.forms import SAVES, open_form, stored_saves, without_engine


def titles(form):
    return form.dialog.locator(".rw-library__open b")


def test_saves_are_named_duplicated_renamed_and_deleted_with_undo(page, expedition_site):
    without_engine(page)
    form = open_form(page, expedition_site, "scout")
    form.control("name").fill("Ada")
    form.saves()
    form.button("Duplicate Ada").click()
    form.button("Rename Ada (copy)").click()
    expect(form.dialog.get_by_label("New name")).to_be_focused()
    page.keyboard.type("Ada at level two")
    page.keyboard.press("Enter")
    expect(titles(form)).to_have_text(["Ada at level two", "Ada"])

    form.button("Delete Ada").click()
    form.button("Delete Ada at level two").click()
    assert stored_saves(page) == []
    form.button("Undo delete").click()
    form.button("Undo delete").click()
    expect(titles(form)).to_have_text(["Ada at level two", "Ada"])

    form.button("New").click()
    expect(form.control("name")).to_have_value("")
    form.root.get_by_label("Start from a sample").select_option(label="Old Marta")
    expect(form.control("trade")).to_have_value("surveyor")
    form.saves()
    expect(titles(form)).to_have_text(["Old Marta", "Ada at level two", "Ada"])
    form.dialog.get_by_role("button", name="Open Ada").last.click()
    expect(form.control("trade")).to_have_value("porter")


def test_the_files_of_format_1_open_and_are_exported_as_they_came(page, expedition_site):
    one, several = ((SAVES / name).read_bytes() for name in ("format-1.json", "format-1-several.json"))
    form = open_form(page, expedition_site, "scout")
    form.saves()
    form.upload(b"\xef\xbb\xbf" + one)  # as Notepad saves it
    form.shows(stamina=7)
    assert form.download("Export Inés") == json.loads(one)

    form.upload(several)
    expect(form.dialog).to_contain_text("Imported 2 saves.")
    form.shows(stamina=8)
    form.upload(several)
    expect(form.dialog).to_contain_text("Imported 0 saves. Already here: 2.")
    everything = form.download("Export all")
    expected = [json.loads(one), *json.loads(several)]
    assert sorted(json.dumps(save["inputs"]) for save in everything) == sorted(
        json.dumps(save["inputs"]) for save in expected
    )
