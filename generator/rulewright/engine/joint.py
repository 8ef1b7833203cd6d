"""Odds of formulas that read random rules, each of which is thrown once.

The rules upstream are thrown one after another, keeping the odds of every combination of those that
something still reads, and forgetting the rest. A rule whose dice nothing else touches is never taken
apart: its own odds stand in for it, and if it is read only once it never joins the combinations.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import Protocol

from rulewright.engine.formula.evaluator import Reader
from rulewright.engine.formula.odds import Result, as_tuple, bind
from rulewright.engine.limits import Budget
from rulewright.engine.plan import dependencies_first
from rulewright.engine.values import Value

Finish = Callable[[Reader, frozenset[str]], Result]


class Rules(Protocol):
    """A calculation whose rules upstream already have their own odds."""

    budget: Budget

    def result(self, name: str) -> Result: ...

    def varies(self, name: str) -> bool: ...

    def holds_sheet(self, name: str) -> bool: ...

    def reads(self, name: str) -> Counter[str]: ...

    def members(self, name: str) -> frozenset[str]: ...

    def recount(self, name: str, read: Reader, wanted: frozenset[str]) -> Result: ...


def count_jointly(rules: Rules, reads: Counter[str], members: frozenset[str], finish: Finish) -> Result:
    """The odds of `finish`, which reads the names in `reads`, that many times each."""
    roots = [name for name in reads if rules.varies(name)]
    if not roots:
        return finish(rules.result, members)

    @cache
    def needs(name: str) -> list[str]:
        return [read for read in rules.reads(name) if rules.varies(read)]

    upstream = list(dependencies_first(roots, needs))
    wanted = members.union(*map(rules.members, upstream))
    readers = {name: {""} if name in roots else set() for name in upstream}
    for name in upstream:
        for read in needs(name):
            readers[read].add(name)

    @cache
    def stands_alone(name: str) -> bool:
        own = set(dependencies_first([name], needs))
        rules.budget.spend(len(own))
        return not rules.holds_sheet(name) and all(readers[above] <= own for above in own - {name})

    def opened(name: str) -> list[str]:
        return [] if stands_alone(name) else needs(name)

    order = list(dependencies_first(roots, opened))
    mentions = sum((rules.reads(name) for name in order if opened(name)), reads)
    steps = [name for name in order if mentions[name] > 1 or not stands_alone(name)]
    last_read = {read: place for place, name in enumerate(steps) for read in opened(name)}
    last_read |= dict.fromkeys(roots, len(steps))

    def reader(names: list[str], state: Value) -> Reader:
        fallen = dict(zip(names, as_tuple(state), strict=True))
        return lambda name: fallen[name] if name in fallen else rules.result(name)

    def step(place: int, live: list[str], known: dict[Value, Result], state: Value) -> Result:
        name, fallen = steps[place], list(zip(live, as_tuple(state), strict=True))
        relevant = tuple(value for other, value in fallen if other in opened(name))
        if relevant not in known:
            alone = stands_alone(name)
            known[relevant] = (
                rules.result(name) if alone else rules.recount(name, reader(live, state), wanted)
            )
        kept = tuple(value for other, value in fallen if last_read[other] > place)
        return bind(rules.budget, known[relevant], lambda value: (*kept, value))

    states: Result = ()
    live: list[str] = []
    for place, name in enumerate(steps):
        states = bind(rules.budget, states, partial(step, place, live, {}))
        live = [*(other for other in live if last_read[other] > place), name]
    return bind(rules.budget, states, lambda state: finish(reader(live, state), wanted))
