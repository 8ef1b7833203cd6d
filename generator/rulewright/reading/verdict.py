"""The engine's audit and the examples, run on a draft: each flaw at its line, and no echoes."""

from rulewright.engine.audit import audit
from rulewright.engine.errors import Flaw
from rulewright.engine.examples import check_examples
from rulewright.reading.findings import Findings
from rulewright.reading.follow_ons import Ties
from rulewright.reading.game import Draft
from rulewright.reading.nodes import Node
from rulewright.reading.quoting import with_quotes


def audit_formulas(draft: Draft, ties: Ties, findings: Findings) -> None:
    flawed: set[str] = set()
    for flaw in audit(draft.game):
        node = draft.source.nearest(flaw.path)
        steps = [step for step in flaw.path if isinstance(step, str)]
        is_worked_out = flaw.path[2:3] == ("entries",) and "effects" not in flaw.path
        suspects = findings.lost | findings.doubted if is_worked_out else findings.lost
        if not ties.reaches([*steps[1:], str(node.value) if isinstance(node.value, str) else ""], suspects):
            findings.add(node.place, flaw.message + _lost_quotes(node, flaw))
        flawed.update(_subjects(steps))
    findings.doubted |= flawed


def run_examples(draft: Draft, ties: Ties, findings: Findings) -> None:
    for flaw in check_examples(draft.game):
        _, index, *rest = flaw.path
        mentions = ties.mentions(draft.game.examples[int(index)], str(rest[1]) if len(rest) > 1 else "")
        if not ties.reaches(mentions, findings.lost - {"examples"} | findings.doubted):
            findings.add(draft.source.nearest(flaw.path).place, flaw.message)


def _subjects(steps: list[str]) -> list[str]:
    """The names whose values a flaw at this path spoils."""
    match steps:
        case ["calculators", calculator, "checks", *_]:
            return [f"{calculator}_checks"]
        case ["calculators" | "kinds", _, "rules" | "inputs" | "fields", name, *_]:
            return [name]
        case ["kinds", _, "entries", entry, "effects", *_]:
            return [entry]
        case ["kinds", kind, "entries", _, "fields", name, *_]:
            return [name, kind]
        case ["rulings", ruling, "options", *_]:
            return [ruling]
    return []


def _lost_quotes(node: Node, flaw: Flaw) -> str:
    """`result: "hit"` reaches the engine as the name `hit`."""
    is_formula = flaw.path[-1] == "formula" or "set" in flaw.path or "effects" in flaw.path
    if is_formula and node.style == "quoted" and node.span and str(node.value).replace(" ", "").isalpha():
        return f" If it is text, YAML has taken its quotes, so add a second pair.{with_quotes(node.span)}"
    return ""
