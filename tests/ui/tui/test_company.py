"""People, company, memory and training on the full screen."""

import re

import pytest

from blackjack.analysis.coach import playbook
from blackjack.casino import Rules
from blackjack.play.memory import with_memory
from blackjack.play.options import Options
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.spreads import read_spread
from tests.history.test_history import stored
from tests.learn.test_trainer import answer_by
from tests.support import run
from tests.ui.tui.driving import in_event_loop, playing
from tests.ui.tui.test_table import SIZES, assert_snapshot

# Six computers, one of which hits, and a person who splits eights to four hands.
SEVEN_SEATS = {
    "rules": "casino",
    "names": ("Ada",),
    "computers": 6,
    "bet": 25,
    "cards": "TS 9D 9H TH AD KS 8S 7C  TC 8D KD 9C 7H QS 8H 9S  2C 8C 8D 3C TD 9D 2H 5S KH",
}
LOSS = "TS TC 6H 9D"


def places(player, *texts):
    return [[y for y, line in enumerate(player.lines) if text in line] for text in texts]


@pytest.mark.slow
@pytest.mark.parametrize("look", ["colour", "ascii", "no-colour"])
@in_event_loop
async def test_seven_seats_and_four_split_hands_at_each_size(look, monkeypatch):
    if look == "no-colour":
        monkeypatch.setenv("NO_COLOR", "1")
    async with playing(ascii=look == "ascii", **SEVEN_SEATS) as player:
        await player.press("p")
        await player.sees("s[p]lit")
        await player.press("p p p s s s")
        for width, height in SIZES:
            await player.pilot.resize_terminal(width, height)
            await player.look()
            assert_snapshot(f"seven-{'ascii-' * (look == 'ascii')}{width}x{height}", player.screen)
            styles = [
                part.style
                for strip in player.app.screen._compositor.render_strips()
                for part in strip
            ]
            colours = {
                colour
                for style in styles
                if style
                for colour in (style.color, style.bgcolor)
                if colour and not colour.is_default
            }
            assert (bool(colours), player.screen.isascii()) == (
                look != "no-colour",
                look == "ascii",
            )


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
@in_event_loop
async def test_the_table_keeps_its_shape_and_chips_always_show(size):
    cards = "8S 9S TS 7C 8H 9H TH 7D  8D TD TC 2C 3C 4C"
    async with playing(size, "casino", players=3, bet=10, cards=cards) as player:
        await player.press("p")
        await player.sees("[s]tand")
        names = (
            "Dealer",
            "Player 1  " if size[0] == 40 else " Player 1 ",
            "10♠" if size[0] == 40 else "╰",
        )
        shape = places(player, *names)
        assert player.screen.count("990") == 3
        await player.press("s s s")
        await player.sees("Play again")
        assert places(player, *names) == shape


@in_event_loop
async def test_computers_play_card_by_card_and_the_result_is_held_back():
    async with playing(
        **SEVEN_SEATS | {"computers": 1, "cards": "5S TS 7C 4S TH TD 3C 2H 5D", "pace": 600}
    ) as player:
        await player.press("p")
        await player.sees("skip")
        notes = []
        while frame := player.app.page.frame:
            notes.append(("".join(frame.felt.notes), len(frame.felt.company[0].hands[0].cards)))
            player.app.page.next_frame()
            player.app.redraw()
        hits, stands = "Computer 1 hits.", "Computer 1 stands."
        assert notes[6:] == [(hits, 3), (hits, 4), (hits, 5), (stands, 5)]
        await player.press("s")
        assert ("Profit 0" in player.screen, "975 chips" in player.screen) == (True, True)
        await player.press("space")
        await player.sees("Profit +25", "WIN +25", "1,025 chips")


@pytest.mark.slow
@in_event_loop
async def test_all_is_chosen_with_no_option_and_remembered():
    async with playing(remembers=True) as player:
        assert not re.search("edge|deck|17", player.screen)
        await player.press("w")
        await player.type("[b]李 q")
        await player.press("down " * 6)
        await player.type("10-5")
        await player.press("enter")
        await player.sees("not the least and the most")
        await player.type("00")
        await player.press("up right enter o down right enter down down")
        await player.sees("Vegas Strip 6 decks, hits soft 17, pays 6 to 5 ! house edge 2.01%")
        await player.press("p")
        await player.sees("your bet (10 to 500)")
        await player.press("z z z z enter")
        player.app.page.flow._session.stand_all()
    async with playing(remembers=True) as player:
        await player.sees("> Vegas Strip", "At the table: [b]李 q and 1 computer. Bets 10 to 500.")
        await player.press("p")
        await player.sees("[b]李 q, your bet (10 to 500): 30_")
        assert player.app.page.flow.options.train
    assert [seat["name"] for seat in stored()[0]["seats"]] == ["Computer 1", "[b]李 q"]
    assert "lab rules" in run("", "e").out


def test_options_win_over_what_is_remembered():
    memory = {
        "rules": "2D",
        "names": ["Ada"],
        "computers": 6,
        "limits": [10, 50],
        "train": True,
        "pace": "x",
    }
    given = {"rules": Rules(), "players": 2, "bet": 5, "coach": True}
    options = Options(**given, given=frozenset(given))
    assert with_memory(options, memory) == options
    assert with_memory(Options(), memory) == Options(
        Rules(decks=2), names=("Ada",), computers=6, limits=(10, 50), train=True
    )


