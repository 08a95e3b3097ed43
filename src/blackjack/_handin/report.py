"""The lab report: its words, and their order."""

from collections.abc import Sequence

from blackjack._handin.document import WordReport
from blackjack._handin.trials import Setup, Trial

TITLE = "Lab 1, Exercise 1: Blackjack"

PURPOSE = (
    "The program plays Blackjack between a computer dealer and one to four players. The lab was "
    "set for C++, and this program is written in Python; it runs on version 3.8 or later with the "
    'command python "{file_name}". A point, in this report, is a numbered point of the '
    "assignment's program specifications."
)
SPECIFICATION = {
    "Input": (
        "The user types whether to play or exit, the number of players (1 to 4), and on each "
        "turn whether to draw or hold. A letter shown in brackets, such as the p of [p]lay, is "
        'enough. After a game, the answer "deck" in place of play or exit shows that game\'s '
        'array. At any question, "?" shows the rules and "q" quits. An answer that the program '
        "does not know is refused, and the question is asked again. For testing, command-line "
        "options can fix the cards, the number that the dealer draws, or the random seed."
    ),
    "Key processes": (
        "Each game starts with card_deck, a 4 \N{MULTIPLICATION SIGN} 13 array of spaces, with a "
        "row for each suit and a column for each rank. To deal, the program picks a random suit "
        "and rank until it finds a space, and writes the owner there: 0 for the dealer, 1 to 4 "
        "for a player. Everyone gets two cards, and the dealer gets a secret random number from "
        "0 to 3, called the roll. In each round, every player still in play draws one card or "
        "holds. The rounds end when every player has held or gone bust, or when a round leaves "
        "someone with five cards. Then the dealer draws, and each player's total is compared "
        "with the dealer's. A number card counts its face value, and a jack, queen or king 10. "
        "An ace counts 11, or 1 where 11 would take the hand over 21."
    ),
    "Output": (
        "A table of all hands, with suit symbols, appears after the deal and after every round. "
        "(Output that cannot take symbols gets the letters D, H, C and S.) The dealer's first card "
        "and total stay hidden until the last round is over. The program then tells that card, "
        "the roll and each card that the dealer draws, and shows the last table, each player's "
        "result with its reason, and the running score."
    ),
    "How the unclear points are read": (
        "Point 1c calls the roll a maximum, but point 7 calls it the number of cards that the "
        "dealer will draw. Both hold here: the dealer draws exactly that many, whatever the "
        "total, and draws fewer only after going over 21 (point 9). The scenario says two to four "
        "players, but points 2 and 5 are more exact, so there are one to four. The array of "
        "point 3a is four lists of 13 one-character strings, so the owner's number in "
        "point 3i is stored as its digit. The dealer draws after the players, so for point 11a "
        "the rounds end as soon as all the players are over 21. Point 11 does not end a hand at "
        "21, so a player on 21 is still asked. The assignment names no winner, so the usual "
        "rule applies: a bust player loses, otherwise a dealer bust or the higher total wins, "
        'and equal totals tie (a "push").'
    ),
}
SAMPLE = (
    "Figure 1 is one game as the program prints it, with the answers that were typed. Its cards "
    "and the roll were fixed. In the array, Player 1's A♠ is the 1 at suit 3, rank 12."
)
METHOD = (
    "A random deal cannot be predicted, so each case that depends on the cards fixes them and "
    "the roll. The exception is one case of many random games, which checks the generator: it "
    "predicts what must hold in every game, and that so many games bring up every card and "
    "every roll. Together the cases cover every point, and try the value of every rank. They "
    "also try each limit on both sides: totals of 21 and 22 for a player and for the dealer, an "
    "ace whose 11 would make 21 or 22, and hands of four and five cards.",
    "Each predicted result was worked out from the assignment and the specification above. Each "
    "actual result was read from the output of {file_name} by a script, which ran the file for "
    "every case as this report was made and put what it found into the same words. Where the "
    "cards are fixed, players hold and the dealer draws nothing unless the case says otherwise. "
    '"Asked at 16" means asked to draw or hold with a total of 16, and "soft" means that an ace '
    "counts 11.",
)
REPEATING = (
    "To repeat a case, paste its command into a terminal in the folder of the source file, and "
    "type its answers, one to a line. Where there is no python command, use py (Windows) or "
    "python3. The listed cards go to each player and then the dealer, twice, and then to whoever "
    "draws."
)
NO_QUESTIONS = "The lab steps ask no questions, so there are none to answer."

CASE_COLUMNS = {  # Each heading, and its width in inches.
    "No.": 0.42,
    "Points": 0.6,
    "Test case": 1.8,
    "Predicted result": 1.83,
    "Actual result": 1.83,
    "Match": 0.58,
}


def summarise(trials: Sequence[Trial]) -> list[str]:
    """How predicted and actual results compare, with both values of each difference."""
    differences = []
    for number, trial in enumerate(trials, 1):
        if not trial.matches:
            values = f'Predicted: "{trial.case.predicted}" Actual: "{trial.actual}"'
            differences.append(f"Case {number} differs. " + values.replace("\n", " "))
    same = len(trials) - len(differences)
    verdict = f"The actual result equals the predicted result in {same} of {len(trials)} cases."
    if differences:
        return [verdict, *differences]
    return [
        f"{verdict} The questions, the deal, the array, the totals, the dealer's draws and each "
        "way of ending a game all came out as predicted, so there are no differences to explain."
    ]


def _case_row(number: int, trial: Trial) -> tuple[str, ...]:
    case = trial.case
    verdict = "Yes" if trial.matches else "NO"
    return str(number), case.points, case.situation, case.predicted, trial.actual, verdict


def _how_to_repeat(number: int, file_name: str, setup: Setup) -> tuple[str, str]:
    """What to type in answer, and the command."""
    command = f'python "{file_name}"'
    for option in setup.options:
        command += f' "{option}"' if " " in option else f" {option}"
    if setup.repeats == 1:
        return f"Case {number}. Answers: {', '.join(setup.answers.split())}", command
    typist = f"python -c \"print('{setup.answers}\\n' * {setup.repeats})\""
    label = f"Case {number}. Nothing to type: the command pipes in its {setup.repeats} answers"
    return label, f"{typist} | {command}"


def build_report(
    name: str, file_name: str, sample: str, trials: Sequence[Trial], conclusions: Sequence[str]
) -> bytes:
    report = WordReport(name, TITLE)
    report.section("Lab Report", 0, f"Name: {name}\n{TITLE}\nSource file: {file_name}")

    report.section("Specification", 1, PURPOSE.format(file_name=file_name))
    for heading, text in SPECIFICATION.items():
        report.section(heading, 2, text)
    report.section("A sample game", 2, SAMPLE)
    report.listing("Figure 1. A game for two players, and its array", sample)

    method = [text.format(file_name=file_name) for text in METHOD]
    report.section("Test Plan", 1, *method)
    rows = [_case_row(number, trial) for number, trial in enumerate(trials, 1)]
    report.table("Table 1. Test cases and their results", CASE_COLUMNS, rows)
    report.section("Repeating the cases", 2, REPEATING)
    commands = [
        _how_to_repeat(number, file_name, trial.case.setup)
        for number, trial in enumerate(trials, 1)
    ]
    report.commands("Figure 2. The answers and the command for each case", commands)

    report.section("Summary and Conclusions", 1)
    report.section("Summary", 2, *summarise(trials))
    report.section("Conclusions", 2, *conclusions)
    report.section("Answers to Lab Questions", 1, NO_QUESTIONS)
    return report.to_bytes()
