"""Between merging and validation: the players' edition loses all that is for the game master.

No later step can leak what it never gets, and whatever public still names it finds nothing there. The game
master's edition keeps it all, with `audience` spelt one way. Nodes are replaced and never changed, since
YAML's aliases share them.
"""

from collections.abc import Collection
from dataclasses import replace
from operator import is_

from rulewright.engine.errors import UserError
from rulewright.engine.model.game import GM
from rulewright.engine.names import slug
from rulewright.reading.diagnostics.collector import Diagnostics
from rulewright.reading.files.secret_texts import Secrets, chapter_for, text_for
from rulewright.reading.formats.audience import ALL, KEY, is_like_key, names_the_gm, read_audience
from rulewright.reading.formats.nodes import Node
from rulewright.reading.formats.records import Record
from rulewright.reading.formats.secret_passages import MAY_HOLD_ONE, may_hold_secrets, without_secret_sections
from rulewright.reading.game.parsed import ParsedGame, ParsedKind
from rulewright.reading.schema.conversions import list_of

_FIELD_LISTS = ("columns", "hidden")
_SecretFields = dict[str, "_SecretFields | None"]  # None for one that is secret, or else those within it


def edition_of(game: ParsedGame, secrets: Secrets, diagnostics: Diagnostics) -> ParsedGame:
    return _Editor(secrets, diagnostics).edit(game)


class _Editor:
    def __init__(self, secrets: Secrets, diagnostics: Diagnostics) -> None:
        self.secrets = secrets
        self.diagnostics = diagnostics

    def edit(self, game: ParsedGame) -> ParsedGame:
        documents = dict(game.documents)
        settings, kinds = documents["game"], dict(game.kinds)
        declared = settings.parts.get("kinds", Node(None, settings.place))
        public = self._kept(declared.parts)
        for id in declared.parts.keys() - public.keys():
            for record in kinds.pop(slug(id)).records if slug(id) in kinds else ():
                self._hide(record.node, record.key)
        declarations = {slug(id): id for id in public}
        for key, kind in kinds.items():
            id, fields = declarations.get(key, ""), _SecretFields()
            if id:
                public[id], fields = self._declaration(public[id])
            kinds[key] = self._kind(kind, public.get(id), fields)
        if declared.parts:
            documents["game"] = replace(
                settings, value=settings.parts | {"kinds": replace(declared, value=public)}
            )
        for name in ("rulings", "handouts", "examples"):
            node = documents[name]
            if isinstance(node.value, list):
                documents[name] = replace(
                    node, value=[kept for each in node.value if (kept := self._thing(each))]
                )
            elif node.parts:
                documents[name] = replace(node, value=self._kept(node.parts))
        with self.diagnostics.apart_from_rules():
            chapters = {
                path: chapter and chapter_for(chapter, self.secrets, self.diagnostics)
                for path, chapter in game.chapters.items()
            }
        edition = replace(
            game,
            documents={name: self._texts(node) for name, node in documents.items()},
            calculators={id: self._texts(node) for id, node in self._kept(game.calculators).items()},
            kinds=kinds,
            chapters=chapters,
        )
        return replace(edition, inherited=_inherited(edition) | {KEY: GM if self.secrets.are_shown else ""})

    def _kept(self, things: dict[str, Node]) -> dict[str, Node]:
        return {id: kept for id, node in things.items() if (kept := self._thing(node, id))}

    def _thing(self, node: Node, id: str = "") -> Node | None:
        """None if it is left out. A misspelt key is left for validation to refuse."""
        if KEY not in node.parts:
            return node
        parts = {key: part for key, part in node.parts.items() if key != KEY}
        if self._audience(node.parts[KEY]) != GM:
            return replace(node, value=parts)
        self._hide(node, id)
        return replace(node, value=parts | {KEY: Node(GM, node.place)}) if self.secrets.are_shown else None

    def _audience(self, node: Node) -> str:
        try:
            return read_audience(str(node.plain() or ""))
        except UserError as error:
            self.diagnostics.add(node.place, str(error))
            return ""

    def _hide(self, node: Node, id: str) -> None:
        names = (
            name.value
            for key in ("id", "name", "aliases", "label", "title")
            if key in node.parts
            for name in list_of(node.parts[key])
        )
        self.secrets.add(str(node.plain()), id, *map(str, names))

    def _declaration(self, node: Node) -> tuple[Node, _SecretFields]:
        """Of a kind or a field, without its secret fields."""
        fields = node.parts.get("fields")
        if not (fields and fields.parts):
            return node, {}
        kept = self._kept(fields.parts)
        secret: _SecretFields = dict.fromkeys(fields.parts.keys() - kept.keys())
        for name in kept:
            kept[name], inner = self._declaration(kept[name])
            secret |= {name: inner} if inner else {}
        parts = node.parts | {"fields": replace(fields, value=kept)}
        gone = _gone(secret)
        for key in parts.keys() & _FIELD_LISTS if gone else ():
            names = [name for name in list_of(parts[key]) if slug(str(name.value)) not in gone]
            parts[key] = replace(parts[key], value=names)
        if "default" in parts:
            parts["default"] = self._without(parts["default"], secret)
        return replace(node, value=parts), secret

    def _without(self, node: Node, fields: _SecretFields) -> Node:
        """A record, or the records in a list or map, without these fields."""
        if not fields or not isinstance(node.value, list | dict):
            return node
        if isinstance(node.value, list):
            return replace(node, value=[self._without(item, fields) for item in node.value])
        gone, parts = _gone(fields), {}
        for key, part in node.value.items():
            if slug(key) in gone:
                self.secrets.add(str(part.plain()))
            else:
                parts[key] = self._without(part, fields.get(key) or fields)
        return replace(node, value=parts)

    def _kind(self, kind: ParsedKind, declaration: Node | None, fields: _SecretFields) -> ParsedKind:
        is_declared = bool(declaration and KEY in declaration.nearest(["fields"]).parts)
        alike = set(filter(is_like_key, {key for record in kind.records for key in record.parts}))
        said = [[key for key in record.parts if key in alike] if alike else [] for record in kind.records]
        # A column of that name is the kind's own if it says other things too. `gm` hides all the same.
        own = {KEY} if is_declared else set()
        own |= {
            key
            for record, keys in zip(kind.records, said, strict=True)
            for key in keys
            if key in kind.headings and not _is_for(record.parts[key], (ALL, ""))
        }
        records = [
            self._record(record, keys, own, fields) if keys or fields else record
            for record, keys in zip(kind.records, said, strict=True)
        ]
        kept = [record for record in records if record.audience != GM or self.secrets.are_shown]
        for record in kept:
            if record.node.derived(_may_hold_secrets):
                record.node = self._texts(record.node)
        used = {key for record in kept for key in record.parts} if any(said) else kind.headings
        return replace(
            kind, records=kept, headings={name: key for name, key in kind.headings.items() if name in used}
        )

    def _record(self, record: Record, keys: list[str], own: Collection[str], fields: _SecretFields) -> Record:
        parts, audience = dict(record.parts), ""
        for key in keys:
            if key not in own and (slug(key) == KEY or _is_for(parts[key], ())):
                audience = self._audience(parts.pop(key)) or audience
            elif parts[key].value:
                audience = GM if _is_for(parts[key], ()) else ""
        if audience == GM:
            self._hide(record.node, record.key)
        gone = _gone(fields)
        for key in list(parts) if fields else ():
            if slug(key) in gone:
                self.secrets.add(str(parts.pop(key).plain()))
            else:
                parts[key] = self._without(parts[key], fields.get(key) or {})
        return replace(record, node=replace(record.node, value=parts), audience=GM if audience == GM else "")

    def _texts(self, node: Node) -> Node:
        """Without the passages for the game master, wherever they stand. The same node if it has none."""
        if isinstance(node.value, str):
            return self._text(node, node.value)
        if isinstance(node.value, list):
            items = list(map(self._texts, node.value))
            return node if all(map(is_, items, node.value)) else replace(node, value=items)
        parts = {key: self._texts(part) for key, part in node.parts.items()}
        return node if all(map(is_, parts.values(), node.parts.values())) else replace(node, value=parts)

    def _text(self, node: Node, text: str) -> Node:
        if (public := without_secret_sections(text)) is not text:
            self.secrets.add(text)
            text = text if self.secrets.are_shown else public
            node = replace(node, value=text)
        if not MAY_HOLD_ONE.search(text) or node.is_html:
            return node
        text, lines = text_for(text, node.lines, node.place, self.secrets, self.diagnostics)
        return replace(node, value=text, lines=lines if node.lines else ())


