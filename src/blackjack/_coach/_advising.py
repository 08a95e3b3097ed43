"""Works advice out from the cards that a view shows."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from blackjack import casino, lab
from blackjack._cards import BEST_TOTAL, RANK_VALUES, values_of
from blackjack._coach._advice import Advice, Facts
from blackjack._coach._narrowing import narrowed_rules
from blackjack._coach._running_out import could_run_out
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
    advise = _ADVISERS[view.phase]
    return advise(view, seat, hand, up)._replace(bet=seat.bet)


def advise_cards(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    gone: Sequence[int],
    splits: bool = True,
    first_chance: bool = True,
) -> Advice:
    odds = hand_odds(rules, hand, up, gone, splits, first_chance)
    unseen = _unseen(rules, [*hand, up, *gone])
    # After a peek, the hole card is one of the unseen cards, and is known to make no natural.
    peeked = rules.peek and up in (1, 10) and "blackjack" not in odds.dealer
    hole = [n * (peeked and up + value != 11) for value, n in unseen.items()]
    left = [n - held / (sum(hole) or 1) for n, held in zip(unseen.values(), hole, strict=True)]
    facts = Facts(
        bust=sum(left[BEST_TOTAL - sum(hand) :]) / sum(left),
        dealer_bust=odds.dealer.get("bust", 0.0),
        stand_wins=(odds.actions.get("stand") or odds.actions["hold"]).win or 0.0,
        to_charlie=(rules.charlie or 0) - len(hand),
        blackjack=odds.dealer.get("blackjack", 0.0),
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
    caveat = "the shoe ran out" if view.ran_out else ""
    if not any(unseen.values()):  # There is no hole card, and the next card is a discard.
        unseen = _unseen(view.rules, values_of(view.seen[len(view.discards) :]))
        caveat = "the shoe is empty, so the discards are counted back in"
    elif not view.rules.peek and could_run_out(view, unseen, dealer_plays=False):
        caveat = "the shoe may run out before the dealer's second card"
    tens = unseen[10] / sum(unseen.values())
    actions = {"decline": Value(0.0), "insure": Value(clean(tens - (1 - tens) / 2))}
    return Advice(best_first(actions), hand, up, None, Facts(tens=tens), caveat)


def _advise_early_surrender(
    view: casino.View, seat: casino.Seat, hand: tuple[int, ...], up: int
) -> Advice:
    """To decline is to play on as well as can be, with insurance if that pays."""

    def play_on(seat: casino.Seat, insurance: float) -> tuple[float, Advice]:
        advice = _advise_play(view, seat, hand, up)
        values = {move: value.ev for move, value in advice.actions.items()}
        values["surrender"] -= advice.facts.blackjack / 2  # From here on it is late.
        return max(values.values()) + insurance, advice

    ways = [play_on(seat, 0)]
    premium = Decimal(seat.bet) / 2
    if up == 1 and seat.spare >= premium:
        gain = _advise_insurance(view, seat, hand, up).actions["insure"].ev
        if gain > 0:
            ways.append(play_on(seat._replace(insurance=premium), gain))
    declined, advice = max(ways, key=lambda way: way[0])
    actions = {"decline": Value(clean(declined)), "surrender": advice.actions["surrender"]}
    earlier = (each for other in view.seats[: view.turn] for each in other.hands)
    if not advice.caveat and any(not (each.natural or each.surrendered) for each in earlier):
        caveat = "playing on leaves out what the earlier seats' next cards will tell you"
        advice = advice._replace(caveat=caveat)
    return advice._replace(actions=best_first(actions))


def _advise_play(view: casino.View, seat: casino.Seat, hand: tuple[int, ...], up: int) -> Advice:
    moves = casino.legal_moves(view.rules, hand, up, len(seat.hands), seat.spare >= seat.bet)
    splits = casino.Move.SPLIT in moves
    rules, caveat = narrowed_rules(view, seat, splits)
    if could_run_out(view, _unseen(rules, values_of(view.seen)), dealer_plays=True):
        caveat = "the shoe may run out before the dealer has played"
    if view.ran_out and rules.peek:
        caveat = "the hole card may have come from the shoe that ran out"
    on_the_table = list(values_of(view.seen[len(view.discards) :]))
    for value in (*hand, up):
        on_the_table.remove(value)

    def advise(gone: Sequence[int]) -> Advice:
        return advise_cards(rules, hand, up, gone, splits, view.phase is Phase.EARLY_SURRENDER)

    try:
        advice = advise([*values_of(view.discards), *on_the_table])
    except OddsError:
        try:
            advice = advise(on_the_table)
            caveat = "the shoe may run out, so the discards are counted back in"
        except OddsError:
            advice = advise([])
            caveat = "the cards may run out, so the other hands are counted back in"
    actions = {move: value for move, value in advice.actions.items() if casino.Move(move) in moves}
    if rules.original_bet_only and view.hand:
        actions = {move: _spared(value, advice.facts.blackjack) for move, value in actions.items()}
    return advice._replace(actions=actions, caveat=caveat)


def _spared(value: Value, blackjack: float) -> Value:
    """The value to a hand that a dealer natural only pushes, as OBO does all but a seat's first."""
    if value.push is None or value.lose is None:
        return Value(clean(value.ev + blackjack))
    push, lose = value.push + blackjack, value.lose - blackjack
    return Value(clean(value.ev + blackjack), value.win, clean(push), clean(lose))


_ADVISERS = {
    Phase.EARLY_SURRENDER: _advise_early_surrender,
    Phase.INSURANCE: _advise_insurance,
    Phase.PLAY: _advise_play,
}
