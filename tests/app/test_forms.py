"""The browser's forms, and what they run."""

import re
from contextlib import closing
from html import unescape

import pytest

from blackjack.app.flows.forms import read_plan
from blackjack.app.flows.table import TableFlow
from blackjack.app.pages import Situation, find
from blackjack.app.requests import Fields
from blackjack.play.options import Options
from tests.support import open_session

pytestmark = pytest.mark.slow

PLAN = {"money": "10000", "limits": "15-500", "rounds": "100k", "seed": "1"}


def page(name, **fields):
    with closing(open_session(Options(no_save=True), print)) as session:
        situation = Situation(TableFlow(session), "Ada")
        draw, _ = find(name, Fields(fields), situation)
        return unescape(draw(lambda share: None))


@pytest.mark.parametrize("field", [{"spread": "1-12"}, {"indices": "yes"}, {"leave": "-2"}])
def test_no_count_never_counts(field):
    with pytest.raises(ValueError, match='you chose "No count"'):
        page("simulation", rounds="10k", count="", **field)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, "with no count, a flat bet and no insurance"),
        ({"count": "ko", "spread": "0:1,2:4"}, "the KO count and no index plays"),
        ({"count": "hi-lo", "indices": "20"}, "the Hi-Lo count and 20 index plays"),
    ],
)
def test_a_simulation_names_its_count_and_plays(fields, words):
    assert words in page("simulation", rounds="10k", **fields)


def test_a_form_shows_what_its_address_runs():
    form = page("simulate", rounds="10k", count="2-6:1,T:-1,A:-1", indices="6", rules="lab")
    chosen = re.findall(r'<option value="([^"]*)" selected', form)
    assert chosen == ["lab", "10k", "2-6:1,T:-1,A:-1", "6"]
    assert 'name="top" value="20"' in page("plan", **PLAN, top="")


@pytest.mark.parametrize(("top", "plays"), [("", 20), ("3", 3)])
def test_a_plan_is_practised_with_the_plays_that_it_assumed(top, plays):
    html = page("plans", **PLAN, top=top)
    assert f"perfect play: the chart with the {plays} most valuable index plays" in html
    practice = read_plan(dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html)))
    assert practice["repertoire"].top == plays
