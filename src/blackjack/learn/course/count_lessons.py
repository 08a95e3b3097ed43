"""The last part: counting, by the learner's own system."""

import math
from collections.abc import Sequence
from functools import partial

from blackjack.core.cards import DECK, Card, read_cards
from blackjack.learn.course.game_lessons import has_surrender
from blackjack.learn.course.lesson import (
    LessonPage,
    LessonSetup,
    Material,
    in_even_parts,
    mixed,
    remixed,
    shown,
)
from blackjack.learn.course.quiz import Quiz
from blackjack.learn.course.simulating import counters_result
from blackjack.learn.drills.count_drills import (
    COUNT,
    bet_problem,
    cards_by_tag,
    deck_step,
    decks_problem,
    read_halves,
    step_words,
    system_words,
    tag_of,
    tags_in_words,
    true_count_problem,
    with_tags,
)
from blackjack.learn.drills.glances import AtATime, glances_of
from blackjack.learn.drills.index_drills import index_problem
from blackjack.learn.drills.problems import CardRow, Maker, Marked, Problem, Question, marked_skill
from blackjack.learn.exams.table_exam import table_rounds
from blackjack.learn.exams.verdict import COUNTING_PASS_SHARE, PASS_SHARE
from blackjack.reports.figures import counted, roughly, signed
from blackjack.reports.sentences import cell_words, index_sentence
from blackjack.reports.spreads import count_name
from blackjack.strategy.counting import System, signed_count
from blackjack.strategy.indices import INSURANCE, IndexPlay
from blackjack.strategy.repertoire import USUAL_PLAYS

_LOW_CARDS, _HIGH_CARDS = (2, 3, 4, 5, 6), (10, 10, 10, 10, 1)
_CARDS_PUT_ASIDE = 6  # From a deck that is counted down, so that its count cannot be guessed.
_PLAYS_A_PAGE = 6


def why_count(setup: LessonSetup) -> Material:
    from blackjack.analysis import chart_value

    rules = setup.rules

    def worth_without(values: Sequence[int]) -> str:
        value = chart_value(rules, setup.chart, list(values) * rules.decks).ev
        return signed(100 * value, 1)

    full, rich, poor = map(worth_without, [(), _LOW_CARDS, _HIGH_CARDS])
    pages = [
        LessonPage(
            "The shoe remembers",
            [
                "A card that is dealt stays out until the shuffle, so the odds drift. Tens and aces"
                " left in the shoe help you: they bring blackjacks, make doubles good, and bust a"
                " dealer who must hit. Low cards help the dealer.",
                f"A bet of 100 on a full shoe is worth {full} to you. Take five low cards from each"
                f" deck, and it is worth {rich}. Take five high ones, and it is {poor}. A counter"
                " tracks that, and bets more when the shoe is good.",
            ],
            [shown("Gone", "2H 3S 4D 5C 6H", rich), shown("Gone", "TS JD QC KH AS", poor)],
        ),
        LessonPage("How little it earns", _earnings(setup)),
    ]
    problems: list[Maker] = [partial(_shoe_is_better, setup, low) for low in (True, False) * 2]
    problems += [_after_the_shuffle, _sure_evening]
    return Material(pages, mixed(problems), remixed(problems))


