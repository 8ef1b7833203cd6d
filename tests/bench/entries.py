"""The entries that every tool is timed on, by kind: made up from a seed, or real ones from a folder."""

from copy import deepcopy
from itertools import cycle, islice
from random import Random

import yaml

from rulewright.engine.names import slug

SYLLABLES = "ba dra fen gor hal ith kel lo mur nax or pyr quo ri sha thu ul vor wyn zel".split()  # noqa: SIM905
CONDITIONS = 15
SCORES = ("might", "grace", "vigor", "wit", "sense", "charm")
# How a designer would declare the made-up entries. Real ones are dropped in undeclared.
KINDS = {
    "conditions": {},
    "monsters": {
        "fields": {
            "size": "one of small, medium, large",
            **dict.fromkeys(("guard", "hit_points", *SCORES), "integer"),
            "damage": "dice",
            "immune": {"type": "list of conditions", "backlink": "Immune"},
            "actions": {"type": "list", "fields": {"name": "text", "desc": "prose"}},
        }
    },
    "spells": {"fields": {"level": "integer", "school": "text", "reach": "text", "ritual": "flag"}},
}


def made_up(count):
    chance = Random(count)

    def words(least, most):
        return " ".join("".join(chance.choices(SYLLABLES, k=2)) for _ in range(chance.randint(least, most)))

    def prose(sentences):
        text = " ".join(f"{words(8, 16).capitalize()}." for _ in range(sentences))
        return f"{text} It is [[{chance.choice(conditions)}]]." if chance.random() < 0.4 else text

    def monster():
        return {
            "size": chance.choice(["small", "medium", "large"]),
            **{field: chance.randint(1, 30) for field in ("guard", "hit_points", *SCORES)},
            "damage": f"{chance.randint(1, 9)}d6",
            "immune": chance.sample(conditions, chance.randint(0, 3)),
            "description": prose(2),
            "actions": [{"name": words(1, 2).title(), "desc": prose(2)} for _ in range(chance.randint(2, 6))],
        }

    def spell():
        return {
            "level": chance.randint(0, 9),
            "school": chance.choice(SYLLABLES),
            "reach": f"{chance.randint(1, 12) * 10} feet",
            "ritual": chance.random() < 0.2,
            "description": f"{prose(3)}\n\n{prose(3)}",
        }

    def named(make, how_many):
        return [{"name": f"{words(1, 2).title()} {number}", **make()} for number in range(how_many)]

    conditions = [f"{syllable}ed" for syllable in SYLLABLES[:CONDITIONS]]
    rest = count - CONDITIONS
    return {
        "conditions": [{"name": name, "description": prose(3)} for name in conditions],
        "monsters": named(monster, rest - rest // 2),
        "spells": named(spell, rest // 2),
    }


def real(folder, count):
    """Each JSON or YAML file is a list of records with a `name`. They are sampled evenly, or repeated."""
    files = sorted(file for file in folder.iterdir() if file.suffix in (".json", ".yml", ".yaml"))
    found = [
        (slug(file.stem), entry) for file in files for entry in yaml.load(file.read_bytes(), yaml.CSafeLoader)
    ]
    whole, part = divmod(count, len(found))
    chosen = [
        *islice(cycle(found), whole * len(found)),
        *(found[n * len(found) // part] for n in range(part)),
    ]
    kinds = {}
    for number, (kind, entry) in enumerate(chosen):
        copy = min(number // len(found), whole)
        name = f"{entry['name']} {copy + 1}" if copy else entry["name"]
        kinds.setdefault(kind, []).append(deepcopy(entry) | {"name": name})
    return kinds
