"""Any flow in lines of text."""

from blackjack.ui.plain.running import run_flow

__all__ = ["run_flow"]
