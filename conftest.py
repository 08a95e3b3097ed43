"""What the tests and the examples in the manual share."""

import os
import tempfile


def pytest_configure(config):
    """No test sees the user's cache. All share one, so that a run solves each table once."""
    if not hasattr(config, "workerinput"):  # A worker inherits the folder.
        folder = tempfile.TemporaryDirectory(prefix="blackjack-cache-")
        config.add_cleanup(folder.cleanup)
        os.environ["BLACKJACK_CACHE"] = folder.name
