"""The second part: the chart. Every move that it names is read from the table's own chart."""

from collections.abc import Sequence
from functools import partial

from blackjack.analysis.coach import advise_hand, grade_by, playbook
from blackjack.learn.clauses import Clause, clauses_of
from blackjack.learn.course.game_lessons import any_bet, bust_chance
from blackjack.learn.course.lesson import (
    ChartLine,
    LessonPage,
    LessonSetup,
    Material,
    in_even_parts,
    mixed,
    remixed,
    shown,
)
from blackjack.learn.course.quiz import Quiz
from blackjack.learn.drills.hands import (
    cell_problem,
    clear_hand,
    insurance_problem,
    share_of_tens,
    values_in,
)
from blackjack.learn.drills.problems import CardRow, Maker, Problem
from blackjack.learn.topics import Topic, topic_of, topic_of_row
from blackjack.reports.advice import DOING, reason_for, surrender_note
from blackjack.reports.sentences import (
    MORE_CARDS_NOTE,
    NO_INSURANCE,
    Cell,
    Sentence,
    listed,
    rows_label,
    sentences_of,
    up_words,
)
from blackjack.strategy.chart import CELLS, row_words

_SENTENCES_A_PAGE = 4
_FEWEST_PROBLEMS = 8


def stiff_hands(setup: LessonSetup) -> Material:
    weak, strong = bust_chance(setup.rules, 6), bust_chance(setup.rules, 10)
    idea = LessonPage(
        "Who takes the risk?",
        [
            "For every hand and up card, one move does best in the long run. Together they are the"
            " chart, also called basic strategy. It starts with the hands that you will meet most.",
            "Hard 12 to 16 is stiff: a card may bust it, and as it stands it wins only if the"
            f" dealer busts. Showing a 6, the dealer busts {weak:.0%} of the time, so let the"
            f" dealer take the risk. Showing a ten, it is {strong:.0%}, and waiting rarely pays.",
        ],
        [shown("You", "TS 5H", "hard 15: stiff")],
    )
    return _topic(setup, Topic.STIFF_HANDS, idea, worked=[("H14", 6), ("H14", 7)])


def doubling(setup: LessonSetup) -> Material:
    idea = LessonPage(
        "Bet more when you are ahead",
        [
            "No card can bust hard 11 or less, so you never stand on it. The only question is"
            " whether to hit or to double.",
            "A double buys one card, and no second if that one is poor. So it pays where one card"
            " is likely to make a strong hand, and the dealer's card is weaker than your start."
            " It is your one chance to raise the bet after you have seen the cards.",
        ],
        [shown("Dealt", "6C 5D", "hard 11"), shown("A ten", "6C 5D KS", "21")],
    )
    return _topic(setup, Topic.DOUBLING, idea, worked=[("H11", 6), ("H10", 10)])


def soft_hands(setup: LessonSetup) -> Material:
    reasons = [
        "One card cannot bust a soft hand, so you can try to better it at a total where a hard"
        " hand would stand. Most players stand on soft hands too soon."
    ]
    if setup.rules.double_from is None:
        reasons.append(
            "A soft double is not a hope for 21. It puts more money on a dealer who is likely to"
            " bust, at no risk of busting first."
        )
    else:
        reasons.append(f"{setup.rule('double_from')} So a soft hand only hits or stands here.")
    rows = [shown("Dealt", "AS 6H", "soft 17"), shown("A ten", "AS 6H QC", "still 17")]
    idea = LessonPage("A card at no risk", reasons, rows)
    return _topic(setup, Topic.SOFT_HANDS, idea, worked=[("S17", 4), ("S18", 9)])


def pairs(setup: LessonSetup) -> Material:
    idea = LessonPage(
        "One hand, or two?",
        [
            "Ask which you would rather have: the total, or two hands that each start with one of"
            " the cards. Two 8s are a stiff 16, but an 8 is a fair start. Two 5s are a good 10,"
            " but a 5 is a poor start.",
            "A split also doubles your stake, so the weaker the up card, the more pairs are worth"
            f" it. {setup.rule('double_after_split')}",
        ],
        [shown("", "8S 8D", "16, or 8 and 8"), shown("", "5H 5C", "10, or 5 and 5")],
    )
    return _topic(setup, Topic.PAIRS, idea, worked=[("P8", 7), ("PT", 6)])


