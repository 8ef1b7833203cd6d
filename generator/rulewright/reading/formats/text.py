"""A file's bytes, within the limit, and its text."""

import re
import unicodedata
from pathlib import Path

from rulewright.reading import limits
from rulewright.reading.diagnostics.collector import UnreadableFileError
from rulewright.reading.mistakes import Place

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def read_bytes(path: Path, place: Place) -> bytes:
    try:
        if path.is_dir():
            raise UnreadableFileError(place, "This is a folder, where a file is needed.")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableFileError(place, f"This file cannot be opened: {error.strerror}.") from None
    if len(data) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // 1_000_000
        raise UnreadableFileError(
            place, f"This file is larger than the limit of {megabytes} MB. Split it up."
        )
    return data


def read_text(path: Path, place: Place) -> str:
    """UTF-8, with one sort of line end and one spelling of each accent."""
    return printable(read_raw_text(path, place), place)


def read_raw_text(path: Path, place: Place) -> str:
    """The same before it is made `printable`."""
    data = read_bytes(path, place)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UnreadableFileError(
            Place(place.file, data.count(b"\n", 0, error.start) + 1),
            "This file is not UTF-8. Save it again as UTF-8 (in a spreadsheet, as `CSV UTF-8`).",
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def printable(text: str, place: Place) -> str:
    """The text in NFC, unless it holds a character that no page can show."""
    if found := _UNPRINTABLE.search(text):
        raise UnreadableFileError(
            Place(place.file, place.line + text.count("\n", 0, found.start())),
            f"The control character U+{ord(found[0]):04X} cannot be shown. Remove it.",
        )
    return unicodedata.normalize("NFC", text)
