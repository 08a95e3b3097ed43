"""Scripted players at the table, in the exam and on the map of mastery."""

import json
import re
from contextlib import closing
from random import Random

import pytest
from hypothesis import given, settings

from blackjack import read_cards
from blackjack.analysis import chart_value, table_value
from blackjack.analysis.coach import grade, playbook
from blackjack.analysis.coach.advising import advise_view
from blackjack.casino import Bet, Move, Rules, Table
from blackjack.core.cards import values_of
from blackjack.games import LAB, SeatedGame, hand_in_play
from blackjack.learn import DrillOptions
from blackjack.learn.drills.hand_drills import HandDrill
from blackjack.play.options import Options
from blackjack.strategy.chart import UP_CARDS, Chart, chart_move
from blackjack.strategy.counting import HI_LO, running_count
from blackjack.strategy.players import charted_move
from tests.history.test_history import store_game, stored
from tests.learn.making import make_drill, setting_for
from tests.support import any_rules, assert_refused, exit_status, open_session, run, seeds, spawn

CASINO = "--rules casino --players 1 --bet 10"
COUNTED = SeatedGame(None, ["Ada"], count="hi-lo")
SIXTEEN = f"{CASINO} --games 1 --cards '7S TC 5H TD 4S 3C'"


def weakened(rules, row, up, cell):
    """The chart with one cell wrong, and what that costs in a hundred hands."""
    chart = playbook(rules).chart
    cells = list(chart.rows[row])
    cells[UP_CARDS.index(up)] = cell
    weak = Chart(chart.rows | {row: tuple(cells)}, chart.by_cards)
    return weak, 100 * (chart_value(rules, chart).ev - chart_value(rules, weak).ev)


def answer_by(chart, question):
    moves = {word: key for key, word in question.choices.items()}
    legal = ("hit", "stand") if "draw" in moves else moves
    move = chart_move(chart, values_of(question.hand), question.up.value, legal)
    return moves.get(move) or moves[{"hit": "draw", "stand": "hold"}[move]]


def sit_exam(rules, chart, **options):
    exam = make_drill("exam", DrillOptions(rules, **options))
    with closing(exam.answer_store):
        while not exam.is_over:
            assert exam.answer(answer_by(chart, exam.ask())).right is None
        return " ".join(exam.summary(False))


@pytest.mark.slow
@settings(max_examples=5)
@given(any_rules, seeds)
def test_who_follows_the_chart_is_never_corrected_and_passes_the_exam(rules, seed):
    chart, table = playbook(rules).chart, Table(rules, 2, bankroll=10**6, rng=Random(seed))
    for _ in range(25):
        while not (view := table.view).over:
            if not view.dealer:
                table.apply(Bet(2))
                continue
            move = Move.DECLINE
            if Move.INSURE not in view.moves:
                asked_early = Move.DECLINE in view.moves
                legal = (
                    ("hit", "stand", "double", "split", "surrender") if asked_early else view.moves
                )
                legal = [getattr(each, "value", each) for each in legal]
                word = chart_move(
                    chart, values_of(hand_in_play(view).cards), view.dealer[-1].value, legal
                )
                move = Move(word) if word == "surrender" or not asked_early else move
            assert grade(view, move.value).cost == 0
            table.apply(move)
        table.next_round()
    verdict = sit_exam(rules, chart)
    assert ("Passed" in verdict, "would cost 0.00 chips an hour" in verdict) == (True, True)


@pytest.mark.slow
@pytest.mark.parametrize("row", ["H9", "H10", "H13", "H16", "S18", "P4", "P8", "P9", "PA"])
def test_the_exam_finds_a_row_that_is_known_only_against_a_ten(row):
    chart = playbook(Rules()).chart
    cells = ("H",) * 8 + (chart.rows[row][8], "H")
    assert "Missed: " in sit_exam(Rules(), Chart(chart.rows | {row: cells}, chart.by_cards))


