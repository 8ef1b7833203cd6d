"""A character that no font has, and the font that mends it."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.handouts.pdfs import command, lantern_with, printed, project_in

FIREBALL = lantern_with("data/lantern/traits.yml", "- name: 火球\n")
ADVICE = "Put a font that does (.ttf or .otf) in a folder `fonts` beside mkdocs.yml"


def font_with(characters):
    """A TrueType font that draws each as a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    triangle, names = pen.glyph(), {ord(each): f"uni{ord(each):X}" for each in characters}
    order = [".notdef", *names.values()]
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(names)
    font.setupGlyf(dict.fromkeys(order, triangle))
    font.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"})
    font.setupOS2(fsType=0)
    font.setupPost()
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


@pytest.mark.parametrize("verb", ["check", "print"])
def test_a_missing_character_is_named_with_its_line_and_the_cure(tmp_path, verb):
    done = command(project_in(tmp_path, FIREBALL), verb)
    told = done.out + done.err
    assert done.status == 1
    assert told.count("data/lantern/traits.yml:3: No print font has `火` (U+706B") == 1
    assert "`球` (U+7403" in told
    assert ADVICE in told
    assert not list(tmp_path.rglob("*.pdf"))


def test_a_missing_character_in_a_chapter_is_placed_there(tmp_path):
    done = command(project_in(tmp_path, {"content/lantern/trial.md": "# Trial\n\nA\n🐉 comes.\n"}), "print")
    assert done.err.startswith("content/lantern/trial.md:4: No print font has `🐉` (U+1F409 DRAGON).")


def test_a_missing_character_in_a_save_is_placed_there(tmp_path):
    done = command(project_in(tmp_path, {"hero.yml": "name: 火"}), "print", "--from", "hero.yml")
    assert done.err.startswith("hero.yml")
    assert ADVICE in done.err


def test_a_font_in_the_project_prints_it(tmp_path):
    folder = project_in(tmp_path, FIREBALL | {"fonts/triangles.ttf": font_with("火球")})
    book = printed(folder, folder / "out", "lantern/rulebook")["rulebook"]
    assert "火球 trait" in book
    assert b"+Triangles" in book.data


def test_a_file_that_is_no_font_mends_nothing(tmp_path):
    done = command(project_in(tmp_path, FIREBALL | {"fonts/broken.ttf": b"no font"}), "print")
    assert (done.status, ADVICE in done.err) == (1, True)


@pytest.mark.parametrize(
    "note", ["Ends in `code`", "Ends in *emphasis*", "Has `code` in it.", "See [[dazed]]"]
)
def test_markup_in_a_footnote_leaves_nothing_unprintable(tmp_path, note):
    chapter = f"# Trial\n\nA lamp[^1] and `a wick`.\n\n[^1]: {note}\n"
    done = command(project_in(tmp_path, {"content/lantern/trial.md": chapter}), "check")
    assert done.status == 0, done.out + done.err
