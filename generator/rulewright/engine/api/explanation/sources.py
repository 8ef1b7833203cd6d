"""What a traced formula has read: other rules, inputs, entries and their rows."""

from collections.abc import Iterable, Iterator

from rulewright.engine.api.answers import Source
from rulewright.engine.api.explanation.traced_words import Wording
from rulewright.engine.display.formatter import field_for, keys_of
from rulewright.engine.display.words import key_label
from rulewright.engine.formula import ast
from rulewright.engine.formula.members import spelling
from rulewright.engine.formula.paths import root_of
from rulewright.engine.formula.tracer import Step
from rulewright.engine.graph.calculation import Calculation
from rulewright.engine.language import in_sentence, tr
from rulewright.engine.model.game import Entry
from rulewright.engine.model.values import Map, Record, Sheet, name_of

_MOST_SOURCES = 24


def own_path(part: str) -> str:
    """A part of an explanation's path, without the number of its sheet."""
    sheet, _, rest = part.partition(".")
    return rest if sheet.isdecimal() else part


def label_of(calculation: Calculation, path: str) -> str:
    item = keys_of(calculation, root_of(path)).get(path)
    if not isinstance(item, Entry):
        return calculation.label(path)
    return key_label(calculation.label(root_of(path)), calculation.run.game.kinds[item.kind], item.name)


def entry_source(entry: Entry) -> Source:
    """A player's own entry has no kind, and so no link."""
    source: Source = {"type": "entry", "id": entry.id, "label": entry.name}
    return source if entry.written is not None else {**source, "kind": entry.kind}


class SourceFinder:
    def __init__(self, wording: Wording, path: list[str]) -> None:
        self.sheets: list[Sheet] = []  # those that have been read, which a path names by number
        self._wording = wording
        self._calculation = wording.calculation
        self._path = path

    def within(self, steps: Iterable[Step | None]) -> list[Source]:
        inner = (each for step in steps if step for each in step.descendants())
        found = {repr(source): source for step in inner for source in self._of(step)}
        return list(found.values())[:_MOST_SOURCES]

    def beside(self, path: str) -> Source:
        """Another rule, key or input of the same sheet."""
        *above, last = self._path
        return self._named(self._calculation, path, [*above, last.removesuffix(own_path(last)) + path])

    def _of(self, step: Step) -> Iterator[Source]:
        calculation = self._calculation
        if step.path in calculation.inputs.slots or root_of(step.path) in calculation.plan.rules:
            yield self.beside(step.path)
        if not isinstance(step.node, ast.Member) or len(step.steps) < 2:
            return
        holder, key = step.steps[0].value, step.steps[1].value
        if isinstance(holder, Sheet) and isinstance(key, str | Entry):
            yield from self._in_sheet(step, step.node, holder, name_of(key))
        elif isinstance(holder, Entry) and not _is_rows(step.value):
            yield entry_source(holder)
        elif isinstance(holder, Record | Map) and (origin := holder.origin):
            source = entry_source(origin.entry)
            if origin.row:
                label = in_sentence(calculation.run.game.kinds[origin.entry.kind].fields[origin.field].label)
                row = tr(
                    "{name}, {label} row {number}", name=origin.entry.name, label=label, number=origin.row
                )
                source = {**source, "label": row, "field": origin.field, "row": origin.row}
            yield source

    def _in_sheet(self, step: Step, node: ast.Member, sheet: Sheet, written: str) -> Iterator[Source]:
        called = self._calculation.run.calculation(sheet)
        if (name := spelling(written, called.plan.names)) in called.plan.names:
            if sheet not in self.sheets:
                self.sheets.append(sheet)
            source = self._named(called, name, [*self._path, f"{self.sheets.index(sheet)}.{name}"])
            # Whose it is tells two sheets apart.
            yield (
                {**source, "label": self._wording.labelled(step)}
                if isinstance(node.target, ast.Name)
                else source
            )

    def _named(self, calculation: Calculation, own: str, path: list[str]) -> Source:
        rule, label = calculation.plan.rules.get(root_of(own)), label_of(calculation, own)
        if rule is None:
            text = self._wording.value(calculation.settled(own))
            return {"type": "input", "id": own, "label": label, "text": text}
        text = self._wording.value(self._wording.formatter.presented(calculation, own), field_for(rule))
        source: Source = {"type": "rule", "id": own, "label": label, "text": text}
        return (
            {**source, "path": path} if own == rule.name or own in keys_of(calculation, rule.name) else source
        )


def _is_rows(value: object) -> bool:
    """The row that is read from such a list is the better source."""
    return isinstance(value, tuple) and any(isinstance(row, Record) for row in value)
