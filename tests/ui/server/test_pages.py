"""The pages around the table, in Chromium."""

from random import Random

import pytest

from tests.support import run
from tests.ui.server.browsing import DESKTOP, PHONE

pytestmark = pytest.mark.slow

SMALL_PLAN = "plan?money=50000&limits=15-500&hours=2&rounds=100k&seed=1"
# Each with something that only its answer holds.
PAGES = {
    "tables": "house edge 0.43%",
    "rules?rules=1D": "The shoe holds one deck.",
    "settings": "Person 1",
    "course": "Card values and the aim",
    "drills": "The table exam",
    "chart?rules=lab": "hold",
    "progress": "What Player 1 knows",
    "stats": "Where the result came from",
    "games": "Game 8",
    "strategy": "Paste it here",
    "replay?game=1": "chose to hit",
    "trip?hours=0.2": "How trips end",
    "odds?hand=A+7&up=9": "Hit (best)",
    "compare?asked=yes&others=1D+6:5;2D": "best table first",
    "side-bets": "6.11%",
    "simulate?rounds=100k&hours=1&money=500&unit=10": "The range of a trip",
    SMALL_PLAN: "Win against risk",
}


@pytest.fixture
def past_games(monkeypatch):
    """Eight, in which a card is taken on any hand. A --seed would keep them out of the store."""
    monkeypatch.setattr("blackjack.play.tables.Random", lambda seed: Random(1))
    assert run("--rules 1D --players 1 --bet 10 --games 8", "n h " * 200).status == 0


def test_every_page_is_accessible_and_fits(open_tab, past_games):
    tab = open_tab()
    for address, words in PAGES.items():
        tab.go(address)
        tab.sees(words)
        for (width, height), scheme in ((PHONE, "light"), (DESKTOP, "dark")):
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.page.emulate_media(color_scheme=scheme)
            assert tab.faults() == [], (address, scheme)


def test_a_rule_shows_its_cost_and_leads_to_its_table(open_tab):
    tab = open_tab("--pace 0")
    tab.follow("Make your own rules")
    tab.page.get_by_role("link", name="pays 6 to 5 -1.36%").click()
    tab.sees("house edge 1.79%")
    tab.press("Play here", "1")
    tab.sees("6 decks, pays 6 to 5", "your bet")


def test_a_replay_opens_at_the_mistake(open_tab, past_games):
    tab = open_tab()
    tab.go("games?mistakes=yes")
    tab.page.locator(".past-game").first.click()
    tab.sees("A mistake", "The chart says")
    tab.press("Next")
    tab.press("Go to mistake")
    tab.sees("A mistake")


def test_a_cell_of_the_progress_chart_is_drilled_and_then_shows_it(open_tab):
    tab = open_tab()
    tab.go("progress")
    tab.press("Drill hard 16 against 10")
    tab.sees("hard 16")
    tab.press("Stand")
    tab.sees("Wrong", "The chart says hit")
    assert tab.faults() == []
    tab.press("Quit")
    tab.sees("0 of 1 right")
    tab.follow("Continue")
    tab.button("Drill hard 16 against 10: hit; weak").wait_for()


def test_a_lesson_is_read_and_answered_on_the_keypad(open_tab):
    tab = open_tab("--seed 1")
    tab.page.get_by_role("link", name="Learn to play").click()
    tab.press("Next lesson")
    tab.sees("Beat the dealer")
    assert tab.faults() == []
    tab.press("Next")
    tab.sees("What the cards are worth")
    while not tab.button("Answer").count():
        tab.page.keyboard.press("Enter")
    tab.press("9", "Erase", "9", "9", "Answer")
    tab.sees("Wrong")


def test_cards_are_flashed_for_the_running_count(open_tab):
    tab = open_tab("--seed 1")
    tab.page.clock.install()
    tab.go("drills")
    tab.press("Running count", "Start")
    tab.page.locator(".flash .card").wait_for()
    tab.page.clock.run_for(30_000)
    tab.can_press("Answer")
    assert tab.cards(".sheet") == []
    assert tab.faults() == []


def test_a_simulation_shows_its_progress_and_can_be_stopped(open_tab):
    tab = open_tab()
    tab.page.goto(f"http://{tab.server.host}/#/simulate?rounds=1e11")
    tab.page.locator("progress[value]").wait_for()
    tab.press("Stop")
    tab.sees("Stopped after")


def test_a_small_phone_holds_the_trips_form_and_a_pocket_card(open_tab, tmp_path):
    tab = open_tab()
    tab.page.set_viewport_size({"width": 320, "height": 568})
    tab.follow("Measure")
    tab.can_press("Work it out")
    assert tab.out_of_view(".tabs a, form button") == []
    assert len({link.bounding_box()["y"] for link in tab.page.locator(".tabs a").all()}) == 2

    tab.go("chart?rules=1D+H17+ES")  # This has every kind of cell.
    with tab.page.expect_download() as saving:
        tab.follow("Save a pocket card")
    saving.value.save_as(tmp_path / "card.html")
    tab.page.goto((tmp_path / "card.html").as_uri())
    tab.sees("A,7", "surrender, else split")
    assert (tab.out_of_view("td, li, main p"), tab.faults()) == ([], [])
    tab.page.emulate_media(media="print")
    boxes = [side.bounding_box() for side in tab.page.locator(".side").all()]
    millimetres = [round(box[way] * 25.4 / 96) for box in boxes for way in ("width", "height")]
    assert millimetres == [54, 86, 54, 86]


def test_a_plan_is_printed_and_practised(open_tab):
    tab = open_tab("--pace 0")
    tab.go(SMALL_PLAN)
    with tab.page.expect_download() as saving:
        tab.follow("Save a card to print")
    assert "Counter's card" in saving.value.path().read_text(encoding="utf-8")
    tab.page.get_by_text("Other ways to play").click()  # So short a run may rank any plan first.
    tab.press("Practise: Back-count")
    tab.sees("50,000 chips", "your bet (15 to 500)")
    tab.press("Deal")
    tab.sees("bets nothing")
