"""A link past the header and the navigation, on every page.

Material has one only on a page with headings, and it leads to the first of them, past whatever comes before.
"""

import re
from typing import Any

from rulewright.site.html.renderer import TEMPLATES

_PLACE = re.compile(r'(<div data-md-component="skip">)\s*(?:<a [^>]*>\s*([^<]*?)\s*</a>\s*)?(?=</div>)')
_CONTENT = '<article class="md-content__inner md-typeset">'


def with_skip_link(html: str) -> str:
    """Zensical's pages have one. A page whose template has its own markup in either place is left alone."""
    place = _PLACE.search(html)
    if not place or '"#__skip"' in place[0] or _CONTENT not in html:
        return html
    parts: Any = TEMPLATES.get_template("skip_link.html").module
    rest = html[place.end() :].replace(_CONTENT, _CONTENT + str(parts.landing), 1)
    return html[: place.end(1)] + str(parts.link(place[2] or "")) + rest
