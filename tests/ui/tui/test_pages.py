"""The pages beside the table, and keys as real terminals send them."""

import pytest
from textual import events

from tests.support import run
from tests.ui.tui.driving import in_event_loop, playing


@pytest.mark.slow
@pytest.mark.parametrize("key", ["w", "o"])
@in_event_loop
async def test_a_form_that_is_saved_before_it_is_drawn_stays_as_it_is(key):
    async with playing(rules="casino", computers=2, train=True) as player:
        flow = player.app.page.flow
        before = flow.options
        player.app.on_key(events.Key(key, key))
        player.app.on_key(events.Key("enter", None))
        await player.sees("Choose a table")
        assert flow.options == before


@in_event_loop
async def test_a_modifier_alone_is_no_key():
    async with playing(players=1, seed=1, pace=1) as player:
        await player.press("p")
        await player.sees("[Space] skip")
        await player.press("left_shift right_control caps_lock ctrl+left_alt")
        assert "[Space] skip" in player.screen


@pytest.mark.slow
@in_event_loop
async def test_a_scrolled_chart_has_the_heading_of_the_rows_in_view():
    async with playing(rules="casino", seed=1) as player:
        await player.press("d 3")
        await player.sees("You have")
        await player.press("t")
        await player.sees("8,8")
        await player.press("pageup pageup")
        headings = []
        for _ in range(12):
            headings.append(player.lines[1][-38:].split()[0])
            await player.press("down")
        assert list(dict.fromkeys(headings)) == ["Hard", "Soft"]


@pytest.mark.slow
@in_event_loop
async def test_a_replay_opens_at_the_mistake(monkeypatch):
    cards = "2S 6H 3S TD 2H 9C"  # A right hit on 5, and then a wrong stand on 7.
    monkeypatch.setattr("blackjack.play.options.Options.saves", True)
    run(f"--rules casino --players 1 --games 1 --bet 5 --cards '{cards}'", "h s")
    async with playing() as player:
        await player.press("h")
        await player.sees("Net Dealer Hands")
        await player.press("r")
        await player.sees("2 of 3", "Player 1 chose to stand")
        await player.press("p")
        await player.sees("1 of 3")
        await player.press("m")
        await player.sees("2 of 3")


@pytest.mark.slow
@in_event_loop
async def test_left_and_right_go_through_the_people():
    run("--names Ada,Ben --games 1", "h h")
    async with playing(names=("Ada", "Ben")) as player:
        await player.press("d")
        await player.sees("Which drill, Ada?", "> person")
        await player.press("left")
        await player.sees("Which drill, Ben?")
        await player.press("b s")
        await player.sees("Statistics: everyone", "> person")
        await player.press("right")
        await player.sees("Statistics: Ada")
        await player.press("b")
        await player.sees("Choose a table")
