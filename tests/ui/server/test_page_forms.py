"""How the pages' forms work, in Chromium."""

import pytest

pytestmark = pytest.mark.slow

OLD_SAFARI = """() => {
    const Whole = FormData;
    window.FormData = class extends Whole { constructor(form) { super(form); } };
}"""


def field(tab, label):
    return tab.page.get_by_label(label, exact=True)


def refusal_beside(tab, label):
    return tab.page.locator(".field", has=field(tab, label)).get_by_role("alert").inner_text()


def test_cards_are_picked_and_outlast_a_change_of_rules(open_tab):
    tab = open_tab()
    tab.go("odds")
    tab.press("Your hand: 10", "ace", "Dealer: 10", "5")
    tab.sees("Double (best)")
    tab.press("Cards seen: add", "9")
    assert tab.faults() == []
    tab.press("Done")

    field(tab, "Table").select_option(label="Main Floor: 6 decks, hits soft 17")
    tab.follow("Other rules")
    tab.page.get_by_role("link", name="double 10 and 11").click()
    tab.sees("6 decks, hits soft 17, double 10 and 11")
    tab.follow("Use these rules")
    tab.sees("Hit (best)")
    assert "hand=A+6&up=5&seen=9" in tab.page.url


def test_a_spread_is_edited_as_steps_and_a_wrong_value_is_refused_beside_its_field(open_tab):
    tab = open_tab()
    tab.page.evaluate(OLD_SAFARI)
    tab.go("simulate?rounds=10k&seed=1")
    field(tab, "Count").select_option("hi-lo")
    field(tab, "Deviations").select_option("")
    field(tab, "Bet spread").select_option("steps")
    tab.button("Remove this step").nth(1).click()
    tab.press("Add a step")
    field(tab, "Spots").last.select_option("2")
    field(tab, "Your bankroll").fill("lots")
    tab.press("Simulate")
    assert refusal_beside(tab, "Your bankroll").startswith("Your bankroll: 'lots' is not")
    assert field(tab, "Your bankroll").input_value() == "lots"
    assert "spread=1%3A1%2C3%3A4%2C4%3A8%2C5%3A2x8" in tab.page.url
    assert tab.faults() == []
    field(tab, "From count").first.fill("")
    tab.press("Simulate")
    assert refusal_beside(tab, "Bet spread").startswith("From count: ")

    tab.go("settings")
    field(tab, "Limits").fill("cheap")
    tab.press("Save")
    assert refusal_beside(tab, "Limits").startswith("Limits: 'cheap' is not")
    assert field(tab, "Limits").input_value() == "cheap"

    tab.go("rules")
    tab.press("Play here")
    tab.page.wait_for_url("**/#/table")


def test_a_page_keeps_its_typing_folds_and_scroll_place(open_tab):
    tab = open_tab()
    tab.go("compare?asked=yes&others=1D+0%25+6:5;1D+0%25+H17")
    field(tab, "Rules from a sign").fill("not sent yet")
    tab.page.get_by_text("Rules that were assumed").click()
    link = tab.page.get_by_role("link", name="What each rule costs: one deck, pays 6 to 5")
    link.scroll_into_view_if_needed()
    place = tab.page.evaluate("scrollY")
    link.click()
    tab.page.get_by_role("link", name="pays 3 to 2").click()
    tab.sees("one deck, continuous shuffle")

    tab.page.go_back()
    tab.sees("Not given, so assumed")
    assert tab.page.evaluate("scrollY") == place > 0
    assert field(tab, "Rules from a sign").input_value() == "not sent yet"

    tab.page.go_forward()
    tab.follow("Compare it")
    tab.sees('The best of these tables is "one deck, continuous shuffle"')
    assert field(tab, "Rules from a sign").input_value() == "not sent yet"
