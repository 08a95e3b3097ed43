"""Exact odds for both games. Importing this package loads NumPy."""

from blackjack._strategy.chart import Chart
from blackjack.analysis._charting import chart
from blackjack.analysis._queries import edge, odds
from blackjack.analysis._values import Odds, OddsError, Value

__all__ = ["Chart", "Odds", "OddsError", "Value", "chart", "edge", "odds"]
