"""Where each part of a book stands on the site."""

from urllib.parse import quote

from rulewright.book.blocks import Target
from rulewright.reading.chapters import page_folder


def page_of(game: str, target: Target) -> str:
    """The page that holds a target, as a path from the site's root."""
    match target.type:
        case "entry":
            return f"{game}/{target.kind}/{target.id}/"
        case "kind":
            return f"{game}/{target.id}/"
        case "chapter":
            return page_folder(f"{game}/{target.id}")
        case "calculator":
            return f"{game}/calculators/{target.id}/"
        case "ruling":
            return f"{game}/rulings/"
        case "handouts":
            return f"{game}/handouts/"
        case "page" | "url":
            return target.id


def address_of(game: str, target: Target, root: str = "") -> str:
    """A target as a URL. `root` leads from the linking page to the site's root: `../../`."""
    if target.type == "url":
        return target.id
    anchor = target.id if target.type == "ruling" else target.anchor
    return (root + quote(page_of(game, target)) or "./") + (f"#{quote(anchor)}" if anchor else "")


def root_from(page: str) -> str:
    return "../" * page.count("/")
