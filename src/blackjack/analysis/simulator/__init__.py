"""The simulator: millions of rounds a second, for any chart, count and spread."""
