"""A project's folder, read: its games, their chapters, and every mistake in them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulewright.engine.model import Game
from rulewright.reading.chapters import Chapter
from rulewright.reading.digests import digest_of
from rulewright.reading.documents import is_data
from rulewright.reading.files import Files, name_of, read_text
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.follow_ons import without_echoes
from rulewright.reading.game import read_game
from rulewright.reading.ids import bad_id
from rulewright.reading.mistakes import Mistake, Place, in_order
from rulewright.reading.nodes import ModelPath, Node
from rulewright.reading.settings import find_content_dir
from rulewright.reading.verdict import audit_formulas, run_examples

__all__ = ["OWN_FOLDERS", "Chapter", "Project", "game_ids", "read_project"]

OWN_FOLDERS = ("data", "templates", "fonts")  # what a project holds besides its content
_SITE_FOLDERS = ("assets", "search")


@dataclass(frozen=True)
class Project:
    root: Path
    content_dir: Path
    games: dict[str, Game] = field(default_factory=dict)  # those with no mistake in their entries and rules
    drafts: dict[str, Game] = field(default_factory=dict)  # the others, as far as they could be read
    chapters: dict[str, list[Chapter]] = field(default_factory=dict)  # in reading order
    mistakes: list[Mistake] = field(default_factory=list)
    sources: dict[str, Node] = field(default_factory=dict, repr=False)
    findings: dict[str, Findings] = field(default_factory=dict, repr=False)
    digests: dict[str, str] = field(default_factory=dict, repr=False)  # of the games with no mistake

    def locate(self, game_id: str, model_path: ModelPath) -> Place:
        """Where the longest known prefix of a path into the model was written."""
        return self.sources[game_id].nearest(model_path).place

    def mistakes_in_drafts(self, check: Callable[["Project", str], list[Mistake]]) -> list[Mistake]:
        """What a later layer finds in the drafts, so that it comes in the same run, less the echoes."""
        found: list[Mistake] = []
        for game_id, game in self.drafts.items():
            findings = self.findings[game_id]
            if not findings.lost:  # else any name in the text may be one that was not read
                with findings.on_damaged_game():
                    mistakes = check(replace(self, games={game_id: game}), game_id)
                    found += without_echoes(mistakes, game, self.chapters[game_id], findings)
        return found


def read_project(
    root: Path, content_dir: Path | None = None, *, only: str | None = None, earlier: Project | None = None
) -> Project:
    """Never raises for an author's mistake. `only` names the one game to read.

    A game whose data is as it was in an `earlier` reading is taken over from there.
    """
    root, findings = root.resolve(), Findings()
    try:
        content_dir = root / content_dir if content_dir else find_content_dir(root)
    except Unreadable as error:
        findings.add(error.place, error.message)
    files = Files(root, (content_dir or root / "content").resolve())
    project = Project(root, files.content_dir)
    for game_id, folder in _game_folders(files, findings).items():
        if only in (None, game_id):
            digest = _digest(folder, files)
            if not (
                earlier and earlier.digests.get(game_id) == digest and _take_over(project, game_id, earlier)
            ):
                _add_game(project, game_id, folder, files)
            if not project.findings[game_id].mistakes:
                project.digests[game_id] = digest
    found = [findings, *project.findings.values()]
    project.mistakes.extend(in_order(mistake for part in found for mistake in part.mistakes))
    return project


def game_ids(root: Path) -> list[str]:
    """The games of a project, without reading them."""
    return list(_game_folders(Files(root.resolve(), root.resolve()), Findings()))


def _game_folders(files: Files, findings: Findings) -> dict[str, Path]:
    data = files.root / "data"
    folders: dict[str, Path] = {}
    for path in files.children(data, findings) if files.is_usable(data, findings) and data.is_dir() else ():
        name = name_of(path.name)
        if path.is_file() and path.stem == "game":
            findings.add(files.place(path), "A game has a folder of its own. Move its files to data/<game>/.")
        elif path.is_dir() and any(map(is_data, files.walk(path, Findings()))):
            taken = f"The site needs the address {name}/ for itself. Rename the game's folders."
            if message := taken if name.casefold() in _SITE_FOLDERS else bad_id(name, "a game"):
                findings.add(files.place(path), message)
            else:
                folders[name] = path
    if not folders and not findings.mistakes:
        findings.add(
            Place("data"),
            "There is no game here: no data/<game>/game.yml. Run this in the folder that holds mkdocs.yml, "
            "or start one with `rulewright new DIR`.",
        )
    return folders


def _digest(folder: Path, files: Files) -> str:
    """Of a game's data, and of which chapters it has."""
    findings, chapters = Findings(), files.content_dir / folder.name
    names = list(files.walk(chapters, findings)) if files.is_usable(chapters, findings) else []
    data = digest_of(folder, filter(is_data, files.walk(folder, findings)))
    return f"{data} {names} {list(findings.mistakes)}"


def _take_over(project: Project, game_id: str, earlier: Project) -> bool:
    try:
        project.chapters[game_id] = [
            replace(chapter, text=read_text(project.root / chapter.file, Place(chapter.file)))
            for chapter in earlier.chapters[game_id]
        ]
    except Unreadable:
        return False
    project.games[game_id], project.sources[game_id] = earlier.games[game_id], earlier.sources[game_id]
    project.findings[game_id] = earlier.findings[game_id]
    return True


def _add_game(project: Project, game_id: str, folder: Path, files: Files) -> None:
    findings = project.findings[game_id] = Findings()
    draft = read_game(game_id, folder, files, findings)
    if not draft or findings.gave_up:
        return
    audit_formulas(draft, findings)
    with findings.apart_from_rules():
        game = run_examples(draft, findings)
    (project.games if findings.are_rules_sound else project.drafts)[game_id] = game
    project.chapters[game_id], project.sources[game_id] = draft.chapters, draft.source
