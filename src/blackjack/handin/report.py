"""The lab report: its words, and their order."""

from collections.abc import Sequence

from blackjack.handin.document import WordReport
from blackjack.handin.trials import Trial

TITLE = "Lab 1, Exercise 1: Blackjack"

PURPOSE = (
    "The program plays Blackjack between a computer dealer and one to four players. Run it with "
    'python "{file_name}". The lab was set for C++, and this program is written in Python, '
    "version 3.8 or later. Points are the assignment's numbered points."
)
SPECIFICATION = {
    "Input": (
        "The user types whether to play or exit, the number of players, and on each turn whether "
        'to draw or hold. After a game, "deck" shows the array. "?" shows the rules and "q" '
        "quits. An unknown answer is refused, and the question is asked again."
    ),
    "Key processes": (
        "Each game starts with card_deck, a 4 \N{MULTIPLICATION SIGN} 13 array of spaces. To "
        "deal, the program picks a random suit and rank until it finds a space, and writes the "
        "owner's digit there: 0 for the dealer, 1 to 4 for a player. Everyone gets two cards, "
        "and the dealer gets a secret random number from 0 to 3, the roll. In each round, every "
        "player still in play draws one card or holds, until all have held or gone bust, or "
        "someone has five cards. Then the dealer draws, and the totals are compared. A face card "
        'counts 10. An ace counts 11 (a "soft" total), or 1 where 11 would go over 21.'
    ),
    "Output": (
        "A table of all hands, with suit symbols, follows the deal and every round. The dealer's "
        "first card and total are hidden until the last round's table, which comes after the "
        "dealer's draws, with each player's result and the score."
    ),
    "Unclear points": (
        "Point 1c calls the roll a maximum, but point 7 calls it the number of cards that the "
        "dealer will draw. Here the dealer draws that many, and fewer only after a bust "
        "(point 9). The scenario says two to four players, but points 2 and 5 say one to four, "
        "and the program follows them. The dealer draws last, so for point 11a the rounds end "
        "once all the players are bust. The assignment names no winner, so the usual rule "
        "applies: a bust player loses, otherwise a dealer bust or the higher total wins, and "
        'equal totals tie (a "push").'
    ),
}
SAMPLE = "In the array at the end of Figure 1, Player 1's A♠ is the 1 at suit 3, rank 12."
METHOD = (
    "A random deal cannot be predicted, so the program has options that fix the cards and the "
    "roll. The cases in Table 1 cover every point and every rank, and try each limit on both "
    "sides, such as 21 and 22. Unless a case says otherwise, players hold and the roll is 0.",
    "The predictions were worked out from the assignment. A script then ran {file_name} for "
    "each case, and copied the lines that bear on it. A line such as "
    '"Player 1  2♠  3♠  5  lose" is a row of the table: name, cards, total and result.',
)
MANY_GAMES = (
    "Case {number} checks the random-number generator, and prints too much to quote, so its "
    "lines in parentheses are the script's counts. For each game the script worked out, from the "
    "cards in the final table, which elements should hold which digit, and compared all 52 with "
    "the printed array. It also listed the cards and rolls, and added up the results to check "
    "the last score."
)
REPEATING = (
    "To repeat case {number}, run this command and answer {answers}. The cards go to each player "
    "and the dealer, twice, and then to whoever draws."
)
NO_QUESTIONS = "The lab steps ask no questions, so there are none to answer."

CASE_COLUMNS = {  # Each heading, and its width in inches.
    "No.": 0.36,
    "Points": 0.58,
    "Test case": 1.45,
    "Predicted result": 1.35,
    "Actual result (as printed)": 2.8,
    "Match": 0.56,
}


def summarise(trials: Sequence[Trial]) -> list[str]:
    """How predicted and actual results compare, with both values of each difference."""
    differences = []
    for number, trial in enumerate(trials, 1):
        if not trial.matches:
            predicted, actual = " / ".join(trial.case.expected), " / ".join(trial.actual)
            differences.append(
                f'Case {number} differs. Predicted: "{predicted}" Actual: "{actual}"'
            )
    same = len(trials) - len(differences)
    verdict = f"The actual output agrees with the prediction in {same} of {len(trials)} cases."
    if differences:
        return [verdict, *differences]
    return [
        f"{verdict} The questions, the deal, the array, the totals, the dealer's draws and each "
        "way of ending a game all came out as predicted, so there are no differences to explain."
    ]


def _case_row(number: int, trial: Trial) -> tuple[str, ...]:
    case = trial.case
    actual = "\n".join(trial.actual)
    verdict = "Yes" if trial.matches else "NO"
    return str(number), case.points, case.situation, case.predicted, actual, verdict


def _write_test_plan(report: WordReport, file_name: str, trials: Sequence[Trial]) -> None:
    report.section("Test Plan", 1, *(text.format(file_name=file_name) for text in METHOD))
    for number, trial in enumerate(trials, 1):
        if trial.case.setup.repeats > 1:
            report.paragraph(MANY_GAMES.format(number=number))

    last = trials[-1].case.setup
    options = [f'"{option}"' if " " in option else option for option in last.options]
    report.paragraph(REPEATING.format(number=len(trials), answers=", ".join(last.answers.split())))
    report.command(" ".join([f'python "{file_name}"', *options]))

    rows = [_case_row(number, trial) for number, trial in enumerate(trials, 1)]
    report.table("Table 1. Test cases and their results", CASE_COLUMNS, rows)


def build_report(
    name: str, file_name: str, sample: str, trials: Sequence[Trial], conclusions: Sequence[str]
) -> bytes:
    report = WordReport(name, TITLE)
    report.section("Lab Report", 0, f"Name: {name}\n{TITLE}\nSource file: {file_name}")

    report.section("Specification", 1, PURPOSE.format(file_name=file_name))
    for label, text in SPECIFICATION.items():
        report.paragraph(text, label)
    report.paragraph(SAMPLE, "A sample game")
    report.listing("Figure 1. A game for two players, and its array", sample)

    _write_test_plan(report, file_name, trials)

    report.section("Summary and Conclusions", 1)
    report.section("Summary", 2, *summarise(trials))
    report.section("Conclusions", 2, *conclusions)
    report.section("Answers to Lab Questions", 1, NO_QUESTIONS)
    return report.to_bytes()
