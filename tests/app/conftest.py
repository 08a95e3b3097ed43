from contextlib import ExitStack, closing

import pytest

from blackjack.app.app import App
from blackjack.app.flows.table import TableFlow
from blackjack.app.jobs import RunAtOnce
from blackjack.history import recall
from blackjack.play.evening import evening_for
from blackjack.play.memory import with_memory
from blackjack.play.options import Options
from tests.support import open_session


@pytest.fixture
def open_app():
    with ExitStack() as stack:

        def open_one(remembers=False, invitation=None, evening=None, **options):
            chosen = Options(**options, given=frozenset(options))
            if remembers:
                chosen = with_memory(chosen, recall())
            session = open_session(chosen, pytest.fail, remembers)
            stack.enter_context(closing(session))
            flow = TableFlow(session, deals_on_request=True)
            if begun := evening_for(chosen, evening, recall() if chosen.saves else {}):
                flow.begin_evening(begun)
            app = App(flow, RunAtOnce(), [], invitation)
            stack.callback(app.close)
            app.open()
            return app

        yield open_one
