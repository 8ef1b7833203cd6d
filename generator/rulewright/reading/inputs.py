"""A calculator's inputs from outside the game: a save, a YAML file, or `name=value` words."""

import json
import re
from pathlib import Path

from rulewright.engine.errors import Refusal
from rulewright.engine.model import Calculator, Field, Game, Plain
from rulewright.engine.names import did_you_mean
from rulewright.reading.documents import read_document
from rulewright.reading.files import name_of, printable, read_text
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.keys import correct_keys, listed, map_of
from rulewright.reading.mistakes import Mistake, Mistakes, Place
from rulewright.reading.nodes import Node, shorten
from rulewright.reading.values import Values
from rulewright.reading.yaml_file import read_yaml

_COMMAND_LINE = Place("")


def read_save(path: Path) -> dict[str, Plain] | None:
    """The save that a file holds, still to be opened by the engine. None if it is something else."""
    try:
        raw = json.loads(read_text(path, Place(name_of(str(path)))))
    except Unreadable as error:
        raise Mistakes([Mistake(error.place, error.message)]) from None
    except (ValueError, RecursionError):
        return None
    return (
        raw
        if isinstance(raw, dict) and "format" in raw and raw.keys() & {"game", "inputs", "saves"}
        else None
    )


def read_inputs(path: Path, game: Game, calculator: Calculator) -> dict[str, Plain]:
    """From a YAML or JSON map of inputs. Raises Mistakes."""
    findings = Findings()
    inputs = {}
    if node := read_document(path, Place(name_of(str(path))), findings):
        if node.value is None:
            findings.add(node.place, "This file is empty. It should be a save, or lines of `input: value`.")
        correct_keys(node, f"the inputs of `{calculator.id}`", calculator.inputs, findings)
        for name, part in map_of(node, "a file of inputs", findings).items():
            inputs[name] = Values(game, findings).read(
                part, calculator.inputs[name], f"`{name}`", limits=False
            )
    if findings.mistakes:
        raise Mistakes(findings.mistakes)
    return inputs


def read_assignments(words: list[str], game: Game, calculator: Calculator) -> dict[str, Plain]:
    """Raises a Refusal that names every word that cannot be read."""
    findings = Findings()
    inputs: dict[str, Plain] = {}
    for number, word in enumerate(map(name_of, words), start=1):
        name, equals, text = word.partition("=")
        place = Place("", number)
        if not equals:
            findings.add(
                place, f"`{shorten(word)}` is not `name=value`. Put a value that has spaces in quotes."
            )
        elif name not in calculator.inputs:
            hint = did_you_mean(name, calculator.inputs) or listed(calculator.inputs)
            noun = "is a rule, not an input," if name in calculator.rules else "is not an input"
            findings.add(place, f"`{shorten(name)}` {noun} of {game.id}/{calculator.id}.{hint}")
        elif name in inputs:
            findings.add(place, f"`{name}` is given twice.")
        else:
            inputs[name], messages = _read_value(text, calculator.inputs[name], game)
            for message in messages:
                findings.add(place, message)
    if findings.mistakes:
        raise Refusal("\n".join(mistake.message for mistake in findings.mistakes))
    return inputs


def _read_value(text: str, field: Field, game: Game) -> tuple[Plain, list[str]]:
    """As in YAML, except that nothing needs quotes which the shell has just taken away."""
    findings, value = Findings(), None
    is_text = field.type.name in ("text", "prose")
    is_yaml = re.fullmatch(r"""".*"|'.*'|null|~""", text) or (not is_text and text.startswith(("[", "{")))
    try:
        text = printable(text, _COMMAND_LINE)
        if is_yaml:
            node = read_yaml(f"{field.name}: {text}", "", findings).nearest([field.name])
        else:
            node = Node(text, _COMMAND_LINE, "cell" if field.type.item or field.type.fields else "block")
        value = Values(game, findings).read(node, field, f"`{field.name}`", limits=False)
    except Unreadable as error:
        findings.add(error.place, error.message)
    return value, [mistake.message for mistake in findings.mistakes]
