"""The pages of exact odds."""

from blackjack.app.pages import Values, Visit
from blackjack.app.queries import odds as query
from blackjack.app.queries.tables import signs_with
from blackjack.reports import side_bets as side_bet_words
from blackjack.reports.comparison import house_edge
from blackjack.reports.game import assumptions

_TABLE_FIELD = "table-"  # And a number.


def odds(visit: Visit) -> Values:
    return {}


def hand_odds(visit: Visit) -> Values:
    fields = visit.fields
    found = query.hand_odds(visit.rules, fields["hand"], fields["up"], fields.get("seen", ""))
    return {"found": found}


def compare(visit: Visit) -> Values:
    signs = [sign for sign in signs_with(visit.rules) if sign.rules.has_bets]
    return {"signs": signs, "ticked": _ticked(visit)}


def ratings(visit: Visit) -> Values:
    others = visit.fields.get("others", "").split(";")
    tables = _ticked(visit) + [text for text in others if text.strip()]
    found = query.compare_tables(tables, visit.progress)
    return {"ratings": found, "house_edge": house_edge, "assumptions": assumptions}


def side_bets(visit: Visit) -> Values:
    return {}


def side_bet_values(visit: Visit) -> Values:
    bets, seen = visit.fields.get("bets", ""), visit.fields.get("seen", "")
    return {"values": query.side_bet_values(visit.rules, bets, seen), "words": side_bet_words}


def _ticked(visit: Visit) -> list[str]:
    return [rules for name, rules in visit.fields.items() if name.startswith(_TABLE_FIELD)]
