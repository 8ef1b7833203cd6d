"""Builds the browser's files from npm packages whenever a wheel is built, so that users need no Node."""

import shutil
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NPM = (
    "Building Rulewright from source needs Node.js 18.20 or later, with npm, on PATH. "
    "Install it (https://nodejs.org), or install a built wheel, which needs neither."
)


class WebBuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if npm is None:
            self.app.abort(NO_NPM)
            return
        web = Path(self.root, "generator", "web")
        if _lacks_packages(web):
            subprocess.run([npm, "ci", "--include=dev"], cwd=web, check=True)
        icepool = str(distribution("icepool").locate_file("icepool"))
        subprocess.run([npm, "run", "build", "--", icepool], cwd=web, check=True)


def _lacks_packages(web: Path) -> bool:
    installed = web / "node_modules" / ".package-lock.json"
    return not installed.exists() or installed.stat().st_mtime < (web / "package-lock.json").stat().st_mtime
