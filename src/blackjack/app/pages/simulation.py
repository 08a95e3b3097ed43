"""The pages of the simulator: a trip, any way of betting, and a counter's plans."""

from collections.abc import Mapping
from random import randrange

from blackjack import analysis
from blackjack.analysis.options import PLAN_OPTIONS, SIMULATION_OPTIONS, TRIP_OPTIONS
from blackjack.app.flows.forms import Field, field_of
from blackjack.app.pages import Values, Visit
from blackjack.app.pages.rendering import as_download
from blackjack.app.pages.strategy import simulating_own_strategy
from blackjack.core.options import Option, OptionError
from blackjack.core.progress import part_of
from blackjack.reports.sentences import index_sentence
from blackjack.reports.spreads import count_name
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.options import COMPUTERS, COUNT, COUNT_CHOICES, TOP
from blackjack.strategy.repertoire import USUAL_PLAYS

# The options on each form, with what a new form suggests for some.
# None of them may name a file, since a visitor could then read the server's.
_SIMULATION = {"rounds": "10M", "unit": "10", "money": "2,000", "hours": "10"}
_SIMULATION_MORE = "count", "top", "spread", "leave", "computers", "speed"
_COUNTER = {"spread": "1-12", "top": str(USUAL_PLAYS)}  # Once a count is chosen.
_PLAN = {"money": "10,000", "risk": "", "limits": "15-500", "hours": "100"}
_PLAN_MORE = "count", "top", "spots", "chip", "max_spread", "computers", "speed", "walk"

_BEST_PLAYS = {str(top): f"Best {top}" for top in (*range(1, 31), 40, 50, 75)} | {"all": "All"}
_DEVIATIONS = TOP._replace(choices=_BEST_PLAYS, hint="Moves that change with the count.")
_COMPANY = COMPUTERS._replace(label="Other players", default=0, hint="They play basic strategy.")
_SEEDS = 10**9


def _fields(options: Mapping[str, Option], texts: Mapping[str, str]) -> dict[str, Field]:
    """An empty field runs with its default, and so it shows it."""
    return {
        name: field_of(option, texts.get(name) or option.text_of(option.default))
        for name, option in options.items()
    }


def _typed(visit: Visit, *names: str) -> dict[str, str]:
    return {"rules": str(visit.rules), **visit.fields.filled(*names, "rounds", "seed")}


def trip(visit: Visit) -> Values:
    form = _fields(TRIP_OPTIONS | {"computers": _COMPANY}, visit.fields)
    return {"form": form, "is_asked": bool(visit.fields.filled("bet", "hours", "seed"))}


def trip_budget(visit: Visit) -> Values:
    from blackjack.reports import budget as words

    options = TRIP_OPTIONS.read({**visit.fields.filled(*TRIP_OPTIONS), "rules": str(visit.rules)})
    found = analysis.budget_trip(options, visit.progress, always_compares=True)
    return {"options": options, "found": found, "words": words}


def simulate(visit: Visit) -> Values:
    is_asked = "rounds" in visit.fields
    texts: dict[str, str] = visit.fields if is_asked else _SIMULATION | visit.fields
    if not visit.fields.filled("count"):
        texts = _COUNTER | texts
    top = _DEVIATIONS._replace(choices={"": "None", **_BEST_PLAYS})
    form = _fields(SIMULATION_OPTIONS | {"top": top, "computers": _COMPANY}, texts)
    return {"form": form, "is_asked": is_asked, "seed": randrange(_SEEDS)}


def simulation(visit: Visit) -> Values:
    from blackjack.reports import prospects, simulation as words  # These wait for NumPy.

    options = SIMULATION_OPTIONS.read(_typed(visit, *_SIMULATION, *_SIMULATION_MORE))
    options = simulating_own_strategy(options, visit.fields)
    # The command would count by Hi-Lo unasked, but the form has said "No count".
    for option in SIMULATION_OPTIONS.chosen_in(options):
        if option.goes_by_count and not options.count:
            raise OptionError(
                option,
                'this goes by a count, and you chose "No count".'
                " Choose a count, such as Hi-Lo, or leave this field empty",
            )
    request = analysis.read_request(options, visit.warn, part_of(visit.progress, 0))
    found = analysis.run_simulation(request, visit.progress)
    return {
        "found": found,
        "verdict": list(words.verdict(request, found)),
        "player": words.player_words(request, found),
        "request": request,
        "prospects": prospects,
        "count_name": count_name(request.scenario.system or HI_LO),
        "deviations": list(map(index_sentence, request.scenario.plays)),
        "amounts": "Your bankroll" if request.bankroll else "Won or lost",
    }


def plan(visit: Visit) -> Values:
    is_asked = "money" in visit.fields
    # A plan always counts, and here it always has the computed index plays.
    options = PLAN_OPTIONS | {
        "count": COUNT._replace(default=HI_LO, choices=COUNT_CHOICES),
        "top": _DEVIATIONS._replace(default=USUAL_PLAYS),
        "computers": _COMPANY,
    }
    form = _fields(options, visit.fields if is_asked else _PLAN | visit.fields)
    return {"form": form, "is_asked": is_asked, "seed": randrange(_SEEDS)}


def plans(visit: Visit) -> Values:
    from blackjack.reports import plan as words, prospects
    from blackjack.reports.card import card_html

    options = PLAN_OPTIONS.read(_typed(visit, *_PLAN, *_PLAN_MORE))
    found = analysis.plan_bets(options, visit.warn, visit.progress)
    return {
        "found": found,
        "words": words,
        "prospects": prospects,
        "count_name": count_name(found.count),
        "deviations": list(map(index_sentence, found.plays)),
        "card": as_download(card_html(found)),
    }
