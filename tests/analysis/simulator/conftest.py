"""Many tests here sit at the same tables, which need to be worked out only once."""

from functools import cache

import pytest

from blackjack.analysis.simulator import runner
from blackjack.analysis.simulator.tables import CasinoTables

_tables = {}


def tables_once(*arguments):
    if (key := repr(arguments)) not in _tables:
        _tables[key] = CasinoTables(*arguments)
    return _tables[key]


STAND_INS = [
    (runner, "CasinoTables", tables_once),
    (runner, "shortcut_for_rounds", cache(runner.shortcut_for_rounds)),
    (runner, "shortcut_for_turns", cache(runner.shortcut_for_turns)),
]


@pytest.fixture(autouse=True)
def share_work(monkeypatch):
    for module, name, stand_in in STAND_INS:
        monkeypatch.setattr(module, name, stand_in)
