"""A file read through the cache is the file read whole: the same values, lines and mistakes."""

from random import Random

import pytest

from rulewright.reading import limits
from rulewright.reading.diagnostics.collector import Diagnostics, UnreadableFileError
from rulewright.reading.formats.text import printable
from rulewright.reading.formats.yaml import entry_cache
from rulewright.reading.formats.yaml.entry_cache import EntryCache
from rulewright.reading.formats.yaml.quoting import taken_for_comment
from rulewright.reading.formats.yaml.reader import read_yaml
from rulewright.reading.mistakes import Place

LIST = """\
# Weapons
- name: Axe
  tags: [heavy, {reach: 2}]
  note: |+
    Two lines,
    kept.

- name: "Bow
    of yew"
  rank: the #1 choice
  empty:
-
  name: Club
- Dart
"""
MAP = """\
---
axe:
  parts:
  - head
  - haft
bow: >
  Folded
  text
club:
dart:
- 1d4
"""
LINES = [
    *("", "  ", "# remark", "  #2 of them", "---", "...", "%YAML 1.1", "-", "- - deep"),
    *("- name: Axe", "axe: 1", "? key", ": value", "\tx: 1"),
    *("- &a {x: 1}", "- *a", "b: &a {x: 1}", "c: *a", "  <<: *a", "<<: {axe: 2}", '"quoted": 1'),
    *('- "open', 'shut"', "- [1,", "2]", "- {a: b, c}", "- [1,000, 2]", "- !tag x", "  name: again"),
    *("word", "- a\u2028- b", "# a\u2028# b", "  a: b: c", "{a: 1}", "- |", "  text"),
    *("- Dart", "- Dart", "- cafe\u0301", "e\u0301: 1", "\u0301: 1", "# \x07", "- \x9f"),
]  # fmt: skip


def described(node, is_root=False):
    value = node.value
    if isinstance(value, dict):
        value = [(key, described(part)) for key, part in value.items()]
    elif isinstance(value, list):
        value = [described(item) for item in value]
    typed = None if is_root or not node.span else (node.span.before, node.span.text, taken_for_comment(node))
    return value, node.place, node.style, typed


def outcome(text, cache=None):
    diagnostics = Diagnostics()
    try:
        node = cache and cache.read(text, "items.yml")
        node = node or read_yaml(printable(text, Place("items.yml")), "items.yml", diagnostics)
        return described(node, is_root=True), diagnostics
    except UnreadableFileError as error:
        return error.place, error.message


@pytest.mark.parametrize("text", [LIST, MAP], ids=["list", "map"])
def test_after_any_edit_it_reads_as_the_whole_file_does(text):
    cache, chance = EntryCache(), Random(0)
    for _ in range(600):
        lines = text.split("\n")
        for _ in range(chance.randrange(3)):
            at = chance.randrange(len(lines))
            lines[at : at + chance.randrange(2)] = chance.sample(LINES, chance.randrange(3))
        edited = "\n".join(lines)
        assert outcome(edited, cache) == outcome(edited), edited


@pytest.mark.parametrize(("text", "old"), [(LIST, "  empty:\n"), (MAP, "  - haft\n")], ids=["list", "map"])
def test_only_the_edited_entry_is_parsed_again(text, old, monkeypatch):
    cache, parsed, parse = EntryCache(), [], entry_cache.parse_item
    cache.read(text, "items.yml")
    monkeypatch.setattr(entry_cache, "parse_item", lambda *given: parsed.append(given) or parse(*given))
    edited = text.replace(old, old + "  more: 1\n")
    assert described(cache.read(edited, "items.yml"), is_root=True) == outcome(edited)[0]
    assert len(parsed) == 1


def test_the_limit_of_values_is_of_the_whole_file(monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 5)
    assert "more than 5 values" in outcome("- a: 1\n- b: 2\n- c: 3\n", EntryCache())[1]
