"""The theme's templates, loaded without the waits that a preview would feel after every edit."""

import os
from pathlib import Path

from jinja2 import BytecodeCache, Environment, FileSystemLoader
from jinja2.bccache import Bucket
from mkdocs.theme import Theme


class QuickTheme(Theme):
    @staticmethod
    def like(theme: Theme) -> "QuickTheme":
        quick = QuickTheme(custom_dir=theme.custom_dir)
        quick.name, quick.dirs, quick.static_templates = theme.name, theme.dirs, theme.static_templates
        quick.update(theme)
        return quick

    def get_env(self) -> Environment:
        env = super().get_env()
        env.loader, env.bytecode_cache = _VisibleFiles(self.dirs), _COMPILED
        env.optimized = False  # most are drawn only a few times
        return env


class _VisibleFiles(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs drops the hidden ones anyway, and they are Material's 14,000 icons."""
        found = set()
        for folder in self.searchpath:
            for parent, folders, files in os.walk(folder):
                folders[:] = [name for name in folders if not name.startswith(".")]
                found |= {Path(parent, name).relative_to(folder).as_posix() for name in files}
        return sorted(found)


class _CompiledTemplates(BytecodeCache):
    """Jinja checks each of these against its source."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()
