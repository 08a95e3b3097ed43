import pytest

from tests.ui.server.browsing import CHROMIUM, PHONE, Tab
from tests.ui.server.serving import Server


@pytest.fixture
def serve():
    """Starts servers. Each must end cleanly, unless the test has stopped it."""
    servers = []

    def start(arguments="", **options):
        servers.append(Server(arguments, **options))
        return servers[-1]

    yield start
    endings = [server.stop() for server in servers if server.process.returncode is None]
    assert all(ending == (0, "") for ending in endings), endings


@pytest.fixture(scope="module")  # Playwright holds the event loop, which other modules need.
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def open_tab(chromium, serve):
    """Opens pages, at a server or at a new one with these arguments. No script may fail."""
    tabs = []

    def open_one(server="", size=PHONE, **options):
        if isinstance(server, str):
            server = serve(server)
        tabs.append(Tab(chromium, server, size, **options))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []
