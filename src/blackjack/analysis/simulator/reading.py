"""Reads the keywords of `simulate`, which are the command's options."""

from collections.abc import Mapping

from blackjack.analysis.keywords import read_options
from blackjack.analysis.options import SIMULATION_OPTIONS, SimulationOptions


class SimulationError(ValueError):
    """A simulation that cannot be run. The message starts with the argument at fault."""


def read_keywords(keywords: Mapping[str, object]) -> SimulationOptions:
    return read_options(SIMULATION_OPTIONS, keywords, "simulate")
