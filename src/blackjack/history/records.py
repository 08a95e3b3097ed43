"""The game record: a finished game as one JSON object, and the file of them that --log keeps."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from blackjack import casino, lab
from blackjack.core.cards import Card
from blackjack.core.errors import file_failure
from blackjack.core.numbers import as_number
from blackjack.games import Hand, SeatedGame

FORMAT = 1

Record = dict[str, Any]  # A game, or a part of one, as JSON has it.
StoredRecord = tuple[int, str, str]  # A game's id, its time, and its record as text.


def record_of(game: SeatedGame) -> Record:
    view = game.engine.view
    record: Record = {
        "format": FORMAT,
        "rules": str(view.rules),
        "dealer": _cards(view.dealer, view.dealer_total),
    }
    if isinstance(view, lab.View):
        record["dealer_draws"] = view.dealer_draws
        named_hands = zip(game.names, view.hands, strict=True)
        record["seats"] = [{"name": name, "hands": [_hand(hand)]} for name, hand in named_hands]
        return record
    if not game.carries_chips:
        record["separate_bankroll"] = True
    record["seats"] = [_casino_seat(game, view, index) for index in _recorded_seats(game, view)]
    return record


def _recorded_seats(game: SeatedGame, view: casino.View) -> list[int]:
    """A person who sits out has one seat, with no hands. An empty spot beside others has none."""
    first_spots = {game.names.index(name) for name in game.names}
    return [index for index, seat in enumerate(view.seats) if seat.hands or index in first_spots]


def _casino_seat(game: SeatedGame, view: casino.View, index: int) -> Record:
    seat = view.seats[index]
    record: Record = {
        "name": game.names[index],
        "hands": [_casino_hand(hand, view.rules) for hand in seat.hands],
        "insurance": as_number(seat.insurance),
        "net": as_number(seat.net),
        "bankroll": as_number(seat.bankroll),
    }
    if view.side_bets:
        record["side_bets"] = [_side_bet(wager) for wager in seat.side_bets]
    if index < game.computers:
        record |= {"bankroll": None, "computer": True}
    return record


def _casino_hand(hand: casino.Hand, rules: casino.Rules) -> Record:
    record = _hand(hand) | {"bet": hand.bet, "net": as_number(hand.net)}
    if rules.variant.has_free_stakes:
        record["free"] = hand.free
    return record


def _side_bet(wager: casino.Wager) -> Record:
    return {
        "name": wager.proposition.name,
        "pays": [as_number(outcome.rate) for outcome in wager.proposition.outcomes],
        "stake": as_number(wager.stake),
        "outcome": wager.outcome,
        "net": as_number(wager.net),
    }


def _hand(hand: Hand) -> Record:
    assert hand.result
    return _cards(hand.cards, hand.total) | {"result": hand.result.value}


def _cards(cards: Sequence[Card | None], total: int | None) -> Record:
    return {"cards": [str(card) for card in cards], "total": total}


def record_lines(games: Iterable[StoredRecord]) -> Iterator[str]:
    """Each game's record with its id and time."""
    for number, when, record in games:
        # Joining the text is many times as fast as reading and writing it as JSON.
        keys = record.removeprefix("{")
        yield f'{{"id": {number}, "played_at": "{when}", {keys}\n'


class Log:
    """Opens the file at once, so that a bad path fails before any game is played."""

    def __init__(self, path: str) -> None:
        self._path = path
        try:
            self._file = open(path, "ab", buffering=0)  # noqa: SIM115
        except OSError as error:
            raise file_failure("write the log", path, error) from None
        self._start = b"\n" if _ends_mid_line(path) else b""

    def append(self, game: SeatedGame) -> None:
        # One write a line keeps the lines of two games whole in a shared log.
        line = self._start + json.dumps(record_of(game)).encode() + b"\n"
        self._start = b""
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError as error:
            raise file_failure("write the log", self._path, error) from None

    def close(self) -> None:
        self._file.close()


def _ends_mid_line(path: str) -> bool:
    if not (os.path.isfile(path) and os.path.getsize(path) and os.access(path, os.R_OK)):
        return False
    with open(path, "rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() != b"\n"
