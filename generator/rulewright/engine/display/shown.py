"""The shapes of a value that is ready to draw. Pages, handouts and the browser draw these, and do no sums."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal, NotRequired, TypedDict

from rulewright.engine.model.game import TypeName

# A value goes by its type's name, but an integer as a `number` and a word as `text`.
ShownType = TypeName | Literal["none", "failed", "chance", "odds", "uncounted"]


class Share(TypedDict):
    """A probability."""

    exact: str  # "7/12"
    text: str  # "58.3%"; never 0% or 100% unless it is exactly that
    size: float


class Bar(TypedDict):
    text: str
    exactly: Share
    at_least: NotRequired[Share]  # these two only where the outcomes are numbers
    at_most: NotRequired[Share]
    gap: NotRequired[Literal["empty", "break"]]  # no outcome: a step of the axis, or many steps cut short


class Chart(TypedDict):
    """How a value's bars are laid out."""

    modes: list[Literal["exactly", "at_least", "at_most"]]  # the shares that each bar has
    has_columns: bool  # and not a row for each bar
    peak: str  # the share that a length of 1 stands for, in `exactly`; in the other modes it is 100%
    lengths: list[float]  # of each bar, in `exactly`
    longest: float  # more than 1 only if a bar is cut
    cut: int | None  # the bar that runs off the scale, and says its own share
    tick_every: int  # on a screen, one column in so many is labelled


class Part(TypedDict):
    """A field of a record or sheet, or a pair of a map."""

    name: str
    label: str
    key: NotRequired[Shown]  # a map's key
    value: Shown


class Square(TypedDict):
    """One sort of terrain in a board's legend."""

    kind: str  # empty where the grid holds no entries
    id: str
    name: str
    color: str  # "#rrggbb"
    ink: str  # black or white, whichever reads better on `color`
    symbol: str  # the cue besides colour


class Board(TypedDict):
    rows: list[list[str]]  # ids, found in the legend
    legend: list[Square]  # the whole kind, in file order


class Shown(TypedDict):
    """A value ready to draw. `text` is always a complete plain rendering; the rest allows a richer one.

    `failed` is a rule with no value, and `uncounted` a random one whose odds are past the work budget.
    """

    type: ShownType
    text: str
    size: NotRequired[
        float
    ]  # for sorting and meters: number, flag, range (its low end), dice and odds (mean)
    kind: NotRequired[str]  # entry
    id: NotRequired[str]  # entry; for a sheet, its calculator
    origin: NotRequired[str]  # entry
    items: NotRequired[list[Shown]]  # list
    parts: NotRequired[list[Part]]  # map, record, sheet
    board: NotRequired[Board]  # grid
    chance: NotRequired[Share]  # chance
    mean: NotRequired[str]  # odds of numbers, exact; `text` holds it rounded
    bars: NotRequired[list[Bar]]  # odds
    chart: NotRequired[Chart]  # odds


class Routes(TypedDict):
    """What the rules' own `reach` and `path_cost` found on a grid, for drawing over it."""

    reach: dict[str, str]  # cell -> what it costs to get there
    path: list[str]  # cells from start to goal; empty if there is no way
    cost: str


def is_blank(shown: Shown) -> bool:
    type = shown["type"]
    if type in {"text", "prose", "image"}:
        return not shown["text"].strip()
    if type in {"list", "map", "record"}:
        return not shown.get("items") and not shown.get("parts")
    return type == "none"


def without_keys(shown: Shown, keys: Collection[str]) -> Shown:
    """Less its records' parts of these names, at any depth. One that is left with a name is that name."""
    if "items" in shown:
        items = [without_keys(item, keys) for item in shown["items"]]
        if items == shown["items"]:
            return shown
        items = [item for item in items if not is_blank(item)]
        return {**shown, "items": items, "text": ", ".join(item["text"] for item in items)}
    parts: list[Part] = [
        {**part, "value": without_keys(part["value"], keys)}
        for part in shown.get("parts", [])
        if shown["type"] != "record" or part["name"] not in keys
    ]
    if parts == shown.get("parts", []):
        return shown
    if [part["name"] for part in parts] == ["name"]:
        return parts[0]["value"]
    text = ", ".join(f"{part['label']} {part['value']['text']}" for part in parts)
    return {**shown, "parts": parts, "text": text}