def _earnings(setup: LessonSetup) -> list[str]:
    from blackjack.reports.estimates import as_number, sign_of, size_of, written  # They load NumPy.

    options, unit = setup.options, setup.options.unit
    found = counters_result(options)
    largest = max(step.bet * step.spots for step in options.ramp().steps)
    plays = counted(len(options.counters_playbook().plays), "index play")
    if sign_of(found):
        verb = "wins" if sign_of(found) > 0 else "loses"
        result = f"{verb} {size_of(found, 'win_per_hour', as_number, unit)}"
    else:
        result = f"makes from {written(found, 'win_per_hour', as_number, unit).likely}"
    lines = [
        f"Take a flawless counter at your table, using {system_words(options.system)}, who"
        f" knows {plays} and bets up to {largest * unit:,} chips with a unit of {unit:,}, for"
        f" {options.speed:,} hands an hour. By a simulation, that counter {result} chips an hour on"
        f" average. Luck moves a single hour by about {roughly(found.sd_per_hour * unit)} either"
        " way."
    ]
    if sign_of(found) > 0:
        hours = written(found, "n0", as_number, 1 / options.speed).likely
        chips = written(found, "bankroll_needed", as_number, unit).likely
        lines.append(
            f"It takes {hours} hours for the winnings to match the luck, and {chips} chips to keep"
            " the risk of ruin to 1 in 20."
        )
    else:
        lines.append("So these bets do not clearly beat this table. A counter would seek another.")
    lines.append("A casino may also ask a counter to leave. Learn it for the craft, not the wage.")
    return lines


def _shoe_is_better(setup: LessonSetup, low_cards_went: bool) -> Problem:
    values = _LOW_CARDS if low_cards_went else _HIGH_CARDS
    cards = setup.picker.cards_worth(setup.picker.pick(values) for _ in range(6))
    if low_cards_went:
        explanation = "When low cards go, the shoe is richer in tens and aces, which helps you."
    else:
        explanation = "When tens and aces go, fewer are left for you, and the shoe is worse."
    hint = "Think of what is left, not of what was dealt."
    quiz = Quiz("Is the shoe now better for you?", explanation, hint, [CardRow("Gone", cards)])
    return quiz.with_yes_or_no(low_cards_went)


def _after_the_shuffle() -> Problem:
    quiz = Quiz(
        "Does it still pay to bet more?",
        "A shuffle puts every card back, so the count starts again.",
        "Where are the low cards now?",
        news="Many low cards had gone, and then the dealer shuffled.",
    )
    return quiz.with_yes_or_no(False)


def _sure_evening() -> Problem:
    quiz = Quiz(
        "Can a flawless counter rely on winning tonight?",
        "No. In one evening, luck is many times as large as a counter's edge.",
        "Set an hour's winnings beside an hour's luck.",
    )
    return quiz.with_yes_or_no(False)


def _sum_of(system: System, cards: Sequence[Card]) -> float:
    return sum(tag_of(system, card) for card in cards)


def _counted_row(system: System, label: str, cards: Sequence[Card]) -> CardRow:
    return CardRow(label, cards, signed_count(_sum_of(system, cards)))


def tags(setup: LessonSetup) -> Material:
    system, picker = setup.options.system, setup.picker
    start = system.start(setup.rules.decks)
    hand = read_cards("5D KS 3H 8C")
    after = start + _sum_of(system, hand)
    pages = [
        LessonPage(
            "One number for each card",
            [
                f"Nobody remembers the cards. In {system_words(system)}, each has a tag, and you"
                f" keep only the sum, the running count. {tags_in_words(system)}",
                "A count that rises means that low cards have gone, which is good for you.",
            ],
            [CardRow("", cards, signed_count(tag)) for tag, cards in cards_by_tag(system).items()],
        ),
        LessonPage(
            "A worked hand",
            [
                f"After a shuffle the count is {signed_count(start)}. Then come"
                f" {with_tags(system, hand)}, and it is {signed_count(after)}.",
                "Count every card that you see, the other players' and the dealer's too. Carry the"
                " count on from round to round, until the next shuffle.",
            ],
            [_counted_row(system, "", hand)],
        ),
    ]

    def one_card(values: Sequence[int]) -> Problem:
        return _sum_problem(system, picker.cards_worth([picker.pick(values)]), "What is its tag?")

    groups = [(2, 3), (4, 5), (6,), (7,), (8, 9), (10,), (1,)]
    singles = mixed([partial(one_card, values) for values in groups])
    rows = [partial(_any_cards, setup, cards) for cards in (3, 4, 5)]
    return Material(pages, [*singles, *rows], [*singles[::-1], *rows[1:]])


