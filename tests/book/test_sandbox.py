"""A stranger's chapter reaches nothing, and ends quickly."""

import random

import pytest

from tests.book.books import CHAPTER, book_of, library_of, mistakes_of, page_html, words
from tests.reading.projects import assert_one
from tests.sampling import share_of

DOUBLING = "{{% set n = namespace(x={}) %}}{{% for _ in range(99) %}}{{% set n.x = {} %}}{{% endfor %}}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{{ ''.__class__ }}", "__class__"),
        ("{{ data._book }}", "_book"),
        ("{{ data.items.cudgel.entry }}", "no field"),
        ("{{ table.__self__ }}", "__self__"),
        ("{{ '{0.__class__}'.format(1) }}", "__class__"),
        ("{{ data.items | map(attribute='_book') | list }}", "_book"),
        ("{{ data | attr('_book') }}", "no filter"),
        ("{% include 'index.md' %}", "another file"),
        ("{{ 9 ** (9 ** 9) }}", "power"),
        ("{{ 'x' * 10 ** 12 }}", "at most"),
        ("{{ [[1] * 10 ** 6] * 10 ** 6 }}", "at most"),
        ("{{ '%999999999d' % 1 }}", "width"),
        ("{{ '{:>999999999}'.format(1) }}", "width"),
        ("{{ ('x' * 10 ** 5) | replace('x', 'y' * 10 ** 5) }}", "at most"),
        ("{{ range(10 ** 9) | list }}", "big"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "steps"),
        ("{% for a in range(9999) %}{{ value('hero.hp') }}{% endfor %}", "steps"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "calls itself"),
        (DOUBLING.format("'x'", "n.x ~ n.x"), "at most"),
        (DOUBLING.format("[1]", "[n.x, n.x]"), "at most"),
        (DOUBLING.format("9", "n.x * n.x"), "too large"),
        ("{{ " + "(" * 2000 + "1" + ")" * 2000 + " }}", "nested"),
        ("{% for a in [1] %}" * 30 + "{% endfor %}" * 30, "nested"),
        ("{% if 0 %}" + "{% elif 0 %}" * 8000 + "{% endif %}", "nested"),
    ],
    ids=lambda value: value[:50],
)
def test_it_is_refused(tmp_path, text, said):
    assert_one(mistakes_of(tmp_path, {CHAPTER: text}), f"{CHAPTER}:1", said)


def test_whatever_a_template_raises_is_a_mistake_at_its_line(tmp_path):
    slips = [
        "1 % 0", "'text' | truncate(1)", "1 | dictsort", "'{x}'.format()", "[1e999]", "1 + 'a'",
        "'a'.split('')", "[1] | map | list", "nothing",
    ]  # fmt: skip
    mistakes = mistakes_of(tmp_path, {CHAPTER: "\n".join(f"{{{{ {slip} }}}}" for slip in slips)})
    assert [mistake.split(":")[1] for mistake in mistakes] == [str(line + 1) for line in range(len(slips))]


def test_prose_that_multiplies_through_other_prose_is_refused(tmp_path):
    def entry(number):
        earlier = f"{{{{ data.traits.t{number - 1}.description }}}} " if number else "Ha "
        return f"- {{name: T{number}, description: '{earlier * 100}'}}\n"

    traits = "- name: Might\n- name: Wits\n" + "".join(map(entry, range(5)))
    assert "grows to more than" in mistakes_of(tmp_path, {"data/lantern/traits.yml": traits})[0]


def test_html_and_attributes_in_prose_stay_text(tmp_path):
    prose = '<img src=x onerror=alert(1)> *a*{onclick="b"} {{ "<script>" | safe }}'
    traits = f"- name: Might\n  description: |\n    {prose}\n- name: Wits"
    page = page_html(book_of(tmp_path, {"data/lantern/traits.yml": traits}), "entry", "might", "traits")
    assert '<img src=x onerror=alert(1)> a{onclick="b"} <script>' in words(page)


def test_a_template_cannot_be_a_link_out_of_the_project(tmp_path):
    (tmp_path / "private.md").write_text("private")
    (tmp_path / "project/templates/lantern").mkdir(parents=True)
    (tmp_path / "project/templates/lantern/items.md").symlink_to(tmp_path / "private.md")
    assert_one(mistakes_of(tmp_path / "project", {}), "templates/lantern/items.md:1", "out of the project")


def test_any_jumble_of_markup_gives_a_page_or_mistakes(tmp_path):
    pieces = [
        "[[", "]]", "|", "dazed", "#", "## ", "{#a}", "\n", "\n\n", "    ", "*", "**", "_", "`", "```\n",
        "> ", "- ", "1. ", "[", "](", ")", "![", "[^1]", "[^1]: ", "!!! note\n    ", "|---|",
        "<br>", "\\", "&", "\ufdd01\ufdd1",
        "{{ data.items }}", "{{ entry('cudgel') }}", "{{ formula('hero.hp') }}", "<http://a.invalid>", "x",
    ]  # fmt: skip
    jumble = random.Random(1)
    files = {f"content/lantern/c{n}.md": "".join(jumble.choices(pieces, k=25)) for n in range(share_of(400))}
    library = library_of(tmp_path, files)
    assert library.mistakes
    for path in library.books["lantern"].sources:
        assert not {"\x02", "\x03", "\ufdd0", "\ufdd2"} & set(
            page_html(library.books["lantern"], "chapter", path)
        ), path
