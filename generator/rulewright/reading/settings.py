"""The one thing that reading needs from mkdocs.yml: where the chapters are."""

import os
from pathlib import Path

from rulewright.reading.files import read_text
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.keys import list_of
from rulewright.reading.mistakes import Place
from rulewright.reading.yaml_file import read_yaml


def find_content_dir(root: Path) -> Path:
    """`docs_dir`, by MkDocs's rules. Games can be read with no site around them, and then it is content/."""
    file = next((root / name for name in ("mkdocs.yml", "mkdocs.yaml") if (root / name).is_file()), None)
    if not file:
        return root / "content"
    seen = set()
    while file.resolve() not in seen:
        seen.add(file.resolve())
        place, findings = Place(file.name), Findings()
        settings = read_yaml(read_text(file, place), file.name, findings, tags=True).value
        for mistake in findings.mistakes:
            raise Unreadable(mistake.place, mistake.message)
        settings = settings if isinstance(settings, dict) else {}
        if node := settings.get("docs_dir"):
            if node.span and node.span.text.startswith("!ENV"):
                *names, last = [str(part.value) for part in list_of(node)]
                return root / next(filter(None, map(os.environ.get, names or [last])), last)
            if not isinstance(node.value, str):
                raise Unreadable(
                    node.place, f"`docs_dir` should be the name of a folder, and is {node.shape}."
                )
            return root / node.value
        if "INHERIT" in settings:
            file = file.parent / str(settings["INHERIT"].value)
    return root / "docs"
