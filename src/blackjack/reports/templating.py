"""The templates of this package. Every value is escaped, so a user's text stays text."""

from jinja2 import Environment, PackageLoader, StrictUndefined

CARD_MARK = '<meta name="generator" content="blackjack plan">'  # It tells a card from other files.

_templates = Environment(
    loader=PackageLoader("blackjack.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals["card_mark"] = CARD_MARK


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(template).render(values)