@in_event_loop
async def test_the_smallest_first_page_shows_the_table_and_who_sits_at_it():
    seating = {"names": ("Ada", "Ben"), "computers": 3, "limits": (10, 500)}
    async with playing((40, 20), "casino", **seating) as player:
        await player.sees("6 decks", "Ada, Ben and 3 computers. Bets 10 to 500.")


@in_event_loop
async def test_one_key_deals_again_and_esc_always_goes_back():
    async with playing(
        rules="casino", players=2, cards=f"TS TH TC 6H 6S 9D {'T T T 6 6 9'}"
    ) as player:
        await player.press("p backspace v enter")
        await player.sees("900 chips", "Player 2, your bet")
        await player.press("escape")
        await player.sees("Choose a table")
        await player.press("space 7 space enter s s n")
        await player.sees("'n' is not an answer", "Player 1 -7, Player 2 -10")
        await player.press("space")
        await player.sees("986 chips", "980 chips", "[s]tand")
        await player.press("question_mark escape escape")
        await player.sees("Choose a table")
        await player.press("p y s s")
        await player.sees("Player 1 -14, Player 2 -20")


@pytest.mark.parametrize(
    ("cards", "bet", "texts"),
    [
        ("AS 5C KH AD", 20, ["Even money, +20"]),
        ("TS KC 9H AD", 10, ["Dealer Blackjack", "Broke even"]),
    ],
)
@in_event_loop
async def test_insured_results(cards, bet, texts):
    async with playing(rules="casino", players=1, bet=bet, cards=cards) as player:
        await player.press("p y")
        await player.sees(*texts)


@pytest.mark.slow
@in_event_loop
async def test_the_editor_shows_what_each_choice_costs_and_warns_of_6_to_5():
    async with playing(no_save=True, ascii=True) as player:
        await player.press("r down")
        await player.sees("hits soft 17 -0.21%")
        await player.press("down right")
        await player.sees("Beware", "pays 3 to 2 +1.36%")
        await player.press("enter o")
        await player.sees("The deal")
        assert player.screen.isascii()


@in_event_loop
async def test_a_wide_screen_holds_the_coach_and_the_whole_chart():
    async with playing((140, 45), "LS", players=1, bet=1, cards=LOSS, coach=True) as player:
        await player.press("p t")
        await player.sees(
            "Surrendering is best", "A,A P P P", "R surrender", "second choice", "[s]tand"
        )
        assert "↓" not in player.screen


@in_event_loop
async def test_training_says_nothing_first_and_lists_only_this_rounds_mistakes():
    cards = "6S TC 5H 6D 9S TD  TS TH TD 9D"
    async with playing(rules="casino", players=1, bet=10, cards=cards, train=True) as player:
        await player.press("p")
        assert not re.search("best|chart says", player.screen)
        await player.press("h")
        await player.sees("On hard 11 v 6: the chart says double. Double hard 11 against")
        await player.press("s")
        await player.sees("On hard 11 v 6: double, not hit. It cost 3.41 chips.", "WIN +10")
        await player.press("space s")
        await player.sees("Profit +20")
        assert "double, not hit" not in player.screen


@in_event_loop
async def test_the_count_is_asked_and_a_wrong_one_shows_the_cards():
    options = SEVEN_SEATS | {"count": HI_LO, "spread": read_spread("0:1"), "hide_totals": True}
    async with playing(**options) as player:
        await player.press("p")
        await player.sees("Ada, your move", "your spread bets 10, not 25", "Tray [ ]")
        assert "hard" not in player.screen
        await player.press("p p p s s s s space 9 enter")
        await player.sees("Wrong. It was 0, and then came", "8(0)", "K(-1)")
        await player.press("space")
        await player.sees("Tray [▌")


@pytest.mark.slow
@in_event_loop
async def test_in_a_drill_a_right_answer_goes_straight_on_and_a_wrong_one_waits():
    async with playing(rules="LS") as player:
        await player.press("d 2")
        await player.sees("You have soft")
        await player.press("r")
        await player.sees("✗ Wrong, in", "The chart says", "[Space] next")
        await player.press("t")
        await player.sees("Soft")
        await player.press("t space")
        await player.sees("You have soft")
        await player.press(
            answer_by(playbook(Rules.parse("LS")).chart, player.app.page.flow._question)
        )
        await player.sees("✓ Right, in", "1 of 2 right", "You have soft")
        await player.press("escape escape g")
        await player.sees("Practise next: soft", "1 weak")


@pytest.mark.slow
@in_event_loop
async def test_limits_that_nobody_can_pay_lead_back_to_the_first_page():
    async with playing(rules="casino", players=1, limits=(2000, 5000)) as player:
        for _ in range(2):
            await player.press("p")
            await player.sees("Nobody can pay the least bet of 2,000", "Choose a table")


@pytest.mark.slow
@in_event_loop
async def test_a_rule_is_chosen_by_a_click():
    async with playing(rules="casino", seed=1) as player:
        await player.press("r")
        await player.click("2 decks")
        assert player.app.page.rules.decks == 2


@in_event_loop
async def test_among_several_people_a_correction_says_whose_it_is():
    options = {"names": ("Ada", "Ben"), "bet": 10, "train": True, "cards": "6 T 6 5 T 9"}
    async with playing(rules="casino", **options) as player:
        await player.press("p s")
        await player.sees("Ada, on hard 11 v 9: the chart says double")
