import os
from pathlib import Path
from random import Random

import pytest
from textual import events

from blackjack.analysis import odds
from blackjack.ui.tui.toolkit.keys import KeyGuard
from tests.support import outcome, records, run
from tests.ui.tui.driving import in_event_loop, playing

SNAPSHOTS = Path(__file__).parent / "snapshots"
SIZES = [(40, 20), (80, 24), (140, 45)]
TWENTY_CARDS = "2S AH 3D 2C KH  3S 2H 4D AC 5H  4S 3H AD 3C 5S 4H 2D 4C  6S TH 5D TC 9S"
SPLIT = "8S TH 8H 7D 3D KS 9C"


def assert_snapshot(name, screen):
    """To renew after a change, set RENEW_SNAPSHOTS=1, and read the difference in git."""
    path = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("RENEW_SNAPSHOTS"):
        path.write_text(screen, "utf-8")
    assert screen == path.read_text("utf-8")


@pytest.mark.parametrize("mouse", [False, True])
@in_event_loop
async def test_a_lab_game(mouse, tmp_path):
    async with playing(cards="T 5 9 9 6 8 K 9", dealer_draws=0, log=tmp_path / "log") as player:
        await player.sees("Play a game")
        if mouse:
            await player.click("[p]lay", "[2]", "[d]raw", "[d]raw", "[h]old")
        else:
            await player.press("p 2 d d h")
        await player.sees("rolled 0", "LOSE: bust with 29", "WIN: 20 beats")
        await (player.click("[p]lay") if mouse else player.press("p"))
        await player.sees("How many players?")
    assert [outcome(game) for game in records(tmp_path / "log")] == ["29 lose | 20 win"]


@pytest.mark.slow
@pytest.mark.parametrize("mouse", [False, True])
@in_event_loop
async def test_a_casino_round_chosen_on_the_first_screen(mouse, tmp_path):
    async with playing(cards=SPLIT, log=tmp_path / "log") as player:
        if mouse:
            await player.click(
                "Casino",
                "[p]lay",
                "[1]",
                *["[z] +5"] * 2,  # On top of the 10 that is offered.
                "[Enter]",
                "s[p]lit",
                "[d]ouble",
                "[s]tand",
            )
        else:
            await player.press("down p 1 2 0 enter p d s")
        await player.sees("hard 21 +40", "hard 17 push", "Total +40", "1,040 chips")
        await player.press("p")
        await player.sees("1,040): 20_", "[a]gain")
    (record,) = records(tmp_path / "log")
    assert (outcome(record), record["seats"][0]["net"]) == ("21 win + 17 push", 40)


@pytest.mark.parametrize(("rules", "key", "bet"), [("lab", "h", None), ("2D ENHC", "s", 5)])
@in_event_loop
async def test_the_same_seed_and_moves_give_the_record_of_plain_mode(
    rules, key, bet, tmp_path, monkeypatch
):
    monkeypatch.setattr("blackjack.app.flows.questions.RESULT_SECONDS", 600)
    async with playing(
        rules=rules, seed=4, players=2, games=2, bet=bet, log=tmp_path / "full"
    ) as player:
        await player.press(f"{key} {key} space {key} {key} space")
        assert player.app._exit
    options = f"--rules '{rules}' --seed 4 --players 2 --games 2 --log {tmp_path}/plain"
    assert run(options + (f" --bet {bet}" if bet else ""), [key] * 4).status == 0
    assert records(tmp_path / "full") == records(tmp_path / "plain")


@pytest.mark.slow
@in_event_loop
async def test_four_players_with_five_cards_at_each_size_and_through_resizes():
    async with playing(cards=TWENTY_CARDS, dealer_draws=2, players=4) as player:
        assert_snapshot("welcome-80x24", player.screen)
        await player.press("p" + " d" * 11)
        for stage in ("playing", "results"):
            for width, height in SIZES:
                await player.pilot.resize_terminal(width, height)
                await player.look()
                assert_snapshot(f"lab-{stage}-{width}x{height}", player.screen)
            await player.press("d")


