"""Knows a site that would come out of a build exactly as it stands."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import get_build_date

from rulewright.cache import Cache
from rulewright.plugin.settings import parents_of, stated_settings
from rulewright.reading.files.digests import digest_of, files_in
from rulewright.reading.layers.parent_projects import outside_files
from rulewright.reading.project import OWN_FOLDERS

# Any other extension of Markdown may read files that cannot be listed here, as these two do.
_SELF_CONTAINED = ("markdown.", "pymdownx.", "material.")
_READING_FILES = ("pymdownx.snippets", "pymdownx.b64")


class Receipt:
    """Made before a build, from all that it will read. `options` are those of the command line."""

    def __init__(self, config: MkDocsConfig, options: str) -> None:
        self._site_dir = Path(config.site_dir)
        self._settings = Path(config.config_file_path)
        root, custom = self._settings.parent, config.theme.custom_dir
        self._folders = [Path(config.docs_dir), *(root / name for name in OWN_FOLDERS)]
        self._folders += [Path(custom)] if custom else []
        self._parents = parents_of(config)
        # The settings may come from the environment or another file, and the sitemap holds the date.
        self._options = f"{options} {stated_settings(config)} {get_build_date()}"
        self._key = self._inputs() if _is_self_contained(config) else ""

    def is_site_current(self) -> bool:
        kept = Cache().get(self._key) if self._key else None
        return kept is not None and kept == self._output()

    def keep(self) -> None:
        """After the build, unless a file was saved while it ran."""
        if self._key and self._key == self._inputs():
            Cache().put(self._key, self._output())

    def _inputs(self) -> str:
        files = [
            self._settings,
            *files_in(*self._folders),
            *outside_files(self._settings.parent, self._parents),
        ]
        return f"site {self._options} {digest_of(self._settings.parent, files)}"

    def _output(self) -> bytes:
        shown = [path for path in self._site_dir.glob("*") if not path.name.startswith(".")]
        files = [*filter(Path.is_file, shown), *files_in(*shown)]
        return digest_of(self._site_dir, files).encode()


def _is_self_contained(config: MkDocsConfig) -> bool:
    # Hooks stand among the plugins. The theme's search does not count, since it is switched off.
    return config.plugins.keys() <= {"rulewright", "material/search"} and all(
        (name.startswith(_SELF_CONTAINED) or "." not in name) and name not in _READING_FILES
        for name in config.markdown_extensions
    )
