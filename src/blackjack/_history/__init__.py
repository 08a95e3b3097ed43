"""Past games: the store, and what is worked out from it."""
