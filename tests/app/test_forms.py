"""The browser's forms, and what they run."""

import re
from contextlib import closing
from html import unescape

import pytest

from blackjack.app.flows.forms import SETTINGS
from blackjack.app.flows.table import TableFlow
from blackjack.app.pages import Situation, find
from blackjack.app.requests import Fields
from blackjack.core.options import OptionError
from blackjack.play.options import OPTIONS, Options
from blackjack.play.plans import read_plan
from tests.support import open_session

pytestmark = pytest.mark.slow

PLAN = {"money": "10000", "limits": "15-500", "rounds": "100k", "seed": "1"}


def page(name, **fields):
    with closing(open_session(Options(no_save=True), print)) as session:
        situation = Situation(TableFlow(session), "Ada")
        draw, _ = find(name, Fields(fields), situation)
        return unescape(draw(lambda share: None))


@pytest.mark.parametrize("field", [{"spread": "1-12"}, {"top": "all"}, {"leave": "-2"}])
def test_no_count_never_counts(field):
    with pytest.raises(ValueError, match='you chose "No count"'):
        page("simulation", rounds="10k", count="", **field)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, "with no count, a flat bet and no insurance"),
        ({"count": "ko", "spread": "0:1,2:4"}, "the KO count and no deviations"),
        ({"count": "hi-lo", "top": "20"}, "the Hi-Lo count and 20 deviations"),
    ],
)
def test_a_simulation_names_its_count_and_plays(fields, words):
    assert words in page("simulation", rounds="10k", **fields)


def test_a_form_shows_what_its_address_runs():
    form = page("simulate", rounds="10k", count="2-6:1,T:-1,A:-1", top="6", rules="lab")
    chosen = re.findall(r'<option value="([^"]*)" selected', form)
    assert chosen == ["lab", "2-6:1,T:-1,A:-1", "6", "10k", "0"]
    assert '<option value="20" selected' in page("plan", **PLAN, top="")


@pytest.mark.parametrize(("top", "plays"), [("", 20), ("3", 3)])
def test_a_plan_is_practised_with_the_plays_that_it_assumed(top, plays):
    html = page("plans", **PLAN, top=top)
    assert f"perfect play: basic strategy with the best {plays} deviations" in html
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html)
    practice = read_plan(dict(hidden, names="Ada"))
    assert practice.choices["repertoire"].top == plays


def test_a_page_refuses_in_the_words_of_the_fields_label():
    with pytest.raises(OptionError, match=r"^Widest spread: '0\.5' is not") as refusal:
        page("plans", **PLAN, max_spread="0.5")
    assert refusal.value.option.name == "max_spread"
    assert '<label for="field-max_spread">Widest spread' in page("plan")


def test_a_page_reads_no_file():
    assert "with no count" in page("simulation", rounds="10k", indices="no.csv", strategy="no.csv")


@pytest.mark.parametrize("make_form", SETTINGS)
def test_a_form_that_is_left_alone_changes_nothing(make_form):
    typed = {"names": "Ada,Ben", "side_bets": "21+3=9/9/9/9/9:5", "limits": "5-1k", "pace": ".5"}
    chosen = OPTIONS.read(typed | {"count": "2-7:1,T:-1", "spread": "1:1,2:2x3", "train": "yes"})
    for options in (Options(), chosen):
        form = make_form(options)
        changes = form.read({field.name: field.text for field in form.fields})
        assert options._replace(**changes) == options
