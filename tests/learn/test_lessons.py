"""The course, taken by simulated learners."""

import re

import pytest

from blackjack.analysis import chart_value
from blackjack.analysis.coach import playbook
from blackjack.app.flows.training import Activity, DrillOptions, training_flow
from blackjack.casino import Rules
from blackjack.learn.course import lessons_for, simulating as _simulating
from blackjack.learn.topics import Topic, topic_of_row
from blackjack.reports.sentences import sentences_of
from blackjack.strategy.counting import SYSTEMS
from tests.learn.learners import Learner, with_habit
from tests.support import assert_refused, exit_status, run, spawn

SAVED = DrillOptions(Rules(), saves=True)
CHART_LESSONS = ["stiff-hands", "doubling", "soft-hands", "pairs"]


@pytest.fixture
def short_simulations(monkeypatch):
    monkeypatch.setattr(_simulating, "COUNTERS_ROUNDS", 10_000)
    monkeypatch.setattr(_simulating, "EVENING_HOURS", 0.2)


def states(options=""):
    listed = run(f"learn --list --json {options}").json["lessons"]
    return {lesson["name"]: lesson["state"] for lesson in listed}


def sentence_of(row, rules=SAVED.rules):
    return next(each for each in sentences_of(playbook(rules).chart) if row in each.rows)


@pytest.mark.slow
def test_a_perfect_learner_passes_the_whole_course(short_simulations):
    assert set(states().values()) == {"new"}
    told = Learner(SAVED._replace(seed=1), goes_on=True).take(Activity("lesson"))
    assert not re.search("Wrong|Missed", told)
    assert told.count("== Passed") == len(states()) >= 16
    assert set(states().values()) == {"passed"}
    assert set(states("--player Ben").values()) == {"new"}
    assert "passed every lesson" in run("learn").prose


@pytest.mark.slow
def test_a_perfect_learner_passes_at_an_odd_table_with_an_unbalanced_count(short_simulations):
    options = DrillOptions(Rules.parse("2D H17 ES10 OBO D10 6:5"), counts_by=SYSTEMS["ko"], seed=1)
    slow = ("evening", "why-count", "chart-exam")
    lessons = [each.name for each in lessons_for(options) if each.name not in slow]
    assert ("surrender" in lessons, "true-count" in lessons) == (True, False)
    for name in lessons:
        told = Learner(options).take(Activity("lesson", name))
        assert "== Passed" in told
        assert not re.search("Wrong|Missed", told)


@pytest.mark.slow
def test_the_lesson_on_earnings_simulates_the_counter_that_the_course_makes(monkeypatch):
    monkeypatch.setattr(_simulating, "COUNTERS_ROUNDS", 2_000_000)
    taught = run("learn why-count --spread 1:1,2:2x6 --no-save", "q").prose
    found = run("simulate --rules 6D --spread 1:1,2:2x6 --unit 10 --top 6 --rounds 2M --seed 1")
    span = re.search(r"expect to win (\S+ to \S+) an hour", found.prose)[1]
    assert "knows 6 index plays and bets up to 120 chips" in taught
    assert f"that counter wins {span} chips an hour" in taught


@pytest.mark.slow
def test_what_is_taught_is_what_was_asked_for():
    assert re.search(r"You will learn \d{3},", run("learn index-plays --top all", "q").prose)
    assert "bet 4 on each of 2 spots" in run("learn bets --spread 1:1,2:2x4", "q").prose
    assert "Count: Hi-Lo" in run("drill indices", "q").prose
    assert "How many units" in run("drill table-exam --spread 1:1,2:4", "q").prose


@pytest.mark.slow
def test_the_chart_lessons_state_every_sentence_and_no_screens_words():
    learner = Learner(DrillOptions(Rules(), seed=1))
    for name in CHART_LESSONS:
        learner.take(Activity("lesson", name))
    read = [line for page in learner.pages for line in page.lines]
    assert all(sentence.text in read for sentence in sentences_of(learner.chart))
    assert not re.search(r"(?i)\b(press|type|key|enter)\b", " ".join(read))


