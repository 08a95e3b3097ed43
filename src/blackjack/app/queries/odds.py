"""Exact answers: a hand's odds, a table's chart, tables side by side, and side bets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack import analysis, casino
from blackjack.analysis.coach import playbook
from blackjack.analysis.side_bet_odds import SideBetValue, read_suited_cards, side_bet_value
from blackjack.app.flows.scenes import ChartScene, MoveOdds
from blackjack.core.progress import Progress
from blackjack.games import Rules, read_rules
from blackjack.reports.advice import query_lines

MOST_TABLES = 12  # To be compared at once.


class HandOdds(NamedTuple):
    asked: Sequence[str]  # The question in words.
    moves: Sequence[MoveOdds]  # The best first.
    dealer: Mapping[str, float]  # The chance of each final total.


def hand_odds(rules: Rules, hand: str, up: str, seen: str) -> HandOdds:
    query = analysis.read_query(rules, hand, up, seen)
    odds = analysis.odds_for(query)
    moves = []
    for move, value in odds.actions.items():
        moves.append(MoveOdds(move, value.ev, value.win, value.push, value.lose))
    return HandOdds(query_lines(query), moves, odds.dealer)


def table_chart(rules: Rules) -> ChartScene:
    return ChartScene(rules, playbook(rules).chart)


def compare_tables(texts: Sequence[str], progress: Progress) -> list[analysis.Rating]:
    """The best first."""
    tables = list(dict.fromkeys(_casino_only(read_rules(text)) for text in texts))
    if not 1 <= len(tables) <= MOST_TABLES:
        raise ValueError(f"choose from 1 to {MOST_TABLES} tables")
    return analysis.rate_tables(tables, progress)


def side_bet_values(rules: Rules, bets: str, seen: str) -> list[SideBetValue]:
    """For all the usual side bets, if none is named."""
    decks = _casino_only(rules).decks
    named = [terms.bet for terms in casino.read_side_bets(bets)] if bets else []
    gone = read_suited_cards(seen, decks)
    return [side_bet_value(bet, decks, gone) for bet in named or casino.SIDE_BETS.values()]


def _casino_only(rules: Rules) -> casino.Rules:
    if not isinstance(rules, casino.Rules):
        raise ValueError("the lab game has no bets: choose a casino table")
    return rules
