"""The sheet layout: a calculator's scores across the top, then a panel for each of its steps."""

from dataclasses import dataclass, field
from itertools import groupby

from rulewright.book.forms.layout import building_steps, play_view
from rulewright.engine.answers import View
from rulewright.engine.model import Entry, Plain, Step
from rulewright.handouts.blanks import Blanks, Form, in_rows
from rulewright.handouts.nodes import Node, heading, label, panel, paragraph, run
from rulewright.handouts.setting import Setter

_SCORES = ("number", "dice", "chance", "odds", "none", "failed")
_FORM_ORDER = ("line", "score", "box", "result", "tick")


@dataclass(frozen=True)
class Filling:
    """What a save puts on a sheet."""

    inputs: dict[str, Plain]
    rulings: dict[str, str] = field(default_factory=dict)


def sheet_nodes(setter: Setter, blanks: Blanks, title: str, filling: Filling | None) -> list[Node]:
    book, calculator = setter.book, blanks.calculator
    inputs, rulings = (filling.inputs, filling.rulings) if filling else ({}, {})
    sheet = _Sheet(blanks, book.engine.view(calculator.id, inputs, rulings))
    name = in_rows(sheet.input("name")) if "name" in calculator.inputs else []
    beside, below = (name, []) if [node.get("form") for node in name] == ["line"] else ([], name)
    nodes = [
        heading([run(title)], 1, "masthead", kicker=book.game.title, beside=beside, across=1, sticky=False),
        *(node | {"across": 1} for node in (*below, *sheet.scores())),
        *sheet.panels(),
    ]
    if filling:
        nodes += _remarks(setter, sheet.view, filling)
        held = [book.game.kinds[each["kind"]].entries[each["id"]] for each in sheet.view["held"]]
        nodes += _chosen_entries(setter, held)
    return nodes


def notes_panel(blanks: Blanks) -> Node:
    """With one line, which the layout repeats wherever it has room left."""
    return _form("Notes", [blanks.lines("(notes)", "Notes", [], 1)]) | {"level": 0}


@dataclass
class _Sheet:
    """Gives each input and each shown rule one place."""

    blanks: Blanks
    view: View
    placed: set[str] = field(default_factory=set)

    def scores(self) -> list[Node]:
        """The figures that are always in view."""
        results = self.view["results"]
        names = [name for name in self.blanks.calculator.show if results[name]["shown"]["type"] in _SCORES]
        return in_rows([node for name in names for node in self._rule(name, "score")])

    def panels(self) -> list[Node]:
        calculator = self.blanks.calculator
        play = play_view(calculator) or Step("")
        in_play = [node for name in play.inputs for node in self.input(name)]
        panels = [node for step in building_steps(calculator) for node in self._step(step)]
        tracked = [node for name in play.show for node in self._rule(name, "result")]
        # What changes at the table belongs on the front, after who the character is.
        panels.insert(
            2 if calculator.steps else 1, _form(play.title or "In play", _tidied([*in_play, *tracked]))
        )
        rest = [name for name in calculator.show if name not in self.placed]
        for group, names in groupby(rest, key=lambda name: calculator.rules[name].group):
            panels.append(_form(group or "Results", self._rules(tuple(names))))
        panels = [each for each in panels if each["children"]]
        return [panels[0] | {"across": 1}] if len(panels) == 1 else panels

    def _step(self, step: Step) -> list[Node]:
        inputs = self.blanks.calculator.inputs
        if not step.title:
            # With no steps to follow, each list has a panel of its own.
            large = [
                name for name in step.inputs if inputs[name].type.name in ("list", "map", "record", "grid")
            ]
            small = [node for name in step.inputs if name not in large for node in self.input(name)]
            return [
                _form("Details", _tidied(small)),
                *(_form(inputs[n].label, self.input(n)) for n in large),
            ]
        children: list[Node] = []
        for group, names in groupby(step.inputs, key=lambda name: inputs[name].group):
            found = _tidied([node for name in names for node in self.input(name)])
            children += (
                [label(group), *in_rows(found)] if group and found and not found[0].get("sticky") else found
            )
        results = self._rules(step.show)
        # Under a headed set of boxes, these would pass for more of the same.
        follows_a_set = bool(children) and children[-1]["type"] == "blanks"
        if follows_a_set and sum(node["type"] == "blank" for node in results) > 2:
            children.append(label("Results"))
        return [_form(step.title, [*children, *results])]

    def _rules(self, names: tuple[str, ...]) -> list[Node]:
        return _tidied([node for name in names for node in self._rule(name, "result")])

    def input(self, name: str) -> list[Node]:
        state = self.view["inputs"][name]
        if name in self.placed or (self.blanks.is_filled and not state["applies"]):
            return []
        self.placed.add(name)
        return self.blanks.of_input(self.blanks.calculator.inputs[name], state)

    def _rule(self, name: str, form: Form) -> list[Node]:
        if name in self.placed:
            return []
        self.placed.add(name)
        return self.blanks.of_rule(self.view["results"][name], form)


def _tidied(nodes: list[Node]) -> list[Node]:
    """Loose blanks first, like with like, then the lists and sets that bring their own heading."""
    loose = [node for node in nodes if node["type"] == "blank"]
    headed = [node for node in nodes if node["type"] != "blank"]
    return [*sorted(loose, key=lambda blank: (_FORM_ORDER.index(blank["form"]), "out_of" in blank)), *headed]


def _form(title: str, children: list[Node]) -> Node:
    """A panel. Its first heading is dropped where that would only repeat the title."""
    if children and children[0] == label(title):
        children = children[1:]
    elif children and children[0]["type"] == "ledger" and children[0]["columns"][0]["label"] == title:
        children[0]["columns"][0]["label"] = ""
    return panel("form", [run(title)], in_rows(children), whole=True, level=2)


def _remarks(setter: Setter, view: View, filling: Filling) -> list[Node]:
    rulings = setter.book.game.rulings
    house_rules = [
        f"{rulings[ruling].question} {rulings[ruling].options[option].label}"
        for ruling, option in filling.rulings.items()
        if option != next(iter(rulings[ruling].options))
    ]
    remarks = {"House rules": house_rules, "Problems": [problem["message"] for problem in view["problems"]]}
    return [
        _form(title, [paragraph([run(text)], "fact") for text in texts])
        for title, texts in remarks.items()
        if texts
    ]


def _chosen_entries(setter: Setter, chosen: list[Entry]) -> list[Node]:
    nodes: list[Node] = []
    for kind in setter.book.game.kinds.values():
        blocks = [setter.at_hand(entry) for entry in chosen if entry.kind == kind.id]
        if told := tuple(block for block in blocks if block.content):
            nodes += [heading([run(kind.title)], 2), *setter.body(told)]
    if nodes:
        nodes[0]["opens"] = 0.2
    return nodes
