"""The game record: a finished game as one JSON object."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from blackjack import casino, lab
from blackjack._cards import Card
from blackjack._dialogue import player_name
from blackjack._games import View, rules_of

FORMAT = 1


def _number(chips: Decimal) -> int | float:
    return int(chips) if chips == int(chips) else float(chips)


def _cards(cards: Sequence[Card | None], total: int | None) -> dict[str, Any]:
    return {"cards": [str(card) for card in cards], "total": total}


def _hand(hand: lab.Hand | casino.Hand) -> dict[str, Any]:
    assert hand.result
    return _cards(hand.cards, hand.total) | {"result": hand.result.value}


def _casino_seat(seat: casino.Seat) -> dict[str, Any]:
    return {
        "hands": [_hand(hand) | {"bet": hand.bet, "net": _number(hand.net)} for hand in seat.hands],
        "insurance": _number(seat.insurance),
        "net": _number(seat.net),
        "bankroll": _number(seat.bankroll),
    }


def record_of(view: View) -> dict[str, Any]:
    record = {
        "format": FORMAT,
        "rules": str(rules_of(view)),
        "dealer": _cards(view.dealer, view.dealer_total),
    }
    if isinstance(view, lab.View):
        record["dealer_draws"] = view.dealer_draws
        seats = [{"hands": [_hand(hand)]} for hand in view.hands]
    else:
        seats = [_casino_seat(seat) for seat in view.seats]
    return record | {"seats": [{"name": player_name(n)} | seat for n, seat in enumerate(seats)]}
