"""What people wrote, checked against a type and put in plain form.

In plain form a reference is an id, a whole number an int and any other number text ("7/2", "1.5").
What cannot be read is left out, with a flaw for it, so that one pass finds every mistake.
"""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction

from rulewright.engine import limits, literals
from rulewright.engine.bounds import out_of_bounds
from rulewright.engine.errors import Flaw, Path, Refusal
from rulewright.engine.model import Entry, Field, Game, Kind, Plain, Type
from rulewright.engine.names import did_you_mean, slug
from rulewright.engine.type_text import describe_type
from rulewright.engine.values import Spelled

SCALAR_READERS: dict[str, Callable[[str], object]] = {
    "text": str,
    "prose": str,
    "integer": literals.read_integer,
    "number": literals.read_number,
    "flag": literals.read_flag,
    "dice": literals.read_dice,
    "range": literals.read_range,
    "cell": literals.read_cell,
    "color": literals.read_color,
}
_MOST_SUGGESTIONS = 50  # each one compares the slip with every name of the kind


def coerce(game: Game, field: Field, raw: object, limits: bool = True) -> tuple[Plain, list[Flaw]]:
    reader = _Reader(game)
    value = reader.value(field.type, raw, ())
    if limits:
        reader.check_bounds(field, value, ())
    return value, reader.flaws


def coerce_fields(
    game: Game, fields: Iterable[Field], raw: Mapping[str, object], limits: bool = True, noun: str = "field"
) -> tuple[dict[str, Plain], list[Flaw]]:
    reader = _Reader(game)
    by_name = {field.name: field for field in fields}
    values = reader.record(by_name, raw, (), noun)
    if limits:
        for name, value in values.items():
            reader.check_bounds(by_name[name], value, (name,))
    return values, reader.flaws


def find_entry(kind: Kind, reference: str, suggest: bool = True) -> Entry:
    found = kind.find(reference.strip().removeprefix(f"{kind.id}/"))
    if len(found) > 1:
        ids = " or ".join(f"`{entry.id}`" for entry in found)
        raise Refusal(f"`{reference}` could mean {ids}; write the id.")
    if not found:
        hint = did_you_mean(reference, kind.entries) if suggest else ""
        raise Refusal(f"There is no `{reference[:80]}` in {kind.id}.{hint}")
    return found[0]


def sheet_fields(game: Game, calculator: str) -> list[tuple[Kind, Field]]:
    """The fields, of any kind, that hold a sheet of this calculator."""
    wanted = Type("sheet", calculator=calculator)
    return [
        (kind, field)
        for kind in game.kinds.values()
        for field in kind.fields.values()
        if field.type == wanted
    ]


def _as_text(raw: object) -> str:
    if isinstance(raw, bool):
        return "true" if raw else "false"
    if isinstance(raw, float):
        return format(Decimal(repr(raw)), "f")
    if isinstance(raw, int) and raw.bit_length() > limits.NUMBER_BITS:
        raise Refusal("This number is too large.")
    return raw.id if isinstance(raw, Entry) else str(raw)


