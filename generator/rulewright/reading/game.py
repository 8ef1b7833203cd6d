"""One game's folder, read into the model.

Values refer to entries and to calculators' inputs, so a first pass reads the declarations and who the
entries are, and a second reads the defaults and the entries' fields against that outline.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from rulewright.engine.errors import Refusal
from rulewright.engine.literals import read_color
from rulewright.engine.model import Game, Kind
from rulewright.engine.names import did_you_mean, slug
from rulewright.reading.calculators import read_calculator
from rulewright.reading.chapters import Chapter, check_addresses, read_chapters
from rulewright.reading.documents import read_document
from rulewright.reading.entries import fill, identify
from rulewright.reading.examples import read_examples
from rulewright.reading.fields import Declarations
from rulewright.reading.files import Files
from rulewright.reading.findings import Findings
from rulewright.reading.folder import RESERVED, Source, survey
from rulewright.reading.handouts import read_handouts
from rulewright.reading.ids import bad_id, id_from
from rulewright.reading.keys import Keys
from rulewright.reading.kinds import declared_kind, read_records, undeclared_kind
from rulewright.reading.nodes import Node
from rulewright.reading.rulings import read_rulings
from rulewright.reading.undeclared import adopt
from rulewright.reading.values import Values

GAME_KEYS = (
    "title",
    "description",
    "credit",
    "version",
    "color",
    "icon",
    "builder",
    "chapters",
    "calculators",
    "kinds",
)


@dataclass(frozen=True)
class Draft:
    """A game as far as it could be read."""

    game: Game
    chapters: list[Chapter]
    source: Node  # shaped like the model, so that a path into the one leads to a line of the other


def read_game(game_id: str, path: Path, files: Files, findings: Findings) -> Draft | None:
    """None if game.yml, on which the meaning of every other file rests, cannot be used."""
    return _Reader(game_id, path, files, findings).read()


class _Reader:
    def __init__(self, game_id: str, path: Path, files: Files, findings: Findings) -> None:
        self.id = game_id
        self.path = path
        self.files = files
        self.findings = findings
        self.folder = survey(path, files, findings)
        self.own = {name: self._document(name, file) for name, file in self.folder.own.items()}
        self.calculators = {
            name: self._document(name, file) for name, file in self.folder.calculators.items()
        }
        self.written: dict[str, dict[str, Keys]] = {}

    def read(self) -> Draft | None:
        settings = self._settings()
        if not settings:
            for key, source in self.folder.kinds.items():
                read_records(key, None, source.paths, self.files, self.findings)
            return None
        with self.findings.apart_from_rules():
            chapters = read_chapters(self.files.content_dir / self.path.name, self.files, settings)
        game = self._contents(settings, self._front(settings, chapters))
        with self.findings.apart_from_rules():
            examples = read_examples(self._own("examples"), Values(game, self.findings))
            handouts = read_handouts(self._own("handouts"), game, self.findings)
            game = replace(game, examples=examples, handouts=handouts)
            check_addresses(chapters, game, self.findings)
        return Draft(game, chapters, self._source(settings))

    def _document(self, name: str, file: Path) -> Node:
        node = read_document(file, self.files.place(file), self.findings)
        if node is None:
            self.findings.lost.add(name)
        return node or Node(None, self.files.place(file))

    def _own(self, name: str) -> Node:
        return self.own.get(name) or Node(None, self.files.place(self.path / f"{name}.yml"))

    def _settings(self) -> Keys | None:
        if "game" in self.findings.lost:
            return None
        if "game" not in self.own:
            self.findings.add(
                self._own("game").place, "This file is missing. A game needs it, with a `title`."
            )
            return None
        settings = Keys(self.own["game"], "the game", GAME_KEYS, self.findings)
        settings.require("title")
        return settings if settings.map("kinds") or settings.is_whole else None

    def _front(self, settings: Keys, chapters: list[Chapter]) -> Game:
        color, icon = settings.word("color"), settings.word("icon")
        try:
            color = color and read_color(color)
        except Refusal as refusal:
            self.findings.add(settings.nodes["color"].place, str(refusal))
            color = ""
        if icon and not re.fullmatch(r"[a-z]+(/[\w-]+)+", icon):
            message = f"`{icon}` is not the name of an icon, such as `material/sword-cross`."
            self.findings.add(settings.nodes["icon"].place, message)
            icon = ""
        return Game(
            id=self.id,
            title=settings.text("title"),
            description=settings.text("description"),
            credit=settings.text("credit"),
            version=settings.text("version"),
            color=color,
            icon=icon,
            builder=settings.choice("builder", self.calculators, "calculator"),
            chapters=tuple(chapter.path for chapter in chapters),
        )

    def _contents(self, settings: Keys, game: Game) -> Game:
        declared = settings.map("kinds")
        sources = self._sources(declared)
        order = dict.fromkeys(
            [*settings.choices("calculators", self.calculators, "calculator"), *self.calculators]
        )
        declarations = Declarations(sources, order, self.findings)
        for kind_id, source in sources.items():
            game.kinds[kind_id] = self._outline(kind_id, declared.get(kind_id), source, declarations)
        values = Values(game, self.findings)
        for reading in (declarations, replace(declarations, values=values)):
            for name in order:
                game.calculators[name] = read_calculator(name, self.calculators[name], reading)
        for kind_id, kind in game.kinds.items():
            if kind.declared:
                game.kinds[kind_id] = declared_kind(kind_id, declared[kind_id], reading, kind)
            fill(game.kinds[kind_id], self.written[kind_id], values)
        return replace(game, rulings=read_rulings(self._own("rulings"), self.findings))

    def _sources(self, declared: dict[str, Node]) -> dict[str, Source]:
        """Declared kinds in their order, then the undeclared ones."""
        unclaimed = dict(self.folder.kinds)
        sources = {kind_id: unclaimed.pop(slug(kind_id), Source(kind_id)) for kind_id in declared}
        for kind_id, node in declared.items():
            if message := bad_id(kind_id, "a kind") or _reserved(kind_id):
                self.findings.settle(node.place, message)
            if not sources[kind_id].paths:
                hint = did_you_mean(kind_id, [source.name for source in unclaimed.values()])
                self.findings.add(
                    node.place, f"No file holds the entries of `{kind_id}`: add {kind_id}.yml.{hint}"
                )
                self.findings.lost |= {kind_id, *unclaimed}
        for source in unclaimed.values():
            kind_id = (
                source.name if source.name.islower() and not bad_id(source.name, "") else id_from(source.name)
            )
            if message := _reserved(kind_id):
                self.findings.add(self.files.place(source.paths[0]), message)
            sources[kind_id] = source
        return sources

    def _outline(
        self, kind_id: str, declaration: Node | None, source: Source, declarations: Declarations
    ) -> Kind:
        kind = declared_kind(kind_id, declaration, declarations) if declaration else None
        is_blind = kind_id in self.findings.lost  # with its fields unknown, every key would seem a mistake
        records = read_records(kind_id, kind, source.paths, self.files, self.findings)
        if kind and kind.keep_others and not is_blind:
            kind.fields.update(adopt(records, self.findings, kind.fields.values()))
        kind = kind or undeclared_kind(kind_id, source.name, records, self.findings)
        self.written[kind_id] = identify(kind, [] if is_blind else records, self.findings)
        return kind

    def _source(self, settings: Keys) -> Node:
        kinds = {}
        for kind_id, written in self.written.items():
            paths = self.folder.kinds.get(slug(kind_id), Source("")).paths
            node = settings.map("kinds").get(kind_id) or Node(
                None, self.files.place(paths[0] if paths else self.path)
            )
            entries = {
                entry_id: Node(keys.nodes | {"fields": keys.node}, keys.node.place)
                for entry_id, keys in written.items()
            }
            parts = node.value if isinstance(node.value, dict) else {}
            kinds[kind_id] = Node(parts | {"entries": Node(entries, node.place)}, node.place)
        place = settings.node.place
        parts = {"kinds": Node(kinds, place), "calculators": Node(self.calculators, place)}
        return Node(settings.nodes | self.own | parts, place)


def _reserved(kind_id: str) -> str:
    return (
        f"The name `{kind_id}` is Rulewright's own. Give this kind another."
        if slug(kind_id) in RESERVED
        else ""
    )
