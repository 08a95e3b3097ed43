"""Works advice out from the cards that a view shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from blackjack import casino, lab
from blackjack._cards import BEST_TOTAL, RANK_VALUES, values_of
from blackjack._coach._advice import Advice, Facts
from blackjack._games import Rules, View, hand_in_play, up_value
from blackjack._rounds import Phase
from blackjack.analysis import OddsError, Value, best_first, clean, hand_odds


@lru_cache(maxsize=16)
def advise_view(view: View) -> Advice:
    assert view.turn is not None
    hand, up = values_of(hand_in_play(view).cards), up_value(view)
    if isinstance(view, lab.View):
        return _advise_lab(view, view.turn, hand, up)
    seat = view.seats[view.turn]
    advise = _advise_insurance if view.phase is Phase.INSURANCE else _advise_casino
    return advise(view, seat, hand, up)._replace(bet=seat.bet)


def advise_cards(
    rules: Rules, hand: tuple[int, ...], up: int, gone: Sequence[int], splits: bool = True
) -> Advice:
    odds = hand_odds(rules, hand, up, gone, splits)
    unseen = _unseen(rules, [*hand, up, *gone])
    # After a peek, the hole card is one of the unseen cards, and is known to make no natural.
    hole = [n * (rules.peek and up in (1, 10) and up + value != 11) for value, n in unseen.items()]
    left = [n - held / (sum(hole) or 1) for n, held in zip(unseen.values(), hole, strict=True)]
    facts = Facts(
        bust=sum(left[BEST_TOTAL - sum(hand) :]) / sum(left),
        dealer_bust=odds.dealer.get("bust", 0.0),
        stand_wins=(odds.actions.get("stand") or odds.actions["hold"]).win or 0.0,
        to_charlie=(rules.charlie or 0) - len(hand),
    )
    return Advice(odds.actions, hand, up, None, facts)


def _unseen(rules: Rules, seen: Sequence[int]) -> dict[int, int]:
    """The copies left of each value, from the ace to the ten."""
    left = Counter(RANK_VALUES * 4 * rules.decks) - Counter(seen)
    return {value: left[value] for value in range(1, 11)}


def _advise_lab(view: lab.View, turn: int, hand: tuple[int, ...], up: int) -> Advice:
    others = view.hands[:turn] + view.hands[turn + 1 :]
    advice = advise_cards(
        view.rules, hand, up, [v for other in others for v in values_of(other.cards)]
    )
    if len(hand) < 4 and any(other.in_play for other in others):
        return advice._replace(caveat="a draw leaves out what the others' next cards will tell you")
    return advice


def _advise_insurance(
    view: casino.View, seat: casino.Seat, hand: tuple[int, ...], up: int
) -> Advice:
    unseen = _unseen(view.rules, values_of(view.seen))
    tens = unseen[10] / sum(unseen.values())
    actions = {"decline": Value(0.0), "insure": Value(clean(tens - (1 - tens) / 2))}
    caveat = "the shoe ran out" if view.ran_out else ""
    return Advice(best_first(actions), hand, up, None, Facts(tens=tens), caveat)


def _advise_casino(view: casino.View, seat: casino.Seat, hand: tuple[int, ...], up: int) -> Advice:
    splits = casino.Move.SPLIT in view.moves
    rules, caveat = _rules_for_split(view, seat) if splits else (view.rules, "")
    if view.ran_out and rules.peek:
        caveat = "the hole card came from the shoe that ran out"
    on_the_table = list(values_of(view.seen[len(view.discards) :]))
    for value in (*hand, up):
        on_the_table.remove(value)
    for counted in ([*values_of(view.discards), *on_the_table], on_the_table, []):
        try:
            advice = advise_cards(rules, hand, up, counted, splits)
            break
        except OddsError:
            caveat = "the shoe may run out, so the discards are counted back in"
    legal = {move.value for move in view.moves}
    actions = {move: value for move, value in advice.actions.items() if move in legal}
    return advice._replace(actions=actions, caveat=caveat)


def _rules_for_split(view: casino.View, seat: casino.Seat) -> tuple[casino.Rules, str]:
    """The rules as the seat's hands and chips narrow them, and what that leaves inexact."""
    rules, caveat = view.rules, ""
    aces = seat.hands[view.hand].cards[0].value == 1
    splits = rules.splits + 1 - len(seat.hands) if rules.resplit_aces or not aces else 1
    if view.hand + 1 < len(seat.hands):
        caveat = "a split leaves out its effect on your hands still to play"
    bets = int(seat.spare // seat.bet)
    doubles = splits + 1 if rules.double_after_split and not aces else 0
    # With one spare bet nothing can follow the split, which narrower rules say exactly.
    if doubles and 1 < bets < splits + doubles:
        caveat = "your chips may not cover every double and resplit after a split"
    narrowed = replace(
        rules, splits=min(splits, bets), double_after_split=bool(doubles and bets > 1)
    )
    return narrowed, caveat
