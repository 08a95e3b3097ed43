"""The side bets of stored games. They are kept in the records alone, and summed from there."""

import json
import sqlite3
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from blackjack import casino
from blackjack.analysis.side_bet_odds import side_bet_value
from blackjack.core.rounds import person_key
from blackjack.history.reader import Selection
from blackjack.history.saved import DamagedRow, reading_row

# The ids are found first, since few histories have any and a person's seats need no join then.
# The pattern is for `"side_bets": [{`, from its rarest character on.
_HAS_SIDE_BETS = """id IN (SELECT id FROM games WHERE record GLOB '*_bets": [[]{*')"""

# SQLite reads the records several times as fast as Python would.
_SUMS = """
SELECT
    rules,
    json_extract(seat.value, '$.name'),
    json_extract(bet.value, '$.name'),
    json_extract(bet.value, '$.pays'),
    count(*),
    count(json_extract(bet.value, '$.outcome')),
    total(json_extract(bet.value, '$.stake')),
    total(round(100 * json_extract(bet.value, '$.net')))
FROM
    (SELECT chosen.rules, record FROM {source}),
    json_each(CASE WHEN json_valid(record) THEN record END, '$.seats') AS seat,
    json_each(CASE WHEN seat.type = 'object' THEN seat.value END, '$.side_bets') AS bet
WHERE bet.type = 'object'
GROUP BY 1, 2, 3, 4
"""


@dataclass
class SideBetTotal:
    """All the stakes on one side bet, in chips."""

    name: str
    bets: int = 0
    wins: int = 0
    staked: float = 0
    expected: float = 0  # The stakes times their value from a full shoe.
    net: float = 0


def side_bet_totals(db: sqlite3.Connection, selection: Selection) -> list[SideBetTotal]:
    query = _SUMS.format(source=selection.source_with_records(_HAS_SIDE_BETS))
    totals: dict[str, SideBetTotal] = {}
    hundredths: dict[str, int] = defaultdict(int)
    for rules, player, name, pays, bets, wins, staked, net in db.execute(query, selection.values()):
        if selection.player and person_key(str(player)) != person_key(selection.player):
            continue
        with suppress(DamagedRow):  # Its chips then count as the hands' luck.
            value = _value(rules, name, pays)
            total = totals.setdefault(name, SideBetTotal(name))
            total.bets += bets
            total.wins += wins
            total.staked += staked
            total.expected += staked * value
            hundredths[name] += int(net)
            total.net = hundredths[name] / 100
    return [totals[name] for name in casino.SIDE_BETS if name in totals]


@cache
def _value(rules: Any, name: Any, pays: Any) -> float:
    with reading_row():
        table = casino.Rules.parse(rules)
        pay_table = "/".join(map(str, json.loads(pays)))
        bet = casino.read_terms(f"{name}={pay_table}").bet
    return side_bet_value(bet, table).ev
