"""A host and their guests at one app, each with an open page."""

import secrets

from blackjack.app.invitation import Invitation
from tests.app.pages import Page


class Party:
    def __init__(self, open_app, guests="", **options):
        self.invitation = Invitation("http://127.0.0.1:8021", reaches_phones=False)
        self.app = open_app(invitation=self.invitation, **options)
        self.host = Page(self.app, "")
        self.guests = [self.join(name) for name in guests.split()]

    def visit(self):
        return Page(self.app, "", guest=f"{self.invitation.secret}.{secrets.token_hex(8)}")

    def join(self, name):
        page = self.visit()
        page.post("join", name=name)
        return page

    def deal(self):
        self.host.answer("table", self.host.shown["table"]["buttons"][0]["answer"])

    def stand_all(self):
        """To the end of the round, with each bet as it is offered."""
        while asked := [page for page in [*self.guests, self.host] if is_asked(page)]:
            page = asked[0]
            prompt = page.prompt("table")
            typed = prompt["bet"]["offered"] if prompt["bet"] else prompt["choices"][1]["key"]
            page.answer("table", str(typed))

    def play(self, rounds):
        for _ in range(rounds):
            self.deal()
            self.stand_all()


def is_asked(page):
    return page.shown["table"].get("prompt", {}).get("kind") in ("bet", "move")


def seats(page):
    return {seat["name"]: seat for seat in page.shown["table"]["felt"]["seats"]}


def chips(page):
    return {name: seat["chips"] for name, seat in seats(page).items()}


def seat_buttons(page):
    return [button["label"] for button in page.shown["table"]["seat_buttons"]]