@in_event_loop
async def test_split_hands_at_each_size():
    cards = "8S AH 9D 7C TH 8H KD 2D TC 6D 8D 3D"
    async with playing(rules="LS", cards=cards, players=4, bet=25) as player:
        await player.press("p p p")
        for width, height in SIZES:
            await player.pilot.resize_terminal(width, height)
            await player.look()
            assert_snapshot(f"casino-{width}x{height}", player.screen)


@in_event_loop
async def test_only_legal_moves_are_offered_and_other_keys_get_a_reason():
    async with playing(rules="6D", cards="T 9 6 7", players=1) as player:
        await player.press("p 2 . 5 enter")
        await player.sees("'2.5' is not a bet")
        await player.press("2 k enter")
        await player.sees("1 to 1,000")
        await player.press("5 enter r")
        await player.sees(
            "This table has no surrender", "[h]it [s]tand [d]ouble [c]oach", "● 5", "995 chips"
        )
        await player.press("[")
        await player.sees("'[' is not an answer: type h, s, d")


@in_event_loop
async def test_keys_typed_ahead_play_no_hand_that_has_not_been_seen(real_guard):
    async with playing(seed=1, players=4) as player:
        await player.look()
        for key in "p" + "h" * 20:
            player.app.post_message(events.Key(key, key))
        await player.sees("Too soon", "Player 1, you have")
        await player.look()
        for key in "h" * 20:
            player.app.post_message(events.Key(key, key))
        await player.look()
        verdicts = [seat.verdict for seat in player.app.page.scene.felt.seats]
        assert verdicts == [["holds"], [], [], []]


def test_the_guard_opens_only_when_drawn_and_quiet(real_guard):
    guard = KeyGuard(0)
    stale, question = guard.new_question(), guard.new_question()
    guard.drawn(stale, 1)
    guard.note("h", 2)
    assert not guard.is_open
    guard.drawn(question, 3)
    for held in (2.9, 3.05, 3.2, 3.39):
        guard.note("h", held)
        assert not guard.is_open
    guard.note("c", 3.6)
    guard.note("h", 3.61)
    assert guard.is_open


@pytest.mark.slow
@in_event_loop
async def test_cards_come_one_by_one_and_a_key_only_skips():
    async def frames(count, *texts):
        seen = []
        for _ in range(count):
            seen.append([text for text in texts if text in player.screen])
            player.app.page.next_frame()
            player.app.redraw()
            await player.pilot.pause()
        return seen

    options = {"cards": "TS 2H 9S 3H 4H 5H", "dealer_draws": 2, "players": 1, "pace": 600}
    async with playing((140, 45), **options) as player:
        await player.press("p")
        dealt = ["10♠", "▒", "9♠", "3♥"]
        assert await frames(4, *dealt, "2♥", "[d]raw") == [dealt[: n + 1] for n in range(4)]
        await player.press("h")
        revealed = await frames(3, "2♥", "rolled 2", "4♥", "5♥", "WIN", "won")
        assert revealed == [[], ["2♥", "rolled 2"], ["2♥", "rolled 2", "4♥"]]
        await player.press("p")
        await player.sees("WIN", "Play again")


@in_event_loop
async def test_the_array_shows_the_hidden_cards_cell_as_free_until_the_reveal():
    async with playing(cards="2S AS 3S 4S", dealer_draws=0, players=1) as player:
        await player.press("p g")
        await player.sees("[3] ♠ 1 1 0 . . . . . . . . . .")
        await player.press("h")
        await player.sees("[3] ♠ 1 1 0 . . . . . . . . . 0")


