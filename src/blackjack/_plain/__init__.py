"""Any flow in lines of text."""

from blackjack._plain._running import run_flow

__all__ = ["run_flow"]
