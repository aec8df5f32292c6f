"""A class server for a test: the command itself, or its handlers in a thread."""

import asyncio
import re
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from cosmos_lab.server.routes import Service
from cosmos_lab.server.settings import Settings

PUBLISHED = "http://127.0.0.1:9/published/"  # never fetched


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Command:
    """`cosmos-lab class`, which can be killed and started again on the same port."""

    def __init__(self, data, *options):
        self.data, self.options, self.port = data, options or ("--site", PUBLISHED), free_port()
        self.root, self.pages = f"http://127.0.0.1:{self.port}/", ExitStack()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.pages.close()
        self.kill()

    def start(self):
        options = [f"--port={self.port}", f"--data={self.data}", "--no-browser", *self.options]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cosmos_lab", "class", *map(str, options)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.said = ""
        while "Ctrl+C" not in self.said:
            line = self.process.stdout.readline()
            assert line, f"The server ended, having said: {self.said}"
            self.said += line
        self.private_address, self.key = re.search(r"(\S+#key=(\S+))", self.said).groups()
        return self

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class InThread:
    """Quick to start, and its limits and its clock can be patched."""

    def __init__(self, data, **settings):
        self.service, self.pages = Service(Settings(data, **settings), "/"), ExitStack()
        self._sockets = bind_sockets(0, "127.0.0.1")
        self.root = f"http://127.0.0.1:{self._sockets[0].getsockname()[1]}/"
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)

    def __enter__(self):
        self._thread.start()
        self.key = self.inside(lambda: self.service.open().database.owner_key)
        self.inside(self._listen)
        return self

    def __exit__(self, *_):
        self.pages.close()
        self.inside(self._server.stop)
        asyncio.run_coroutine_threadsafe(self._drain(), self._loop).result()
        self.inside(self.service.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def inside(self, act):
        async def run():
            return act()

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def _listen(self):
        self._server = HTTPServer(Application(self.service.routes(), log_function=lambda _: None))
        self._server.add_sockets(self._sockets)

    async def _drain(self):
        await self._server.close_all_connections()
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=10)