def test_the_lab_has_an_exam_too():
    assert "Passed" in sit_exam(LAB, playbook(LAB).chart)


@pytest.mark.slow
def test_the_exam_prices_a_planted_weakness_in_money_beside_the_edge():
    weak, cost = weakened(Rules(), "H11", 10, "H")
    verdict = sit_exam(Rules(), weak, unit=100, speed=200, saves=True)
    (hourly,) = re.findall(r"would cost ([0-9.]+) chips an hour", verdict)
    assert float(hourly) == pytest.approx(200 * cost, rel=0.1)
    assert "Not passed" in verdict
    assert "Missed: hard 11 against 10: double, not hit" in verdict
    assert f"edge is {-20_000 * table_value(Rules()):.2f}" in verdict
    assert "Not passed" in run("progress --rules casino").out


@pytest.mark.slow
def test_the_counting_exam_fails_who_knows_only_the_chart():
    out = run("drill exam --rules casino --count hi-lo --no-save", "s y 1 " * 250).prose
    assert "Right." not in out
    assert re.search(r"Not passed yet\. .* Counting: \d+ of \d+\..* a habit against", out)


@pytest.mark.parametrize(("row", "up", "cell"), [("H13", 7, "S"), ("S18", 6, "S")])
def test_a_planted_weakness_is_found_in_drills_suggested_and_priced(row, up, cell):
    weak, cost = weakened(Rules(), row, up, cell)
    options = DrillOptions(Rules(), "Ada", saves=True)
    setting = setting_for(options)
    with closing(setting.answer_store):
        for hand in ("3T", "49", "58", "3T", "A7", "A7", "A7", "56", "56", "56"):
            drill = HandDrill(setting, [(hand, up)])
            drill.answer(answer_by(weak, drill.ask()))
    progress = run("progress --rules casino --player ADA --json").json
    assert progress["weaknesses"] == [
        {"hand": row, "up": str(up), "cost": pytest.approx(cost, rel=0.1)}
    ]
    levels = {(each["hand"], each["up"]): each["level"] for each in progress["cells"]}
    assert [levels[cell] for cell in ((row, str(up)), ("H11", str(up)), ("H11", "2"))] == [
        "weak",
        "mastered",
        "unseen",
    ]
    assert f"against {up}. Your mistakes" in run("progress --rules casino --player Ada").prose
    for others in ("--rules casino", "--rules lab --player Ada"):
        assert run(f"progress {others} --json").json["weaknesses"] == []


@pytest.mark.slow
def test_a_planted_weakness_is_found_in_real_games(monkeypatch):
    monkeypatch.setattr("blackjack.play.tables.Random", lambda seed: Random(1))
    weak, cost = weakened(Rules(), "H14", 10, "S")
    with closing(open_session(Options(Rules(), bet=1, players=1), pytest.fail)) as session:
        for _ in range(250):
            session.deal()
            while not session.view.over:
                session.apply(charted_move(session.view, weak))
    (found,) = run("progress --rules casino --json").json["weaknesses"]
    assert found == {"hand": "H14", "up": "T", "cost": pytest.approx(cost, rel=0.25)}
    marked = [line for line in run("history --last 250").out.splitlines() if "! 1 mistake" in line]
    assert 0 < len(marked) == len(stored("--mistakes")) < 20
    stats = run("stats --json").json["casino"]
    assert stats["chart_accuracy"] == pytest.approx(1 - len(marked) / stats["graded"])


@pytest.mark.slow
def test_progress_survives_a_kill():
    child = spawn("drill pairs --rules LS --plain")  # Any pair may be surrendered, and none should.
    child.expect_exact("su[r]render:")
    child.sendline("r")
    child.expect(r"(?s)Wrong.*\(\d+\.\d\s+s\)")
    child.kill(9)
    exit_status(child)
    assert len(run("progress --rules LS --json").json["weaknesses"]) == 1


