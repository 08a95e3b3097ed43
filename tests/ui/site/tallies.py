"""Digests of the kernel's tallies. They are made here, and in the site's Python."""

import hashlib

from blackjack.analysis import chart
from blackjack.analysis.simulator.runner import CHUNK, Betting, Scenario, Simulator
from blackjack.games import read_rules
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.indices import IndexPlay
from blackjack.strategy.spreads import read_spread


def digests():
    plays = IndexPlay("H16", 10, "stand", 0), IndexPlay("H12", 3, "stand", 2)
    counter = {"system": HI_LO, "insure_from": 3, "indices": plays, "others": 2}
    for words, options, betting in [
        ("lab", {}, Betting()),
        ("casino", {}, Betting()),
        ("spanish-21", {}, Betting()),
        ("free-bet", {}, Betting()),
        ("european", {"others": 6}, Betting()),
        ("high-limit", counter, Betting(read_spread("0:1,2:2x3"), leave=-2)),
    ]:
        rules = read_rules(words)
        simulator = Simulator(Scenario(rules, chart(rules=rules), **options))
        assert simulator.compiled
        run = simulator.run(2 * CHUNK + 1000, seed=7, threads=1, betting=betting)
        trips = simulator.deal_trips(40, [5, 50], betting, 7, 1, lambda share: None)
        content = b"".join(each.tobytes() for each in (*run.halves, trips.won, trips.lowest))
        yield f"{words} {run.tally.sum()} {hashlib.sha256(content).hexdigest()}"
