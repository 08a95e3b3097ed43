import json
import sys
from dataclasses import replace

import pytest

from blackjack import analysis, casino
from blackjack.analysis import Chart, SimulationError, run_simulation, simulate
from blackjack.analysis.simulator import request
from blackjack.analysis.simulator.reading import read_keywords
from blackjack.analysis.simulator.runner import Simulator
from blackjack.core.options import OptionError
from blackjack.core.progress import Cancelled
from tests.support import DATA, run, run_process

QUICK = {"rounds": 50_000, "rules": "2D", "seed": 1, "threads": 1}


def read_request(keywords, warn):
    return request.read_request(read_keywords(keywords), warn)


@pytest.mark.slow
def test_the_function_gives_what_the_command_prints(tmp_path):
    indices = tmp_path / "ko.csv"
    indices.write_text(analysis.indices(rules="2D", count="ko").to_csv())
    printed = run(
        f"simulate --rounds 50k --rules 2D --seed 1 --count ko --spread 0-8 --indices '{indices}'"
        " --insure 3 --computers 2 --bankroll 50 --unit 2.5 --speed 80 --hours 4 --json"
    ).json
    rules = casino.Rules(decks=2)
    found = simulate(
        rounds=5e4,
        rules=rules,
        strategy=analysis.chart(rules=rules),
        count=[-1, 1, 1, 1, 1, 1, 1, 0, 0, -1],
        spread="0-8",
        indices=indices,
        insure=3,
        computers=2,
        bankroll=50,
        unit=2.5,
        speed=80,
        hours=4,
        seed=1,
    )
    found = replace(found, rounds_per_second=printed["rounds_per_second"])
    assert json.loads(json.dumps(found.as_json(), allow_nan=False)) == printed
    assert found.win_per_hour == pytest.approx(200 * found.ev)
    assert found.trip_risk < found.risk_of_ruin


@pytest.mark.slow
def test_a_losing_game_has_no_score_and_keys_that_do_not_apply_are_left_out():
    keys = simulate(**QUICK, strategy="dealer").as_json()
    assert (keys["score"], keys["n0"], keys["bankroll_needed"]) == (None, None, None)
    assert not keys.keys() & {"trip_risk", "risk_of_ruin", "by_count", "exact"}


@pytest.mark.slow
def test_the_best_ramp_is_chosen_on_other_shoes_and_is_the_one_measured(monkeypatch):
    dealt, new_shoes = [], Simulator.new_shoes

    def watch(self, seed, chunks):
        dealt.extend((seed, chunk) for chunk in chunks if seed)
        return new_shoes(self, seed, chunks)

    monkeypatch.setattr(Simulator, "new_shoes", watch)
    best = simulate(**QUICK, spread="1-8")
    assert len(set(dealt)) == len(dealt) > 1
    again = simulate(**QUICK, spread=best.spread)
    assert (again.rounds, again.ev, again.sd) == (50_000, best.ev, best.sd)
    assert best.mean_bet > 1
    assert (best.trial_rounds, again.trial_rounds) == (2**20, 0)


@pytest.mark.slow
def test_ctrl_c_in_the_trial_gives_a_result_from_shoes_that_did_not_choose_the_ramp(monkeypatch):
    run, runs = Simulator.run, []

    def cut_short(*arguments):
        runs.append(replace(run(*arguments), interrupted=True))
        return runs[-1]

    monkeypatch.setattr(Simulator, "run", cut_short)
    found = run_simulation(read_request(QUICK | {"spread": "1-8"}, pytest.fail), print)
    assert found.interrupted
    assert [found.trial_rounds, found.rounds] == [half.sum() for half in runs[0].halves]
    with pytest.raises(Cancelled):
        simulate(**QUICK)


@pytest.mark.slow
def test_computed_indices_earn_more_than_the_chart():
    options = QUICK | {"rounds": 2_000_000, "rules": "1D SPL1", "spread": "0:1,2:4"}
    computed = simulate(**options, indices="computed")
    assert computed.ev > simulate(**options).ev + 3 * computed.se
    table = analysis.indices(rules="1D SPL1")
    assert simulate(**options, indices=table).ev == computed.ev
    with pytest.raises(SimulationError, match="for Hi-Lo, but the count is Zen"):
        simulate(**options, indices=table, count="zen")


@pytest.mark.slow
def test_insure_takes_the_place_of_an_insurance_row(tmp_path):
    file = tmp_path / "plays.csv"
    file.write_text("hand,up,move,index,side\ninsurance,A,insure,3,above")
    assert simulate(**QUICK, indices=file).ev == simulate(**QUICK, insure=3).ev
    assert simulate(**QUICK, indices=file, insure=0).ev == simulate(**QUICK, insure=0).ev
    assert simulate(**QUICK, insure=3).ev != simulate(**QUICK, insure=0).ev


def test_a_trap_is_refused():
    with pytest.raises(ValueError, match="1-12"):
        simulate(**QUICK, spread="1:12")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("rounds", None),
        ("rounds", 1.5),
        ("rounds", float("nan")),
        ("rules", "9D"),
        ("rules", 6),
        ("strategy", "no-such.csv"),
        ("strategy", Chart({})),
        ("count", [1, 2]),
        ("spread", 12),
        ("insure", 2.5),
        ("computers", True),
        ("bankroll", 0),
        ("hours", float("inf")),
        ("seed", -1),
    ],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises(SimulationError, match=f"^{name}: "):
        simulate(**QUICK | {name: value})


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="'spreads'"):
        simulate(**QUICK, spreads="1-8")


def test_numba_is_not_loaded_by_the_import():
    code = "import sys, blackjack.analysis; print('numba' in sys.modules)"
    assert run_process(f'-c "{code}"', command=[sys.executable]).out.strip() == "False"


def test_there_are_no_more_threads_than_cores(monkeypatch):
    monkeypatch.setattr(request, "cores", lambda: 2)
    used = [read_request(QUICK | {"threads": n}, pytest.fail).threads for n in (1, 2, 256, None)]
    assert used == [1, 2, 2, 2]


def warnings_of(tmp_path, plays, **options):
    file, notes = tmp_path / "plays.csv", []
    file.write_text(plays)
    read_request(QUICK | {"indices": file} | options, notes.append)
    return " ".join(notes)


@pytest.mark.slow
def test_indices_for_another_count_need_it_named(tmp_path):
    rules = "6D"
    hi_lo = (DATA / "indices-hi-lo.csv").read_text()
    ko = analysis.indices(rules=rules, count="ko").to_csv()
    assert not warnings_of(tmp_path, hi_lo, rules=rules)
    assert not warnings_of(tmp_path, ko, rules=rules, count="ko")
    assert "not look like running counts" in warnings_of(tmp_path, hi_lo, rules=rules, count="ko")
    assert "not look like true counts" in warnings_of(tmp_path, ko, rules=rules, count="hi-lo")
    with pytest.raises(OptionError, match=r"like running counts for KO.* --count ko"):
        warnings_of(tmp_path, ko, rules=rules)
    assert "but like true counts for Hi-Lo" in warnings_of(tmp_path, hi_lo, count="zen")


def test_indices_far_from_any_count_are_refused_unless_they_are_too_few_to_judge(tmp_path):
    plays = "hand,up,move,index,side\nH16,T,stand,16,above\ninsurance,A,insure,23,above\n"
    assert not warnings_of(tmp_path, plays)
    with pytest.raises(OptionError, match="not look like true counts"):
        warnings_of(tmp_path, plays + "H12,3,stand,21,above")
