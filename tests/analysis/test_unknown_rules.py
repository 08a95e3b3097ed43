"""The calculator and the kernel restate the rules, so each must refuse one that it lacks."""

import pytest

from blackjack import analysis, casino
from blackjack.analysis.simulator.runner import Scenario, Simulator


class WithNewRule(casino.Rules):
    def __str__(self):
        return f"{super().__str__()} PUSH22"


@pytest.mark.parametrize(
    "ask",
    [
        lambda rules: analysis.odds("T 6", "T", rules=rules),
        lambda rules: analysis.edge(rules=rules),
        lambda rules: analysis.chart(rules=rules),
        lambda rules: analysis.indices(rules=rules),
        lambda rules: analysis.effects_of_removal(rules=rules),
    ],
)
def test_the_calculator_refuses_a_new_rule(ask):
    with pytest.raises(analysis.OddsError, match="does not know the rule PUSH22"):
        ask(WithNewRule())


def test_the_kernel_refuses_a_new_rule():
    with pytest.raises(analysis.SimulationError, match="does not know the rule PUSH22"):
        Simulator(Scenario(WithNewRule(), analysis.chart()), fast=False)
