"""Friends in browsers of their own, at one server."""

import json
from random import Random

import pytest
from websockets.exceptions import InvalidStatus

from tests.support import records, run

pytestmark = pytest.mark.slow

FOUR = "Ada", "Ben", "Cat", "Dan"
# It lets a test cut a page's connection, as a phone does when it sleeps.
KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); window.socket = this; }
}"""
MAIN_BUTTONS = "#main button:enabled"


def test_the_invitation_lets_a_guest_in_until_it_is_withdrawn(serve):
    server = serve("--rules casino --names Ada,Ben")
    secret = server.invitation.partition("=")[2]
    token = f"{secret}.{'k' * 16}"

    def post(action, body="", token=token):
        return server.request("POST", f"/_/{action}", body, Authorization=f"Bearer {token}")

    assert post("where", token=secret).status == 403
    assert post("join", "name=Ben").status == 200
    for action in ("sit", "settings", "download", "withdraw", "page/friends", "where?person=Ada"):
        assert post(action).status == 403
    with server.watch(token) as socket:
        sent = [socket.recv(60)]
        while "felt" not in json.loads(sent[-1]):
            sent.append(socket.recv(60))
    assert server.token not in "".join(sent)

    server.post("withdraw")
    server.post("invite")
    refusal = post("where")
    assert (refusal.status, "Ask the host" in refusal.text) == (403, True)
    with pytest.raises(InvalidStatus, match="403"), server.watch(token):
        pass
    assert secret not in server.page("friends")


def test_four_guests_play_at_random_and_the_record_is_that_of_plain_mode(serve, open_tab, tmp_path):
    options, rounds = f"--rules casino --names {','.join(FOUR)} --bet 10 --seed 11", 2
    server = serve(f"{options} --pace 0 --evening {rounds} --log {tmp_path / 'web'}")
    guests = {name: open_tab(server, is_guest=True, reduced_motion="reduce") for name in FOUR}
    for name, guest in guests.items():
        guest.page.add_init_script(KEEP_SOCKET)
        if name == "Ada":
            guest.can_press(name)
            assert guest.faults() == []
        guest.press(name)
        guest.sees("Waiting for the host")

    rng, typed = Random(2), []
    while (table := server.table())["prompt"]["kind"] != "choice":
        if table["prompt"]["kind"] == "play":
            server.answer("p")
            continue
        (name,) = [seat["name"] for seat in table["felt"]["seats"] if seat["active"]]
        guest = guests[name]
        if len(typed) == 1:
            guest.page.reload()
            guest.page.locator(MAIN_BUTTONS).first.wait_for()
            assert guest.faults() == []
            own, other = (guest.page.locator(f"{each} .card").first for each in (".own", ".others"))
            assert own.bounding_box()["height"] > other.bounding_box()["height"]
            guest.page.evaluate("socket.close()")
        button = guest.page.locator(MAIN_BUTTONS).nth(rng.randrange(2))
        typed.append(button.get_attribute("data-key"))
        with guest.page.expect_response("**/_/answer*"):
            button.dblclick()
        if len(typed) == 2:
            guest.page.wait_for_function("() => socket.readyState === WebSocket.OPEN")
        guest.page.locator("#dock:not(:has(button:disabled))").wait_for()

    assert (
        run(f"{options} --bankroll 1000 --games {rounds} --log {tmp_path / 'plain'}", typed).status
        == 0
    )
    played = records(tmp_path / "web")
    assert played == records(tmp_path / "plain")
    for seat in played[-1]["seats"]:
        guests[seat["name"]].sees("played best", f"{seat['bankroll']:,} chips")

    host = open_tab(server)
    host.follow("Friends")
    host.sees("--lan")
    assert host.faults() == []
    host.press("Free the seat: Ben")
    guests["Ben"].can_press("Ben")
    host.press("Withdraw")
    host.can_press("Invite again")
    for name in ("Ada", "Ben"):
        guests[name].sees("no longer good")
