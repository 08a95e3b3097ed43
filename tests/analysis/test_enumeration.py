"""The calculators against a slow enumeration that deals every card through the real engines."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from blackjack import Card, Rank, Result, Suit, casino, lab
from blackjack.analysis import OddsError, chart_value, edge, odds
from blackjack.casino import Bet, Move, Phase
from blackjack.strategy.chart import ROWS, Chart, chart_move

NAMES = dict(enumerate("A23456789T", 1))
VALUES = {name: value for value, name in NAMES.items()}
CARDS = {value: Card(Rank((value - 2) % 13), Suit.SPADES) for value in NAMES}


class NeedsCard(Exception):
    pass


class Enumeration:
    """Plays a round from the start for each sequence of cards, knowing only what a player would.

    The hole card is a hidden variable: a position is a list of worlds, one for each hole card
    that agrees with what has been seen, each with its chance.
    """

    cards = CARDS

    def __init__(self, rules, shoe, chart=None):
        self.chart = chart
        self.rules = casino.Rules.parse(rules)
        self.shoe = Counter(VALUES[name] for name in shoe)
        self.unsplit_values = cache(self._unsplit_values)

    def view(self, cards, moves):
        queue = iter(cards)

        def draw():
            for value in queue:
                return self.cards[value]
            raise NeedsCard

        table = casino.Table(self.rules, rng=RNG)
        table._shoe.draw = draw
        table.apply(Bet(1))
        for move in (*moves, None):
            if table.view.phase is Phase.INSURANCE:
                table.apply(Move.DECLINE)
            if move and not table.view.over:  # The peek may end the round after a decline.
                table.apply(move)
        return table.view

    def next_cards(self, cards, chance):
        left = self.shoe - Counter(cards)
        assert left, "the shoe ran out"
        return [((*cards, value), chance * n / left.total()) for value, n in left.items()]

    def deal(self, first, second, up):
        """The worlds after the deal, given these three cards."""
        if not self.rules.peek:
            return [((first, second, up), 1)]
        holes = self.next_cards((first, second, up), 1)
        return [((first, cards[-1], second, up), chance) for cards, chance in holes]

    def value(self, worlds, moves):
        """The net result, summed over the worlds by their chances."""
        total, waiting, asked, views = 0, {}, [], set()
        for cards, chance in worlds:
            try:
                view = self.view(cards, moves)
            except NeedsCard:
                for longer, share in self.next_cards(cards, chance):
                    waiting.setdefault(longer[-1], []).append((longer, share))
                continue
            if view.over:
                total += chance * float(view.seats[0].net)
            else:
                asked.append((cards, chance))
                views.add(view)
        total += sum(self.value(group, moves) for group in waiting.values())
        if asked:
            (view,) = views
            total += max(self.value(asked, (*moves, move)) for move in self.candidates(view))
        return total

    def candidates(self, view):
        """Before a split any move. After one, a resplit or what is best without a split."""
        hands = view.seats[0].hands
        if self.chart:
            return [self.charted(view)]
        if len(hands) == 1:
            return view.moves
        if Move.SPLIT in view.moves:
            return [Move.SPLIT]
        cards = tuple(card.value for card in hands[view.hand].cards)
        values = self.unsplit_values(cards, view.dealer[-1].value)
        legal = [move for move in (Move.STAND, Move.HIT, Move.DOUBLE) if move in view.moves]
        return [max(legal, key=lambda move: round(values[move], 12))]

    def charted(self, view):
        cards = [card.value for card in view.seats[0].hands[view.hand].cards]
        early = view.phase is Phase.EARLY_SURRENDER
        legal = ["hit", "stand", "double", "split", "surrender"]
        legal = legal if early else [move.value for move in view.moves]
        move = Move(chart_move(self.chart, cards, view.dealer[-1].value, legal))
        return move if move in view.moves else Move.DECLINE

    def move_values(self, hand, up, splits=True):
        """At the hand's first decision or, with more than two cards, after its hits."""
        dealt = self.deal(*hand[:2], up)
        worlds = [w for w in dealt if not (self.rules.peek and {w[0][1], up} == {1, 10})]
        early = self.view(worlds[0][0], ()).phase is Phase.EARLY_SURRENDER
        for value in hand[2:]:
            worlds = [w for world in worlds for w in self.next_cards(*world) if w[0][-1] == value]
        before = (Move.DECLINE,) * early + (Move.HIT,) * len(hand[2:])
        lines = {move: (*before, move) for move in self.view(worlds[0][0], before).moves}
        if early and len(hand) == 2:
            worlds, lines[Move.SURRENDER] = dealt, (Move.SURRENDER,)
        known = sum(chance for _, chance in worlds)
        return {
            move: self.value(worlds, line) / known
            for move, line in lines.items()
            if splits or move is not Move.SPLIT
        }

    def _unsplit_values(self, hand, up):
        return self.move_values(hand, up, splits=False)

    def edge(self):
        deals = [((), 1)]
        for _ in range(3):
            deals = [longer for deal in deals for longer in self.next_cards(*deal)]
        return sum(chance * self.value(self.deal(*cards), ()) for cards, chance in deals)


