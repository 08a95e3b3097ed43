"""What is said of a game of either kind: its rules, hands, chips and results."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from textwrap import wrap
from typing import NamedTuple

from blackjack import casino, lab
from blackjack.core.cards import BEST_TOTAL, Card, hand_total, is_soft
from blackjack.core.rounds import Phase, Result
from blackjack.games import Hand, Rules, View, bet_limits, casino_only

Names = Sequence[str]  # For each seat.

SHUFFLED = "The shoe is shuffled."
_HEADING_WIDTH = 79
_VERBS = {Result.WIN: "wins", Result.LOSE: "loses", Result.PUSH: "pushes"}
_VOID = "the round is void"
_GOAL = """\
Get closer to 21 than the dealer, without going over.
Face cards count 10, and an ace counts 1 or 11."""
_LAB_RULES = """\
In each round you draw one card or hold. A hold, a bust (over 21) or a fifth card ends your hand.
The dealer plays last, and draws a secret, random number of cards from 0 to 3, \
whatever the total, stopping early only on a bust.
Your bust always loses. Equal totals push: nobody wins."""
_CASINO_MOVES = """\
Hit takes a card, and stand ends the hand. Double doubles the bet for one last card. \
Split makes two hands of a pair. Surrender gives up half the bet. \
Insurance costs half the bet, and pays 2 to 1 if the dealer has blackjack."""


class Description(NamedTuple):
    """A table's rules in words, at several lengths."""

    name: str  # Empty for casino rules that are no preset.
    summary: str  # The decks, and whatever else differs from the usual table.
    sentences: str  # The rules that every player asks about, and whatever else is unusual.
    how_to_play: str
    welcome: str
    in_a_sentence: str
    warning: str = ""

    @property
    def title(self) -> str:
        return self.name or self.summary


_LAB = Description(
    name="Lab game",
    summary="no bets, and a dealer who rolls for cards",
    sentences="No bets, five cards at most, and a dealer who draws a random 0 to 3 cards.",
    how_to_play=f"{_GOAL}\n{_LAB_RULES}",
    welcome="Blackjack, lab rules. Type ? for the rules or q to quit.",
    in_a_sentence="the lab game",
)


@cache
def describe(rules: Rules) -> Description:
    if not isinstance(rules, casino.Rules):
        return _LAB
    presets = (name for name in casino.PRESETS if casino.Rules.parse(name) == rules)
    choices = casino.choices_of(rules)
    in_brief = _notable_choices(rules, always=["decks"])
    main = _notable_choices(rules, always=["decks", "hits_soft_17", "natural_pays"])
    in_full = " ".join(choice.sentence for choice in choices.values() if choice.word)
    if rules.variant.plays_split_aces:
        in_full += f" {choices['hit_split_aces'].sentence}"
    warning = ""
    if rules.natural_pays < casino.Rules().natural_pays:
        pays = choices["natural_pays"].phrase
        warning = f"Beware: a blackjack {pays}, not 3 to 2. Good play cannot make up for it."
    name = next(presets, "").replace("-", " ").title()
    summary = ", ".join(choice.phrase for choice in in_brief)
    return Description(
        name=name,
        summary=summary,
        in_a_sentence=f"the {name} table ({summary})" if name else f"your table ({summary})",
        sentences=" ".join(choice.sentence for choice in main),
        how_to_play=f"{_GOAL}\n{_CASINO_MOVES}\n{in_full}",
        welcome=f"Blackjack, casino rules:\n{rules}\nType ? for help or q to quit.",
        warning=warning,
    )


def table_in_words(rules: Rules) -> str:
    return describe(rules).in_a_sentence


def rules_heading(rules: Rules) -> str:
    """What every answer starts with."""
    return "\n".join([f"Rules: {rules}", *wrap(assumptions(rules), _HEADING_WIDTH)])


def assumptions(rules: Rules) -> str:
    """The rules that the typed words left unsaid, since a real table may differ in them."""
    if not rules.assumed:
        return ""
    choices = casino.choices_of(casino_only(rules))
    return f"Not given, so assumed: {', '.join(choices[name].phrase for name in rules.assumed)}."


