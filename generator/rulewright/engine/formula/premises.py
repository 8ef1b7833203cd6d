"""What the type checker has asked about the rest of the game, and was told.

A formula that would be told the same under other rulings need not be compiled again for them.
"""

from rulewright.engine.formula.compiled import Known, Names, Premise, Step
from rulewright.engine.model.game import Type

_OWN = ""  # in place of "calculators" or "kinds", for a name that stands beside the formula


class Premises:
    """A catalog that notes each answer."""

    def __init__(self, names: Names) -> None:
        self.game = names.catalog.game
        self.noted: list[Premise] = []
        self._names = names

    def look_up(self, name: str) -> Known:
        return self._ask((_OWN, "", name))

    def known(self, calculator: str, name: str) -> Known:
        return self._ask(("calculators", calculator, name))

    def field_type(self, kind: str, name: str) -> Type:
        return self._ask(("kinds", kind, name)).type

    def _ask(self, step: Step) -> Known:
        known = _answer(self._names, step)
        self.noted.append((step, known))
        return known


def still_hold(premises: tuple[Premise, ...], names: Names) -> bool:
    """In the order of asking, so that rules are defined in the order that compiling would lead to."""
    return all(_answer(names, step) == known for step, known in premises)


def _answer(names: Names, step: Step) -> Known:
    section, owner, name = step
    if section == _OWN:
        return names.look_up(name)
    if section == "kinds":
        return Known(names.catalog.field_type(owner, name))
    return names.catalog.known(owner, name)
