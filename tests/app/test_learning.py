"""The Learn pages and what they start, with no browser."""

import re
from html import unescape

import pytest

from blackjack.app.flows.training import Activity
from blackjack.app.pages import Situation
from blackjack.app.pages.learn import learner_of
from blackjack.app.requests import Fields
from blackjack.casino import Rules
from blackjack.core.options import OptionError
from blackjack.learn import DRILLS, AtATime
from blackjack.strategy.counting import HI_LO, SYSTEMS, read_system
from blackjack.strategy.spreads import read_spread
from tests.app.pages import Page
from tests.history.test_ledger import ask
from tests.learn.learners import Learner
from tests.learn.test_lessons import SAVED
from tests.learn.test_truth import CODES

pytestmark = pytest.mark.slow


@pytest.fixture
def app(open_app):
    return open_app()


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def training(page):
    return page.shown["training"]


def labels(page):
    return [button["label"] for button in training(page)["buttons"]]


def hands_of(glance):
    return [[glance["up"]], *glance["hands"]] if glance["up"] else glance["hands"]


def flashed_count(page):
    glances = training(page)["flash"]["glances"]
    ranks = [card["rank"] for glance in glances for hand in hands_of(glance) for card in hand]
    return sum(rank in "23456" for rank in ranks) - sum(rank in "TJQKA" for rank in ranks)


def test_a_lesson_says_where_it_is_and_goes_back_a_page(app):
    ada = Page(app, "Ada")
    ada.post("train", activity="lesson hard-and-soft")
    assert (training(ada)["status"], labels(ada)) == ("Lesson 2 of 22, page 1 of 2", ["Next"])
    first = training(ada)["sheet"]
    ada.answer("training", "")
    assert training(ada)["status"] == "Lesson 2 of 22, page 2 of 2"
    assert labels(ada) == ["Next", "Previous"]
    ada.answer("training", "p")
    assert training(ada)["sheet"] == first

    ada.answer("training", "", "")
    assert training(ada)["status"] == "Lesson 2 of 22, practice 1 of 8"
    assert training(ada)["share_done"] == pytest.approx(1 / 3)
    ada.answer("training", "h")  # The first hand is soft.
    assert training(ada)["status"] == "Lesson 2 of 22, practice 1 of 9"


def test_each_page_names_its_person_and_no_code(app):
    ben = Page(app, "Ben")
    ben.post("train", activity="cells H16:T", rules="2D H17")
    ben.answer("training", "s")
    for name in ("course", "drills", "chart", "progress"):
        assert re.search("<h1[^>]*>Ben", ben.post(f"page/{name}")["html"])
    for name in ("lessons", "drills", "chart", "mastery"):
        html = ben.post(f"page/{name}", rules="2D H17")["html"]
        assert not re.search(rf"{CODES}|\bcells?\b", text_of(html))
        assert html.count('class="primary"') == 1


def test_every_drill_is_offered_with_what_it_trains_and_opens_with_no_code(app):
    ada = Page(app, "Ada")
    html = unescape(ada.post("page/drills")["html"])
    for name, kind in DRILLS.items():
        assert f'value="drill {name}"' in html and kind.trains in html
        ada.post("train", activity=f"drill {name}")
        shown = training(ada)
        assert not re.search(CODES, text_of(shown["sheet"] + shown["help"] + shown["title"]))


def test_the_path_shows_what_is_passed_and_where_one_is(app):
    Learner(SAVED._replace(name="Ada")).take(Activity("lesson", "card-values"))
    text = text_of(Page(app, "Ada").post("page/lessons")["html"])
    assert "Lesson 2: Hard and soft hands 1 of 22 lessons passed Next lesson" in text
    assert "Card values and the aim Passed 2 Hard and soft hands You are here" in text
    assert "0 of 22 lessons passed" in text_of(Page(app, "Ben").post("page/lessons")["html"])


