"""The pages that measure: what they lead with, whom they blame, and what they keep."""

import re
from html import unescape

import pytest

from blackjack.app.jobs import Job, RunAtOnce
from blackjack.app.page_jobs import KEPT_RESULTS, PageJobs
from blackjack.app.requests import field_at_fault
from blackjack.core.errors import Failure
from blackjack.reports.bars import Bar, spans_of
from blackjack.reports.prospects import bet_bars
from tests.app.pages import Page
from tests.app.test_forms import PLAN, page

pytestmark = pytest.mark.slow

CODES = r"\b(\dD|[SH]17|DAS)\b|--\w|\d:\d+,|, in (money|bets)|never enough|index play"


def lead(html):
    return re.search(r'<p class="lead">(.*?)</p>', html)[1]


def words_of(html):
    return re.sub(r"<[^>]*>", " ", html)


def test_exact_answers_lead_with_one_sentence():
    assert lead(page("hand-odds")) == (
        "Hit: on average it loses 53.5% of your bet, while standing loses 54.1%."
    )
    assert lead(page("side-bet-values")) == (
        "Every side bet loses here: the cheapest is Lucky Lucky, with a house edge of 2.66%."
    )


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("rules", {"rules": "2D H17 LS"}),
        ("compare", {"table-1": "2D H17 LS"}),
        ("simulate", {"rounds": "10k", "count": "hi-lo", "spread": "1:1,2:2", "rules": "2D"}),
        ("settings", {}),
        ("simulation", {"rounds": "100k", "unit": "$10", "money": "1,000", "hours": "1"}),
        ("simulation", {"rounds": "10k", "rules": "lab"}),
        ("simulation", {"rounds": "10k", "count": "hi-lo", "spread": "1-12", "leave": "-2"}),
        ("trip", {}),
        ("trip-budget", {"hours": "0.1", "money": "100", "stop_win": "50", "computers": "2"}),
        ("plans", PLAN),
        ("plans", PLAN | {"money": "20", "limits": "15-15"}),
    ],
)
def test_a_page_shows_no_code(name, fields):
    assert not re.search(CODES, words_of(page(name, **fields)))


@pytest.mark.parametrize(
    ("name", "fields", "at_fault", "label"),
    [
        ("hand-odds", {"hand": "T T T"}, "hand", "Your hand"),
        ("hand-odds", {"up": "X"}, "up", "Dealer"),
        ("hand-odds", {"rules": "1D", "hand": "A A", "seen": "A A A"}, "seen", "Cards seen"),
        ("ratings", {"others": "2D; 9D"}, "others", "Rules from a sign"),
        ("side-bet-values", {"rules": "1D", "seen": "QH QH"}, "seen", "Cards seen"),
        ("side-bet-values", {"pays-21+3": "9/9"}, "pays-21+3", "21+3"),
        ("simulation", {"rounds": "10k", "money": "lots"}, "money", "Your bankroll"),
        ("simulation", {"rounds": "10k", "count": "ko", "spread": "1:1,1:2"}, "spread", "Bet s"),
        ("trip-budget", {"bet": "10", "limits": "25-500"}, "bet", "Your bet"),
        ("trip-budget", {"rules": "lab"}, "rules", "Table"),
    ],
)
def test_a_refusal_names_its_field(name, fields, at_fault, label):
    with pytest.raises(ValueError, match=f"^{re.escape(label)}") as refusal:
        page(name, **fields)
    assert field_at_fault(refusal.value) == at_fault


@pytest.mark.parametrize("pays", ["1000/10/5", "1,000:1/10:1/5:1", "1,000 to 1 / 10 to 1 / 5 to 1"])
def test_pays_are_read_as_a_sign_has_them(pays):
    html = page("side-bet-values", **{"pays-perfect-pairs": pays})
    assert re.findall(r"<td>([\d,]+) to 1", html)[:3] == ["1,000", "10", "5"]
    assert lead(html).startswith("Perfect Pairs is worth taking")


def test_each_compared_table_has_its_own_name_and_costs():
    html = page("ratings", others="1D 0% 6:5; 1D 0% H17")
    links = re.findall(r'href="#/rules\?rules=([^"]*)"\s+aria-label="[^:]*: ([^"]*)"', html)
    assert [("H17" in rules, name) for rules, name in links] == [
        (True, "one deck, hits soft 17, continuous shuffle"),
        (False, "one deck, pays 6 to 5, continuous shuffle"),
    ]


def test_a_plan_is_practised_under_its_name():
    names = re.findall(r'name="plan_name" value="([^"]*)"', page("plans", **PLAN))
    assert sorted(names) == ["Back-count", "Leave", "Play all"]


def test_the_seed_in_a_form_keeps_its_result(open_app, monkeypatch):
    ada = Page(open_app(), "Ada")
    form = unescape(ada.post("page/simulate")["html"])
    fields = {"rounds": "10k", "seed": re.search(r'name="seed" value="(\d+)"', form)[1]}
    first = ada.post("page/simulation", **fields)
    assert ada.post("page/simulation", **fields | {"rules": "lab"}) != first
    monkeypatch.setattr(Job, "run", lambda job: pytest.fail("it was started again"))
    assert ada.post("page/simulation", **fields) == first


class NeverRuns:
    def start(self, work, then):
        pass


def test_a_stop_is_answered_before_the_work_has_heard_of_it():
    jobs = PageJobs(NeverRuns())
    number = jobs.start(Job(lambda progress: ""), True, "tab")["job"]
    jobs.stop(number)
    with pytest.raises(Failure, match="stopped before"):
        jobs.news(number)


def test_only_the_last_results_are_kept():
    jobs = PageJobs(RunAtOnce())

    def result(key, html):
        return jobs.start(Job(lambda progress: html), True, "tab", str(key))["html"]

    for key in range(KEPT_RESULTS + 1):
        result(key, "old")
    assert (result(1, "new"), result(0, "new")) == ("old", "new")


def test_bars_start_at_zero():
    assert spans_of([Bar("", 3, ""), Bar("", -1, "")]) == [(25, 75), (0, 25)]
    assert spans_of([Bar("", -2, ""), Bar("", -1, "")]) == [(0, 100), (0, 50)]
    assert spans_of([Bar("", 0, "")]) == [(0, 0)]


def test_leaving_is_the_lowest_step_of_the_bets():
    bars = bet_bars("-5:2,-3:1,2:2x4", 10, leave=-2)
    assert [(bar.label, bar.words) for bar in bars] == [
        ("-2 or less", "leave"),
        ("-1 to +1", "10"),
        ("+2 or more", "2 x 40"),
    ]
