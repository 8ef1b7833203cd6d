"""A workbook to records: every visible sheet whose headings name a key of the kind, or else the first."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from typing import Any

from rulewright.reading import limits
from rulewright.reading.files import printable
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.mistakes import Place
from rulewright.reading.nodes import Node
from rulewright.reading.sheets import Row, find_heading, records_of

_MERGE = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):\1(\d+)"')


def read_xlsx(data: bytes, file: str, keys: Collection[str], findings: Findings) -> Node:
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that openpyxl drops
            sheets = _sheets(data, file)
    except Unreadable:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part raises
        message = "This is not a workbook that can be read. Save it again as .xlsx, without a password."
        raise Unreadable(Place(file), message) from error
    filled = [rows for rows in sheets if rows]
    tables = [rows for rows in filled if find_heading(rows, keys).known] or filled[:1]
    return Node([record for rows in tables for record in records_of(rows, keys, findings)], Place(file))


def _sheets(data: bytes, file: str) -> list[list[Row]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            megabytes = limits.UNPACKED_BYTES // 1_000_000
            raise Unreadable(Place(file), f"This workbook unpacks to more than the limit of {megabytes} MB.")
    allowance = iter(range(limits.VALUES))

    def spend(cells: int) -> None:
        if next(islice(allowance, cells, None), None) is None:
            raise Unreadable(Place(file), f"This workbook spans more than {limits.VALUES:,} cells.")

    pairs = zip(_visible(data, results=True), _visible(data, results=False), strict=True)
    return [_rows(results, formulas, file, spend) for results, formulas in pairs]


def _visible(data: bytes, *, results: bool) -> list[Any]:
    import openpyxl  # slow to import, and few projects need it

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _rows(results: Any, formulas: Any, file: str, spend: Callable[[int], None]) -> list[Row]:
    """From two views of one sheet: openpyxl gives either a formula or its saved result."""
    rows: dict[int, Row] = {}
    blanks: set[str] = set()
    for cell in _cells(results, spend):
        if cell.value is None and cell.data_type != "str":  # which is a formula that gave empty text
            blanks.add(cell.coordinate)
        elif cell.value is not None and (node := _node(cell, Place(file, cell.row))).value:
            rows.setdefault(cell.row, {})[cell.column - 1] = node
    for cell in _cells(formulas, lambda _: None) if blanks else ():
        if cell.data_type == "f" and cell.coordinate in blanks:
            raise Unreadable(
                Place(file, cell.row),
                f"The formula in {cell.coordinate} has no saved result. "
                "Open the workbook in a spreadsheet program and save it.",
            )
    for column, top, bottom in _merged_down(results):
        spend(bottom - top)
        for number in range(top + 1, bottom + 1) if column in rows.get(top, {}) else ():
            if number in rows:
                rows[number][column] = replace(rows[top][column], place=Place(file, number))
    return list(rows.values())


def _cells(sheet: Any, spend: Callable[[int], None]) -> Iterator[Any]:
    """Those that the file mentions."""
    sheet.reset_dimensions()  # the stated size is often wrong
    for row in sheet.iter_rows():
        spend(len(row))
        yield from (cell for cell in row if hasattr(cell, "row"))


def _merged_down(sheet: Any) -> Iterator[tuple[int, int, int]]:
    """Column from 0, first row and last row. openpyxl lists merges only if it may fill in every cell."""
    from openpyxl.utils import column_index_from_string

    with sheet._get_source() as source:
        for column, top, bottom in _MERGE.findall(source.read()):
            yield column_index_from_string(column.decode()) - 1, int(top), int(bottom)


def _node(cell: Any, place: Place) -> Node:
    value = cell.value
    if isinstance(value, bool):
        return Node(str(value).lower(), place, "cell")
    if isinstance(value, int | float):
        number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)  # all a spreadsheet keeps
        is_percent = (cell.number_format or "").endswith("%")
        return Node(f"{(number * 100).normalize():f}%" if is_percent else f"{number:f}", place, "cell")
    if isinstance(value, datetime.datetime):
        return Node(value.isoformat(" ").removesuffix(" 00:00:00"), place, "date")
    if isinstance(value, datetime.time | datetime.timedelta):
        return Node(str(value).removesuffix(":00").removeprefix("0"), place, "date")
    return Node(printable(str(value).replace("_x000D_", "").replace("\r", "").strip(), place), place, "cell")
