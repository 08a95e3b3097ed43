"""Drives the app in Textual's pilot, as a player who looks before each key."""

import asyncio
import functools
from contextlib import asynccontextmanager, closing

from textual import events

from blackjack.app.flows.table import TableFlow
from blackjack.games import read_rules
from blackjack.history import recall
from blackjack.play.memory import with_memory
from blackjack.play.options import Options
from blackjack.ui.tui import launch
from blackjack.ui.tui.toolkit import keys
from tests.support import open_session


def in_event_loop(test):
    @functools.wraps(test)
    def run(*arguments, **keywords):
        asyncio.run(test(*arguments, **keywords))

    return run


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return "\n".join(line.rstrip() for line in self.lines) + "\n"

    async def look(self):
        """Until the question is drawn, and the guard against held keys has nothing to say."""
        await self.pilot.pause(0.01 + keys.QUIET_TIME)
        for _ in range(3000):
            if self.app.guard._drawn_at is not None or not self.app.guard._question:
                return
            if self.app._exit:  # Nothing more will be drawn.
                return
            await self.pilot.pause(0.01)
        raise AssertionError(f"the question was never drawn on\n{self.screen}")

    async def type(self, text):
        await self.look()
        for char in text:
            await self.send(char)

    async def send(self, key):
        """As the pilot's own `press`, which would wait for every sum in the background."""
        character = key if len(key) == 1 else {"space": " ", "question_mark": "?"}.get(key)
        self.app.post_message(events.Key(key, character))
        await self.pilot.pause(0.01)

    async def press(self, names):
        for key in names.split():
            await self.look()
            await self.send(key)
        await self.look()

    async def click(self, *labels):
        for label in labels:
            await self.sees(label)
            await self.look()
            y, line = [(y, line) for y, line in enumerate(self.lines) if label in line][-1]
            await self.pilot.click(offset=(line.index(label), y))
        await self.pilot.pause()

    async def sees(self, *texts):
        for _ in range(1500):
            if all(text in " ".join(self.screen.split()) or text in self.screen for text in texts):
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"{texts} did not appear on\n{self.screen}")


@asynccontextmanager
async def driving(app, size=(80, 24)):
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)


@asynccontextmanager
async def playing(size=(80, 24), rules=None, remembers=False, **options):
    """Cards come at once unless a pace is given, so that a key is never taken for a skip."""
    given = frozenset([*options, "rules"] if rules == "lab" else options)
    options = Options(read_rules(rules or "lab"), **{"pace": 0} | options, given=given)
    if remembers:
        options = with_memory(options, recall())
    with closing(open_session(options, print, remembers)) as session:
        async with driving(launch.play_app(TableFlow(session)), size) as player:
            yield player
