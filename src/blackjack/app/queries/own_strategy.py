"""A person's own chart or index list, as it is read from what they pasted or sent."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack import analysis
from blackjack.analysis.chart_costs import ChartCosts, chart_costs
from blackjack.analysis.coach import playbook
from blackjack.analysis.counts.well_known_plays import doubt_about_list
from blackjack.app.requests import sentence
from blackjack.core.progress import Progress
from blackjack.core.text_files import FileContents
from blackjack.games import Rules, casino_only
from blackjack.strategy.chart import Chart, as_played
from blackjack.strategy.counting import HI_LO, System
from blackjack.strategy.files import read_chart, read_indices
from blackjack.strategy.files.grids import read_grids
from blackjack.strategy.files.workbook import is_workbook
from blackjack.strategy.indices import IndexList, IndexPlay
from blackjack.strategy.repertoire import Repertoire

_PASTED = "your text"  # It stands for a file's name in the readers' messages.


class OwnChart(NamedTuple):
    chart: Chart  # As it is played at the table.
    costs: ChartCosts
    assumptions: Sequence[str]


class OwnList(NamedTuple):
    plays: Sequence[IndexPlay]  # In the list's own order.
    best_first: Sequence[IndexPlay]
    computed: Mapping[IndexPlay, IndexPlay]  # The table's own play, where its index differs.
    doubt: str  # Why the list seems to be for another count, if it does.
    assumptions: Sequence[str]


def pasted(text: str) -> FileContents:
    # With a byte order mark, the encoding need not be guessed.
    return FileContents(_PASTED, text.encode("utf-8-sig"))


def message_words(message: str) -> str:
    """A reader's message as a sentence. A place in pasted text is just its line."""
    without_name = message.replace(f"{_PASTED!r}, ", "").replace(repr(_PASTED), _PASTED)
    return sentence(without_name)


def own_chart(file: FileContents, rules: Rules, progress: Progress) -> OwnChart:
    assumptions: list[str] = []
    # A move that the table lacks is no mistake: its fallback is what gets played.
    chart = as_played(read_chart(file, rules, assumptions.append), rules)
    costs = chart_costs(chart, rules, progress)
    return OwnChart(chart, costs, [message_words(text) for text in assumptions])


def own_list(
    file: FileContents, rules: Rules, chosen: System | None, progress: Progress
) -> OwnList:
    assumptions: list[str] = []
    found = read_indices(file, casino_only(rules), assumptions.append)
    system = chosen or HI_LO
    table_plays = analysis.index_plays(rules, system, progress)
    book = playbook(rules, system, Repertoire(found.plays))
    gains = dict(zip(book.plays, book.gains, strict=True))
    return OwnList(
        plays=found.plays,
        best_first=sorted(found.plays, key=lambda play: -gains[play]),
        computed=_differing_plays(found.plays, table_plays),
        doubt=doubt_about_list(found, chosen, rules.decks),
        assumptions=[message_words(text) for text in assumptions],
    )


def _differing_plays(
    own: Sequence[IndexPlay], computed: Sequence[IndexPlay]
) -> dict[IndexPlay, IndexPlay]:
    by_question = {(play.hand, play.up, play.move): play for play in computed}
    matched = {play: by_question.get((play.hand, play.up, play.move), play) for play in own}
    return {play: match for play, match in matched.items() if match != play}


def reads_as(kind: str, file: FileContents, rules: Rules) -> bool:
    """The kind is "chart" or "list"."""
    read = read_chart if kind == "chart" else read_indices
    try:
        read(file, rules, lambda assumption: None)
    except ValueError:
        return False
    return True


def sheet_names(file: FileContents) -> list[str]:
    """Those of a workbook's sheets that hold anything. Text and a broken workbook have none."""
    if not is_workbook(file):
        return []
    try:
        return [grid.names[0] for grid in read_grids(file._replace(sheet="")) if grid.lines]
    except ValueError:
        return []


def chart_in(text: str, rules: Rules) -> Chart:
    try:
        return read_chart(pasted(text), rules, lambda assumption: None)
    except ValueError as error:
        raise ValueError(f"Your chart cannot be read. {message_words(str(error))}") from None


def list_in(text: str, rules: Rules) -> IndexList:
    try:
        return read_indices(pasted(text), rules, lambda assumption: None)
    except ValueError as error:
        raise ValueError(f"Your index list cannot be read. {message_words(str(error))}") from None
