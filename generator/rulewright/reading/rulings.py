"""rulings.yml."""

from rulewright.engine.model import Option, Ruling
from rulewright.engine.names import label_for
from rulewright.reading.findings import Findings
from rulewright.reading.ids import bad_id
from rulewright.reading.keys import Keys, map_of, text_of
from rulewright.reading.nodes import Node

RULING_KEYS = ("question", "why", "answer", "options", "topic", "about", "origin")
OPTION_KEYS = ("label", "description", "rules")


def read_rulings(node: Node, findings: Findings) -> dict[str, Ruling]:
    if not isinstance(node.value, dict | None):
        findings.lost.add("rulings")
    nodes = map_of(node, "this file of rulings, keyed by id,", findings)
    return {ruling_id: _ruling(ruling_id, ruling, findings) for ruling_id, ruling in nodes.items()}


def _ruling(ruling_id: str, node: Node, findings: Findings) -> Ruling:
    reports = findings.reports
    if message := bad_id(ruling_id, "a ruling"):
        findings.add(node.place, message)
    keys = Keys(node, f"the ruling `{ruling_id}`", RULING_KEYS, findings)
    nodes = keys.map("options")
    options = {option_id: _option(option_id, option, findings) for option_id, option in nodes.items()}
    if not options:
        keys.require("answer", ", or `options` to choose from")
    if findings.reports > reports:
        findings.doubted.add(ruling_id)
    return Ruling(
        id=ruling_id,
        question=keys.text("question", required=True),
        why=keys.text("why", required=True),
        answer=keys.text("answer"),
        options=options,
        topic=keys.text("topic"),
        about=keys.words("about"),
        origin=keys.origin(),
    )


def _option(option_id: str, node: Node, findings: Findings) -> Option:
    subject = f"the option `{option_id}`"
    if isinstance(node.value, str):
        return Option(option_id, label_for(option_id), text_of(node, subject, findings))
    keys = Keys(node, subject, OPTION_KEYS, findings)
    return Option(
        id=option_id,
        label=keys.text("label") or label_for(option_id),
        description=keys.text("description"),
        rules=keys.formulas("rules"),
    )
