"""Works advice out from the cards that a view shows."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from blackjack import casino, lab
from blackjack.analysis.coach.advice import Advice, Facts
from blackjack.analysis.coach.narrowing import narrowed_rules
from blackjack.analysis.coach.running_out import could_run_out
from blackjack.analysis.exact import odds_for
from blackjack.analysis.hand_query import Holding, Query, holding_of, in_case
from blackjack.analysis.values import OddsError, Value, best_first, clean
from blackjack.core.cards import BEST_TOTAL, best_total, values_of
from blackjack.core.rounds import Phase
from blackjack.core.variants import Case
from blackjack.games import Rules, View, hand_in_play, up_value

_ANY_HAND = Holding()
_odds = lru_cache(maxsize=2048)(odds_for)  # A fresh deck brings the same cards again and again.


@lru_cache(maxsize=16)
def advise_view(view: View) -> Advice:
    assert view.turn is not None
    hand, up = values_of(hand_in_play(view).cards), up_value(view)
    if isinstance(view, lab.View):
        return _advise_lab(view, view.turn, hand, up)
    seat = view.seats[view.turn]
    advise = _ADVISERS[view.phase]
    return advise(view, seat, hand, up)._replace(bet=seat.bet)


def advise_fresh_hand(rules: Rules, hand: tuple[int, ...], up: int, case: Case) -> Advice:
    query = Query(rules, (tuple(sorted(hand)),), up, ())
    return _advice_for(in_case(query, case or rules.variant.case_of(hand, [None])), hand)


def advise_cards(
    rules: Rules,
    hand: tuple[int, ...],
    up: int,
    gone: Sequence[int],
    splits: bool = True,
    first_chance: bool = True,
    holding: Holding = _ANY_HAND,
) -> Advice:
    hands, gone = (tuple(sorted(hand)),), tuple(sorted(gone))
    return _advice_for(Query(rules, hands, up, gone, "", splits, first_chance, holding), hand)


def _advice_for(query: Query, hand: tuple[int, ...]) -> Advice:
    rules, up, variant = query.rules, query.up, query.rules.variant
    odds = _odds(query)
    unseen = _unseen(rules, [*hand, up, *query.gone])
    last_card = BEST_TOTAL - best_total(sum(hand), 1 in hand)
    standing = odds.actions[rules.word_for("stand")]
    charlie = rules.charlie if isinstance(rules, casino.Rules) else None
    facts = Facts(
        bust=_chance_to_bust(hand, up, unseen, query.peeked),
        dealer_bust=odds.dealer.get("bust", 0.0),
        stand_wins=standing.win or 0.0,
        to_charlie=(charlie or 0) - len(hand),
        blackjack=odds.dealer.get("blackjack", 0.0),
        is_near_bonus=last_card <= 10 and bool(variant.bonus([*hand, last_card])[1]),
    )
    return Advice(
        odds.actions, hand, up, None, facts, "", query.holding.case, variant.free_moves(hand)
    )


def _chance_to_bust(hand: Sequence[int], up: int, unseen: dict[int, int], peeked: bool) -> float:
    drawable: dict[int, float] = dict(unseen)
    if peeked:
        # One of the unseen cards is the hole card, and it is known to make no natural.
        holes = {value: copies for value, copies in unseen.items() if copies and up + value != 11}
        for value, copies in holes.items():
            drawable[value] -= copies / sum(holes.values())
    busting = sum(copies for value, copies in drawable.items() if sum(hand) + value > BEST_TOTAL)
    return busting / sum(drawable.values())


def _unseen(rules: Rules, seen: Sequence[int]) -> dict[int, int]:
    """The copies left of each value, from the ace to the ten."""
    in_one_deck, gone = enumerate(rules.variant.copies, 1), Counter(seen)
    return {value: max(copies * rules.decks - gone[value], 0) for value, copies in in_one_deck}


def _on_the_table(view: casino.View) -> list[int]:
    """The values of the cards that are face up in this round."""
    return list(values_of(view.seen[len(view.discards) :]))


def _advise_lab(view: lab.View, turn: int, hand: tuple[int, ...], up: int) -> Advice:
    others = view.hands[:turn] + view.hands[turn + 1 :]
    gone = [card.value for other in others for card in other.cards]
    advice = advise_cards(view.rules, hand, up, gone)
    could_draw_twice = len(hand) + 2 <= view.rules.card_limit
    if could_draw_twice and any(other.in_play for other in others):
        return advice._replace(caveat="a draw leaves out what the others' next cards will tell you")
    return advice


def _advise_insurance(
    view: casino.View, seat: casino.Seat, hand: tuple[int, ...], up: int
) -> Advice:
    unseen = _unseen(view.rules, values_of(view.seen))
    caveat = "the shoe ran out" if view.ran_out else ""
    if not any(unseen.values()):  # There is no hole card, and the next card is a discard.
        unseen = _unseen(view.rules, _on_the_table(view))
        caveat = "the shoe is empty, so the discards are counted back in"
    elif not view.rules.peek and could_run_out(view, unseen, dealer_plays=False):
        caveat = "the shoe may run out before the dealer's second card"
    tens = unseen[10] / sum(unseen.values())
    gain = tens - (1 - tens) / 2  # Insurance costs half a bet, and pays a whole one.
    actions = {"decline": Value(0.0), "insure": Value(clean(gain))}
    return Advice(best_first(actions), hand, up, None, Facts(tens=tens), caveat)


def _advise_early_surrender(
    view: casino.View, seat: casino.Seat, hand: tuple[int, ...], up: int
) -> Advice:
    """To decline is to play on as well as can be, with insurance if that pays."""

    def play_on(seat: casino.Seat) -> tuple[float, Advice]:
        advice = _advise_play(view, seat, hand, up)
        values = {move: value.ev for move, value in advice.actions.items()}
        # A later surrender saves nothing from a natural.
        values["surrender"] -= advice.facts.blackjack / 2
        return max(values.values()), advice

    declined, advice = play_on(seat)
    premium = Decimal(seat.bet) / 2
    if up == 1 and seat.spare >= premium:
        gain = _advise_insurance(view, seat, hand, up).actions["insure"].ev
        if gain > 0:
            # The premium may leave too few chips for a double or a split.
            insured, advice_if_insured = play_on(seat._replace(insurance=premium))
            if insured + gain > declined:
                declined, advice = insured + gain, advice_if_insured
    actions = {"decline": Value(clean(declined)), "surrender": advice.actions["surrender"]}
    earlier_hands = [each for other in view.seats[: view.turn] for each in other.hands]
    others_play_first = any(not (each.natural or each.surrendered) for each in earlier_hands)
    if others_play_first and not advice.caveat:
        caveat = "playing on leaves out what the earlier seats' next cards will tell you"
        advice = advice._replace(caveat=caveat)
    return advice._replace(actions=best_first(actions))


def _advise_play(view: casino.View, seat: casino.Seat, hand: tuple[int, ...], up: int) -> Advice:
    can_pay = seat.spare >= seat.bet
    moves = casino.legal_moves(view.rules, hand, up, len(seat.hands), can_pay)
    if view.case is Case.DOUBLED:
        moves = casino.RESCUE_MOVES
    splits = casino.Move.SPLIT in moves
    rules, caveat = narrowed_rules(view, seat, splits)
    if could_run_out(view, _unseen(rules, values_of(view.seen)), dealer_plays=True):
        caveat = "the shoe may run out before the dealer has played"
    if view.ran_out and rules.peek:
        caveat = "the hole card may have come from the shoe that ran out"
    other_hands = _on_the_table(view)
    for value in (*hand, up):
        other_hands.remove(value)

    holding = _holding(view, seat) if rules.variant_word else _ANY_HAND
    if splits and holding.suits and rules.splits > 1 and not caveat:
        caveat = "a split leaves out the suits of any pair cards still to come"

    def advise(gone: Sequence[int]) -> Advice:
        first_chance = view.phase is Phase.EARLY_SURRENDER
        return advise_cards(rules, hand, up, gone, splits, first_chance, holding)

    # The calculator refuses a shoe that could run out, so cards are put back until it answers.
    try:
        advice = advise([*values_of(view.discards), *other_hands])
    except OddsError:
        try:
            advice = advise(other_hands)
            caveat = "the shoe may run out, so the discards are counted back in"
        except OddsError:
            advice = advise([])
            caveat = "the cards may run out, so the other hands are counted back in"
    actions = {move: value for move, value in advice.actions.items() if casino.Move(move) in moves}
    if rules.original_bet_only and view.hand > 0:
        natural = advice.facts.blackjack
        actions = {move: _pushing_on_a_natural(value, natural) for move, value in actions.items()}
    return advice._replace(actions=actions, caveat=caveat)


def _holding(view: casino.View, seat: casino.Seat) -> Holding:
    cards = seat.hands[view.hand].cards
    others = (Counter(view.seen) - Counter(cards)).elements()
    holding = holding_of(
        view.rules,
        [(card.rank, card.suit) for card in cards],
        [(card.rank, card.suit) for card in others],
    )
    may_double = len(seat.hands) == 1 or view.rules.double_after_split
    return holding._replace(case=view.case, pays_for_doubles=may_double and seat.spare >= seat.bet)


def _pushing_on_a_natural(value: Value, blackjack: float) -> Value:
    """Under OBO a dealer natural takes only a seat's first bet, and pushes its later hands."""
    if value.push is None or value.lose is None:
        return Value(clean(value.ev + blackjack))
    push, lose = value.push + blackjack, value.lose - blackjack
    return Value(clean(value.ev + blackjack), value.win, clean(push), clean(lose))


_ADVISERS = {
    Phase.EARLY_SURRENDER: _advise_early_surrender,
    Phase.INSURANCE: _advise_insurance,
    Phase.PLAY: _advise_play,
}
