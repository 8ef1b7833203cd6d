"""Typing never waits behind odds that are already out of date."""

from playwright.sync_api import expect

from tests.reading.projects import write
from tests.web.forms import open_form

# With many sides, these take the engine a minute or more; with one, no time at all.
RULES = "".join(f"  slow{n}: dice(1, sides) * dice(1, sides) > {n}\n" for n in range(100))
PROJECT = {
    "mkdocs.yml": "site_name: Slow\ntheme: {name: material}\nplugins: [rulewright]",
    "docs/index.md": "# Slow",
    "data/slow/game.yml": "title: Slow",
    "data/slow/calculators/dice.yml": "inputs:\n  sides: {type: integer, default: 1}\n"
    f"show: [twice]\nrules:\n  twice: 2 * sides\n{RULES}",
}
NOTE_REPLIES = """
window.replies = [];
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({data}) => replies.push(Object.keys(JSON.parse(data))[0]));
    }
};
"""


def test_a_keystroke_stops_the_counting_for_the_one_before(page, build_site, serve, tmp_path):
    page.add_init_script(NOTE_REPLIES)
    form = open_form(page, serve(build_site(write(tmp_path, PROJECT))), "dice", game="slow").settle()
    form.control("sides").fill("900")
    numbers = form.root.locator(".rw-tiles").first
    expect(numbers).not_to_have_css("opacity", "1")
    form.control("sides").fill("3")
    form.shows(twice=6)
    expect(numbers).to_have_css("opacity", "1")
    assert page.evaluate("replies")[-2:] == ["refused", "ok"]
