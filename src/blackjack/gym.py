"""The casino game for reinforcement learning: `gymnasium.make("blackjack.gym:Casino-v0")`."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

import numpy as np

from blackjack import casino
from blackjack.analysis.hand_query import game_of
from blackjack.casino import Case, Move, Phase
from blackjack.core.cards import BEST_TOTAL, values_of
from blackjack.games import casino_only
from blackjack.strategy.chart import hand_kind

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.msg = "blackjack.gym needs Gymnasium: pip install gymnasium"
    raise

__all__ = ["CASES", "MOVES", "CasinoEnv", "Observation", "observe"]

MOVES = Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER  # By action.
CASES = tuple(Case)
_BET = casino.Bet(1)

_Info = dict[str, Any]


class Observation(NamedTuple):
    """The first three are those of Gymnasium's own Blackjack-v1. A yes is 1, and a no 0."""

    total: int
    up: int  # An ace is 1.
    soft: int
    pair: int
    cards: int  # How many the hand has.
    case: int  # Its place in CASES. It is 0 but in Free Bet and Spanish 21.
    can_hit: int
    can_double: int
    can_split: int
    can_surrender: int


# How many values each field can have, from 0 up.
_SIZES = Observation(BEST_TOTAL + 11, 11, 2, 2, BEST_TOTAL + 2, len(CASES), 2, 2, 2, 2)


def observe(view: casino.View) -> Observation:
    """The hand in play or, once the round is over, the first seat's last hand."""
    if not view.dealer:
        raise ValueError("no cards are dealt yet, so there is nothing to observe")
    hands = view.seats[view.turn or 0].hands
    hand = hands[-1 if view.over else view.hand]
    values = values_of(hand.cards)
    up_card = view.dealer[1 if view.rules.has_hole_card else 0]
    assert up_card
    moves = view.moves
    if Move.DECLINE in moves:  # The question comes before the hand's turn.
        moves = casino.legal_moves(view.rules, values, up_card.value)
    case = Case.PLAIN if view.over else view.case
    kind = hand_kind(values, up_card.value, [move.value for move in moves], case)
    return Observation(
        hand.total,
        kind.up,
        int(hand.soft),
        int(kind.row[0] == "P"),
        kind.cards,
        CASES.index(kind.case),
        *[int(move in moves) for move in MOVES[1:]],
    )


class CasinoEnv(gymnasium.Env[tuple[int, ...], np.int64]):
    """An episode is a round from a fresh shoe, at a bet of 1 and with no insurance."""

    def __init__(self, rules: str | casino.Rules = "casino", render_mode: None = None) -> None:
        if render_mode is not None:
            raise ValueError(f"there is no render mode {render_mode!r}; print `view` instead")
        self.rules = casino_only(game_of(rules))
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        fields: list[gymnasium.Space[Any]] = [gymnasium.spaces.Discrete(size) for size in _SIZES]
        self.observation_space = gymnasium.spaces.Tuple(fields)
        self._table: casino.Table | None = None
        self._seeded_by: np.random.Generator | None = None
        self._has_ended = True

    @property
    def view(self) -> casino.View:
        """The table as the player sees it, for a strategy that takes a view."""
        if self._table is None:
            raise gymnasium.error.ResetNeeded("call reset() to deal a round")
        return self._table.view

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Observation, _Info]:
        super().reset(seed=seed)
        if self._table and self._table.view.over and self._seeded_by is self.np_random:
            self._table.next_round()
        else:
            self._table = self._new_table()
        self._table.apply(_BET)
        self._decline_insurance(self._table)
        self._has_ended = False
        observation = observe(self._table.view)
        return observation, _info_for(observation)

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, _Info]:
        """An illegal move stands. The round's net comes with the last step."""
        table = self._table
        if table is None or self._has_ended:
            raise gymnasium.error.ResetNeeded("no round is in play; call reset() to deal one")
        if action not in range(len(MOVES)):
            raise ValueError(f"an action is a whole number from 0 to 4, not {action!r}")
        move = MOVES[int(action)]
        # Any other answer to an early surrender declines it, and is played after the peek.
        if table.view.phase is Phase.EARLY_SURRENDER and move is not Move.SURRENDER:
            table.apply(Move.DECLINE)
            self._decline_insurance(table)
        if not table.view.over:
            table.apply(move if move in table.view.moves else Move.STAND)

        view = table.view
        self._has_ended = view.over
        reward = float(view.seats[0].net) if view.over else 0.0
        observation = observe(view)
        return observation, reward, view.over, False, _info_for(observation)

    def _new_table(self) -> casino.Table:
        """It shuffles after every round, and has more chips than an agent could lose."""
        self._seeded_by = self.np_random
        rng = Random(self.np_random.bytes(16))
        return casino.Table(
            replace(self.rules, penetration=0), bankroll=casino.MAX_BANKROLL, rng=rng
        )

    @staticmethod
    def _decline_insurance(table: casino.Table) -> None:
        if table.view.phase is Phase.INSURANCE:
            table.apply(Move.DECLINE)


def _info_for(observation: Observation) -> _Info:
    """A hand can always stand, and the observation ends with whether it can make the others."""
    return {"action_mask": np.array([1, *observation[-4:]], np.int8)}


gymnasium.register("Casino-v0", "blackjack.gym:CasinoEnv")