def _sum_problem(system: System, cards: Sequence[Card], prompt: str) -> Problem:
    total = _sum_of(system, cards)
    explanation = f"{with_tags(system, cards)} comes to {signed_count(total)}."
    quiz = Quiz(prompt, explanation, tags_in_words(system), [CardRow("", cards)])
    return quiz.with_number(total)


def _any_cards(setup: LessonSetup, number: int) -> Problem:
    cards = setup.picker.shuffled(DECK)[:number]
    return _sum_problem(setup.options.system, cards, "What do their tags come to?")


def cancelling(setup: LessonSetup) -> Material:
    system = setup.options.system
    pairs = [read_cards(pair) for pair in ("KS 4H", "3D 6C", "QH AS", "8C 5D")]
    table = [read_cards(pair) for pair in ("JD 4S", "6H TC", "3C 2D")]
    sums = ", then ".join(signed_count(_sum_of(system, pair)) for pair in table)
    whole = signed_count(_sum_of(system, [card for pair in table for card in pair]))
    pages = [
        LessonPage(
            "Two cards at a glance",
            [
                "A dealer is too quick for one card at a time. Read two cards as one number, the"
                " way you read a word without spelling it.",
                "A high card and a low one often cancel. Then say nothing, and move your eyes on.",
            ],
            [_counted_row(system, "", pair) for pair in pairs],
        ),
        LessonPage(
            "A worked round",
            [
                "Wait until each player has two cards, and then sweep the table once, a hand at a"
                f" time. These three are {sums}: {whole} in all, in three steps and not six."
            ],
            [_counted_row(system, "Hand", pair) for pair in table],
        ),
    ]
    sizes = (2, 2, 2, 2, 4, 4, 6, 6)
    problems = [partial(_any_cards, setup, cards) for cards in sizes]
    return Material(pages, problems, problems[2:])


def countdown(setup: LessonSetup) -> Material:
    system, pace = setup.options.system, setup.options.pace
    most = len(DECK) - _CARDS_PUT_ASIDE
    check_pace = 0.75 * pace
    aside = read_cards("KD 4S 5H")
    rest = signed_count(system.per_deck - _sum_of(system, aside))
    pages = [
        LessonPage(
            "Keep up with the dealer",
            [
                "Now the cards come one at a time, and do not wait. Start at 0. Say only the new"
                " count to yourself, never the card or its tag. If you stumble, go on: a count"
                " that is off by one is better than none.",
                f"You start with a few slow cards. The check is {most} cards in"
                f" {most * check_pace:.0f} seconds, three times.",
            ],
        ),
        LessonPage(
            "A worked deck, for home",
            [
                f"A whole deck counts to {signed_count(system.per_deck)}. So put a few cards aside"
                " unseen, count the rest against a clock, and then turn them over. With these"
                f" three aside, you should have reached {rest}."
            ],
            [_counted_row(system, "Aside", aside)],
        ),
    ]
    runs = [(10, 1.5 * pace), (15, 1.2 * pace), (26, pace), (most, pace)]
    practice = [partial(_count_down, setup, cards, seconds) for cards, seconds in runs]
    return Material(pages, practice, [partial(_count_down, setup, most, check_pace)] * 2)


def _count_down(setup: LessonSetup, number: int, pace: float) -> Problem:
    system = setup.options.system
    cards = tuple(setup.picker.shuffled(DECK)[:number])
    prompt = "What is the running count?"
    steps = [signed_count(_sum_of(system, cards[:seen])) for seen in range(5, number + 1, 5)]
    total = _sum_of(system, cards)
    explanation = f"It came to {signed_count(total)}. After each five cards: {', '.join(steps)}."

    def mark(typed: str) -> Marked:
        return marked_skill(COUNT, read_halves(typed) == total, f"{number} cards:", explanation)

    news = f"{number} cards, from a count of 0."
    flash = glances_of(cards, AtATime.ONE)
    question = Question(prompt, asks_number=True, news=news, flash=flash, pace=pace, waits=True)
    return Problem(question, mark, hint=f"The cards were {with_tags(system, cards)}.")


