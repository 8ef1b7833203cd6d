"""The engine's audit and the examples, run on a draft: each flaw at its line, and no echoes."""

from collections.abc import Callable
from dataclasses import replace

from rulewright.engine.audit import audit
from rulewright.engine.errors import Flaw
from rulewright.engine.examples import check_examples
from rulewright.engine.model import Example, Game
from rulewright.reading.findings import Findings
from rulewright.reading.follow_ons import Ties
from rulewright.reading.game import Draft
from rulewright.reading.nodes import ModelPath, Node
from rulewright.reading.quoting import with_quotes


def audit_formulas(draft: Draft, findings: Findings) -> None:
    ties, spoiled = Ties(draft.game), set[str]()
    for flaw in _flaws(audit, draft.game, findings):
        node = draft.source.nearest(flaw.path)
        if not _is_echo(flaw.path, node, ties, findings):
            findings.add(node.place, flaw.message + _lost_quotes(node, flaw))
        spoiled.update(_spoiled_by(flaw.path))
    findings.doubted |= spoiled


def run_examples(draft: Draft, findings: Findings) -> Game:
    """The game, in which an example that is wrong pins nothing, so that no chapter stumbles over it too."""
    ties, suspects = Ties(draft.game), findings.lost - {"examples"} | findings.doubted
    examples = [_what_can_hold(example, ties, suspects) for example in draft.game.examples]
    for flaw in _flaws(check_examples, replace(draft.game, examples=tuple(examples)), findings):
        findings.add(draft.source.nearest(flaw.path).place, flaw.message)
        wrong = examples[int(flaw.path[1])]
        examples[int(flaw.path[1])] = Example(wrong.name, wrong.calculator)
    return replace(draft.game, examples=tuple(examples))


def _flaws(judge: Callable[[Game], list[Flaw]], game: Game, findings: Findings) -> list[Flaw]:
    with findings.on_damaged_game():
        return judge(game)
    return []


def _is_echo(path: ModelPath, node: Node, ties: Ties, findings: Findings) -> bool:
    game, named = ties.game, [str(step) for step in path[1:]]
    match path:
        case ("kinds", str(kind), "entries", _) | ("kinds", str(kind), "entries", _, "fields", *_):
            return ties.reaches([kind, *game.kinds[kind].fields], findings.lost | findings.doubted)
        case ("kinds", _, "entries", _, "effects", str(target)) if (
            target.partition(".")[0] in game.calculators
        ):
            named += game.calculators[target.partition(".")[0]].inputs
    return ties.reaches([*named, node.value if isinstance(node.value, str) else ""], findings.lost)


def _spoiled_by(path: ModelPath) -> list[str]:
    """The names whose values a flaw at this path puts in doubt."""
    match path:
        case ("calculators", calculator, "checks", *_):
            return [f"{calculator}_checks"]
        case ("calculators" | "kinds", _, "rules" | "inputs" | "fields", str(name), *_):
            return [name]
        case ("kinds", _, "entries", str(entry), "effects", *_):
            return [entry]
        case ("kinds" | "rulings" | "calculators", str(owner), "entries" | "options", *_) | (_, str(owner)):
            return [owner]
    return []


def _what_can_hold(example: Example, ties: Ties, suspects: set[str]) -> Example:
    """The example without the expectations that rest on a mistake."""
    calculator = ties.game.calculators[example.calculator]
    switched = ["rulings", *example.rulings] if example.rulings else []
    if ties.reaches([calculator.id, str(example.inputs), *switched], suspects):
        return Example(example.name, example.calculator)
    checks = [f"{calculator.id}_checks", *(check.require for check in calculator.checks)]
    is_judgeable = not ties.reaches([*calculator.inputs, *calculator.rules, *checks], suspects)
    return replace(
        example,
        expect={name: value for name, value in example.expect.items() if not ties.reaches([name], suspects)},
        legal=example.legal if is_judgeable else None,
    )


def _lost_quotes(node: Node, flaw: Flaw) -> str:
    """`result: "hit"` reaches the engine as the name `hit`."""
    is_formula = flaw.path[-1] == "formula" or flaw.path[-2:-1] in (("set",), ("effects",), ("rules",))
    if is_formula and node.style == "quoted" and node.span and str(node.value).replace(" ", "").isalpha():
        return f" If it is text, YAML has taken its quotes, so add a second pair.{with_quotes(node.span)}"
    return ""
