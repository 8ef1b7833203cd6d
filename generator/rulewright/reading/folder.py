"""What a game's folder under data/ holds, sorted by the names of its files."""

from dataclasses import dataclass, field
from pathlib import Path

from rulewright.engine.names import slug
from rulewright.reading.documents import SHEETS, is_data
from rulewright.reading.files import Files, name_of
from rulewright.reading.findings import Findings
from rulewright.reading.ids import bad_id, id_from

OWN_FILES = ("game", "rulings", "examples", "handouts")
RESERVED = (*OWN_FILES, "calculators", "chapters", "index")
_SLIPS = ("ruling", "example", "handout", "calculator")


@dataclass
class Source:
    """The files of one kind."""

    name: str  # as its first file or folder spells it
    paths: list[Path] = field(default_factory=list)


@dataclass
class Folder:
    own: dict[str, Path] = field(default_factory=dict)
    calculators: dict[str, Path] = field(default_factory=dict)
    kinds: dict[str, Source] = field(default_factory=dict)  # by slug


def survey(path: Path, files: Files, findings: Findings) -> Folder:
    folder = Folder()
    for child in files.children(path, findings):
        name = name_of(child.name if child.is_dir() else child.stem)
        paths = list(filter(is_data, files.walk(child, findings) if child.is_dir() else [child]))
        key, place = slug(name), files.place(child)
        if not paths:
            continue
        if key in _SLIPS:
            findings.add(place, f"Did you mean to name this `{key}s{child.suffix}`?")
            key += "s"
        if key == "calculators" and child.is_dir():
            _add_calculators(folder, paths, files, findings)
        elif key == "calculators":
            findings.add(place, "Each calculator has a file of its own: calculators/<id>.yml.")
        elif key in OWN_FILES and (child.is_dir() or child.suffix.lower() in SHEETS):
            findings.add(
                place, f"The name `{key}` is kept for {key}.yml. Rename this, or write it as that file."
            )
            findings.lost.add(key)
        elif key in OWN_FILES and key in folder.own:
            findings.add(place, f"This and {folder.own[key].name} have the same job. Keep one.")
        elif key in OWN_FILES:
            folder.own[key] = child
        elif not id_from(name):
            findings.add(place, "A kind is named after its file, so the name needs a letter or a digit.")
        else:
            folder.kinds.setdefault(key, Source(name)).paths.extend(paths)
    return folder


def _add_calculators(folder: Folder, paths: list[Path], files: Files, findings: Findings) -> None:
    taken: dict[str, Path] = {}
    for path in paths:
        name, place = name_of(path.stem), files.place(path)
        if path.suffix.lower() in SHEETS:
            findings.add(place, "A calculator is written in YAML. Move this spreadsheet out of calculators/.")
        elif message := bad_id(name, "a calculator"):
            findings.add(place, message)
        elif (first := taken.setdefault(slug(name), path)) != path:
            findings.add(place, f"This and {files.place(first).file} would be one calculator. Rename one.")
        else:
            folder.calculators[name] = path
