"""The one surface through which both games are read. Where they differ, their rules say so."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from blackjack import casino, lab
from blackjack.casino.seats import OpenHand
from blackjack.core.cards import BEST_TOTAL, Card
from blackjack.core.rounds import Phase, Transcript, computer_names, person_key

Rules = lab.Rules | casino.Rules
Engine = lab.Game | casino.Engine
View = lab.View | casino.View
Hand = lab.Hand | casino.Hand
Move = lab.Move | casino.Move
Action = Move | casino.Bet

LAB = lab.Rules()


class SeatedGame:
    """One game or round, with who sat where."""

    def __init__(
        self,
        engine: Engine,
        names: Sequence[str],
        computers: int = 0,
        carries_chips: bool = False,
        count: str | None = None,
        own_moves: int | None = None,
        repertoire: Mapping[str, Any] | None = None,
        helped_moves: Sequence[int] | None = None,
    ) -> None:
        self.engine = engine
        self.names = names  # For each seat.
        self.computers = computers  # They have the first seats.
        self.carries_chips = carries_chips  # Whether the stakes are the people's saved chips.
        self.count = count  # The count by which the people play, if they do.
        self.own_moves = own_moves  # If the game was ended for the people: the moves before that.
        self.repertoire = repertoire  # Their index plays, as saved, if not all the computed ones.
        self.helped_moves = helped_moves  # The numbers of the moves that came after a hint.
        self.key = os.urandom(8).hex()
        self.steps: Sequence[tuple[View, Move]] = ()  # Once restored: each move, with its view.

    @property
    def people(self) -> dict[int, str]:
        """The name at each seat that is not a computer's."""
        return dict(enumerate(self.names[self.computers :], start=self.computers))

    @property
    def persons(self) -> list[str]:
        """Each person's name once, however many seats they have."""
        return list(dict.fromkeys(self.names[self.computers :]))

    @property
    def is_watched(self) -> bool:
        """Whether cards were dealt, but to no person."""
        view = self.engine.view
        return bool(view.dealer) and not any(view.seats[seat].hands for seat in self.people)

    def seats_of(self, name: str) -> list[int]:
        """A person's spots, which are side by side."""
        return [seat for seat, sitter in self.people.items() if sitter == name]

    @property
    def casino_engine(self) -> casino.Engine:
        """For what is done only at a casino table."""
        assert isinstance(self.engine, casino.Engine)
        return self.engine

    def follow_seating(self) -> None:
        """Name the seats anew, since a casino table's may change until the deal."""
        engine = self.casino_engine
        names = computer_names(engine.computers)
        for name, spots in zip(self.persons, engine.spots, strict=True):
            names += [name] * spots
        self.names = names
        self.computers = engine.computers

    def belongs_to(self, names: Collection[str]) -> bool:
        """Whether all the people in this game are among those named."""
        present = set(map(person_key, names))
        return all(person_key(name) in present for name in self.persons)

    def note_help(self) -> None:
        """The next move comes after a hint, or beside the chart or the coach's odds."""
        next_move = len(self.engine.transcript()["moves"])
        self.helped_moves = [*(self.helped_moves or ()), next_move]

    def was_helped(self, step: int) -> bool:
        return step in (self.helped_moves or ())

    def is_own(self, step: int) -> bool:
        """Whether this move was chosen, and not made for people who did not resume."""
        return self.own_moves is None or step < self.own_moves


def read_rules(rules: str | Rules) -> Rules:
    if not isinstance(rules, str):
        return rules
    return LAB if rules.strip().lower() == str(LAB) else casino.Rules.parse(rules)


def casino_only(rules: Rules) -> casino.Rules:
    """For all that needs bets or a shoe."""
    if not isinstance(rules, casino.Rules):
        raise casino.RulesError("the lab game has no bets and no shoe; choose casino rules")
    return rules


def nearest_casino(rules: Rules) -> casino.Rules:
    """These rules or, in place of the lab's, the usual casino's."""
    return rules if isinstance(rules, casino.Rules) else casino.Rules()


def legal_moves(rules: Rules, values: Sequence[int], up: int, hands: int = 1) -> tuple[str, ...]:
    """The moves for some card values, in a chart's words. `hands` counts the seat's split hands."""
    if isinstance(rules, casino.Rules):
        return tuple(move.value for move in casino.legal_moves(rules, values, up, hands))
    if len(values) >= rules.card_limit or sum(values) > BEST_TOTAL:
        return ()
    return "hit", "stand"


def view_of_hand(
    rules: Rules, cards: Sequence[Card], up: Card, moves: Sequence[str], case: casino.Case
) -> View:
    """A lone player's turn with these cards and these of a chart's moves, and nothing else seen."""
    dealer = (None, up) if rules.has_hole_card else (up,)
    if not isinstance(rules, casino.Rules):
        return lab.View(dealer, None, None, (lab.Hand(tuple(cards)),), turn=0, round=len(cards) - 1)
    hand = OpenHand(bet=1)
    if case is casino.Case.FREE:
        hand.bet, hand.free = 0, 1
    elif case is casino.Case.DOUBLED:
        hand.bet, hand.doubled = 2, True
    for card in cards:
        hand.add(card)
    table = casino.Table(rules).view
    return table._replace(
        phase=Phase.PLAY,
        moves=tuple(map(casino.Move, moves)),
        seats=(table.seats[0]._replace(bet=1, has_bet=True, hands=(hand.freeze(),)),),
        dealer=dealer,
        cards_left=table.cards_left - len(cards) - len(dealer),
    )


def hand_in_play(view: View) -> Hand:
    assert view.turn is not None
    return view.seats[view.turn].hands[view.hand]


def bet_limits(view: casino.View) -> tuple[int, int]:
    """The least and the most that the seat whose turn it is can bet."""
    least, most = view.limits
    if view.phase is Phase.SIDE_BET:
        least, most = 0, casino.MAX_SIDE_STAKE
    spare = int(view.seats[view.turn or 0].spare)
    if most is None:
        return least, spare
    return least, min(most, spare)


def up_value(view: View) -> int:
    """The value of the dealer's up card, while the players have their turns."""
    assert view.dealer[-1]
    return view.dealer[-1].value


def replay(transcript: Transcript) -> tuple[Sequence[tuple[View, Move]], Engine]:
    """Each move with the view before it, and the engine after them all."""
    if transcript["rules"] == str(LAB):
        return lab.Game.restore(transcript)
    return casino.Engine.restore(transcript)
