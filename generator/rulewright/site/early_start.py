"""What a page with a calculator sets going before it is read: the engine, the save, scripts and fonts."""

import json
import posixpath
import re
from functools import cache
from html import unescape
from typing import Any

from markupsafe import Markup

from rulewright.engine.language import spoken
from rulewright.engine.model.game import USUAL_LOOK, Game
from rulewright.installed import ASSETS
from rulewright.site.html.renderer import TEMPLATES
from rulewright.site.language import script_of
from rulewright.site.pages import Page

_FORM = re.compile(r'<form class="rw-calc [^>]*data-calculator="([^"/]+)/')


def with_early_start(html: str, page: Page | None, folder: str) -> str:
    """`folder` leads from the page to the scripts."""
    if not (form := _FORM.search(html)):
        return html
    tags: Any = TEMPLATES.get_template("early_start.html").module
    own = page.game.calculators[page.target.id] if page and page.target.type == "calculator" else None
    game, words = unescape(form[1]), posixpath.basename(script_of(spoken()))
    if page and own:
        first = tags.script(_code(), folder, game, page.game.original, own.id, _fonts_of(page.game))
        first += tags.own_page(folder, words)
    else:
        first = tags.script(_code(), folder, game)
    # Ahead of the stylesheets, for which a script would wait. The larger files come after them.
    html = html.replace("<title>", f"{first}<title>", 1)
    scripts = _listed("form-scripts")[("tracker" if own.turns else "own") if own else "embedded"]
    return html.replace("</head>", f"{tags.preloads(folder, scripts)}</head>", 1)


def _fonts_of(game: Game) -> list[str]:
    """A game's own may take the place of any."""
    return [] if game.fonts else _listed("page-fonts")["" if game.look == USUAL_LOOK else game.look]


@cache
def _code() -> Markup:
    return Markup((ASSETS / "early-start.js").read_text("utf-8").strip())


@cache
def _listed(name: str) -> dict[str, list[str]]:
    files: dict[str, list[str]] = json.loads((ASSETS / f"{name}.json").read_bytes())
    return files