def _is_small_shoe(setup: LessonSetup) -> bool:
    """Whether it is judged to a quarter of a deck, and not to a half."""
    return deck_step(setup.rules.decks) < len(DECK) / 2


def decks_left(setup: LessonSetup) -> Material:
    decks = setup.rules.decks
    gone = max(round(2 * decks / 3) / 2, 0.5)
    how_near = "Round to the nearest half deck."
    if _is_small_shoe(setup):
        how_near = "Start with the nearest half deck. In a game this small, work up to quarters."
    pages = [
        LessonPage(
            "How much is left?",
            [
                "Six extra tens mean much in one deck, and little in six. So a running count says"
                " nothing until you know how many cards it is spread over.",
                "You cannot see into the shoe, but the used cards are stacked in a clear tray."
                f" Judge those, and take them from the whole. {how_near}",
            ],
        ),
        LessonPage(
            "A worked tray",
            [
                f"Full, this tray would hold {counted(decks, 'deck')}. It is {gone / decks:.0%}"
                f" full, which is {gone:g} of them. That leaves {decks - gone:g}."
            ],
            tray=gone / decks,
        ),
    ]
    problems = [partial(decks_problem, setup.options, setup.picker)] * 6
    return Material(pages, problems, problems[:5])


def _worked_counts(setup: LessonSetup) -> list[str]:
    by_a_half = "+2 with half a deck left is +4: to divide by a half, double."
    if _is_small_shoe(setup):
        return [
            "+2 with three quarters of a deck left is about 2.7. Always round down, so it is +2.",
            by_a_half,
            "-1 with three quarters left is about -1.3. Down is away from 0 here, so it is -2.",
        ]
    return [
        "+7 with 2 decks left is 3.5. Always round down, so it is +3.",
        by_a_half,
        "-3 with 2 decks left is -1.5. Down is away from 0 here, so it is -2.",
    ]


def true_count(setup: LessonSetup) -> Material:
    pages = [
        LessonPage(
            "The count for each deck",
            [
                "Divide the running count by the decks that are left. That is the true count, and"
                " it is what bets and plays go by.",
                "Work it out when you need it, and then drop it. The running count is the one"
                " that you carry on.",
            ],
        ),
        LessonPage("Three worked counts", _worked_counts(setup)),
    ]
    signs = (0, 1, 0, -1, 1, -1, 0, 0)  # On each side of 0, some turn on the rounding.
    problems = [partial(true_count_problem, setup.options, setup.picker, sign) for sign in signs]
    return Material(pages, problems, problems[:6])


def bets(setup: LessonSetup) -> Material:
    options, ramp = setup.options, setup.options.ramp()
    which_count = count_name(options.system).lower()
    counts = [step.start for step in ramp.steps]
    top, top_bet = counts[-1], ramp.bet(counts[-1])
    each_spot = " on each spot" if ramp.spots(top) > 1 else ""
    worked = f"The count is {signed_count(top)}."
    if options.system.balanced:
        left, left_words = (0.5, "half a deck") if _is_small_shoe(setup) else (2, "2 decks")
        running = math.ceil(top * left)
        worked = (
            f"The running count is {signed_count(running)}, with {left_words} left. That is a true"
            f" count of {signed_count(running / left)}."
        )
    pages = [
        LessonPage(
            "Where the money is made",
            [
                "Most of a counter's gain comes from the bet: as little as possible while the house"
                " has the edge, and more as the edge becomes yours. The steps are your bet"
                f" spread, or ramp. They are in units, and your unit is {options.unit:,} chips.",
                f"Here is yours, by the {which_count}. Start at {step_words(ramp.steps[0])}.",
                *(
                    f"From {signed_count(step.start)}, bet {step_words(step)}."
                    for step in ramp.steps[1:]
                ),
            ],
        ),
        LessonPage(
            "A worked bet",
            [
                f"{worked} So you bet {counted(top_bet, 'unit')}{each_spot}, which is"
                f" {top_bet * options.unit:,} chips at {options.unit:,} a unit.",
                "Say that it loses. The next bet still goes by the count alone, and never by the"
                " last result. A higher count is no reason to go beyond the top of your spread.",
            ],
        ),
    ]
    asked = [counts[0] - 2, *counts, top + 2]
    problems = [partial(bet_problem, options, setup.picker, [count]) for count in asked]
    return Material(pages, mixed(problems), remixed(problems))


