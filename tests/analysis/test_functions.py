"""Functions, charts and files as strategies, and the other calls for a programmer."""

import json
from dataclasses import asdict
from random import Random

import pandas
import pytest

from blackjack import IllegalAction, analysis, casino, lab, read_cards
from blackjack.analysis import Chart, OddsError, SimulationError, chart, edge, simulate
from blackjack.casino import Move
from blackjack.gym import MOVES, observe
from blackjack.strategy.chart import ROWS
from tests.analysis.test_enumeration import Enumeration, gone
from tests.analysis.test_variants import TENS, SuitedEnumeration
from tests.support import DATA, run

pytestmark = pytest.mark.slow


def whimsical(seed):
    """It goes by all that an observation tells, as no chart could."""

    def function(view):
        seen = observe(view)
        rng = Random(f"{seed} {seen}")
        moves = [move for move, can in zip(MOVES, (1, *seen[-4:]), strict=True) if can]
        return Move.SPLIT if seen.can_split and rng.random() < 0.6 else rng.choice(moves)

    return function


class EnumerationOfFunction(Enumeration):
    def charted(self, view):
        move = self.chart(view)
        return move if move in view.moves else Move.DECLINE


@pytest.mark.parametrize(
    ("rules", "seed"), [("ES10 HSA DA3 RSA SPL2", 1), ("ENHC LS NDAS RSA SPL2", 2)]
)
def test_a_functions_value_is_that_of_dealing_every_card_through_the_engine(rules, seed):
    shoe, function = "AAA666" + "T" * 13, whimsical(seed)
    found = edge(rules=f"1D {rules}", seen=gone(shoe), strategy=function).ev
    assert found == pytest.approx(EnumerationOfFunction(rules, shoe, function).edge(), abs=1e-11)


class SuitedEnumerationOfFunction(SuitedEnumeration):
    def candidates(self, view):
        return [self.chart(view)]


@pytest.mark.parametrize(
    ("rules", "others", "seed"),
    [("FREEBET SPL2 LS", "9H 9S 9D 2C AH", 1), ("SPANISH SPL2 LS", "9S 9H AS 2S", 1)],
)
def test_the_same_in_a_variant(rules, others, seed):
    function = whimsical(seed)
    dealt = SuitedEnumerationOfFunction(rules, f"{others} {TENS}", function)
    found = edge(rules=dealt.rules, seen=dealt.seen, strategy=function).ev
    assert found == pytest.approx(dealt.edge(), abs=1e-11)


def test_the_simulator_agrees_with_a_functions_exact_value():
    rules = "1D 0% ES10 HSA DA3 RSA"
    found = simulate(rounds="2M", rules=rules, strategy=whimsical(1), seed=1)
    assert abs(found.ev - found.exact) < 3 * found.se


@pytest.mark.parametrize("rules", ["lab", "2D ENHC DA3 CHARLIE6"])
def test_a_chart_and_its_moves_are_one_strategy(rules):
    its_chart = chart(rules=rules)
    as_chart, as_function = (edge(rules=rules, strategy=s).ev for s in (its_chart, its_chart.move))
    assert as_function == pytest.approx(as_chart, abs=1e-12)
    as_chart, as_function = (
        simulate(rounds="100k", rules=rules, strategy=strategy, seed=1).ev
        for strategy in (its_chart, its_chart.move)
    )
    assert as_function == as_chart


@pytest.mark.parametrize("strategy", ["dealer", "chart", DATA / "chart-6d-s17.csv"])
def test_edge_takes_what_the_command_takes(strategy):
    printed = run(f"edge --rules '6D LS' --strategy {strategy} --json").json
    assert edge(rules="6D LS", strategy=strategy).ev == printed["ev"]


def test_a_function_is_asked_once_for_each_kind_with_cards_that_the_shoe_has():
    views = []
    edge(rules="1D RSA LS", strategy=lambda view: views.append(view) or Move.STAND)
    kinds = list(map(observe, views))
    assert len(set(kinds)) == len(kinds)
    assert (12, 6, 1, 1, 2, 0, 0, 0, 1, 0) in kinds  # Split aces, which cannot hit.
    for view in views:
        assert len(set(view.seen)) == len(view.seen) == len(view.seats[0].hands[0].cards) + 1


