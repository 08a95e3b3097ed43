"""The first part of the course: the game itself, for a person who has never played."""

from collections.abc import Sequence
from functools import partial

from blackjack import casino
from blackjack.core.cards import BEST_TOTAL, Card, hand_total, is_soft
from blackjack.learn.course.lesson import LessonPage, LessonSetup, Material, mixed, remixed, shown
from blackjack.learn.course.quiz import Quiz, ranks_of
from blackjack.learn.drills.hands import move_choices, values_in
from blackjack.learn.drills.problems import CardRow, Maker, Problem
from blackjack.reports.game import total_with_kind
from blackjack.reports.sentences import up_words

_DEALER_STANDS_FROM = 17
_ACE_HINT = "Count an ace as 11. If that takes the hand over 21, count it as 1."

# Hands are spelt by their values, with T for any ten. A problem picks one from such a line.
_TWO_CARDS = "T4 T7 T9 TT T3 T6"
_MORE_CARDS = "T25 73T 4T6 582 93T"
_SOFT = "A2 A4 A6 A7 A8"
_LONG_SOFT = "A23 2A4 A34 3A5 A2A"
_HARDENED = "A6T 97A A58 T4A 7A8"  # The ace has had to drop to 1.
_BUST = "T6T 97T T59 6T6"  # A dealer may hold these too, so none draws to 17.


def _dealt(setup: LessonSetup, hands: str) -> tuple[Card, ...]:
    return setup.picker.cards_worth(values_in(setup.picker.pick(hands.split())))


def _added_up(cards: Sequence[Card]) -> str:
    """Such as "A, K, 5 is 1 + 10 + 5 = 16"."""
    points = [card.value for card in cards]
    if is_soft(cards):
        points[points.index(1)] = 11
    return f"{ranks_of(cards)} is {' + '.join(map(str, points))} = {hand_total(cards)}"


def card_values(setup: LessonSetup) -> Material:
    pages = [
        LessonPage(
            "Beat the dealer",
            [
                "You play against the dealer, and nobody else. Each of you builds a hand, and the"
                " total that is nearer to 21 wins. Equal totals push: you keep your bet.",
                "Go over 21 and you bust. You lose at once, even if the dealer busts afterwards."
                " That is where the casino's profit comes from.",
                *([f"At this table, {setup.rule('charlie')}"] if setup.rules.charlie else []),
            ],
            [shown("Dealer", "TS 8D", "18"), shown("You", "9H TC", "19, which wins")],
        ),
        LessonPage(
            "What the cards are worth",
            [
                "Suits do not matter. Four ranks in thirteen are worth 10, so the next card is"
                " more often a ten than any other value.",
                "An ace counts 11, unless that would bust you. Then it counts 1.",
            ],
            [
                shown("", "2C 5H 9S", "2 to 9: the number"),
                shown("", "TD JS QH KC", "10 each"),
                shown("", "AS", "11 or 1"),
            ],
        ),
        LessonPage(
            "A worked hand",
            [
                "You are dealt an ace and a 5, which is 11 + 5 = 16. You take a card, and it is a"
                " king. With the ace at 11 that would be 26, so the ace drops to 1. You have 16"
                " again, and are still in the game."
            ],
            [shown("Dealt", "AH 5C", "16"), shown("Then", "AH 5C KD", "1 + 5 + 10 = 16")],
        ),
    ]
    totals = [
        partial(_total, setup, hands) for hands in (_TWO_CARDS, _MORE_CARDS, _SOFT, _HARDENED)
    ]
    endings = [("TT A9", "T8 T9"), ("T8 99", "T8 A7"), (_BUST, _BUST), ("T3 T5", _BUST)]
    problems = [*totals, *(partial(_winner, setup, yours, dealers) for yours, dealers in endings)]
    return Material(pages, problems, mixed(problems))


def _total(setup: LessonSetup, hands: str) -> Problem:
    cards = _dealt(setup, hands)
    hint = f"A jack, queen or king is 10. {_ACE_HINT}"
    quiz = Quiz("What is your total?", f"{_added_up(cards)}.", hint, [CardRow("You", cards)])
    return quiz.with_number(hand_total(cards))


