"""The lab report: its words, and their order."""

from collections.abc import Sequence

from blackjack._handin.document import Report
from blackjack._handin.plan import Setup, Trial

TITLE = "Lab 1, Exercise 1: Blackjack"

PURPOSE = (
    "The program, written in Python, plays Blackjack between a computer dealer and one to four "
    "players. A point, in this report, is a numbered point of the program specifications."
)
SPECIFICATION = {
    "Input": (
        "The user types whether to play or exit, the number of players (1 to 4), and on each "
        "turn whether to draw or hold. Any other answer is refused, and the question is asked "
        "again. For testing, options can fix the cards, the dealer's number or the random seed."
    ),
    "Key processes": (
        "Each game starts with card_deck, a 4 \N{MULTIPLICATION SIGN} 13 array of spaces, with a "
        "row for each suit and a column for each rank. To deal, the program picks a random suit "
        "and rank until it finds a space, and writes the owner there: 0 for the dealer, 1 to 4 "
        "for a player. Everyone gets two cards, and the dealer rolls a secret random number from "
        "0 to 3. In each round, every player still in play draws one card or holds. The rounds "
        "end when every player has held or gone bust, or someone has five cards. Then the dealer "
        "draws, and each hand is scored, with an ace as 11 unless that would pass 21."
    ),
    "Output": (
        "A table of all hands, with suit symbols, appears after the deal and after every round. "
        "The dealer's first card and total stay hidden until the players are done. Then come "
        "the dealer's number, each player's result with its reason, and the running score."
    ),
    "How the unclear points are read": (
        "Point 1c calls the dealer's random number a maximum, but point 7 calls it the number "
        "that the dealer will draw. Both hold here: the dealer draws exactly that many cards, "
        "whatever the total, and draws fewer only after going over 21 (point 9). The scenario "
        "says two to four players, but points 2 and 5 are more exact, so there are one to four. "
        "A character array cannot hold an integer, so point 3i's owner is stored as its digit. "
        "The dealer draws after the players, so for point 11a the rounds end as soon as all the "
        "players are over 21. No winner is named, so the usual rule applies: a bust player "
        "loses, otherwise a dealer bust or the higher total wins, and equal totals tie (a push)."
    ),
}
SAMPLE = (
    "Figure 1 is one game as the program prints it, with the answers that were typed. Its cards "
    "were fixed, and the option --show-deck prints the array at the end. Player 1's A♠ is the 1 "
    "in row 3, column 12."
)
METHOD = (
    "Random games cannot be predicted, so most cases fix the cards and the dealer's number. Two "
    "cases play 200 random games to check the generator. Together the cases cover every point. "
    "Each predicted result was worked out from the specifications. Each actual result was read "
    "from the output of {file_name}, which was run for every case as this report was made."
)
REPEATING = (
    "To repeat a case, run its command in the folder of the source file, and type its answers, "
    "one to a line. Where there is no python command, use py (Windows) or python3. The cards go "
    "to each player and then the dealer, twice, and then to whoever draws."
)
CONCLUSIONS = (
    "The hardest problem in this program is the ace. Its value cannot be fixed when it is "
    "dealt, because a later card can change it: an ace and an 8 make 19, but another 8 turns "
    "the hand into 17, not 27. A running total would have to remember how many aces still count "
    "11 and take 10 off for each at the right moment, which is easy to get wrong with several "
    "aces. So the program keeps no running total. The function low_total adds the whole hand "
    "each time with every ace as 1, and hand_total then adds 10 for an ace if the total stays "
    "within 21. That can happen only once, since two aces at 11 already make 22. The dealer and "
    "the players share these functions, so they cannot be scored differently.",
    "A second problem is that a random game is hard to test: a hand of four aces may not come "
    "up in thousands of games. The solution is to let deal_card take chosen cards first, and "
    "mark them in the array with the same lines that mark a random card. Any situation can then "
    "be set up on purpose and repeated, which is how the test plan works.",
)
NO_QUESTIONS = "The lab steps ask no questions, so there are none to answer."

CASE_COLUMNS = {
    "No.": 0.45,
    "Points": 0.65,
    "Test case": 1.8,
    "Predicted result": 1.75,
    "Actual result": 1.75,
    "Match": 0.65,
}
COMMAND_COLUMNS = {"No.": 0.45, "Command": 4.9, "Answers": 1.7}


def summarise(trials: Sequence[Trial]) -> list[str]:
    """How predicted and actual results compare, with both values of each difference."""
    differences = [
        f'Case {number} differs. Predicted: "{trial.case.predicted}" Actual: "{trial.actual}"'
        for number, trial in enumerate(trials, 1)
        if not trial.matches
    ]
    same = len(trials) - len(differences)
    verdict = f"The actual result equals the predicted result in {same} of {len(trials)} cases."
    if differences:
        return [verdict, *(text.replace("\n", " ") for text in differences)]
    return [
        f"{verdict} The questions, the deal, the array, the totals, the dealer's draws and each "
        "way of ending a game all came out as predicted, so there are no differences to explain."
    ]


def _case_row(trial: Trial) -> tuple[str, ...]:
    case = trial.case
    verdict = "Yes" if trial.matches else "NO"
    return case.points, case.situation, case.predicted, trial.actual, verdict


def _command_row(file_name: str, setup: Setup) -> tuple[str, ...]:
    options = (f'"{option}"' if " " in option else option for option in setup.options)
    answers = ", ".join(setup.answers.split()) + " at every question" * (setup.repeats > 1)
    return " ".join([f'python "{file_name}"', *options]), answers


def build_report(
    name: str, file_name: str, sample: str, trials: Sequence[Trial], conclusions: Sequence[str]
) -> bytes:
    report = Report(name, TITLE)
    report.section("Lab Report", 0, f"Name: {name}\n{TITLE}\nSource file: {file_name}")

    report.section("Specification", 1, PURPOSE)
    for heading, text in SPECIFICATION.items():
        report.section(heading, 2, text)
    report.section("A sample game", 2, SAMPLE, new_page=True)
    report.listing("Figure 1. A game for two players, and its array", sample)

    report.section("Test Plan", 1, METHOD.format(file_name=file_name), new_page=True)
    report.table("Table 1. Test cases and their results", CASE_COLUMNS, map(_case_row, trials))
    report.section("Repeating the cases", 2, REPEATING, new_page=True)
    commands = (_command_row(file_name, trial.case.setup) for trial in trials)
    report.table("Table 2. The command for each case", COMMAND_COLUMNS, commands)

    report.section("Summary and Conclusions", 1, new_page=True)
    report.section("Summary", 2, *summarise(trials))
    report.section("Conclusions", 2, *conclusions)
    report.section("Answers to Lab Questions", 1, NO_QUESTIONS)
    return report.to_bytes()
