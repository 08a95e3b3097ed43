"""Free Bet and Spanish 21 in the engine, against whole games and a referee of its own."""

import json
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from blackjack import IllegalAction, casino
from blackjack.casino import Bet, Move, Rules
from blackjack.core.cards import CARD_NAMED
from tests.support import assert_refused, outcome, records, rows, run

BET = 10


@pytest.mark.parametrize("case", rows("variant-games.csv"), ids=lambda case: case["case"])
def test_a_whole_game(case, tmp_path):
    options = " ".join(
        f"--{name} '{case[name]}'" for name in ("rules", "players", "bankroll", "bet", "cards")
    )
    assert run(f"{options} --games 1 --log {tmp_path}/log", case["answers"]).status == 0
    (record,) = records(tmp_path / "log")
    found = outcome(record), record["dealer"]["total"], record["seats"][0]["net"]
    assert found == (case["hands"], int(case["dealer"]), int(case["net"]))


def points(card):
    return {"A": 1, "J": 10, "Q": 10, "K": 10, "T": 10}.get(card[0]) or int(card[0])


def total(cards):
    hard = sum(map(points, cards))
    return hard + 10 if hard <= 11 and any(card[0] == "A" for card in cards) else hard


def pay_for_21(cards):
    if sorted(card[0] for card in cards) in (list("678"), list("777")):
        suits = {card[1] for card in cards}
        return 3 if suits == {"S"} else 2 if len(suits) == 1 else Fraction(3, 2)
    return {2: 1, 3: 1, 4: 1, 5: Fraction(3, 2), 6: 2}.get(len(cards), 3)


class Referee:
    """Plays one round for one seat from the written rules. It shares no code with the engine."""

    def __init__(self, words, cards, chips, rng):
        self.words, self.cards, self.rng = words.split(), iter(cards), rng
        self.is_spanish = "SPANISH" in self.words
        self.spare = chips - BET
        self.liked = rng.choice([["split"] * 9, ["hit"] * 20, ["hit", "hit", "double"] * 3])
        self.asked = []  # The legal answers to each question, and the one given.
        first, hole, second, up = (next(self.cards) for _ in range(4))
        self.dealer = [hole, up]
        self.hands = [{"cards": [first, second], "bet": BET, "free": 0, "end": ""}]
        insured = up[0] == "A" and self.spare >= 5 and self.ask({"insure", "decline"}) == "insure"
        self.spare -= 5 * insured
        self.dealer_natural = total(self.dealer) == 21
        self.natural = total([first, second]) == 21
        if not self.dealer_natural:
            for hand in self.hands:  # It grows with each split.
                self.play(hand)
            while any(map(self.waits, self.hands)) and self.dealer_hits():
                self.dealer.append(next(self.cards))
        self.nets = [self.net(hand) for hand in self.hands]
        self.total_net = sum(self.nets) + insured * (10 if self.dealer_natural else -5)

    def ask(self, legal):
        liked = [move for move in self.liked if move in legal]
        answer = self.rng.choice(sorted(legal) + liked)
        self.asked.append((legal, answer))
        return answer

    def is_free(self, move, cards):
        if self.is_spanish or len(cards) != 2:
            return False
        return total(cards) in (9, 10, 11) if move == "double" else points(cards[0]) != 10

    def legal(self, cards):
        is_split = len(self.hands) > 1
        is_ace = is_split and cards[0][0] == "A"
        legal = {"stand"}
        if self.is_spanish or not is_ace:
            legal.add("hit")
            if (self.is_spanish or len(cards) == 2) and not (is_split and "NDAS" in self.words):
                legal.add("double")
        most = 1 + next(int(word[3]) for word in self.words if word.startswith("SPL"))
        is_pair = len(cards) == 2 and points(cards[0]) == points(cards[1])
        if is_pair and len(self.hands) < most and (not is_ace or "RSA" in self.words):
            legal.add("split")
        if "LS" in self.words and len(cards) == 2 and not is_split:
            legal.add("surrender")
        if self.spare < BET:
            legal -= {move for move in ("double", "split") if not self.is_free(move, cards)}
        return legal

    def stake(self, hand, is_free):
        hand["free" if is_free else "bet"] += BET
        self.spare -= 0 if is_free else BET

    def play(self, hand):
        cards = hand["cards"]
        while not hand["end"]:
            if len(cards) == 1:
                cards.append(next(self.cards))
            if total(cards) >= 21 or len(self.legal(cards)) == 1:
                return
            move = self.ask(self.legal(cards))
            if move == "hit":
                cards.append(next(self.cards))
            elif move == "split":
                is_free = self.is_free(move, cards)
                new = {"cards": [cards.pop()], "bet": 0, "free": 0, "end": ""}
                self.stake(new, is_free)
                place = next(n for n, each in enumerate(self.hands) if each is hand)
                self.hands.insert(place + 1, new)
            elif move == "double":
                self.stake(hand, self.is_free(move, cards))
                cards.append(next(self.cards))
                is_asked = self.is_spanish and total(cards) < 21
                is_rescued = is_asked and self.ask({"stand", "surrender"}) == "surrender"
                hand["end"] = "rescue" if is_rescued else "double"
            else:
                hand["end"] = move

    def waits(self, hand):
        most = 20 if self.is_spanish else 21
        is_given_up = hand["end"] in ("surrender", "rescue")
        return total(hand["cards"]) <= most and not (self.natural or is_given_up)

    def dealer_hits(self):
        is_soft_17 = total(self.dealer) == 17 and sum(map(points, self.dealer)) == 7
        return total(self.dealer) < 17 or (is_soft_17 and "H17" in self.words)

    def net(self, hand):
        mine, dealers = total(hand["cards"]), total(self.dealer)
        if self.natural:
            if self.dealer_natural and not self.is_spanish:
                return 0
            return 12 if "6:5" in self.words else 15
        if self.dealer_natural or mine > 21:
            return -hand["bet"]
        if hand["end"] in ("surrender", "rescue"):
            return -5 if hand["end"] == "surrender" else -10
        if self.is_spanish and mine == 21:
            return hand["bet"] * (1 if hand["end"] == "double" else pay_for_21(hand["cards"]))
        if mine == dealers or (dealers == 22 and not self.is_spanish):
            return 0
        return hand["bet"] + hand["free"] if dealers > 21 or mine > dealers else -hand["bet"]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["FREEBET", "SPANISH"])
