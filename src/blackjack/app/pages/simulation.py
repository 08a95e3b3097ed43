"""The pages of the simulator: any way of betting, and a counter's plans."""

from base64 import b64encode

from blackjack.app.pages import Values, Visit
from blackjack.strategy.counting import SYSTEMS
from blackjack.strategy.repertoire import USUAL_PLAYS

# The options that a page may give. None of them names a file.
_OF_BOTH = "count", "computers", "money", "hours", "speed", "rounds", "seed"
_OF_SIMULATION = *_OF_BOTH, "spread", "leave", "unit"
_OF_PLAN = *_OF_BOTH, "limits", "risk", "chip", "spots", "max_spread", "top", "walk"
_COUNTS = {name: system.name for name, system in SYSTEMS.items()}
_INDEX_PLAYS = {"": "None", str(USUAL_PLAYS): f"The best {USUAL_PLAYS}", "yes": "All"}
_NEED_A_COUNT = {"spread": "Bets", "indices": "Index plays", "leave": "Leave at a count of"}


def simulate(visit: Visit) -> Values:
    return {"counts": {"": "No count", **_COUNTS}, "index_plays": _INDEX_PLAYS}


def _simulation_options(visit: Visit) -> dict[str, str]:
    """The command would count by Hi-Lo unasked, but the form has said "No count"."""
    fields = visit.fields
    if not fields.filled("count"):
        for name in fields.filled(*_NEED_A_COUNT):
            raise ValueError(
                f'"{_NEED_A_COUNT[name]}" goes by a count, and you chose "No count".'
                " Choose a count, such as Hi-Lo, or leave that field empty"
            )
    typed = {"rules": str(visit.rules), **fields.filled(*_OF_SIMULATION)}
    if plays := fields.filled("indices").get("indices"):
        typed["top"] = "all" if plays == "yes" else plays
    return typed


def simulation(visit: Visit) -> Values:
    from blackjack.app.queries import simulation as query  # The forms need not wait for NumPy.
    from blackjack.reports import simulation as words

    request, found, notes = query.simulate(_simulation_options(visit), visit.progress)
    for note in notes:
        visit.warn(note)
    return {
        "found": found,
        "verdict": " ".join(words.verdict(request, found)),
        "player": words.player_words(request, found),
        "rows": list(words.figure_rows(request, found)),
        "bets": words.bet_rows(request, found),
        "amounts": "Money" if request.in_money else "Bets",
    }


def plan(visit: Visit) -> Values:
    return {"counts": _COUNTS, "usual_plays": USUAL_PLAYS}


def plans(visit: Visit) -> Values:
    from blackjack.app.queries import simulation as query
    from blackjack.reports import plan as words
    from blackjack.reports.card import card_html
    from blackjack.reports.spreads import count_name

    typed = {"rules": str(visit.rules), **visit.fields.filled(*_OF_PLAN)}
    found, notes = query.plan(typed, visit.progress)
    for note in notes:
        visit.warn(note)
    card = f"data:text/html;base64,{b64encode(card_html(found).encode()).decode()}"
    return {"found": found, "words": words, "count_name": count_name(found.count), "card": card}
