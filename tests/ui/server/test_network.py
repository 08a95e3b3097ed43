"""The server's port and its addresses. Adapters and routes are made up, and nothing is sent."""

import errno
import re
import socket
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from blackjack.app.invitation import Invitation
from blackjack.core.errors import Failure
from blackjack.ui.server import launch, network
from blackjack.ui.server.guard import Guard
from tests.support import assert_refused, run

LAN = ["10.0.0.7"]
VIRTUALBOX, LIBVIRT, DOCKER = "192.168.56.1", "192.168.122.1", "172.17.0.1"


def test_a_port_that_is_taken_or_cannot_be_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(run(f"web --no-browser --port {port}"), f"port {port}", "in use", status=1)
    assert_refused(run("web --port 70000"), "--port", "65,535")
    assert_refused(run("web --bet 10"), "--bet needs --rules casino")


@pytest.fixture
def sockets_of_macos(monkeypatch):
    """There, SO_REUSEADDR leaves only the very same address and port to be refused."""
    in_use = set()

    class Socket(MagicMock):
        address = None

        def bind(self, address):
            host, port = address
            if address in in_use:
                raise OSError(errno.EADDRINUSE, "in use")
            self.address = host, port or 50_000 + len(in_use)
            in_use.add(self.address)

        def close(self):
            in_use.discard(self.address)

    monkeypatch.setattr(socket, "socket", lambda *kind: Socket())
    return in_use


@pytest.mark.parametrize("first", [[], LAN])
@pytest.mark.parametrize("second", [[], LAN])
def test_a_second_server_takes_a_free_port_on_macos(sockets_of_macos, first, second):
    one, other = network.listen(None, first), network.listen(None, second)
    assert one.address[1] == network.USUAL_PORT != other.address[1]
    with pytest.raises(Failure, match="port 8021"):
        network.listen(network.USUAL_PORT, second)
    assert sockets_of_macos == {one.address, other.address}


def test_a_restart_has_its_port_back_at_once():
    with ExitStack() as sockets:
        listener = sockets.enter_context(network.listen(0, []))
        address = listener.getsockname()
        sockets.enter_context(socket.create_connection(address))
        listener.accept()[0].close()  # The side that closes first keeps the port for a while.
    network.listen(address[1], []).close()


def connect_to(monkeypatch, addresses, routed):
    """`routed` is the address of the default route, if there is one."""
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True) for ip in addresses])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    probe = MagicMock(spec=["connect", "getsockname", "__enter__", "__exit__"])  # It cannot send.
    probe.__enter__.return_value = probe
    probe.getsockname.return_value = routed, 50_000
    if not routed:
        probe.connect.side_effect = OSError(errno.ENETUNREACH, "no route")
    monkeypatch.setattr(socket, "socket", MagicMock(return_value=probe))


@pytest.mark.parametrize("wifi", ["192.168.178.20", "10.0.0.7", "172.20.10.2"])
def test_the_default_routes_address_comes_first(monkeypatch, wifi):
    connect_to(monkeypatch, [VIRTUALBOX, LIBVIRT, DOCKER, wifi], routed=wifi)
    assert network.lan_addresses() == [wifi, VIRTUALBOX, LIBVIRT, DOCKER]
    socket.socket.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)


@pytest.mark.parametrize("routed", [None, "127.0.0.1"])
def test_without_a_route_a_homes_address_comes_first(monkeypatch, routed):
    connect_to(monkeypatch, ["127.0.0.1", DOCKER, "169.254.3.4", "192.168.1.20"], routed)
    assert network.lan_addresses() == ["192.168.1.20", DOCKER]


def test_a_phone_is_given_a_code_for_the_first_address_and_a_warning(monkeypatch, capsys):
    import segno

    make_code = MagicMock(wraps=segno.make_qr)
    monkeypatch.setattr(segno, "make_qr", make_code)
    neighbours = [*LAN, VIRTUALBOX]
    guard = Guard(None, neighbours, 8021, Invitation(f"http://{LAN[0]}:8021", True))
    launch._announce(guard, neighbours)
    said = capsys.readouterr().out
    make_code.assert_called_once_with(guard.address(LAN[0]))
    assert guard.address(LAN[0]) in said and guard.address(VIRTUALBOX) in said
    assert re.findall(r"http\S+", said)[:2] == [
        guard.address("127.0.0.1"),
        guard.guests_address(LAN[0]),
    ]
    assert "not encrypted" in said and said.count("▀") > 50


def test_lan_needs_a_network(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    assert_refused(run("web --lan --no-browser"), "no local network", status=1)
