"""Seals a finished site as an edition, which a service worker can keep on a reader's device.

An edition lists every file with its hash. The worker (web/src/offline/) stores and serves only what matches
its own list, so it cannot hand out one edition's rules with another's engine. Many hosts add to the pages
that they serve, so a page is also known by a stamp in its text.
"""

import json
import re
from collections.abc import Iterable
from fnmatch import translate
from hashlib import sha256
from pathlib import Path

from rulewright.book.links.addresses import INDEX
from rulewright.engine.language import Catalogue, speaking, spoken
from rulewright.engine.model.game import Game
from rulewright.installed import ASSETS
from rulewright.reading.files.digests import paths_in
from rulewright.site.html.renderer import TEMPLATES
from rulewright.site.lazy_files import ready_made, write_files
from rulewright.site.output.manifest import app_files
from rulewright.site.payloads import Edition, EditionContents
from rulewright.site.runtime import SHARED

WORKER = "sw.js"
EDITION = "edition.json"
_STAMP = re.compile(rb"rw-stamp-[0-9a-f]{16}")

ENGINE = (f"{SHARED}/pyodide/*", f"{SHARED}/engine.zip", f"{SHARED}/worker.js")
# What every page needs. Fonts and pictures are kept as pages turn out to use them.
SHELL = (
    INDEX,
    "manifest.webmanifest",
    f"{SHARED}/*.js",
    f"{SHARED}/*.css",
    f"{SHARED}/*.json",
    "assets/stylesheets/*.css",
    "assets/javascripts/bundle*.js",
)
# No page asks for these, though a site may hold them.
NEVER_NEEDED = (
    "*.map",
    "assets/javascripts/lunr/*",
    "assets/javascripts/workers/*",
    f"{SHARED}/licenses.txt",
)


def seal_edition(
    site_dir: Path, title: str, games: Iterable[Game], live: bool, directory_urls: bool = True
) -> None:
    """Runs after everything else is written. A `live` preview is no edition, and dismisses any worker."""
    games = list(games)
    write_files(site_dir, ready_made(app_files(title, games, "./" if directory_urls else INDEX)))
    if live:
        (site_dir / EDITION).write_bytes(b'{"id": null}')
        (site_dir / WORKER).write_bytes(b"")
        return

    contents = _contents(site_dir, games, directory_urls)
    own = [(f"{game.id}/", _notices(game.catalogue)) for game in games if game.catalogue != spoken()]
    notices = json.dumps({"site": _notices(spoken()), "games": own})
    code = f"const NOTICES = {notices};\n".encode() + (ASSETS / "service-worker.js").read_bytes()
    edition_id = _digest(json.dumps(contents).encode() + code)
    whole: Edition = {"id": edition_id, **contents}
    edition = json.dumps(whole, separators=(",", ":"))
    (site_dir / EDITION).write_bytes(json.dumps({"id": edition_id}).encode())
    (site_dir / WORKER).write_bytes(f"const EDITION = {edition};\n".encode() + code)


def stamp_of(page: str) -> str:
    return f"rw-stamp-{_digest(page.encode())}"


def _notices(catalogue: Catalogue) -> dict[str, str]:
    with speaking(catalogue):
        return {name: TEMPLATES.get_template(f"{name}.html").render() for name in ("offline", "updating")}


def _contents(site_dir: Path, games: list[Game], directory_urls: bool) -> EditionContents:
    files: dict[str, tuple[str, int] | tuple[str, int, str]] = {}
    for path in sorted(set(paths_in(site_dir)) - {WORKER, EDITION}):
        content = (site_dir / path).read_bytes()
        stamp = _STAMP.search(content) if path.endswith(".html") else None
        listing = _digest(content), len(content)
        files[path] = (*listing, stamp[0].decode()) if stamp else listing

    def matching(*patterns: str) -> list[str]:
        return list(filter(re.compile("|".join(map(translate, patterns))).match, files))

    engine = matching(*ENGINE)
    shell = [path for path in matching(*SHELL) if path not in engine]
    listed = {*engine, *shell, *matching(*NEVER_NEEDED)}
    return {
        "files": files,
        "shell": shell,
        "engine": engine,
        "artwork": [path for path in matching("assets/*") if path not in listed],
        "calculating": [game.id for game in games if game.calculators],
        "directoryUrls": directory_urls,
    }


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
