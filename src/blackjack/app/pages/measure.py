"""The pages of exact odds."""

import re
from typing import Any

from blackjack import analysis, casino
from blackjack.analysis.hand_query import read_values
from blackjack.app.flows.forms import field_of
from blackjack.app.flows.scenes import MoveOdds
from blackjack.app.pages import Values, Visit
from blackjack.app.queries import odds as query
from blackjack.app.queries.tables import sign_of, signs_with
from blackjack.casino.side_bet_terms import read_terms
from blackjack.core.cards import RANK_LETTERS, SUIT_LETTERS, Rank, read_ranks_and_suits
from blackjack.core.errors import CardError
from blackjack.core.options import Option
from blackjack.games import casino_only
from blackjack.reports import headlines, side_bets as side_bet_words
from blackjack.reports.game import assumptions
from blackjack.strategy.options import RULES, read_casino_rules

_TABLE_FIELD = "table-"  # And whatever tells it from the others.
_MOST_TABLES = 12  # To be compared at once.

_HAND = Option("Your hand", "", str, name="hand", default="T 6")
_UP = Option("Dealer", "", str, name="up", default="T")
_SEEN = Option("Cards seen", "", str, name="seen", default="")
_CASE_WORDS = {
    casino.Case.FREE: "From a free split",
    casino.Case.DOUBLED: "Doubled already",
    casino.Case.SUITED: "All of one suit",
    casino.Case.SPADES: "All spades",
}
_OTHERS = Option(
    "Rules from a sign",
    'Like "2 decks, hits soft 17". Put a semicolon between two tables.',
    lambda text: [read_casino_rules(table) for table in text.split(";") if table.strip()],
    "RULES",
    name="others",
    default=(),
)


def odds(visit: Visit) -> Values:
    cards = {option.name: _picked(visit, option) for option in (_HAND, _UP, _SEEN)}
    if all(card.rank is not Rank.TEN for card in visit.rules.deck):  # A picker draws a T as a 10.
        cards = {name: text.replace("T", "K") for name, text in cards.items()}
    return {**cards, "kind": field_of(_case_option(visit), _case(visit).value)}


def _case_option(visit: Visit) -> Option:
    cases = [case for case in visit.rules.variant.cases if case in _CASE_WORDS]
    choices = {"": "An ordinary hand"} | {case.value: _CASE_WORDS[case] for case in cases}
    return Option("Kind of hand", "", str, name="kind", default="", choices=choices)


def _case(visit: Visit) -> casino.Case:
    """A kind of hand that was chosen for another table is left behind with it."""
    chosen = visit.fields.get("kind", "")
    return casino.Case(chosen if chosen in _case_option(visit).choices else "")


def hand_odds(visit: Visit) -> Values:
    rules = visit.rules
    hand, up, seen = (_text(visit, option) for option in (_HAND, _UP, _SEEN))
    case = _case(visit)
    # The cards are added a field at a time, to find the one that is at fault.
    with _UP.at_fault():
        read_values(rules, up)
    with _HAND.at_fault():
        analysis.read_query(rules, hand, up, "", case)
    with _SEEN.at_fault():
        asked, found = query.hand_odds(rules, hand, up, seen, case)
    moves = []
    for move, value in found.actions.items():
        moves.append(MoveOdds(move, value.ev, value.win, value.push, value.lose))
    return {"notes": asked[1:], "found": found, "moves": moves, "words": headlines}


def compare(visit: Visit) -> Values:
    ticked = _ticked(visit)
    signs = [sign for sign in signs_with(visit.rules) if sign.is_casino]
    listed = [sign.rules for sign in signs]
    signs += [sign_of(rules) for rules in ticked if rules not in listed]
    others = field_of(_OTHERS, visit.fields.get(_OTHERS.name, ""))
    return {"signs": signs, "ticked": ticked, "others": others}


def ratings(visit: Visit) -> Values:
    tables = list(dict.fromkeys([*_ticked(visit), *_value(visit, _OTHERS)]))
    if not 1 <= len(tables) <= _MOST_TABLES:
        raise ValueError(f"choose from 1 to {_MOST_TABLES} tables")
    found = analysis.rate_tables(tables, visit.progress)
    return {"ratings": found, "words": headlines, "assumptions": assumptions}


def side_bets(visit: Visit) -> Values:
    options = map(_pays_option, casino.SIDE_BETS.values())
    pays = [field_of(each, _text(visit, each)) for each in options]
    return {"seen": _picked(visit, _SEEN), "pays": pays}


def side_bet_values(visit: Visit) -> Values:
    with RULES.at_fault():
        rules = casino_only(visit.rules)
    bets = [_value(visit, _pays_option(bet)) for bet in casino.SIDE_BETS.values()]
    with _SEEN.at_fault():
        found = query.side_bet_values(rules, bets, _text(visit, _SEEN))
    best_first = sorted(found.values, key=lambda value: -value.ev)
    return {"values": best_first, "words": headlines, "pays_words": side_bet_words.pays_words}


def _pays_option(bet: casino.Proposition) -> Option:
    def read(text: str) -> casino.SideBetTerms:
        # A sign may write 1,000 to 1.
        pays = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text).replace("to", ":")
        return read_terms(f"{bet.name}={pays}")

    return Option(
        bet.title,
        f"In order: {'; '.join(outcome.name for outcome in bet.outcomes)}.",
        read,
        "PAYS",
        write=lambda terms: terms.bet.pay_table,
        name=f"pays-{bet.name}",
        default=casino.SideBetTerms(bet),
    )


def _text(visit: Visit, option: Option) -> str:
    return visit.fields.get(option.name) or option.text_of(option.default)


def _value(visit: Visit, option: Option) -> Any:
    return option.value_or_default(visit.fields.get(option.name, ""))


def _picked(visit: Visit, option: Option) -> str:
    """As a picker holds its cards. An address may name a total, which has none to show."""
    try:
        cards = read_ranks_and_suits(_text(visit, option))
    except CardError:
        return ""
    return " ".join(
        RANK_LETTERS[rank] + ("" if suit is None else SUIT_LETTERS[suit]) for rank, suit in cards
    )


def _ticked(visit: Visit) -> list[casino.Rules]:
    texts = [text for name, text in visit.fields.items() if name.startswith(_TABLE_FIELD)]
    return list(dict.fromkeys(map(read_casino_rules, texts)))
