"""A workbook to records: every visible sheet whose headings name a key of the kind, or else the first."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any

from rulewright.reading import limits
from rulewright.reading.files import printable
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.mistakes import Place
from rulewright.reading.nodes import Node
from rulewright.reading.sheets import Row, find_heading, letter, records_of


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
    sheets: dict[str, dict[int, Row]] = {}
    blanks: set[tuple[str, int, int]] = set()
    for title, cell in _cells(data, file, results=True):
        if cell.value is None:
            if cell.data_type != "str":  # which is a formula that gave empty text
                blanks.add((title, cell.row, cell.column))
        elif (node := _node(cell, Place(file, cell.row))).value:
            sheets.setdefault(title, {}).setdefault(cell.row, {})[cell.column - 1] = node
    for title, cell in _cells(data, file, results=False) if blanks else ():
        if cell.data_type == "f" and (title, cell.row, cell.column) in blanks:
            raise Unreadable(
                Place(file, cell.row),
                f"The formula in {letter(cell.column - 1)}{cell.row} has no saved result. "
                "Open the workbook in a spreadsheet program and save it.",
            )
    return [list(rows.values()) for rows in sheets.values()]


def _cells(data: bytes, file: str, *, results: bool) -> Iterator[tuple[str, Any]]:
    """The cells that the file mentions, with their sheet's title."""
    import openpyxl  # slow to import, and few projects need it
    from openpyxl.cell.read_only import EMPTY_CELL

    count = 0
    sheets: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # the stated size is often wrong
        for row in sheet.iter_rows() if sheet.sheet_state == "visible" else ():
            count += len(row) or 1
            if count > limits.VALUES:
                raise Unreadable(Place(file), f"This workbook spans more than {limits.VALUES:,} cells.")
            yield from ((sheet.title, cell) for cell in row if cell is not EMPTY_CELL)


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
