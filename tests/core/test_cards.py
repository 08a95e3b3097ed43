import pytest

from blackjack import Card, CardError, Rank, Suit, hand_total, is_soft, read_cards


def test_suits_and_ranks_are_the_assignments_indices():
    assert [suit.name for suit in map(Suit, range(4))] == ["DIAMONDS", "HEARTS", "CLUBS", "SPADES"]
    labels = [Card(Rank(index), Suit.SPADES).label() for index in range(13)]
    assert " ".join(labels) == "2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ A♠"
    assert [Card(Rank.TWO, suit).label() for suit in Suit] == ["2♦", "2♥", "2♣", "2♠"]


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [
        ("2 3 4 5 6 7 8 9", 44, False),
        ("T J Q K", 40, False),
        ("A K", 21, True),
        ("A A", 12, True),
        ("A A 9", 21, True),
        ("A A T", 12, False),
        ("A 6 5", 12, False),
    ],
)
def test_totals(cards, total, soft):
    assert (hand_total(read_cards(cards)), is_soft(read_cards(cards))) == (total, soft)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("AS 10h Td", "AS TH TD"),
        ("A♠ ♥5", "AS 5H"),
        ("A ♥5", "AD 5H"),
        ("♥5♠A", "5H AS"),
        ("A♥5♠", "AH 5S"),
        ("A♠\ufe0f K ♥", "AS KH"),
        ("A 8 K", "AD 8D KD"),
        (" a,8 , k,", "AD 8D KD"),
        ("A7", "AD 7D"),
        ("TT", "TD TH"),
        ("1010", "TD TH"),
        ("AcKd", "AC KD"),
        ("A AD", "AH AD"),
        ("", ""),
    ],
)
def test_notations(typed, cards):
    assert " ".join(map(str, read_cards(typed))) == cards


@pytest.mark.parametrize(
    "typed", ["1", "11", "AX", "S", "A♠♠", "0", "ace", "A;K", "\u212a", "A\u017f"]
)
def test_what_is_no_card_is_quoted(typed):
    with pytest.raises(CardError, match=typed):
        read_cards(typed)


@pytest.mark.parametrize("typed", ["AS AS", "A A A A A", "AS A A A A"])
def test_no_more_copies_than_the_deck_holds(typed):
    with pytest.raises(CardError, match="too many of A"):
        read_cards(typed)
    assert len(read_cards(typed, decks=2)) == len(typed.split())
