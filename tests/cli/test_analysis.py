import pytest

from blackjack._text.figures import signed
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
    lines = run("odds 'T 6' --vs T --ascii").out.splitlines()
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
    assert list(run("edge --json").json) == ["rules", "ev", "win", "push", "lose"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds T66 --vs 5", "bust with 22"),
        ("odds 22334 --vs 5", "ends at 5 cards"),
        ("odds 22334 --vs 5 --rules CHARLIE5", "ends at 5 cards"),
        ("odds T --vs 5", "two cards"),
        ("odds T6 --vs 55", "one card"),
        ("odds AA --vs A --seen A --seen A", "too many of 'A'"),
        ("odds ASKS --vs AS", "too many of 'AS'"),
        ("odds KK --vs K --seen KK", "too many of 'K'"),
        (f"edge --seen {'T' * 13}JQKK", "too many of 'T'"),
        ("odds TX --vs 5", "'X'"),
        (f"odds 23 --vs 4 --seen '{gone('234TT')}'", "too few cards"),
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
    lab = run("chart").prose
    assert "13" + " hold" * 9 + " draw" in lab
    assert "With 3 cards Hard 2 3 4 5 6 7 8 9 T A 13" + " hold" * 10 in lab


def test_the_rules_command():
    listing = run("rules").out
    assert all(word in listing for word in ("vegas-strip", "CHARLIE7", "ENHC", "75%*"))
    assert "The dealer hits soft 17." in run("rules 2D h17").out
    assert run("rules --rules H17").out == run("rules H17").out
    assert_refused(run("rules 9D"), "8D")
