"""A crawl of a built site: every address that it names is on the site, and every anchor on its page."""

import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin

from tests.conftest import LANTERN

ROOT = "http://site.invalid/some/sub-path/"
THEME_CREDIT = "https://squidfunk.github.io/mkdocs-material/"
# A host serves this at any depth, so its addresses need `site_url`.
NOT_FOUND_PAGE = "404.html"


@dataclass
class Document(HTMLParser):
    addresses: set[str] = field(default_factory=set)
    anchors: list[str] = field(default_factory=list)

    def __post_init__(self):
        super().__init__()

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.addresses |= {attributes[name] for name in ("href", "src") if name in attributes}
        if "id" in attributes:
            self.anchors.append(attributes["id"])
        if "data-form" in attributes:
            self.addresses |= linked_in(json.loads(attributes["data-form"]))


def linked_in(data):
    """The addresses in whatever HTML a piece of JSON holds."""
    if isinstance(data, str):
        return set(re.findall(r'<a [^>]*href="([^"]*)"', data))
    members = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return {address for member in members for address in linked_in(member)}


def read(file):
    document = Document()
    if file.suffix == ".html":
        document.feed(file.read_text(encoding="utf-8"))
    elif file.suffix == ".css":
        document.addresses = set(
            re.findall(r"""url\(["']?(?!["']?data:)([^"')]+)["']?\)""", file.read_text("utf-8"))
        )
    return document


def crawl(folder):
    """The files that are reached from the home page, and the addresses that lead nowhere."""
    documents, faults = {}, []
    waiting = [("", "")]
    # The search offers addresses too, from the site's root.
    for index in folder.glob("*/search.json"):
        waiting += [("", item["address"]) for item in json.loads(index.read_bytes())]
    while waiting:
        source, written = waiting.pop()
        address, anchor = urldefrag(urljoin(ROOT + source, written))
        path = unquote(address.removeprefix(ROOT).partition("?")[0])
        path += "index.html" if address.endswith("/") else ""
        if not address.startswith(ROOT):
            faults += [] if address == THEME_CREDIT else [f"{source}: {written} is off the site"]
        elif not (folder / path).is_file():
            faults.append(f"{source}: {written} is dead")
        else:
            if path not in documents:
                documents[path] = document = read(folder / path)
                waiting += [(path, onward) for onward in document.addresses]
                if len(set(document.anchors)) < len(document.anchors):
                    faults.append(f"{path} has an anchor twice")
            if anchor and unquote(anchor) not in documents[path].anchors:
                faults.append(f"{source}: {written} has no such anchor")
    return set(documents), faults


def files_of(folder, pattern):
    return {file.relative_to(folder).as_posix() for file in folder.rglob(pattern)}


def test_the_four_games_have_no_dead_link_and_no_page_that_nothing_leads_to(games_site_dir):
    reached, faults = crawl(games_site_dir)
    assert faults == []
    assert files_of(games_site_dir, "*.html") - reached == {NOT_FOUND_PAGE}
    assert "code-red/monsters/carrion-craver/index.html" in reached


def test_every_pdf_is_linked(build_site):
    folder = build_site(LANTERN, pdf=True)
    reached, faults = crawl(folder)
    assert faults == []
    assert "lantern/handouts/rulebook.pdf" in reached
    assert files_of(folder, "*.pdf") <= reached


def test_the_crawl_finds_each_sort_of_fault(tmp_path):
    (tmp_path / "index.html").write_text(
        '<a id="top" href="#top"></a><a href="#foot"></a><a href="gone/"></a><img src="/rooted.png">'
    )
    assert sorted(crawl(tmp_path)[1]) == [
        "index.html: #foot has no such anchor",
        "index.html: /rooted.png is off the site",
        "index.html: gone/ is dead",
    ]
