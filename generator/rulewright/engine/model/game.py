"""A game as data: the five nouns and the types of their fields.

Everything here is plain enough to travel as JSON. Formulas are kept as text, and values in their
plain form (see `coercion`); `Engine` gives them meaning.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, TypeAlias

from rulewright.engine.language import ENGLISH, Catalogue
from rulewright.engine.names import slug

Plain: TypeAlias = "bool | int | str | list[Plain] | dict[str, Plain] | None"

TypeName = Literal[
    "text", "prose", "integer", "number", "flag", "dice", "range", "color", "cell", "image",
    "entry", "word", "list", "map", "grid", "sheet", "record", "row", "answers", "any",
]  # fmt: skip
GM = "gm"  # the `audience` of what the players' edition lacks
ANSWERS = "answers"  # the input that a calculator gains when entries ask
EFFECT_STEPS = ("set", "add", "times", "at_least", "at_most", "formula")
Layout = Literal["book", "cards", "sheet", "screen"]
USUAL_LOOK = "classic"
LOOKS = (USUAL_LOOK, "tome", "manual", "zine")

HOLE = re.compile(r"\{([^{}]+)\}")  # a formula within a check's message


@dataclass(frozen=True)
class Type:
    """`any` is a computed field with no stated type, or undeclared lists and maps.

    For the latter, `item` and `fields` say where numbers and flags stand within, and promise nothing else.
    """

    name: TypeName
    kind: str = ""  # of an entry, or of a map's keys
    words: tuple[str, ...] = ()
    item: Type | None = None  # of a list, a grid, or a map's values
    calculator: str = ""  # of a sheet
    others: tuple[str, ...] = ()  # calculators that a formula's sheet may be of instead
    fields: tuple[Field, ...] = ()  # of a record
    input: str = ""  # of a row
    missing: Plain = field(default=None, compare=False)  # what a map holds for a key that was left out
    custom: bool = field(default=False, compare=False)  # a player may make an entry of their own

    @property
    def inner(self) -> Type:
        """The type of its items."""
        return self.item or Type("any")

    @property
    def innermost(self) -> Type:
        """What it holds, through any lists and maps."""
        return self.item.innermost if self.item and self.name != "any" else self

    def within(self) -> list[Type]:
        """The type and every type inside it."""
        parts = [field.type for field in self.fields] + ([self.item] if self.item else [])
        return [self, *(found for part in parts for found in part.within())]

    @property
    def is_numeric(self) -> bool:
        return self.name in ("integer", "number")

    @property
    def is_empty_by_default(self) -> bool:
        return self.name in ("list", "map", "sheet", "answers")


@dataclass(frozen=True)
class Field:
    """A field of a kind or a record, or an input of a calculator or an action.

    `min` and `max` bound a number, each number in a list or map, or else the length of a list.
    They, `choices`, `when`, `applies`, `default_formula` and `formula` are formulas; empty means not given.
    """

    name: str
    type: Type
    label: str
    description: str = ""
    default: Plain = field(default=None, hash=False)
    default_formula: str = ""
    optional: bool = False
    min: str = ""
    max: str = ""
    choices: str = ""
    when: str = ""
    applies: str = ""  # its entries are held only while this is true
    drawn_as: str = ""  # "boxes", "clock" or "track"
    aliases: tuple[str, ...] = ()
    is_question: bool = False  # an entry asks it, so it may wait for its answer
    unique: bool = False  # a list that holds nothing twice
    signed: bool = False  # its numbers are modifiers, shown as +1
    group: str = ""
    backlink: str = ""
    formula: str = ""
    roll: str = ""  # the dice that are rolled on a range, which make its kind a random table
    declared: bool = True  # if not, it was found in the data, and its values are shown as they were typed
    audience: str = ""

    @cached_property
    def is_required(self) -> bool:
        return self._lacks_a_default and not self.is_question

    @property
    def needs_an_answer(self) -> bool:
        return self.is_question and self._lacks_a_default

    @property
    def has_marks(self) -> bool:
        """Whether it, or a field within it, is drawn as boxes, a clock or a track."""
        return bool(self.drawn_as) or any(field.has_marks for field in self.type.innermost.fields)

    @property
    def has_formulas(self) -> bool:
        """Whether what it allows, or what a field within it does, may follow other values."""
        own = self.when or self.choices or self.min or self.max or self.default_formula
        return bool(own) or any(inner.has_formulas for inner in self.type.innermost.fields)

    @property
    def _lacks_a_default(self) -> bool:
        is_filled = self.optional or self.formula or self.default_formula or self.type.is_empty_by_default
        return self.default is None and not is_filled


@dataclass(frozen=True)
class Effect:
    """A plain `formula`, or else steps with an optional `when`. All but `type` and `round` are formulas."""

    formula: str = ""
    set: str = ""
    add: str = ""
    type: str = ""
    times: str = ""
    round: str = ""
    at_least: str = ""
    at_most: str = ""
    when: str = ""

    @property
    def steps(self) -> dict[str, str]:
        return {step: text for step in EFFECT_STEPS if (text := getattr(self, step))}

    @property
    def mistakes(self) -> list[str]:
        possible = {
            "An effect needs `set`, `add`, `times`, `at_least` or `at_most`.": not self.steps,
            "`type` goes with `add`.": self.type and not self.add,
            "`round` goes with `times`.": self.round and not self.times,
            "`round` is `down` or `up`.": self.round not in ("", "down", "up"),
        }
        return [message for message, is_made in possible.items() if is_made]


@dataclass(frozen=True)
class Grant:
    entry: str  # "kind/id"
    when: str = ""


@dataclass(frozen=True)
class Check:
    require: str
    message: str
    input: str = ""  # where the problem is shown; by default the nearest input that `require` reads


@dataclass(frozen=True, eq=False, repr=False)
class Entry:
    OWN_FIELDS: ClassVar = ("id", "name", "description", "origin", "aliases")

    kind: str
    id: str
    name: str
    description: str = ""
    aliases: tuple[str, ...] = ()
    origin: str = ""
    effects: dict[str, tuple[Effect, ...]] = field(default_factory=dict)  # by target, as written
    grants: tuple[Grant, ...] = ()
    asks: dict[str, Field] = field(default_factory=dict)
    requires: tuple[Check, ...] = ()
    stacks: bool = False
    fields: dict[str, Plain] = field(default_factory=dict)  # as written; defaults and formulas are not
    as_typed: dict[str, str] = field(default_factory=dict)  # undeclared numbers in a locale's form: "1,5"
    markup: str = ""  # of its description, "markdown" or "html", where its kind does not decide
    is_draft: bool = False  # read only for a preview
    written: Plain = None  # all of it, if a player has made it
    sources: tuple[str, ...] = ()  # in a game that extends others: the one that added it, then its amenders
    former_names: tuple[str, ...] = ()  # that it has in those games, by which their files still refer to it
    audience: str = ""

    @cached_property
    def ref(self) -> str:
        return f"{self.kind}/{self.id}"

    def __eq__(self, other: object) -> bool:
        """An entry equals its id, so that formulas can say `"blind" in ailments`."""
        if isinstance(other, Entry):
            return (self.kind, self.id) == (other.kind, other.id)
        return self.id == other

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<{self.kind}/{self.id}>"


@dataclass(frozen=True)
class Kind:
    id: str
    title: str
    singular: str
    description: str = ""
    fields: dict[str, Field] = field(default_factory=dict)
    aliases: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()  # the fields its table shows; empty leaves the choice to the book
    affects: tuple[str, ...] = ()  # the calculators in whose scope its entries' formulas are read
    declared: bool = True
    keep_others: bool = False  # whether a declared kind takes fields that are not
    html_description: str = ""  # the dotted path at which its files hold each description, as HTML
    hidden: tuple[str, ...] = ()  # fields, and keys at any depth within them, that the book leaves out
    entries: dict[str, Entry] = field(default_factory=dict)
    audience: str = ""

    @property
    def shown_fields(self) -> dict[str, Field]:
        return {name: each for name, each in self.fields.items() if name not in self.hidden}

    def markup_of(self, entry: Entry) -> str:
        """How its description is read. All of an undeclared kind is text, but for a Markdown file's body."""
        return entry.markup or ("markdown" if self.declared else "text")

    def find(self, reference: str) -> list[Entry]:
        """The entries that an id, else a name, else an alias stands for. Several means it is ambiguous."""
        if reference in self.entries:
            return [self.entries[reference]]
        named = self._spellings.get(slug(reference), [])
        return [entry for entry in named if reference in (entry.name, *entry.former_names)] or named

    @cached_property
    def _spellings(self) -> dict[str, list[Entry]]:
        by_alias: dict[str, list[Entry]] = {}
        by_name: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            for spelling in {slug(alias) for alias in entry.aliases}:
                by_alias.setdefault(spelling, []).append(entry)
            for spelling in set(map(slug, (entry.id, entry.name, *entry.former_names))):
                by_name.setdefault(spelling, []).append(entry)
        return by_alias | by_name

    @cached_property
    def positions(self) -> dict[str, int]:
        """Each entry's place in the data file."""
        return {entry_id: place for place, entry_id in enumerate(self.entries)}


