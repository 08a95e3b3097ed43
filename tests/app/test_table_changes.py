"""What a page changes at the table, in mid-hand or with a plan, and people without chips."""

import json

import pytest

from blackjack.casino import Rules
from blackjack.history import recall
from blackjack.play.memory import with_memory
from blackjack.play.options import Options
from tests.app.pages import Page
from tests.history.test_history import stored

A_16_AGAINST_19 = "TS 9C 6S TC"
PLAN = {
    "plan_name": "Play all",
    "rules": "2D",
    "limits": "5-100",
    "bankroll": "5000",
    "computers": "0",
    "count": "hi-lo",
    "top": "",
    "spread": "0:2,2:7",
    "unit": "2.5",
    "leave": "",
}


@pytest.fixture
def in_hand(open_app, monkeypatch):
    monkeypatch.setattr(Options, "saves", True)
    page = Page(open_app(rules=Rules(), names=("Ada",), cards=A_16_AGAINST_19), "")
    page.answer("table", "10")
    return page


@pytest.mark.parametrize(
    ("change", "question", "title"),
    [
        (lambda page: page.save_settings(**{"person-1": "Ben"}), "Ben, your bet (1 to", "Casino"),
        (lambda page: page.save_settings(pace="0"), "", "Casino"),
        (lambda page: page.post("sit", rules="european"), "Ada, your bet (1 to 990)", "European"),
        (lambda page: page.post("try-plan", **PLAN), "Ada, your bet (5 to 100)", "Plan: Play all"),
    ],
)
def test_the_hand_goes_on_and_the_change_follows_it(in_hand, change, question, title):
    page, before = in_hand, in_hand.shown["table"]
    change(page)
    now = page.shown["table"]
    assert (now["prompt"], now["felt"]["seats"]) == (before["prompt"], before["felt"]["seats"])
    assert "Your change follows this hand." in now["felt"]["notes"]

    page.answer("table", "s")
    assert [(seat["name"], seat["net"]) for seat in stored()[0]["seats"]] == [("Ada", -10)]
    assert page.shown["table"]["results"]
    page.answer("table", "p")
    assert page.prompt("table")["words"].startswith(question)
    assert page.shown["table"]["title"] == title


def test_a_change_that_cannot_be_is_refused_at_once(in_hand):
    with pytest.raises(ValueError, match="a table has 7"):
        in_hand.save_settings(computers="6", spots="2")
    assert "Your change follows" not in json.dumps(in_hand.shown)


def test_one_who_declined_a_fresh_start_can_rejoin(open_app):
    cards = "TS TH 9C 6S TD TC"
    page = Page(open_app(rules=Rules(), names=("Ada", "Ben"), bankroll=50, cards=cards), "")
    page.answer("table", "50", "10", "s", "s", "p", "n", "10")
    while page.prompt("table")["kind"] == "move":
        page.answer("table", page.shown["table"]["buttons"][1]["answer"])
    assert "Rejoin: Ada" in page.buttons("table")
    page.answer("table", "r", "y")
    assert page.prompt("table")["words"].startswith("Ada, your bet")


@pytest.mark.parametrize(("answer", "bets"), [("p", "2,000 to 5,000"), ("n", "1 to 1,000")])
def test_limits_that_nobody_can_pay_offer_a_way_on(open_app, answer, bets):
    page = Page(open_app(rules=Rules(), names=("Ada",), limits=(2000, 5000)), "")
    assert page.buttons("table") == ["Use 200,000 practice chips", "Lift the limits"]
    page.answer("table", answer)
    assert page.prompt("table")["words"] == f"Ada, your bet ({bets}):"


@pytest.mark.slow
def test_a_plan_shows_and_stays(open_app):
    page = Page(open_app(remembers=True), "Ada")
    page.post("try-plan", **PLAN)
    assert page.shown["table"]["status"] == "Bet 5, 18 from +2."  # Seven chips of 2.5.
    page.save_settings(pace="0")
    page.answer("table", "5")
    assert "Bets right: 1 of 1" in page.shown["table"]["status"]
    while page.prompt("table")["kind"] == "move":
        page.answer("table", page.shown["table"]["buttons"][1]["answer"])

    remembered = with_memory(Options(), recall())
    assert (remembered.count, remembered.limits, remembered.pace) == (None, None, 0)
    later = Page(open_app(remembers=True), "Ada")
    assert later.shown["table"]["title"] == "Plan: Play all"
    assert later.shown["table"]["status"] == "Bet 5, 18 from +2."
    later.post("sit", rules="casino")
    assert (later.shown["table"]["title"], later.shown["table"]["status"]) == ("Casino", "")
    assert "prompt" not in Page(open_app(remembers=True), "Ada").shown["table"]


@pytest.mark.slow
def test_a_plan_starts_with_no_profit(in_hand):
    in_hand.answer("table", "s")
    assert in_hand.shown["table"]["felt"]["profits"][0]["chips"] == -10
    in_hand.post("try-plan", **PLAN)
    assert in_hand.shown["table"]["felt"]["profits"][0]["chips"] == 0


def test_whoever_the_page_names_gets_the_only_seat_or_is_offered_one(open_app):
    app = open_app(rules=Rules(), names=("Ada",))
    ben, cy = Page(app, "Ben"), Page(app, "Cy")
    offered = [button["label"] for button in ben.shown["table"]["seat_buttons"]]
    assert offered == ["Play as Ben", "Seat Ben too"]
    ben.post("play-as")
    assert ben.prompt("table")["words"].startswith("Ben, your bet")
    cy.post("sit", rules="downtown")
    assert cy.prompt("table")["words"].startswith("Cy, your bet")
