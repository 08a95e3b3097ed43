"""The pages of past games."""

from blackjack.app.pages import Values, Visit
from blackjack.app.queries import records
from blackjack.app.queries.records import Selection
from blackjack.reports import history as words


def stats(visit: Visit) -> Values:
    return {}


def figures(visit: Visit) -> Values:
    selection = _selection(visit)
    found = records.statistics(selection, visit.progress, visit.warn)
    return {"found": found, "selection": selection, "words": words}


def games(visit: Visit) -> Values:
    return {}


def game_list(visit: Visit) -> Values:
    selection = _selection(visit)
    found = records.past_games(selection, visit.progress, visit.warn)
    return {"found": found, "selection": selection, "words": words, "most": records.LISTED_GAMES}


def replay(visit: Visit) -> Values:
    records.check_history_is_open(visit.situation.table.options)
    number = records.read_game_id(visit.fields["game"])
    return {"number": number, "steps": records.replay(number, visit.warn)}


def _selection(visit: Visit) -> Selection:
    records.check_history_is_open(visit.situation.table.options)
    player = visit.fields.get("player") or None
    return Selection(player=player, with_mistakes=bool(visit.fields.get("mistakes")))