def _winner(setup: LessonSetup, your_hands: str, dealers_hands: str) -> Problem:
    yours, dealers = _dealt(setup, your_hands), _dealt(setup, dealers_hands)
    your_total, dealers_total = hand_total(yours), hand_total(dealers)
    if your_total > BEST_TOTAL:
        result, why = "lose", f"You bust with {your_total}, which loses whatever the dealer does."
    elif dealers_total > BEST_TOTAL:
        result, why = "win", f"The dealer busts with {dealers_total}, so even {your_total} wins."
    elif your_total == dealers_total:
        result, why = "push", f"You both have {your_total}, and equal totals push."
    else:
        result = "win" if your_total > dealers_total else "lose"
        why = f"You have {your_total} and the dealer {dealers_total}, so you {result}."
    rows = [CardRow("Dealer", dealers), CardRow("You", yours)]
    quiz = Quiz("How does it end for you?", why, "First see whether you have bust.", rows)
    return quiz.with_choices({"w": "win", "l": "lose", "p": "push"}, result)


def hard_and_soft(setup: LessonSetup) -> Material:
    pages = [
        LessonPage(
            "Two kinds of 17",
            [
                "A hand is soft while an ace in it counts 11. One more card cannot bust it,"
                " because the ace can always drop to 1.",
                "Any other hand is hard: it has no ace, or its aces already count 1. A soft hand"
                " can take risks that a hard one cannot, so the two are played differently.",
            ],
            [shown("", "AS 6D", "soft 17"), shown("", "TH 7C", "hard 17")],
        ),
        LessonPage(
            "A worked hand",
            [
                "An ace and a 2 are soft 13. A 4 makes soft 17, with the ace still at 11. A 9 would"
                " make 26, so the ace drops to 1, and you have 16 with no safety left.",
                'Say the kind with the total: "soft 17", "hard 16". The rules that you will learn'
                " go by those names, except that pairs have rules of their own.",
            ],
            [
                shown("Dealt", "AD 2S", "soft 13"),
                shown("Then", "AD 2S 4H", "soft 17"),
                shown("Then", "AD 2S 4H 9C", "hard 16"),
            ],
        ),
    ]
    problems: list[Maker] = [
        *(partial(_kind, setup, hands) for hands in (_SOFT, _TWO_CARDS, _HARDENED, _LONG_SOFT)),
        *(partial(_total, setup, hands) for hands in (_LONG_SOFT, _HARDENED)),
        *(partial(_can_bust, setup, hands) for hands in (_LONG_SOFT, _HARDENED)),
    ]
    return Material(pages, problems, mixed(problems))


def _why_this_kind(cards: Sequence[Card]) -> str:
    if is_soft(cards):
        return f"{_added_up(cards)}. An ace counts 11, so it is soft."
    return f"{_added_up(cards)}. No ace counts 11, so it is hard."


def _kind(setup: LessonSetup, hands: str) -> Problem:
    cards = _dealt(setup, hands)
    hint = "It is soft only if it has an ace that can count 11 without a bust."
    quiz = Quiz("Is it hard or soft?", _why_this_kind(cards), hint, [CardRow("You", cards)])
    return quiz.with_choices({"h": "hard", "s": "soft"}, "soft" if is_soft(cards) else "hard")


def _can_bust(setup: LessonSetup, hands: str) -> Problem:
    cards = _dealt(setup, hands)
    why = "The ace can still drop to 1." if is_soft(cards) else "A ten would bust it."
    explanation = f"{_why_this_kind(cards)} {why}"
    quiz = Quiz("Can one more card bust you?", explanation, _ACE_HINT, [CardRow("You", cards)])
    return quiz.with_yes_or_no(not is_soft(cards))


def bust_chance(rules: casino.Rules, up: int) -> float:
    """The dealer's, against a typical hand. The player's cards change it very little."""
    from blackjack.analysis import odds

    return odds([10, 7], up, rules=rules).dealer["bust"]


def _dealers_rule(setup: LessonSetup) -> str:
    if setup.rules.hits_soft_17:
        return "The dealer hits 16 or less and soft 17, and stands on all else."
    return "The dealer hits 16 or less, and stands on 17 or more, soft or hard."


