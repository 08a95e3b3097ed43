"""The server, with no browser: who is let in, what is sent, and what is refused."""

import itertools
import json
import os
import signal
from urllib.parse import urlencode

import pytest
from websockets.exceptions import InvalidStatus

from blackjack.app.pages import PAGES
from blackjack.ui.server.routes import LONGEST_REQUEST
from tests.support import records, run

CASINO = "--rules casino --names Ada --bet 10"
A_HAND_OF_16 = '--cards "TS 7D 6H 9C 2S 3S"'  # The hidden card is the 7 of diamonds.


@pytest.mark.slow
def test_only_the_holder_of_the_address_is_let_in(serve):
    server = serve(CASINO)
    assert server.host.startswith("127.0.0.1:")
    assert "Set-Cookie" not in server.first_page.headers
    policy = server.first_page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert server.token != serve().token

    private = [("POST", "/_/where"), ("POST", "/_/page/figures"), ("GET", "/_/where")]
    for token in ("", server.token[:-1] + "!", "é"):
        for method, path in [*private, ("GET", f"/?{urlencode({'token': token})}")]:
            assert server.request(method, path, Authorization=f"Bearer {token}").status == 403
        with pytest.raises(InvalidStatus, match="403"), server.watch(token):
            pass

    port = server.host.partition(":")[2]
    strangers = [
        {"Host": f"casino.example:{port}"},
        {"Origin": "http://casino.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ]
    for headers in strangers:
        for method, path in [*private, ("GET", "/"), ("GET", f"/?token={server.token}")]:
            assert server.request(method, path, **headers).status == 403, (path, headers)
        if "Host" not in headers:
            with pytest.raises(InvalidStatus, match="403"), server.watch(**headers):
                pass
    assert server.request("POST", "/_/where", Origin=f"http://{server.host}").status == 200
    for path in ("/static/../guard.py", "/static/../_/where"):
        assert server.request("GET", path, Authorization="").status == 404

    empty_page = server.request("GET", "/", Authorization="")
    assert empty_page.status == 200
    assert "Ada" not in empty_page.text and server.token not in empty_page.text


@pytest.mark.slow
def test_the_address_on_the_browsers_command_line_works_once(serve, tmp_path, monkeypatch):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    server = serve(opens_browser=True)
    path = opened.read_text().removeprefix(f"http://{server.host}")
    assert server.token not in path
    first, second = (server.request("GET", path, Authorization="") for _ in range(2))
    assert (first.headers["Location"], second.status) == (f"/?token={server.token}", 403)


@pytest.mark.slow
def test_an_answer_for_an_earlier_start_fits_no_question(serve):
    earlier, later = (serve(f"{CASINO} {A_HAND_OF_16}") for _ in range(2))
    number = earlier.answer("p")["prompt"]["number"]
    hand = later.answer("p")["felt"]
    assert later.post("answer", flow="table", answer="h", number=number).status == 409
    assert later.table()["felt"] == hand


@pytest.mark.slow
def test_a_page_can_finish_only_the_drill_that_it_shows(serve):
    server = serve()

    def start_drill():
        reply = json.loads(server.post("train", activity="drill pairs").text)
        return reply["update"]["prompt"]["number"]

    earlier, later = start_drill(), start_drill()
    assert server.post("finish", number=earlier).status == 409
    assert server.post("finish", number=later).status == 200
    assert "Back to the lesson" not in server.page("drills")


@pytest.mark.slow
def test_every_page_ignores_stray_fields(serve):
    assert run("--rules casino --players 1 --bet 10 --games 1", "n s").status == 0
    server = serve()
    needed = {"game": "1", "hand": "A 7", "up": "9", "before": "6D", "others": "6D"}
    needed |= {"rounds": "100k", "seed": "1", "money": "50000", "limits": "15-500"}
    # These are names of arguments, in this program and in Jinja.
    names = "page part fields self template visit name _Context__self _Context__obj _loop_vars"
    strays = dict.fromkeys([*names.split(), "", "é ü"], "2")
    for name in itertools.chain(*PAGES.values()):
        assert server.page(name, **needed, **strays)
    assert "page=2" in server.page("stats", page="2")


@pytest.mark.slow
def test_a_bad_request_is_refused_with_its_cause_and_loses_nothing(serve):
    server = serve(f"{CASINO} {A_HAND_OF_16}")
    server.answer("p")
    before = server.table()
    move = {"flow": "table", "number": before["prompt"]["number"]}
    for action, fields, status, cause in [
        ("answer", {**move, "answer": "p"}, 400, "split"),
        ("answer", {**move, "answer": "x"}, 400, "'x' is not an answer"),
        ("answer", {**move, "answer": "h", "number": move["number"] - 1}, 409, "earlier question"),
        ("answer", {**move, "answer": "h", "number": "one"}, 400, "'one'"),
        ("answer", {**move, "answer": "h", "flow": "pit"}, 400, "no flow named 'pit'"),
        ("answer", {**move, "answer": "h", "flow": "training"}, 409, "Nothing is asked"),
        ("answer", move, 400, "no field named answer"),
        ("answer", {**move, "answer": "h" * LONGEST_REQUEST}, 413, "Too Large"),
        ("aids", {"flow": "table", "aids": "shoe"}, 400, "'shoe'"),
        ("sit", {"rules": "9D"}, 400, "9D"),
        ("settings", {}, 400, "no field named"),
        ("train", {"activity": "lesson nothing"}, 400, "'nothing'"),
        ("train", {"activity": "cells H99:T"}, 400, "not a cell"),
        ("try-plan", {"spread": "much"}, 400, "'much'"),
        ("page/nothing", {}, 404, "no page named 'nothing'"),
        ("page/hand-odds", {"hand": "T T T", "up": "5"}, 400, "30"),
        ("page/ratings", {"others": "lab"}, 400, "no bets"),
        ("page/simulation", {"rounds": "many"}, 400, "'many'"),
        ("page/plans", {"money": "10", "limits": "15-500"}, 400, "least bet"),
        ("page/figures", {}, 400, "leave the history alone"),
    ]:
        response = server.outcome(action, **fields)
        assert (response.status, cause in response.text) == (status, True), (action, response.text)
    assert server.request("POST", "/_/answer", b"\xff\x00{").status == 400
    assert server.request("GET", "/_/answer").status == 405
    after = server.table()
    assert (after["felt"], after["prompt"]) == (before["felt"], before["prompt"])


@pytest.mark.slow
@pytest.mark.parametrize("game", [CASINO, "--names Ada"])
def test_what_is_sent_does_not_depend_on_what_is_hidden(serve, game):
    def all_that_is_sent(hidden, seed):
        server = serve(f'{game} --seed {seed} --cards "TS {hidden} 6H 9C"')
        first_number = server.table()["prompt"]["number"]  # Each start has its own.
        with server.watch() as socket:
            sent = [json.loads(socket.recv(60)) for _ in ("table", "training")]
            server.post("answer", flow="table", answer="p", number=first_number)
            sent.append(json.loads(socket.recv(60)))
        assert sent[-1]["frames"]
        for update in (sent[0], sent[-1]):
            update["prompt"]["number"] -= first_number
        return [*sent, server.page("tables"), server.page("settings")]

    assert all_that_is_sent("7D", seed=1) == all_that_is_sent("4C", seed=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        "--players 3 --seed 4",
        "--rules vegas-strip --names Ada,Ben --computers 2 --spots 2 --side-bets 21+3:5 --bet 10"
        " --seed 5",
    ],
)
def test_the_record_is_that_of_plain_mode(serve, tmp_path, options):
    server = serve(f"{options} --games 6 --log {tmp_path / 'web'}")
    typed = []
    while (table := server.table())["prompt"]["kind"] != "over":
        answers = [button["answer"] for button in table["buttons"]]
        if table["prompt"]["kind"] == "play":
            server.answer(answers[0])
        else:
            typed.append(answers[len(typed) % len(answers)])
            server.answer(typed[-1])
    assert run(f"{options} --games 6 --log {tmp_path / 'plain'}", typed).status == 0
    assert len(records(tmp_path / "web")) == 6
    assert records(tmp_path / "web") == records(tmp_path / "plain")


@pytest.mark.slow
def test_chips_and_a_hand_outlast_a_kill_and_reach_the_terminal(serve):
    server = serve(CASINO)
    while (cut_off := server.answer("p"))["prompt"]["kind"] != "move":
        pass
    server.stop(signal.SIGKILL)

    server = serve()
    assert json.loads(server.post("where").text)["go"] == "#/table"
    offer = server.table()
    assert "Resume it?" in offer["prompt"]["words"]
    assert offer["felt"]["seats"] == cut_off["felt"]["seats"]
    chips = server.answer("n")["felt"]["seats"][0]["chips"]
    assert run("stats --json").json["casino"]["curve"][-1] == chips


@pytest.mark.slow
def test_long_jobs_are_limited_and_end_with_their_pages(serve):
    server = serve()
    endless = {"rounds": "1e11"}

    def news(action, **fields):
        return json.loads(server.request("POST", f"/_/{action}?tab=a", urlencode(fields)).text)

    with server.watch(tab="a"):
        first, second = (news("page/simulation", **endless)["job"] for _ in range(2))
        refused = server.post("page/simulation", **endless)
        assert (refused.status, "2 long jobs" in refused.text) == (429, True)
        assert "Choose a table" in server.page("tables")

        while not news("job", job=first)["share"]:
            pass
        server.post("stop", job=first)
        assert "Stopped after" in server.outcome("job", job=first).text
        assert "From 1,000 rounds" in server.page("simulation", rounds="1000")
    assert server.outcome("job", job=second).status == 404
    news("page/simulation", **endless)
    assert server.stop() == (0, "")  # With a third still running.