def index_plays(setup: LessonSetup) -> Material:
    options = setup.options
    plays = options.counters_playbook().plays
    which_count = count_name(options.system).lower()
    idea = [
        "The chart is right for a full shoe. When many tens are left, a stiff hand busts more, a"
        " double wins more, and even insurance can turn into a good bet.",
        f"An index is the {which_count} at which a move changes. A few such index plays, or"
        f" deviations, bring most of the gain. You will learn {len(plays)}, and play every other"
        " hand by the chart.",
    ]
    if has_surrender(setup.rules):
        idea.append("Surrender still comes first. A play to stand is for when you do not give up.")
    pages = [LessonPage("When to leave the chart", idea)]
    for some in in_even_parts(plays, _PLAYS_A_PAGE):
        heading = "More plays" if len(pages) > 1 else "The plays to remember"
        pages.append(LessonPage(heading, [index_sentence(play) for play in some]))
    if plays:
        pages.append(_worked_index(setup, plays[0]))

    def asked_at(offsets: Sequence[int]) -> list[Maker]:
        ranks = range(min(len(plays), USUAL_PLAYS))
        return [partial(index_problem, options, setup.picker, rank, offsets) for rank in ranks]

    practice = mixed([*asked_at([0, 1, 2]), *asked_at([-1, -2])])
    return Material(pages, practice, remixed([*asked_at([0]), *asked_at([-1])]))


def _worked_index(setup: LessonSetup, play: IndexPlay) -> LessonPage:
    question = index_problem(setup.options, setup.picker, rank=0).question
    inside, outside = play.index, play.index - 1
    if play.side == "below":
        inside, outside = outside, inside
    about = "The dealer offers insurance"
    if play.hand != INSURANCE:
        about = f"You have {cell_words((play.hand, play.up))}"
    lines = [
        f"{about}, and the index is {signed_count(play.index)}. At {signed_count(inside)},"
        f" {play.move}. At {signed_count(outside)}, do not.",
        "Use the count as it is now, with this round's cards in it, and not as it was at the bet.",
    ]
    rows = [CardRow("Dealer", [question.up]), CardRow("You", question.hand)]
    return LessonPage("A worked hand", lines, rows)


def counting_exam(setup: LessonSetup) -> Material:
    options = setup.options
    plays = counted(len(options.counters_playbook().plays), "index play")
    start = signed_count(options.system.start(setup.rules.decks))
    rounds = table_rounds(options._replace(counts_by=options.system))
    lines = [
        f"{rounds} rounds or more beside other players, from a shoe that is stacked to bring hard"
        f" decisions and high counts. Count every card, from {start} at each shuffle. Bet by your"
        f" spread, and play by the chart and your {plays}. Every few rounds you are asked for the"
        " running count.",
        f"A pass needs {PASS_SHARE:.0%} of the moves right, {COUNTING_PASS_SHARE:.0%} of the counts"
        " and bets, and no habit.",
    ]
    if options.system.balanced:
        part = "quarter" if _is_small_shoe(setup) else "half"
        lines.append(f"You may round the decks left up or down to a {part} deck.")
    return Material([LessonPage("All of it at once", lines)])