def dealer(setup: LessonSetup) -> Material:
    rules = setup.rules
    if rules.peek:
        hole = "? "
        deal = (
            "The dealer starts with one card face up, the up card, and one face down. With an ace"
            " or a ten up, the dealer peeks at the other, and a total of 21 ends the round at once."
        )
    else:
        hole = ""
        deal = "The dealer starts with one card, the up card, and takes no more until you are done."
        if rules.original_bet_only:
            deal += " If the dealer then makes 21 in two cards, you lose only your first bet."
        else:
            deal += " If the dealer then makes 21 in two cards, that takes all that you have bet."

    def busts(label: str, card: str, up: int) -> CardRow:
        return shown(label, card, f"busts {bust_chance(rules, up):.0%} of the time")

    pages = [
        LessonPage(
            "The dealer has no choice",
            [
                deal,
                "You play first. Then the dealer follows a fixed rule, without a glance at your"
                f" hand. To hit is to take a card, and to stand is to stop. {_dealers_rule(setup)}",
            ],
            [shown("Dealer", f"{hole}6S", "the up card is a 6")],
        ),
        LessonPage(
            "Weak and strong up cards",
            [
                "The up card is all that you know of the dealer's hand, and it tells a lot. From 2"
                " to 6 it is weak: the dealer must nearly always draw, and often busts. From 7 to"
                " the ace it is strong: one more card often makes 17 or better."
            ],
            [
                busts("Weak", "2H", 2),
                busts("Weak", "6S", 6),
                busts("Strong", "7D", 7),
                busts("Strong", "KC", 10),
            ],
        ),
        LessonPage(
            "A worked hand",
            [
                "You stand on a poor 13 against a 6. The dealer's second card is a queen. That is"
                " 16, more than you have, but the rule says hit. A 9 comes, and you win."
            ],
            [shown("Dealer", "6S QH 9D", "25: bust"), shown("You", "TC 3H", "13, which wins")],
        ),
    ]
    hands = ("T6 97 T24", "T7 98 T25", "A6 A24", "A7 A8", "A5 A23", "A5T 4A9 T6A")
    problems: list[Maker] = [partial(_dealers_move, setup, each) for each in hands]
    problems += [partial(_weaker_card, setup)] * 2
    return Material(pages, problems, mixed(problems))


def _dealers_move(setup: LessonSetup, hands: str) -> Problem:
    cards = _dealt(setup, hands)
    total = hand_total(cards)
    hits_its_17 = total == _DEALER_STANDS_FROM and is_soft(cards) and setup.rules.hits_soft_17
    move = "hit" if total < _DEALER_STANDS_FROM or hits_its_17 else "stand"
    explanation = f"{ranks_of(cards)} is {total_with_kind(cards)}. {_dealers_rule(setup)}"
    rows = [CardRow("Dealer", cards)]
    quiz = Quiz("What must the dealer do?", explanation, _dealers_rule(setup), rows)
    return quiz.with_choices({"h": "hit", "s": "stand"}, move)


def _weaker_card(setup: LessonSetup) -> Problem:
    picker = setup.picker
    ups = picker.shuffled([picker.pick(range(2, 7)), picker.pick([7, 8, 9, 10, 1])])
    first, second = (bust_chance(setup.rules, up) for up in ups)
    explanation = (
        f"Showing {up_words(ups[:1])}, the dealer busts {first:.0%} of the time."
        f" Showing {up_words(ups[1:])}, it is {second:.0%}."
    )
    cards = picker.cards_worth(ups)
    rows = [CardRow("First", cards[:1]), CardRow("Second", cards[1:])]
    quiz = Quiz(
        "With which up card does the dealer bust more?", explanation, "2 to 6 are weak.", rows
    )
    return quiz.with_first_or_second(first > second)


_SIGNALS = {
    "hit": "tap the table behind your cards",
    "stand": "wave a flat hand over your cards",
    "double": "put a second bet beside the first, and hold up one finger",
    "split": "put a second bet beside the first, and hold up two fingers",
    "surrender": "draw a line behind your bet with a finger, and say the word",
}


def has_surrender(rules: casino.Rules) -> bool:
    return rules.surrender or rules.early_surrender is not None


def _when_to_double(setup: LessonSetup) -> str:
    if not setup.rules.double_any_cards:
        return setup.rule("double_from")
    if setup.rules.double_from is None:
        return setup.rule("double_any_cards")
    return f"{setup.rule('double_from')} The hand may have any number of cards."