@pytest.mark.parametrize("activity", ["cells H16:7", "drill soft", "drill exam"])
def test_my_mistakes_are_those_of_any_drill_and_of_one_person(app, activity, home):
    ada, ben = Page(app, "Ada"), Page(app, "Ben")
    ada.post("train", activity=activity, rules="LS")
    while not ask(home, "SELECT * FROM answers WHERE NOT correct"):
        missed = training(ada)["felt"]["seats"][0]["hands"][0]["total"]
        ada.answer("training", "r" if "Surrender" in labels(ada) else "s")
    for page in (ada, ben):
        page.post("train", activity="drill mistakes", rules="LS", quits="yes")
    assert training(ada)["felt"]["seats"][0]["hands"][0]["total"] == missed
    assert "No mistakes" in training(ben)["sheet"]


@pytest.mark.parametrize(("rules", "cards"), [("casino", 2), ("lab", 2), ("ENHC", 1)])
def test_the_dealer_has_a_hole_card_only_where_the_table_deals_one(app, rules, cards):
    ada = Page(app, "Ada")
    ada.post("train", activity="drill hard", rules=rules)
    assert len(training(ada)["felt"]["dealer"]["cards"]) == cards


@pytest.mark.parametrize(
    ("at_a_time", "hands"), [("one", [1]), ("two", [2]), ("table", [1, 2, 2, 2])]
)
def test_the_count_waits_for_the_start_and_comes_as_was_chosen(app, at_a_time, hands):
    ada = Page(app, "Ada")
    ada.post("train", activity="drill count", at_a_time=at_a_time, pace="0.4")
    assert (training(ada)["flash"], labels(ada)) == (None, ["Start"])
    ada.answer("training", "")
    flash, count = training(ada)["flash"], flashed_count(ada)
    assert flash["seconds"] == 0.4
    assert all(list(map(len, hands_of(glance))) == hands for glance in flash["glances"])
    ada.answer("training", "", str(count))
    assert training(ada)["mark"]["right"]


def test_a_best_time_is_kept_for_each_person(app, monkeypatch):
    clock = [100.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])

    def race(page, seconds, error=0, takes_hint=False):
        page.post("train", activity="drill countdown")
        clock[0] += 50  # Neither the wait for the start nor that for the answer is timed.
        page.answer("training", "")
        count = flashed_count(page)
        clock[0] += seconds
        page.answer("training", "", *["hint"] * takes_hint)
        clock[0] += 50
        page.answer("training", str(count + error))
        return training(page)["status"], "That is a new personal best." in training(page)["remarks"]

    ada, ben = Page(app, "Ada"), Page(app, "Ben")
    assert race(ada, 30) == ("Best: 30.0 s", True)
    assert race(ada, 35) == race(ada, 9, error=1) == ("Best: 30.0 s", False)
    assert race(ada, 9, takes_hint=True) == ("Best: 30.0 s", False)
    assert race(ben, 40) == ("Best: 40.0 s", True)
    assert race(ada, 25) == ("Best: 25.0 s", True)
    assert "Your best is 25.0 seconds" in ada.post("page/drills", rules="2D")["html"]
    assert "40.0 s at best" in ben.post("page/mastery")["html"]


def test_the_drills_page_chooses_the_count_and_the_deviations(open_app):
    spread = read_spread("1:1,2:4")
    app = open_app(rules=Rules(), count=HI_LO, spread=spread)
    page = Page(app, "Ada")

    def learner(form, **choices):
        html = page.post("page/drills", **choices)["html"].partition(f'<form id="{form}"')[2]
        fields = re.findall(r'name="(\w+)" value="([^"]*)"', html.partition("</form>")[0])
        return learner_of(Fields(fields), Situation(app._table_flow, "Ada"))

    chosen = learner("start-drill", count="zen", top="6", at_a_time="two")
    assert (chosen.system, chosen.repertoire.top) == (SYSTEMS["zen"], 6)
    assert (chosen.spread, chosen.at_a_time) == (None, AtATime.TWO)
    assert (learner("start-exam").counts_by, learner("start-exam").spread) == (HI_LO, spread)
    assert learner("start-exam", count="ko", exams="chart").counts_by is None
    assert learner("start-drill", count="2-5:1,T:-1").system == read_system("2-5:1,T:-1")
    for bad in ({"count": "x"}, {"top": "0"}, {"pace": "nan"}, {"at_a_time": "9"}):
        with pytest.raises(OptionError):
            page.post("train", activity="drill count", **bad)