RNG = Random(0)


def gone(shoe):
    """The cards that one deck lacks, if it holds only this shoe."""
    deck = Counter("A23456789" * 4 + "T" * 16)
    return " ".join((deck - Counter(shoe)).elements())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "shoe", "hand", "up"),
    [
        ("ENHC", "AA5566TTTTTTTT", "65", "T"),
        ("ENHC LS H17", "AA66699TTTTTTT", "T6", "A"),
        ("ENHC SPL2", "A8888TTTTTTTTT", "88", "T"),
        ("ENHC RSA", "AAAA99TTTTTTTT", "AA", "T"),
        ("ENHC SPL1 D10", "A33888TTTTTTTT", "88", "T"),
        ("SPL2", "A8888TTTTTTTTT", "88", "T"),
        ("SPL2 RSA H17", "AAAA66TTTTTTTT", "AA", "6"),
        ("SPL2 D9 NDAS", "44446TTTTTTTTTT", "44", "6"),
        ("SPL3", "A799TTTTTT889", "TT", "7"),
        ("SPL1 1:1", "A2299TTTTTTTT", "99", "A"),
        ("CHARLIE5", "AA22334TTTTTTT", "23", "T"),
        ("CHARLIE5 SPL1", "AAA2222TTTTTTTTT", "22", "T"),
        ("CHARLIE5 ENHC LS", "AAA2233TTTTTTT", "A2", "A"),
        ("CHARLIE6 H17", "AAA22226TTTTTT", "22A", "6"),
        ("CHARLIE7", "AAAA22233TTTTT", "A2A2", "T"),
        ("ES SPL1", "AA889TTTTTTTT", "88", "A"),
        ("ES DA3", "AA2369TTTTTTT", "236", "T"),
        ("ES10", "AA669TTTTTTT", "T6", "A"),
        ("ES10 LS", "AA669TTTTTTT", "T6", "A"),
        ("ES10 LS", "AA669TTTTTTT", "T6", "T"),
        ("ES10 LS ENHC", "AA669TTTTTTT", "T6", "A"),
        ("ES ENHC", "AA669TTTTTTT", "T6", "T"),
        ("OBO LS SPL2", "AA3888TTTTTTTTT", "88", "T"),
        ("OBO ES DA3 CHARLIE5", "AA22349TTTTTTT", "23", "A"),
        ("HSA", "AAA569TTTTTTTTT", "AA", "9"),
        ("HSA RSA SPL2 ENHC", "AAAA5TTTTTTTTTTT", "AA", "T"),
        ("HSA DA3 CHARLIE5", "AAAA226TTTTTTTTT", "AA", "6"),
        ("DA3", "A22346TTTTTTTT", "23", "6"),
        ("DA3 D10 ENHC", "A223459TTTTTTT", "23", "T"),
        ("DA3 SPL2", "333446TTTTTTTTTTT", "33", "6"),
        ("DA3 NDAS D9 SPL1", "33446TTTTTTTTTT", "33", "6"),
        ("DA3 CHARLIE5 SPL1", "A22236TTTTTTTTT", "22", "6"),
    ],
)
def test_casino_moves(rules, shoe, hand, up):
    expected = Enumeration(rules, shoe).move_values([VALUES[name] for name in hand], VALUES[up])
    actions = odds(hand, up, rules=f"1D {rules}", seen=gone(shoe)).actions
    assert {Move(move): value.ev for move, value in actions.items()} == pytest.approx(
        expected, abs=1e-11
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "shoe"),
    [
        ("ENHC LS SPL1 6:5", "AA66TTTTTTTTT"),
        ("SPL2 RSA H17 1:1", "AAA7TTTTTTTTTT"),
        ("CHARLIE5 SPL1 D10", "AA22TTTTTTTTT"),
        ("ES HSA SPL1 7:5", "AA66TTTTTTTTT"),
        ("OBO ES10 LS DA3 SPL1 2:1", "A335TTTTTTTTT"),
    ],
)
def test_casino_edge(rules, shoe):
    found = edge(rules=f"1D {rules}", seen=gone(shoe)).ev
    assert found == pytest.approx(Enumeration(rules, shoe).edge(), abs=1e-11)


