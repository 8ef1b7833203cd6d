"""The theme's frame around the entries' pages, of which there may be thousands.

An entry's page has no Markdown to convert, and its frame is the same for a whole kind. That is drawn once,
with marks where a page's own words go.
"""

import re
from copy import copy
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage

from rulewright.engine.language import speaking
from rulewright.site.pages import Page
from rulewright.site.skip_link import with_skip_link

# A template that prints `framed`.
_AS_FRAMED = "rulewright-framed.html"
_OUR_META = {"title", "description", "render_macros", "hide", "template"}
_MARK = re.compile("\ufdd0([a-z]+)\ufdd1")


class EntryPage(MkDocsPage):
    def __init__(self, ours: Page, file: File, config: MkDocsConfig) -> None:
        super().__init__(None, file, config)
        self.ours = ours

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""
        self.meta = self.ours.meta | {"template": _AS_FRAMED}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = self.ours.html()


class Frames:
    def __init__(self, env: Environment, files: Files, config: MkDocsConfig) -> None:
        assert env.loader
        env.loader = ChoiceLoader([DictLoader({_AS_FRAMED: "{{ framed }}"}), env.loader])
        self._env = env
        self._files = files
        self._config = config
        self._frames: dict[tuple[str, bool], list[str]] = {}  # HTML and the names of marks, in turn

    def entry_page(self, page: EntryPage, context: Any) -> str:
        # An entry is in no navigation, so its kind's page is marked in its stead.
        parent = self._files.src_uris[page.ours.parent_source].page
        assert parent
        # An author's own templates, or another plugin's additions, may say anything about a page.
        if self._config.theme.custom_dir or not page.meta.keys() <= _OUR_META:
            return self._drawn(page, parent, context)
        words = {key: page.meta[key] for key in ("title", "description") if key in page.meta}
        key = (parent.url, "description" in words)
        if key not in self._frames:
            blank = copy(page)
            blank.meta = {**page.meta, **{name: _mark(name) for name in words}}
            blank.canonical_url = page.canonical_url and _mark("address")
            # Seeing no title in the content, the theme would add one.
            blank.content = f"<h1{_mark('content')}"
            frame = self._drawn(blank, parent, context).replace(blank.content, _mark("content"))
            with speaking(page.ours.game.catalogue):
                self._frames[key] = _MARK.split(with_skip_link(frame))
        words |= {"address": page.canonical_url, "content": page.content}
        return "".join([words[part] if place % 2 else part for place, part in enumerate(self._frames[key])])

    def _drawn(self, page: MkDocsPage, marked: MkDocsPage, context: Any) -> str:
        marked.active = True
        try:
            return self._env.get_template("main.html").render({**context, "page": page})
        finally:
            marked.active = False


def _mark(name: str) -> str:
    return f"\ufdd0{name}\ufdd1"
