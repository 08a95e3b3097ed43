"""What counts as knowing, and daily practice."""

import re
from datetime import date, timedelta

import pytest

from blackjack.analysis.coach import playbook
from blackjack.app.flows.json_form import json_form
from blackjack.app.flows.scenes import Aid
from blackjack.app.flows.training import Activity, DrillOptions, training_flow
from blackjack.app.jobs import Job
from blackjack.app.queries.course import course, sentences
from blackjack.app.queries.progress import progress_of_person
from blackjack.casino import Rules
from blackjack.history import FIRST_CARDS, Answer
from blackjack.learn import mastery
from tests.learn.learners import Learner, with_habit
from tests.learn.test_lessons import SAVED, sentence_of
from tests.support import run, seen

ELEVEN, SIXTEEN = ("H11", "A"), ("H16", "7")  # The first differs where the dealer hits soft 17.


def cells(rules="casino"):
    found = run(f"progress --rules '{rules}' --json").json["cells"]
    return {(cell["hand"], cell["up"]): cell for cell in found if cell["level"] != "unseen"}


def levels(rules="casino"):
    return {place: cell["level"] for place, cell in cells(rules).items()}


def days_later(monkeypatch, days):
    monkeypatch.setattr(mastery, "today", lambda: date.today() + timedelta(days))


@pytest.mark.parametrize("aid", ["hint", "t", Aid.CHART])
def test_an_answer_that_had_help_is_not_counted_but_the_next_is(aid):
    flow = training_flow(Activity("cells", cells=[SIXTEEN]), SAVED, print)

    def follow(events):
        for job in events:
            if isinstance(job, Job):
                follow(flow.finish(job.run()))

    follow(flow.start())
    if aid is Aid.CHART:
        follow(flow.show_aids([aid]))
        assert seen(flow.scene()).chart.place.row == "H16"
        follow(flow.show_aids([]))
    else:
        follow(flow.answer(aid))
    for _ in range(3):
        follow(flow.answer("h"))
    flow.close()
    assert levels() == {SIXTEEN: "learning"}  # Three that counted would have mastered it.


@pytest.mark.slow
def test_knowledge_carries_over_and_the_course_offers_what_differs():
    Learner(SAVED).take(Activity("cells", cells=[ELEVEN, SIXTEEN]))
    assert levels() == levels("6D 50%") == {ELEVEN: "mastered", SIXTEEN: "mastered"}
    assert (levels("H17"), levels("lab")) == ({SIXTEEN: "mastered"}, {})

    differing = "hard 11 against an ace; soft 18 against 2; soft 19 against 6."
    assert differing in run("learn --list --rules H17").prose
    told = Learner(DrillOptions(Rules.parse("H17"), saves=True), goes_on=True).take(
        Activity("lesson"), most_questions=9
    )
    assert differing in told
    assert set(levels("H17")) == {SIXTEEN, ELEVEN, ("S18", "2"), ("S19", "6")}
    assert "differs" not in run("learn --list --rules H17").prose
    assert levels()[ELEVEN] == "mastered"


def answers_on(*days, last_seconds=1.0, last_is_right=True):
    """One answer on each of these days of March, newest first."""
    given = [
        Answer(FIRST_CARDS, "H16", 7, True, 0, 1, f"2025-03-{day:02}T12:00:00") for day in days
    ]
    given[-1] = given[-1]._replace(seconds=last_seconds, correct=last_is_right)
    return given[::-1]


@pytest.mark.parametrize(
    ("answers", "wait"),
    [
        (answers_on(9), 1),
        (answers_on(8, 9), 2),
        (answers_on(1, 2, 4, 9), 8),
        (answers_on(1, 2, 4, 9, last_seconds=9), 4),
        (answers_on(1, 2, 4, 9, last_is_right=False), 0),
        (answers_on(*[9] * 20), 4),
        (answers_on(*range(1, 10)), 64),
    ],
)
def test_when_a_cell_falls_due(answers, wait):
    assert mastery.due_date(answers) == date(2025, 3, 9) + timedelta(wait)


@pytest.mark.slow
def test_practice_asks_what_is_due_first_and_ends_by_itself(monkeypatch):
    Learner(SAVED).take(Activity("cells", cells=[SIXTEEN]))
    assert not cells()[SIXTEEN]["due"]
    days_later(monkeypatch, 5)
    assert (cells()[SIXTEEN]["due"], cells()[SIXTEEN]["level"]) == (True, "mastered")
    out = run("practice --minutes 0.2", "h " * 50).out
    assert re.search(r"against 7.\nYou have hard 16", out).start() < out.index("Right.")
    assert (out.count("You have"), "Today: 1 hand due" in out) == (3, True)
    assert re.search(r"Due tomorrow: \d+ hands?\.\n\nDay +Right +Time an answer\n\d\d-\d\d ", out)


@pytest.mark.slow
def test_practice_goes_to_a_weakness_and_says_when_it_got_better():
    habit = with_habit(playbook(Rules()).chart, sentence_of("H16"))
    Learner(SAVED, habit).take(Activity("cells", cells=[SIXTEEN]))
    told = [Learner(SAVED).take(Activity("practice", minutes=0.05)) for _ in range(3)]
    assert "To work on: hard 16 against 7." in told[1]
    assert "Better than before: hard 16 against 7." in told[2]


def test_practice_ends_when_its_time_is_up(monkeypatch):
    learner = Learner(DrillOptions(Rules()))
    monkeypatch.setattr("time.monotonic", lambda: 25.0 * learner.questions)
    assert "That is all for today" in learner.take(Activity("practice", minutes=1))
    assert learner.questions == 3


def test_the_pages_data_is_plain_and_a_sentences_cells_can_be_drilled():
    nines = next(each for each in sentences(Rules()).sentences if each.label == "9,9")
    Learner(SAVED).take(Activity("cells", cells=nines.cells))
    found = progress_of_person(Rules(), SAVED.name, print, print)
    assert [(c.hand, c.up) for c in found.cells if c.level == "mastered"] == nines.cells
    assert json_form(found.trend)["answers"] == [30]
    suggestions = json_form(course(SAVED, print, print))["suggestions"]
    assert [each["activity"]["name"] for each in suggestions] == ["card-values"]
