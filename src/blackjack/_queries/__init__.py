"""What a page shows, as plain data: tables, charts, past games, progress and odds.

A query asks no questions and keeps no state. A slow one is given a `report`, which it tells
how far it has come, and which may raise to stop it.
"""
