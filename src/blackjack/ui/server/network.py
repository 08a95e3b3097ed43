"""This computer's addresses in the local network, and a port that is the server's alone."""

import errno
import os
import socket
from collections.abc import Sequence
from ipaddress import IPv4Address

from blackjack.core.errors import Failure

USUAL_PORT = 8021
LOOPBACK = "127.0.0.1"
_EVERY_NETWORK = "0.0.0.0"
_ANY_FREE_PORT = 0
# This address is set aside for examples, so only the default route leads to it.
_FAR_AWAY = "203.0.113.1", 9


def lan_addresses() -> list[str]:
    """This computer's, with the one that a phone is likeliest to reach first."""
    import ifaddr

    found = set()
    for adapter in ifaddr.get_adapters():
        found |= {IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4}
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    # Homes use 192.168 and offices 10. Containers on this computer use 172.
    places = {192: 0, 10: 1}
    usable.sort(key=lambda address: (places.get(address.packed[0], 2), address))
    addresses = [str(address) for address in usable]

    # Virtual machines have networks of 192.168 too, but the default route does not use them.
    if len(addresses) > 1 and (routed := _address_of_default_route()) in addresses:
        addresses.remove(routed)
        addresses.insert(0, routed)
    return addresses


def _address_of_default_route() -> str:
    """Empty if there is no such route."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)  # For UDP this only looks up the route. Nothing is sent.
            return str(probe.getsockname()[0])
    except OSError:
        return ""


def listen(port: int | None, lan: Sequence[str]) -> socket.socket:
    """On this computer alone, unless it is given addresses in the local network."""
    wanted = USUAL_PORT if port is None else port
    try:
        return _listen_alone(wanted, lan)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:  # Perhaps by another table.
            return listen(_ANY_FREE_PORT, lan)
        reason = os.strerror(error.errno or 0)
        raise Failure(f"cannot use port {wanted}: {reason}; try --port 0") from None


def _listen_alone(port: int, lan: Sequence[str]) -> socket.socket:
    if lan:
        host, overlapping = _EVERY_NETWORK, [LOOPBACK, *lan]
    else:
        host, overlapping = LOOPBACK, [_EVERY_NETWORK]
    listener = _bind(host, port)
    try:
        # macOS and Windows let a server on one address share its port with a server on all of
        # them. The first would then be sent the second's visitors, and their token.
        if port != _ANY_FREE_PORT:
            for other_host in overlapping:
                _check_is_free(other_host, port)
        listener.listen()
        # Or each reply's body would wait 40 ms for its head to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    except OSError:
        listener.close()
        raise
    return listener


def _check_is_free(host: str, port: int) -> None:
    """Every system refuses a second socket on the very same address. This one never listens."""
    try:
        _bind(host, port).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise


def _bind(host: str, port: int) -> socket.socket:
    bound = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
    try:
        # This lets a restart have its port back at once. On Windows it would take a port in use.
        if os.name == "posix":
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind((host, port))
    except OSError:
        bound.close()
        raise
    return bound
