"""A new site is built aside, and takes the old one's place only when it is whole.

Each build leaves a list of the files that it wrote, and the next deletes those and no others.
"""

import json
import posixpath
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from filecmp import cmp
from itertools import accumulate
from pathlib import Path

from rulewright.engine.errors import UserError
from rulewright.reading.files.access import name_of
from rulewright.reading.files.digests import paths_in
from rulewright.site.output.offline import EDITION, WORKER
from rulewright.site.output.transaction import drafting, is_scaffolding, move_all
from rulewright.site.runtime import SHARED

MANIFEST = ".rulewright-files"


class Replacement:
    """Holds the folder against other builds until it is abandoned, which follows completion too.

    A folder that `is_ours`, as a preview's is, holds nothing of anyone else's.
    """

    def __init__(self, site_dir: Path, is_ours: bool = False) -> None:
        self.site_dir = site_dir
        self._is_ours = is_ours
        with ExitStack() as stack:
            self._aside = stack.enter_context(drafting(site_dir))
            self._written = _written_in(site_dir)
            others = sorted(path.name for path in site_dir.iterdir() if not path.name.startswith("."))
            if others and not (is_ours or self._written or (site_dir / MANIFEST).exists()):
                raise UserError(
                    f"{site_dir} holds files that are not a built site of Rulewright's, such as {others[0]}. "
                    "Name another folder, or empty this one yourself."
                )
            self.draft = self._aside / "new"
            self.draft.mkdir()
            self.abandon = stack.pop_all().close

    def complete(self) -> None:
        if self._is_ours:
            self._swap([path for path in self.site_dir.iterdir() if not is_scaffolding(path)])
            return
        new = set(map(name_of, paths_in(self.draft)))
        folders = {
            folder
            for path in self._written | new
            for folder in accumulate(path.split("/")[:-1], posixpath.join)
        }
        old = self._old_in(self.site_dir, folders, new)[0]
        standing = {path for path in new - self._written if (self.site_dir / path).exists()}
        manifest = self.site_dir / MANIFEST
        before = manifest.read_bytes() if manifest.is_file() else None
        # Should the process be killed midway, the next build knows the files of both sites.
        self._record(_manifest(self._written | (new - standing), is_whole=False))
        try:
            self._swap(old)
        except (UserError, KeyboardInterrupt):
            self._record(before)
            raise
        self._record(_manifest(new, is_whole=True))

    def _old_in(self, folder: Path, folders: set[str], new: set[str]) -> tuple[list[Path], bool]:
        """What a build wrote there, as whole folders where it can be, and whether that is everything."""
        old, is_all = [], True
        for path in sorted(folder.iterdir()):
            name = name_of(path.relative_to(self.site_dir).as_posix())
            if path.is_symlink():
                is_all = False
            elif path.is_dir() and name in folders:
                inner, is_whole = self._old_in(path, folders, new)
                old += [path] if is_whole else inner
                is_all &= is_whole
            elif path.is_file() and name in self._written:
                old.append(path)
            elif name in new and path.is_file() and cmp(path, self.draft / name, shallow=False):
                old.append(path)  # such as a CNAME that has been copied into the content folder
            else:
                is_all = False
        return old, is_all

    def _swap(self, old: list[Path]) -> None:
        def moves() -> Iterator[tuple[Path, Path]]:
            yield from ((path, self._aside / str(number)) for number, path in enumerate(old))
            yield from _merged(self.draft, self.site_dir)

        move_all(moves(), self.site_dir)

    def _record(self, manifest: bytes | None) -> None:
        if manifest is None:
            (self.site_dir / MANIFEST).unlink()
        else:
            (self._aside / MANIFEST).write_bytes(manifest)
            (self._aside / MANIFEST).replace(self.site_dir / MANIFEST)


def _merged(source: Path, target: Path) -> Iterator[tuple[Path, Path]]:
    for path in sorted(source.iterdir()):
        there = target / path.name
        if path.is_dir() and there.is_dir() and not there.is_symlink():
            yield from _merged(path, there)
        else:
            yield path, there


def _manifest(files: set[str], is_whole: bool) -> bytes:
    return json.dumps({"whole": is_whole, "files": sorted(files)}, indent=0).encode()


def _written_in(site_dir: Path) -> set[str]:
    """A hidden list outlasts `rm *`, so it counts only while its site stands, or was being replaced."""
    stands = (site_dir / SHARED / "main.js").is_file()
    with suppress(OSError, ValueError, LookupError, TypeError):
        manifest = json.loads((site_dir / MANIFEST).read_bytes())
        return set(map(name_of, manifest["files"])) if stands or not manifest["whole"] else set()
    # A site that was copied without its hidden files, or built by 0.1.0, lists them for its service worker.
    with suppress(OSError, ValueError, LookupError, TypeError):
        line = (site_dir / WORKER).read_bytes().partition(b"\n")[0].strip()
        edition = json.loads(line.removeprefix(b"const EDITION = ").removesuffix(b";"))
        return {*map(name_of, edition["files"]), WORKER, EDITION} if stands else set()
    return set()
