"""A JupyterHub for one class, on one Linux computer. docs/hosting.md says how to start it."""

import sys
from pathlib import Path

from cosmos_lab.cli import OFFLINE

c = get_config()  # type: ignore[name-defined]  # noqa: F821
IDLE_SECONDS = 1800

# This computer only. Put the school's HTTPS proxy in front, and pass websockets through it.
c.JupyterHub.ip = "127.0.0.1"

# People sign in with their accounts on this computer, and each server runs as its user.
# The students of a teacher's live class need no account.
c.Authenticator.allowed_groups = {"students", "teachers"}
c.JupyterHub.active_server_limit = 40

c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
c.Spawner.args = [f"--config={Path(__file__).resolve().with_name('student_config.py')}", *OFFLINE]
c.Spawner.default_url = "/lab/tree/lessons/00_start_here.ipynb"  # or "/voila", for no code
c.Spawner.environment = {"OPENBLAS_NUM_THREADS": "1"}  # or numpy starts a thread for every core
c.Spawner.http_timeout = 180  # a whole class signs in within the same minute

c.JupyterHub.services = [
    {
        "name": "idle-culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", f"--timeout={IDLE_SECONDS}"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "idle-culler",
        "services": ["idle-culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
