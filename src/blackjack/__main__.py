"""`python -m blackjack` is the `blackjack` command."""

import sys

from blackjack.ui.cli import main

if __name__ == "__main__":
    sys.exit(main())
