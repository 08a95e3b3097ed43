import re

import pytest

from blackjack import analysis
from blackjack.casino import RULES, Rules
from blackjack.reports.figures import signed
from tests.analysis.test_enumeration import gone
from tests.support import DATA, assert_refused, run


@pytest.mark.parametrize("hand", ["'A 7'", "A7", "A 7", "as,7h", "♠A♥7"])
def test_hands_as_people_type_them(hand):
    answer = run(f"odds {hand} --vs 9 --rules casino --json").json
    assert answer["best"] == "hit"
    assert {move: list(value) for move, value in answer["actions"].items()} == {
        "hit": ["ev"],
        "stand": ["ev", "win", "push", "lose"],
        "double": ["ev"],
    }
    assert sum(answer["dealer"].values()) == pytest.approx(1)


def test_odds_for_people():
    lines = run("odds 'T 6' --vs T --rules lab --ascii").out.splitlines()
    assert lines[0] == "Rules: lab"
    assert "> hold      +0.4850  win 73.0%  push  2.5%  lose 24.5%" in lines
    assert lines[-1].split()[::2] == ["bust", "#" * 30]


def test_a_natural():
    assert run("odds AK --vs T --rules 6:5 --json").json["actions"] == {
        "stand": {"ev": 1.2, "win": 1, "push": 0, "lose": 0}
    }
    stand = run("odds AK --vs T --rules '1D ENHC' --json").json["actions"]["stand"]
    assert (stand["push"], stand["ev"]) == pytest.approx((3 / 49, 1.5 * 46 / 49))


def test_edge_in_words():
    assert "The house keeps 0.40 of every 100 bet." in run("edge --rules casino").out
    assert list(run("edge --rules lab --json").json) == ["rules", "ev", "win", "push", "lose"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds T66 --vs 5", "bust with 22"),
        ("odds 22334 --vs 5 --rules lab", "ends at 5 cards"),
        ("odds 22334 --vs 5 --rules CHARLIE5", "ends at 5 cards"),
        ("odds T --vs 5", "two cards"),
        ("odds T6 --vs 55", "one card"),
        ("odds AA --vs A --seen A --seen A --rules lab", "too many of 'A'"),
        ("odds ASKS --vs AS --rules lab", "too many of 'AS'"),
        ("odds KK --vs K --seen KK --rules lab", "too many of 'K'"),
        (f"edge --seen {'T' * 13}JQKK --rules lab", "too many of 'T'"),
        ("odds hard 22 --vs 5", "from 4 to 21"),
        ("odds s11 --vs 5", "from 12 to 21"),
        ("odds soft A7 --vs 5", "like soft 18"),
        ("odds 8s --vs 5", "two cards"),
        ("odds 8- --vs 5", "'-'"),
        ("odds 5 --vs 2 --seen 222 --rules lab", "no hard 5"),
        ("compare casino lab", "no bets"),
        ("compare casino 9D", "8D"),
        ("compare casino --rounds 0", "whole number"),
        ("compare", "RULES"),
        ("odds TX --vs 5", "'X'"),
        (f"odds 23 --vs 4 --rules lab --seen '{gone('234TT')}'", "too few cards"),
        (
            f"odds 99 --vs A --rules 1D --seen '{gone('A99' + 'T' * 16)}'",
            "gives the dealer a blackjack",
        ),
        *(
            (f"edge --rules {rules} --seen '{gone(shoe)}'", "too few cards")
            for rules in ("lab", "1D")
            for shoe in ("", "TT", "AA223")
        ),
    ],
    ids=lambda text: text[:30],
)
def test_a_question_without_an_answer(arguments, cause):
    assert_refused(run(arguments), cause)


def test_no_negative_zero():
    assert signed(-1e-9) == "0.000"
    seen = gone("T" * 16)
    assert '"ev": 0.0' in run(f"edge --rules 1D --seen '{seen}' --json").out
    assert "even" in run(f"edge --rules 1D --seen '{seen}'").out


def test_charts():
    assert run("chart --csv --rules LS").out == (DATA / "chart-6d-s17.csv").read_text()
    out = run("chart --rules LS").out
    assert "  16  S   S   S   S   S   H   H   Rh  Rh  Rh" in out
    assert "Rh  surrender, or else hit" in out
    lab = run("chart --rules lab").prose
    assert "13" + " hold" * 9 + " draw" in lab
    assert "With 3 to 4 cards Hard 2 3 4 5 6 7 8 9 T A 13" + " hold" * 10 in lab


@pytest.mark.parametrize(
    "command",
    ["odds T6 --vs T", "edge", "chart", "progress", "simulate --rounds 1k --seed 1 --json"],
)
def test_all_that_is_not_play_is_for_a_casino(command):
    def answer(typed):
        return re.sub(r'"(seconds|rounds_per_second)": [^,]+', "", run(typed).out)

    assert (
        answer(command) == answer(f"{command} --rules casino") != answer(f"{command} --rules lab")
    )


