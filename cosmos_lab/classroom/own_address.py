"""Where these lessons are published, if the program can tell. Nothing is fetched."""

import os
import re
import subprocess
from ipaddress import ip_address
from pathlib import Path

from cosmos_lab.bundled import LESSONS

_ON_GITHUB = re.compile(r"(?:^|[@/])github\.com[:/]([\w-]+/[\w.-]+?)(?:\.git)?/?$", re.ASCII)


def is_private(host: str) -> bool:
    """Whether only this computer can reach a server that listens there."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def site_root() -> str | None:
    """The static site's address, ending in a slash, if this Python runs in one of its pages."""
    root = os.environ.get("COSMOS_LAB_SITE")
    return f"{root.rstrip('/')}/" if root else None


def repository_address(checkout: Path = LESSONS.parent) -> str | None:
    """The link that launched this Binder, or else the GitHub repository that this is a clone of."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    if host and request:
        return f"{host.rstrip('/')}/{request}"
    if not (checkout / ".git").exists():
        return None
    command = ["git", "-C", str(checkout), "config", "--get", "remote.origin.url"]
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = _ON_GITHUB.search(done.stdout.strip())  # which leaves any password behind
    return f"github.com/{found[1]}" if found else None
