"""Spots, side bets, watching and leaving on the full screen."""

import pytest

from blackjack.casino import read_side_bets
from blackjack.play.options import Options
from tests.support import run
from tests.ui.tui.driving import in_event_loop, playing
from tests.ui.tui.test_table import assert_snapshot

pytestmark = pytest.mark.slow

A_PAIR_AND_A_LOSS = "8H 9C TD 8H 7C 9S"


@in_event_loop
async def test_two_spots_with_side_bets_from_the_bet_to_the_result():
    table = {
        "names": ("Ada",),
        "side_bets": read_side_bets("perfect-pairs,21+3:5"),
        "cards": A_PAIR_AND_A_LOSS,
    }
    async with playing(rules="casino", **table) as player:
        await player.press("p o c")
        await player.sees("Ada (spot 1), your bet", "Pairs 0 (-6.1%)")
        await player.press("c enter enter 5 enter n s s")
        assert_snapshot("side-bets-80x24", player.screen)
        await player.press("s")  # One stand too many.
        assert player.app.page.flow.options.spots == 2
        await player.pilot.resize_terminal(40, 20)
        await player.sees("Perfect Pairs +125, 21+3 -5")


@in_event_loop
async def test_one_key_leaves_the_shoe_and_one_watches():
    async with playing(rules="casino", players=1, seed=1, cards="T T T T") as player:
        await player.press("p enter s p")
        await player.sees("] 308")
        await player.press("l")
        await player.sees("] 312", "freshly shuffled shoe")
        await player.press("w")
        await player.sees("Computer 1", "sits out", "1,000 chips", "Play again")


@in_event_loop
async def test_wagers_are_chosen_with_no_option_and_remembered():
    async with playing((40, 20), "casino", remembers=True) as player:
        await player.press("w down down down down right")
        await player.press("down down down down right enter o up")
        await player.sees("Leave at")
    async with playing(remembers=True) as player:
        await player.press("down")
        await player.sees("2 spots each. Side bets: 21+3.")


@in_event_loop
async def test_statistics_count_side_bets_apart_beside_the_lab(monkeypatch):
    monkeypatch.setattr(Options, "saves", True)
    run("--players 1 --games 1", "h")
    wagers = "--spots 2 --bet 10 --side-bets perfect-pairs:5"
    run(f"--rules 6D --players 1 --games 1 {wagers} --cards '{A_PAIR_AND_A_LOSS}'", "s s")
    async with playing((80, 50)) as player:
        await player.press("s")
        await player.sees("Side bets +120.00", "Expected -0.61, and got +120.00")