@pytest.mark.slow
def test_each_misplayed_sentence_fails_the_check_of_its_own_lesson():
    chart = playbook(Rules()).chart
    for seed, sentence in enumerate(sentences_of(chart)):
        learner = Learner(DrillOptions(Rules(), seed=seed), with_habit(chart, sentence))
        told = learner.take(Activity("lesson", topic_of_row(sentence.rows[0]).value))
        assert sentence.text in told.partition("== Not passed yet ==")[2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("row", "exam", "topic"),
    [
        ("H14", "exam", Topic.STIFF_HANDS),
        ("S18", "table-exam", Topic.SOFT_HANDS),
    ],
)
def test_an_exam_prices_a_habit_and_sends_the_learner_to_its_lesson(row, exam, topic):
    rules, chart = Rules(), playbook(Rules()).chart
    habit = with_habit(chart, sentence_of(row))
    options = SAVED._replace(unit=25, speed=80, seed=2)
    told = Learner(options, habit).take(Activity("drill", exam))
    exact = 25 * 80 * (chart_value(rules, chart).ev - chart_value(rules, habit).ev)
    (priced,) = re.findall(r"a habit\. .*? it costs ([0-9.]+) chips an hour", told)
    assert float(priced) == pytest.approx(exact, rel=0.25)
    assert "At 25 chips a hand and 80 hands an hour" in told
    assert f"Remember: {sentence_of(row).text} Missed: " in told
    assert run("learn --list --json").json["next"] == topic.value

    other = next(name for name in CHART_LESSONS if name != topic.value)
    assert "== Passed" in Learner(options, habit).take(Activity("lesson", other))


@pytest.mark.slow
def test_the_table_exam_tells_nothing_hides_totals_and_offers_insurance():
    class Insurer(Learner):
        def move(self, scene, prompt):
            assert not (scene.remarks or scene.mark or scene.aids or scene.gives_hints)
            assert {hand.total for hand in scene.felt.seats[0].hands if hand.active} <= {
                "",
                "Blackjack",
            }
            is_insurance = re.search("insure|even money", prompt.words)
            return "y" if is_insurance else super().move(scene, prompt)

    told = Insurer(SAVED._replace(seed=1)).take(Activity("drill", "table-exam"))
    assert "Not passed yet" in told
    assert "Remember: Never take insurance or even money. Missed: insurance" in told
    assert run("learn --list --json").json["next"] == "insurance"


@pytest.mark.slow
def test_a_flat_bettor_who_keeps_no_count_fails_the_exam_with_a_count():
    class Guesser(Learner):
        def tags(self, cards):
            return 0

    told = Guesser(SAVED._replace(seed=1)).take(Activity("lesson", "counting-exam"))
    assert re.search(r"Not passed yet.* Missed: After round \d+: the running count was", told)
    assert states()["counting-exam"] == "started"


@pytest.mark.slow
def test_an_exam_counts_for_the_course_unless_it_is_cut_short():
    short = Learner(SAVED._replace(questions=3)).take(Activity("drill", "table-exam"))
    assert ("only a part" in short, states()["table-exam"]) == (True, "new")
    Learner(SAVED).take(Activity("drill", "table-exam"))
    assert (states()["table-exam"], states()["counting-exam"]) == ("passed", "new")


class Clumsy(Learner):
    """Wrong at the questions with these numbers."""

    def __init__(self, *wrong_at):
        super().__init__(SAVED, goes_on=False)
        self._wrong_at = wrong_at

    def answer(self, scene, prompt):
        if "from there" in prompt.words:
            return "y"
        right = super().answer(scene, prompt)
        return "999" if right and not scene.lines and self.questions in self._wrong_at else right


