"""PDF handouts, set by Typst from the same blocks as the site.

A layout's module turns a book into nodes (nodes.py), which travel as JSON to the layout of the same name
in typst/.
"""

from rulewright.handouts.printer import Printer, unprintable
from rulewright.handouts.publishing import Published, print_handouts

__all__ = ["Printer", "Published", "print_handouts", "unprintable"]
