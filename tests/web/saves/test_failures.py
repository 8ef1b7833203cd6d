"""Damaged and hostile files and links, and storage that is full or forbidden."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.web.forms import fragment_of, open_form, save_in_address, scout, stored_saves, without_engine

NESTED = b'{"format": 1, "game": "expedition", "calculator": "scout", "inputs": {"a": %s}}' % (
    b"[" * 5000 + b"]" * 5000
)
BAD_SAVES = [
    (b'{"format": 1, "game"', "damaged"),
    (b"null", "not a save"),
    (scout() | {"format": 3}, "later edition"),
    (b"\xff\xfe\x00\x89PNG", "damaged"),
    (scout() | {"game": "chess"}, "another game, “chess”"),
    (scout() | {"inputs": [1]}, "wrong sort"),
    (NESTED, "nested too deeply"),
    (scout() | {"rulings": {"stamina": {}}}, "wrong sort"),
    (scout(pack=["rope"] * 30_000), "too large"),
    (scout() | {"format": 2, "id": "../house-rules"}, "wrong sort"),
    (scout() | {"format": 2, "follows": {"bo": {"calculator": "scout"}}}, "wrong sort"),
    (scout() | {"name": 7}, "wrong sort"),
    (b" " * 26_000_000, "too large"),
]

FILL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size >= 1; ) {
    try { localStorage.setItem(`ballast ${count++}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""


def test_a_bad_link_or_file_is_refused_with_its_reason_and_changes_nothing(page, expedition_site):
    without_engine(page)
    form = open_form(page, expedition_site, "scout")
    form.control("name").fill("Mine")
    own = stored_saves(page)

    links = [(fragment_of(content), reason) for content, reason in BAD_SAVES]
    links += [
        ("#save=%%%", "damaged"),
        (fragment_of(scout() | {"calculator": "climb"}), "another calculator"),
    ]
    links += [(fragment_of(scout(name="Cut off in a chat"))[:-12], "damaged")]
    for fragment, reason in links:
        page.evaluate("fragment => { location.hash = fragment }", fragment)
        expect(form.root.get_by_text("This link cannot be opened")).to_contain_text(reason)
    page.reload()
    expect(form.root.get_by_text("This link cannot be opened")).to_be_visible()

    form.saves()
    files = [*BAD_SAVES, (b"[]", "no saves")]
    for number, (content, reason) in enumerate(files):
        form.upload(content if isinstance(content, bytes) else json.dumps(content).encode(), f"{number}.json")
        expect(form.dialog.get_by_text(f"{number}.json cannot be imported")).to_contain_text(reason)
    assert stored_saves(page) == own
    expect(form.control("name")).to_have_value("Mine")


def test_hostile_inputs_stay_text_and_can_be_mended(page, expedition_site):
    markup = '<img src=x onerror="window.hacked = true">'
    wrong = {
        "trade": {"a": markup},
        "skills": {"constructor": markup, "climbing": [1]},
        "pack": [markup, None, {}],
    }
    save = scout(name=markup, wounds="9" * 5000, hazards=7, **wrong, **{"__proto__": {"hacked": True}})
    form = open_form(page, expedition_site, "scout", fragment_of(save | {"values": {"pace": markup}}))
    expect(form.settle().control("name")).to_have_value(markup)
    form.control("trade").select_option("surveyor")
    for step in ("Skills", "Pack"):
        form.step(step)
        expect(form.root.locator(".rw-field .rw-problem").first).to_be_visible()
    form.button("Play").click()
    form.shows(pace=6)
    expect(form.root.locator("img")).to_have_count(0)
    assert page.evaluate("window.hacked ?? ({}).hacked") is None


def test_full_storage_is_told_of_and_loses_nothing(page, expedition_site):
    without_engine(page)
    form = open_form(page, expedition_site, "scout")
    form.control("name").fill("Ada")
    before = stored_saves(page)
    page.evaluate(FILL_STORAGE)

    longer = "Ada" + " the long-named" * 4
    form.control("name").fill(longer)
    expect(form.root.get_by_text("storage is full")).to_be_visible()
    assert stored_saves(page) == before
    assert save_in_address(page)["inputs"] == form.download("Export")["inputs"] == {"name": longer}
    form.saves()
    form.button(f"Duplicate {longer}").click()
    expect(form.dialog).to_contain_text("storage is full")
    form.button("Close").click()

    page.evaluate("localStorage.removeItem('ballast 0')")
    form.control("rides").check()
    expect(form.root).to_contain_text("Saved in this browser")
    assert stored_saves(page)[0]["inputs"] == {"name": longer, "rides": True}


def test_forbidden_storage_leaves_the_address(page, expedition_site):
    without_engine(page)
    page.add_init_script(
        "Storage.prototype.setItem = function (key) {"
        "  if (key.startsWith('rulewright:')) throw new DOMException('', 'SecurityError') }"
    )
    form = open_form(page, expedition_site, "scout")
    form.control("name").fill("Ada")
    expect(form.root.get_by_text("full or switched off")).to_be_visible()
    page.reload()
    expect(form.control("name")).to_have_value("Ada")


def test_a_damaged_stored_save_is_left_alone(page, expedition_site):
    without_engine(page)
    form = open_form(page, expedition_site, "scout")
    form.control("name").fill("Ada")
    key = page.evaluate("Object.keys(localStorage).find(key => key.includes('/saves/'))")
    page.evaluate("key => localStorage.setItem(key, '{\"edited')", key)
    page.reload()
    form.control("name").fill("Ada again")
    expect(form.saves()).to_contain_text("left as they are: 1")
    assert page.evaluate("key => localStorage.getItem(key)", key) == '{"edited'
    with page.expect_download() as started:
        form.button("Download them").click()
    assert started.value.path().read_text(encoding="utf-8") == '{"edited\n'


def test_one_bad_save_does_not_keep_the_others_out(page, expedition_site):
    without_engine(page)
    form = open_form(page, expedition_site, "scout")
    form.saves()
    form.upload(json.dumps([scout(name="Ada"), {"format": 1}, scout(name="Bo")]).encode())
    expect(form.dialog).to_contain_text("Imported 2 saves. Number 2 in the file was left out. It is damaged")
    assert sorted(save["inputs"]["name"] for save in stored_saves(page)) == ["Ada", "Bo"]


def test_a_change_that_could_not_be_read_back_is_not_made(page, expedition_site):
    without_engine(page)
    form = open_form(page, expedition_site, "camp")
    form.control("notes").fill("Day one")
    form.control("notes").evaluate(
        "box => { box.value = 'x'.repeat(1e6); box.dispatchEvent(new Event('input')) }"
    )
    expect(form.root.get_by_text("That change was not made")).to_contain_text("too large")
    expect(form.control("notes")).to_have_value("Day one")
    assert stored_saves(page)[0]["inputs"] == save_in_address(page)["inputs"] == {"notes": "Day one"}


def test_a_number_that_could_not_be_read_back_leaves_its_box(page, expedition_site):
    without_engine(page)
    fullest = scout(pack=["rope"] * (25_000 - 2))  # the list and the inputs count too
    form = open_form(page, expedition_site, "scout", fragment_of(fullest))
    form.step("Skills")
    form.control("skills.climbing").fill("2")
    expect(form.root.get_by_text("That change was not made")).to_contain_text("too large")
    expect(form.control("skills.climbing")).to_have_value("0")


def test_saves_that_format_1_swelled_with_distributions_are_rescued(page, expedition_site):
    odds = {str(total): f"{total**3}/{7**30}" for total in range(30_000)}
    values = {"stamina": 8, "blow": {"mean": 3, "odds": odds}}
    stored, linked, filed = (scout(name=name) | {"values": values} for name in ("Stored", "Linked", "Filed"))
    assert len(json.dumps(stored)) > 1_000_000
    assert len(fragment_of(linked)) > 200_000
    without_engine(page)
    form = open_form(page, expedition_site, "scout")
    key = f"rulewright:{urlsplit(expedition_site).path}expedition/saves/12-34"
    page.evaluate("item => localStorage.setItem(...item)", [key, json.dumps({"edited": 5, "save": stored})])
    page.reload()
    expect(form.control("name")).to_have_value("Stored")
    assert page.evaluate("key => localStorage.getItem(key).length", key) < 500

    open_form(page, expedition_site, "scout", fragment_of(linked))
    expect(form.control("name")).to_have_value("Linked")
    form.saves()
    form.upload(json.dumps([filed], indent=2).encode())
    expect(form.control("name")).to_have_value("Filed")
    assert [save["values"] for save in stored_saves(page)] == [{"stamina": 8, "blow": {"mean": 3}}] * 2
