"""The front end for a browser. The server holds the flows, and a page only draws and answers."""

from blackjack._web.launch import serve

__all__ = ["serve"]
