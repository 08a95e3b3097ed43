"""The calculator at Free Bet and Spanish 21, against references and the real engine."""

from collections import Counter
from itertools import product

import pytest

from blackjack import casino, read_cards
from blackjack.analysis import chart, chart_value, edge, odds
from blackjack.analysis.coach import advise, grade
from blackjack.casino import Bet, Case, Move
from blackjack.strategy.chart import ROWS, Chart, cell_moves, chart_move, special_rows
from blackjack.strategy.players import charted_move
from tests.analysis.test_enumeration import Enumeration
from tests.support import rows, run


@pytest.mark.parametrize("case", rows("variant-hands.csv"), ids=lambda case: case["hand"])
def test_the_reference_hands(case):
    found = odds(case["hand"], case["up"], rules=case["rules"]).actions
    for move in ("stand", "hit", "double"):
        if case[move]:
            assert found[move].ev == pytest.approx(float(case[move]), abs=1e-9)
        else:
            assert move not in found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "percent"),  # By the specification's enumeration, in which splits are estimated.
    [("free-bet", 1.016), ("spanish-21", 0.777), ("spanish-21 S17 8D", 0.385)],
)
def test_the_house_edges(rules, percent):
    assert -100 * edge(rules=rules).ev == pytest.approx(percent, abs=0.02)


class SuitedEnumeration(Enumeration):
    """For a few cards of one deck. Only 6s, 7s and 8s are told apart by their suits."""

    def __init__(self, rules, shoe, chart=None):
        super().__init__(f"1D {rules}", "", chart)
        cards = read_cards(shoe)
        self.seen = [card for card in self.rules.deck if card not in cards]
        self.cards = {self.key(card): card for card in cards}
        self.shoe = Counter(map(self.key, cards))

    @staticmethod
    def key(card):
        return str(card) if card.value in (6, 7, 8) else card.value

    def candidates(self, view):
        """After a split, the move that `odds` finds best for the hand alone."""
        hands = view.seats[0].hands
        if self.chart:
            return [charted_move(view, self.chart)]
        if len(hands) == 1:
            return view.moves
        if Move.SPLIT in view.moves:
            return [Move.SPLIT]
        hand, case = hands[view.hand].cards, view.case
        best_first = odds(
            [card if card.value in (6, 7, 8) else card.value for card in hand],
            view.dealer[-1],
            rules=self.rules,
            seen=self.seen,
            free=case is Case.FREE,
            doubled=case is Case.DOUBLED,
        ).actions
        return [next(move for move in map(Move, best_first) if move in view.moves)]


TENS = "JS JH JD JC QS QH QD QC KS KH KD KC"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "hand", "up", "others"),
    [
        ("FREEBET SPL1", "9H 9S", "2C", "2H 2S 9D"),
        ("FREEBET SPL2 H17", "9H 9S", "6C", "2H 9D 9C"),
        ("FREEBET SPL3 LS", "9H 9S", "KC", "AH 9D 9C"),
        ("FREEBET SPL1", "5H 5S", "2C", "AH 4H"),
        ("FREEBET SPL2 RSA NDAS", "AH AS", "2C", "AD AC 9H"),
        ("FREEBET SPL1", "KH KS", "2C", "AH 9H"),
        ("SPANISH SPL1 LS", "8S 8H", "KC", "AH 6S 7S 7H"),
        ("SPANISH SPL1 NDAS", "7S 7H", "9C", "7D 6H 8H"),
        ("SPANISH SPL2 RSA H17", "AS AH", "9C", "AD 5H"),
        ("SPANISH SPL1", "4S 4H", "9C", "3H 9H"),
        ("SPANISH", "2S 3H", "KC", "AH 2H 4H 9H"),
        ("SPANISH", "6S 8S", "7H", "7S 7D 2H"),
    ],
)
def test_every_move_against_the_engine(rules, hand, up, others):
    tens = " ".join(card for card in TENS.split() if card not in f"{hand} {up}")
    engine = SuitedEnumeration(rules, f"{hand} {up} {others} {tens}")
    *held, up_key = map(engine.key, read_cards(f"{hand} {up}"))
    found = odds(hand, up, rules=engine.rules, seen=engine.seen).actions
    assert {Move(move): value.ev for move, value in found.items()} == pytest.approx(
        engine.move_values(held, up_key), abs=1e-11
    )


