"""A project's folder, read: its games, their chapters, and every mistake in them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulewright.engine import Engine
from rulewright.engine.language import ENGLISH
from rulewright.engine.model.game import Game
from rulewright.reading import catalogues
from rulewright.reading.chapters import find_chapters
from rulewright.reading.diagnostics.cascades import without_echoes
from rulewright.reading.diagnostics.collector import Diagnostics, UnreadableFileError
from rulewright.reading.files.access import OWN_FOLDERS, Files, name_of
from rulewright.reading.files.content import Chapter, Content
from rulewright.reading.files.digests import digest_of
from rulewright.reading.files.mkdocs_config import Settings, read_settings
from rulewright.reading.files.secret_texts import Secrets, chapters_for, mark_secret_pages
from rulewright.reading.formats.documents import is_data, is_markdown
from rulewright.reading.formats.nodes import ModelPath, Node
from rulewright.reading.formats.yaml.entry_cache import EntryCache
from rulewright.reading.game.audit_cache import AuditCache
from rulewright.reading.game.own_words import with_catalogue
from rulewright.reading.game.reader import read_game
from rulewright.reading.game.validation import audit_formulas, run_examples
from rulewright.reading.ids import bad_id
from rulewright.reading.layers.chapters import current_chapters
from rulewright.reading.layers.lineage import Layer, Lineage, lineage_of
from rulewright.reading.layers.merge import merge
from rulewright.reading.layers.parent_projects import add_outside_games
from rulewright.reading.layers.parse import parse_lineage
from rulewright.reading.layers.secrets import edition_of
from rulewright.reading.layers.translations import check_translation
from rulewright.reading.mistakes import Mistake, Place, in_order

__all__ = ["OWN_FOLDERS", "Chapter", "Project", "game_ids", "read_project"]

_SITE_FOLDERS = ("assets", "search")


@dataclass(frozen=True)
class Project:
    content: Content
    settings: Settings
    games: dict[str, Game] = field(default_factory=dict)  # those with no mistake in their entries and rules
    drafts: dict[str, Game] = field(default_factory=dict)  # the others, as far as they could be read
    chapters: dict[str, list[Chapter]] = field(default_factory=dict)  # in reading order
    mistakes: list[Mistake] = field(default_factory=list)
    sources: dict[str, Node] = field(default_factory=dict, repr=False)
    diagnostics: dict[str, Diagnostics] = field(default_factory=dict, repr=False)
    digests: dict[str, str] = field(default_factory=dict, repr=False)  # of the games with no mistake
    lineages: dict[str, Lineage] = field(default_factory=dict, repr=False)
    engines: dict[str, Engine] = field(default_factory=dict, repr=False)  # of the games and the drafts
    audits: AuditCache = field(default_factory=AuditCache, repr=False)
    is_gm: bool = False  # the game master's edition, and not the players'
    secrets: dict[str, Secrets] = field(default_factory=dict, repr=False)  # by game; "" for pages outside any

    @property
    def has_secrets(self) -> bool:
        return any(secrets.texts for secrets in self.secrets.values())

    @property
    def root(self) -> Path:
        return self.content.files.root

    @property
    def content_dir(self) -> Path:
        return self.content.files.content_dir

    @property
    def roots(self) -> list[Path]:
        """Its own folder, then those of the other projects whose games are extended."""
        layers = (layer for lineage in self.lineages.values() for layer in reversed(lineage))
        return list(dict.fromkeys([self.root, *(layer.files.root for layer in layers)]))

    def locate(self, game_id: str, model_path: ModelPath) -> Place:
        """Where the longest known prefix of a path into the model was written."""
        return self.sources[game_id].nearest(model_path).place

    def body_at(self, game_id: str, model_path: ModelPath) -> Chapter | None:
        """The text at a path into the model, with its lines, if it is the body of a Markdown file."""
        node = self.sources[game_id].nearest(model_path)
        return Chapter("", node.place.file, str(node.value), node.lines) if node.lines else None

    def inherits(self, game_id: str, place: Place) -> bool:
        """Whether a place is in the files of a game that this one extends."""
        return any(layer.holds(place.file) for layer in self.lineages[game_id][:-1])

    def attributed(self, found: Mapping[str, Collection[Mistake]]) -> list[Mistake]:
        """The mistakes of each game. One in an inherited file is told once, and names the game it is in."""
        told: list[Mistake] = []
        places = {game_id: {mistake.place for mistake in mistakes} for game_id, mistakes in found.items()}
        for game_id, mistakes in found.items():
            *ancestors, own = self.lineages[game_id]
            for mistake in map(self.secrets[game_id].explained, mistakes):
                if "game" in self.diagnostics[game_id].lost or not self.inherits(game_id, mistake.place):
                    told.append(mistake)
                elif not any(mistake.place in places.get(each.id, ()) for each in ancestors):
                    whose = _inherited_by(own, mistake.place.file)
                    told.append(replace(mistake, message=f"{mistake.message} {whose}"))
        return told

    def mistakes_in_drafts(self, check: Callable[["Project", str], list[Mistake]]) -> list[Mistake]:
        """What a later layer finds in the drafts, so that it comes in the same run, less the echoes."""
        found: dict[str, list[Mistake]] = {}
        for game_id, game in self.drafts.items():
            diagnostics = self.diagnostics[game_id]
            if not diagnostics.lost:  # else any name in the text may be one that was not read
                mistakes = check(replace(self, games={game_id: game}), game_id)
                lines = {
                    chapter.place(number): line
                    for chapter in self.chapters[game_id]
                    for number, line in enumerate(chapter.text.split("\n"), 1)
                }
                found[game_id] = without_echoes(mistakes, game, lines, diagnostics)
        return self.attributed(found)


def read_project(
    root: Path,
    settings: Settings | None = None,
    *,
    only: str | None = None,
    earlier: Project | None = None,
    cache: EntryCache | None = None,
    gm: bool = False,
) -> Project:
    """Never raises for an author's mistake. `settings` are by default those of mkdocs.yml, and `only`
    names the one game to read. Without `gm`, it is the players' edition.

    A game whose data is as it was in an `earlier` reading is taken over from there. Of any other, the
    entries that are in the `cache` are not parsed again, and its rules are audited again only if the edit
    can have touched them.
    """
    root, diagnostics = root.resolve(), Diagnostics()
    try:
        settings = settings or read_settings(root)
    except UnreadableFileError as error:
        diagnostics.add(error.place, error.message)
        settings = Settings(root / "content")
    content = Content(Files(root, settings.content_dir.resolve(), settings.exclusions))
    audits = earlier.audits if earlier else AuditCache()
    project = Project(content, settings, audits=audits, is_gm=gm, secrets={"": Secrets(are_shown=gm)})
    folders = _game_folders(content.files, diagnostics)
    known = {game_id: Layer(game_id, folder, content.files) for game_id, folder in folders.items()}
    add_outside_games(known, root, settings.parents, diagnostics)
    knows_all = not diagnostics.mistakes
    for game_id in folders if only is None else folders.keys() & {only}:
        _check_not_excluded(game_id, settings, diagnostics)
        own, unread = Diagnostics(), Diagnostics()
        lineage = project.lineages[game_id] = lineage_of(game_id, known, own, knows_all=knows_all)
        found = [(each, find_chapters(Content(each.files), each.folder.name, unread)) for each in lineage]
        secrets = Secrets(are_shown=gm)
        chapters = chapters_for(current_chapters(found, unread), secrets, content, unread)
        data = [(layer.id, str(layer.folder), _digest_of_data(layer, unread)) for layer in lineage]
        published = [{path: bool(chapter) for path, chapter in each.items()} for _, each in found]
        standing = [path for path, chapter in chapters.items() if chapter]
        digest = f"{data} {published} {standing} {[*own.mistakes, *unread.mistakes]}"
        digest += f" {gm} {bool(secrets.texts)} {sorted(secrets.names)}"
        if earlier and earlier.digests.get(game_id) == digest:
            _take_over(project, game_id, earlier, chapters)
        else:
            _add_game(project, lineage, own, cache)
        if game_id in project.games and not project.diagnostics[game_id].mistakes:
            project.digests[game_id] = digest
    mark_secret_pages(content, folders, project.secrets[""])
    of_games = project.attributed({game_id: each.mistakes for game_id, each in project.diagnostics.items()})
    project.mistakes.extend(in_order([*diagnostics.mistakes, *of_games]))
    return project


def game_ids(root: Path) -> list[str]:
    """The games of a project, without reading them."""
    return list(_game_folders(Files(root.resolve(), root.resolve()), Diagnostics()))


def _digest_of_data(layer: Layer, diagnostics: Diagnostics) -> str:
    paths = layer.files.walk(layer.folder, diagnostics)
    words = filter(layer.files.holds, (layer.files.root / catalogues.FOLDER).glob("*.po"))
    return digest_of(layer.folder, [*(path for path in paths if is_data(path) or is_markdown(path)), *words])


def _speaker(lineage: Lineage, language: str) -> Files:
    """The nearest project that has words of its own in a language."""
    names, projects = catalogues.po_names(language), [layer.files for layer in reversed(lineage)]
    found = (each for each in projects if any((each.root / catalogues.FOLDER / n).exists() for n in names))
    return next(found, projects[0])


def _inherited_by(layer: Layer, file: str) -> str:
    said = f"This is in `{layer.id}`, which inherits it."
    if Path(file).stem != "examples":
        return said
    own = layer.files.place(layer.folder / "examples.yml").file
    return f"{said} If that is meant, amend the example by its `name` in {own}, or give it `removed: true`."


def _game_folders(files: Files, diagnostics: Diagnostics) -> dict[str, Path]:
    data = files.root / "data"
    folders: dict[str, Path] = {}
    for path in (
        files.children(data, diagnostics) if files.is_usable(data, diagnostics) and data.is_dir() else ()
    ):
        name = name_of(path.name)
        if path.is_file() and path.stem == "game":
            diagnostics.add(
                files.place(path), "A game has a folder of its own. Move its files to data/<game>/."
            )
        elif path.is_dir() and any(map(is_data, files.walk(path, Diagnostics()))):
            taken = f"The site needs the address {name}/ for itself. Rename the game's folders."
            if message := taken if name.casefold() in _SITE_FOLDERS else bad_id(name, "a game"):
                diagnostics.add(files.place(path), message)
            else:
                folders[name] = path
    if not folders and not diagnostics.mistakes:
        diagnostics.add(
            Place("data"),
            "There is no game here: no data/<game>/game.yml. Run this in the folder that holds mkdocs.yml, "
            "or start one with `rulewright new DIR`.",
        )
    return folders


def _check_not_excluded(game_id: str, settings: Settings, diagnostics: Diagnostics) -> None:
    """Whoever excludes a game's whole folder may believe that the game is hidden."""
    key = settings.exclusions.key_for(f"{game_id}/")
    if key and settings.exclusions.key_for(f"{game_id}/game.json"):
        diagnostics.add(
            Place("mkdocs.yml"),
            f"`{key}` names all of {game_id}/, but the game's entries and rules would still be published. "
            f"To hide the game, move data/{game_id}/ out of data/. "
            f"To hide its chapters, write `{game_id}/**/*.md`.",
        )


