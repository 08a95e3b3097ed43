"""The pages of past games, with no server."""

import html
import json
import re
from urllib.parse import parse_qsl

import pytest

from blackjack.app.pages import record
from blackjack.app.queries import download
from blackjack.casino import Rules
from blackjack.play.options import Options
from tests.app.pages import Page
from tests.support import run

pytestmark = pytest.mark.slow

# Ada and Ben each have 16 against a ten, and the dealer has 19.
SIXTEENS = "TS TH 9C 6S 6H TC"


@pytest.fixture
def app(open_app, monkeypatch):
    """After one round in which both stood on 16, and four that Ben played alone in the lab."""
    monkeypatch.setattr(Options, "saves", True)
    app = open_app(rules=Rules(), names=("Ada", "Ben"), bet=10, cards=SIXTEENS)
    Page(app, "Ada").answer("table", "p", "s", "s")
    assert run("--rules lab --names Ben --games 4", "h p " * 20).status == 0
    return app


def page_of(app, person, address):
    name, _, query = address.removeprefix("#/").partition("?")
    fields = dict(parse_qsl(query))
    shown = Page(app, person).post(f"page/{name}", **fields)["html"]
    for part in re.findall(r'data-load="([^"]*)"', shown):
        shown += page_of(app, person, html.unescape(part))
    return shown


def links_in(shown):
    return [html.unescape(address) for address in re.findall(r'href="(#[^"]*)"', shown)]


def words_in(shown):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", shown)).split())


def test_the_statistics_are_the_persons_own_unless_everyones_are_chosen(app):
    ada = words_in(page_of(app, "Ada", "stats"))
    assert "Ada's statistics" in ada and "lab game" not in ada
    assert "Ada is down 10 chips after 1 round, with 0% of the moves right." in ada
    assert "Standing with hard 16 against 10. The right move is to hit." in ada
    everyone = words_in(page_of(app, "Ada", "stats?everyone=yes"))
    assert "Everyone's statistics" in everyone and "down 20 chips after 1 round" in everyone
    assert "after 4 rounds" in everyone


def test_an_empty_history_says_what_to_do(app):
    for address in ("stats", "games"):
        shown = page_of(app, "Cat", address)
        assert "Cat has not played a round yet." in shown
        assert {"#/play", f"#/{address}?everyone=yes"} <= set(links_in(shown))


def test_past_games_show_their_cards_and_name_their_tables(app):
    shown = page_of(app, "Ada", "games")
    assert re.findall(r'data-card="(\w+)"', shown) == ["TS", "6S", "9C", "TC"]
    assert "Lost 10" in shown and "Casino" in shown and "S17" not in shown


@pytest.mark.parametrize("address", ["stats?", "games?", "replay?game=1&"])
def test_whose_games_and_the_filter_go_along_with_every_link(app, address):
    shown = page_of(app, "Ada", f"{address}everyone=yes&mistakes=yes")
    without_switches = re.sub(r'(?s)<div class="either".*?</div>', "", shown)
    links = links_in(without_switches)
    assert links and all("everyone=yes" in link and "mistakes=yes" in link for link in links)


def test_the_pages_of_the_list_hold_each_game_once(app, monkeypatch):
    monkeypatch.setattr(record, "GAMES_ON_A_PAGE", 2)

    def games_on(page):
        return re.findall(r"Game (\d+)", page_of(app, "Ben", f"games?page={page}"))

    assert [games_on(page) for page in (1, 2, 3, 99)] == [["5", "4"], ["3", "2"], ["1"], ["1"]]
    assert "#/replay?game=3&page=2" in links_in(page_of(app, "Ben", "games?page=2"))
    assert "#/games?page=2" in links_in(page_of(app, "Ben", "replay?game=3&page=2"))


def test_a_replay_marks_only_the_persons_own_mistakes(app):
    def marked(person, address):
        steps = json.loads(re.search(r"data-replay='([^']*)'", page_of(app, person, address))[1])
        return [step["words"].split()[0] for step in steps if step["is_mistake"]]

    assert marked("ben", "replay?game=1") == ["Ben"]
    assert marked("Ben", "replay?game=1&everyone=yes") == ["Ada", "Ben"]


@pytest.mark.parametrize(("kind", "option"), [("csv", "--excel"), ("jsonl", "--json")])
@pytest.mark.parametrize(("everyone", "player"), [("yes", ""), ("", "--player Ada")])
def test_a_download_in_parts_is_what_the_command_prints(
    app, monkeypatch, kind, option, everyone, player
):
    monkeypatch.setattr(download, "GAMES_IN_A_PART", 2)
    text, next_game = "", 0
    while next_game is not None:
        fields = {"kind": kind, "everyone": everyone, "from": str(next_game)}
        part = Page(app, "Ada").post("download", **fields)
        assert part["games"] <= 2
        text, next_game = text + part["text"], part["next_game"]
    mark = "\N{BYTE ORDER MARK}"
    assert text.startswith(mark) == (kind == "csv")
    assert text.removeprefix(mark) == run(f"history {option} {player}").out.removeprefix(mark)
