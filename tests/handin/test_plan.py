"""The report's test plan notices a broken program.

Each number, limit and comparison of the game is changed in turn. Either some case then differs,
or the change is listed here with the reason why it breaks no rule, and a check of that reason.
"""

import io
from contextlib import redirect_stdout
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random
from types import SimpleNamespace

import pytest

from blackjack.handin.plan import CASES
from blackjack.handin.trials import Setup, Trial
from tests.handin.mutants import Program, find_mutants

MUTANTS = list(find_mutants())
EVERY_HAND = [
    [(0, rank) for rank in ranks]
    for size in range(2, 6)
    for ranks in combinations_with_replacement(range(13), size)
]


def passes_the_plan(program):
    for case in sorted(CASES, key=lambda case: case.setup.repeats):  # The slow case last.
        output = program.run(case.setup)
        if output is None or not Trial(case, case.actual(output)).matches:
            return False
    return True


def every_hand(program):
    """All that is said of each hand, by the functions that look at one."""
    names = program.names

    def hold(question, choices, in_game):
        print(question)
        return "h"

    names["ask"] = hold
    with redirect_stdout(io.StringIO()) as out:
        for hand in EVERY_HAND:
            names["show_draw"]("Player 1", hand, "DHCS")
            names["play_round"]([], [[], hand], ["", ""], SimpleNamespace())
    return out.getvalue()


def every_table(program):
    """Whether the game is over, for each state and size of each of one to four players' hands."""
    seats = list(product(["playing", "hold", "bust"], range(2, 6)))
    verdicts = []
    for players in range(1, 5):
        for table in combinations_with_replacement(seats, players):
            states = ["", *(state for state, _ in table)]
            hands = [[(0, 0)] * size for size in [2, *(size for _, size in table)]]
            verdicts.append(program.names["is_game_over"](hands, states))
    return verdicts


def every_pair_of_totals(program):
    hands = {program.names["hand_total"](hand): hand for hand in EVERY_HAND}.values()
    return [program.names["find_result"](*pair) for pair in product(hands, repeat=2)]


def many_games(program):
    """What is printed in games of one to four players, who give only proper answers."""
    answers = " ".join(Random(1).choices("dh", k=300))
    outputs = []
    for players in "1234":
        options = ["--players", players, "--games", "20", "--show-deck", "--cards", "AS AH KD"]
        outputs.append(program.run(Setup(options, answers)))
    assert None not in outputs
    return outputs


def many_games_without_spacing(program):
    return [output.split() for output in many_games(program)]


# Each reason, what must come out the same if it is true, and the changes that it excuses.
HARMLESS = {
    "No rank is above the ace": (
        every_hand,
        ["hand_total: if rank >= ACE and total + ACE_BONUS <= MAX_TOTAL:"],
    ),
    "The best total is never under the low one": (
        every_hand,
        ["play_round: if hand_total(hand) != low_total(hand):"],
    ),
    "No hand that is announced has six cards": (
        every_hand,
        ["show_draw: elif len(hand) >= MAX_CARDS:"],
    ),
    "No hand gets a sixth card, and no count of players is above the number of players": (
        every_table,
        [
            "is_game_over: if len(hand) >= MAX_CARDS:",
            "is_game_over: if states.count('hold') >= player_count:",
            "is_game_over: if states.count('bust') >= player_count:",
            "is_game_over: return states.count('hold') + states.count('bust') >= player_count",
        ],
    ),
    "The test of point 11c also ends a game of all holds or all busts": (
        every_table,
        [
            "is_game_over: if states.count('hold') > player_count:",
            "is_game_over: if states.count('bust') > player_count:",
        ],
    ),
    "A higher total has won on the line before": (
        every_pair_of_totals,
        ["find_result: if total != dealer_total:"],
    ),
    "No owner is below the dealer": (many_games, ["show_table: if owner <= DEALER:"]),
    "A spare entry at the end of the list is never used": (
        many_games,
        ["play_game: states = ['playing'] * (len(hands) + 1)"],
    ),
    # These two kinds are left to tests/test_lab1.py.
    "It shows only when the answers run out": (
        many_games,
        [
            "ask: def ask(question: str, choices: List[str], in_game: bool=True) -> str:",
            "play_round: answer = ask(question, ['d draw hit', 'h hold s stand'], in_game=False)",
        ],
    ),
    "It is the width of a column": (
        many_games_without_spacing,
        [
            "COLUMN_WIDTH: COLUMN_WIDTH = 6",
            "COLUMN_WIDTH: COLUMN_WIDTH = 8",
            "show_table: cards = [''] * (MAX_CARDS + 1)",
        ],
    ),
}


@cache
def unnoticed():
    return [mutant for mutant in MUTANTS if passes_the_plan(Program(mutant))]


@cache
def unchanged(behaviour):
    return behaviour(Program())


def test_the_program_as_it_is_passes():
    assert passes_the_plan(Program())


def test_the_search_finds_the_limits_values_and_comparisons():
    names = [mutant.name for mutant in MUTANTS]
    assert {
        "MAX_TOTAL: MAX_TOTAL = 20",
        "MAX_TOTAL: MAX_TOTAL = 22",
        "is_bust: return hand_total(hand) >= MAX_TOTAL",
        "hand_total: if rank == ACE and total + ACE_BONUS < MAX_TOTAL:",
        "play_dealer: if hand_total(hand) > 20:",
        "main: choices = ['1', '2', '3', '4', 'e exit', '5']",
    } <= set(names)
    assert sum(name.startswith("RANK_VALUES") for name in names) == 2 * 13


@pytest.mark.slow
def test_every_other_change_makes_a_case_differ():
    excused = [name for _, names in HARMLESS.values() for name in names]
    assert sorted(mutant.name for mutant in unnoticed()) == sorted(excused)


@pytest.mark.slow
@pytest.mark.parametrize("reason", HARMLESS)
def test_a_change_that_the_plan_passes_is_harmless(reason):
    behaviour, names = HARMLESS[reason]
    for name in names:
        (mutant,) = (mutant for mutant in unnoticed() if mutant.name == name)
        assert behaviour(Program(mutant)) == unchanged(behaviour), name
