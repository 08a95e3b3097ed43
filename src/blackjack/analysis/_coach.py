"""The coach: from a view to what each move is worth, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from blackjack import casino, lab
from blackjack._cards import BEST_TOTAL, Card
from blackjack._games import LAB, GameRules, View, decks_of
from blackjack.analysis._hands import count, full_shoe
from blackjack.analysis._queries import hand_odds
from blackjack.analysis._values import TIE, Odds, OddsError, Value, best_first, clean


@dataclass(frozen=True)
class Advice:
    actions: dict[str, Value]  # Per unit bet, best first.
    hand: tuple[int, ...]  # Card values, with an ace as 1.
    up: int
    bet: int | None  # The lab has no bets.
    facts: dict[str, float]  # Chances and counts that explain the advice.
    caveat: str = ""  # Why the figures are not exact, if they are not.

    @property
    def best(self) -> str:
        return next(iter(self.actions))

    def cost(self, move: str) -> float:
        """How much less than the best move this one is worth, per unit bet."""
        cost = self.actions[self.best].ev - self.actions[move].ev
        return cost if cost > TIE else 0.0


def can_advise(view: View) -> bool:
    if isinstance(view, lab.View):
        return not view.over
    return view.phase in (casino.Phase.PLAY, casino.Phase.INSURANCE)


@lru_cache(maxsize=16)
def advise(view: View) -> Advice:
    """Advice for the seat to move, from the view alone."""
    assert view.turn is not None and view.dealer[-1]
    up = view.dealer[-1].value
    if isinstance(view, lab.View):
        return _advise_lab(view, view.turn, up)
    if view.phase is casino.Phase.INSURANCE:
        return _advise_insurance(view, view.seats[view.turn].hands[0])
    return _advise_casino(view, view.seats[view.turn], up)


def advise_hand(rules: GameRules, hand: Sequence[int], up: int) -> Advice:
    """Advice for a hand dealt from a full shoe."""
    odds = hand_odds(rules, hand, up, [])
    return Advice(odds.actions, tuple(hand), up, None, _facts(rules, hand, up, [], odds))


def _values(cards: Sequence[Card]) -> tuple[int, ...]:
    return tuple(card.value for card in cards)


def _advise_lab(view: lab.View, turn: int, up: int) -> Advice:
    hand = _values(view.hands[turn].cards)
    others = view.hands[:turn] + view.hands[turn + 1 :]
    gone = [card.value for other in others for card in other.cards]
    odds = hand_odds(LAB, hand, up, gone)
    caveat = ""
    if len(hand) < 4 and any(other.in_play for other in others):
        caveat = "a draw leaves out what the others' next cards will tell you"
    return Advice(odds.actions, hand, up, None, _facts(LAB, hand, up, gone, odds), caveat)


def _advise_insurance(view: casino.View, hand: casino.Hand) -> Advice:
    unseen = full_shoe(view.rules.decks) - count(_values(view.seen))
    ten = float(unseen[9] / unseen.sum())
    actions = {"decline": Value(0.0), "insure": Value(clean(ten - (1 - ten) / 2))}
    caveat = "the shoe ran out" if view.ran_out else ""
    return Advice(best_first(actions), _values(hand.cards), 1, hand.bet, {"ten": ten}, caveat)


def _advise_casino(view: casino.View, seat: casino.Seat, up: int) -> Advice:
    hand = _values(seat.hands[view.hand].cards)
    splits = casino.Move.SPLIT in view.moves
    rules, caveat = _rules_for_split(view, seat) if splits else (view.rules, "")
    if view.ran_out and rules.peek:
        caveat = "the hole card came from the shoe that ran out"
    on_the_table = list(_values(view.seen[len(view.discards) :]))
    for value in (*hand, up):
        on_the_table.remove(value)
    for counted in ([*_values(view.discards), *on_the_table], on_the_table, []):
        try:
            odds = hand_odds(rules, hand, up, counted, splits)
            break
        except OddsError:
            caveat = "the shoe may run out, so the discards are counted back in"
    legal = {move.value for move in view.moves}
    actions = {move: value for move, value in odds.actions.items() if move in legal}
    return Advice(actions, hand, up, seat.bet, _facts(rules, hand, up, counted, odds), caveat)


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


def _facts(
    rules: GameRules, hand: Sequence[int], up: int, gone: Sequence[int], odds: Odds
) -> dict[str, float]:
    unseen = (full_shoe(decks_of(rules)) - count([*hand, up, *gone])).astype(float)
    if isinstance(rules, casino.Rules) and rules.peek and up in (1, 10):
        # The hole card is one of the unseen cards, and is known to make no natural.
        hole = unseen.copy()
        hole[10 - up] = 0
        unseen -= hole / hole.sum()
    stand = odds.actions.get("stand") or odds.actions["hold"]
    return {
        "bust": float(unseen[BEST_TOTAL - sum(hand) :].sum() / unseen.sum()),
        "dealer bust": odds.dealer.get("bust", 0.0),
        "to charlie": (getattr(rules, "charlie", None) or 0) - len(hand),
        "stand wins": stand.win or 0.0,
    }
