"""A data file of any format, as nodes."""

from collections.abc import Collection
from pathlib import Path

from rulewright.reading.csv_file import read_csv
from rulewright.reading.files import read_bytes, read_text
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.json_file import read_json
from rulewright.reading.mistakes import Place
from rulewright.reading.nodes import Node
from rulewright.reading.xlsx_file import read_xlsx
from rulewright.reading.yaml_file import read_yaml

TREES = (".yml", ".yaml", ".json")
SHEETS = (".csv", ".tsv", ".xlsx")
# Surely meant as data, so that passing over one would be a silent loss.
FOREIGN = (".xls", ".xlsm", ".ods", ".numbers", ".toml", ".jsonl", ".json5")


def is_data(path: Path) -> bool:
    return path.suffix.lower() in (*TREES, *SHEETS, *FOREIGN)


def read_document(path: Path, place: Place, findings: Findings, keys: Collection[str] = ()) -> Node | None:
    """None if it cannot be read, which is reported. `keys` are the headings to look for in a spreadsheet."""
    suffix = path.suffix.lower()
    try:
        if suffix in FOREIGN:
            raise Unreadable(place, f"{suffix} files cannot be read. Save it as .yml, .json, .csv or .xlsx.")
        if suffix == ".xlsx":
            return read_xlsx(read_bytes(path, place), place.file, keys, findings)
        text = read_text(path, place)
        if not text.strip():
            return Node(None, place)
        if suffix in SHEETS:
            return read_csv(text, place.file, keys, findings)
        return (read_json if suffix == ".json" else read_yaml)(text, place.file, findings)
    except Unreadable as error:
        findings.add(error.place, error.message)
        return None
