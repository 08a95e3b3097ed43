"""Exact answers: a hand's odds, and what side bets are worth."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack import analysis, casino
from blackjack.analysis.side_bet_odds import SideBetValue, read_suited_cards, side_bet_value
from blackjack.games import Rules
from blackjack.reports.advice import query_lines


class HandOdds(NamedTuple):
    asked: Sequence[str]  # The question in words.
    odds: analysis.Odds


class SideBetValues(NamedTuple):
    cards_seen: int
    values: Sequence[SideBetValue]


def hand_odds(rules: Rules, hand: str, up: str, seen: str, case: casino.Case) -> HandOdds:
    query = analysis.read_query(rules, hand, up, seen, case)
    return HandOdds(query_lines(query), analysis.odds_for(query))


def side_bet_values(
    rules: casino.Rules, named: Sequence[casino.SideBetTerms], seen: str
) -> SideBetValues:
    """For all the usual side bets, if none is named."""
    bets = [terms.bet for terms in named] or casino.SIDE_BETS.values()
    gone = read_suited_cards(seen, rules)
    return SideBetValues(len(gone), [side_bet_value(bet, rules, gone) for bet in bets])
