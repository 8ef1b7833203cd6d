"""A preview keeps entries' nodes and what was found in them. It must read a game as a first reading does."""

from random import Random

import pytest

from rulewright.engine.model.game_json import game_to_json
from rulewright.reading.formats.yaml.entry_cache import EntryCache
from rulewright.reading.game import audit_cache
from rulewright.reading.project import read_project
from tests.reading.projects import write, write_game
from tests.sampling import share_of

GAME = """\
title: Test
kinds:
  feats:
    affects: hero
    keep_others: true
    fields:
      uses: {type: list, fields: {count: integer, note: text}}
"""
HERO = "inputs: {feats: list of feats}\nrules: {hp: 10}"
ENTRIES = """\
- name: Tough
  uses: [{count: 1, note: once}]
  effects: {hp: {add: 2}}
  speed: {walk: 30, fly: no}
- name: Swift
  uses: [{count: 2, note: twice}]
  asks: {rank: {type: integer, default: 1}}
  speed: {walk: 40}
  lore: [plain]
- name: Plain
  speed: {walk: 1}
"""
EDITS = [
    ("count: 1", "cuont: 1"),
    ("add: 2", "ad: 2"),
    ("default: 1", "defualt: 1"),
    ("add: 2", "add: luck"),
    ("add: 2", "add: this.speed.walk"),
    ("name: Swift", "name: Swift\n  aliases: Quick"),
    ("name: Plain", "name: Plain\n  audience: gm"),
    ("name: Plain", "name: Tough"),
    ("walk: 40", "walk: fast"),
    ("walk: 30", "walk: yes"),
    ("fly: no", "fly: 60"),
    ("[plain]", '["Seen.\\n\\n!!! gm\\n    Unseen."]'),
    ("speed: {walk: 1}", "speed: {walk: 1}\n  uses:"),
    ("speed: {walk: 1}", "Speed: {walk: 1}\n  origin: dwarven"),
    ("- name: Tough", "# Feats\n\n- name: Tough"),
]


def outcome(project):
    games = {id: game_to_json(game) for id, game in (project.games | project.drafts).items()}
    lines = {id: project.locate(id, ("kinds", "feats", "entries", "plain", "speed")) for id in games}
    return project.mistakes, games, lines


@pytest.mark.parametrize("gm", [False, True])
def test_after_any_edits_a_game_and_its_heir_read_as_they_would_afresh(tmp_path, gm):
    write_game(tmp_path, {"game.yml": GAME, "calculators/hero.yml": HERO})
    write(tmp_path / "data/heir", {"game.yml": "title: Heir\nextends: g"})
    cache, chance, outcomes, earlier = EntryCache(), Random(0), set(), None
    for _ in range(share_of(40)):
        text = ENTRIES
        for old, new in chance.sample(EDITS, chance.randrange(3)):
            text = text.replace(old, new)
        write(tmp_path / "data/g", {"feats.yml": text, "loose.yml": text.replace("effects", "traits")})
        afresh = outcome(read_project(tmp_path, gm=gm))
        for _ in range(2):  # the first may have corrected a key
            earlier = read_project(tmp_path, earlier=earlier, cache=cache, gm=gm)
            assert outcome(earlier) == afresh, text
        outcomes.add(bool(afresh[0]))
    assert outcomes == {False, True}


@pytest.mark.parametrize(
    ("old", "new", "audits"),
    [
        ("count: 1", "count: 3", 0),
        ("name: Plain", "name: Plain\n  description: Dull.", 0),
        ("add: 2", "add: 3", 1),
    ],
)
def test_rules_are_audited_again_only_if_an_edit_can_touch_them(tmp_path, monkeypatch, old, new, audits):
    write_game(tmp_path, {"game.yml": GAME, "calculators/hero.yml": HERO, "feats.yml": ENTRIES})
    earlier, audited, audit = read_project(tmp_path), [], audit_cache.audit_rules
    monkeypatch.setattr(audit_cache, "audit_rules", lambda *given: audited.append(given) or audit(*given))
    write(tmp_path / "data/g", {"feats.yml": ENTRIES.replace(old, new)})
    assert (read_project(tmp_path, earlier=earlier).mistakes, len(audited)) == ([], audits)
