"""A calculator's view as lines of text, for `calc`."""

from collections.abc import Iterator

from rulewright.engine.answers import Bar, Explanation, Result, Term, Throw, View
from rulewright.engine.model import Calculator

_BAR_WIDTH = 24
_MOST_BARS = 40


def describe(
    calculator: Calculator, view: View, explanations: dict[str, Explanation], seed: int | None
) -> Iterator[str]:
    yield calculator.title
    width = max((len(calculator.rules[name].label) for name in calculator.show), default=0)
    group = ""
    for name in calculator.show:
        if calculator.rules[name].group != group:
            group = calculator.rules[name].group
            yield f"\n{group}" if group else ""
        result = view["results"][name]
        yield f"  {result['label']:<{width}}  {_value(result)}".rstrip()
        details = [*_explanation(explanations[name])] if name in explanations else []
        for line in [*details, *_chart(result["shown"].get("bars", []))]:
            yield f"      {line}"
    if view["throws"]:
        yield f"\nDice (--seed {seed} throws them again)"
        yield from (f"  {_throw(throw)}" for throw in view["throws"])
    if view["problems"]:
        yield "\nProblems"
        yield from (f"  - {problem['message']}" for problem in view["problems"])


def _value(result: Result) -> str:
    shown = result["shown"]
    text = shown["text"] + (f" of {result['out_of']['text']}" if "out_of" in result else "")
    if "chance" in shown:
        return f"{text} ({shown['chance']['exact']})" if len(shown["chance"]["exact"]) < 20 else text
    return f"{text} on average" if "mean" in shown else text


def _chart(bars: list[Bar]) -> Iterator[str]:
    if len(bars) > _MOST_BARS:
        yield f"{len(bars)} outcomes; --json lists them."
    elif bars:
        width = max(len(bar["text"]) for bar in bars)
        tallest = max(bar["exactly"]["size"] for bar in bars)
        for bar in bars:
            length = round(bar["exactly"]["size"] / tallest * _BAR_WIDTH)
            yield f"{bar['text']:>{width}} {bar['exactly']['text']:>7} {'█' * length}".rstrip()


def _explanation(explanation: Explanation) -> Iterator[str]:
    yield f"= {explanation['formula']}"
    if explanation["filled"] not in ("", explanation["formula"]):
        yield f"= {explanation['filled']}"
    for term in explanation["terms"]:
        if len(explanation["terms"]) > 1:
            yield f"  {term['text']:>4}  {term['formula']}  {_origins(term)}".rstrip()
        elif _origins(term):
            yield _origins(term)
    for effect in explanation["effects"]:
        yield f"then {effect['sources'][0]['label']}: {effect['formula']} = {effect['text']}"
    for ruling in explanation["rulings"]:
        yield f"ruling {ruling['id']}: {ruling['label']}"
    if explanation["failure"]:
        yield explanation["failure"]


def _origins(term: Term) -> str:
    entries = [source["label"] for source in term["sources"] if source["type"] == "entry"]
    return f"from {'; '.join(entries)}" if entries else ""


def _throw(throw: Throw) -> str:
    faces = [face if kept else f"({face})" for face, kept in zip(throw["faces"], throw["kept"], strict=True)]
    return f"{throw['rule']}, {throw['term']}: {' '.join(faces)}"
