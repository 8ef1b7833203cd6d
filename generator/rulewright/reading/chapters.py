"""A game's chapters: their text, their order, and that each has an address of its own."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from rulewright.engine.model import Game
from rulewright.reading.files import Files, name_of, read_text
from rulewright.reading.findings import Findings, Unreadable
from rulewright.reading.keys import Keys
from rulewright.reading.mistakes import Place


@dataclass(frozen=True)
class Chapter:
    path: str  # under content/<game>/, with forward slashes and `.md`
    file: str  # as shown in messages
    text: str


def chapter_path(typed: str) -> str:
    return f"{typed[:-3] if typed.lower().endswith('.md') else typed}.md"


def page_folder(path: str) -> str:
    """The folder that a Markdown file becomes: `a/b.md` and `a/b/index.md` both give `a/b/`."""
    file = PurePosixPath(path)
    folder = file.parent if file.stem in ("index", "README") else file.with_suffix("")
    return "".join(f"{part}/" for part in folder.parts)


def has_errata(game: Game) -> bool:
    return bool(game.rulings) or any(example.printed for example in game.examples)


def read_chapters(folder: Path, files: Files, settings: Keys) -> list[Chapter]:
    """Those that game.yml lists, then the rest by name. The front page is first unless it is listed."""
    findings = settings.findings
    chapters: dict[str, Chapter] = {}
    for file in files.walk(folder, findings) if files.is_usable(folder, findings) and folder.is_dir() else ():
        if file.suffix.lower() == ".md":
            path, place = chapter_path(name_of(file.relative_to(folder).as_posix())), files.place(file)
            try:
                text = read_text(file, place)
            except Unreadable as error:
                findings.add(error.place, error.message)
                findings.lost.add("chapters")
                text = ""
            chapters[path] = Chapter(path, place.file, text)
    paths = zip(settings.list("chapters"), map(chapter_path, settings.words("chapters")), strict=True)
    listed = [path for node, path in paths if settings.is_known(node, path, chapters, "chapter")]
    front = [path for path in chapters if not page_folder(path) and path not in listed]
    return [chapters[path] for path in dict.fromkeys([*front, *listed, *chapters])]


def check_addresses(chapters: list[Chapter], game: Game, findings: Findings) -> None:
    """A chapter may share a kind's address, and then introduces its table. It may share no other."""
    taken = {
        f"{kind.id}/{entry_id}/".casefold(): f"the entry `{kind.id}/{entry_id}`"
        for kind in game.kinds.values()
        for entry_id in kind.entries
    }
    taken |= {f"calculators/{name}/".casefold(): f"the calculator `{name}`" for name in game.calculators}
    taken |= {"rulings/": "the page of rulings"} if has_errata(game) else {}
    taken |= {"handouts/": "the page of handouts"} if game.handouts else {}
    for chapter in chapters:
        address = page_folder(chapter.path)
        if other := taken.get(address.casefold()):
            message = f"This chapter and {other} would both stand at {game.id}/{address}. Rename the chapter."
            findings.add(Place(chapter.file), message)
        taken.setdefault(address.casefold(), chapter.file)
