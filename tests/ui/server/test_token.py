"""Where the browser keeps the address's token, and who is sent it."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

pytestmark = pytest.mark.slow

TABLE = "--rules casino --names Ada --pace 0"
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Storage is switched off.", "SecurityError"); }
})"""


@pytest.fixture
def other_server():
    """On another port of this computer. Gives its address, and the requests that it is sent."""
    requests = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(f"{self.requestline}\n{self.headers}")
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<p>Another program</p>")

        def log_message(self, *words):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/", requests
        server.shutdown()


def test_no_credential_reaches_another_server_on_this_computer(open_tab, other_server):
    address, requests = other_server
    tab = open_tab(TABLE)
    tab.can_press("Deal")
    tab.page.evaluate("address => { location.href = address }", address)
    tab.page.get_by_text("Another program").wait_for()
    assert tab.page.context.cookies() == []
    assert tab.page.evaluate("localStorage.length + sessionStorage.length") == 0
    sent = "".join(requests)
    assert "GET /" in sent
    assert tab.server.token not in sent and "cookie" not in sent.lower()


def test_a_second_tab_needs_no_token_and_an_old_address_spoils_nothing(open_tab):
    tab = open_tab(TABLE)
    tab.can_press("Deal")
    tab.page = tab.page.context.new_page()
    assert tab.page.goto(f"http://{tab.server.host}/?token=old").status == 403
    tab.page.goto(f"http://{tab.server.host}/")
    tab.can_press("Deal")


def test_a_browser_that_was_not_given_the_address_is_told_what_to_open(open_tab):
    tab = open_tab(TABLE)
    tab.can_press("Deal")
    tab.page.evaluate("localStorage.clear()")
    tab.page.goto(f"http://{tab.server.host}/")
    tab.page.get_by_role("alert").get_by_text("Open the whole address").wait_for()
    assert "Ada" not in tab.page.content()


def test_a_reload_works_where_storage_is_switched_off(open_tab):
    tab = open_tab(TABLE)
    tab.page.add_init_script(NO_STORAGE)
    tab.page.goto(tab.server.address)
    tab.can_press("Deal")
    tab.page.reload()
    tab.can_press("Deal")
