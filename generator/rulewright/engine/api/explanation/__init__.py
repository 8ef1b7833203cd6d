"""Why a rule has its value, in a reader's words.

The rule is run again by an evaluator that keeps every step (`trace`). The steps are worded with their values
(`traced_words`), cut into the terms of a sum (`terms`) and searched for what they read (`sources`).
"""

from rulewright.engine.api.answers import Explanation
from rulewright.engine.api.explanation.account import NO_LONGER, Account
from rulewright.engine.errors import UserError
from rulewright.engine.graph.calculation import Calculation


def explain(calculation: Calculation, path: list[str]) -> Explanation:
    """The path starts with a rule or its key, `score.str`. Each further part, `2.hit`, is a rule of a sheet
    read by the last."""
    if not path:
        raise UserError("Name a rule to explain.")
    account = Account(calculation, path[:1])
    for length, part in enumerate(path[1:], start=2):
        place, sheets = part.partition(".")[0], account.sources.sheets
        if not place.isdecimal() or int(place) >= len(sheets):
            raise UserError(NO_LONGER)
        account = Account(calculation.run.calculation(sheets[int(place)]), path[:length])
    return account.explanation
