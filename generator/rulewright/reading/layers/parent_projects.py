"""Games from the folders that mkdocs.yml names as `parents`. They can be extended, and are not published.

Such a folder is a project, perhaps a stranger's. Nothing outside it is opened on its word.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from rulewright.reading.diagnostics.collector import Diagnostics, UnreadableFileError
from rulewright.reading.files.access import OWN_FOLDERS, Files, name_of
from rulewright.reading.files.game_folder import game_file
from rulewright.reading.files.mkdocs_config import read_settings, settings_files
from rulewright.reading.layers.lineage import Layer
from rulewright.reading.mistakes import Place

_NAMED_AT = Place("mkdocs.yml")


def add_outside_games(
    known: dict[str, Layer], home: Path, names: tuple[str, ...], found: Diagnostics
) -> None:
    for name in names:
        try:
            files = _files_of(name, home)
        except UnreadableFileError as error:
            found.add(error.place, error.message)
            continue
        layers, fonts = list(_games_in(files, found)), files.root / "fonts"
        reports = found.reports
        if files.is_usable(fonts, found) and fonts.is_dir():
            list(files.walk(fonts, found))  # Typst is handed the whole folder, and would follow any link
        if found.reports > reports:
            continue
        if not layers:
            message = f"`parents` names {name}, which has no data/<game>/game.yml. Name the project's folder."
            found.add(_NAMED_AT, message)
        for layer in layers:
            if (first := known.setdefault(layer.id, layer)).folder != layer.folder:
                both = " and ".join(each.files.place(each.folder).file for each in (first, layer))
                found.add(_NAMED_AT, f"Two games have the id `{layer.id}`: {both}. Rename one.")


def outside_paths(home: Path, names: Iterable[str]) -> Iterator[Path]:
    """The folders and files that a build may read there. Some may not exist."""
    for name in names:
        root = Path(os.path.realpath(home / name))
        paths = [root / each for each in ("mkdocs.yml", "mkdocs.yaml", *OWN_FOLDERS)]
        with suppress(UnreadableFileError):  # reading says why
            paths += [_files_of(name, home).content_dir, *settings_files(root, is_confined=True)]
        yield from filter(Files(root, root).holds, paths)


def outside_files(home: Path, names: Iterable[str]) -> Iterator[Path]:
    for name in names:
        root = Path(os.path.realpath(home / name))
        for path in outside_paths(home, [name]):
            yield from Files(root, root).walk(path, Diagnostics()) if path.is_dir() else [path]


def _files_of(name: str, home: Path) -> Files:
    root = Path(os.path.realpath(home / name))
    if not root.is_dir():
        raise UnreadableFileError(_NAMED_AT, f"`parents` names {name}, and there is no such folder.")
    outline = Files(root, root, home=home)
    try:
        settings = read_settings(root, is_confined=True)
    except UnreadableFileError as error:
        raise UnreadableFileError(
            outline.place(root / error.place.file, error.place.line), error.message
        ) from None
    if not outline.holds(settings.content_dir):
        raise UnreadableFileError(
            outline.place(root / "mkdocs.yml"),
            f"Its `docs_dir` leads out of {name}, and only what is in a folder of `parents` is read.",
        )
    return Files(root, settings.content_dir.resolve(), settings.exclusions, home)


def _games_in(files: Files, diagnostics: Diagnostics) -> Iterator[Layer]:
    data = files.root / "data"
    if files.is_usable(data, diagnostics) and data.is_dir():
        for path in files.children(data, diagnostics):
            if path.is_dir() and game_file(path, files):
                yield Layer(name_of(path.name), path, files)
