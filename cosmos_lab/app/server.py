"""Voilà on its own. Its pages can use the widgets, and cannot send Python code to run."""

import threading
import webbrowser
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from traitlets import Integer
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.contentshandler import VoilaContentsHandler

from cosmos_lab.app import configure
from cosmos_lab.classroom.own_address import is_private
from cosmos_lab.errors import CosmosError, quoted

EXPOSED = (
    "Anyone who can reach this computer can open them, and any other notebook or picture in that "
    "folder except the notebooks in teacher/. There is no password. Each open page runs Python "
    "here, as you, and uses up to 200 MB of memory. Names and answers cross the network "
    "unencrypted. Use this only on a network that you trust, and never on the internet. "
    "For a whole class, use cosmos-lab class, which runs no student's Python."
)


class LimitedKernels(AsyncMappingKernelManager):
    most = Integer().tag(config=True)
    _starting = 0  # which are not listed until they have started

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        if len(self) + self._starting >= self.most:
            raise HTTPError(503, "Refused a page, since %d are open. See --most-pages.", self.most)
        self._starting += 1
        try:
            return await super().start_kernel(**options)
        finally:
            self._starting -= 1


class App(Voila):  # type: ignore[misc]
    def init_handlers(self) -> list[Any]:
        """Without the list of files, which no page of ours uses."""
        return [route for route in super().init_handlers() if route[1] is not VoilaContentsHandler]

    def launch_browser(self) -> None:
        threading.Thread(target=webbrowser.open, args=[self.display_url]).start()


def serve(lessons: Path, host: str, port: int | None, opens_browser: bool, most_pages: int) -> None:
    config = Config()
    configure(config)
    config.VoilaConfiguration.multi_kernel_manager_class = LimitedKernels
    config.LimitedKernels.most = most_pages
    server = App(config=config, root_dir=str(lessons), ip=host, open_browser=opens_browser)
    server.port = port or server.port
    server.config_file_paths = []  # a stray voila.json must not undo what the command promises
    # Otherwise a web site could reach a private server, by pointing its own name at this computer.
    server.tornado_settings = {"allow_remote_access": not is_private(host)}
    server.initialize([])
    try:
        server.start()
    except (OSError, UnicodeError) as error:
        server.stop()
        raise CosmosError(
            f"The lessons cannot be served at {quoted(host)}: {error}. "
            "Give --host one of this computer's own addresses, or leave it out."
        ) from None
