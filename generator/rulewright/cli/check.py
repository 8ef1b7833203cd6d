"""`rulewright check`: every mistake in a project, without building it."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from rulewright.engine.model import Game
from rulewright.reading.mistakes import in_order
from rulewright.reading.project import read_project


def add_parser(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> argparse.ArgumentParser:
    parser = subparsers.add_parser(
        "check",
        help="list every mistake",
        description="Check the data, formulas, examples and chapters of every game. "
        "Each mistake is printed as FILE:LINE: message, and any makes the exit status 1.",
    )
    parser.add_argument("--json", action="store_true", help="print the mistakes as JSON")
    return parser


def run(args: argparse.Namespace) -> int:
    from rulewright.book.library import Library
    from rulewright.handouts import unprintable

    project = read_project(Path.cwd())
    library = Library(project)
    mistakes = in_order([*library.mistakes, *unprintable(library)])
    if args.json:
        rows = [{"file": m.place.file, "line": m.place.line, "message": m.message} for m in mistakes]
        print(json.dumps({"mistakes": rows}, ensure_ascii=False))
    elif mistakes:
        print(*mistakes, sep="\n", flush=True)
        print(f"{_count(len(mistakes), 'mistake')}.", file=sys.stderr)
    else:
        print(*map(_summary, project.games.values()), "No mistakes.", sep="\n")
    return 1 if mistakes else 0


def _summary(game: Game) -> str:
    counts = [
        _count(sum(len(kind.entries) for kind in game.kinds.values()), "entry", "entries"),
        _count(len(game.calculators), "calculator"),
        _count(len(game.rulings), "ruling"),
        _count(len(game.examples), "example"),
        _count(len(game.chapters), "chapter"),
    ]
    return f"{game.id}: {', '.join(counts)}"


def _count(number: int, one: str, several: str = "") -> str:
    return f"{number:,} {one if number == 1 else several or one + 's'}"
