"""Entries' pages, of which there may be thousands, at a fraction of an ordinary page's cost.

They have no Markdown to convert, and the theme's frame around them is the same for a whole kind. It is
drawn once, with marks where a page's own words go.
"""

import re
from copy import copy
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage

from rulewright.site.pages import Page

_TEMPLATE = "rulewright-entry.html"
_OUR_META = {"title", "description", "render_macros", "hide", "template"}
_MARK = re.compile("\ufdd0([a-z]+)\ufdd1")


class EntryPage(MkDocsPage):
    def __init__(self, drawn: Page, file: File, config: MkDocsConfig) -> None:
        super().__init__(None, file, config)
        self.drawn = drawn

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown, self.meta = "", self.drawn.meta | {"template": _TEMPLATE}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = self.drawn.html


class Frames:
    def __init__(self, env: Environment, files: Files) -> None:
        assert env.loader
        env.loader = ChoiceLoader([DictLoader({_TEMPLATE: "{{ framed }}"}), env.loader])
        self._env = env
        self._files = files
        self._frames: dict[tuple[str, bool], str] = {}

    def framed(self, page: EntryPage, context: Any, config: MkDocsConfig) -> str:
        # An author's own templates, or another plugin's additions, may say anything about a page.
        if config.theme.custom_dir or not page.meta.keys() <= _OUR_META:
            return self._drawn(page, context)
        words = {key: page.meta[key] for key in ("title", "description") if key in page.meta}
        key = (page.drawn.parent_source, "description" in words)
        if key not in self._frames:
            blank = copy(page)
            blank.meta = {**page.meta, **{name: _mark(name) for name in words}}
            blank.canonical_url = page.canonical_url and _mark("address")
            # Seeing no title in the content, the theme would add one.
            blank.content = f"<h1{_mark('content')}"
            self._frames[key] = self._drawn(blank, context).replace(blank.content, _mark("content"))
        words |= {"address": page.canonical_url, "content": page.content}
        return _MARK.sub(lambda mark: words[mark[1]], self._frames[key])

    def _drawn(self, page: EntryPage, context: Any) -> str:
        """An entry is in no navigation, so its kind's page is marked in its stead."""
        file = self._files.get_file_from_path(page.drawn.parent_source)
        assert file
        assert file.page
        file.page.active = True
        try:
            return self._env.get_template("main.html").render({**context, "page": page})
        finally:
            file.page.active = False


def _mark(name: str) -> str:
    return f"\ufdd0{name}\ufdd1"