def test_python_answers_for_a_casino_too():
    assert analysis.odds("T 6", "T").best == "hit"
    assert analysis.edge().ev == pytest.approx(-0.004028702361)
    assert analysis.chart() == analysis.chart(rules="casino")


@pytest.mark.parametrize(("made_for", "played_at"), [("lab", "casino"), ("casino", "lab")])
def test_a_chart_is_refused_in_the_other_game(made_for, played_at):
    with pytest.raises(analysis.SimulationError, match=r"strategy: .*lab"):
        analysis.simulate(rounds=1, rules=played_at, strategy=analysis.chart(rules=made_for))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("vegas-strip", "6D H17 DAS 6:5"),
        ("main-floor", "6D H17 DAS"),
        ("high-limit", "6D S17 DAS RSA LS"),
        ("single deck", "single-deck"),
    ],
)
def test_the_presets(typed, meant):
    assert Rules.parse(typed) == Rules.parse(meant)


@pytest.mark.parametrize("command", ["odds T6 --vs T", "edge", "chart"])
def test_an_answer_for_typed_rules_names_those_assumed(command):
    assumed = (
        run(f"{command} --rules '1D H17'").prose.partition("so assumed: ")[2].partition(".")[0]
    )
    assert "3 to 2" in assumed
    assert "soft 17" not in assumed
    assert "assumed" not in run(f"{command} --rules single-deck").out


def test_odds_say_which_hands_and_which_moment_they_are_for():
    early = run("odds hard 16 --vs T --rules ES10").out
    assert "Hard 16 against T\nThe mean over 79, 6T," in early
    assert "before the check" in early
    assert "has checked" not in early
    assert "has checked" in run("odds 16 --vs A --rules ES10").out
    assert "has checked" in run("odds T42 --vs T --rules ES10").out


def test_edge_plays_a_strategy_and_says_what_its_figure_is_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text(run("chart --csv --rules '1D SPL1'").out)
    command = "edge --rules '1D SPL1'"
    text = run(command).prose
    assert "a full shoe and perfect play" in text
    assert 'compare "1D S17 SPL1"' in text
    by_chart = run(f"{command} --strategy chart --json").json
    assert by_chart == run(f"{command} --strategy mine.csv --json").json
    assert by_chart["ev"] < run(f"{command} --json").json["ev"]
    assert "perfect" not in run("edge --strategy dealer").out
    standing = run("edge --strategy always-stand --json").json
    assert run("edge --strategy always-stand --seen TTT --json").json != standing
    (tmp_path / "chart").write_text(run("chart --csv --strategy always-stand").out)
    assert run("edge --strategy chart --json").json == standing


@pytest.mark.slow
def test_compare_ranks_tables_by_what_a_chart_player_gets():
    better, worse = run("compare downtown casino --json").json["tables"]
    assert list(better) == ["rules", "ev", "chart_ev", "cut_card_ev", "se"]
    assert Rules.parse(better["rules"]) == Rules()
    assert better["ev"] < worse["ev"]  # From a full shoe, the order is the other way round.
    assert max(better["se"], worse["se"]) <= 0.00005


@pytest.mark.slow
def test_the_house_edge_is_what_a_long_simulation_finds():
    """One deck has the largest effect of the cut card, which is over 6 standard errors here."""
    table, _ = run("compare single-deck vegas-strip --json").json["tables"]
    dealt = analysis.simulate(rounds="60M", rules="single-deck", seed=1)
    assert table["cut_card_ev"] == pytest.approx(dealt.ev, abs=3 * dealt.se)
    assert table["chart_ev"] != pytest.approx(dealt.ev, abs=3 * dealt.se)


def test_compare_shows_the_changes_to_one_table(monkeypatch):
    few = {name: RULES[name] for name in ("hit_split_aces", "double_any_cards")}
    monkeypatch.setattr("blackjack.analysis.comparing.RULES", few)
    answer = run("compare '1D HSA 0%' --json").json
    assert list(answer["tables"][0]) == ["rules", "ev", "chart_ev", "cut_card_ev", "se"]
    assert list(answer["changes"]) == ["no HSA", "DA3"]
    assert answer["changes"]["no HSA"] == pytest.approx(0.001819343061 - 0.003133484613, abs=1e-9)
    lines = run("compare '1D HSA 0%'").out.splitlines()
    assert [line.split()[1] for line in lines[-2:]] == ["DA3", "no"]


def test_the_rules_command():
    listing = run("rules").out
    assert all(word in listing for word in ("vegas-strip", "CHARLIE7", "ENHC", "75%*"))
    assert "The dealer hits soft 17." in run("rules 2D h17").out
    assert run("rules --rules H17").out == run("rules H17").out
    assert_refused(run("rules 9D"), "8D")