def surrender(setup: LessonSetup) -> Material:
    lines = [
        "A surrender loses 50 of every 100 chips, for certain. That is a bargain only where playing"
        " on would lose more: with a hand that wins less than about one time in four.",
        "Very few hands are that bad. Look for them first, before you think of any other move: you"
        " cannot surrender once you have taken a card.",
    ]
    if note := surrender_note(setup.rules):
        lines.append(note)
    idea = LessonPage(
        "When half is a good price", lines, [shown("Dealer", "KD"), shown("You", "TS 6H")]
    )
    return _topic(setup, Topic.SURRENDER, idea, worked=[("H16", 10), ("H16", 7)])


def _topic(setup: LessonSetup, topic: Topic, idea: LessonPage, worked: Sequence[Cell]) -> Material:
    sentences = _sentences_on(setup, topic)
    first, second = (_worked_hand(setup, cell) for cell in worked)
    pages = [idea, *rule_pages(setup, sentences), first, second._replace(heading="And another")]
    clauses = [clause for each in sentences for clause in _clauses_on(setup, topic, each)]
    while 0 < len(clauses) < _FEWEST_PROBLEMS:
        clauses *= 2
    practice = [partial(_any_cell, setup, clause.cells) for clause in clauses]
    check = [partial(_any_cell, setup, clause.borders) for clause in clauses]
    return Material(pages, mixed(practice), remixed(check))


def _sentences_on(setup: LessonSetup, topic: Topic) -> list[Sentence]:
    """A sentence with a surrender in it comes up twice: with its rows, and under surrender."""
    chart = setup.chart
    if topic is Topic.SURRENDER:
        return [
            sentence
            for sentence in sentences_of(chart)
            if any(topic_of(chart, cell) is topic for cell in sentence.cells)
        ]
    return [each for each in sentences_of(chart) if topic in map(topic_of_row, each.rows)]


def _clauses_on(setup: LessonSetup, topic: Topic, sentence: Sentence) -> list[Clause]:
    """Surrender is asked in its own lesson only, beside the hands that are played on."""
    chart = setup.chart
    clauses = clauses_of(chart, sentence)
    if topic is Topic.SURRENDER:
        return clauses
    return [each for each in clauses if topic_of(chart, each.cells[0]) is not Topic.SURRENDER]


def _any_cell(setup: LessonSetup, cells: Sequence[Cell]) -> Problem:
    return cell_problem(setup.rules, setup.picker, setup.picker.pick(cells))


def rule_pages(setup: LessonSetup, sentences: Sequence[Sentence]) -> list[LessonPage]:
    pages: list[LessonPage] = []
    for some in in_even_parts(sentences, _SENTENCES_A_PAGE):
        lines = [sentence.text for sentence in some]
        if any(row in each.rows for row, _ in setup.chart.by_cards for each in some):
            lines.append(MORE_CARDS_NOTE)
        lines.append(_legend(some))
        chart = [ChartLine(rows_label(each.rows), each.moves) for each in some]
        pages.append(
            LessonPage("More rules" if pages else "The rules to remember", lines, chart=chart)
        )
    return pages


def _legend(sentences: Sequence[Sentence]) -> str:
    used = {cell for sentence in sentences for cell in sentence.moves}
    meanings = {cell[0]: moves[0] for cell, moves in CELLS.items() if cell in used}
    letters = listed([f"{letter} is {move}" for letter, move in meanings.items()])
    legend = f"The up card is along the top. {letters}."
    if any(len(cell) > 1 for cell in used):
        legend += " A small letter is the move if you cannot."
    return legend


