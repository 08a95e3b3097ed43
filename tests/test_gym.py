"""The environment for reinforcement learning, and the example that trains an agent in it."""

import re
import runpy
import sys
from random import Random

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from blackjack import casino, read_cards
from blackjack.analysis import chart, edge
from blackjack.gym import CasinoEnv, Observation, observe
from tests.support import ROOT, run_process

STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(5)


def dealt(cards, rules="casino"):
    """An environment whose round starts with these cards, and what its reset gave."""
    env = CasinoEnv(rules)
    env._new_table = lambda: casino.Table(rules, cards=read_cards(cards, 6))
    observation, info = env.reset()
    return env, observation, list(info["action_mask"])


@pytest.mark.parametrize("rules", ["casino", "1D ES RSA DA3", casino.Rules(peek=False)])
def test_it_passes_gymnasiums_checker(rules):
    check_env(gymnasium.make("blackjack.gym:Casino-v0", rules=rules).unwrapped)


def test_a_split_and_a_double_pay_at_the_end():
    env, observation, mask = dealt("8 T 8 6 3 T 2 9")
    assert (observation, mask) == (Observation(16, 6, 0, 1, 2, 0, 1, 1, 1, 0), [1, 1, 1, 1, 0])
    steps = [env.step(action) for action in (SPLIT, DOUBLE, STAND)]
    assert [(seen.total, reward, has_ended) for seen, reward, has_ended, _, _ in steps] == [
        (11, 0, False),
        (10, 0, False),
        (10, 3, True),
    ]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(STAND)


@pytest.mark.parametrize(
    ("rules", "cards", "mask", "action", "reward"),
    [
        ("6D", "T 9 T 8", [1, 1, 1, 1, 0], SURRENDER, 1),  # An illegal move stands.
        ("6D", "A 9 K 8", [1, 0, 0, 0, 0], HIT, 1.5),
        ("6D", "6 K 5 A", [1, 0, 0, 0, 0], DOUBLE, -1),  # The peek ends the round.
        ("6D ES", "T K 6 A", [1, 1, 1, 0, 1], SURRENDER, -0.5),
        ("6D ES", "T K 6 A", [1, 1, 1, 0, 1], DOUBLE, -1),
        ("6D ES", "T 9 6 A 5", [1, 1, 1, 0, 1], DOUBLE, 2),
    ],
)
def test_rounds_of_one_step(rules, cards, mask, action, reward):
    env, _, found_mask = dealt(cards, rules)
    assert (found_mask, *env.step(action)[1:3]) == (mask, reward, True)


def test_bad_calls_are_refused():
    env, _, _ = dealt("T 9 6 8")
    for action in (-1, 5, 1.5, "hit", None):
        with pytest.raises(ValueError, match="0 to 4"):
            env.step(action)
    with pytest.raises(casino.RulesError, match="lab"):
        CasinoEnv("lab")


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["1D ES RSA LS", "2D ENHC DA3 CHARLIE6"])
def test_each_round_has_a_fresh_shoe_and_the_observation_tells_the_charts_move(rules):
    env, rng, its_chart = CasinoEnv(rules), Random(1), chart(rules=rules)
    policy = {}

    def note_move(view):
        move = its_chart.move(view)
        assert policy.setdefault(observe(view), move) is move
        return move

    edge(rules=rules, strategy=note_move)
    env.reset(seed=1)
    for _ in range(800):
        (observation, info), has_ended = env.reset(), False
        assert env.view.shuffled
        while not has_ended:
            if not env.view.over:
                move = its_chart.move(env.view)
                assert move in (policy[observation], casino.Move.DECLINE)
            action = rng.choice(info["action_mask"].nonzero()[0])
            observation, _, has_ended, _, info = env.step(action)
            assert observation in env.observation_space


def test_without_gymnasium_the_import_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import blackjack.gym"
    assert "pip install gymnasium" in run_process(f'-c "{code}"', command=[sys.executable]).err


@pytest.mark.slow
def test_the_example_learns(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["agent.py", "40000"])
    runpy.run_path(str(ROOT / "examples" / "agent.py"))
    learned, best, behind = map(float, re.findall(r"(\S+)%", capsys.readouterr().out))
    assert 100 * edge(strategy="never-bust").ev < learned < best
    assert behind == pytest.approx(best - learned, abs=0.011)