def printed_rules(view: View) -> list[str]:
    """What is printed on the felt."""
    if isinstance(view, lab.View):
        return ["Dealer draws 0 to 3 cards at random", "Five cards at most"]
    choices = casino.choices_of(view.rules)
    least, most = view.limits
    return [
        f"Blackjack {choices['natural_pays'].phrase}",
        f"Dealer {choices['hits_soft_17'].phrase}",
        *view.rules.variant.printed,
        "Insurance pays 2 to 1",
        f"Bets {least:,} to {most:,}" if most else f"Minimum bet {least:,}",
    ]


def short_rules(rules: Rules) -> str:
    """The decks, soft 17, and only those other words that differ from the default."""
    words = str(rules).split()
    usual = str(casino.Rules()).split()
    unusual = [word for word in words[2:] if word not in usual]
    return " ".join(words[:2] + unusual)


def _notable_choices(rules: casino.Rules, always: Sequence[str]) -> Iterator[casino.RuleChoice]:
    for name, choice in casino.choices_of(rules).items():
        if name in always or choice.word != casino.RULES[name].default:
            yield choice


def dealer_total(view: View) -> str:
    if view.dealer_has_natural:
        return "blackjack"
    return str(view.dealer_total or "")


def took_even_money(seat: casino.Seat) -> bool:
    return seat.even_money and seat.net - seat.side_net == seat.bet


def chips(amount: Decimal | float) -> str:
    """With as many decimals as it needs, which is two at most."""
    return f"{amount or 0:,.2f}".rstrip("0").removesuffix(".")


def signed_chips(amount: Decimal | float) -> str:
    if amount > 0:
        return f"+{chips(amount)}"
    return chips(amount)


def stake_words(bet: int, free: int) -> str:
    """Such as "10", "10 free" or "10 + 10 free"."""
    parts = [f"{bet:,}"] if bet or not free else []
    if free:
        parts.append(f"{free:,} free")
    return " + ".join(parts)


def total_words(hand: Hand) -> str:
    if hand.natural:
        return "blackjack"
    if hand.soft:
        return f"soft {hand.total}"
    return str(hand.total)


def total_with_kind(cards: Sequence[Card]) -> str:
    total = hand_total(cards)
    if total > BEST_TOTAL:
        return f"bust {total}"
    if is_soft(cards):
        return f"soft {total}"
    return f"hard {total}"


def seat_labels(names: Names) -> list[str]:
    """Each seat's name, with the spot's number where a person has several."""
    labels = []
    for seat, name in enumerate(names):
        if names.count(name) > 1:
            labels.append(f"{name} (spot {seat - names.index(name) + 1})")
        else:
            labels.append(name)
    return labels


def hand_name(view: View, names: Names, seat: int, hand: int) -> str:
    label = seat_labels(names)[seat]
    count = len(view.seats[seat].hands)
    if count > 1:
        return f"{label}, hand {hand + 1} of {count}"
    return label


def mover(view: View, names: Names) -> str:
    """Whose move it is, and with which hand."""
    assert view.turn is not None
    return hand_name(view, names, view.turn, view.hand)


def lacks_chips(view: casino.View) -> str:
    least_bet, _ = view.limits
    if least_bet == 1:
        return "has no chips to bet"
    return f"cannot pay the least bet of {least_bet:,}"


def table_closes(least_bet: int) -> str:
    if least_bet == 1:
        return "Nobody has chips left, so the table closes."
    return f"Nobody can pay the least bet of {least_bet:,}, so the table closes."


def bet_range(view: casino.View) -> str:
    """What the seat that is asked may bet."""
    least, most = bet_limits(view)
    return f"{least:,} to {most:,}"


def yes_or_no_question(view: casino.View, names: Names) -> str:
    """The question of a turn that is neither a bet nor a move of a hand, or else nothing."""
    assert view.turn is not None
    name = seat_labels(names)[view.turn]
    bet = Decimal(view.seats[view.turn].bet)
    if view.even_money:
        return f"{name}, take even money, a sure win of {chips(bet)}?"
    if view.phase is Phase.INSURANCE:
        return f"{name}, insure for {chips(bet / 2)}?"
    if view.phase is Phase.EARLY_SURRENDER:
        return f"{name}, surrender early, for a loss of {chips(bet / 2)}?"
    return ""


