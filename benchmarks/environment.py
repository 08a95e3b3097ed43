"""The Gymnasium environment against Gymnasium's own Blackjack-v1, both with their wrappers."""

import time

import gymnasium
from measuring import in_turn, main, report

STEPS = 20_000
STAND, HIT = 0, 1  # In both.


def steps_a_second(env: gymnasium.Env) -> float:
    """Hit below 17. The time includes the resets."""
    observation, _ = env.reset(seed=1)
    start = time.process_time()
    for _ in range(STEPS):
        observation, _, has_ended, _, _ = env.step(HIT if observation[0] < 17 else STAND)
        if has_ended:
            observation, _ = env.reset()
    return STEPS / (time.process_time() - start)


def measure() -> None:
    ours, theirs = gymnasium.make("blackjack.gym:Casino-v0"), gymnasium.make("Blackjack-v1")
    own, peers = in_turn(7, lambda: steps_a_second(ours), lambda: steps_a_second(theirs))
    report("Casino-v0, steps a second", own)
    report("Blackjack-v1, steps a second", peers)
    report("Casino-v0 over Blackjack-v1", own / peers, at_least=0.5)


if __name__ == "__main__":
    main(measure)
