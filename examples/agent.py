"""Trains an agent by Monte Carlo control, and says how far it is from best play.

Run it as `python agent.py [ROUNDS]`.
"""

import random
import sys
from collections import defaultdict

import gymnasium

from blackjack.analysis import edge
from blackjack.gym import MOVES, observe

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 500_000
worth = defaultdict(float)  # The mean reward that has followed each move in each situation.
tries = defaultdict(int)


def situation(seen):
    """The agent learns sooner if it takes no notice of pairs that cannot split, or of size."""
    return seen.total, seen.up, seen.soft, seen.can_split


def best_action(seen, legal):
    return max(legal, key=lambda action: worth[situation(seen), action])


def learned_move(view):
    legal = [MOVES.index(move) for move in view.moves]
    return MOVES[best_action(observe(view), legal)]


env = gymnasium.make("blackjack.gym:Casino-v0", rules="casino")
env.reset(seed=1)
rng = random.Random(1)
for played in range(ROUNDS):
    seen, info = env.reset()
    choices, is_over = [], False
    while not is_over:
        legal = info["action_mask"].nonzero()[0].tolist()
        explores = rng.random() < 0.5 * (1 - played / ROUNDS)
        action = rng.choice(legal) if explores else best_action(seen, legal)
        if explores:
            choices.clear()  # What comes of this move says nothing of those before it.
        if len(legal) > 1:
            choices.append((situation(seen), action))
        seen, reward, is_over, _, info = env.step(action)
    for choice in choices:
        tries[choice] += 1
        worth[choice] += (reward - worth[choice]) / tries[choice]

learned, best = edge(strategy=learned_move).ev, edge().ev
print(f"After {ROUNDS:,} rounds the agent's exact value is {learned:+.2%} of a bet.")
print(f"Best play's is {best:+.2%}, so it is {best - learned:.2%} behind.")
