"""The order of the questions, with no screen."""

import json
from random import Random

import pytest

from blackjack.app.flows.events import Closing, Frame, Refusal
from blackjack.app.flows.json_form import json_form
from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.scenes import Aid
from blackjack.app.flows.table import TableFlow
from blackjack.app.flows.training import Activity, DrillOptions, training_flow
from blackjack.app.jobs import Job
from blackjack.casino import Rules, read_side_bets
from blackjack.play.options import Options
from blackjack.strategy.chart import UP_CARDS
from blackjack.strategy.counting import HI_LO
from tests.app import front_end
from tests.support import open_session, outcome, records, seen

CASINO = Rules()


@pytest.fixture
def table():
    """Makes flows that have come to their first question."""
    sessions = []

    def sit(on_request=False, **options):
        sessions.append(open_session(Options(**options), pytest.fail))
        flow = TableFlow(sessions[-1], deals_on_request=on_request)
        settle(flow, flow.start())
        return flow

    yield sit
    for session in sessions:
        session.close()


def settle(flow, events):
    """The events, with those of their jobs in place of the jobs."""
    settled = []
    for event in events:
        settled += settle(flow, flow.finish(event.run())) if isinstance(event, Job) else [event]
    return settled


def answer(flow, *answers):
    events = [event for typed in answers for event in settle(flow, flow.answer(typed))]
    assert not [event for event in events if isinstance(event, Refusal)]
    return events


def words_of(flow):
    return [choice.word for choice in flow.prompt().choices]


def run_front_end(flow, typed):
    answers, lines = iter(typed.split()), []
    front_end.run(flow, lambda question: next(answers), lines.append)
    assert next(answers, None) is None
    return lines


def test_a_front_end_of_fifty_lines_plays_the_table(tmp_path):
    log = str(tmp_path / "log")
    options = Options(CASINO, cards="8S 7H 8D KC 3C QD JH", train=True, log=log)
    session = open_session(options, pytest.fail)
    lines = run_front_end(TableFlow(session), "p 1 lots 10 p d s e")
    session.close()
    assert outcome(records(log)[0]) == "21 win + 18 win"
    assert "Dealer: ?? KC" in lines
    assert "Player 1: 8S 3C hard 11 | 8D hard 8" in lines
    assert any("'lots' is not a bet" in line for line in lines)


def test_the_same_front_end_runs_a_drill():
    options = DrillOptions(CASINO, questions=2, saves=False)
    drill = training_flow(Activity("cells", cells=[("H16", "T")]), options, pytest.fail)
    lines = run_front_end(drill, "s h")
    assert any("The chart says hit" in line for line in lines)
    assert "1 of 2 right" in lines[-1]


@pytest.mark.slow
@pytest.mark.parametrize("on_request", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        {"show_deck": True},
        {
            "rules": Rules.parse("2D ES"),
            "computers": 2,
            "side_bets": read_side_bets("21+3"),
            "spots": 2,
        },
    ],
)
def test_any_choice_on_offer_is_taken_and_all_that_is_shown_is_json(table, options, on_request):
    flow, rng = table(on_request, seed=1, bankroll=100_000, **options), Random(1)
    numbers = []
    for _ in range(60):
        prompt = flow.prompt()
        numbers.append(prompt.number)
        keys = [choice.key for choice in prompt.choices if choice.word != "exit"]
        events = answer(flow, rng.choice([*keys, "5", "5"] if prompt.bet else keys))
        json.dumps(json_form([prompt, flow.scene(), events]))
    assert len(set(numbers)) == len(numbers)


def test_a_late_or_bad_answer_changes_nothing(table):
    flow = table(players=1, cards="2S 9D 3H 9C 2D")
    answer(flow, "p")
    old = flow.prompt().number
    answer(flow, "d")
    before = flow.prompt(), flow.scene()
    assert flow.answer("d", old) == [Refusal("That answer was for an earlier question.")]
    assert "'x' is not an answer" in flow.answer("x")[0].text
    assert (flow.prompt(), flow.scene()) == before


def test_frames_give_the_cards_one_by_one_and_keep_the_hidden_one(table):
    flow = table(players=1, cards="2S 9D 3H 8C")
    felts = [event.felt for event in answer(flow, "p") if isinstance(event, Frame)]
    held = [(len(felt.seats[0].hands[0].cards), len(felt.dealer.cards)) for felt in felts]
    assert held == [(1, 0), (1, 1), (2, 1), (2, 2)]
    assert {str(card) for felt in felts for card in felt.dealer.cards if card} == {"8C"}


def test_on_request_a_bet_leads_to_the_deal_and_one_answer_deals_again(table):
    flow = table(True, rules=CASINO, names=("Ada", "Ben"), cards="TS TD 9H TC TH 9C")
    assert (flow.prompt().kind, flow.prompt().deals) == (Kind.BET, False)
    answer(flow, "10")
    assert flow.prompt().deals
    answer(flow, "20", "s", "s")
    assert words_of(flow) == ["deal", "new bet"]
    assert [(name, int(chips)) for name, chips in flow.scene().felt.profits] == [
        ("Ada", 10),
        ("Ben", 20),
    ]
    answer(flow, flow.prompt().default)
    assert [seat.hands[0].bet for seat in flow.scene().felt.seats] == [10, 20]


def test_on_request_nothing_is_dealt_unasked_and_the_labs_seats_stay(table):
    flow = table(True, seed=1, games=2)
    assert (words_of(flow), flow.scene().felt) == (["deal"], None)
    answer(flow, "p", "2", "h", "h", "p")
    assert len(flow.scene().felt.seats) == 2
    answer(flow, "h", "h")
    assert flow.prompt().kind is Kind.OVER


def test_the_table_closes_when_nobody_can_bet(table):
    flow = table(rules=CASINO, players=1, bankroll=10, cards="TS TD 7H TC")
    events = answer(flow, "p", "10", "s", "p", "n")
    assert [type(event) for event in events].count(Closing) == 1
    assert flow.prompt().kind is Kind.OVER


@pytest.mark.slow
def test_a_counter_who_takes_up_a_shoe_is_told_its_count_so_far(table):
    first = table(rules=CASINO, players=1, bet=10, seed=1)
    answer(first, "p")
    while first.prompt().kind is Kind.MOVE:
        answer(first, "s" if "stand" in words_of(first) else "n")
    first.get_up()
    first.change_options(count=HI_LO)
    settle(first, first.start())
    answer(first, "p")
    assert any("count" in note for note in first.scene().felt.notes)


@pytest.mark.slow
def test_the_chart_beside_an_index_play_is_the_one_at_its_count():
    options = DrillOptions(CASINO, seed=1, saves=False)
    flow = training_flow(Activity("drill", "indices"), options, pytest.fail)
    settle(flow, flow.start())
    settle(flow, flow.show_aids([Aid.CHART]))
    moves = {"H": "h", "S": "s", "D": "d", "P": "p"}
    for _ in range(20):
        shown = seen(flow.scene()).chart
        if shown.place:
            cell = shown.chart.rows[shown.place.row][UP_CARDS.index(shown.place.up)]
            answer(flow, moves[cell[0]])
        else:
            answer(flow, "y" if "take insurance" in shown.note else "n")
        assert seen(flow.scene()).mark.right
    flow.close()