def test_random_games_agree_with_a_referee(game):
    rng, reasons = Random(game), Counter()
    options = "S17 H17", "3:2 6:5", "DAS NDAS", "SPL1 SPL2 SPL3", "RSA NRSA", "LS NS"
    # Shoes of a few ranks and suits bring the splits and the bonuses that are rare otherwise.
    for _ in range(1200):
        words = " ".join(["8D", game, *(rng.choice(each.split()) for each in options)])
        ranks = rng.choice(
            ["A23456789JQK", "678K", "6789", "678A", "A234", "A28K", "4567Q", "AJQK9"]
        )
        shoe = [rank + suit for rank in ranks for suit in rng.choice(["SH", "SHDC"])] * 8
        cards, chips = rng.sample(shoe, 60), rng.choice([10, 20, 35, 1000, 1000])
        if rng.random() < 0.5:  # One suit comes first.
            cards.sort(key=lambda card: card[1], reverse=rng.random() < 0.5)
        referee = Referee(words, cards, chips, rng)

        table = casino.Engine(words, bankroll=chips, cards=[CARD_NAMED[card] for card in cards])
        table.apply(Bet(BET))
        for legal, answer in referee.asked:
            assert {move.value for move in table.view.moves} == legal
            table.apply(Move(answer))
        view, (seat,) = table.view, table.view.seats
        assert view.over
        assert list(map(str, view.dealer)) == referee.dealer
        assert [(list(map(str, each.cards)), each.bet, each.free) for each in seat.hands] == [
            (each["cards"], each["bet"], each["free"]) for each in referee.hands
        ]
        assert [hand.net for hand in seat.hands] == referee.nets
        assert seat.bankroll - chips == referee.total_net
        _, restored = casino.Engine.restore(json.loads(json.dumps(table.transcript())))
        assert restored.view == view
        reasons.update(hand.reason for hand in seat.hands)
    rare = ["22 pushes", "costs nothing", "stake wins"]
    if game == "SPANISH":
        rare = ["rescue", "7 cards", "of spades", "of one suit", "no bonus"]
    assert [words for words in rare if not any(words in reason for reason in reasons)] == []