class _Reader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.flaws: list[Flaw] = []

    def check_bounds(self, field: Field, value: Plain, path: Path) -> None:
        if not (field.min or field.max or field.unique or field.type.item or field.type.fields):
            return
        low, high = literals.number_in(field.min), literals.number_in(field.max)
        for flaw in out_of_bounds(self.game, field, value, low, high):
            self.flaws.append(Flaw((*path, *flaw.path), flaw.message))

    def value(self, type: Type, raw: object, path: Path) -> Plain:
        is_blank = isinstance(raw, str) and not raw.strip() and type.name not in ("text", "prose", "any")
        if raw is None or is_blank:
            return None
        try:
            if len(path) > limits.VALUE_DEPTH:
                raise Refusal(f"This is nested more than {limits.VALUE_DEPTH} deep.")
            if isinstance(raw, list | tuple | Mapping) and len(raw) > limits.VALUE_SIZE:
                raise Refusal(f"This holds more than {limits.VALUE_SIZE:,} items.")
            return self._read(type, raw, path)
        except Refusal as refusal:
            self.flaws.append(Flaw(path, str(refusal)))
            return None

    def record(self, fields: Mapping[str, Field], raw: object, path: Path, noun: str) -> dict[str, Plain]:
        given = self._mapping(raw, f"its {noun}s")
        values: dict[str, Plain] = {}
        excused: set[str] = set()  # a misspelt or unreadable field is not also a missing one
        for name, part in given.items():
            field = fields.get(name)
            if field is None:
                hint = did_you_mean(name, fields) if len(self.flaws) < _MOST_SUGGESTIONS else ""
                excused.update(known for known in fields if f"`{known}`" in hint)
                self.flaws.append(Flaw((*path, name), f"There is no {noun} `{name[:80]}`.{hint}"))
            elif field.formula:
                self.flaws.append(
                    Flaw((*path, name), f"`{name}` is computed by a formula, so it cannot be given.")
                )
            else:
                flaws_before = len(self.flaws)
                value = self.value(field.type, part, (*path, name))
                if value is None and len(self.flaws) > flaws_before:
                    excused.add(name)
                elif value is not None or field.optional:
                    values[name] = value
        for name, field in fields.items():
            if name not in values and name not in excused and field.is_required:
                self.flaws.append(Flaw(path, f"The {noun} `{name}` is missing."))
        return values

    def _read(self, type: Type, raw: object, path: Path) -> Plain:
        match type.name:
            case "any":
                return self._undeclared(type, raw, path)
            case "list":
                return self._list(type, raw, path)
            case "map":
                return self._map(type, raw, path)
            case "grid":
                return self._grid(type, raw, path)
            case "sheet":
                return self._sheet(type, raw, path)
            case "record":
                return self.record({field.name: field for field in type.fields}, raw, path, "field")
        if isinstance(raw, list | tuple | Mapping):
            given = "a map" if isinstance(raw, Mapping) else "a list"
            raise Refusal(f"This takes one value ({describe_type(type)}), not {given}.")
        return self._scalar(type, _as_text(raw))

    def _scalar(self, type: Type, text: str) -> Plain:
        if type.name == "entry":
            return find_entry(self.game.kinds[type.kind], text, len(self.flaws) < _MOST_SUGGESTIONS).id
        if type.name == "word":
            alike = [word for word in type.words if slug(word) == slug(text) != ""]
            if text not in type.words and len(alike) != 1:
                raise Refusal(f"`{text[:80]}` is not {describe_type(type)}.")
            return text if text in type.words else alike[0]
        value = SCALAR_READERS[type.name](text)
        if isinstance(value, Fraction):
            return value.text if isinstance(value, Spelled) else str(value)
        return value if isinstance(value, int) else str(value)

    def _undeclared(self, type: Type, raw: object, path: Path) -> Plain:
        if isinstance(raw, Mapping):
            return {str(key): self.value(type, part, (*path, str(key))) for key, part in raw.items()}
        if isinstance(raw, list | tuple):
            return [self.value(type, part, (*path, index)) for index, part in enumerate(raw)]
        return _as_text(raw)

    def _mapping(self, raw: object, what: str) -> dict[str, object]:
        if not isinstance(raw, Mapping):
            raise Refusal(f"This takes {what}, written as `name: value`.")
        return {_as_text(key): part for key, part in raw.items()}

    def _list(self, type: Type, raw: object, path: Path) -> list[Plain]:
        assert type.item
        if isinstance(raw, Mapping):
            raise Refusal(
                f"This takes a {describe_type(type)}: start each item with `- `, or write `[a, b]`."
            )
        items: list[Plain] = []
        for index, part in enumerate(raw if isinstance(raw, list | tuple) else [raw]):
            flaws_before = len(self.flaws)
            if (item := self.value(type.item, part, (*path, index))) is not None:
                items.append(item)
            elif len(self.flaws) == flaws_before:
                self.flaws.append(Flaw((*path, index), "This item of the list is empty."))
        return items

    def _map(self, type: Type, raw: object, path: Path) -> dict[str, Plain]:
        assert type.item
        values: dict[str, Plain] = {}
        for key, part in self._mapping(raw, f"a {describe_type(type)}").items():
            entry_id = self.value(Type("entry", kind=type.kind), key, (*path, key))
            value = self.value(type.item, part, (*path, key))
            if str(entry_id) in values:
                self.flaws.append(Flaw((*path, key), f"`{entry_id}` is given twice."))
            elif entry_id is not None and value is not None:
                values[str(entry_id)] = value
        return values

    def _grid(self, type: Type, raw: object, path: Path) -> Plain:
        assert type.item
        lines = raw.strip().splitlines() if isinstance(raw, str) else raw
        if not isinstance(lines, list | tuple) or not all(
            isinstance(line, str | list | tuple) for line in lines
        ):
            raise Refusal("A grid is a list of rows, each a list of squares.")
        rows = [line.split() if isinstance(line, str) else line for line in lines]
        if max(map(len, [rows, *rows])) > limits.GRID_SIDE:
            raise Refusal(f"A grid may be {limits.GRID_SIDE} squares each way at most.")
        flaws_before = len(self.flaws)
        grid: list[Plain] = []
        for index, row in enumerate(rows):
            if len(row) != len(rows[0]):
                message = f"Row {index + 1} has {len(row)} squares, but the first row has {len(rows[0])}."
                self.flaws.append(Flaw((*path, index), message))
            grid.append(self._list(Type("list", item=type.item), row, (*path, index)))
        return grid if len(self.flaws) == flaws_before else None

    def _sheet(self, type: Type, raw: object, path: Path) -> Plain:
        """Its inputs, or `kind/id` of an entry that holds such a sheet."""
        if not isinstance(raw, str | Entry):
            return self.record(self.game.calculators[type.calculator].inputs, raw, path, "input")
        text = _as_text(raw)
        kinds = {kind.id: kind for kind, _ in sheet_fields(self.game, type.calculator)}.values()
        found = [
            f"{kind.id}/{entry.id}" for kind in kinds for entry in kind.find(text.removeprefix(f"{kind.id}/"))
        ]
        if len(found) > 1:
            raise Refusal(f"`{text}` could mean {' or '.join(f'`{name}`' for name in found)}.")
        if not found:
            hint = did_you_mean(text, [entry_id for kind in kinds for entry_id in kind.entries])
            raise Refusal(f"No entry `{text[:80]}` holds a {describe_type(type)}.{hint}")
        return found[0]
