"""`rulewright new`: a copy of the starter project."""

from __future__ import annotations

import argparse
import os
import shlex
from pathlib import Path

from rulewright.engine.errors import Refusal

_STARTER = Path(__file__).with_name("starter")


def add_parser(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> argparse.ArgumentParser:
    parser = subparsers.add_parser(
        "new",
        help="start a project with a small working game",
        description="Start a project with a small working game to change into your own. "
        "If any of its files is there already, nothing is written.",
    )
    parser.add_argument("folder", type=Path, metavar="DIR", help="where; made if it is not there")
    return parser


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    sources = sorted(path for path in _STARTER.rglob("*") if path.is_file())
    copies = {folder / source.relative_to(_STARTER): source for source in sources}
    obstacles = [copy for copy in copies if os.path.lexists(copy)]
    obstacles += [up for copy in copies for up in copy.parents if os.path.lexists(up) and not up.is_dir()]
    if obstacles:
        raise Refusal(f"{obstacles[-1]} is there already, so nothing was written. Choose another folder.")
    for copy, source in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        with copy.open("xb") as file:
            file.write(source.read_bytes())
    print(
        f"Made a small game in {folder}. Its rules are in data/delve/ and its chapters in content/delve/.\n",
        f"  cd {shlex.quote(str(folder))}",
        "  rulewright serve    # read it in a browser, changing as you edit",
        "  rulewright check    # list every mistake",
        "  rulewright build    # write the site and its PDFs to site/",
        sep="\n",
    )
    return 0
