"""The class server inside a Jupyter server, under class/. Its user is the teacher."""

import os
import re
import sys
from pathlib import Path

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import authenticated
from traitlets import Unicode
from traitlets.config import Configurable

from cosmos_lab.bundled import LESSONS
from cosmos_lab.errors import CosmosError
from cosmos_lab.server.routes import Service
from cosmos_lab.server.settings import Settings, default_data

INSTALLED_SITE = Path(sys.prefix, "share", "cosmos-lab", "site")


class CosmosClass(Configurable):
    """As in `c.CosmosClass.site = "https://example.org/sky/"`."""

    data = Unicode(help="The folder that holds the classes.").tag(config=True)
    lessons = Unicode(help="The folder that the site was built from.").tag(config=True)
    site = Unicode(help="A built site's folder, or a published one's address.").tag(config=True)

    def settings(self) -> Settings:
        return Settings(
            Path(self.data).expanduser() if self.data else default_data(),
            Path(self.lessons).expanduser() if self.lessons else LESSONS,
            self.site or (str(INSTALLED_SITE) if INSTALLED_SITE.is_dir() else ""),
            is_temporary="BINDER_LAUNCH_HOST" in os.environ,
        )


class SignIn(JupyterHandler):
    """Whoever may run code here could read the database, so may have its key."""

    def initialize(self, service: Service) -> None:
        self._service = service

    @authenticated
    @authorized(action="execute", resource="kernels")  # type: ignore[untyped-decorator]
    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        try:
            key = self._service.open().database.owner_key
        except CosmosError as refusal:
            self.set_status(503)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(str(refusal))
        else:
            self.set_status(302)
            self.set_header("Location", f"{self._service.prefix}teacher#key={key}")
            await self.flush()
            self.clear_header("Location")  # once it is sent, or a hub would log the key
            self.finish()


def _load_jupyter_server_extension(server: ServerApp) -> None:
    service = Service(CosmosClass(parent=server).settings(), f"{server.base_url}class/")
    sign_in = (re.escape(f"{service.prefix}sign-in"), SignIn, {"service": service})
    server.web_app.add_handlers(".*$", [sign_in, *service.routes()])  # type: ignore[no-untyped-call]
