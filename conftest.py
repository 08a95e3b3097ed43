"""What the tests and the examples in the manual share."""

import gc
import os
import tempfile

import pytest


def pytest_configure(config):
    """No test sees the user's cache. All share one, so that a run solves each table once."""
    if not hasattr(config, "workerinput"):  # A worker inherits the folder.
        folder = tempfile.TemporaryDirectory(prefix="blackjack-cache-")
        config.add_cleanup(folder.cleanup)
        os.environ["BLACKJACK_CACHE"] = folder.name


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no worker is left idle at the end."""
    first = "tests/ui/site/", "tests/ui/", "tests/test_", "docs/"
    items.sort(key=lambda item: [not item.nodeid.startswith(start) for start in first])


def pytest_collection_finish(session):
    """Each full collection of garbage would otherwise walk every library that has been loaded."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """One more than the cores, since many tests wait for a screen, a browser or the disk."""
    return (os.cpu_count() or 1) + 1