def moves(setup: LessonSetup) -> Material:
    rules = setup.rules
    offered = [move for move in _SIGNALS if move != "surrender" or has_surrender(rules)]
    basic_moves = [
        "Hit takes one more card, and you may hit again. Stand ends your turn.",
        f"Double doubles your bet, and you get exactly one more card. {_when_to_double(setup)}",
        "Split makes two hands of two cards of one value, each with a bet of its own. "
        + setup.rule("hit_split_aces"),
    ]
    if has_surrender(rules):
        basic_moves.append("Surrender gives up your first two cards, for half of your bet back.")
    if rules.early_surrender and not rules.surrender:
        basic_moves.append(setup.rule("early_surrender"))
    pages = [
        LessonPage(
            "Your moves",
            basic_moves,
            [
                shown("A pair", "8S 8H", "is split"),
                shown("First", "8S 3D"),
                shown("Second", "8H KC"),
            ],
        ),
        LessonPage(
            "Say it with your hand",
            [
                "A casino's cameras must see each move, so words alone will not do. Leave cards"
                " that lie face up alone, and your bet too once the deal starts.",
                *(f"To {move}, {_SIGNALS[move]}." for move in offered),
            ],
        ),
        LessonPage(
            "The pay, with a worked hand",
            [
                "A win pays what you bet: bet 10, and you gain 10.",
                "An ace and any ten as your first two cards are a blackjack. It beats any other"
                f" 21. {setup.rule('natural_pays')} So the hand above, on a bet of 10, gains"
                f" {float(10 * rules.natural_pays):g}. After a split, those cards are just 21.",
            ],
            [shown("Dealer", "9C TD", "19"), shown("You", "AS JH", "blackjack")],
        ),
    ]
    problems: list[Maker] = [partial(_signal, setup, offered, move) for move in offered]
    problems += [partial(each, setup) for each in (_blackjacks_pay, _doubles_pay, _splits_pay)]
    return Material(pages, mixed(problems), remixed(problems))


def _signal(setup: LessonSetup, offered: Sequence[str], move: str) -> Problem:
    choices = move_choices(setup.rules, offered)
    hint = (
        "A tap asks for a card. A wave refuses one. One finger is one card, and two are two hands."
    )
    explanation = f"To {move}, {_SIGNALS[move]}."
    quiz = Quiz("Which move is that?", explanation, hint, news=f"You {_SIGNALS[move]}.")
    return quiz.with_choices(choices, move)


def any_bet(setup: LessonSetup) -> int:
    return setup.picker.pick([10, 20, 50, 100])


def _blackjacks_pay(setup: LessonSetup) -> Problem:
    bet, pays = any_bet(setup), setup.rule("natural_pays")
    gain = float(bet * setup.rules.natural_pays)
    rows = [CardRow("Dealer", _dealt(setup, "T9 TT")), CardRow("You", _dealt(setup, "AT TA"))]
    explanation = f"{pays} So a bet of {bet} gains {gain:g}."
    return Quiz(f"You bet {bet}. What do you gain?", explanation, pays, rows).with_number(gain)


def _doubles_pay(setup: LessonSetup) -> Problem:
    bet = any_bet(setup)
    rows = [CardRow("Dealer", _dealt(setup, "6T2 5T3")), CardRow("You", _dealt(setup, "659 748"))]
    explanation = f"A double makes a bet of {bet} into {2 * bet}, and a win pays all of that."
    hint = "A win pays all that is staked on the hand."
    quiz = Quiz(f"You bet {bet}, and doubled. What do you gain?", explanation, hint, rows)
    return quiz.with_number(2 * bet)


def _splits_pay(setup: LessonSetup) -> Problem:
    bet = any_bet(setup)
    rows = [
        CardRow("Dealer", _dealt(setup, "6T2 5T3")),
        CardRow("You", _dealt(setup, "9T")),
        CardRow("and", _dealt(setup, "98")),
    ]
    explanation = f"Against 18, a split's 19 wins {bet} and its 17 loses {bet}. That leaves 0."
    hint = "Each hand has its own bet, and wins or loses alone."
    quiz = Quiz(f"You bet {bet}, and split. What do you gain in all?", explanation, hint, rows)
    return quiz.with_number(0)
