"""What a page shows or a command prints, as plain data: tables, games, progress and odds.

A query asks no questions and keeps no state. A slow one is given a `Progress`.
"""
