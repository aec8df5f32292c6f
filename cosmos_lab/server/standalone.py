"""The class server by itself: the same handlers, with nothing of Jupyter's beside them."""

import asyncio
import signal
import socket
import sys
import webbrowser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from cosmos_lab.classroom.launch_links import site_root_of
from cosmos_lab.classroom.own_address import is_private
from cosmos_lab.errors import CosmosError, quoted
from cosmos_lab.server.limits import MOST_PAGES, MOST_STRANGERS
from cosmos_lab.server.routes import Service
from cosmos_lab.server.settings import Settings, default_data
from cosmos_lab.site.build import build_for_class

USUAL_PORT = 8878  # always the same, since links hold it and browsers keep work by it

_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_BACKLOG = 4096  # a whole school comes back at once after a restart


def settings_for(
    data: Path | None, lessons: Path, site: str | None, address: str | None
) -> Settings:
    """From the command's options. With no `site`, `serve` builds one."""
    root = site_root_of(address) if address else ""
    settings = Settings((data or default_data()).expanduser(), lessons, site or "", root)
    if settings.site_folder and not (settings.site_folder / "index.html").is_file():
        raise CosmosError(
            f"{quoted(site)} is neither a built site nor an address that starts with http.",
            "Leave out --site, and one will be built.",
        )
    return settings


def serve(
    settings: Settings, host: str, port: int | None, opens_browser: bool, say: Callable[[str], None]
) -> None:
    """Until the program is interrupted."""
    port, is_everywhere = port or USUAL_PORT, host in _EVERY_ADDRESS
    own = _address("127.0.0.1" if is_everywhere else host, port)
    public = settings.address or (_address(_network_address(), port) if is_everywhere else own)
    site = settings.site or str(settings.data / "site")
    allow_enough_sockets()

    async def run(service: Service) -> None:
        key = service.open().database.owner_key
        if not settings.site:
            _build_site(Path(site), settings.lessons, say)
        # No route takes a body, and the default would hold 100 MB of one for anyone.
        server = HTTPServer(
            Application(service.routes(), log_function=lambda _: None),
            max_body_size=1000,
            idle_connection_timeout=60,
        )
        server.add_sockets(_listen(host, port))
        private = f"{own}teacher#key={key}"
        say(f"Your private address, which opens every class:\n\n    {private}\n")
        if is_private(host) and not settings.address:
            say("Only this computer can join. To let students in, add --host 0.0.0.0.")
        else:
            say(f"Students join at {public}")
        say(f"Classes are kept in {settings.data}. Press Ctrl+C to stop.")
        if opens_browser:
            await asyncio.to_thread(webbrowser.open, private)
        stopped = asyncio.Event()
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        await stopped.wait()

    service = Service(replace(settings, site=site, address=public), "/")
    with closing(service), suppress(KeyboardInterrupt):
        asyncio.run(run(service))


def _build_site(folder: Path, lessons: Path, say: Callable[[str], None]) -> None:
    """In a process of its own, which gives its memory back."""
    say("Building the students' pages. The first time, this takes a minute or two.")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        try:
            pool.submit(build_for_class, folder, lessons).result()
        except CosmosError as refusal:
            advice = "Or give --site a built site's folder, or a published one's address."
            raise CosmosError(str(refusal), advice) from None


def _listen(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host, backlog=_BACKLOG)
    except (OSError, UnicodeError) as error:
        raise CosmosError(
            f"The class server cannot listen on port {port} of {quoted(host)}: "
            f"{getattr(error, 'strerror', None) or error}.",
            "Choose another with --port or --host.",
        ) from None


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_address() -> str:
    """The one that this computer would send from. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # kept for examples, by RFC 5737
        return str(probe.getsockname()[0])
    return socket.gethostname()


def allow_enough_sockets() -> None:
    """A program may start with as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_PAGES + MOST_STRANGERS + 1000
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
