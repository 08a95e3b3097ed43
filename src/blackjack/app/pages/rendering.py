"""HTML from the templates. Every value is escaped, so a user's text stays text."""

from base64 import b64encode
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from blackjack.app.flows.json_form import json_form
from blackjack.app.pages import grids
from blackjack.app.queries import tables
from blackjack.reports import bars, figures, game
from blackjack.strategy.counting import LARGEST_COUNT
from blackjack.strategy.spreads import LARGEST_BET, MOST_SPOTS


def link(page: str, /, **fields: object) -> str:
    """To a page, with those fields that have a value."""
    return link_with(page, fields)


def link_with(page: str, fields: Mapping[str, object]) -> str:
    """The same for a visitor's fields, whose names could clash with those of arguments."""
    query = urlencode({name: value for name, value in fields.items() if value})
    return f"#/{page}?{query}" if query else f"#/{page}"


def as_download(html: str) -> str:
    """The address of a link that saves this page."""
    return f"data:text/html;base64,{b64encode(html.encode()).decode()}"


def _picture(name: str, *data: Any) -> str:
    """Of one of the plots."""
    from blackjack.reports import plots

    markup: str = getattr(plots, name)(*data)
    return markup


_templates = Environment(
    loader=PackageLoader("blackjack.app.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    link=link,
    link_with=link_with,
    zip=zip,
    grids=grids,
    picture=_picture,
    counted=figures.counted,
    edge_words=tables.edge_words,
    describe=game.describe,
    short_rules=game.short_rules,
    spans_of=bars.spans_of,
    spread_limits=(LARGEST_COUNT, LARGEST_BET, MOST_SPOTS),
    sign_of=tables.sign_of,
    signs_with=tables.signs_with,
)
_templates.filters.update(
    json_form=json_form, money=figures.money, percent=figures.percent, signed=figures.signed
)


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)
