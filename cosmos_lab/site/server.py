"""Serve a built site to this computer, compressed as a web host would."""

import asyncio
import webbrowser
from collections.abc import Callable
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, GZipContentEncoding, StaticFileHandler

from cosmos_lab.errors import CosmosError

USUAL_PORT = 8877  # always the same, since a browser keeps work by the address


class _Gzip(GZipContentEncoding):
    CONTENT_TYPES = GZipContentEncoding.CONTENT_TYPES | {"application/wasm"}


def application(site: Path) -> Application:
    files = {"path": str(site), "default_filename": "index.html"}
    return Application([("/(.*)", StaticFileHandler, files)], transforms=[_Gzip])


def serve(site: Path, port: int | None, opens_browser: bool, say: Callable[[str], None]) -> None:
    """Until the program is interrupted."""
    port = port or USUAL_PORT
    try:
        sockets = bind_sockets(port, "127.0.0.1")
    except OSError as error:
        raise CosmosError(
            f"The site is built, but port {port} cannot be used: {error.strerror}.",
            "Choose another with --port.",
        ) from None

    async def run() -> None:
        HTTPServer(application(site)).add_sockets(sockets)
        address = f"http://127.0.0.1:{port}/"
        say(f"Students start at {address}, and you at {address}teacher/. Press Ctrl+C to stop.")
        if opens_browser:
            await asyncio.to_thread(webbrowser.open, address)
        await asyncio.Event().wait()

    asyncio.run(run())
