"""A new site is built aside, and takes the old one's place only when it is whole."""

import shutil
from contextlib import suppress
from pathlib import Path

from rulewright.engine.errors import Refusal
from rulewright.site.runtime import SHARED

# Hidden, and inside the site's folder: that is sure to be writable and on the same disk.
_DRAFT = ".rulewright-draft"
_SIGNS_OF_A_SITE = ((f"{SHARED}/main.js",), ("sitemap.xml", "sitemap.xml.gz"), ("sitemap.xml", "404.html"))


class Replacement:
    """Like MkDocs, it leaves alone the folder's hidden files, such as the `.git` of a published branch."""

    def __init__(self, site_dir: Path, is_ours: bool = False) -> None:
        self.site_dir = site_dir
        self._is_new = not site_dir.exists()
        if site_dir.is_file():
            raise Refusal(f"{site_dir} is a file. Name a folder for the site.")
        is_site = any(all((site_dir / name).is_file() for name in signs) for signs in _SIGNS_OF_A_SITE)
        if not (self._is_new or is_ours or is_site) and _visible(site_dir):
            raise Refusal(
                f"{site_dir} holds files that are not a built site, and building would delete them. "
                "Name another folder, or empty this one yourself."
            )
        self._aside = site_dir / _DRAFT
        self.draft = self._aside / "new"
        shutil.rmtree(self._aside, ignore_errors=True)
        self.draft.mkdir(parents=True)

    def complete(self) -> None:
        old = self._aside / "old"
        old.mkdir()
        for path in _visible(self.site_dir):
            path.rename(old / path.name)
        for path in list(self.draft.iterdir()):
            if (self.site_dir / path.name).exists():
                (self.site_dir / path.name).rename(old / path.name)
            path.rename(self.site_dir / path.name)
        shutil.rmtree(self._aside)

    def abandon(self) -> None:
        shutil.rmtree(self._aside, ignore_errors=True)
        if self._is_new:
            with suppress(OSError):
                self.site_dir.rmdir()


def _visible(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if not path.name.startswith(".")]
