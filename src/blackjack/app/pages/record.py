"""The pages of past games. They are those of the top bar's person, unless everyone's are chosen."""

from collections.abc import Sequence

from blackjack.app.pages import Situation, Values, Visit
from blackjack.app.queries import records
from blackjack.app.queries.download import history_part
from blackjack.app.queries.records import Selection
from blackjack.app.queries.replay import replay_steps
from blackjack.app.requests import Fields, Response, sentence
from blackjack.core.numbers import whole
from blackjack.core.rounds import person_key
from blackjack.reports import history, record_words
from blackjack.reports.game import describe

GAMES_ON_A_PAGE = 20
_read_page = whole(1, 10**9)
_read_first_game = whole(0, 10**18)


def stats(visit: Visit) -> Values:
    return _heading(visit)


def figures(visit: Visit) -> Values:
    selection = _selection(visit.fields, visit.situation)._replace(with_mistakes=False)
    found = records.statistics(selection, visit.progress, visit.warn)
    return _heading(visit) | {
        "summaries": found.summaries,
        "has_company": _has_company(visit, found.people),
        "history": history,
        "words": record_words,
    }


def games(visit: Visit) -> Values:
    return _heading(visit)


def game_list(visit: Visit) -> Values:
    selection = _selection(visit.fields, visit.situation)
    page = _read_page(visit.fields.get("page") or "1")
    found = records.past_games(selection, visit.progress, visit.warn, page, GAMES_ON_A_PAGE)
    return _heading(visit) | {
        "found": found,
        "has_company": _has_company(visit, found.people),
        "describe": describe,
        "words": record_words,
    }


def replay(visit: Visit) -> Values:
    person = _selection(visit.fields, visit.situation).player
    number = records.read_game_id(visit.fields["game"])
    steps = replay_steps(number, person, visit.warn, is_private=visit.situation.is_guest)
    return _heading(visit) | {"number": number, "steps": steps}


def download(fields: Fields, situation: Situation) -> Response:
    """One part of the file. The page asks for each in turn, and joins them."""
    selection, first_game = _selection(fields, situation), _read_first_game(fields["from"])
    warnings: list[str] = []
    part = history_part(selection, fields["kind"], first_game, warnings.append)
    return part._asdict() | {"warnings": [sentence(text) for text in warnings]}


def _selection(fields: Fields, situation: Situation) -> Selection:
    records.check_history_is_open(situation.table.settings)
    player = None if fields.get("everyone") else situation.person
    return Selection(player=player, with_mistakes=bool(fields.get("mistakes")))


def _heading(visit: Visit) -> Values:
    """Whose games are shown, and the choices that go along with every link."""
    person = None if visit.fields.get("everyone") else visit.situation.person
    return {
        "person": person,
        "whose": f"{person or 'Everyone'}'s",
        "choices": visit.fields.filled("everyone", "mistakes"),
        "checking": records.JUDGING,
    }


def _has_company(visit: Visit, people: Sequence[str]) -> bool:
    if visit.situation.is_guest:
        return False
    return any(person_key(name) != person_key(visit.situation.person) for name in people)
