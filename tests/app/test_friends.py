"""Friends at one table: seats, turns, privacy, and what a guest is refused."""

import itertools
import json
from random import Random

import pytest

from blackjack.app import guest_rights
from blackjack.app.pages import PAGES
from blackjack.app.requests import Forbidden
from blackjack.casino import Rules, read_side_bets
from blackjack.core.errors import Failure
from tests.app.pages import Page
from tests.app.party import Party, chips, is_asked, seat_buttons, seats
from tests.history.test_ledger import ask
from tests.support import records, run

pytestmark = pytest.mark.slow

TWO_HANDS_OF_16 = "TS TH 9C 6S 6H TC"
FOUR = "Ada", "Ben", "Cat", "Dan"


@pytest.fixture
def party(open_app):
    def gather(guests="Ada Ben", **options):
        usual = {"rules": Rules(), "names": ("Ada", "Ben"), "pace": 0}
        return Party(open_app, guests, **usual | options)

    return gather


def test_all_bet_at_once_and_then_only_a_seats_owner_answers(party):
    table = party(cards=TWO_HANDS_OF_16)
    ada, ben = table.guests
    assert (table.host.buttons("table"), ada.buttons("table")) == (["Deal"], [])
    table.deal()
    adas_question, bens_question = ada.prompt("table"), ben.prompt("table")
    ben.answer("table", "25")
    assert ada.prompt("table") == adas_question
    assert ben.prompt("table")["words"] == "Waiting for Ada to bet."
    with pytest.raises(Failure, match="earlier question"):  # A double tap.
        ben.post("answer", flow="table", answer="25", number=str(bens_question["number"]))
    ada.answer("table", "10")
    assert (chips(ben), ben.shown["table"]["own"]) == ({"Ada": 990, "Ben": 975}, ["Ben"])
    for other in (ben, table.host, Page(table.app, "Ada")):
        with pytest.raises(Forbidden, match="for Ada to answer"):
            other.answer("table", "s")
    table.stand_all()
    table.deal()  # The host's deal makes nobody's bet for them.
    assert [page.prompt("table")["bet"]["offered"] for page in (ada, ben)] == [10, 25]


def test_the_host_plays_the_seats_that_are_free(party):
    table = party("Ben", bet=10, cards=TWO_HANDS_OF_16)
    table.deal()
    assert table.host.prompt("table")["who"] == ["Ada"]
    table.host.answer("table", "s")
    assert seat_buttons(table.host) == ["Play for Ben", "Friends"]
    table.host.post("play-for", name="Ben")
    table.host.answer("table", "s")
    assert chips(table.host) == {"Ada": 990, "Ben": 990}


@pytest.mark.parametrize("way", ["go-home", "free-seat", "withdraw"])
def test_the_hand_of_a_guest_who_is_gone_is_left_to_the_host(party, way):
    table = party(bet=10, cards="TS TH 9C TD 6H TC")
    ada, _ = table.guests
    table.deal()
    (ada if way == "go-home" else table.host).post(way, name="Ada")
    assert "felt" not in ada.shown["table"]
    with pytest.raises(Forbidden):
        ada.post("aids", flow="table", aids="chart")
    table.stand_all()
    assert chips(table.host) == {"Ada": 1010, "Ben": 990}


def test_people_come_and_go_at_one_shoe_and_keep_their_chips(party):
    table = party(bet=10, cards=TWO_HANDS_OF_16, seed=1)
    ada, _ = table.guests
    table.deal()
    table.guests.append(cat := table.join("Cat"))
    assert cat.prompt("table")["words"].startswith("You are dealt in at the next round.")
    table.stand_all()
    ada.post("sit-out")
    table.play(1)
    assert list(chips(ada)) == ["Ben", "Cat"]
    assert ada.shown["table"]["felt"]["shoe"]["cards_left"] <= 312 - 12
    ada.post("go-home")
    ada.post("join", name="ada")
    table.deal()
    assert list(chips(ada)) == ["Ben", "Cat", "Ada"]
    assert chips(ada)["Ada"] == 980


