"""The table's colours. Each area paints its own ground, so a light terminal reads like a dark."""

from rich.style import Style

FELT = Style(color="#e9f3ec", bgcolor="#0d5c3b")
RAIL = Style(color="#e6e1d3", bgcolor="#16201b")
PANEL = Style(color="#e6e1d3", bgcolor="#202d26")

BOLD = Style(bold=True)
QUIET = Style(color="#a9c9b6")
GOLD = Style(color="#ffd866", bold=True)
GOOD = Style(color="#b4f5a8", bold=True)
BAD = Style(color="#ffb4a6", bold=True)

# Reversed, so that a button still stands out with NO_COLOR.
BUTTON = Style(color="#ffd866", bgcolor="#16201b", reverse=True, bold=True)
BADGE = Style(reverse=True, bgcolor="#16201b")

CARD = Style(color="#9a9a90", bgcolor="#fbfaf4")
BLACK_SUIT = Style(color="#111111", bgcolor="#fbfaf4", bold=True)
RED_SUIT = Style(color="#c4161c", bgcolor="#fbfaf4", bold=True)
COURT = Style(bgcolor="#f3dc9b")
CARD_BACK = Style(color="#9db8ea", bgcolor="#23408e")
