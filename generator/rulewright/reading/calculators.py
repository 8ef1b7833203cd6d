"""A calculator's file. Its formulas, and the names that they and its layout use, are the audit's to check."""

from rulewright.engine.model import Action, Calculator, Check, Rule, Step
from rulewright.engine.names import label_for
from rulewright.reading.fields import Declarations
from rulewright.reading.findings import Findings
from rulewright.reading.ids import bad_name
from rulewright.reading.keys import Keys, formula_of
from rulewright.reading.nodes import Node

CALCULATOR_KEYS = (
    "title",
    "description",
    "origin",
    "inputs",
    "rules",
    "checks",
    "actions",
    "show",
    "steps",
    "play",
)
RULE_KEYS = ("formula", "label", "description", "group", "out_of")
CHECK_KEYS = ("require", "message", "input")
ACTION_KEYS = ("label", "description", "when", "inputs", "set")
STEP_KEYS = ("title", "description", "inputs", "show")


def read_calculator(calculator_id: str, node: Node, declarations: Declarations) -> Calculator:
    findings = declarations.findings
    keys = Keys(node, f"the calculator `{calculator_id}`", CALCULATOR_KEYS, findings)
    inputs = declarations.fields(keys.map("inputs"), "calculator")
    rules = {name: _rule(name, rule, findings) for name, rule in keys.map("rules").items()}
    if calculator_id not in findings.lost and not (keys.is_whole and (inputs or rules)):
        keys.require("rules")
        findings.lost.add(calculator_id)
    play = keys.get("play")
    return Calculator(
        id=calculator_id,
        title=keys.text("title") or label_for(calculator_id),
        description=keys.text("description"),
        origin=keys.origin(),
        inputs=inputs,
        rules=rules,
        checks=tuple(_check(check, findings) for check in keys.list("checks")),
        actions={name: _action(name, action, declarations) for name, action in keys.map("actions").items()},
        show=keys.words("show") if keys.get("show") else tuple(rules),
        steps=tuple(_step(step, findings) for step in keys.list("steps")),
        play=_step(play, findings, title="Play") if play else None,
    )


def _rule(name: str, node: Node, findings: Findings) -> Rule:
    reports = findings.reports
    if message := bad_name(name, "a rule"):
        findings.add(node.place, message)
    if isinstance(node.value, dict) and any(part.value is not None for part in node.value.values()):
        keys = Keys(node, f"the rule `{name}`", RULE_KEYS, findings)
        keys.require("formula")
        rule = Rule(
            name=name,
            formula=keys.formula("formula") or "none",
            label=keys.text("label") or label_for(name),
            description=keys.text("description"),
            group=keys.text("group"),
            out_of=keys.formula("out_of"),
        )
    else:
        rule = Rule(name, formula_of(node, f"the rule `{name}`", findings), label_for(name))
    if findings.reports > reports and rule.formula == "none":
        findings.lost.add(name)
    return rule


def _check(node: Node, findings: Findings) -> Check:
    keys = Keys(node, "a check", CHECK_KEYS, findings)
    keys.require("require")
    return Check(keys.formula("require") or "true", keys.text("message", required=True), keys.word("input"))


def _action(name: str, node: Node, declarations: Declarations) -> Action:
    keys = Keys(node, f"the action `{name}`", ACTION_KEYS, declarations.findings)
    keys.require("set")
    return Action(
        name=name,
        label=keys.text("label") or label_for(name),
        set=keys.formulas("set"),
        description=keys.text("description"),
        inputs=declarations.fields(keys.map("inputs"), "calculator"),
        when=keys.formula("when"),
    )


def _step(node: Node, findings: Findings, title: str = "") -> Step:
    keys = Keys(node, "`play`" if title else "a step", STEP_KEYS, findings)
    return Step(
        title=keys.text("title", required=not title) or title,
        description=keys.text("description"),
        inputs=keys.words("inputs"),
        show=keys.words("show"),
    )