def test_to_sit_out_while_the_bets_are_open_holds_nobody_up(party):
    table = party(cards="TS 9C 6S TC")
    ada, ben = table.guests
    table.deal()
    ben.answer("table", "10")
    ada.post("sit-out")
    assert ben.prompt("table")["kind"] == "move"
    table.stand_all()
    assert chips(ada) == {"Ada": 1000, "Ben": 990}
    ben.post("sit-out")
    with pytest.raises(ValueError, match="Everyone is sitting out"):
        table.deal()


def test_a_guest_who_declines_a_fresh_start_does_not_close_the_table(party):
    table = party("Ada", names=("Ada",), bankroll=10, bet=10, cards="TS 9C 6S TC")
    (ada,) = table.guests
    table.play(1)
    table.deal()
    ada.answer("table", "n")
    ada.post("sit-in")
    table.deal()
    assert "Start afresh?" in ada.prompt("table")["words"]


def test_hints_and_the_coach_are_private(party):
    table = party(bet=10, train=True, cards=TWO_HANDS_OF_16)
    ada, ben = table.guests
    others = ben, table.host, Page(table.app, "Ada")
    table.deal()
    for page in (ada, *others):
        page.post("aids", flow="table", aids="coach")
    ada.answer("table", "hint")
    assert ada.messages and "(best)" in ada.shown["table"]["panels"]
    ada.answer("table", "d")
    assert "Last move" in ada.shown["table"]["panels"] and ada.shown["table"]["remarks"]
    for page in others:
        assert (page.messages, page.shown["table"]["remarks"]) == ([], [])
        assert "Last move" not in page.shown["table"]["panels"]
    assert "(best)" not in table.host.shown["table"]["panels"]


def test_a_name_that_is_known_needs_the_host(party):
    assert run("--names Zoe --games 1", "h").status == 0
    table = party("Ben")
    table.host.post("keep-seat", name="Ada")
    visitor = table.visit()
    for name, cause in [
        ("ZOE", "ask the host"),
        ("Player 1", "ask the host"),
        ("ben", "seat is taken"),
        ("Ada", "seat is taken"),
        ("Dealer", "the table uses"),
        ("Cat,Dan", "comma"),
        (" ", "empty"),
    ]:
        with pytest.raises(ValueError, match=cause):
            visitor.post("join", name=name)
    table.host.post("add-seat", name="Zoe")
    assert 'value="Zoe"' in visitor.post("page/seat")["html"]
    visitor.post("join", name="zoe")
    assert "Game 1" in visitor.post("page/game-list")["html"]
    table.join("<b>Dan")
    assert "<b>Dan" not in table.host.post("page/friends")["html"]
    with pytest.raises(Failure, match="full"):
        table.join("Eve")


def test_every_request_of_a_guest_is_allowed_by_name_or_changes_nothing(party, home):
    assert run("--names Zoe --games 1", "h").status == 0
    table = party()
    (ada, _), visitor = table.guests, table.visit()
    table.deal()

    def state():
        shown = {**Page(table.app, "").shown["table"], "version": 0}
        return shown, ask(home, "SELECT * FROM settings"), table.invitation.secret

    before = state()
    pages = [f"page/{name}" for name in itertools.chain(*PAGES.values())]
    actions = {*table.app._actions(), *table.app._friends.actions, *pages}
    assert actions >= guest_rights.WITH_A_SEAT
    fields = {"name": "Ben", "rules": "lab", "evening": "3", "kind": "csv", "from": "0"}
    for page, allowed in [(ada, guest_rights.WITH_A_SEAT), (visitor, guest_rights.BEFORE_A_SEAT)]:
        for action in {*actions, "one-that-comes-later"} - allowed:
            with pytest.raises(Forbidden):
                page.post(action, **fields)
    for action, fields in [
        *[(action, {"name": "Ben"}) for action in ("sit-out", "sit-in", "go-home")],
        *[(f"page/{name}", {"everyone": "yes"}) for name in PAGES["record"]],
        ("page/replay", {"game": "1"}),
    ]:
        with pytest.raises(Forbidden):
            ada.post(action, **fields)
    with pytest.raises(Forbidden):
        Page(table.app, "Zoe", guest=ada.guest).post("page/figures")
    for typed in ("q", "quit", "exit", "l", "leave"):
        with pytest.raises(ValueError, match="not a bet"):
            ada.answer("table", typed)
    assert state() == before

    assert ada.post("people") == {"people": [], "person": "Ada"}
    table.stand_all()
    with pytest.raises(Forbidden, match="for the host"):
        ada.answer("table", "p")
    record = ada.post("page/figures")["html"] + ada.post("page/game-list")["html"]
    assert "Game 2" in record and not any(
        word in record for word in ("Zoe", "Everyone", "Download")
    )


