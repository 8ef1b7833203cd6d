"""Pages outside a game's folder get the book's macros through mkdocs-macros-plugin."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from rulewright.site.compiling import Site

_OURS = "rulewright/macros"


def provide_plugin(config: MkDocsConfig, site: Site) -> None:
    """Called during MkDocs's `config` event, which therefore goes on to configure the plugin added here."""
    if "macros" in config.plugins or not site.library.outside.pages:
        return
    from rulewright.plugin.strict_macros import StrictMacros  # slow to import, and seldom needed

    config.plugins[_OURS] = StrictMacros()


def register(config: MkDocsConfig, site: Site) -> None:
    """As globals, which give way to a site's own macros and variables of the same names."""
    plugin: Any = config.plugins.get("macros") or config.plugins.get(_OURS)
    if plugin:
        names = plugin.env.globals
        names.update(site.library.outside.names.all() | names)


def start_page(config: MkDocsConfig, site: Site, page: Page) -> None:
    outside = site.library.outside
    outside.names.start_page("../" * page.file.dest_uri.count("/"))
    if _OURS in config.plugins:
        page.meta["render_macros"] = page.file.src_uri in outside.pages
