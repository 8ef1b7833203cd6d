"""A spreadsheet's rows as records: finds the row of headings, and matches them to a kind's keys."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rulewright.engine.names import slug
from rulewright.reading.findings import Findings
from rulewright.reading.mistakes import Place
from rulewright.reading.nodes import Node, shorten

Row = dict[int, Node]  # the cells that hold something, by column from 0

ROWS_ABOVE = 20  # how far down the headings may be
_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)")
_DECIMAL_COMMA = re.compile(r"[-+−]?[\d. \xa0\u202f]+,(\d{1,2}|\d{4,})")


class Heading(NamedTuple):
    """The better of two guesses at a sheet's headings is the greater."""

    known: int  # how many are keys of the kind
    width: int
    row: int


def find_heading(rows: list[Row], keys: Iterable[str]) -> Heading:
    """Titles and notes may stand above the headings, as long as they fill fewer cells."""
    known = {slug(key) for key in keys}
    widest = 0
    for number, row in enumerate(rows[:ROWS_ABOVE]):
        if len(row) > widest and (found := sum(slug(str(cell.value)) in known for cell in row.values())):
            return Heading(found, len(row), number)
        widest = max(widest, len(row))
    number = next((number for number, row in enumerate(rows[:ROWS_ABOVE]) if len(row) > 1), 0)
    return Heading(0, len(rows[number]) if rows else 0, number)


def records_of(rows: list[Row], keys: Iterable[str], findings: Findings) -> list[Node]:
    """`rows` are those that are not empty."""
    if not rows:
        return []
    by_slug = {slug(key): key for key in keys}
    first = find_heading(rows, by_slug).row
    heading_place = _place(rows[first])
    columns = _columns(rows[first], by_slug, findings)
    body = rows[first + 1 :]
    decimal_commas = any(_DECIMAL_COMMA.fullmatch(str(cell.value)) for row in body for cell in row.values())
    stray: set[int] = set()
    records = []
    for row in body:
        cells: dict[str, Node] = {}
        for column, cell in row.items():
            if _ERROR.fullmatch(str(cell.value)):
                findings.settle(cell.place, f"Column {letter(column)} holds the error {cell.value}. Mend it.")
            if column in columns:
                cell.key_place, cell.decimal_commas = heading_place, decimal_commas
                cells[columns[column]] = cell
            elif column not in rows[first] and column not in stray:
                stray.add(column)
                findings.settle(
                    cell.place,
                    f"{cell.shape} stands in column {letter(column)}, which has no heading on line "
                    f"{heading_place.line}. Add one, or put a text that holds the separator in quotes.",
                )
        records.append(Node(cells, _place(row), key_place=heading_place))
    if len(body) > 1 and _is_total(body[-1], columns):
        findings.add(
            records.pop().place, "This is a row of totals. Remove it, or give it an `id` to keep it."
        )
    return records


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _place(row: Row) -> Place:
    return next(iter(row.values())).place


def _columns(headings: Row, by_slug: dict[str, str], findings: Findings) -> dict[int, str]:
    columns: dict[str, int] = {}
    for column, cell in headings.items():
        typed = " ".join(str(cell.value).split())
        key = by_slug.get(slug(typed), typed)
        if columns.setdefault(key, column) != column:
            both = f"{letter(columns[key])} and {letter(column)}"
            findings.add(
                cell.place, f"Columns {both} are both headed `{shorten(key)}`. Rename or remove one."
            )
    return {column: key for key, column in columns.items()}


def _is_total(row: Row, columns: dict[int, str]) -> bool:
    cells = {columns.get(column): cell.value for column, cell in row.items()}
    return "id" not in cells and slug(str(cells.get("name"))) in ("total", "totals", "sum", "grand-total")