def _may_hold_secrets(parts: dict[str, Node]) -> bool:
    texts = (part.value if isinstance(part.value, str) else _text_within(part) for part in parts.values())
    return any(map(may_hold_secrets, texts))


def _text_within(node: Node) -> str:
    return "\n".join([str(scalar.value) for scalar in node.scalars()])


def _gone(fields: _SecretFields) -> set[str]:
    return {slug(name) for name, inner in fields.items() if inner is None}


def _is_for(node: Node, others: tuple[str, ...]) -> bool:
    """Whether a value names the game master, or is one of some other words."""
    text = str(node.plain() or "").strip().casefold()
    return text in others or (len(text.split()) <= 2 and names_the_gm(text))


def _inherited(game: ParsedGame) -> dict[str, object]:
    """What it has changed and retitled names only what it still has."""
    things = {
        *(f"calculators/{id}" for id in game.calculators),
        *(f"rulings/{id}" for id in game.documents["rulings"].parts),
        *(f"chapters/{path}" for path, chapter in game.chapters.items() if chapter),
    }
    changed = game.inherited.get("changed")
    titles = game.inherited.get("former_titles")
    things |= {f"kinds/{id}" for id in game.documents["game"].nearest(["kinds"]).parts}
    if not isinstance(changed, tuple) or not isinstance(titles, dict):
        return game.inherited
    return game.inherited | {
        "changed": tuple(filter(things.__contains__, changed)),
        "former_titles": {part: found for part, found in titles.items() if part in things},
    }