@dataclass(frozen=True)
class Case:
    then: str
    when: str = ""


@dataclass(frozen=True)
class Rule:
    name: str
    formula: str
    label: str
    description: str = ""
    group: str = ""
    out_of: str = ""  # a formula; the rule is then drawn as a meter
    spend: bool | None = None  # whether the meter is a budget to fill; by default its formula decides
    cases: tuple[Case, ...] = ()  # in place of `formula`
    variable: str = ""  # `for: variable in items`
    items: str = ""
    when: str = ""
    says: str = ""
    signed: bool = False
    applies: bool = False  # the entries that it gives are held
    included_from: tuple[str, ...] = ()  # the calculators through which its formula has come

    @property
    def as_cases(self) -> tuple[Case, ...]:
        return self.cases or (Case(self.formula),)


@dataclass(frozen=True)
class Gift:
    """An entry that an action puts in a list. All are formulas, and `to` is a path."""

    entry: str
    to: str
    when: str = ""
    rounds: str = ""


@dataclass(frozen=True)
class Action:
    name: str
    label: str
    set: dict[str, str]  # formulas by path
    description: str = ""
    inputs: dict[str, Field] = field(default_factory=dict)  # asked for beside the button
    when: str = ""
    variable: str = ""  # `for: variable in rows`, where `rows` is a list input
    rows: str = ""
    rules: dict[str, str] = field(default_factory=dict)
    gives: tuple[Gift, ...] = ()
    says: tuple[Case, ...] = ()  # its line in a log; each `then` is a text with holes
    cost: str = ""  # of a row's `actions` in a turn
    downtime: bool = False  # it cannot be done while a fight is under way

    @property
    def targets(self) -> list[str]:
        """The paths that it may change."""
        return [*self.set, *(gift.to for gift in self.gives)]