def _worked_hand(setup: LessonSetup, cell: Cell) -> LessonPage:
    """The chart's move, weighed against the best of the others."""
    rules, (row, up) = setup.rules, cell
    values = values_in(clear_hand(rules, setup.picker, cell))
    advice = advise_hand(rules, values, up)
    move = grade_by(playbook(rules), rules, advice, advice.best).charted
    rival = next(other for other in advice.actions if other != move)

    def outcome(each: str) -> str:
        chips = 100 * advice.actions[each].ev
        digits = 1 if advice.cost(rival, move) < 0.02 else 0  # Or a close call would read as a tie.
        return f"{DOING[each]} {'wins' if chips >= 0 else 'loses'} {abs(chips):.{digits}f}"

    verdict = move.capitalize()
    if "surrender" not in (move, rival):  # There the figures are the whole reason.
        verdict += f": {reason_for(advice, move, rival)}"
    lines = [
        f"You have {row_words(row)} against {up_words([up])}. {verdict}.",
        f"For each 100 chips that you bet on such hands, {outcome(move)} on average, and"
        f" {outcome(rival)}.",
    ]
    if advice.actions[move].ev < 0:
        lines[-1] += " The right move is the smaller loss."
    *hand, up_card = setup.picker.cards_worth([*values, up])
    rows = [CardRow("Dealer", [up_card]), CardRow("You", hand, move)]
    return LessonPage("A worked hand", lines, rows)


def insurance(setup: LessonSetup) -> Material:
    rules = setup.rules
    tens = share_of_tens(rules, [10, 10, 1])
    loss = 100 * ((1 - tens) - 2 * tens)
    pages = [
        LessonPage(
            "A bet with a kind name",
            [
                "With an ace up, the dealer offers insurance. It costs half your bet, and pays 2"
                " to 1 if the dealer has blackjack. It protects nothing: it is a second bet, that"
                f" the dealer's {'hidden' if rules.has_hole_card else 'next'} card is a ten.",
                "At 2 to 1 it must win one time in three to break even, and only four cards in"
                f" thirteen are tens. {NO_INSURANCE}",
            ],
            [shown("Dealer", "AH", "Insurance?")],
        ),
        LessonPage(
            "A worked hand",
            [
                "A 20 feels worth protecting, but it makes insurance worse: you hold two of the"
                f" tens. Of the unseen cards {tens:.1%} are tens, where you need 33.3%. Each 100"
                f" chips of insurance loses {loss:.0f} on average."
            ],
            [shown("Dealer", "AH"), shown("You", "KS QD", "no insurance")],
        ),
        _even_money(setup),
    ]
    hands = ("TT", "AT", "6T", "9T")
    problems: list[Maker] = [
        partial(insurance_problem, rules, setup.picker, hand) for hand in hands
    ]
    problems += [partial(_insured_round, setup, has_blackjack) for has_blackjack in (True, False)]
    return Material(pages, mixed(problems), remixed(problems))


def _even_money(setup: LessonSetup) -> LessonPage:
    rows = [shown("Dealer", "AH"), shown("You", "AC JD", "blackjack")]
    pays = float(setup.rules.natural_pays)
    tens = share_of_tens(setup.rules, [10, 1, 1])
    declined = 100 * pays * (1 - tens)
    insured = declined + 100 * tens - 50 * (1 - tens)
    lines = [
        'Insurance on a blackjack is called "even money", since at a table that pays 3 to 2 it'
        " comes to a sure win of one bet. It is the same poor bet.",
        f"Here, a blackjack on 100 chips gains {declined:.0f} on average if you decline, and"
        f" {insured:.0f} if you insure.",
    ]
    return LessonPage("Even money", lines, rows)


def _insured_round(setup: LessonSetup, dealer_has_blackjack: bool) -> Problem:
    bet = any_bet(setup)
    stake = bet // 2
    if dealer_has_blackjack:
        dealers, gain = "AT", 0
        explanation = f"The hand loses {bet}, and insurance wins twice {stake}. That leaves 0."
    else:
        dealers, gain = "A7", bet - stake
        explanation = f"The hand wins {bet}, but insurance loses {stake}. That leaves {gain}."
    cards = setup.picker.cards_worth(values_in(f"{dealers}TT"))
    rows = [CardRow("Dealer", cards[:2]), CardRow("You", cards[2:])]
    hint = "Settle the two bets apart. Insurance wins, at 2 to 1, only if the dealer has blackjack."
    news = f"You bet {bet}, and insured for {stake}."
    return Quiz("What do you gain in all?", explanation, hint, rows, news).with_number(gain)
