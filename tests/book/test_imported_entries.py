"""Entries that were written for something else: Markdown notes, Foundry's packs, an API's JSON."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.book.advice import advice_on
from rulewright.book.blocks import nodes as b
from rulewright.book.blocks.walk import text_of
from rulewright.book.parts.entries.html_text import html_blocks
from rulewright.plugin.build_steps import compile_project
from rulewright.reading.files.mkdocs_config import read_settings
from rulewright.reading.project import read_project
from rulewright.site.forms.offers import offered_kind
from rulewright.site.library import Library
from tests.book.books import page_html, words
from tests.reading.projects import assert_one, write, write_game
from tests.sampling import share_of

GOBLIN = "---\nhp: 4\n---\n\n# Cave goblin\n\nA **small** foe. %%the mayor%%Scores \\%% of hits.\n"


def library(root, kinds, files):
    return Library(read_project(write_game(root, {"game.yml": f"title: T\nkinds: {{{kinds}}}\n"} | files)))


def book(root, kinds, files):
    made = library(root, kinds, files)
    assert made.mistakes == []
    return made.books["g"]


def mistakes(root, kinds, files):
    return [str(each).removeprefix("data/g/") for each in library(root, kinds, files).mistakes]


def advice(made):
    return [str(each).removeprefix("data/g/") for each in advice_on(made) if "links to" not in each.message]


@pytest.mark.parametrize("kinds", ["", "foes: {fields: {hp: integer}}", "foes: {keep_others: true}"])
def test_front_matter_is_the_fields_and_the_body_the_description(tmp_path, kinds):
    files = {
        "foes/Goblin.md": GOBLIN,
        "foes/deep/Giant Rat.md": "---\nhp: 2\n---\nFears a [[goblin]].",
        "foes/orc.md": "---\ntitle: Orc chief\nhp: 9\npublish: true\n---\n",
        "foes/README.md": "---\nhp: 1\n---\n",
        "foes/lich.md": "---\nhp: 1\ndraft: true\n---\n",
        "foes/mayor.md": "%% later %%\n---\nhp: 1\npublish: false\n---\n",
    }
    made = book(tmp_path, kinds, files)
    foes = made.game.kinds["foes"]
    assert {id: (each.name, made.engine.field_value(each, "hp")) for id, each in foes.entries.items()} == {
        "giant-rat": ("Giant Rat", 2),
        "goblin": ("Cave goblin", 4),
        "orc": ("Orc chief", 9),
    }
    assert list(foes.fields) == ["hp"]
    assert foes.entries["goblin"].description == "A **small** foe. Scores %% of hits."
    page = page_html(made, "entry", "goblin", "foes")
    assert "<strong>small</strong>" in page
    assert "Mentioned in Giant Rat" in words(page)
    assert any("published as an entry, with 1 more" in each for each in advice(made)) == (not kinds)


def test_a_preview_shows_a_draft_and_follows_an_edit(tmp_path):
    write_game(tmp_path, {"game.yml": "title: T", "foes/lich.md": "---\nhp: 1\ndraft: true\n---\nOld."})
    assert read_project(tmp_path).games["g"].kinds == {}
    plain = read_settings(tmp_path)
    preview = replace(plain, exclusions=replace(plain.exclusions, shows_drafts=True))
    earlier = read_project(tmp_path, preview)
    write(tmp_path, {"data/g/foes/lich.md": "---\nhp: 1\ndraft: true\n---\nNew."})
    made = Library(read_project(tmp_path, preview, earlier=earlier)).books["g"]
    assert re.search("only in the preview.*New", words(page_html(made, "entry", "lich", "foes")))


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("---\n%%\na\n%%\nhp: many\n---\n", 5, "`hp` of"),
        ("---\nhp: 1\nname: Orc: chief\n---\n", 3, 'Write: name: "Orc: chief"'),
        ("---\nhp: 1\n\nText.", 1, "another below"),
        ("+++\nhp = 1\n+++\n", 1, "`key: value`"),
        ("---\nhp: 1\ndraft: perhaps\n---\n", 3, "`draft`"),
        ("---\nhp: 1\n---\nOne.\n\n%% open", 6, "never ends"),
        ("---\nhp: 1\n---\n# Orc\n\n%%\na\n%%\nOne.\n\nSee [[nobody]].", 11, "nobody"),
        ("---\nhp: 1\n---\n\nOne.\n<!-- a\nb -->\n\n{{ nothing }}", 9, "nothing"),
    ],
)
def test_a_mistake_is_told_at_its_line(tmp_path, text, line, said):
    found = mistakes(tmp_path, "foes: {fields: {hp: integer}}", {"foes/orc.md": text})
    assert_one(found, f"foes/orc.md:{line}", said)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("notes/plot.md", "The mayor did it."),
        ("notes/plot.md", "---\ntitle: Plot\ntags: [gm]\n---\nThe mayor did it."),
        ("notes/plot.md", b"The ma\xefor did it."),
        ("foes/plot.md", "---\nsession: 3\n---\nThe mayor did it."),
        ("foes/index.md", "---\nname: Foes\n---\n"),
        ("rulings/plot.md", "---\nname: Plot\n---\n"),
        ("plot.md", "---\nname: Plot\n---\n"),
        ("foes/more.txt", "Troll"),
        ("../spells.yml", "- Web"),
        ("../spells/web.md", "---\nname: Web\n---\n"),
    ],
)
def test_notes_and_other_files_are_passed_over_with_advice(tmp_path, name, text):
    made = book(tmp_path, "", {"foes.yml": "- Orc", "README.md": "Hello.", name: text})
    assert {id: list(kind.entries) for id, kind in made.game.kinds.items()} == {"foes": ["orc"]}
    assert_one(advice(made), f"{name.replace('..', 'data')}:1", "passed over")


@pytest.mark.parametrize("kinds", ["", "foes: {}"])
@pytest.mark.parametrize(("flag", "warnings"), [("", 1), ("publish: true\n", 0)])
def test_a_build_warns_of_an_entry_that_may_be_a_note(tmp_path, caplog, kinds, flag, warnings):
    made = library(tmp_path, kinds, {"foes.yml": "- Orc", "foes/mayor.md": f"---\nname: Mayor\n{flag}---\n"})
    compile_project(made, pdf=False)
    assert list(made.books["g"].game.kinds["foes"].entries) == ["orc", "mayor"]
    assert caplog.text.count("foes/mayor.md:1: This Markdown file is published") == warnings


def test_a_declared_folder_needs_no_front_matter(tmp_path):
    made = book(tmp_path, "lore: {}", {"lore/the-fall.md": "---\n\nIt fell.\n\n---\n"})
    entry = made.game.kinds["lore"].entries["the-fall"]
    assert (entry.name, text_of(made.parts.fields.description(entry))) == ("The fall", "It fell.")


def test_a_pack_has_subfolders_equal_names_and_html(tmp_path):
    item = "_id: x9\nname: {}\nsystem:\n  price: 2\n"
    item += "  description:\n    value: <p>50%% of <b>{{{{ it }}}}</b></p>\n"
    files = {
        "gear/tools/_folder.yml": "name: Tools",
        "gear/packs/_folder.yml": "name: Packs",
        "gear/rope.yml": item.format("Rope"),
        "gear/packs/rope.yml": item.format("Rope"),
        "gear/packs/torch.yml": item.format("Torch"),
        "gear/tools/torch.yml": item.format("Torch"),
        "gear/tools/saw.yml": item.format("Saw"),
    }
    kinds = "gear: {keep_others: true, html_description: system.description.value, hidden: [_id]}"
    made = book(tmp_path, kinds, files)
    assert set(made.game.kinds["gear"].entries) == {"rope", "packs-rope", "packs-torch", "tools-torch", "saw"}
    assert text_of(made.stat_block(made.game.entry("gear/saw"))) == "Saw System Price 2 50%% of {{ it }}"
    assert offered_kind(made, made.game.kinds["gear"])["entries"][0]["summary"] == "50%% of {{ it }}"
    wrong = mistakes(tmp_path, kinds.replace(".value", ".text"), files)
    assert_one(wrong, "game.yml:2", "No entry has `system.description.text`")


HERO = {"calculators/hero.yml": "inputs: {pack: list of gear}\nrules: {load: len(pack)}"}


@pytest.mark.parametrize("newer", ["gear/torch.md", "gear/packs/torch.md", "gear/packs/torch.yml"])
def test_a_namesake_never_takes_the_id_that_saves_know(tmp_path, newer):
    written = "---\n{}\n---\nNew." if newer.endswith(".md") else "{}"
    files = HERO | {
        "gear/tools/torch.md": "---\nname: Torch\n---\nOld.",
        newer: written.format("name: Brand"),
    }
    assert_one(mistakes(tmp_path, "gear: {}", files), "gear/tools/torch.md:1", "a save that holds `torch`")
    made = book(tmp_path, "gear: {}", files | {newer: written.format("name: Brand\nid: brand")})
    assert made.game.entry("gear/torch").description == "Old."


def test_namesakes_in_a_pack_that_saves_can_hold_get_advice(tmp_path):
    files = HERO | {f"gear/{folder}/torch.yml": "name: Torch" for folder in ("packs", "tools")}
    made = book(tmp_path, "gear: {keep_others: true}", files)
    assert sum("a save that holds `torch`" in str(each) for each in advice_on(made)) == 1


@pytest.mark.parametrize("comment", ["<!-- cursed -->", "<![cursed]>", "<![ cursed", "<!-- cursed"])
def test_a_comment_in_html_is_no_part_of_the_game(tmp_path, comment):
    files = {"gear/ring.yml": f"name: Ring\ntext: {json.dumps('<p>Gold.</p>' + comment)}\n"}
    made = book(tmp_path, "gear: {html_description: text}", files)
    assert "cursed" not in made.game.entry("gear/ring").description
    assert text_of(made.stat_block(made.game.entry("gear/ring"))) == "Ring Gold."


def paragraph(*line):
    return b.Paragraph(line)


@pytest.mark.parametrize(
    ("html", "blocks"),
    [
        (
            "<p>A &amp; <em>b</em><p>c<br>d",
            [paragraph("A & ", b.Styled("emphasis", ("b",))), paragraph("c", b.Break(), "d")],
        ),
        (
            "<h1>A</h1><ol start=3><li>b<li>c</ol>",
            [b.Heading(2, ("A",)), b.Listing(True, ((paragraph("b"),), (paragraph("c"),)), 3)],
        ),
        ("<script>x()</script><!-- y --><a href='javascript:x()' onclick='x()'>a</a>", [paragraph("a")]),
        (
            "<a href='https://example.org'>a</a>",
            [paragraph(b.Link(b.Target("url", "https://example.org"), ("a",)))],
        ),
        ("@UUID[Item.x9]{Rope} for [[/r 1d6]] if 1 < 2", [paragraph("Rope for 1d6 if 1 < 2")]),
        ("<div>" * 5000 + "deep", [paragraph("deep")]),
        (
            "<table><caption>T</caption><tr><th>a<th>b<tr><td rowspan=2>c<td>d<tr><td>e</table>",
            [
                paragraph("T"),
                b.Table(
                    (b.Column(("a",)), b.Column(("b",))),
                    (b.Row((b.Cell(("c",)), b.Cell(("d",)))), b.Row((b.Cell(()), b.Cell(("e",))))),
                ),
            ],
        ),
    ],
    ids=range(7),
)
def test_html_becomes_blocks(html, blocks):
    assert html_blocks(html) == tuple(blocks)


TAGS = ["p", "ul", "li", "table", "tr", "td", "b", "a", "pre", "code", "h2", "br", "blockquote", "odd"]


@settings(max_examples=share_of(150), derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([f"<{end}{tag}>" for tag in TAGS for end in ("", "/")]), max_size=20))
def test_no_word_of_html_is_lost(tags):
    html = "".join(f"{tag} w{number} " for number, tag in enumerate(tags))
    assert sorted(re.findall(r"w\d+", text_of(html_blocks(html)))) == sorted(re.findall(r"w\d+", html))


def test_a_hidden_field_is_read_by_formulas_and_shown_nowhere(tmp_path):
    spells = [
        {"name": f"S{n}", "source": f"api{n % 2}", "school": {"name": "Fire", "url": "api"}} for n in range(9)
    ]
    files = {"spells.json": json.dumps(spells)}
    kinds = (
        """spells: {keep_others: true, hidden: [source, url], fields: {old: {formula: 'source == "api0"'}}}"""
    )
    made = book(tmp_path, kinds, files)
    assert text_of(made.stat_block(made.game.entry("spells/s0"))) == "S0 Old Yes School Fire"
    assert "api" not in text_of(made.table("spells")) + repr(offered_kind(made, made.game.kinds["spells"]))
    assert_one(mistakes(tmp_path, kinds.replace("url", "uri"), files), "game.yml:2", "`uri`")
    both = kinds.replace("hidden", "columns: [source], hidden")
    assert_one(mistakes(tmp_path, both, files), "game.yml:2", "also in `columns`")


def test_a_key_is_not_taken_by_a_label(tmp_path):
    kinds = "foes: {keep_others: true, fields: {hp: {type: integer, label: Hit points}}}"
    made = book(tmp_path, kinds, {"foes.json": '[{"name": "Orc", "hp": 4, "hit_points": "1d8"}]'})
    assert made.game.entry("foes/orc").fields == {"hp": 4, "hit_points": "1d8"}


def test_levels_with_their_own_level_are_not_numbered(tmp_path):
    kinds = "jobs: {fields: {levels: {type: list, fields: {hp: integer, level: integer}}}}"
    made = book(
        tmp_path, kinds, {"jobs.yml": "- {name: Cook, levels: [{hp: 7, level: 3}, {hp: 9, level: 5}]}"}
    )
    assert text_of(made.stat_block(made.game.entry("jobs/cook"))) == "Cook Levels Hp Level 7 3 9 5"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("[[/r 3d6]]{Flames} or [[/r 2d6]]{2d6 cold}", "Flames (3d6) or 2d6 cold"),
        ("[[/r 1d6[fire] # Burn]], [[/gmr 1d20]], [[1d4]]", "1d6 fire (Burn), 1d20, 1d4"),
        ("[[/damage 2d4 acid]] and @Damage[2d6[fire]]", "2d4 acid and 2d6 fire"),
        ("[[/r 1d20 + @mod]]{Attack}, [[/check dex]]{Dodge}", "Attack, Dodge"),
    ],
)
def test_foundrys_rolls_keep_their_dice(html, text):
    assert html_blocks(html) == (paragraph(text),)