def bold_chart():
    """Its free hands, doubled hands and larger hands each play in their own way."""
    cells = dict.fromkeys(ROWS, "S") | {"H11": "Dh", "H12": "Dh", "S20": "Ds", "P9": "P", "PA": "P"}
    cells |= {"H12-free": "S", "H11-free": "H", "S20-free": "S", "S13-free": "Dh", "S13": "H"}
    cells |= {"H13-doubled": "Rs", "H12-doubled": "Rs", "H19": "Rs"}
    return Chart({row: (cell,) * 10 for row, cell in cells.items()}, {("H13", 3): ("Dh",) * 10})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "by_chart"),
    [("FREEBET SPL2 RSA", True), ("SPANISH SPL1 LS 6:5", True), ("SPANISH SPL1", False)],
)
def test_a_whole_round_against_the_engine(rules, by_chart):
    played = bold_chart() if by_chart else None
    shoe = "AH AS 2H 9H 9S 9D" if by_chart else "AH AS 9H"
    engine = SuitedEnumeration(rules, f"{shoe} {TENS}", played)
    found = chart_value(engine.rules, played, engine.seen).ev
    assert found == pytest.approx(engine.edge(), abs=1e-11)


def test_cards_without_suits_are_mixed():
    def hit(hand):
        return odds(hand, "5", rules="spanish-21").actions["hit"].ev

    assert hit("6 7") == hit("6H 7S") == hit("6S 7") < hit("6H 7H") < hit("6S 7S")
    assert odds("6S 7S 8S", "5", rules="spanish-21").actions["stand"].ev == 3


def test_a_free_hand_is_worth_its_chance_to_win():
    paid = run("odds 'T 7' --vs 8 --rules 'free-bet LS' --json").json["actions"]
    free = run("odds 'T 7' --vs 8 --rules 'free-bet LS' --free --json").json
    assert free["actions"]["stand"]["ev"] == pytest.approx(paid["stand"]["win"])
    assert (next(iter(paid)), free["best"]) == ("stand", "hit")
    assert "surrender" in paid.keys() - free["actions"].keys()


@pytest.mark.slow
def test_the_charts_have_what_is_well_known_of_the_games():
    free_bet, spanish = chart(rules="free-bet"), chart(rules="spanish-21")
    for row, up in product(("H9", "H10", "H11", "P5"), range(1, 11)):
        assert cell_moves(free_bet, row, 2, up) == ("double", "hit")
    assert cell_moves(free_bet, "H17-free", 2, 8) == ("hit",)
    assert set(spanish.rows["H12"]) == {"H"}
    assert [chart_move(spanish, hand, 6, ["hit", "stand"]) for hand in ([9, 5], [2] * 7)] == [
        "stand",
        "hit",
    ]
    assert chart_move(spanish, [6, 8], 6, ["hit", "stand"], Case.SPADES) == "hit"
    assert special_rows(spanish)["H17-doubled"] == ("S",) * 9 + ("Rs",)
    assert special_rows(spanish)["H14-doubled"] == ("S",) * 6 + ("Rs",) * 4


def view_after(rules, cards, moves, bankroll=1000):
    table = casino.Table(rules, cards=cards, bankroll=bankroll)
    table.apply(Bet(10))
    for move in moves.split():
        table.apply(Move(move))
    return table.view


@pytest.mark.slow
def test_the_coach_knows_free_hands_rescues_and_suits():
    on_a_free_hand = view_after("free-bet", "9H KC 9D 8S KH 8D", "split stand")
    assert grade(on_a_free_hand, "stand").charted == "hit"
    doubled = view_after("spanish-21", "6H KC 5D 9S 2H", "double")
    assert (advise(doubled).best, advise(doubled).actions["surrender"].ev) == ("surrender", -1)
    assert grade(doubled, "stand").cost > 0
    for cards, move in (("6S KC 8S 6H", "hit"), ("6S KC 8H 6H", "stand")):
        assert grade(view_after("spanish-21", cards, ""), "stand").charted == move


def test_the_coach_counts_on_no_double_that_the_chips_cannot_pay():
    rich, poor = (advise(view_after("spanish-21", "2H KC 3D 6S", "", chips)) for chips in (99, 10))
    assert poor.actions.keys() == {"hit", "stand", "surrender"}
    assert poor.actions["hit"].ev < rich.actions["hit"].ev
    penniless = advise(view_after("free-bet", "4H KC 4D 6S", "", bankroll=10))
    assert (penniless.best, "double" in penniless.actions) == ("split", False)
