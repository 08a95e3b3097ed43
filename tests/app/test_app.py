"""The app with no server: a request comes in from a person, and a response goes out."""

import re
import threading

import pytest

from blackjack.app.requests import Fields, Request
from blackjack.casino import Rules
from blackjack.play.options import Options
from tests.app.pages import Page
from tests.history.test_history import stored
from tests.history.test_ledger import ask

pytestmark = pytest.mark.slow

TWO_HANDS_OF_16 = "TS TH 9C 6S 6H TC"


def test_it_plays_learns_saves_and_simulates_where_no_thread_can_start(
    open_app, monkeypatch, home, own_cache
):
    def refuse(thread):
        raise AssertionError(f"{thread} was started")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    page = Page(open_app(names=("Ada",), computers=1, bet=10, train=True), "Ada")

    page.post("sit", rules="casino")
    page.answer("table", "p")
    while page.prompt("table")["kind"] == "move":
        page.answer("table", page.shown["table"]["buttons"][1]["answer"])
    assert len(stored()) == 1

    page.post("train", activity="lesson card-values")
    while page.prompt("training")["kind"] == "pause":
        page.answer("training", "")
    page.answer("training", "99")
    assert page.shown["training"]["mark"]["right"] is False
    assert ask(home, "SELECT person, count(*) FROM lessons") == [("ada", 1)]

    assert "Where the result came from" in page.post("page/figures")["html"]
    simulated = page.post("page/simulation", rounds="3M", hours="1", money="500", unit="10")
    assert "From 3,000,000 rounds" in simulated["html"]


def test_each_person_has_their_own_lesson(open_app, home):
    app = open_app()
    ada, ben = Page(app, "Ada"), Page(app, "Ben")
    ada.post("train", activity="drill exam")
    question = ada.prompt("training")
    assert "prompt" not in ben.shown["training"]

    ben.post("train", activity="cells H16:T")
    ben.answer("training", "s")
    assert (ada.prompt("training"), question["who"]) == (question, ["Ada"])
    assert ask(home, "SELECT DISTINCT person FROM answers") == [("ben",)]
    assert "Back to the lesson" in ben.post("page/drills")["html"]
    assert "Back to the lesson" not in Page(app, "Cat").post("page/drills")["html"]
    assert ada.post("people") == {"people": ["Ben", "Ada"], "person": "Ada"}


def test_aids_and_hints_belong_to_the_one_who_asked(open_app, monkeypatch):
    monkeypatch.setattr(Options, "saves", True)
    app = open_app(rules=Rules(), names=("Ada", "Ben"), bet=10, cards=TWO_HANDS_OF_16)
    ada, ben = Page(app, "Ada"), Page(app, "Ben")
    ada.answer("table", "p")
    ada.post("aids", flow="table", aids="coach chart")
    ada.answer("table", "hint")
    assert "The coach" in ada.shown["table"]["panels"] and ada.messages
    assert (ben.shown["table"]["panels"], ben.messages) == ("", [])

    ada.answer("table", "s")
    ben.answer("table", "s")
    ben_knows = ben.post("page/mastery")["html"]
    ada_knows = ada.post("page/mastery")["html"]
    weak = r"Drill hard 16 against 10: hit; weak"
    assert re.search(weak, ben_knows) and not re.search(weak, ada_knows)  # Her move was helped.


def test_a_prompt_names_who_may_answer(open_app):
    app = open_app(rules=Rules(), names=("Ada", "Ben"), bet=10, cards=TWO_HANDS_OF_16)
    ada, ben = Page(app, "Ada"), Page(app, "ben", plays_for_all=False)
    assert ben.prompt("table")["who"] == []
    ben.answer("table", "p")
    assert ben.prompt("table")["who"] == ["Ada"]
    with pytest.raises(ValueError, match="for Ada to answer"):
        ben.answer("table", "s")
    ada.answer("table", "s")
    ben.answer("table", "s")
    assert ada.shown["table"]["results"]


def test_a_tab_that_is_back_before_its_going_is_heard_of_still_gets_news(open_app):
    app, lost, found = open_app(), [], []
    app.watch("a tab", "", lost.append)
    app.watch("a tab", "", found.append)
    app.leave("a tab", lost.append)
    found.clear()
    app.handle(Request("sit", Fields(rules="lab")))
    assert found[-1]["flow"] == "table"
