"""What a live preview needs: more files to watch, and a page for mistakes."""

from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from rulewright.book.drawing import TEMPLATES
from rulewright.reading.mistakes import Mistakes

_FOLDERS = ("data", "templates", "fonts")


def watch_project(server: LiveReloadServer, root: Path) -> None:
    for name in _FOLDERS:
        if (root / name).is_dir():
            server.watch(str(root / name))


def show_trouble(site_dir: Path, trouble: Exception) -> None:
    """Puts it in every page's place, so that whichever is open shows it, and reloads once it is mended."""
    found = [(str(m.place), m.message) for m in trouble.mistakes] if isinstance(trouble, Mistakes) else []
    page = TEMPLATES.get_template("mistakes.html").render(mistakes=found or [("", str(trouble))])
    for file in {site_dir / "index.html", site_dir / "404.html", *site_dir.rglob("*.html")}:
        file.write_text(page, encoding="utf-8")
