"""The values of a calculation's nodes, each worked out once, when it is first read.

Reading a node is what makes an edge, so a node depends on just what it has needed this time. That is why a
grant can depend on one score while its entry raises another. Meeting a node that is still being worked out is
a circle.

Each node notes the values that it read. After an edit, one whose reads still have those values takes over
its earlier value. So does a part of a view, which reads nodes and other parts.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeAlias, TypeVar

from rulewright.engine import limits
from rulewright.engine.dice.distribution import Odds, Result
from rulewright.engine.errors import CircleError, FormulaError, WorkLimitError
from rulewright.engine.language import Message
from rulewright.engine.limits import Budget
from rulewright.engine.model.values import Sheet, is_same

Settled: TypeAlias = "Result | FormulaError | WorkLimitError"
Reads: TypeAlias = "dict[str, object]"  # by path, in the order of reading, the value that was found
Call: TypeAlias = tuple[Sheet, str]  # a sheet, and what is read of it
T = TypeVar("T")
_DEEPEST = 12  # nodes within nodes; a longer chain is worked from its far end, to spare Python's stack
_LOOK_AHEAD = 3  # nodes within nodes, in taking over the short way
_OPEN = object()  # what is found of a node that is still being worked out


@dataclass(slots=True)
class Node:
    value: Settled
    reads: Reads | None  # None if more than nodes may have had a say in it
    is_reusable: bool = False
    slot: object = None  # where it is entered, if it is
    calls: Sequence[Call] = ()


@dataclass(slots=True)
class Part:
    value: Any
    reads: Reads
    given: object


class Work(Protocol):
    budget: Budget
    depth: int  # calculators within calculators
    nesting: int  # nodes within nodes, in all of them
    calls: list[Call]  # that are no errands
    owed: list[Call]  # by the nodes that were taken over
    errands: int


class Graph(Protocol):
    def work_out(self, path: str) -> Result: ...

    def label(self, path: str) -> str: ...

    def is_reusable(self, path: str) -> bool: ...

    def is_counted(self, path: str) -> bool: ...

    def restore(self, path: str) -> bool: ...

    def may_lack_odds(self, path: str) -> bool: ...


class _TooDeep(Exception):
    def __init__(self, memo: Memo, path: str, open: dict[str, None]) -> None:
        self.memo, self.path, self.open = memo, path, open


class Memo:
    def __init__(self, graph: Graph, work: Work, slots: Mapping[str, object]) -> None:
        self.nodes: dict[str, Node] = {}
        self._earlier: Mapping[str, Node] = {}
        self._parts: dict[Hashable, Part] = {}
        self._graph = graph
        self._work = work
        self._slots = slots
        self._open: dict[str, None] = {}
        self._reading: list[Reads] = []

    def reuse(self, earlier: Memo, with_parts: bool) -> None:
        self._earlier = earlier.nodes
        self._parts = dict(earlier._parts) if with_parts else {}
        earlier._earlier = {}  # or its errors' tracebacks would keep every memo before it alive

    def settled(self, path: str) -> Settled:
        node = self.nodes.get(path) or self._take_over(path, _LOOK_AHEAD)
        if node is None:
            if self._reading:
                self._reading[-1][path] = _OPEN
            if path in self._open:
                raise self._circle(path)
            node = self._reach(path)
        if self._reading:
            self._reading[-1][path] = node.value
        return node.value

    def result(self, path: str) -> Result:
        node = self.nodes.get(path)
        if node and self._reading:  # as for most that a formula reads
            outcome = self._reading[-1][path] = node.value
        else:
            outcome = self.settled(path)
        if isinstance(outcome, Exception):
            raise outcome.with_traceback(None)
        return outcome

    def part(self, key: Hashable, make: Callable[[], T], given: object = None) -> T:
        """`make` must depend on nothing but the key, what is `given`, and the nodes that it reads."""
        part = self._parts.get(key)
        if part is None or part.given != given or not self._are_unchanged(part.reads):
            return self._make_part(key, make, given)
        if self._reading:
            self._reading[-1].update(part.reads)
        value: T = part.value
        return value

    def parts(self, sort: str, names: Iterable[str], make: Callable[[str], T]) -> dict[str, T]:
        """A part for each name. A view has some for every rule, and an edit leaves most of them standing."""
        found: dict[str, T] = {}
        for name in names:
            part = self._parts.get((sort, name))
            if part is None or not self._are_unchanged(part.reads):
                found[name] = self._make_part((sort, name), partial(make, name))
                continue
            found[name] = part.value
            if self._reading:
                self._reading[-1].update(part.reads)
        return found

    def behind(self, path: str) -> set[str] | None:
        """A settled node and all that it rests on; none, if that is not known."""
        found, waiting = {path}, [path]
        while waiting:
            node = self.nodes.get(waiting.pop())
            if node is None or node.reads is None:
                return None
            waiting += [read for read in node.reads if read not in found]
            found.update(node.reads)
        return found

    def _make_part(self, key: Hashable, make: Callable[[], T], given: object = None) -> T:
        work = self._work
        before = work.errands, len(work.calls)
        reads: Reads = {}
        self._reading.append(reads)
        try:
            value = make()
        finally:
            self._reading.pop()
            if self._reading:
                self._reading[-1].update(reads)
        if (work.errands, len(work.calls)) == before:
            self._parts[key] = Part(value, reads, given)
        return value

    def _reach(self, path: str) -> Node:
        if not self._open:
            self._settle_from_the_top(path)
        elif self._work.nesting >= _DEEPEST:
            raise _TooDeep(self, path, dict(self._open))
        else:
            self._settle(path)
        return self.nodes[path]

    def _settle_from_the_top(self, path: str) -> None:
        waiting: list[tuple[str, dict[str, None]]] = [(path, {})]
        try:
            while waiting:
                wanted, self._open = waiting[-1]
                try:
                    self._settle(wanted)
                    waiting.pop()
                except _TooDeep as deep:
                    if deep.memo is not self:
                        raise
                    waiting.append((deep.path, deep.open))
        finally:
            self._open = {}

    def _settle(self, path: str) -> None:
        work, old = self._work, self._earlier.get(path)
        left_before, errands_before, calls_before = work.budget.left, work.errands, len(work.calls)
        has_own_budget = work.depth == 0
        if has_own_budget:
            work.budget.refill()
        self._open[path] = None
        reads: Reads = {}
        self._reading.append(reads)
        work.nesting += 1
        try:
            may_stand = old and old.is_reusable and old.slot is self._slots.get(path)
            if old and may_stand and self._are_unchanged(old.reads or {}):
                self.nodes[path] = old
                work.owed += old.calls
                return
            value = self._graph.work_out(path)
            is_pure = work.errands == errands_before and not isinstance(value, Odds)
            is_pure = is_pure and not self._graph.is_counted(path)
            self.nodes[path] = Node(
                old.value if old and is_same(old.value, value) else value,
                reads if is_pure else None,
                is_pure and self._graph.is_reusable(path),
                self._slots.get(path),
                work.calls[calls_before:],
            )
        except FormulaError as error:
            error.subject = error.subject or self._graph.label(path)
            self.nodes[path] = Node(error, None)
        except WorkLimitError as error:
            # A called rule may only have been unlucky in what its caller left of the budget.
            if has_own_budget or work.budget.left >= 0 or left_before > limits.WORK // 2:
                self.nodes[path] = Node(
                    error if self._graph.may_lack_odds(path) else self._too_much(path), None
                )
            if not has_own_budget and work.budget.left < 0:
                raise
        finally:
            work.nesting -= 1
            self._reading.pop()
            del self._open[path]
            if has_own_budget:
                work.budget.refill(left_before)

    def _take_over(self, path: str, depth: int) -> Node | None:
        """The short way, for a node that rests on nothing which is still to be worked out."""
        old, nodes = self._earlier.get(path), self.nodes
        if old is None or not old.is_reusable or old.slot is not self._slots.get(path):
            return None
        for read, found in old.reads.items() if old.reads else ():
            if read in nodes:
                if nodes[read].value is not found:
                    return None
            elif not depth or not (node := self._take_over(read, depth - 1)) or node.value is not found:
                return None
        nodes[path] = old
        if old.calls:
            self._work.owed += old.calls
        return old

    def _are_unchanged(self, reads: Reads) -> bool:
        """In the order of reading, so that nothing is worked out which a fresh start would not need."""
        nodes = self.nodes
        for path, found in reads.items():
            node = nodes.get(path) or self._take_over(path, _LOOK_AHEAD)
            if node is None:
                is_known = path in self._earlier and found is not _OPEN and path not in self._open
                if not is_known or not self._graph.restore(path):
                    return False
                node = self._reach(path)
            if node.value is not found:
                return False
        return True

    def _too_much(self, path: str) -> FormulaError:
        error = FormulaError(Message("it takes too much work"))
        error.subject = self._graph.label(path)
        return error

    def _circle(self, path: str) -> CircleError:
        steps = list(self._open)
        labels = list(dict.fromkeys(filter(None, map(self._graph.label, steps[steps.index(path) :]))))
        start = labels.index(min(labels)) if labels else 0  # the same words, wherever it was entered
        labels = labels[start:] + labels[: start + 1]
        return CircleError(
            Message("it goes in a circle, in which each needs the next: {labels}", labels=", ".join(labels))
        )
