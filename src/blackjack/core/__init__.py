"""What every layer shares: cards, rounds, errors, typed numbers and progress."""
