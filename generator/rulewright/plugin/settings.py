"""What Rulewright adds to a site's settings. Whatever mkdocs.yml states is left as it is."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key
from mkdocs.utils import nest_paths
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from rulewright.reading.attachments import why_unpublished
from rulewright.reading.chapters import page_folder
from rulewright.reading.files import Files as ProjectFiles
from rulewright.reading.files import name_of
from rulewright.site.compiling import FAVICON, Site
from rulewright.site.navigation import with_games
from rulewright.site.runtime import SHARED

_LISTED = (InclusionLevel.INCLUDED, InclusionLevel.UNDEFINED)
_THEMES_FAVICON = "assets/images/favicon.png"
_THEMES_FONTS = {"text": "Roboto", "code": "Roboto Mono"}
_PALETTE = [
    {
        "media": "(prefers-color-scheme: light)",
        "scheme": "default",
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": "material/weather-night", "name": "Switch to dark"},
    },
    {
        "media": "(prefers-color-scheme: dark)",
        "scheme": "slate",
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": "material/white-balance-sunny", "name": "Switch to light"},
    },
]


def runs_no_other_code(config: MkDocsConfig) -> bool:
    """The theme's search does not count, since it is switched off. Hooks stand among the plugins."""
    return config.plugins.keys() <= {"rulewright", "material/search"}


def stated_settings(config: MkDocsConfig) -> dict[str, Any]:
    with Path(config.config_file_path).open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))


def dress_theme(config: MkDocsConfig, site: Site) -> None:
    theme = config.theme
    # Ours takes its place, and covers the pages outside the games too.
    if search := config.plugins.get("material/search"):
        search.config["enabled"] = False
    if "attr_list" not in config.markdown_extensions:
        config.markdown_extensions.append("attr_list")
    script = ExtraScriptValue(f"{SHARED}/main.js")
    script.type = "module"
    config.extra_javascript.append(script)
    # First, so that an author's own sheets have the last word.
    config.extra_css.insert(0, f"{SHARED}/main.css")
    theme["palette"] = theme.get("palette") or _PALETTE
    theme["icon"] = {"logo": site.icon, **(theme.get("icon") or {})}
    if theme.get("favicon") == _THEMES_FAVICON:
        theme["favicon"] = FAVICON
    # The theme would fetch these from another host, and ours take their place.
    if theme.get("font") == _THEMES_FONTS:
        theme["font"] = False
    if config.nav is None and not theme.get("features"):
        tabs = ["navigation.tabs"] if len(site.games) > 1 else []
        theme["features"] = [*tabs, "navigation.sections", "navigation.prune", "navigation.footer"]


def drop_unsafe_files(files: Files, site: Site) -> None:
    """Of a game's folder, only harmless attachments are published as they are. Its chapters are replaced."""
    project = site.library.project
    games, inside = (
        {game.casefold() for game in project.games},
        ProjectFiles(project.root, project.content_dir),
    )
    for file in list(files):
        folder, source = name_of(file.src_uri.partition("/")[0]).casefold(), file.abs_src_path
        if folder in games and source and (not inside.holds(Path(source)) or why_unpublished(Path(source))):
            files.remove(file)


def listed_pages(files: Files) -> list[File]:
    return sorted(
        (file for file in files.documentation_pages() if file.inclusion in _LISTED), key=file_sort_key
    )


def missing_home_page(files: Iterable[File], site: Site) -> dict[str, str]:
    if any(file.is_documentation_page() and not page_folder(file.src_uri) for file in files):
        return {}
    names = site.library.outside.names
    names.start_page("")
    return {"index.md": f"---\nrender_macros: false\nhide: [toc]\n---\n{names.games()}"}


def add_navigation(config: MkDocsConfig, site: Site, sources: Iterable[str]) -> None:
    """`sources` are all the site's pages, in the order in which MkDocs would list them."""
    ours = {page.source for page in site.pages}
    others = [source for source in sources if source not in ours]
    is_authors = config.nav is not None or len(others) > 1
    if config.nav is None:
        home = [{"Home": source} for source in others if not page_folder(source)]
        config.nav = home + nest_paths(source for source in others if page_folder(source))  # type: ignore[no-untyped-call]
    config.nav = with_games(config.nav, [(game, site.contents[game.id]) for game in site.games], is_authors)
