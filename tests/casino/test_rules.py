from decimal import Decimal

import pytest
from hypothesis import given

from blackjack.casino import PRESETS, RULES, Rules, RulesError, choices_of
from tests.support import any_rules, rows


def test_the_default():
    assert str(Rules.parse("casino")) == "6D S17 3:2 DOA DAS SPL3 NRSA NS PEEK 75%"


def test_a_new_rule_is_off_by_default_and_so_changes_no_stored_games_rules():
    as_stored = "6D S17 3:2 DOA DAS SPL3 NRSA NS PEEK 75%"
    assert [rule.default for rule in RULES.values() if rule.default] == as_stored.split()


def test_words_come_in_any_order_and_case():
    assert Rules.parse("ls,6:5  h17, 2d charlie6 enhc 0% d10 ndas spl2 rsa") == Rules(
        decks=2,
        hits_soft_17=True,
        natural_pays=Decimal("1.2"),
        double_from=10,
        double_after_split=False,
        splits=2,
        resplit_aces=True,
        surrender=True,
        peek=False,
        charlie=6,
        penetration=0,
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_a_word_changes_a_preset(preset):
    assert Rules.parse(preset) == Rules.parse(PRESETS[preset])
    assert Rules.parse(f"{preset.upper()} 3D").decks == 3


@pytest.mark.slow
@given(any_rules)
def test_rules_survive_being_written_and_have_sentences(rules):
    assert Rules.parse(str(rules)) == rules
    assert len({choice.sentence for choice in choices_of(rules).values()}) == len(RULES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("6D H18", "'H18' is not a rule; did you mean H17"),
        ("9D", "'9D'.*8D"),
        ("95%", "'95%'.*90%"),
        ("CHARLIE8", "CHARLIE7"),
        ("casnio", "did you mean casino"),
        ("S17 H17", "S17 and H17 disagree"),
        ("european downtown", "european and downtown disagree"),
        ("lab 2D", "'lab' is the lab game"),
        (" , ", "no rules"),
        ("late surender", "'surender'.*did you mean surrender"),
        ("DSA", "did you mean DAS"),
        ("7:4", "the choices are 3:2, 6:5, 1:1, 7:5, 2:1"),
        ("5.5/6", "'92%'.*0% to 90%"),
        ("ES ES10", "disagree"),
        ("HSA, no hit split aces", "disagree"),
        ("LS " * 400 + "x", "limit"),
    ],
)
def test_a_bad_word_is_named(text, message):
    with pytest.raises(RulesError, match=message):
        Rules.parse(text)


KIN = {
    "Six Decks | dealer stands on soft 17 | double after split | 3 to 2": "casino",
    "8 deck shoe, hits soft 17, no double after split, no surrender.": "8D H17 NDAS",
    "SD/H17/6/5/nds": "1D H17 6:5 NDAS",
    "double-deck, BJ pays 7/5, double 10-11 only": "2D 7:5 D10",
    "double deck double after split": "2D",
    "single-deck, late surrender": "1D H17 NDAS 6:5 60% LS",
    "Atlantic City (early surrender)": "atlantic-city ES",
    "european no hole card; original bets only": "OBO",
    "early surrender vs 10, sr": "ES10 LS",
    "resplit aces and hit split aces": "RSA HSA",
    "no resplit aces, no HSA, split to 3 hands": "SPL2",
    "5/8 pen, five\u2011card Charlie": "8D 63% CHARLIE5",
    "1.5/2 2-1 da3": "2D 75% 2:1 DA3",
    "pen 66.7 % 1/1 6cc": "67% 1:1 CHARLIE6",
    "Single Deck": "single-deck",
    "single deck, hits soft 17": "1D H17",
    # The words on a table's felt and sign.
    "Blackjack pays 6 to 5. Insurance pays 2 to 1. Dealer must hit soft 17.": "H17 6:5",
    "DEALER MUST STAND ON ALL 17\u2019S AND DRAW TO 16 \u2022 2 DECKS": "2D S17",
    "Dealer must draw to 16, and stand on 17; insurance 2:1": "S17",
    "The dealer draws to 16 and hits soft 17s, stands on hard 17": "H17",
    "$25 minimum - max bet $5,000 - 8 decks": "8D",
    "$10-$500 6/5": "6:5",
    "Dealer must draw to 17": "",
    "Dealer must hit soft 17 and stand on all 17s": "",
    "Insurance pays 6 to 5": "",
}


@pytest.mark.parametrize(
    ("typed", "means"), [*(row.values() for row in rows("rules-as-written.csv")), *KIN.items()]
)
def test_rules_as_players_write_them(typed, means):
    if means:
        assert Rules.parse(typed) == Rules.parse(means)
    else:
        with pytest.raises(RulesError):
            Rules.parse(typed)


@given(any_rules)
def test_any_rules_may_be_typed_in_small_letters_with_slashes(rules):
    assert Rules.parse(str(rules).lower().replace(" ", "/")) == rules


@pytest.mark.parametrize("typed", ["EZ", "AS", "7:4", "ES9", "D11", "SPL4", "NDOA", "BB+1", "74"])
def test_no_other_rule_is_suggested(typed):
    with pytest.raises(RulesError) as refusal:
        Rules.parse(typed)
    assert "did you mean" not in str(refusal.value)


def test_fields_are_checked_and_made_exact():
    assert Rules(natural_pays=1.2).natural_pays == Decimal("1.2")
    with pytest.raises(RulesError, match="decks cannot be 9"):
        Rules(decks=9)