@pytest.mark.parametrize("option", ["--train", "--coach"])
def test_where_the_exact_cards_favour_another_move_that_is_only_a_remark(option):
    out = run(f"{SIXTEEN} {option}", "h h s").prose
    assert "On hard 16 v T: the chart says hit; these exact cards favour standing." in out
    assert ("accuracy 100%" in out, "per unit bet" in out) == (True, option == "--coach")


def test_a_mistake_gets_the_right_move_its_reason_and_its_cost_in_chips():
    out = run(f"{CASINO} --games 1 --train --cards '6S TC 5H 6D 9S TD'", "h s").prose
    assert re.search(
        r"the chart says double\. Double [^.]*otherwise hit\. "
        r"Hitting cost 0\.341 of a bet \(3\.41 chips\): one",
        out,
    )
    assert "Coach" not in out[: out.index("draws")]
    assert_refused(run("--train --coach"), "choose one")


def test_a_reason_weighs_the_two_best_moves():
    out = run(f"{CASINO} --games 1 --cards '6S 9C 5H AD'", "n hint s").prose
    assert re.search(r"Hitting is best, by 0\.0\d+ of a bet over doubling: a double risks", out)


def test_no_grade_depends_on_a_hidden_card():
    grades = set()
    for hole in ("2H", "8C", "KH"):
        advise_view.cache_clear()
        table = Table("6D", cards=f"TS {hole} 6S TD")
        table.apply(Bet(5))
        grades.add(str([grade(table.view, "stand", game) for game in (None, COUNTED)]))
    assert len(grades) == 1


def test_a_counter_is_graded_by_the_indices():
    low_cards = "2 3 4 T 5 6 2 3 4 5 6 2 3 4 5 T"  # Two seats, and 12 for one against a 3.
    table = Table("6D", 4, cards="T 2 4 5 9 2 3 6 4 3")
    for _ in range(4):
        table.apply(Bet(1))
    table._shoe.gone_before_round, table._view = tuple(read_cards(low_cards * 1, 6)) * 2, None
    counted, plain = (grade(table.view, "hit", game) for game in (COUNTED, None))
    assert (counted.charted, counted.cost > 0, counted.at_count >= 3) == ("stand", True, True)
    assert (plain.charted, plain.cost) == ("hit", 0)


def test_counting_at_the_table(tmp_path):
    options = "--rules casino --players 1 --bet 10 --computers 6 --games 3 --seed 3 --count hi-lo"
    options += f" --spread 0:2 --hide-totals --log {tmp_path}/log"
    wrong = run(options, ["s", "99", "s", "99", "s"] * 3).prose
    first = json.loads((tmp_path / "log").read_text().splitlines()[0])
    hands = [first["dealer"], *(hand for seat in first["seats"] for hand in seat["hands"])]
    seen = read_cards(" ".join(card for hand in hands for card in hand["cards"]), 6)
    count = running_count(HI_LO, seen, 6)
    correction = re.search(r"Wrong\. It was 0, and then came (.*?)\. That makes ([-+0-9]+)", wrong)
    assert (len(correction[1].split()), int(correction[2])) == (len(seen), count)
    assert "your spread bets 20, not 10" in wrong
    assert not re.search(r"\d\) against", wrong)
    assert wrong.count("Discard tray [") == 3
    assert "count? Right." in run(options, ["s", str(count), "q"]).prose
    assert_refused(run("--rules casino --spread 0:2"), "needs --count")
    assert_refused(run("--count ko"), "--count needs --rules casino")


def test_a_move_by_the_chart_is_no_mistake_though_the_exact_cards_favour_another():
    store_game("6D", "7S TC 5H TD 4S 3C", "h h s")
    stats = run("stats --json").json["casino"]
    assert (stats["chart_accuracy"], stats["mistakes"], stats["habits"]) == (1, 0, [])
    assert stats["accuracy"][0]["mistakes"] == 0
    assert run("stats").out.splitlines()[3] == "Accuracy by the chart: 100.0% of 3 moves"
