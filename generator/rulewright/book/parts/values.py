"""A value, as the engine shows it, becomes a line or blocks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Protocol

from rulewright.book.blocks import nodes as b
from rulewright.book.blocks.phrases import with_label
from rulewright.book.blocks.walk import joined, line_of, text_of, with_thumbnails
from rulewright.engine.display.shown import Part, Shown, is_blank
from rulewright.engine.language import spoken, trc
from rulewright.engine.model.game import Entry
from rulewright.engine.model.types import is_figure_type

NOTHING: b.Line = (b.Styled("muted", ("—",)),)
_LONGEST_FIGURE = 7
_LONGEST_LINE = 160
_LONGEST_ITEM = 60
_MOST_LOOSE_COLUMNS = 6
_NUMBER = re.compile(r"[-+−]?[0-9]+(?:[.,/][0-9]+)?")


class ProseReader(Protocol):
    """Prose holds macros, which make parts, which hold prose. This is the one way back round."""

    def __call__(self, text: str, entry: Entry | None = None) -> b.Blocks: ...


class PictureFinder(Protocol):
    def __call__(self, typed: str, entry: Entry) -> b.Line: ...


def is_number(shown: Shown) -> bool:
    return shown["type"] == "number" or (shown["type"] == "text" and bool(_NUMBER.fullmatch(shown["text"])))


def fits_a_line(shown: Shown) -> bool:
    match shown["type"]:
        case "text" | "prose":
            return len(shown["text"]) <= _LONGEST_LINE and "\n" not in shown["text"].strip()
        case "grid" | "sheet" | "image":
            return False
        case "list":
            return all(
                item["type"] != "record" and fits_a_line(item) and len(item["text"]) <= _LONGEST_ITEM
                for item in shown.get("items", [])
            )
        case "record" | "map":
            return (shown["type"] == "map" or len(shown["text"]) <= _LONGEST_LINE) and all(
                part["value"]["type"] != "record" and fits_a_line(part["value"])
                for part in shown.get("parts", [])
            )
        case _:
            return True


def is_description(name: str, shown: Shown) -> bool:
    """Text under one of the names that data from elsewhere has for a description, which needs no label."""
    return name in ("desc", "description", "text") and all(
        item["type"] in ("text", "prose") for item in shown.get("items", [shown])
    )


def plain_paragraphs(text: str) -> b.Blocks:
    if "\n" not in text:
        return (b.Paragraph((text,)),) if (text := text.strip()) else ()
    paragraphs = filter(None, map(str.strip, re.split(r"\n\s*\n", text)))
    return tuple(
        b.Paragraph(joined(((line,) for line in part.split("\n")), b.Break())) for part in paragraphs
    )


class ValueFormatter:
    """`owner` is the entry whose fields are in scope in any prose that is met."""

    def __init__(
        self, prose: ProseReader, owner: Entry | None = None, pictures: PictureFinder | None = None
    ) -> None:
        self._prose = prose
        self._pictures = pictures
        self._owner = owner

    def line(self, shown: Shown) -> b.Line:
        if is_blank(shown):
            return NOTHING
        match shown["type"]:
            case "text":
                return line_of(plain_paragraphs(shown["text"])) if "\n" in shown["text"] else (shown["text"],)
            case "number" | "flag":
                return (shown["text"],)
            case "entry":
                return (b.Link(b.Target("entry", shown["id"], shown["kind"]), (shown["text"],)),)
            case "prose":
                return line_of(self._prose(shown["text"], self._owner))
            case "dice":
                return (b.Dice(shown["text"]),)
            case "image" if self._pictures and self._owner:
                return self._pictures(shown["text"], self._owner)
            case "color":
                return (b.Swatch(shown["text"]),)
            case "list":
                items = shown["items"]
                is_nested = any(item["type"] in ("record", "list", "map") for item in items)
                return joined(self._counted(items), "; " if is_nested else ", ")
            case "record" if name := _name_of(shown):
                others = (part for part in shown["parts"] if part is not name and not is_blank(part["value"]))
                details = joined(map(self.pair, others))
                return (
                    *self.line(name["value"]),
                    *([b.Styled("muted", (" (", *details, ")"))] if details else []),
                )
            case "map" | "record" | "sheet" if shown.get("parts"):
                return joined(self.pair(part) for part in shown["parts"] if not is_blank(part["value"]))
            case _:
                return (shown["text"],)

    def blocks(self, shown: Shown, anchor: str = "", label: str = "") -> b.Blocks:
        """`anchor` starts the ids of a list's rows, and `label` heads the column that numbers them."""
        items = shown.get("items", [])
        match shown["type"]:
            case "prose":
                return self._prose(shown["text"], self._owner)
            case "text":
                return plain_paragraphs(shown["text"])
            case "grid":
                return (b.Map(shown["board"]),)
            case "record" | "sheet" | "map" if not fits_a_line(shown):
                return self.parts(shown.get("parts", []))
            case "list" if items and all(item["type"] == "record" for item in items):
                if anchor or _is_tabular(items):
                    return (self._table(items, anchor, label),)
                return self._records(items)
            case "list" if not fits_a_line(shown):
                each = tuple(self.blocks(item) for item in items)
                is_text = all(item["type"] in ("text", "prose", "image") for item in items)
                return (
                    tuple(block for blocks in each for block in blocks)
                    if is_text
                    else (b.Listing(False, each),)
                )
            case _:
                return (b.Paragraph(self.line(shown)),)

    def fact(self, label: str, shown: Shown) -> b.Fact:
        is_figure = is_number(shown) or is_figure_type(shown["type"])
        return b.Fact((label,), self.line(shown), is_figure and len(shown["text"]) <= _LONGEST_FIGURE)

    def parts(self, parts: list[Part]) -> b.Blocks:
        """Short parts as facts, then each long one under its label."""
        facts, sections = [], []
        for part in parts:
            if is_blank(value := part["value"]):
                continue
            if fits_a_line(value):
                facts.append(b.Fact(self._label(part), self.line(value)))
            else:
                sections.append(b.Section(part["label"], self.blocks(value)))
        return (b.Facts(tuple(facts)), *sections) if facts else tuple(sections)

    def pair(self, part: Part) -> b.Line:
        value = self.line(part["value"])
        if part["value"]["type"] in ("record", "map", "sheet") or len(part["value"].get("items", [])) > 1:
            return (*self._label(part), " (", *value, ")")
        if is_number(part["value"]):
            return (*self._label(part), "\u00a0", *value)
        return with_label(self._label(part), value)

    def _counted(self, items: list[Shown]) -> Iterator[b.Line]:
        """Three potions in a row are "Potion ×3"."""
        for item, run in groupby(items):
            count = len(list(run))
            if item["type"] == "entry" and count > 1:
                yield (*self.line(item), f"\u00a0×{count}")
            else:
                yield from [self.line(item)] * count

    def _label(self, part: Part) -> b.Line:
        return self.line(part["key"]) if "key" in part else (part["label"],)

    def _records(self, records: list[Shown]) -> b.Blocks:
        """Records too unlike or too long for a table, such as a monster's actions: each under its name."""
        items: list[b.Blocks] = []
        for record in records:
            parts, name = record.get("parts", []), _name_of(record)
            told = next(
                (part for part in parts if name and is_description(part["name"], part["value"])), None
            )
            text = self.blocks(told["value"]) if told else ()
            if name:
                lead = b.Styled("strong", (*self.line(name["value"]), "." if told else ""))
                first = text[0].content if text and isinstance(text[0], b.Paragraph) else ()
                text = (b.Paragraph((lead, " ", *first)), *text[bool(first) :])
            items.append(
                (*text, *self.parts([part for part in parts if part is not name and part is not told]))
            )
        return (b.Listing(False, tuple(items)),)

    def _table(self, records: list[Shown], anchor: str, label: str) -> b.Table:
        rows = [{part["name"]: part for part in record.get("parts", [])} for record in records]
        labels = {name: part["label"] for row in rows for name, part in row.items()}
        values = {name: [row[name]["value"] if name in row else None for row in rows] for name in labels}
        filled = {name: [v for v in column if v and not is_blank(v)] for name, column in values.items()}
        names = [name for name in labels if filled[name]]
        columns = [
            b.Column((labels[n],), "center" if all(map(is_number, filled[n])) else "left") for n in names
        ]
        lines = [[self.line(row[n]["value"]) if n in row else NOTHING for n in names] for row in rows]
        cells = [[b.Cell(with_thumbnails(line)) for line in row] for row in lines]
        is_plural = label.endswith("s") and not label.endswith(("ss", "ies", "ses", "xes", "hes"))
        heading = label[:-1] if is_plural and spoken().is_english else trc("number", "No.")
        own = {word.casefold() for name in names for word in (name, labels[name])}
        is_numbered = not own.isdisjoint((heading.casefold(), anchor.removesuffix("s").casefold()))
        if (
            anchor
            and names
            and not is_numbered
            and not _names_its_rows([row[0] for row in cells], columns[0])
        ):
            columns.insert(0, b.Column((heading,), "center"))
            for number, row in enumerate(cells, 1):
                row.insert(0, b.Cell((str(number),)))
        return b.Table(
            tuple(columns),
            tuple(b.Row(tuple(row), f"{anchor}-{n}" if anchor else "") for n, row in enumerate(cells, 1)),
        )


def _name_of(record: Shown) -> Part | None:
    for part in record.get("parts", []):
        if part["name"] == "name" and not is_blank(part["value"]) and fits_a_line(part["value"]):
            return part
    return None


def _is_tabular(records: list[Shown]) -> bool:
    parts = [part for record in records for part in record.get("parts", [])]
    return len({part["name"] for part in parts}) <= _MOST_LOOSE_COLUMNS and all(
        len(part["value"]["text"]) <= 2 * _LONGEST_ITEM
        and not is_description(part["name"], part["value"])
        and fits_a_line(part["value"])
        for part in parts
    )


def _names_its_rows(cells: list[b.Cell], column: b.Column) -> bool:
    """Whether a first column tells its rows apart by itself, by name or by counting them."""
    texts = [text_of(cell.content) for cell in cells]
    if column.align == "center":
        return texts == [str(number) for number in range(1, len(texts) + 1)]
    return len(set(texts)) == len(texts) and "—" not in texts