def test_a_spanish_shoe_has_no_10s_even_after_it_is_restored():
    table = casino.Engine("1D SPANISH 90%", rng=Random(1))
    for _ in range(4):
        table.apply(Bet(1))
        while not table.view.over:
            table.apply(table.view.moves[-1] if Move.STAND not in table.view.moves else Move.STAND)
        _, restored = casino.Engine.restore(table.transcript())
        cards = [*restored._shoe.cards, *restored.view.seen]
        assert Counter(cards) == Counter(
            card for name, card in CARD_NAMED.items() if name[0] != "T"
        )
        table.next_round()


def test_a_doubled_hand_may_only_be_kept_or_rescued():
    table = casino.Table("SPANISH", cards="6H KC 5D 9S 2H")
    table.apply(Bet(10))
    table.apply(Move.DOUBLE)
    with pytest.raises(IllegalAction, match="only stand or surrender"):
        table.apply(Move.HIT)


def test_the_record_parts_chips_from_free_stakes(tmp_path):
    options = "--rules free-bet --players 1 --bet 10 --games 1 --cards '8H KC 8D KS 3H 2D 9D'"
    said = run(f"{options} --log {tmp_path}/log", "split double stand").prose
    (record,) = records(tmp_path / "log")
    hands = [(each["bet"], each["free"], each["net"]) for each in record["seats"][0]["hands"]]
    assert hands == [(10, 10, -10), (0, 10, 0)]
    assert "It is free to split." in said
    assert "doubles to 10 + 10 free" in said
    assert "hand 2 loses: the dealer's 20 beats 17, but a free stake costs nothing." in said


def test_to_insure_a_natural_that_always_wins_is_not_even_money():
    said = run("--rules spanish-21 --players 1 --bet 10 --games 1 --cards 'AH 9C KD AS'", "y").prose
    assert "insure for 5?" in said
    assert "even money" not in said.lower()


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("Spanish 21", "6D H17 DAS RSA LS SPANISH"),
        ("spanish 21, 8 decks, dealer stands on soft 17", "8D S17 DAS RSA LS SPANISH"),
        ("Free Bet Blackjack", "6D H17 DAS RSA FREEBET"),
        ("2d freebet", "2D FREEBET"),
        ("downtown spanish", "2D H17 65% SPANISH"),
    ],
)
def test_the_names_of_the_games(typed, means):
    assert Rules.parse(typed) == Rules.parse(means)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rules FREEBET SPANISH", "disagree"),
        ("rules spanish-21 ENHC", "SPANISH and ENHC cannot go together"),
        ("rules free-bet OBO", "FREEBET and OBO cannot go together"),
        ("rules european FREEBET", "FREEBET and D9 cannot go together"),
        ("rules 'Blackjack Switch'", "Switch is not dealt here: its strategy differs"),
        ("rules 'double exposure'", "Double Exposure is not"),
        ("rules pontoon", "Pontoon is not"),
        ("rules 'Super Fun 21'", "Super Fun 21 is not"),
        ("--rules spanish-21 --cards '10H 5D'", "no 10s"),
        ("side-bets --rules spanish-21 --seen TH", "no 10s"),
        ("odds '10 6' --vs K --rules spanish-21", "no 10s"),
        ("odds 'K 6' --vs TH --rules spanish-21", "no 10s"),
        ("odds 'T 6' --vs 5 --free", "no free hands"),
        ("odds 'T 6 2' --vs 5 --doubled --rules free-bet", "no move after a double"),
        ("--rules spanish-21 --count hi-lo", "no counting at Spanish 21"),
        ("indices --rules free-bet", "no counting at Free Bet"),
        ("counts --rules free-bet --spread 1-8", "no counting"),
        ("simulate --rules spanish-21 --rounds 1000 --spread 1-8", "no counting"),
        ("plan --rules free-bet --money 10000 --limits 10-500", "no counting"),
        ("drill true-count --rules spanish-21", "no counting"),
        ("drill exam --rules free-bet --count ko", "no counting"),
        ("learn tags --rules free-bet", "no counting"),
        ("learn pairs --rules spanish-21", "ordinary blackjack"),
    ],
)
def test_what_is_refused(arguments, cause):
    assert_refused(run(arguments), cause)


def test_side_bets_go_by_the_deck():
    (pairs,) = run("side-bets perfect-pairs --rules spanish-21 --json").json["bets"]
    # Of the other 287 cards, 5 are the same card, 6 its colour, and 12 the other colour.
    assert pairs["ev"] == pytest.approx((5 * 25 + 6 * 12 + 12 * 6 - 264) / 287)
