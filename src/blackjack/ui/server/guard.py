"""Lets in only the host and their guests, and only from this program's own pages.

The page sends the address's token with each request. A cookie will not do, because a browser
sends its cookies to every port of a host, and so to any other server on this computer.
"""

import secrets
from collections.abc import Iterable

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from blackjack.app.invitation import NOT_INVITED, Invitation

NO_TOKEN = "Open the whole address that the program printed. It changes each time it is started."
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
    " connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(
        self, app: ASGIApp, hosts: Iterable[str], port: int, invitation: Invitation
    ) -> None:
        self._app = app
        self._invitation = invitation
        self._port = port
        # A foreign site can point its own name at this computer, so only these names will do.
        self._hosts = {host if port == 80 else f"{host}:{port}" for host in hosts}
        self._token = secrets.token_urlsafe(16)
        self._one_time_token: str | None = None

    def address(self, host: str) -> str:
        return f"http://{host}:{self._port}/?token={self._token}"

    def guests_address(self, host: str) -> str:
        return self._invitation.address_at(f"http://{host}:{self._port}")

    def one_time_address(self, host: str) -> str:
        """For starting a browser, since the computer's other users can read its command line."""
        self._one_time_token = secrets.token_urlsafe(16)
        return f"http://{host}:{self._port}/?token={self._one_time_token}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        reason = self._reason_to_refuse(request)
        if reason and scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        elif reason:
            await PlainTextResponse(reason, 403, _HEADERS)(scope, receive, send)
        elif self._brings_one_time_token(request):
            self._one_time_token = None
            await RedirectResponse(f"/?token={self._token}", 303, _HEADERS)(scope, receive, send)
        else:
            token = _token_of(request)
            scope["guest"] = "" if _matches(token, self._token) else token  # For the routes.
            await self._app(scope, receive, _with_headers(request, send))

    def _reason_to_refuse(self, request: HTTPConnection) -> str:
        host = request.headers.get("host")
        if host not in self._hosts:
            return "This program does not answer to that host name."
        if request.headers.get("origin") not in (None, f"http://{host}"):
            return "This program does not answer to other sites' pages."
        if _matches(_token_of(request), self._token) or self._brings_one_time_token(request):
            return ""
        if self._invitation.admits(_token_of(request)):
            return ""
        # A reload can bring no token. An old address is refused, so that the page does not take
        # its token in place of a good one.
        if _is_for_a_public_file(request) and "token" not in request.query_params:
            return ""
        is_guests = "." in _token_of(request)
        return NOT_INVITED if is_guests else NO_TOKEN

    def _brings_one_time_token(self, request: HTTPConnection) -> bool:
        if not (self._one_time_token and _is_for_a_public_file(request)):
            return False
        return _matches(_token_of(request), self._one_time_token)


def _token_of(request: HTTPConnection) -> str:
    """A link and a WebSocket can have no headers of their own, so they put it in the address."""
    in_header = request.headers.get("authorization", "").removeprefix("Bearer ")
    return request.query_params.get("token", in_header)


def _is_for_a_public_file(request: HTTPConnection) -> bool:
    """The empty page, its script and its styles are the same for everyone."""
    path: str = request.scope["path"]
    return request.scope["type"] == "http" and (path == "/" or path.startswith("/static/"))


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def _with_headers(request: HTTPConnection, send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(_HEADERS)
            headers["Content-Security-Policy"] = _POLICY.format(host=request.headers["host"])
        await send(message)

    return send_with_headers
