"""Exact odds, for the cards that are left."""
