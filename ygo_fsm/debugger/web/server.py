"""The local server. It answers only its own page, and only on loopback."""

import gc
import os
import socket
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ygo_fsm.debugger.debugger import Debugger
from ygo_fsm.debugger.web.api import FIRST_EXAMPLE, MAX_REQUEST_BYTES, Api, Reply, refusal, too_large
from ygo_fsm.debugger.web.page import STATIC, assets, served_page
from ygo_fsm.files.errors import InputError

__all__ = [
    "FIRST_EXAMPLE",
    "LOOPBACK",
    "MAX_REQUEST_BYTES",
    "build_app",
    "collect_garbage_rarely",
    "listen",
    "server_for",
]

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def build_app(first: Debugger | None = None, machines: str | Path | None = None) -> Starlette:
    """Each new tab starts with its own copy of `first`, or else at the list of examples."""
    api = Api(first, machines)

    async def answer(request: Request) -> Response:
        text = None
        if request.method == "POST":
            if request.headers.get("content-type", "").partition(";")[0] != "application/json":
                return _refusal(415, "a request must be JSON")
            body = b""
            async for chunk in request.stream():
                if len(body := body + chunk) > MAX_REQUEST_BYTES:
                    return _response(too_large())
            text = body.decode("utf-8", "replace")
        return _response(await run_in_threadpool(api.handle, request.path_params["path"], text))

    routes = [
        Route("/", lambda request: HTMLResponse(served_page())),
        Route("/static/{name:path}", _asset),
        Route("/api/{path:path}", answer, methods=["GET", "POST"]),
    ]
    return Starlette(routes=routes, middleware=[Middleware(_OwnPageOnly)])


def listen(port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        # Unless the protocol is named, asyncio leaves Nagle's algorithm on, and each reply waits 40 ms.
        bound = socket.create_server((LOOPBACK, port))
        return socket.socket(bound.family, bound.type, socket.IPPROTO_TCP, bound.detach())
    except (OSError, OverflowError) as error:
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else "no such port"
        raise InputError(f"cannot listen on port {port} ({cause}); give another --port") from None


def server_for(app: Starlette) -> uvicorn.Server:
    patience = 2  # seconds; or a request that a browser never finished would keep it from stopping
    return uvicorn.Server(
        uvicorn.Config(
            app, log_level="warning", lifespan="off", ws="none", proxy_headers=False, timeout_graceful_shutdown=patience
        )
    )


def collect_garbage_rarely() -> None:
    """For a process that only serves. A step leaves no cycles, and a full collection takes as long as twenty steps."""
    gc.freeze()
    gc.set_threshold(10_000)


def _response(reply: Reply) -> Response:
    return Response(reply.text, reply.status, media_type="application/json")


def _refusal(status: int, message: str) -> Response:
    return _response(refusal(status, message))


def _asset(request: Request) -> Response:
    for suffix, kind in (("*.js", "text/javascript"), ("*.css", "text/css")):
        if (name := request.path_params["name"]) in assets(suffix):
            return Response((STATIC / name).read_bytes(), media_type=kind)
    return _refusal(404, "there is no such file")


class _OwnPageOnly:
    """Any site can make a browser call loopback, or point a name of its own at it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        host = headers.get("host", "")
        name, _, port = host.partition(":")
        is_api = scope["path"].startswith("/api/")
        app = self.app
        if name not in (LOOPBACK, "localhost") or (port and not port.isdecimal()):
            app = _refusal(403, f"the debugger answers only as {LOOPBACK} or localhost")
        elif headers.get("origin", f"http://{host}") != f"http://{host}" or (
            is_api and headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        ):
            app = _refusal(403, "the debugger answers only its own page")
        await app(scope, receive, send_with_headers)
