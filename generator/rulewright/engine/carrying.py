"""Spares a form the rules that an edit has left alone, by taking their values from the form before it.

Only a rule that threw no dice, searched no grid and read no sheet is carried, and only if all that it
needs is the very same object as before. So an answer never depends on what was asked earlier, not even in
the work that it is charged.
"""

from rulewright.engine.filling import FilledForm


def carry_over(earlier: FilledForm, later: FilledForm) -> None:
    before, now = earlier.calculation, later.calculation
    is_thrown = before.sheet.seed is not None or now.sheet.seed is not None
    if before.plan is not now.plan or is_thrown or earlier.flaws or later.flaws:
        return
    unchanged: set[str] = set()
    for name in before.settled_so_far():
        value, is_hidden = before.settled(name), name in before.hidden
        if (
            name in before.self_contained
            and unchanged.issuperset(now.plan.definition(name).needs)
            # As text, because the order of a map and the difference between 1 and True both count.
            and repr(earlier.plain.get(name, ...)) == repr(later.plain.get(name, ...))
        ):
            now.adopt(name, value, is_hidden)
        if now.settled(name) is value and (name in now.hidden) == is_hidden and not now.varies(name):
            unchanged.add(name)
