"""What `calc` and `print` share: names given on the command line, and `--from`."""

import sys
from collections.abc import Collection
from pathlib import Path
from typing import cast

from rulewright.engine import Engine
from rulewright.engine.errors import Refusal
from rulewright.engine.model import Calculator, Plain
from rulewright.engine.names import did_you_mean
from rulewright.engine.saves import known_rulings, open_save
from rulewright.reading.inputs import read_inputs, read_save
from rulewright.reading.keys import listed


def check_known(name: str, known: Collection[str], noun: str) -> None:
    if name not in known:
        raise Refusal(f"There is no {noun} `{name}`.{did_you_mean(name, known) or listed(known)}")


def read_source(
    path: Path, engine: Engine, calculator: Calculator
) -> tuple[dict[str, Plain], dict[str, str]]:
    """The inputs and rulings in a file. What has changed since a save was made is told on standard error."""
    raw = read_save(path)
    if raw is None:
        return read_inputs(path, engine.game, calculator), {}
    opened = open_save(engine, raw)
    save = opened["save"]
    if save["calculator"] != calculator.id:
        raise Refusal(f"{path} is a save of {engine.game.id}/{save['calculator']}, not of {calculator.id}.")
    saved = cast(dict[str, Plain], save["rulings"])
    rulings = known_rulings(engine.game, saved)
    for gone in sorted(saved.keys() - rulings.keys()):
        print(f"The house rule `{gone}: {saved[gone]}` is gone; the book's rule is used.", file=sys.stderr)
    for moved in opened["moved"]:
        print(
            f"Since the save, {moved['label']} went from {moved['before']} to {moved['after']}.",
            file=sys.stderr,
        )
    return cast(dict[str, Plain], save["inputs"]), rulings
