"""Seals a finished site as an edition, which a service worker can keep on a reader's device.

An edition lists every file with its hash. The worker (web/src/offline/) stores and serves only what matches
its own list, so it cannot hand out one edition's rules with another's engine.
"""

import json
from collections.abc import Iterable
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path

from rulewright.engine.model import Game
from rulewright.installed import ASSETS
from rulewright.site.installing import app_files
from rulewright.site.making import ready_made, write_files
from rulewright.site.runtime import SHARED

WORKER = "sw.js"
EDITION = "edition.json"

ENGINE = (f"{SHARED}/pyodide/*", f"{SHARED}/engine.zip", f"{SHARED}/worker.js")
# What every page needs. Fonts and pictures are kept as pages turn out to use them.
SHELL = (
    "index.html",
    "manifest.webmanifest",
    f"{SHARED}/*.js",
    f"{SHARED}/*.css",
    f"{SHARED}/*.json",
    "assets/stylesheets/*.css",
    "assets/javascripts/bundle*.js",
)
# The theme ships these whether or not a page can ever ask for them.
NEVER_NEEDED = (
    "*.map",
    "assets/javascripts/lunr/*",
    "assets/javascripts/workers/*",
    f"{SHARED}/licenses.txt",
)


def seal_edition(site_dir: Path, title: str, games: Iterable[Game], live: bool) -> None:
    """Runs after everything else is written. A `live` preview is no edition, and dismisses any worker."""
    games = list(games)
    write_files(site_dir, ready_made(app_files(title, games)))
    if live:
        (site_dir / EDITION).write_bytes(b'{"id": null}')
        (site_dir / WORKER).write_bytes(b"")
        return

    contents = _contents(site_dir, games)
    code = (ASSETS / "service-worker.js").read_bytes()
    edition_id = _digest(json.dumps(contents).encode() + code)
    edition = json.dumps({"id": edition_id, **contents}, separators=(",", ":"))
    (site_dir / EDITION).write_bytes(json.dumps({"id": edition_id}).encode())
    (site_dir / WORKER).write_bytes(f"const EDITION = {edition};\n".encode() + code)


def _contents(site_dir: Path, games: list[Game]) -> dict[str, object]:
    """The `Edition` of web/src/offline/edition.ts, less its id."""
    found = (path.relative_to(site_dir).as_posix() for path in site_dir.rglob("*") if path.is_file())
    files = {}
    for path in sorted(set(found) - {WORKER, EDITION}):
        content = (site_dir / path).read_bytes()
        files[path] = (_digest(content), len(content))

    def matching(*patterns: str) -> list[str]:
        return [path for path in files if any(fnmatchcase(path, pattern) for pattern in patterns)]

    engine = matching(*ENGINE)
    shell = [path for path in matching(*SHELL) if path not in engine]
    listed = {*engine, *shell, *matching(*NEVER_NEEDED)}
    return {
        "files": files,
        "shell": shell,
        "engine": engine,
        "artwork": [path for path in matching("assets/*") if path not in listed],
        "calculating": [game.id for game in games if game.calculators],
    }


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
