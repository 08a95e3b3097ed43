"""The table of options, as the command line and the remembered settings go by it."""

import json

from blackjack.casino import read_side_bets
from blackjack.play.memory import with_memory, worth_remembering
from blackjack.play.options import OPTIONS, Options
from blackjack.strategy.counting import SYSTEMS
from blackjack.strategy.spreads import read_spread
from tests.support import assert_refused, records, run

TYPED = {
    "rules": "2D H17",
    "names": "Ada,Ben",
    "spots": "2",
    "computers": "1",
    "limits": "$10-1k",
    "side_bets": "perfect-pairs=30:1/10:1/5:1,21+3:5",
    "pace": "0",
    "coach": "yes",
    "train": "yes",
    "hide_totals": "yes",
    "count": "2-6:1,T:-1,A:-1",
    "spread": "-1:0,1:1,2:2x3",
    "unit": "25",
    "leave": "-2",
}


def test_every_remembered_option_comes_back():
    assert set(TYPED) == {name for name, option in OPTIONS.items() if option.remembered}
    for options in (OPTIONS.read(TYPED), Options()):
        stored = json.dumps(worth_remembering(options._asdict()))
        assert with_memory(Options(), json.loads(stored)) == options


def test_settings_are_recalled_from_an_older_store():
    memory = {"counting": "ko", "spread": "0:1,2:4", "side_bets": "21+3:5", "unit": 25}
    memory |= {"leave": -22, "rules": "casino", "limits": None, "coach": False, "pace": 0.06}
    recalled = with_memory(Options(), memory)
    assert (recalled.count, recalled.spread) == (SYSTEMS["ko"], read_spread("0:1,2:4"))
    assert (recalled.side_bets, recalled.unit) == (read_side_bets("21+3:5"), 25)
    assert (recalled.leave, recalled.limits, recalled.pace) == (-22, None, 0.06)


def test_amounts_are_read_alike_in_options_and_in_a_bet(tmp_path):
    options = "--rules casino --players 1 --games 1 --bankroll 10k --limits '$10-1,000'"
    run(f"{options} --cards 'T 9 T 8' --log {tmp_path}/log", "$1k s")
    assert records(tmp_path / "log")[0]["seats"][0]["bankroll"] == 11_000


def test_a_command_names_the_option_at_fault():
    assert_refused(run("plan --money 10k --limits 5-50 --max-spread 0"), "argument --max-spread: ")
    assert_refused(run("plan --limits 5-50"), "argument --money: this is required")
