"""Jinja for the site's own templates, which escape all that is not `Markup`."""

import re
from collections.abc import MutableMapping
from typing import Any

import markupsafe
from jinja2 import Environment, PackageLoader, StrictUndefined, nodes
from jinja2.compiler import CodeGenerator, Frame

_NEEDS_ESCAPING = re.compile("[&<>'\"]").search


def escape(value: object) -> object:
    """MarkupSafe's own makes a new `Markup` of everything that is printed, at each level of nesting."""
    if type(value) is markupsafe.Markup or (type(value) is str and not _NEEDS_ESCAPING(value)):
        return value
    return markupsafe.escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")
        self.writeline("from operator import call")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja's own first asks each function whether it wants the context, which none of ours does."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class SiteEnvironment(Environment):
    code_generator_class = _Generator

    def __init__(self) -> None:
        loader = PackageLoader("rulewright.site")
        # Folding constants costs more than it saves, since a build compiles every template afresh.
        super().__init__(
            loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False, optimized=False
        )

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every rendering copies them, which is slow from Jinja's chain of maps."""
        return super().make_globals(d) if d else self.globals
