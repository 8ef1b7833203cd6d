"""mkdocs-macros-plugin as Rulewright sets it up, for a site that does not list it itself."""

from mkdocs_macros.plugin import MacrosPlugin


class StrictMacros(MacrosPlugin):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self.load_config(
            {
                "on_undefined": "strict",
                "on_error_fail": True,
                "render_by_default": False,
                "j2_comment_start_string": "{# ",  # `{#id}` after a heading is no comment
            }
        )

    def _load_modules(self) -> None:
        """None: it would run any `main.py` beside mkdocs.yml, which nobody asked for."""
        self._pre_macro_functions, self._post_macro_functions, self._post_build_functions = [], [], []
