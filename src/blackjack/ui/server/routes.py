"""What a page may ask of the server. These routes are private, and may change in any release.

All but the files are POST requests with a form's fields, since those always name their origin.
"""

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from blackjack.app import pages
from blackjack.app.requests import Fields, refusal
from blackjack.core.errors import Failure
from blackjack.ui.server.house import House
from blackjack.ui.server.workshop import Task

LONGEST_REQUEST = 16_384  # Bytes.
_STATIC = Path(__file__).parent.with_name("browser")

Handler = Callable[[Fields], Awaitable[Mapping[str, object]]]


def make_app(house: House) -> Starlette:
    # Windows takes this from its registry, where other programs are known to spoil it.
    mimetypes.add_type("text/javascript", ".js")

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await house.open()
        yield

    async def first_page(request: Request) -> Response:
        return FileResponse(_STATIC / "index.html")

    async def page(request: Request) -> Response:
        fields = await _fields_of(request)
        draw, is_long = pages.find(request.path_params["name"], fields, house.situation())
        task = house.workshop.start(draw, is_long, ticket=fields.get("ticket"))
        await task.wait_for_news()  # So that an early refusal has its own status.
        return _TaskResponse(task)

    async def watch(socket: WebSocket) -> None:
        await socket.accept()
        sending = asyncio.create_task(_send_updates(house, socket))
        await socket.receive()  # A page says nothing here, so this is its going.
        sending.cancel()

    actions: dict[str, Handler] = {
        "answer": house.answer,
        "aids": house.show_aids,
        "finish": house.finish_training,
        "settings": house.change_settings,
        "sit": house.sit,
        "stop": house.stop_task,
        "train": house.train,
        "try-plan": house.try_plan,
        "where": house.where_to_begin,
    }
    routes = [
        Route("/", first_page),
        Mount("/static", StaticFiles(directory=_STATIC)),
        WebSocketRoute("/_/watch", watch),
        Route("/_/page/{name}", page, methods=["POST"]),
        *(Route(f"/_/{name}", _endpoint(act), methods=["POST"]) for name, act in actions.items()),
    ]
    return Starlette(
        routes=routes,
        lifespan=lifespan,
        exception_handlers={ValueError: _refuse, Failure: _refuse, ClientDisconnect: _refuse},
        max_body_size=LONGEST_REQUEST,
    )


def _endpoint(action: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        return JSONResponse(await action(await _fields_of(request)))

    return endpoint


async def _fields_of(request: Request) -> Fields:
    return Fields(dict(QueryParams(await request.body())))


async def _refuse(request: Request, error: Exception) -> Response:
    refused: HTTPException = refusal(error)
    return Response(refused.detail, refused.status_code, media_type="text/plain")


async def _send_updates(house: House, socket: WebSocket) -> None:
    with house.audience.seat() as updates, suppress(WebSocketDisconnect):
        for stage in house.stages.values():
            await socket.send_json(stage.latest)
        while True:
            await socket.send_json(await updates.get())


class _TaskResponse(StreamingResponse):
    """A line of JSON for each piece of a task's news. The task stops when its page has gone."""

    def __init__(self, task: Task) -> None:
        lines = (json.dumps(news) + "\n" async for news in task.news())
        super().__init__(lines, media_type="application/x-ndjson")
        self._task = task

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._task.stop()