@dataclass(frozen=True)
class Usual:
    """What a row does when a fight plays itself."""

    action: str
    when: str = ""
    asked: dict[str, str] = field(default_factory=dict)  # `with`


@dataclass(frozen=True)
class Phase:
    label: str
    when: str = ""  # whether a row takes a turn in it
    together: bool = False  # its rows share one turn
    starts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Turns:
    """`starts` and `ends` name actions. All else but `variable` and `rows` is formulas."""

    variable: str
    rows: str
    side: str
    out: str
    order: str = ""
    name: str = ""
    actions: str = ""
    show: tuple[str, ...] = ()
    ailments: tuple[str, ...] = ()
    phases: tuple[Phase, ...] = ()
    starts: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    usually: tuple[Usual, ...] = ()
    map: str = ""
    at: str = ""


@dataclass(frozen=True)
class Step:
    """A part of a long form: some inputs, and the rules shown beside them."""

    title: str
    description: str = ""
    inputs: tuple[str, ...] = ()
    show: tuple[str, ...] = ()


@dataclass(frozen=True)
class Panel:
    """A part of a printed sheet. `large` and `show` name inputs and rules."""

    title: str
    large: tuple[str, ...] = ()
    show: tuple[str, ...] = ()
    lines: int = 0  # to write on
    wide: bool = False


@dataclass(frozen=True)
class SheetPlan:
    """What the author says of a printed sheet. The rest follows from `show`, `steps` and `play`."""

    large: tuple[str, ...] | None = None  # across the top
    panels: tuple[Panel, ...] = ()


@dataclass(frozen=True)
class Calculator:
    id: str
    title: str
    description: str = ""
    origin: str = ""
    aliases: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()  # directly or not; their parts are already among its own
    inputs: dict[str, Field] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    checks: tuple[Check, ...] = ()
    actions: dict[str, Action] = field(default_factory=dict)
    show: tuple[str, ...] = ()  # always filled in: every rule, where the author left it out
    steps: tuple[Step, ...] = ()
    play: Step | None = None  # what changes at the table, as opposed to when building
    turns: Turns | None = None
    sheet: SheetPlan = SheetPlan()
    audience: str = ""

    @property
    def displayed_rules(self) -> set[str]:
        """Those that its form shows anywhere."""
        steps = (*self.steps, *filter(None, [self.play]))
        return {*self.show, *(name for step in steps for name in step.show)}

    @cached_property
    def drawn_rules(self) -> list[str]:
        """Those that its form or its printed sheet shows, and the meters that may be left to spend."""
        printed = (name for panel in self.sheet.panels for name in (*panel.large, *panel.show))
        drawn = {*self.displayed_rules, *printed, *(self.sheet.large or ())}
        return [name for name, rule in self.rules.items() if name in drawn or rule.out_of]


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    description: str = ""
    rules: dict[str, str] = field(default_factory=dict)  # "calculator.rule" -> formula


