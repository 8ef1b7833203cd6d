"""A calculator as a form, and odds as a chart: what a page holds before any script runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from rulewright.book.forms.description import Describer
from rulewright.engine.answers import Shown

if TYPE_CHECKING:
    from rulewright.book.drawing import Drawing


def draw_calculator(draw: Drawing, calculator_id: str, own_page: bool) -> Markup:
    """Only on its own page does a calculator keep its inputs in the address."""
    form = Describer(draw).form(calculator_id, own_page)
    return draw.render("forms/form.html", form=form)


def draw_odds(draw: Drawing, shown: Shown, label: str) -> Markup:
    return draw.render("forms/odds.html", shown=shown, label=label)
