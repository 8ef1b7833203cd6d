"""Tells whether files have changed, by their names and contents and never by their dates."""

import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

_BYTES_AT_A_TIME = 2**16


def digest_of(folder: Path, files: Iterable[Path]) -> str:
    digest = sha256()
    for file in sorted(files, key=str):
        digest.update(os.fsencode(str(file).removeprefix(f"{folder}{os.sep}")) + b"\0")
        try:
            digest.update(_digest_of_file(file))
        except OSError as error:  # whoever reads it will say why
            digest.update(str(error.errno).encode())
    return digest.hexdigest()


def _digest_of_file(file: Path) -> bytes:
    """`hashlib.file_digest` clears a large buffer for each file, and a site has thousands of small ones."""
    digest = sha256()
    with file.open("rb", buffering=0) as content:
        while chunk := content.read(_BYTES_AT_A_TIME):
            digest.update(chunk)
    return digest.digest()


def paths_in(folder: Path) -> list[str]:
    """Of its files, from the folder and with forward slashes, in order. Links to folders are not followed."""
    start = len(f"{folder}{os.sep}")
    found = (f"{parent}/{name}"[start:] for parent, _, names in os.walk(folder) for name in names)
    return sorted(path.replace(os.sep, "/") for path in found)


def files_in(*folders: Path) -> list[Path]:
    """As MkDocs finds them: through links too, and whatever their names."""
    found = (walked for folder in folders for walked in os.walk(folder, followlinks=True))
    return [Path(parent, name) for parent, _, names in found for name in names]
