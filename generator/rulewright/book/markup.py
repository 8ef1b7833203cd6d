"""The subset of Markdown that chapters and prose use, read into an element tree. HTML stays text."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import lru_cache
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

FENCE = re.compile(
    r"^(?P<indent>[ >]*)(?P<fence>`{3,}|~{3,})[^`\n]*\n(?P<code>(?:.*\n)*?)[ >]*(?P=fence)[`~]* *$",
    re.MULTILINE,
)
_CODE_SPAN = re.compile(r"(?<!`)(`{1,3})[^`\n]+\1")
_LINK = r"\[\[(?!\[)((?:[^\[\]\n]|\n(?!\n)){1,500})\]\]"
_BAR = "\ufdd2"
_ESCAPED_BAR = "\ufdd3"


def without_code(text: str) -> str:
    """The text with its code blanked out, and every line where it was."""
    return _CODE_SPAN.sub("", FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text))


def with_bars(text: str) -> str:
    """Text out of the tree, with the bars that were hidden from the table reader put back."""
    return text.replace(_BAR, "|").replace(_ESCAPED_BAR, "\\|")


class _BookLink(InlineProcessor):
    """`[[target|label]]` becomes `<ref to="target">label</ref>`."""

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        target, _, label = m[1].replace(_ESCAPED_BAR, _BAR).partition(_BAR)
        link = Element("ref", to=self.unescape(target))
        link.text = label.strip() or AtomicString("")
        return link, m.start(), m.end()


def _new_markdown() -> Markdown:
    markdown = Markdown(extensions=["tables", "admonition", "footnotes", "sane_lists"])
    markdown.preprocessors.deregister("html_block")
    for name in ("html", "entity", "automail"):
        markdown.inlinePatterns.deregister(name)
    # After code spans and backslashes, before every other kind of link.
    markdown.inlinePatterns.register(_BookLink(_LINK, markdown), "book_link", 178)
    markdown.treeprocessors.deregister("prettify")
    markdown.ESCAPED_CHARS += ["<", "~"]
    return markdown


_MARKDOWN = _new_markdown()


@lru_cache(maxsize=5_000)  # after an edit under a preview, nearly every text is as it was
def _parsed(text: str) -> Element:
    text = re.sub(_LINK, lambda link: link[0].replace("\\|", _ESCAPED_BAR).replace("|", _BAR), text)
    lines = text.split("\n")
    _MARKDOWN.reset()
    _MARKDOWN.parser.state.clear()  # a text that was nested too deeply has left it midway
    for preprocessor in _MARKDOWN.preprocessors:
        lines = preprocessor.run(lines)
    root: Element = _MARKDOWN.parser.parseDocument(lines).getroot()  # type: ignore[assignment]
    for treeprocessor in _MARKDOWN.treeprocessors:
        treeprocessor.run(root)
    return root


class MarkdownReader:
    def __init__(self, lift_code: Callable[[str], str]) -> None:
        """`lift_code` gives the token that stands for a fenced block of code."""
        self._lift_code = lift_code

    def tree(self, text: str) -> Element:
        return deepcopy(_parsed(FENCE.sub(self._lifted, text)))

    def _lifted(self, fence: re.Match[str]) -> str:
        indent = fence["indent"]
        code = "\n".join(line.removeprefix(indent) for line in fence["code"].splitlines())
        return indent + self._lift_code(code)