def bold_chart():
    """Makes every kind of move, and goes by the number of cards."""
    cells = dict.fromkeys(ROWS, "S") | {"H6": "H", "H8": "H", "H11": "Dh", "H13": "Rh", "S14": "Dh"}
    cells |= {"H9": "Dh", "S16": "Ds", "P3": "P", "PA": "Rp", "H15": "Rs"}
    rows = {row: (cell,) * 10 for row, cell in cells.items()}
    return Chart(rows, {("H9", 3): ("H",) * 10, ("S17", 3): ("Ds",) * 10})


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["ES10 HSA DA3 SPL2", "OBO LS DA3 NDAS", "ENHC HSA DA3 D10"])
def test_the_value_of_a_chart(rules):
    shoe = "AA3335" + "T" * 10
    found = chart_value(casino.Rules.parse(f"1D {rules}"), bold_chart(), gone(shoe)).ev
    assert found == pytest.approx(Enumeration(rules, shoe, bold_chart()).edge(), abs=1e-11)


@pytest.mark.parametrize(
    ("rules", "shoe", "hand", "up"),
    [
        ("HSA", "AA22239T", "AA", "9"),
        ("PEEK", "88889TTTT", "88", "9"),
        ("PEEK", "22234T", "23", "4"),
        ("ENHC", "TT9", "TT", "9"),
    ],
)
def test_a_shoe_that_can_run_out_is_refused(rules, shoe, hand, up):
    with pytest.raises(AssertionError, match="ran out"):
        Enumeration(rules, shoe).move_values([VALUES[name] for name in hand], VALUES[up])
    with pytest.raises(OddsError, match="too few cards"):
        odds(hand, up, rules=f"1D {rules}", seen=gone(shoe))


def lab_net(deck, cards, moves, roll):
    game = lab.Game(dealer_draws=roll, rng=RNG)
    queue = iter(cards)

    def deal(owner):
        for value in queue:
            return CARDS[value]
        raise NeedsCard

    game._deck.deal = deal
    first, hole, second, up = (deal(0) for _ in range(4))
    game._hands, game._dealer = [lab.Hand((first, second))], [hole, up]
    try:
        for move in moves:
            game.apply(move)
    except NeedsCard:
        left = deck - Counter(cards)
        nets = (n * lab_net(deck, (*cards, value), moves, roll) for value, n in left.items())
        return sum(nets) / left.total()
    return {Result.WIN: 1, Result.PUSH: 0, Result.LOSE: -1}[game.view.hands[0].result]


@pytest.mark.parametrize(("move", "up"), [("hold", "A"), ("draw", "A"), ("draw", "9")])
def test_a_lab_hand_of_four_cards(move, up):
    shoe = "AAA233559TTT"
    deck = Counter(VALUES[name] for name in shoe)
    holes = deck - Counter([1, 2, 3, 5, VALUES[up]])
    moves = [lab.Move.DRAW, lab.Move.DRAW, lab.Move(move)]
    expected = sum(
        n * lab_net(deck, (1, hole, 2, VALUES[up], 3, 5), moves, roll)
        for hole, n in holes.items()
        for roll in range(4)
    ) / (4 * holes.total())
    assert odds("A235", up, rules="lab", seen=gone(shoe)).actions[move].ev == pytest.approx(
        expected, abs=1e-12
    )