@in_event_loop
async def test_the_coach_the_chart_the_count_and_help():
    async with playing(rules="6D", cards="T 9 6 6 2", players=1, bet=10, coach=True) as player:
        await player.press("p")
        stand = odds("T6", "6", rules="6D").actions["stand"]
        await player.sees(f">stand {stand.ev:+.3f}")
        await player.press("h")
        await player.sees("The chart says stand.", "Right moves: 0 of 1")
        await player.press("t")
        await player.sees(">17-21 S S S S >S< S")
        await player.press("k question_mark")
        await player.sees("running +2", "Get closer to 21")
        await player.press("escape i")
        await player.sees("Standing is best")


@pytest.mark.slow
@in_event_loop
async def test_rules_can_be_changed_without_knowing_an_option():
    async with playing(no_save=True, players=1) as player:
        await player.press("r left down right enter p")
        await player.sees("5 decks, hits soft 17", "your bet")


@in_event_loop
async def test_ascii_draws_nothing_else():
    async with playing(
        (140, 45), "6D", cards=SPLIT, players=1, bet=1, coach=True, ascii=True
    ) as player:
        assert player.screen.isascii()
        await player.press("p")
        await player.sees(">split", "8S")
        assert player.screen.isascii()
        assert player.screen.count("?") == 1  # Only the key for help: nothing was replaced.


@in_event_loop
async def test_a_game_that_was_cut_off_is_offered_after_play():
    run("--players 3 --games 1", "q")
    async with playing() as player:
        await player.press("p")
        await player.sees("Resume it?", "Player 3")
        await player.press("n")
        await player.sees("Play again")
    assert run("stats --json").json["hands"] == 3


@pytest.mark.slow
@in_event_loop
async def test_stats_history_replay_and_a_drill_are_pages():
    run("--players 1 --games 2", "d " * 6)
    async with playing() as player:
        await player.press("s")
        await player.sees("LAB Games 2", "Luck")
        await player.press("b h")
        await player.sees("Net Dealer Hands")
        await player.press("down r")
        await player.sees("Game 1", "Player 1 chose to draw")
        await player.press("n n n")
        await player.sees("The end of the game")
        await player.press("b escape d 2")
        await player.sees("You have soft")
        await player.press("d")
        await player.sees(" of 1 right")
        await player.press("b f f f f 7")
        await player.sees("Ready?")
        await player.press("space")
        await player.sees("Your answer")
        await player.press("9 9 enter")
        await player.sees("Wrong", "It was 0")


@in_event_loop
async def test_seats_can_be_changed_by_way_of_the_first_screen():
    async with playing(rules="6D", cards="A 5 K 6", bet=10) as player:
        await player.press("p 1 m p")
        await player.sees("How many players?")
        await player.press("2")
        await player.sees("Player 2")


@in_event_loop
async def test_a_panel_can_be_closed_and_opened_with_its_advice_ready():
    async with playing(seed=1, players=1, coach=True) as player:
        await player.press("p")
        await player.sees("is best")
        await player.press("c c")
        await player.sees("is best")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@in_event_loop
async def test_random_keys_and_sizes_break_nothing(seed):
    rng = Random(seed)
    keys = [
        *"pppphhsddry124actgkimb?xzwo",
        "enter",
        "space",
        "up",
        "down",
        "left",
        "pagedown",
        "escape",
    ]
    async with playing(
        rules=["lab", "1D 90% LS RSA"][seed % 2], seed=seed, coach=True, pace=seed // 2 / 100
    ) as player:
        for step in range(120):
            player.app._press(rng.choice(keys), 1e12 + step)
            if step % 20 == 0:
                await player.pilot.resize_terminal(rng.randint(5, 150), rng.randint(3, 50))
            await player.pilot.pause(0)
        assert (player.app.failure, player.app.is_running) == (None, True)


@pytest.mark.slow
@in_event_loop
async def test_stats_take_in_a_game_that_is_not_yet_judged():
    run("--players 1 --games 1", "h")
    async with playing() as player:
        await player.press("s")
        await player.sees("LAB Games 1", "Luck")
