"""A short game and a lesson in Firefox and in WebKit, which is Safari's engine."""

import pytest

from tests.ui.server.engines import firefox, webkit


@pytest.mark.slow
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_and_a_lesson(start, serve, tmp_path):
    server = serve('--seed 1 --pace 0 --cards "8S 7H 8D KC 3C QD JH"')
    with start(tmp_path) as browser:
        browser.open(server.address)
        browser.press("Play: Casino", "1", "Deal", "Split", "Double", "Stand")
        browser.sees("1,030")
        assert browser.evaluate("document.querySelectorAll('#felt .card').length") == 7
        assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth")

        browser.press("Learn", "Next lesson")
        browser.sees("Beat the dealer")
        browser.press("Next")
        browser.sees("What the cards are worth")
        while not browser.can_press("Answer"):
            browser.evaluate("document.querySelector('#dock .default:enabled')?.click()")
        browser.press("9", "9", "Answer")
        browser.sees("Wrong")
