"""The table, in Chromium."""

import pytest

from tests.support import outcome, records
from tests.ui.server.browsing import DESKTOP

pytestmark = pytest.mark.slow

CASINO = "--rules casino --names Ada --pace 0"
SMALL_CARDS = f'{CASINO} --bet 10 --cards "2S TD 3H 9C 2D 2H 2C 3C"'


def test_the_lab_is_the_first_choice_and_shows_its_array(open_tab, tmp_path):
    log = tmp_path / "log"
    tab = open_tab(f'--pace 0 --cards "2D 9S AS 7C 5H" --dealer-draws 0 --log {log}')
    tab.button("Play").first.click()
    tab.press("Deal", "1", "Draw")
    tab.sees("you have soft 18")
    array = [
        row.locator("td").all_inner_texts() for row in tab.page.locator(".array tbody tr").all()
    ]
    owned = {(suit, rank): cell for suit, row in enumerate(array) for rank, cell in enumerate(row)}
    assert len(owned) == 4 * 13
    cards_in_view = {(0, 0): "1", (3, 12): "1", (1, 3): "1", (2, 5): "0"}
    assert {place: owner for place, owner in owned.items() if owner} == cards_in_view
    assert tab.faults() == []

    tab.press("Hold")
    tab.sees("Player 1 wins")
    assert outcome(records(log)[0]) == "18 win"
    tab.press("Deal")  # The players are not asked for again.
    tab.can_press("Draw")


def test_chips_side_bets_and_a_split(open_tab, tmp_path):
    log = tmp_path / "log"
    cards = "8S 7H 8D KC 3C QD JH"
    tab = open_tab(f'{CASINO} --side-bets perfect-pairs --cards "{cards}" --log {log}')
    tab.press("Clear", "Add 25", "Add 5")
    tab.page.get_by_role("img", name="Bet: 30").wait_for()
    assert tab.faults() == []
    tab.press("Bet")
    tab.sees("your stake on Perfect Pairs")
    tab.press("Add 5", "Deal", "Split")
    tab.sees("hand 1 of 2")
    assert tab.cards(".hand.active") == ["8 of spades", "3 of clubs"]
    assert tab.cards(".dealer") == ["a card face down", "king of clubs"]
    tab.press("Double")
    tab.sees("hand 2 of 2")
    assert tab.cards(".hand.active") == ["8 of diamonds", "jack of hearts"]
    tab.press("Stand")
    tab.sees("Total +120")
    assert outcome(records(log)[0]) == "21 win + 18 win"

    tab.press("+ Spot")
    tab.sees("each person plays 2 spots")
    tab.press("New bet")
    tab.sees("Ada (spot 2)")


def test_the_keyboard_alone_plays_and_a_screen_reader_is_told(open_tab):
    tab = open_tab(f'{CASINO} --cards "TS 7D 6H 9C 2S 3S"', DESKTOP)
    keys, speech = tab.page.keyboard, tab.page.get_by_role("status")
    tab.can_press("Deal")
    keys.type("25\n")
    speech.filter(has_text="Ada, 10 of spades, 6 of hearts: hard 16.").wait_for()
    keys.press("c")
    tab.sees("Hit (best)")
    keys.press("t")
    tab.page.locator(".pointed").wait_for()
    assert tab.faults() == []
    keys.press("?")
    tab.page.get_by_role("dialog").get_by_text("Get closer to 21").wait_for()
    keys.press("h")  # It must not play behind the help.
    keys.press("Escape")
    while tab.page.evaluate("document.activeElement.textContent") != "Hit":
        keys.press("Tab")
    keys.press("Enter")
    tab.sees("you have hard 18")
    keys.press("s")
    speech.filter(has_text="Ada loses 25").wait_for()


def test_every_page_shows_one_table_and_a_double_tap_plays_once(open_tab):
    first = open_tab(SMALL_CARDS)
    second = open_tab(first.server, DESKTOP)
    first.press("Deal")
    second.button("Hit").dblclick(delay=60)
    first.sees("you have hard 7")
    box = first.button("Hit").bounding_box()
    for _ in range(2):
        first.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    second.sees("you have hard 9")
    second.page.reload()
    second.sees("you have hard 9")
    assert "token" not in second.page.url
    assert len(second.cards()) == 4 and second.cards() == first.cards()