def offer_words(view: casino.View) -> str:
    """What is special about the moves on offer, if anything is."""
    if view.free_moves:
        moves = " or ".join(move.value for move in view.free_moves)
        return f"It is free to {moves}."
    if view.phase is Phase.PLAY and view.case is casino.Case.DOUBLED:
        bet = view.seats[view.turn or 0].bet
        return f"To surrender now is a rescue: you lose {chips(bet)}, and get the double back."
    return ""


def open_hand_lines(elsewhere: Mapping[str, Decimal]) -> list[str]:
    return [
        f"{name} has {chips(amount)} more in an open hand, at another table or cut off."
        for name, amount in elsewhere.items()
    ]


def dealer_news(view: casino.View) -> list[str]:
    news = []
    if view.peeked:
        news.append("The dealer checks, and has no blackjack.")
    if view.ran_out:
        news.append("The shoe ran out, so the discards are shuffled.")
    return news


def outcome_lines(view: View, names: Names) -> list[str]:
    """The end of a game in sentences: who won what, and why."""
    if isinstance(view, lab.View):
        return list(_lab_outcome(view, names))
    return list(_payouts(view, names))


def _lab_outcome(view: lab.View, names: Names) -> Iterator[str]:
    # A dealer who stays on 4 would otherwise look like a bug.
    drawn = len(view.dealer) - 2
    cards = ("no cards", "1 card", "2 cards", "3 cards")[drawn]
    rolled = f"The dealer rolled {view.dealer_draws} (a random 0 to 3)"
    if drawn != view.dealer_draws:
        yield f"{rolled}, but stopped on a bust after {cards}."
    else:
        yield f"{rolled}, so drew {cards}: the roll decides, not the total."
    for name, hand in zip(names, view.hands, strict=True):
        assert hand.result
        yield f"{name} {_VERBS[hand.result]}: {hand.reason}."


def _payouts(view: casino.View, names: Names) -> Iterator[str]:
    for name, seat in zip(seat_labels(names), view.seats, strict=True):
        if took_even_money(seat):
            yield f"{name}: Even money, {signed_chips(seat.bet)}."
        else:
            yield from _hand_payouts(name, seat)
        for wager in seat.side_bets:
            yield side_bet_payout(name, wager)


def _hand_payouts(name: str, seat: casino.Seat) -> Iterator[str]:
    for number, hand in enumerate(seat.hands, 1):
        assert hand.result
        who = f"{name} hand {number}" if len(seat.hands) > 1 else name
        amount = "" if hand.result is Result.PUSH else f" {chips(abs(hand.net))}"
        if hand.result is Result.LOSE and not hand.net:
            amount = ""  # It had only free stakes.
        yield f"{who} {_VERBS[hand.result]}{amount}: {hand.reason}."
    amount = chips(abs(seat.insurance_net))
    if seat.insurance_net:
        verb = _VERBS[result_of(seat.insurance_net)]
        yield f"{name}'s insurance {verb} {amount}: {insurance_reason(seat)}."


def result_of(net: Decimal | int) -> Result:
    if net > 0:
        return Result.WIN
    if net < 0:
        return Result.LOSE
    return Result.PUSH


def verdict(net: Decimal) -> str:
    """Of one hand or one wager, such as "WIN +10"."""
    name = result_of(net).name
    return f"{name} {signed_chips(net)}" if net else name


def insurance_reason(seat: casino.Seat) -> str:
    if seat.insurance_net > 0:
        return "the dealer has blackjack"
    if seat.insurance_net < 0:
        return "the dealer has no blackjack"
    return _VOID


def side_bet_reason(wager: casino.Wager) -> str:
    if wager.outcome:
        return wager.outcome
    return "no paying hand" if wager.net else _VOID


def round_sum(view: View, name: str, spots: Sequence[int]) -> str:
    """What all of one person's hands and wagers came to."""
    net = sum(Decimal(view.seats[spot].net) for spot in spots)
    verb = _VERBS[result_of(net)]
    if not view.rules.has_bets:
        return f"{name} {verb}."
    if not net:
        return f"{name} breaks even."
    return f"{name} {verb} {chips(abs(net))} this round."


def side_bet_payout(name: str, wager: casino.Wager) -> str:
    title = wager.proposition.title
    if wager.outcome:
        return f"{name} wins {chips(wager.net)} on {title}: {wager.outcome}."
    if wager.net:
        return f"{name} loses {chips(wager.stake)} on {title}."
    return f"{name} gets {chips(wager.stake)} back from {title}."  # The round was void.
