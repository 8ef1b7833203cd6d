"""Past a stated limit, the command refuses within seconds, with 1 GB of memory and no more."""

import resource
import subprocess
import sys

import pytest

from rulewright.reading import limits
from tests.reading.projects import write
from tests.reading.test_limits import alias_bomb, zip_bomb

GIGABYTE = 2**30
CPU_SECONDS = 30  # a few are needed; a busy machine does not count against them


def rule(formula):
    return {"data/g/calculators/c.yml": f"rules:\n  x: {formula}", "data/g/examples.yml": EXAMPLE}


EXAMPLE = "- {name: E, calculator: c, expect: {x: 1}}"
MANY = limits.VALUES + 1
CASES = {
    "25 MB": lambda: {"data/g/loot.yml": b"#" * (limits.FILE_BYTES + 1)},
    "1,000,000 values in YAML": lambda: {"data/g/loot.yml": b"- a\n" * MANY},
    "1,000,000 values in maps": lambda: {"data/g/loot.yml": b"- {a: b}\n" * (MANY // 2 + 1)},
    "1,000,000 values in JSON": lambda: {"data/g/loot.json": b"[" + b"[]," * 8_000_000 + b"1]"},
    "cells": lambda: {"data/g/loot.csv": b"name,a\n" + b"x,y\n" * 6_000_000},
    "100 MB": lambda: {"data/g/loot.xlsx": zip_bomb()},
    "nested deeper": lambda: {"data/g/loot.yml": b"[" * 20_000_000},
    "aliases": lambda: {"data/g/loot.yml": alias_bomb("[x]")},
    "nested": lambda: rule("1 + " + "(" * 1_000 + "1" + ")" * 1_000),
    "digits": lambda: rule("9**9**9"),
    "1,000 dice": lambda: rule("dice(10**9, 6)"),
    "100,000": lambda: rule("span(1, 10**12)"),
    "too much work": lambda: rule("sum(sum(span(1, 9999)) for n in span(1, 9999))"),
    "too many outcomes": lambda: rule("dice(1000, 10000)"),
    "steps": lambda: {
        "content/g/a.md": "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    },
    "2,000,000 characters": lambda: {"content/g/a.md": "{{ 'x' * 10 ** 12 }}"},
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


@pytest.mark.parametrize("case", CASES)
def test_it_is_refused_under_a_cap(tmp_path, case):
    project = write(tmp_path, {"data/g/game.yml": "title: G"} | CASES[case]())
    command = [sys.executable, "-m", "rulewright", "check"]
    done = subprocess.run(command, cwd=project, preexec_fn=capped, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (1, "1 mistake.\n")
    assert case.partition(" in ")[0] in done.stdout
