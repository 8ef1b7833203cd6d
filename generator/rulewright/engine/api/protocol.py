"""What the browser may ask through `requests.py`, and the shape of each answer."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

from rulewright.engine.api.answers import Explanation, Opened
from rulewright.engine.api.fight_protocol import Command, Fought
from rulewright.engine.api.sweeps import Charted
from rulewright.engine.api.view_patch import ViewPatch
from rulewright.engine.fight.view import Estimate, FightState, Tally
from rulewright.engine.model.game import Plain
from rulewright.engine.play.actions.reports import Acted, ActionOdds
from rulewright.engine.play.offers import Preview
from rulewright.engine.play.view import InputState, Outcome, Rolled, WholeView


class Followed(TypedDict):
    """A copy of a save that an input follows."""

    calculator: str
    inputs: dict[str, Plain]
    name: NotRequired[str]


class SheetRequest(TypedDict):
    game: str
    calculator: str
    inputs: NotRequired[dict[str, Plain]]
    rulings: NotRequired[dict[str, str]]
    follows: NotRequired[dict[str, Followed]]  # by id
    seed: NotRequired[int | None]


class CalculateRequest(SheetRequest):
    op: Literal["calculate"]


class ViewRequest(SheetRequest):
    op: Literal["view"]


class PatchRequest(SheetRequest):
    """A view, for a form that asks for one after another."""

    op: Literal["patch"]
    id: str  # of this view, which no other may have
    since: str  # the id of the view that the form holds; if the engine has forgotten it, all is replaced


class ExplainRequest(SheetRequest):
    op: Literal["explain"]
    path: list[str]


class ActRequest(SheetRequest):
    op: Literal["act"]
    action: str
    asked: dict[str, Plain]
    dice: NotRequired[list[int]]  # as thrown at the table
    writes_through: NotRequired[bool]  # to the saves that are followed


class OddsRequest(SheetRequest):
    op: Literal["odds"]
    action: str
    asked: dict[str, Plain]
    fight: NotRequired[FightState | None]
    row: NotRequired[int]


class AsksRequest(SheetRequest):
    """What the inputs of an action allow, given the answers so far."""

    op: Literal["asks"]
    action: str
    asked: dict[str, Plain]
    fight: NotRequired[FightState | None]
    row: NotRequired[int]


class FightRequest(SheetRequest):
    op: Literal["fight"]
    fight: NotRequired[FightState | None]
    command: NotRequired[Command]
    dice: NotRequired[list[int]]


class SimulateRequest(SheetRequest):
    op: Literal["simulate"]
    fight: NotRequired[FightState | None]
    runs: int  # in this batch
    tally: NotRequired[Tally]  # of the batches before it


class RollRequest(SheetRequest):
    op: Literal["roll"]
    path: str  # of a rule, or of one of its keys


class Trial(TypedDict):
    """An entry that a picker offers."""

    entry: str  # `kind/id`
    inputs: dict[str, Plain]  # those that picking it would change, as they would then be


class PreviewRequest(SheetRequest):
    op: Literal["preview"]
    trials: list[Trial]
    compares: bool  # if not, only what is barred is found, which is quicker


class ChartRequest(SheetRequest):
    op: Literal["chart"]
    path: str  # of a rule, or of one of its keys
    across: str  # an input; empty leaves the choice to the engine
    by: str


class OpenRequest(TypedDict):
    op: Literal["open"]
    game: str
    save: object


class LoadRequest(TypedDict):
    """The worker sends this itself, with the text of `game.json`, before a game's first request."""

    op: Literal["load"]
    game: dict[str, Any]


GameRequest = (
    CalculateRequest
    | ViewRequest
    | PatchRequest
    | ExplainRequest
    | ActRequest
    | RollRequest
    | OddsRequest
    | AsksRequest
    | FightRequest
    | SimulateRequest
    | PreviewRequest
    | ChartRequest
    | OpenRequest
)


class AnswerTo(TypedDict):
    """The type of the answer to each `op`."""

    calculate: Outcome
    view: WholeView
    patch: ViewPatch
    explain: Explanation
    act: Acted
    odds: ActionOdds
    asks: dict[str, InputState]
    fight: Fought
    simulate: Estimate
    preview: list[Preview]
    chart: Charted
    open: Opened
    roll: Rolled
