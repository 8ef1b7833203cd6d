"""The entries that a character has, as opposed to those that its results only mention."""

from rulewright.engine.calculation import Calculation
from rulewright.engine.effects import chosen_in
from rulewright.engine.errors import Failure, TooMuchWork
from rulewright.engine.formula.odds import Odds
from rulewright.engine.model import Entry
from rulewright.engine.values import Map


def held_entries(calculation: Calculation) -> list[Entry]:
    """Those in its inputs and displayed results. Left out are the keys of a table of figures, and advice in
    play on what could be picked, such as the cure for an ailment."""
    calculator = calculation.calculator

    def entries(name: str) -> list[Entry]:
        value = calculation.settled(name)
        is_table = isinstance(value, Map) and name in calculator.rules
        if is_table or isinstance(value, Odds | Failure | TooMuchWork):
            return []
        return list(chosen_in(calculation.run.game, value))

    built = [name for name in calculator.inputs if calculation.applies(name)]
    built += [*calculator.show, *(name for step in calculator.steps for name in step.show)]
    offered = {(input.type.item or input.type).kind for input in calculator.inputs.values()}
    in_play = [entry for name in (calculator.play.show if calculator.play else ()) for entry in entries(name)]
    held = [entry for name in built for entry in entries(name)]
    return list(dict.fromkeys([*held, *(entry for entry in in_play if entry.kind not in offered)]))
