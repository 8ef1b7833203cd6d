"""A project's folder, read: its games, their chapters, and every mistake in them."""

from dataclasses import dataclass, field
from pathlib import Path

from rulewright.engine.model import Game
from rulewright.reading.mistakes import Mistake, Place


@dataclass(frozen=True)
class Chapter:
    path: str  # under content/<game>/, with forward slashes and `.md`
    file: str  # as shown in messages
    text: str


@dataclass(frozen=True)
class Project:
    root: Path
    content_dir: Path
    games: dict[str, Game] = field(default_factory=dict)  # those fit to use
    chapters: dict[str, list[Chapter]] = field(default_factory=dict)  # in reading order
    mistakes: list[Mistake] = field(default_factory=list)

    def locate(self, game_id: str, model_path: tuple[str | int, ...]) -> Place:
        raise NotImplementedError


def read_project(root: Path, content_dir: Path | None = None) -> Project:
    raise NotImplementedError
