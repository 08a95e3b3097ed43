"""The page for a person's own chart or index list, and its ways to a drill and a simulation.

A strategy comes as text or as a file's bytes, and never as a path on this computer.
"""

import binascii
from base64 import urlsafe_b64decode
from typing import TYPE_CHECKING

from blackjack.app.pages import Values, Visit
from blackjack.app.requests import Fields, sentence
from blackjack.core.errors import printable
from blackjack.core.text_files import SIZE_LIMIT, FileContents
from blackjack.reports import own_strategy as words
from blackjack.strategy.chart import VALUE_NAMES
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.indices import plays_to_csv
from blackjack.strategy.options import COUNT, COUNT_CHOICES, TOP, write_system
from blackjack.strategy.repertoire import Repertoire

# The readers are loaded at their first use, since every page for a learner loads this file.
if TYPE_CHECKING:
    from blackjack.analysis.options import SimulationOptions
    from blackjack.learn import DrillOptions

_KINDS = {"chart": "A strategy chart", "list": "A list of index plays"}
_LONGEST_NAME = 100  # Characters, of a file's name in a message.
_USUAL_TOPS = 5, 10, 20, 50


def strategy(visit: Visit) -> Values:
    from blackjack.strategy.files.workbook import MOST_UNPACKED

    return {
        "kinds": _KINDS,
        "kind": _kind(visit.fields),
        "counts": {"": "Not chosen", **COUNT_CHOICES},
        "most_bytes": MOST_UNPACKED,
        "most_characters": SIZE_LIMIT,
    }


def strategy_reading(visit: Visit) -> Values:
    """A refusal is a part of the page, since it may offer another way to read the same text."""
    from blackjack.app.queries import own_strategy as query

    fields, rules, kind = visit.fields, visit.rules, _kind(visit.fields)
    file = _file_in(fields)
    asked = fields.filled("rules", "kind", "count", "sheet")
    page: Values = {"kind": kind, "asked": asked, "refusal": "", "other_kind": "", "sheets": []}
    if not file:
        return page | {"refusal": "Paste a chart or an index list, or choose a file."}
    page |= {"sheets": query.sheet_names(file), "words": words}
    try:
        return page | (_chart(file, visit) if kind == "chart" else _index_list(file, visit))
    except ValueError as error:
        other_kind = "list" if kind == "chart" else "chart"
        if query.reads_as(other_kind, file, rules):
            page["other_kind"] = other_kind
        return page | {"refusal": query.message_words(str(error))}


def _kind(fields: Fields) -> str:
    return "list" if fields.get("kind") == "list" else "chart"


def _file_in(fields: Fields) -> FileContents | None:
    from blackjack.app.queries.own_strategy import pasted

    if name := fields.get("file_name"):
        try:
            data = urlsafe_b64decode(fields.get("file", "").encode())
        except binascii.Error:
            raise ValueError("the file did not arrive whole. Choose it again") from None
        return FileContents(printable(name[-_LONGEST_NAME:]), data, fields.get("sheet", ""))
    if fields.filled("text"):
        return pasted(fields["text"])
    return None


def _chart(file: FileContents, visit: Visit) -> Values:
    from blackjack.app.flows.scenes import ChartScene
    from blackjack.app.queries.own_strategy import own_chart
    from blackjack.learn import is_dealt

    found = own_chart(file, visit.rules, visit.progress)
    differences = found.costs.differences
    to_drill = [f"{each.row}:{VALUE_NAMES[each.up]}" for each in differences if is_dealt(each.row)]
    return {
        "found": found,
        "shown": ChartScene(visit.rules, found.chart),
        "differing": {(each.row, each.up): each for each in differences},
        "to_drill": to_drill,
    }


def _index_list(file: FileContents, visit: Visit) -> Values:
    from blackjack.app.queries.own_strategy import own_list

    chosen = COUNT.value_or_default(visit.fields.get("count", ""))
    found = own_list(file, visit.rules, chosen, visit.progress)
    tops = {str(top): f"The best {top}" for top in _USUAL_TOPS if top < len(found.plays)}
    return {
        "found": found,
        "system": chosen or HI_LO,
        "count": write_system(chosen or HI_LO),
        "doubt": sentence(found.doubt) if found.doubt else "",
        "needs_count": bool(found.doubt) and not chosen,
        "index_text": plays_to_csv(found.best_first),
        "tops": {"all": f"All {len(found.plays)}", **tops},
    }


def drilling_own_plays(options: "DrillOptions", fields: Fields) -> "DrillOptions":
    """With the plays of the field `index_text`, if there is one, and their count."""
    if not fields.filled("index_text"):
        return options
    from blackjack.app.queries.own_strategy import list_in

    plays = list_in(fields["index_text"], options.rules).plays
    top = TOP.value_or_default(fields.get("top", ""))
    system = COUNT.value_or_default(fields.get("count", "")) or options.counts_by
    return options._replace(repertoire=Repertoire(plays, top), counts_by=system)


def simulating_own_strategy(options: "SimulationOptions", fields: Fields) -> "SimulationOptions":
    """With the chart of the field `chart_text`, and the plays of `index_text`."""
    if not fields.filled("chart_text", "index_text"):
        return options
    from blackjack.app.queries.own_strategy import chart_in, list_in

    if fields.filled("chart_text"):
        options = options._replace(strategy=chart_in(fields["chart_text"], options.rules))
    # The form says how many index plays are used, and that may be none.
    if fields.filled("index_text") and options.top:
        options = options._replace(indices=list_in(fields["index_text"], options.rules))
    return options
