"""The lab report, as a Word document."""

import io
from collections.abc import Sequence
from datetime import datetime, timezone

import docx
from docx.document import Document
from docx.oxml import OxmlElement
from docx.shared import Inches, Pt

from blackjack._handin.plan import Trial

TITLE = "Lab 1, Exercise 1: Blackjack"

SPECIFICATION = {
    "Input": (
        "The user types whether to play or exit, the number of players (1 to 4), and on each "
        "turn whether to draw or hold. Any other answer is refused with a reason and asked "
        "again. For testing, options can fix the cards, the dealer's number or the random seed."
    ),
    "Key processes": (
        "Each game starts with a 4 \N{MULTIPLICATION SIGN} 13 array of spaces, with a row for "
        "each suit and a column for each rank. To deal, the program picks a random suit and "
        "rank until it finds a space, and writes the owner there: 0 for the dealer, 1 to 4 for "
        "a player. Everyone gets two cards, and the dealer gets a secret random number from 0 "
        "to 3. In each round, every player still in play draws one card or holds; a hold, a "
        "bust or a fifth card ends a hand. The dealer then draws as many cards as the number "
        "says, stopping early only on a bust. An ace counts 11 unless that would pass 21. A "
        "bust player loses; otherwise a dealer bust or the higher total wins, and equal totals "
        "push."
    ),
    "Output": (
        "A table of all hands, with suit symbols, appears after the deal and after every round. "
        "The dealer's first card and total stay hidden until the players are done. Then come "
        "the dealer's number, each player's result with its reason, and the running score."
    ),
}

METHOD = (
    "Random games cannot be predicted, so most cases fix the cards (--cards) and the dealer's "
    "number (--dealer-draws). Cards go to each player and then the dealer, twice, and then to "
    "whoever draws. Two cases play 200 random games to check the generator. Each predicted "
    "result was worked out from the specifications. Each actual result was read from the output "
    "of {file_name}, which was run for every case as this report was made. The array itself "
    "(points 3a to 3c and 3e) does not show in a run; it is in the class Deck and the "
    "enumerations Suit and Rank."
)

CONCLUSIONS = (
    "The hardest problem in this program is the ace. Its value cannot be fixed when it is "
    "dealt, because a later card can change it: an ace and an 8 make 19, but another 8 turns "
    "the hand into 17, not 27. A running total would have to remember how many aces still count "
    "11 and take 10 off for each at the right moment, which is easy to get wrong with several "
    "aces. The function hand_total keeps no running total. It adds the whole hand each time "
    "with every ace as 1, and best_total then adds 10 once if there is an ace and the total "
    "stays within 21. Once is enough, since two aces at 11 already make 22. The dealer and the "
    "players share these functions, so they cannot be scored differently.",
    "A second problem is that a random game is hard to test: a hand of four aces may not come "
    "up in thousands of games. The solution is to let the deck deal chosen cards first, through "
    "the same code that marks the array, and to keep the rules apart from input and output. Any "
    "situation can then be set up on purpose and repeated, which is how the test plan works.",
)

COLUMNS = {
    "No.": 0.4,
    "Points": 0.6,
    "Test case": 1.25,
    "Input": 1.65,
    "Predicted result": 1.35,
    "Actual result": 1.35,
    "Same": 0.5,
}


def summarise(trials: Sequence[Trial]) -> list[str]:
    """How predicted and actual results compare, with both values of each difference."""
    differences = [
        f'Case {number} ({trial.case.purpose}) differs. Predicted: "{trial.case.predicted}". '
        f'Actual: "{trial.actual}".'
        for number, trial in enumerate(trials, 1)
        if not trial.matches
    ]
    same = len(trials) - len(differences)
    verdict = f"The actual result equals the predicted result in {same} of {len(trials)} cases."
    return [verdict, *differences] if differences else [f"{verdict} There are no differences."]


def _input_of(trial: Trial) -> str:
    case = trial.case
    answers = ", ".join(case.answers.split())
    lines = [
        *(f"--{option.strip()}" for option in case.options.split("--")[1:]),
        f'--cards "{case.cards}"' if case.cards else "",
        f"Typed: {answers}" + (f" ({case.repeats} times)" if case.repeats > 1 else ""),
    ]
    return "\n".join(line for line in lines if line)


def _add_table(document: Document, trials: Sequence[Trial]) -> None:
    caption = document.add_paragraph("Table 1. Test cases and their results", "Caption")
    caption.paragraph_format.keep_with_next = True
    table = document.add_table(0, len(COLUMNS), "Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, COLUMNS.values(), strict=True):
        column.width = Inches(width)
    rows = [tuple(COLUMNS)]
    for number, trial in enumerate(trials, 1):
        case = trial.case
        results = [text.replace("; ", ";\n") for text in (case.predicted, trial.actual)]
        same = "Yes" if trial.matches else "NO"
        rows.append((str(number), case.points, case.purpose, _input_of(trial), *results, same))
    for index, texts in enumerate(rows):
        row = table.add_row()
        # python-docx has no API for keeping a row whole or repeating it on each page.
        properties = row._tr.get_or_add_trPr()
        properties.append(OxmlElement("w:cantSplit"))
        if index == 0:
            properties.append(OxmlElement("w:tblHeader"))
        for cell, text in zip(row.cells, texts, strict=True):
            cell.paragraphs[0].paragraph_format.keep_with_next = index == 0
            run = cell.paragraphs[0].add_run(text)
            run.font.size = Pt(9)
            run.bold = index == 0


def build_report(
    name: str, file_name: str, trials: Sequence[Trial], conclusions: Sequence[str]
) -> bytes:
    document = docx.Document()
    properties = document.core_properties
    properties.author = properties.last_modified_by = name
    properties.title, properties.comments = TITLE, ""
    properties.created = properties.modified = datetime.now(timezone.utc)
    section = document.sections[0]
    section.left_margin = section.right_margin = Inches(0.7)
    section.top_margin = section.bottom_margin = Inches(0.7)
    document.styles["Normal"].font.name = "Calibri"

    document.add_heading("Lab Report", 0)
    document.add_paragraph(f"Name: {name}\n{TITLE}\nSource file: {file_name}")

    document.add_heading("Specification", 1)
    document.add_paragraph(
        "The program, written in Python, plays Blackjack between a computer dealer and one to "
        "four players."
    )
    for heading, text in SPECIFICATION.items():
        document.add_heading(heading, 2)
        document.add_paragraph(text)

    document.add_heading("Test Plan", 1)
    document.add_paragraph(METHOD.format(file_name=file_name))
    _add_table(document, trials)

    document.add_heading("Summary and Conclusions", 1)
    for heading, paragraphs in (("Summary", summarise(trials)), ("Conclusions", conclusions)):
        document.add_heading(heading, 2)
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)

    document.add_heading("Answers to Lab Questions", 1)
    document.add_paragraph("The lab steps ask no questions, so there are none to answer.")

    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()
