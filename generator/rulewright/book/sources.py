"""Text that an author wrote, and the way from a fault in it back to its file and line."""

from dataclasses import dataclass
from pathlib import Path

from rulewright.book.markup import without_code
from rulewright.reading.mistakes import Mistake, Place


@dataclass(frozen=True)
class Fault:
    """A mistake not yet placed. Jinja knows its `line`; Markdown, read after it, only what was `typed`."""

    message: str
    line: int = 0
    typed: str = ""


def placed_in_file(fault: Fault, file: str, text: str) -> list[Mistake]:
    """A fault in a Markdown file, on every line that has it."""
    if fault.line:
        return [Mistake(Place(file, fault.line), fault.message)]
    lines = list(enumerate(without_code(text).split("\n"), 1))
    found = [number for number, line in lines if fault.typed in line]
    # What is nowhere as typed was put together by the template.
    opening = fault.typed[:2]
    found = (
        found or [number for number, line in lines if opening in line.partition("{{")[0] and "{{" in line][:1]
    )
    return [Mistake(Place(file, number), fault.message) for number in found or [1]]


def placed_in_prose(fault: Fault, place: Place, text: str, root: Path) -> Mistake:
    """A fault in a value of a data file, which may run over several lines from `place`."""
    if place.file.endswith((".yml", ".yaml")):
        typed = text.split("\n")[fault.line - 1 : fault.line] if fault.line else [fault.typed]
        lines = (root / place.file).read_text(encoding="utf-8-sig", errors="replace").split("\n")
        span = 0
        for number, line in enumerate(lines[place.line - 1 :], place.line):
            if any(part.strip() in line for part in typed):
                return Mistake(Place(place.file, number), fault.message)
            span += len(line.strip())
            if span > len(text):
                break
    return Mistake(place, fault.message)
