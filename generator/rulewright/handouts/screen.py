"""The screen layout: one chapter, with each section under a banner."""

from rulewright.handouts.nodes import Node, heading, run
from rulewright.handouts.setting import Setter


def screen_nodes(setter: Setter, page: str) -> list[Node]:
    chapter = setter.book.chapter(page)
    body = setter.body(chapter.content)
    if not body or body[0]["type"] != "heading":
        body.insert(0, heading([run(chapter.title)], 2))
    return [node | {"style": "banner"} if node.get("style") == "section" else node for node in body]
