"""Carries requests to the app, and its news to the open pages. The routes are private.

All but the files are POST requests with a form's fields, since those always name their origin.
"""

import asyncio
import mimetypes
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request as HttpRequest
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response as HttpReply
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from blackjack.app.requests import (
    STATUSES,
    Fields,
    Request,
    Response,
    field_at_fault,
    sentence,
    status_of,
)
from blackjack.ui.server.threads import ThreadedApp

# In bytes. A form's encoding makes the largest strategy file up to twice as long.
LONGEST_UPLOAD = 10_000_000
LONGEST_REQUEST = 16_384  # Without the fields that hold a strategy.
_BROWSER = Path(__file__).parent.with_name("browser")
_BACKLOG = 64  # Of the news for a page that is slow to take it. Older news is dropped.


def make_routes(app: ThreadedApp) -> Starlette:
    # Windows takes this from its registry, where other programs are known to spoil it.
    mimetypes.add_type("text/javascript", ".js")

    async def first_page(http: HttpRequest) -> HttpReply:
        return FileResponse(_BROWSER / "index.html")

    async def act(http: HttpRequest) -> HttpReply:
        fields = Fields(dict(QueryParams(await http.body())))
        if fields.length_without_files > LONGEST_REQUEST:
            return PlainTextResponse("Content Too Large", 413)
        person, tab = http.query_params.get("person", ""), http.query_params.get("tab", "")
        request = Request(
            http.path_params["action"], fields, person, tab, guest=http.scope["guest"]
        )
        # On a thread, since the store may have to wait for another window.
        return JSONResponse(await run_in_threadpool(app.handle, request))

    async def watch(socket: WebSocket) -> None:
        await socket.accept()
        person, tab = socket.query_params.get("person", ""), socket.query_params.get("tab", "")
        guest, news = socket.scope["guest"], _News()
        sending = asyncio.create_task(news.send_to(socket))
        try:
            with suppress(ValueError):  # A bad name is refused with its cause at the next request.
                await run_in_threadpool(
                    app.in_turn, lambda it: it.watch(tab, person, news.add, guest)
                )
                await socket.receive()  # A page says nothing here, so this is its going.
        finally:
            sending.cancel()
            await run_in_threadpool(app.in_turn, lambda it: it.leave(tab, news.add, guest))

    routes = [
        Route("/", first_page),
        Mount("/static", StaticFiles(directory=_BROWSER)),
        WebSocketRoute("/_/watch", watch),
        Route("/_/{action:path}", act, methods=["POST"]),
    ]
    refusals = dict.fromkeys([*STATUSES, ClientDisconnect], _refuse)
    return Starlette(routes=routes, exception_handlers=refusals, max_body_size=LONGEST_UPLOAD)


async def _refuse(http: HttpRequest, error: Exception) -> HttpReply:
    status = 400 if isinstance(error, ClientDisconnect) else status_of(error)
    headers = {"Field-At-Fault": field_at_fault(error)}
    return PlainTextResponse(sentence(str(error)), status, headers)


class _News:
    """For one open page."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: asyncio.Queue[Response] = asyncio.Queue(_BACKLOG)

    def add(self, news: Response) -> None:
        """Any thread may call this."""
        with suppress(RuntimeError):  # The server has ended.
            self._loop.call_soon_threadsafe(self._put, news)

    async def send_to(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await socket.send_json(await self._waiting.get())

    def _put(self, news: Response) -> None:
        if self._waiting.full():
            if "progress" in news:
                return
            self._waiting.get_nowait()  # Each update holds the whole scene, so the last is enough.
        self._waiting.put_nowait(news)
