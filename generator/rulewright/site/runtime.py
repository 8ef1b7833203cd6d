"""The files with which a browser runs the engine: scripts, Pyodide, the engine's source, each game's JSON."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from weakref import WeakKeyDictionary
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rulewright.engine import Engine
from rulewright.engine.errors import UserError
from rulewright.engine.model.game import Game
from rulewright.engine.model.game_json import game_to_json
from rulewright.installed import ASSETS, PACKAGE
from rulewright.reading.catalogues import narrowed
from rulewright.reading.files.digests import digest_of, paths_in
from rulewright.renditions import without_camera_data
from rulewright.site.lazy_files import Makers, compact_json

SHARED = "assets/rulewright"

_rules_digests: WeakKeyDictionary[Engine, str] = WeakKeyDictionary()


def runtime_files(games: Iterable[Game]) -> Makers:
    """The same games always give the same bytes."""
    if not (ASSETS / "site").is_dir():
        raise UserError("This copy of Rulewright lacks its browser files. In a checkout, run `make assets`.")
    shared = ASSETS / "site"
    files: Makers = {f"{SHARED}/{name}": (shared / name).read_bytes for name in paths_in(shared)}
    files[f"{SHARED}/engine.zip"] = lambda: engine_archive(_beyond_snapshot(engine_sources()))
    files[f"{SHARED}/licenses.txt"] = _licenses
    for game in games:
        files[f"{game.id}/game.json"] = partial(_published_game, game)
    return files


def _published_game(game: Game) -> bytes:
    return without_camera_data(_game_file(game))


def rules_digest(engine: Engine) -> str:
    """Of all that a browser's answers rest on: the game and the engine. A chapter is no part of it."""
    if engine not in _rules_digests:
        _rules_digests[engine] = sha256(_engine_digest() + _game_file(engine.game)).hexdigest()[:16]
    return _rules_digests[engine]


@cache
def _engine_digest() -> bytes:
    sources = digest_of(PACKAGE, (PACKAGE / "engine").rglob("*.py"))
    return f"{sources} {distribution('icepool').version}".encode()


def _game_file(game: Game) -> bytes:
    return compact_json(game_to_json(replace(game, catalogue=narrowed(game.catalogue, "engine"))))


def engine_sources() -> dict[str, bytes]:
    """The very engine and icepool that build the site, so that page and book cannot disagree."""
    # The package's own __init__ is left empty: it imports the reader, which the browser has no use for.
    sources = {"rulewright/__init__.py": b""}
    icepool = Path(str(distribution("icepool").locate_file("icepool")))
    for prefix, folder in (("rulewright/engine", PACKAGE / "engine"), ("icepool", icepool)):
        modules = (name for name in paths_in(folder) if name.endswith(".py"))
        sources |= {f"{prefix}/{name}": (folder / name).read_bytes() for name in modules}
    return sources


def _beyond_snapshot(sources: dict[str, bytes]) -> dict[str, bytes]:
    """All of them if any module has changed since the snapshot, which tells the worker to import afresh."""
    held = set((ASSETS / "bytecode" / "in-snapshot").read_text("ascii").split())
    names = {_hash_of(name, source): name for name, source in sources.items()}
    if not held <= names.keys():
        return sources
    imported = {"rulewright/__init__.py", *(names[each] for each in held)}
    return {name: source for name, source in sources.items() if name not in imported}


def engine_archive(sources: dict[str, bytes]) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, content in (_as_bytecode(name, source) for name, source in sources.items()):
            member = ZipInfo(name)  # dated 1980, not now
            member.create_system = 3  # as on Unix, wherever the site is built
            zipped.writestr(member, content, ZIP_DEFLATED)
    return archive.getvalue()


def _as_bytecode(name: str, source: bytes) -> tuple[str, bytes]:
    """Bytecode is filed by its source's hash, so a module that has since changed goes as source."""
    compiled = ASSETS / "bytecode" / _hash_of(name, source)
    return (f"{name}c", compiled.read_bytes()) if compiled.exists() else (name, source)


def _hash_of(name: str, source: bytes) -> str:
    return sha256(name.encode() + source).hexdigest()[:32]


def _licenses() -> bytes:
    """Publishing a site passes on other people's code and fonts, whose licences must go along."""
    folder = ASSETS / "licenses"
    texts = {name: (folder / name).read_bytes() for name in paths_in(folder)}
    for file in distribution("icepool").files or ():
        if "licenses" in file.parts:
            texts[f"icepool/{file.name}"] = file.read_binary()
    return b"\n\n".join(f"===== {name} =====\n\n".encode() + text for name, text in texts.items())
