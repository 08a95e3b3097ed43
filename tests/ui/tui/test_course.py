"""The course on the full screen, and what could trip a beginner."""

import pytest

from tests.support import exit_status, spawn
from tests.ui.tui.driving import in_event_loop, playing

pytestmark = pytest.mark.slow


@in_event_loop
async def test_the_first_page_leads_to_a_lesson_and_back_to_the_course():
    async with playing() as player:
        await player.press("l")
        await player.sees("The course: Casino", "Card values and the aim new")
        await player.press("enter")
        await player.sees("Beat the dealer", "19, which wins")
        await player.press("space")
        await player.sees("page 2 of 3", "[p]revious")
        await player.press("p")
        await player.sees("Beat the dealer", "page 1 of 3")
        await player.press("space enter space")
        await player.sees("What is your total?")
        await player.press("i")
        await player.sees("Count an ace as 11")
        await player.press("1 enter")
        await player.sees("Wrong", "practice 1 of 9")
        await player.press("escape")
        await player.sees("Card values and the aim started")


@in_event_loop
async def test_a_deck_is_turned_by_hand_a_table_at_a_time():
    async with playing() as player:
        await player.press("d a a")
        await player.sees("a whole table at a time")
        await player.press("d")
        await player.sees("Ready?", "[Space] start")
        await player.press("space")
        await player.sees("Dealer", "[Space] next")
        await player.press("space " * 7)
        await player.sees("What is the running count?")


@in_event_loop
async def test_drills_start_at_the_casino_unless_the_lab_was_chosen():
    async with playing(rules="lab") as player:
        await player.press("d")
        await player.sees("Drills: Lab game")
        await player.press("c")
        await player.sees("Drills: Casino")
    async with playing() as player:
        await player.press("d")
        await player.sees("Drills: Casino")


@in_event_loop
async def test_a_change_of_game_is_named_and_split_hands_are_kept_apart():
    async with playing(players=1, bet=10, cards="8 9 8 7 2 3 4") as player:
        await player.press("down p")
        await player.sees("Not the lab's keys: h takes a card")
        await player.press("p h")
        await player.sees("hand 1 of 2", "┊")
        assert "Not the lab's keys" not in player.screen


def test_to_quit_in_a_hand_says_that_it_is_kept():
    for options, is_kept in (("", True), ("--no-save", False)):
        child = spawn(f"--players 1 --plain {options}")
        child.sendline("p")
        while child.expect_exact(["[h]old:", "Score"]):  # A 21 is asked nothing.
            child.sendline("p")
        child.sendline("q")
        assert (exit_status(child), "The hand is kept" in child.before) == (0, is_kept)