@pytest.mark.parametrize(
    ("call", "error"), [(edge, OddsError), (lambda **k: simulate(rounds=9, **k), SimulationError)]
)
def test_a_function_that_fails_gets_an_error_that_names_the_hand(call, error):
    def failing(fault):
        return lambda view: fault() if observe(view)[:5] == (16, 2, 0, 0, 2) else Move.STAND

    with pytest.raises(error, match=r"hard 16 \(T 6\) against 2.*ZeroDivisionError") as caught:
        call(strategy=failing(lambda: 1 / 0))
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    for answer in (Move.SPLIT, lab.Move.HOLD, None, "hit", 1):
        with pytest.raises(
            error, match=rf"^strategy: for hard 16 .* gave '?{answer}'?; .*Move.HIT"
        ):
            call(strategy=failing(lambda answer=answer: answer))


@pytest.mark.parametrize("strategy", ["no-such.csv", Chart({}), 7])
def test_a_bad_strategy_is_named(strategy):
    with pytest.raises(OddsError, match=r"^strategy: "):
        edge(strategy=strategy)


def test_index_plays_need_a_chart():
    with pytest.raises(SimulationError, match=r"^strategy: index plays"):
        simulate(rounds=9, strategy=chart().move, top=5)


def test_a_chart_moves_at_a_real_table():
    table = casino.Table(cards=read_cards("6 9 5 A"))
    with pytest.raises(IllegalAction, match="No hand"):
        chart().move(table.view)
    table.apply(casino.Bet(1))
    assert chart().move(table.view) is Move.DECLINE
    table = casino.Table(cards=read_cards("6 9 5 5"), bankroll=1)
    table.apply(casino.Bet(1))
    assert chart().move(table.view) is Move.HIT  # It lacks the chips to double.


def as_printed(fields):
    return json.loads(json.dumps(fields))


def test_side_bets_compare_and_plan_answer_as_the_commands_do():
    printed = run("side-bets royal-match=10/3 perfect-pairs --rules 2D --seen 'QH KH' --json").json
    for seen in ("QH KH", read_cards("QH KH")):
        found = analysis.side_bets("royal-match=10/3", "perfect-pairs", rules="2D", seen=seen)
        assert as_printed(asdict(found)) == printed

    found = analysis.compare(["high-limit", casino.Rules()])
    assert found.to_records() == run("compare casino high-limit --json").json["tables"]

    printed = run("plan --money 9000 --limits 5-50 --rules 2D --rounds 100k --seed 1 --json").json
    found = analysis.plan(money=9000, limits=(5, 50), rules="2D", rounds=1e5, seed=1)
    assert as_printed(found.as_json()) == printed
    assert list(pandas.DataFrame(found.to_records())["style"]) == [p.style for p in found.plans]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: analysis.side_bets("bust-it"), "not a side bet"),
        (lambda: analysis.side_bets(seen="Q"), "go by suits"),
        (lambda: analysis.compare(), "give a table"),
        (lambda: analysis.compare("lab"), "lab game"),
        (lambda: analysis.compare("6D", seed=-1), "^seed: "),
        (lambda: analysis.plan(money=5, limits="10-500"), "^money: "),
        (lambda: analysis.plan(money=500, limits=(500, 10)), "^limits: "),
        (lambda: analysis.plan(money=500, limits="5-50", rules=lab.Rules()), "^rules: "),
    ],
)
def test_a_bad_argument_gets_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_results_are_tables_in_a_notebook_and_for_pandas():
    frame = pandas.DataFrame(chart().to_records()).set_index("hand")
    assert (list(frame.index), frame.loc["H11", "6"]) == (list(ROWS), "Dh")
    results = [
        chart(rules="lab"),
        edge(),
        analysis.odds("T 6", "T"),
        analysis.indices(rules="2D", top=3),
        analysis.effects_of_removal(rules="2D"),
        analysis.side_bets("royal-match", "perfect-pairs"),
        simulate(rounds=1000),
    ]
    for result in results:
        cells = pandas.DataFrame(result.to_records()).count().sum()
        assert result._repr_html_().count("<td>") - result._repr_html_().count("<td></") == cells
    assert "<td>&lt;b&gt;</td>" in Chart(dict.fromkeys(ROWS, ("<b>",) * 10))._repr_html_()