def test_a_guest_cannot_take_a_page_that_is_being_worked_out_for_another(party):
    table = party()
    table.app._page_jobs._runner = type("Later", (), {"start": lambda *_, then: None})()
    job = str(table.host.post("page/figures")["job"])
    for action in ("job", "stop"):
        with pytest.raises(Forbidden):
            table.guests[0].post(action, job=job)


def test_what_guests_are_sent_does_not_depend_on_the_hidden_card(party):
    def sent(hidden):
        table = party(bet=10, pace=0.1, cards=f"TS TH {hidden} 6S 6H 9C")
        table.deal()
        updates = [page.shown["table"] for page in table.guests]
        assert all(update["frames"] for update in updates)
        numberless = [each | {"prompt": each["prompt"]["words"], "version": 0} for each in updates]
        return json.dumps(numberless)

    assert sent("7D") == sent("4C")


def test_the_host_is_shown_a_code_or_how_to_reach_phones(party):
    table = party("")
    assert seat_buttons(table.host) == ["Invite friends"]
    for reaches_phones in (False, True):
        table.invitation.reaches_phones = reaches_phones
        html = table.host.post("page/friends")["html"]
        assert table.invitation.address in html
        assert ("QR code" in html, "--lan" in html) == (reaches_phones, not reaches_phones)


def test_an_app_with_no_invitation_says_what_friends_need(open_app):
    page = Page(open_app(), "")
    assert "need the program on a computer" in page.post("page/friends")["html"]
    with pytest.raises(Forbidden):
        Page(page.app, "", guest=f".{'k' * 16}").post("where")


def test_the_chips_add_up_however_people_come_and_go(party, home, monkeypatch):
    monkeypatch.setattr("blackjack.play.tables.Random", lambda seed: Random(1))
    rng = Random(1)
    table = party(" ".join(FOUR), names=FOUR, side_bets=read_side_bets("21+3"), computers=1)
    for _ in range(250):
        name, page = rng.choice(list(zip(FOUR, table.guests, strict=True)))
        if "prompt" not in page.shown["table"]:
            page.post("join", name=name)
        elif rng.random() < 0.1:
            page.post(rng.choice(["sit-out", "sit-in", "sit-in", "sit-in", "go-home"]))
        elif is_asked(page):
            answers = [button["answer"] or "7" for button in page.shown["table"]["buttons"]]
            page.answer("table", rng.choice(answers))
        elif is_asked(table.host):
            table.host.answer("table", table.host.prompt("table")["choices"][1]["key"])
        elif (
            table.host.prompt("table")["kind"] == "play" and table.app._table_flow._session.playing
        ):
            table.deal()
    table.stand_all()
    nets = dict(ask(home, "SELECT person, sum(net) FROM seats GROUP BY person"))
    assert len(nets) == 4 and ask(home, "SELECT * FROM stakes") == []
    assert dict(ask(home, "SELECT person, chips - 100000 FROM people")) == nets


def test_bets_in_any_order_give_the_record_of_plain_mode(party, tmp_path):
    table = party(seed=7, log=str(tmp_path / "web"), cards=TWO_HANDS_OF_16)
    ada, ben = table.guests
    table.deal()
    ben.answer("table", "30")
    ada.answer("table", "20", "s")
    ben.answer("table", "s")
    assert seats(ada)["Ben"]["hands"][0]["bet"] == 30
    options = f'--rules casino --names Ada,Ben --cards "{TWO_HANDS_OF_16}" --games 1'
    assert run(f"{options} --log {tmp_path / 'plain'}", "20 30 s s").status == 0
    assert records(tmp_path / "web") == records(tmp_path / "plain")
