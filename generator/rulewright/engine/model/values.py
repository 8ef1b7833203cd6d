"""What a formula can come to. Every value is immutable and hashable, to serve as an outcome of a throw."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, NamedTuple, TypeAlias

from rulewright.engine.errors import FormulaError
from rulewright.engine.language import Message
from rulewright.engine.model.game import Entry, Field, Kind, TypeName

Number: TypeAlias = int | Fraction
Value: TypeAlias = "Number | str | tuple[Value, ...] | Entry | Record | Map | Scalar | Grid | Sheet | None"


class Spelled(Fraction):
    """A number that remembers how its author wrote it, so `1/4` and `1.10` print as typed."""

    text: str


class Scalar:
    """The base of the values that a scalar type makes for itself, such as dice."""

    type_name: ClassVar[TypeName]
    noun: ClassVar[str]

    @property
    def text(self) -> str:
        """As a reader sees it."""
        return str(self)

    @property
    def size(self) -> Number | None:
        """What it sorts by, if not by its text."""
        return None

    def holds(self, number: Number) -> bool:
        """`number in value`."""
        raise FormulaError(Message("a list is needed, not {found}", found=self.noun))


class Word(str):
    """One of a type's words. They have the order in which the type lists them."""

    words: tuple[str, ...]

    @staticmethod
    def among(words: tuple[str, ...], text: str) -> Word:
        word = Word(text)
        word.words = words
        return word


class Origin(NamedTuple):
    """Where in the data a record or map stands."""

    entry: Entry
    field: str
    row: int = 0


class Entries(tuple[Entry, ...]):
    """All entries of a kind: a list that can also be asked for one of them by id."""

    kind: Kind

    def __new__(cls, kind: Kind) -> Entries:
        entries = super().__new__(cls, kind.entries.values())
        entries.kind = kind
        return entries


class Numbered(tuple["Value", ...]):
    """An item for each number from 1 up. As a die, it says what each of those faces counts as."""


@dataclass(frozen=True)
class Record:
    values: Mapping[str, Value]
    fields: tuple[Field, ...] = ()
    origin: Origin | None = None
    extent: list[int] = field(default_factory=list, init=False, repr=False)  # kept by `operands.measured`

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.values == other.values

    def __hash__(self) -> int:
        return hash(frozenset(self.values.items()))


@dataclass(frozen=True)
class Row(Record):
    """A row that takes turns. It goes by its number, since two rats are not the same rat."""

    number: int = 0

    def __eq__(self, other: object) -> bool:
        """Its dice make no difference once they are thrown, but do while their outcomes are counted."""
        if not isinstance(other, Row) or self.number != other.number:
            return False
        return self is other or _unthrown(self.values.values()) == _unthrown(other.values.values())

    def __hash__(self) -> int:
        return self.number


@dataclass(frozen=True)
class Map:
    values: Mapping[Value, Value]
    kind: Kind | None = None
    missing: Value = 0
    origin: Origin | None = None
    extent: list[int] = field(default_factory=list, init=False, repr=False)  # as for a record

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Map) and self.values == other.values

    def __hash__(self) -> int:
        return hash(frozenset(self.values.items()))

    def __bool__(self) -> bool:
        return bool(self.values)

    @cached_property
    def keys(self) -> tuple[Value, ...]:
        """In the order of the data file, never that of clicking."""
        if self.kind is None:
            return tuple(sorted(self.values, key=sort_key))
        positions = self.kind.positions
        return tuple(sorted(self.values, key=lambda key: positions.get(name_of(key), len(positions))))


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[Value, ...], ...]


@dataclass(frozen=True)
class Sheet:
    """A calculator with its inputs filled in.

    Its dice fall when it is given a name (see `Run.throw_sheets`): `seed` then fixes one throw, or
    `fallen` holds one of the outcomes being counted. Until then, each reading is a throw of its own.
    """

    calculator: str
    inputs: Record
    seed: str | None = None
    fallen: Record | None = None


def _unthrown(parts: Iterable[Value]) -> list[object]:
    return [
        (each.calculator, each.inputs, each.fallen) if isinstance(each, Sheet) else each for each in parts
    ]


def numbered(rows: Value) -> Value:
    """A list of records as rows."""
    if not isinstance(rows, tuple):
        return rows
    return tuple(
        Row(row.values, row.fields, row.origin, number)
        if isinstance(row, Record) and getattr(row, "number", 0) != number
        else row
        for number, row in enumerate(rows, 1)
    )


def exact(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def name_of(key: Value) -> str:
    return key.id if isinstance(key, Entry) else str(key)


def parts_of(value: Value) -> Collection[Value]:
    if isinstance(value, (int, Entry)):
        return ()
    if isinstance(value, tuple):
        return value
    if isinstance(value, (Record, Map)):
        return value.values.values()
    if isinstance(value, Grid):
        return value.rows
    return ()


def walk(value: Value) -> Iterator[Value]:
    """The value and all inside it, short of the insides of entries and sheets."""
    waiting = [value]
    while waiting:
        yield (current := waiting.pop())
        waiting.extend(parts_of(current))


def is_same(one: object, other: object) -> bool:
    """Stricter than `==`: no reader and no formula could tell them apart, as they can 1 and true."""
    if one is other:
        return True
    if type(one) is not type(other) or isinstance(one, (Sheet, Spelled, Exception)):
        return False
    if type(one) is int or type(one) is str:
        return one == other
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(is_same, one, other))
    if isinstance(one, (Record, Map)) and isinstance(other, (Record, Map)):
        parts = (
            getattr(one, name, None) == getattr(other, name, None) for name in ("origin", "fields", "missing")
        )
        is_alike = all(parts)
        return is_alike and is_same(tuple(one.values.items()), tuple(other.values.items()))
    return one == other and getattr(one, "words", ()) == getattr(other, "words", ())


def sort_key(value: Value) -> tuple[object, ...]:
    """One order over values of every sort, so that results never depend on hashing."""
    if value is None:
        return (0,)
    if isinstance(value, (int, Fraction)):
        return (1, value)
    if isinstance(value, (Record, Map)):
        return (4, sorted((name_of(key), sort_key(part)) for key, part in value.values.items()))
    if isinstance(value, (tuple, Grid)):
        return (3, [sort_key(part) for part in parts_of(value)])
    if isinstance(value, Sheet):
        return (5, value.calculator, sort_key(value.inputs), sort_key(value.fallen))
    return (2, name_of(value))


def sort_name(value: Value) -> str:
    """What to call a value in a message."""
    if value is None:
        return Message("none")
    if isinstance(value, Entry):
        return Message("the entry {name}", name=value.name)
    if isinstance(value, str):
        return Message('the text "{value}"', value=value[:40])
    if isinstance(value, Scalar):
        return value.noun
    if isinstance(value, (int, Fraction)):
        return Message("a flag") if isinstance(value, bool) else Message("the number {value}", value=value)
    if isinstance(value, (Record, Map)):
        return Message("a map") if isinstance(value, Map) else Message("a record")
    if isinstance(value, (Grid, Sheet)):
        return Message("a grid") if isinstance(value, Grid) else Message("a sheet")
    return Message("a list")
