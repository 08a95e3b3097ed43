"""Lets in only the browser that was given the address, and only from this program's own pages."""

import secrets
from collections.abc import Iterable

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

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
    def __init__(self, app: ASGIApp, hosts: Iterable[str], port: int) -> None:
        self._app = app
        self._port = port
        # A foreign site can point its own name at this computer, so only these names will do.
        self._hosts = {host if port == 80 else f"{host}:{port}" for host in hosts}
        self._token = secrets.token_urlsafe(16)
        self._pass = secrets.token_urlsafe(32)
        self._cookie_name = f"blackjack-{port}"  # A browser shares its cookies among all ports.

    def address(self, host: str) -> str:
        return f"http://{host}:{self._port}/?token={self._token}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        reason = self._reason_to_refuse(request)
        if not reason:
            await self._app(scope, receive, self._with_headers(request, send))
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse(reason, 403, _HEADERS)(scope, receive, send)

    def _reason_to_refuse(self, request: HTTPConnection) -> str:
        host = request.headers.get("host")
        if host not in self._hosts:
            return "This program does not answer to that host name."
        if request.headers.get("origin") not in (None, f"http://{host}"):
            return "This program does not answer to other sites' pages."
        has_pass = _matches(request.cookies.get(self._cookie_name, ""), self._pass)
        if not (has_pass or self._brings_token(request)):
            return NO_TOKEN
        return ""

    def _brings_token(self, request: HTTPConnection) -> bool:
        token = request.query_params.get("token", "")
        return request.scope["path"] == "/" and _matches(token, self._token)

    def _with_headers(self, request: HTTPConnection, send: Send) -> Send:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Content-Security-Policy"] = _POLICY.format(host=request.headers["host"])
                if self._brings_token(request):
                    cookie = f"{self._cookie_name}={self._pass}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        return send_with_headers


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