def _take_over(project: Project, game_id: str, earlier: Project, chapters: dict[str, Chapter | None]) -> None:
    project.chapters[game_id] = [now for each in earlier.chapters[game_id] if (now := chapters[each.path])]
    project.games[game_id], project.sources[game_id] = earlier.games[game_id], earlier.sources[game_id]
    project.engines[game_id], project.secrets[game_id] = earlier.engines[game_id], earlier.secrets[game_id]
    project.diagnostics[game_id] = earlier.diagnostics[game_id]


def _add_game(project: Project, lineage: Lineage, diagnostics: Diagnostics, cache: EntryCache | None) -> None:
    game_id = lineage[-1].id
    project.diagnostics[game_id] = diagnostics
    secrets = project.secrets[game_id] = Secrets(are_shown=project.is_gm)
    parsed = None if diagnostics.lost else parse_lineage(lineage, diagnostics, cache)
    if not parsed:
        return
    edition = edition_of(merge(parsed, diagnostics), secrets, diagnostics)
    unchecked = read_game(edition, diagnostics)
    if diagnostics.gave_up:
        return
    engine = Engine(unchecked.game)
    audit_formulas(unchecked, engine, project.audits, diagnostics)
    with diagnostics.apart_from_rules():
        game = run_examples(unchecked, engine, diagnostics)
        named_at = unchecked.source.nearest(["language"]).place
        catalogue = catalogues.read_catalogue(
            game.language, _speaker(lineage, game.language), named_at, diagnostics
        )
    diagnostics.advice = [each for each in diagnostics.advice if not project.inherits(game_id, each.place)]
    if lineage[-1].translates and not diagnostics.mistakes:
        check_translation(unchecked, lineage, diagnostics)
    game = with_catalogue(game, catalogue, unchecked.source, diagnostics)
    project.engines[game_id] = Engine(game, alike=engine if catalogue == ENGLISH else None)
    (project.games if diagnostics.are_rules_sound else project.drafts)[game_id] = game
    project.chapters[game_id], project.sources[game_id] = unchecked.chapters, unchecked.source
