"""The shapes in which a filled-in calculator describes itself."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from rulewright.engine.display.shown import Routes, Shown
from rulewright.engine.model.game import Plain
from rulewright.engine.play.held import Printed


class Outcome(TypedDict):
    """The JSON of `calc --json`."""

    values: dict[str, Plain]
    problems: list[str]


class Result(TypedDict):
    name: str
    label: str
    random: bool
    shown: Shown
    out_of: NotRequired[Shown]
    dice: NotRequired[str]  # "2d6+3", if it only adds up dice and known numbers
    hidden: NotRequired[bool]  # its `when` is false
    keys: NotRequired[list[Result]]  # of a rule with `for`; each one's name is its path, such as `score.str`


class Problem(TypedDict):
    message: str
    input: str  # the input to show it beside (perhaps one that the calculator lacks), or empty
    path: NotRequired[str]  # of the answer or the record's field within that input, as in `View.inputs`
    keys: NotRequired[list[str]]  # that lead to an unreadable answer in a save's inputs
    unreadable: bool  # the input's value, or its name, could not be understood at all


class InputState(TypedDict):
    """What a control may offer, given the other inputs. Limits are plain numbers: 3 or "7/2"."""

    applies: bool
    min: Plain
    max: Plain
    choices: list[Plain] | None
    shown: Shown
    worked_out: NotRequired[Plain]  # the default of an action's input, if a formula gives it


class Mark(TypedDict):
    """What a die's face counts as."""

    text: str
    scores: bool  # it is a success, or a number above 0


class Throw(TypedDict):
    """One dice term as it fell."""

    rule: str  # its label
    term: str  # "2d6"
    faces: list[str]
    kept: list[bool]
    exploded: NotRequired[list[bool]]
    counts_as: NotRequired[list[Mark | None]]


class Rolled(TypedDict):
    """One rule, or one key of it, as it was thrown."""

    label: str
    shown: Shown
    throws: list[Throw]


class Question(TypedDict):
    """One of an entry's `asks`."""

    name: str
    path: str  # of its state in `View.inputs`
    keys: list[str]  # that lead to its answer in a save's inputs
    is_open: bool  # it must be answered, and is not


class Feature(TypedDict):
    """A copy of an entry that the sheet holds."""

    id: str
    entry: Shown
    name: str  # with its number, from the second copy on
    gained_at: str  # "Level 4", if that is all that its grant waits for
    source: str  # the id of the feature that granted it or asked for it, if any
    path: str  # of the input, answer or rule that names it; empty if it was granted
    questions: list[Question]


class Pending(TypedDict):
    """Something that is still to choose."""

    label: str
    path: str  # of the input or question where it is chosen
    left: str  # how many picks or points; empty for an open question
    problems: list[str]  # those that say no more than this


class RowButton(TypedDict):
    """An action with `for`, on one row."""

    applies: bool
    asks: dict[str, InputState]


class View(TypedDict):
    """Everything that a form draws."""

    summary: dict[str, Plain]  # what a save keeps of its rules' values
    results: dict[str, Result]  # of the rules that are drawn
    inputs: dict[str, InputState]  # by path: each input, each answer, and records' fields that have formulas
    features: list[Feature]  # each after its source
    pending: list[Pending]
    worked_out: dict[str, Plain]  # by path, what each `default_formula` gives
    problems: list[Problem]
    actions: dict[str, bool]  # whether each applies now
    asks: dict[str, dict[str, InputState]]  # what each action's own inputs may offer
    rows: dict[str, list[RowButton]]  # for each action with `for`
    throws: list[Throw]
    routes: Routes | None
    held: list[Shown]  # the entries whose text goes with a printed sheet
    printed: Printed


class WholeView(View):
    """Its `results` are those of every rule."""

    values: dict[str, Plain]


class Performed(TypedDict):
    inputs: dict[str, Plain]  # all of them, after the action
    changed: list[list[str | int]]  # the paths that it has set, with rows counted from 0
    throws: list[Throw]


class Moved(TypedDict):
    name: str
    label: str
    before: str
    after: str