def test_one_slip_in_a_check_is_forgiven_and_two_are_not():
    assert "Not passed yet == 8 of 10" in Clumsy(11, 12).take(Activity("lesson", "tags"))
    assert states()["tags"] == "started"
    assert "Passed == 9 of 10" in Clumsy(11).take(Activity("lesson", "tags"))
    Clumsy(11, 12).take(Activity("lesson", "tags"))
    assert states()["tags"] == "passed"


def test_a_check_that_is_left_goes_on_where_it_was_and_remembers_its_slip():
    assert "so is your place" in Clumsy(11).take(Activity("lesson", "tags"), most_questions=13)
    assert run("learn --list --json").json["next"] == "tags"
    learner = Clumsy(1)
    assert "Not passed yet == 8 of 10" in learner.take(Activity("lesson"))
    assert learner.questions == 7


@pytest.mark.slow
def test_a_lesson_that_is_killed_loses_no_answer():
    child = spawn("learn stiff-hands --plain")
    while child.expect_exact(["(Enter goes on)", "[d]ouble:"]) == 0:
        child.sendline("")
    child.sendline("d")
    child.expect("Wrong")
    child.kill(9)
    exit_status(child)
    assert len(run("progress --rules casino --json").json["weaknesses"]) == 1
    assert "You left this lesson in its practice" in run("learn", "q").prose


def test_the_list_leaves_out_what_does_not_apply():
    assert ("surrender" in states(), "surrender" in states("--rules LS")) == (False, True)
    assert "tags" not in states("--rules '6D 0%'")
    assert (
        "blackjack learn card-values --rules '2D S17' --player Ada"
        in run("learn --list --rules 2D --player Ada").out
    )


@pytest.mark.parametrize("typed", ["2", "'Hard and soft'"])
def test_a_lesson_goes_by_its_number_or_a_loosely_typed_name(typed):
    assert "Lesson 2 of" in run(f"learn {typed} --no-save", "q").out
    assert set(states().values()) == {"new"}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("learn nonsense", "card-values, hard-and-soft, dealer"),
        ("learn 99", "'99' is not a lesson"),
        ("learn surrender", "this table has no surrender"),
        ("learn true-count --count ko", "KO is unbalanced"),
        ("learn --rules lab", "casino"),
        ("learn --json", "--list"),
        ("learn pairs --list", "no lesson's name"),
        ("learn --top 0", "--top"),
        ("learn --indices no-such-file", "no-such-file"),
        ("practice --minutes 0", "minutes"),
        ("practice --minutes nan", "'nan'"),
        ("drill hard --top 3", "indices, exam, table-exam"),
        ("drill table-exam --rules lab", "--rules: the lab game has no bets and no shoe"),
    ],
)
def test_bad_input(command, cause):
    assert_refused(run(command), cause)


@pytest.mark.parametrize(
    "activity",
    [
        Activity("nap"),
        Activity("drill", "nap"),
        Activity("cells"),
        Activity("cells", cells=[("H30", "T")]),
        Activity("practice", minutes=0),
    ],
)
def test_an_activity_that_does_not_exist_is_refused(activity):
    with pytest.raises(ValueError):
        training_flow(activity, SAVED, print)


@pytest.mark.slow
def test_ones_own_index_plays_are_taught_drilled_and_trained(tmp_path):
    plays = tmp_path / "plays.csv"
    plays.write_text("hand,up,move,index,side\nH16,T,stand,-5,above\n")
    sentence = "Stand on hard 16 against 10 at a count of -5 or more."
    taught = run(f"learn index-plays --indices {plays}", "q").prose
    assert (sentence in taught, "Take insurance at" in taught) == (True, False)
    drilled = run(f"drill indices --indices {plays} --questions 8 --seed 1", "h " * 8).prose
    assert (drilled.count("You have hard 16"), sentence in drilled) == (8, True)
    table = "--rules casino --players 1 --bet 10 --games 1 --train --cards 'T 9 6 T 9'"
    assert "-1 the chart says stand" in run(f"{table} --indices {plays}", "h").prose
    assert run("drill indices --top 1 --questions 5", "n " * 5).prose.count("Insurance?") == 5
