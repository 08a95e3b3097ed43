"""The counter's plan: the bets that win most for a bankroll and a risk."""
