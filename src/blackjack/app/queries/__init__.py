"""What a page shows, as plain data: tables, charts, past games, progress and odds.

A query asks no questions and keeps no state. A slow one is given a `Progress`.
"""
