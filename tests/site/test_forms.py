import json
from html.parser import HTMLParser

import pytest

from rulewright.book.book import Book
from rulewright.reading.project import read_project
from rulewright.site.forms import draw_calculator, draw_odds
from rulewright.site.html.renderer import HtmlRenderer
from tests.book.books import book_of
from tests.conftest import LANTERN
from tests.web.forms import EXPEDITION, SAVES


class Drawn(HTMLParser):
    """The elements of some HTML, each with its attributes and the text that follows its start."""

    def __init__(self, html):
        super().__init__()
        self.elements = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, "text": "", **dict(attributes)})

    def handle_data(self, text):
        if self.elements:
            self.elements[-1]["text"] += text.strip()

    def named(self, *tags):
        return {element["name"]: element for element in self.elements if element["tag"] in tags}

    @property
    def description(self):
        return json.loads(self.elements[0]["data-form"])


@pytest.fixture(scope="module")
def drawings():
    roots = {"lantern": LANTERN, "expedition": EXPEDITION}
    return {game: HtmlRenderer(Book(read_project(root), game), "../../../") for game, root in roots.items()}


@pytest.fixture
def form(drawings):
    return lambda game, calculator: Drawn(draw_calculator(drawings[game], calculator, True))


def test_a_form_holds_its_default_results_and_named_controls(form):
    hero = form("lantern", "hero")
    assert hero.elements[1]["data-calculator"] == "lantern/hero"
    assert hero.elements[1]["data-state"] == "loading"
    outputs = {name: output["text"] for name, output in hero.named("output").items()}
    assert list(outputs) == ["might", "wits", "hp", "hp_left", "guard", "pace", "knacks"]
    assert (outputs["might"], outputs["hp"], outputs["guard"], outputs["knacks"]) == ("3", "12", "7", "Parry")
    controls = hero.named("input", "select")
    assert list(controls) == ["name", "calling", "level", "points.might", "points.wits", "wounds"]
    assert controls["level"]["value"] == "1"


def test_a_form_s_view_has_the_rules_that_it_draws_or_prints_and_no_others(tmp_path):
    calculator = """
    rules: {unseen: 1, docked: unseen, stepped: 2, played: 3, large: 4, panelled: 5}
    inputs: {wounds: {type: integer, default: 0}}
    show: [docked]
    steps: [{title: One, inputs: [wounds], show: [stepped]}]
    play: {show: [played]}
    sheet: {large: [large], panels: [{title: More, show: [panelled]}]}
    """
    book = book_of(tmp_path, {"data/lantern/calculators/trial.yml": calculator})
    view = Drawn(draw_calculator(HtmlRenderer(book, ""), "trial", True)).description["view"]
    assert view["results"].keys() == {"docked", "stepped", "played", "large", "panelled"}
    assert view["summary"]["unseen"] == 1


def test_an_input_that_does_not_apply_has_no_control(form):
    controls = form("expedition", "scout").named("input", "select")
    assert "rides" in controls
    assert "mount" not in controls


@pytest.mark.parametrize(
    ("game", "calculator", "steps", "play"),
    [
        ("lantern", "strike", [""], None),
        ("lantern", "hero", [""], ["wounds"]),
        ("expedition", "scout", ["Trade", "Skills", "Pack"], ["wounds", "hazards", "rallied"]),
    ],
)
def test_inputs_are_laid_out_in_steps_and_a_play_view(form, game, calculator, steps, play):
    description = form(game, calculator).description
    assert [step["title"] for step in description["steps"]] == steps
    assert (description["play"] and description["play"]["inputs"]) == play


def test_an_entry_on_offer_is_summed_up_in_plain_text(form):
    cudgel, buckler, salts = form("lantern", "hero").description["kinds"]["items"]["entries"]
    assert cudgel["facts"] == [["Cost", "2"], ["Weight", "1.5"], ["Damage", "1d6+1"]]
    assert buckler["summary"] == "Adds 2 to your guard."
    assert ["Cures", "Dazed"] in salts["facts"]
    surveyor = form("expedition", "scout").description["kinds"]["trades"]["entries"][1]
    assert surveyor["summary"] == "Maps the <unknown> & more."


def test_a_sheet_input_brings_its_calculator_s_inputs_kinds_and_samples(form):
    race = form("expedition", "race").description
    assert [preset["name"] for preset in race["sheets"]["scout"]["presets"]] == ["Old Marta"]
    assert set(race["kinds"]) == {"trades", "gear", "skills", "hazards"}


def test_help_links_into_the_book(form):
    help = form("expedition", "scout").description["steps"][0]["help"]
    assert 'href="../../../expedition/trades/porter/"' in help


def test_bars_are_as_long_as_their_odds(drawings):
    draw = drawings["expedition"]
    weather = Drawn(draw_odds(draw, draw.engine.view("climb")["results"]["weather"]["shown"], "<Weather>"))
    lengths = {element["style"] for element in weather.elements if "style" in element}
    assert lengths == {"--exactly:1.0;", "--exactly:0.5;"}
    assert "<Weather>" in [element["text"] for element in weather.elements]
    assert not any(element["tag"] == "button" for element in weather.elements)


def test_the_manual_shows_a_save_that_is_kept_as_a_fixture():
    manual = (SAVES.parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")
    assert (SAVES / "format-2.json").read_text(encoding="utf-8") in manual


def test_a_form_says_which_entries_a_formula_offers(tmp_path):
    cheap = "each(item for item in data.items if item.cost <= purse)"
    shop = f"""\
        inputs:
          purse: {{type: integer, default: 1}}
          bought: {{type: list of items, choices: {cheap}}}
          listed: {{type: list of items, choices: [cudgel]}}
          rows:
            type: list
            fields:
              purse: {{type: integer, default: 1, label: Budget}}
              item: {{type: items, applies: true, choices: {cheap}}}
        rules: {{spent: sum(bought.cost)}}
        """
    book = book_of(tmp_path, {"data/lantern/calculators/shop.yml": shop})
    form = Drawn(draw_calculator(HtmlRenderer(book, ""), "shop", True)).description
    _, bought, listed, rows = (field["type"].get("item", {}) for field in form["sheets"]["shop"]["inputs"])
    assert bought["offered"].endswith("is at most Purse")
    assert "Cost" in rows["fields"][1]["type"]["offered"]
    assert "offered" not in listed
