import pytest

from blackjack.core.numbers import amount_in, range_in, whole_in


@pytest.mark.parametrize("text", ["1000", "1,000", "$1,000.00", " 1k ", "1K", "1e3", "1 000 €"])
def test_an_amount_as_people_type_it(text):
    assert amount_in(text) == whole_in(text) == 1000


@pytest.mark.parametrize("text", ["", "$", ".", "k", "-5", "1,00", "0,100", "nan", "1e999", "1 0"])
def test_what_is_no_amount(text):
    assert amount_in(text) is None


def test_a_whole_number_is_exact_and_never_a_guess():
    assert whole_in("7" * 60) == int("7" * 60)
    assert [whole_in(text) for text in ("2.5", "1.000", "2.5k")] == [None, None, 2500]


@pytest.mark.parametrize("text", ["10-1000", "$10 to $1,000", "10/1k", "10 \N{EN DASH} 1000"])
def test_a_range(text):
    assert range_in(text) == (10, 1000)
