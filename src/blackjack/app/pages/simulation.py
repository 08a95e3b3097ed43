"""The pages of the simulator: any way of betting, and a counter's plans."""

from base64 import b64encode
from collections.abc import Mapping

from blackjack import analysis
from blackjack.analysis.options import PLAN_OPTIONS, SIMULATION_OPTIONS
from blackjack.app.flows.forms import Field, field_of
from blackjack.app.pages import Values, Visit
from blackjack.app.pages.strategy import simulating_own_strategy
from blackjack.core.options import Option, OptionError
from blackjack.core.progress import part_of
from blackjack.strategy.counting import HI_LO, SYSTEMS
from blackjack.strategy.options import COUNT, TOP
from blackjack.strategy.repertoire import USUAL_PLAYS

# The options on each form: the main ones, with what a new form suggests, and the others.
# None of them may name a file, since a visitor could then read the server's.
_SIMULATION = {"rounds": "10M", "unit": "10", "money": "", "hours": ""}
_SIMULATION_MORE = "count", "top", "spread", "leave", "computers", "speed"
_PLAN = {"money": "10000", "risk": "", "limits": "15-500", "hours": "100"}
_PLAN_MORE = "count", "top", "spots", "chip", "max_spread", "computers", "speed", "walk"
_INDEX_PLAYS = {"": "None", str(USUAL_PLAYS): f"The best {USUAL_PLAYS}", "all": "All"}


def _fields(options: Mapping[str, Option], texts: Mapping[str, str]) -> dict[str, Field]:
    """An empty field runs with its default, and so it shows it."""
    return {
        name: field_of(option, texts.get(name) or option.text_of(option.default))
        for name, option in options.items()
    }


def _typed(visit: Visit, *names: str) -> dict[str, str]:
    return {"rules": str(visit.rules), **visit.fields.filled(*names, "rounds", "seed")}


def simulate(visit: Visit) -> Values:
    is_asked = "rounds" in visit.fields
    options = SIMULATION_OPTIONS | {"top": TOP._replace(choices=_INDEX_PLAYS)}
    form = _fields(options, visit.fields if is_asked else _SIMULATION | visit.fields)
    defaults = _fields(options, {})
    is_open = any(form[name] != defaults[name] for name in _SIMULATION_MORE)
    layout = {"main": _SIMULATION, "more": _SIMULATION_MORE, "is_open": is_open}
    return {"form": form, "is_asked": is_asked, **layout}


def simulation(visit: Visit) -> Values:
    from blackjack.reports import simulation as words  # The forms need not wait for NumPy.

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
        "verdict": " ".join(words.verdict(request, found)),
        "player": words.player_words(request, found),
        "rows": list(words.figure_rows(request, found)),
        "bets": words.bet_rows(request, found),
        "amounts": "Money" if request.in_money else "Bets",
    }


def plan(visit: Visit) -> Values:
    is_asked = "money" in visit.fields
    # A plan always counts, and here it always has the computed index plays.
    counts = {name: system.name for name, system in SYSTEMS.items()}
    options = PLAN_OPTIONS | {
        "count": COUNT._replace(default=HI_LO, choices=counts),
        "top": TOP._replace(default=USUAL_PLAYS),
    }
    form = _fields(options, visit.fields if is_asked else _PLAN | visit.fields)
    return {"form": form, "is_asked": is_asked, "main": _PLAN, "more": _PLAN_MORE}


def plans(visit: Visit) -> Values:
    from blackjack.reports import plan as words
    from blackjack.reports.card import card_html
    from blackjack.reports.spreads import count_name

    options = PLAN_OPTIONS.read(_typed(visit, *_PLAN, *_PLAN_MORE))
    found = analysis.plan_bets(options, visit.warn, visit.progress)
    card = f"data:text/html;base64,{b64encode(card_html(found).encode()).decode()}"
    return {"found": found, "words": words, "count_name": count_name(found.count), "card": card}
