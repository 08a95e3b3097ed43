from decimal import Decimal

import pytest
from hypothesis import given

from blackjack.casino import PRESETS, RULES, Rules, RulesError, choices_of
from tests.support import any_rules


def test_the_default():
    assert str(Rules.parse("casino")) == "6D S17 3:2 DOA DAS SPL3 NRSA NS PEEK 75%"


def test_a_new_rule_is_off_by_default_and_so_changes_no_stored_games_rules():
    released = "6D S17 3:2 DOA DAS SPL3 NRSA NS PEEK 75%"
    assert [rule.default for rule in RULES.values() if rule.default] == released.split()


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
    ],
)
def test_a_bad_word_is_named(text, message):
    with pytest.raises(RulesError, match=message):
        Rules.parse(text)


def test_fields_are_checked_and_made_exact():
    assert Rules(natural_pays=1.2).natural_pays == Decimal("1.2")
    with pytest.raises(RulesError, match="decks cannot be 9"):
        Rules(decks=9)
