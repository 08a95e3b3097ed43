"""The pages of exact odds."""

from blackjack import analysis
from blackjack.app.flows.scenes import MoveOdds
from blackjack.app.pages import Values, Visit
from blackjack.app.queries import odds as query
from blackjack.app.queries.tables import signs_with
from blackjack.games import casino_only
from blackjack.play.options import OPTIONS
from blackjack.reports import side_bets as side_bet_words
from blackjack.reports.comparison import house_edge
from blackjack.reports.game import assumptions
from blackjack.strategy.options import read_casino_rules

_TABLE_FIELD = "table-"  # And a number.
_MOST_TABLES = 12  # To be compared at once.


def odds(visit: Visit) -> Values:
    return {}


def hand_odds(visit: Visit) -> Values:
    fields = visit.fields
    asked, found = query.hand_odds(
        visit.rules, fields["hand"], fields["up"], fields.get("seen", "")
    )
    moves = []
    for move, value in found.actions.items():
        moves.append(MoveOdds(move, value.ev, value.win, value.push, value.lose))
    return {"asked": asked, "moves": moves, "dealer": found.dealer}


def compare(visit: Visit) -> Values:
    signs = [sign for sign in signs_with(visit.rules) if sign.is_casino]
    return {"signs": signs, "ticked": _ticked(visit)}


def ratings(visit: Visit) -> Values:
    others = visit.fields.get("others", "").split(";")
    texts = _ticked(visit) + [text for text in others if text.strip()]
    tables = list(dict.fromkeys(map(read_casino_rules, texts)))
    if not 1 <= len(tables) <= _MOST_TABLES:
        raise ValueError(f"choose from 1 to {_MOST_TABLES} tables")
    found = analysis.rate_tables(tables, visit.progress)
    return {"ratings": found, "house_edge": house_edge, "assumptions": assumptions}


def side_bets(visit: Visit) -> Values:
    return {}


def side_bet_values(visit: Visit) -> Values:
    bets = OPTIONS["side_bets"].value_or_default(visit.fields.get("bets", ""))
    found = query.side_bet_values(casino_only(visit.rules), bets, visit.fields.get("seen", ""))
    return {"values": found.values, "words": side_bet_words}


def _ticked(visit: Visit) -> list[str]:
    return [rules for name, rules in visit.fields.items() if name.startswith(_TABLE_FIELD)]
