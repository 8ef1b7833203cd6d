"""A data file of any format, as nodes."""

from collections.abc import Collection
from pathlib import Path

from rulewright.reading.diagnostics.collector import Diagnostics, UnreadableFileError
from rulewright.reading.formats.json_file import read_json
from rulewright.reading.formats.nodes import Node
from rulewright.reading.formats.spreadsheets.csv_file import read_csv
from rulewright.reading.formats.spreadsheets.xlsx_file import read_xlsx
from rulewright.reading.formats.text import printable, read_bytes, read_raw_text
from rulewright.reading.formats.yaml.entry_cache import EntryCache
from rulewright.reading.formats.yaml.reader import read_yaml
from rulewright.reading.mistakes import Place

_YAML = (".yml", ".yaml")
TREES = (*_YAML, ".json")
SPREADSHEETS = (".csv", ".tsv", ".xlsx")
# Surely meant as data, so that passing over one would be a silent loss.
FOREIGN = (".xls", ".xlsm", ".ods", ".numbers", ".toml", ".jsonl", ".json5")


def is_data(path: Path) -> bool:
    return path.suffix.lower() in (*TREES, *SPREADSHEETS, *FOREIGN)


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() in (".md", ".markdown")


def read_document(
    path: Path,
    place: Place,
    diagnostics: Diagnostics,
    keys: Collection[str] = (),
    common: Collection[str] = (),
    cache: EntryCache | None = None,
) -> Node | None:
    """None if it cannot be read, which is reported.

    `keys` are the headings to look for in a spreadsheet, and `common` those of them that every kind has.
    """
    suffix = path.suffix.lower()
    try:
        if suffix in FOREIGN:
            raise UnreadableFileError(
                place, f"{suffix} files cannot be read. Save it as .yml, .json, .csv or .xlsx."
            )
        if suffix == ".xlsx":
            return read_xlsx(read_bytes(path, place), place.file, keys, common, diagnostics)
        raw = read_raw_text(path, place)
        if cache and suffix in _YAML and (kept := cache.read(raw, place.file)):
            return kept
        text = printable(raw, place)
        if not text.strip() and suffix in SPREADSHEETS:
            raise UnreadableFileError(place, "This file is empty. Give it a row of headings, such as `name`.")
        if not text.strip():
            return Node(None, place)
        if suffix in SPREADSHEETS:
            return read_csv(text, place.file, keys, diagnostics)
        if suffix == ".json":
            return read_json(text, place.file, diagnostics)
        return read_yaml(text, place.file, diagnostics)
    except UnreadableFileError as error:
        diagnostics.add(error.place, error.message)
        return None
