"""A second person goes through the Learn pages in Chromium, and only their rows are written."""

import pytest

from tests.history.test_ledger import ask
from tests.ui.server.browsing import DESKTOP

pytestmark = pytest.mark.slow

EUROPEAN = "European"


def become(tab, name):
    tab.page.locator("#person").click()
    tab.page.get_by_label("Someone new").fill(name)
    with tab.page.expect_navigation():
        tab.press("Add")
    tab.page.locator("#person", has_text=name).wait_for()


def is_on(tab, page):
    tab.page.get_by_role("heading", name=f"Ben\N{RIGHT SINGLE QUOTATION MARK}s {page}").wait_for()
    tab.page.locator("[aria-busy], .part:empty").first.wait_for(state="detached")


def choose(tab, label, words):
    """Wait for the page that the choice leads to."""
    menu = tab.page.get_by_label(label, exact=True).element_handle()
    option = next(each for each in menu.query_selector_all("option") if words in each.inner_text())
    menu.select_option(element=option)
    menu.wait_for_element_state("hidden")


def answer_a_hand(tab):
    tab.press("Stand")
    tab.page.locator(".mark").wait_for()


def test_ben_stays_ben_through_every_link_and_form(open_tab, home):
    ada = open_tab(size=DESKTOP)
    become(ada, "Ada")
    ada.go("drills")
    ada.press("The chart exam")
    ada.can_press("Stand")
    adas_hand = ada.cards()

    ben = open_tab(ada.server, size=DESKTOP)
    ben.page.close()
    ben.page = ada.page.context.new_page()  # Two tabs of one browser share what it remembers.
    ben.page.on("pageerror", lambda error: ben.errors.append(str(error)))
    ben.page.goto(ada.server.address)
    become(ben, "Ben")

    ben.follow("Learn")
    is_on(ben, "course")
    ben.follow("Other rules")
    ben.page.get_by_role("link", name="Use these rules").click()
    is_on(ben, "course")
    ben.press("Next lesson")
    ben.sees("page 1 of 3")
    ben.press("Next")
    ben.sees("page 2 of 3")
    ben.page.reload()
    ben.press("Previous")
    ben.sees("page 1 of 3")

    ben.follow("Learn")
    ben.follow("Chart")
    is_on(ben, "chart")
    choose(ben, "Table", EUROPEAN)
    is_on(ben, "chart")
    ben.press("Drill this chart")
    ben.can_press("Stand")
    ben.follow("Learn")
    ben.follow("Back to the lesson or drill that is open")
    ben.sees(f"Mixed hands: {EUROPEAN}")
    answer_a_hand(ben)

    ben.follow("Learn")
    ben.follow("Progress")
    is_on(ben, "progress")
    ben.press("Drill hard 16 against 10")
    answer_a_hand(ben)

    ben.follow("Learn")
    ben.follow("Drills")
    is_on(ben, "drills")
    ben.press("My mistakes")
    ben.sees("My mistakes: ")  # His first hand was dealt at random, and may be one too.
    answer_a_hand(ben)
    ben.page.go_back()
    choose(ben, "Count", "Zen")
    choose(ben, "At a time", "A whole table")
    ben.press("A deck against the clock")
    ben.sees("count in Zen")
    ben.press("Start")
    ben.can_press("Next")
    assert (len(ben.cards(".flash")), ben.faults()) == (7, [])
    for _ in range(7):
        ben.page.keyboard.press("Space")
    ben.press("9", "9", "Answer")
    ben.sees("Wrong")

    rows = "SELECT person FROM answers UNION SELECT person FROM lessons"
    assert ask(home, f"{rows} UNION SELECT person FROM missed") == [("ben",)]
    ada.page.reload()
    ada.can_press("Stand")
    assert ada.cards() == adas_hand
    ada.press("Stand")
    ada.sees("1 of")
    answers = "SELECT person, count(*) FROM answers GROUP BY person"
    assert ask(home, answers) == [("ada", 1), ("ben", 4)]
