"""Pages outside a game's folder get the book's macros through mkdocs-macros-plugin."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from rulewright.site.compiling import Site

_OURS = "rulewright/macros"


def provide_plugin(config: MkDocsConfig, site: Site) -> None:
    """Called during MkDocs's `config` event, which therefore goes on to configure the plugin added here."""
    if "macros" in config.plugins or not site.library.outside.pages:
        return
    from mkdocs_macros.plugin import MacrosPlugin

    plugin = MacrosPlugin()
    plugin.load_config(
        {
            "on_undefined": "strict",
            "on_error_fail": True,
            "render_by_default": False,
            "j2_comment_start_string": "{# ",  # `{#id}` after a heading is no comment
        }
    )
    # It would run a `main.py` found beside mkdocs.yml, which nobody asked for.
    plugin._pre_macro_functions = plugin._post_macro_functions = plugin._post_build_functions = ()
    plugin._load_modules = lambda: None
    config.plugins[_OURS] = plugin


def register(config: MkDocsConfig, site: Site) -> None:
    """As globals, which give way to a site's own macros and variables of the same names."""
    if plugin := config.plugins.get("macros") or config.plugins.get(_OURS):
        names = plugin.env.globals  # type: ignore[attr-defined]
        names.update(site.library.outside.names.all() | names)


def start_page(config: MkDocsConfig, site: Site, page: Page) -> None:
    outside = site.library.outside
    outside.names.start_page("../" * page.file.dest_uri.count("/"))
    if _OURS in config.plugins:
        page.meta["render_macros"] = page.file.src_uri in outside.pages
