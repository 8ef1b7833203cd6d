"""The same entries as a project of each tool."""

import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from rulewright.engine.names import slug

BASELINE = Path(__file__).with_name("baseline")
RULES = "# Rules\n\nA prone creature must crawl.\n"
QUIET = {"NO_MKDOCS_2_WARNING": "1", "DISABLE_MKDOCS_2_WARNING": "true"}


def as_yaml(content):
    return yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=100)


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def rulewright_project(folder, entries, kinds):
    settings = {"site_name": "Bench", "theme": {"name": "material"}, "plugins": ["rulewright"]}
    files = {
        "mkdocs.yml": as_yaml(settings),
        "docs/bench/rules.md": RULES,
        "data/bench/game.yml": as_yaml({"title": "Bench", "kinds": kinds}),
        "data/bench/handouts.yml": "rulebook: {layout: book}",
    }
    return write(folder, files | {f"data/bench/{kind}.yml": as_yaml(each) for kind, each in entries.items()})


def baseline_project(folder, entries):
    shutil.copytree(BASELINE, folder)
    files = {"docs/index.md": "# Bench\n", "docs/rules.md": RULES}
    return write(folder, files | {f"data/{kind}.yml": as_yaml(each) for kind, each in entries.items()})


def zensical_project(folder, entries):
    """The baseline with its Markdown already written, since Zensical runs no plugins."""
    baseline_project(folder, entries)
    subprocess.run([sys.executable, "pages.py"], cwd=folder, check=True, capture_output=True)
    settings = yaml.safe_load((folder / "mkdocs.yml").read_text())
    del settings["watch"], settings["not_in_nav"]
    return write(folder, {"mkdocs.yml": as_yaml(settings | {"plugins": ["search"]})})


def first_of_largest(entries):
    """The kind, name and id of an entry in the biggest file, which is the slowest to edit."""
    kind = max(entries, key=lambda kind: len(repr(entries[kind])))
    return kind, entries[kind][0]["name"], slug(entries[kind][0]["name"])
