"""An entry's fields and description, as stat blocks, tables and templates all show them."""

from rulewright.book.blocks import nodes as b
from rulewright.book.memo import memoized
from rulewright.book.parts.entries.html_text import html_blocks
from rulewright.book.parts.values import (
    PictureFinder,
    ProseReader,
    ValueFormatter,
    fits_a_line,
    plain_paragraphs,
)
from rulewright.engine import Engine
from rulewright.engine.display.shown import Shown, without_keys
from rulewright.engine.model.game import Entry, Kind

_MOST_LONG_VALUES = 5_000  # the first so many are kept, and the latest


class EntryFields:
    def __init__(self, engine: Engine, prose: ProseReader, pictures: PictureFinder) -> None:
        self._pictures = pictures
        self.game = engine.game
        self.engine = engine
        self.prose = prose
        self._short_values: dict[tuple[str, str, str], Shown] = {}
        self._long_values: dict[tuple[str, str, str], Shown] = {}

    def shown(self, entry: Entry, field: str) -> Shown:
        """Tables ask again and again for what is short. All the rest would be most of a big book's memory."""
        key = (entry.kind, entry.id, field)
        shown = self._short_values.get(key) or self._long_values.get(key)
        if shown is None:
            shown = self.engine.show_field(entry, field)
            if fits_a_line(shown) or shown["type"] in ("grid", "sheet"):
                self._short_values[key] = shown
            else:
                if len(self._long_values) == _MOST_LONG_VALUES:
                    self._long_values.popitem()
                self._long_values[key] = shown
        return shown

    def visible(self, entry: Entry, field: str) -> Shown:
        """Without the keys within it that its kind hides."""
        shown, hidden = self.shown(entry, field), self.game.kinds[entry.kind].hidden
        return without_keys(shown, hidden) if hidden else shown

    @memoized
    def short_column(self, kind: str, field: str) -> list[Shown] | None:
        """What is visible of each entry's value, if all of them fit a line."""
        column = []
        for entry in self.game.kinds[kind].entries.values():
            if not fits_a_line(shown := self.visible(entry, field)):
                return None
            column.append(shown)
        return column

    def description(self, entry: Entry) -> b.Blocks:
        match self.game.kinds[entry.kind].markup_of(entry):
            case "markdown":
                return self.prose(entry.description, entry)
            case "html":
                return html_blocks(entry.description)
            case _:
                return plain_paragraphs(entry.description)

    def portrait(self, entry: Entry) -> b.Image | None:
        name = portrait_field(self.game.kinds[entry.kind])
        line = self.formatter(entry).line(self.shown(entry, name)) if name else ()
        return next((part for part in line if isinstance(part, b.Image)), None)

    def formatter(self, owner: Entry | None = None) -> ValueFormatter:
        return ValueFormatter(self.prose, owner, self._pictures)


def portrait_field(kind: Kind) -> str:
    images = (name for name, field in kind.fields.items() if field.type.name == "image")
    return next((name for name in images if name not in kind.hidden), "")