def test_a_lost_connection_returns_to_the_hand_and_a_restart_is_named(open_tab):
    tab = open_tab(SMALL_CARDS)
    tab.press("Deal")
    tab.can_press("Hit")
    tab.page.context.set_offline(True)
    tab.press("Hit")
    tab.sees("does not answer")
    tab.page.context.set_offline(False)
    tab.press("Hit")
    tab.sees("you have hard 7")

    port = tab.server.host.partition(":")[2]
    tab.server.stop()
    tab.page.get_by_role("alert").get_by_text("does not answer").wait_for()
    open_tab(f"--port {port}")
    tab.page.get_by_role("alert").get_by_text("started again").wait_for()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_move_unless_motion_is_reduced(open_tab, motion):
    tab = open_tab(f"{SMALL_CARDS} --pace 0.02", reduced_motion=motion)
    tab.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...how) {
                window.moved = true;
                return animate.apply(this, how);
            };
            window.AudioContext = () => { throw new Error("Sounds are off at first."); };
        }"""
    )
    tab.press("Deal")
    tab.can_press("Hit")
    assert tab.page.evaluate("'moved' in window") == (motion == "no-preference")


@pytest.mark.parametrize(
    "table",
    [
        "--players 4",
        "--rules casino --names 'Ada Lovelace,Ben' --spots 2 --computers 3 --side-bets 21+3:5"
        " --bet 25",
    ],
)
def test_a_full_table_fits_a_phone(open_tab, table):
    tab = open_tab(f"{table} --pace 0 --seed 5", color_scheme="dark")
    tab.press("Deal")
    tab.page.locator(".hand.active").wait_for()
    tab.page.wait_for_function("() => !document.getAnimations().length")
    assert tab.out_of_view(".card, .plate, .array, #flow button") == []
    assert tab.faults() == []


def test_a_name_stays_text_and_a_bad_setting_loses_nothing(open_tab):
    name = "<img src=x>{{7*7}}'\""
    tab = open_tab("--pace 0")
    tab.follow("Players and options")
    tab.page.get_by_label("Person 1").fill(name)
    tab.page.get_by_label("Limits").fill("500-10")
    tab.press("Save")
    tab.sees("'500-10' is not the least and the most bet")
    tab.page.get_by_label("Limits").fill("")
    tab.press("Save")
    tab.sees(f"At the table: {name}.")
    tab.press("Play: Lab game", "Deal", "Hold")
    tab.can_press("Deal")
    assert tab.page.locator(".plate .name").inner_text() == name
    for page in ("games", "replay?game=1", "progress"):
        tab.go(page)
        tab.sees(name)
        assert tab.page.locator("img[src=x]").count() == 0


def test_a_tab_from_before_a_restart_cannot_play_the_new_hand(open_tab, serve):
    old = open_tab(f'{CASINO} --bet 10 --cards "5S 7D 6H 9C"')
    old.press("Deal")
    old.sees("you have hard 11")
    port = old.server.host.partition(":")[2]
    old.server.stop()

    server = serve(f'{CASINO} --bet 10 --cards "TS 7D KH 9C 5D" --port {port}')
    new = old.page.context.new_page()
    new.goto(server.address)
    new.get_by_role("button", name="Deal").click()
    new.locator("#question").get_by_text("you have hard 20").wait_for()
    before = server.table()
    old.press("Hit")
    old.sees("Open the whole address")
    assert server.table() == before
    old.page.reload()
    old.sees("you have hard 20")


def test_a_fresh_start_names_its_chips_and_stakes_none(open_tab):
    tab = open_tab(f'{CASINO} --cards "TS TD 6H 9C"', DESKTOP)
    tab.can_press("Deal")
    tab.page.keyboard.type("1000\n")
    tab.press("Stand", "Deal")
    tab.sees("A fresh start gives 1,000 chips")
    tab.press("Yes")
    tab.sees("your bet (1 to 1,000)")
    tab.page.get_by_role("img", name="Bet: 10", exact=True).wait_for()
