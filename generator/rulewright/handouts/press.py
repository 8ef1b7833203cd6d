"""Runs Typst, in a folder that holds the layouts, one job and its pictures, and nothing else to read."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst
from pypdf import PdfReader

from rulewright.handouts.fillable import with_fields
from rulewright.handouts.fonts import Fonts
from rulewright.handouts.jobs import Job, Paper

LAYOUTS = Path(__file__).parent / "typst"
PREVIEW_WIDTH = 560


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    preview: bytes  # the first page, as PNG

    @property
    def length(self) -> str:
        return f"{self.pages} page{'' if self.pages == 1 else 's'}"


def fingerprint(job: Job, paper: Paper, fonts: Fonts) -> str:
    """Equal for two jobs only if they print alike."""
    pictures = [sha256(file.read_bytes()).hexdigest() for file in job.pictures]
    described = [job.handout.layout, paper, job.data, repr(job.fields), pictures, fonts.digest]
    return sha256(json.dumps(described).encode()).hexdigest()


def typeset(job: Job, paper: Paper, fonts: Fonts) -> Printed:
    """Raises `typst.TypstError`. Under PDF/UA, Typst refuses to draw a missing glyph as an empty box."""
    pictures = {name: file.read_bytes() for file, name in job.pictures.items()}
    pdf = _compile(job.handout.layout, job.data | {"paper": paper}, pictures, fonts, pdf_standards="ua-1")
    preview = thumbnail(pdf, ".pdf", PREVIEW_WIDTH, fonts)
    if job.fields:
        pdf = with_fields(pdf, job.fields)
    return Printed(pdf, len(PdfReader(BytesIO(pdf)).pages), preview)


def thumbnail(picture: bytes, suffix: str, width: int, fonts: Fonts) -> bytes:
    name = f"picture{suffix}"
    return _compile("picture", {"file": name, "width": width}, {name: picture}, fonts, format="png", ppi=72)


def _compile(
    layout: str, data: dict[str, Any], files: Mapping[str, bytes], fonts: Fonts, **options: Any
) -> bytes:
    with TemporaryDirectory(prefix="rulewright-") as name:
        folder = Path(name)
        shutil.copytree(LAYOUTS, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        (folder / "job.json").write_text(json.dumps(data), encoding="ascii")
        for file, content in files.items():
            (folder / file).write_bytes(content)
        made: bytes = typst.compile(
            folder / f"{layout}.typ", root=folder, font_paths=fonts.for_typst, **options
        )
        return made