@dataclass(frozen=True)
class Ruling:
    id: str
    question: str
    why: str
    answer: str = ""
    options: dict[str, Option] = field(default_factory=dict)
    topic: str = ""  # its heading on the errata page
    about: tuple[str, ...] = ()  # "calculator.rule" or "calculator": what it settles without a switch
    origin: str = ""
    audience: str = ""


@dataclass(frozen=True)
class Deed:
    """An action that an example does."""

    action: str
    asked: dict[str, Plain] = field(default_factory=dict)


@dataclass(frozen=True)
class Example:
    """`expect` and `printed` are kept as written, with every scalar as text."""

    name: str
    calculator: str
    description: str = ""
    title: str = ""  # what a reader sees, if not its name
    inputs: dict[str, Plain] = field(default_factory=dict)
    rulings: dict[str, str] = field(default_factory=dict)
    do: tuple[Deed, ...] = ()
    expect: dict[str, Plain] = field(default_factory=dict)
    legal: bool | None = None
    printed: dict[str, Plain] = field(default_factory=dict)
    audience: str = ""


@dataclass(frozen=True)
class Size:
    """Of a page or a card, in points."""

    name: str
    width: float
    height: float


@dataclass(frozen=True)
class Handout:
    id: str
    layout: Layout
    title: str
    description: str = ""
    kind: str = ""
    calculator: str = ""
    page: str = ""
    size: Size | None = None
    backs: bool = True  # of cards
    title_page: bool = False
    credits: str = ""
    paper_thickness: float = 0  # of one leaf, in points; 0 for the usual
    spine_allowance: float = 0
    audience: str = ""


@dataclass(frozen=True)
class Cover:
    picture: str
    lettered: bool = False  # it holds the title already
    credit: str = ""
    origin: str = ""


@dataclass(frozen=True)
class Typefaces:
    """Families in the project's folder of fonts. Where one is empty, the look's own is used."""

    text: str = ""
    display: str = ""


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    description: str = ""
    credit: str = ""
    version: str = ""
    color: str = ""  # "#rrggbb"
    icon: str = ""  # one of the theme's icons: "material/sword-cross"
    cover: Cover | None = None
    fonts: Typefaces | None = None
    look: str = USUAL_LOOK
    language: str = "en"
    catalogue: Catalogue = ENGLISH  # Rulewright's own words in that language
    aliases: tuple[str, ...] = ()
    extends: tuple[str, ...] = ()  # the ids and aliases of all the games that it is made from
    translates: str = ""  # the game whose numbers and saves it shares
    sources: dict[str, str] = field(default_factory=dict)  # the title of each game that entries may be from
    changed: tuple[str, ...] = ()  # what it adds or amends besides entries: "chapters/a.md", "rulings/ties"
    former_titles: dict[str, tuple[str, ...]] = field(default_factory=dict)  # "kinds/id", "calculators/id"
    book: str = ""  # "changes" if its book lists only what it adds and amends
    builder: str = ""  # the calculator that the home page leads to
    chapters: tuple[str, ...] = ()  # paths under content/<game>/, in reading order
    kinds: dict[str, Kind] = field(default_factory=dict)
    calculators: dict[str, Calculator] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)
    examples: tuple[Example, ...] = ()
    handouts: dict[str, Handout] = field(default_factory=dict)
    audience: str = ""  # `gm` in the game master's edition

    @property
    def original(self) -> str:
        """Its own id, unless it is a translation."""
        return self.translates or self.id

    def lists(self, part: Entry | str) -> bool:
        """Whether its book lists an entry, or a part named as in `changed`. The rest keep their pages."""
        if self.book != "changes":
            return True
        return self.original in part.sources if isinstance(part, Entry) else part in self.changed

    def entry(self, ref: str) -> Entry:
        kind, _, id = ref.partition("/")
        return self.kinds[kind].entries[id]

    def order_of(self, entry: Entry) -> tuple[int, int, str]:
        """That of the data files. A player's own entry comes after the rest of its kind."""
        positions = self.kinds[entry.kind].positions
        return list(self.kinds).index(entry.kind), positions.get(entry.id, len(positions)), entry.id

    def including(self, calculators: Collection[str]) -> list[str]:
        """These calculators, and all that include one of them."""
        return [
            id for id, each in self.calculators.items() if not {id, *each.includes}.isdisjoint(calculators)
        ]

    def rules_reached_by(self, target: str) -> list[str]:
        """A ruling's `calculator.rule`, and the same rule wherever it is included and not replaced."""
        owner, _, name = target.partition(".")
        rules = ((id, calculator.rules.get(name)) for id, calculator in self.calculators.items())
        return [f"{id}.{name}" for id, rule in rules if rule and owner in (id, *rule.included_from)]
