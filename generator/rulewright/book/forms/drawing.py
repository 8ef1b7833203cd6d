"""Fills in the templates of a form and of an odds chart."""

from operator import itemgetter

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulewright.book.forms.description import Describer
from rulewright.book.forms.shapes import ProseToHtml
from rulewright.engine import Engine
from rulewright.engine.answers import Shown

_templates = Environment(
    loader=PackageLoader("rulewright.book.forms"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
_templates.filters["id_and_name"] = itemgetter("id", "name")


def calculator_form(
    engine: Engine, calculator: str, *, prose: ProseToHtml, site_root: str, own_page: bool
) -> str:
    """`site_root` leads from the page to the site's root. Only on its own page does a form use the address."""
    form = Describer(engine, prose).form(calculator, own_page)
    return _templates.get_template("form.html").render(form=form, game_root=f"{site_root}{engine.game.id}/")


def odds_chart(label: str, shown: Shown) -> str:
    return _templates.get_template("odds.html").render(label=label, shown=shown)
