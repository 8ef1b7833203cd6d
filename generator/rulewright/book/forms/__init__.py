"""A calculator as a form, and odds as a chart: what a page holds before any script runs."""

from rulewright.book.forms.drawing import calculator_form, odds_chart

__all__ = ["calculator_form", "odds_chart"]
