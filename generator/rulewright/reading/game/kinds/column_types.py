"""The type of an undeclared field, judged by all its values: a column of numbers is numbers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from rulewright.engine.dice.random_tables import is_roll
from rulewright.engine.errors import UserError
from rulewright.engine.model.game import Field, Type, TypeName
from rulewright.engine.model.types.flag import FLAGS
from rulewright.engine.model.types.number import number_in
from rulewright.engine.model.types.range import read_range
from rulewright.reading.formats.nodes import Node
from rulewright.reading.formats.records import Record
from rulewright.reading.formats.spreadsheets.cells import cell_number

_ANY = Type("any")
_Fits = tuple[TypeName, ...]  # the types that one value could be of; an empty value has no say, and is None
_Path = tuple[str | None, ...]  # into a value: the keys of maps, and None for any item of a list
_Contents = dict[tuple[_Path, _Fits | None], None]  # a set that keeps its order


class _Shape(NamedTuple):
    """All about a value that has a say in its column's type."""

    is_text: bool
    contents: tuple[tuple[_Path, _Fits | None], ...]


def column_types(records: list[Record], headings: Mapping[str, str]) -> dict[str, Type]:
    """Both are by the field's name."""
    found: dict[tuple[str, _Shape], None] = {}
    for record in records:
        found |= record.node.derived(_shapes)
    columns: dict[str, list[_Shape]] = defaultdict(list)
    for name, shape in found:
        columns[name].append(shape)
    return {
        name: Type("range") if is_roll(heading) and _are_ranges(records, name) else _type_of(columns[name])
        for name, heading in headings.items()
    }


def number_text(node: Node) -> str:
    """The number as the engine reads it, whatever the spreadsheet's locale."""
    return cell_number(node) if node.style == "cell" else str(node.value)


def _type_of(column: list[_Shape]) -> Type:
    contents = dict.fromkeys(each for shape in column for each in shape.contents)
    if all(shape.is_text for shape in column):
        return _scalar_type(fits for _, fits in contents) or Type("text")
    return _nested_type(contents)


def _shapes(parts: dict[str, Node]) -> dict[tuple[str, _Shape], None]:
    shapes: dict[tuple[str, _Shape], None] = {}
    for name, node in parts.items():
        if node.value is not None:
            contents = _Contents()
            _add_contents(node, (), contents)
            shapes[_shared(name, type(node.value) is str, *contents)] = None
    return shapes


@lru_cache(maxsize=4096)
def _shared(name: str, is_text: bool, *contents: tuple[_Path, _Fits | None]) -> tuple[str, _Shape]:
    """Most values of a column are of a few shapes, which are quick to compare if each exists once."""
    return name, _Shape(is_text, contents)


def _add_contents(node: Node, path: _Path, contents: _Contents) -> None:
    contents[path, _fits(node)] = None
    if isinstance(node.value, dict):
        for key, part in node.value.items():
            _add_contents(part, (*path, key), contents)
    elif isinstance(node.value, list):
        for item in node.value:
            _add_contents(item, (*path, None), contents)


def _nested_type(contents: _Contents) -> Type:
    """Each path into lists and maps is a column too. Only those that lead to numbers or flags are named."""
    columns: dict[str | None, _Contents] = defaultdict(dict)
    for path, fits in contents:
        if path:
            columns[path[0]][path[1:], fits] = None
    types = {
        key: _scalar_type(fits for path, fits in column if not path) or _nested_type(column)
        for key, column in columns.items()
    }
    named = {key: type for key, type in types.items() if type != _ANY}
    fields = tuple(Field(key, type, "") for key, type in named.items() if key is not None)
    return Type("any", item=named.get(None), fields=fields)


def _scalar_type(column: Iterable[_Fits | None]) -> Type | None:
    shared: _Fits | None = None
    for fits in column:
        if fits is not None and fits != shared:
            shared = fits if shared is None else tuple(name for name in shared if name in fits)
            if not shared:
                break
    return Type(shared[0]) if shared else None


def _fits(node: Node) -> _Fits | None:
    if not isinstance(text := node.value, str):
        return None if text is None else ()
    if not text:
        return None
    try:
        return _types_of(text, number_text(node))
    except UserError:  # it could be either of two numbers
        return ()


@lru_cache(maxsize=4096)
def _types_of(text: str, number: str) -> _Fits:
    is_words = number[0].isalpha() or number[-1].isalpha()  # most are, and trying to read them is slow
    fits: _Fits = () if is_words or number_in(number) is None else ("number",)
    return (*fits, "flag") if text.lower() in FLAGS else fits


def _are_ranges(records: list[Record], name: str) -> bool:
    values = [node.value for each in records if (node := each.parts.get(name)) and node.value is not None]
    try:
        return bool(values) and all(isinstance(value, str) and read_range(value) for value in values)
    except UserError:
        return False
