"""Fetch what pins.toml lists through this computer's npm and pip, check it, and cache it unpacked.

The folders that are returned belong to the cache: copy from them, and never change them.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from platformdirs import user_cache_path

from cosmos_lab.errors import CosmosError, one_of
from cosmos_lab.site.pins import Kind, Pin, canonical, read_pins

_PURE_WHEEL = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def npm_package(name: str) -> Path:
    """The folder of a pinned npm package, which holds its package.json."""
    pinned = read_pins().npm
    return _unpacked(pinned[one_of(name, pinned, "pinned npm package")])


def wheels(names: Iterable[str]) -> dict[str, Path]:
    """A folder for each pinned distribution, keyed by the name given. Dependencies are not added.

    Each can go on Pyodide's `sys.path`, and holds a .dist-info folder with the licence.
    """
    pinned = read_pins().distributions
    return {
        name: _unpacked(pinned[one_of(canonical(name), pinned, "pinned distribution")])
        for name in names
    }


def cache_folder() -> Path:
    """The user's cache for Cosmos Lab, or `COSMOS_LAB_CACHE`. It is safe to delete."""
    chosen = os.environ.get("COSMOS_LAB_CACHE")
    return Path(chosen).absolute() if chosen else user_cache_path("cosmos-lab", appauthor=False)


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which becomes the cache's `folder` only if the block succeeds.

    Its parent is scratch space. If another build has made `folder` meanwhile, that one stays.
    """
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".part-", dir=folder.parent) as scratch:
            staged = Path(scratch, "staged")
            staged.mkdir()
            yield staged
            try:
                staged.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    except OSError as error:
        raise CosmosError(
            f"The cache in {cache_folder()} cannot be written: {error.strerror or error}.",
            "Make room there, or set COSMOS_LAB_CACHE to another folder.",
        ) from error


def download(kind: Kind, wanted: str, folder: Path, sha256: str | None = None) -> Path:
    """Download one archive into the empty `folder`. `wanted` is in npm's or pip's own notation.

    With `sha256`, any other archive is refused, and none of its code is run.
    """
    if kind == "npm":
        command = [_npm(), "pack", "--ignore-scripts", "--loglevel=error", wanted]
    else:
        command = _pip_download(kind)
    # pip takes a checksum only from a file, and would otherwise run an unchecked setup.py.
    with TemporaryDirectory() as scratch:
        if kind != "npm":
            requirement = Path(scratch, "requirement.txt")
            requirement.write_text(f"{wanted} --hash=sha256:{sha256}" if sha256 else wanted)
            command += ["--requirement", str(requirement)]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if "DO NOT MATCH THE HASHES" in done.stderr:
        raise _wrong_checksum(wanted)
    if done.returncode:
        tool = "npm" if kind == "npm" else "pip"
        said = "\n".join(done.stderr.strip().splitlines()[-6:])
        raise CosmosError(
            f"{tool} could not download {wanted}.",
            "Check that this computer is online, and try again. What has been downloaded so far "
            f"is kept. {tool} said:\n{said}",
        )
    [archive] = folder.iterdir()
    if sha256 and checksum(archive) != sha256:
        raise _wrong_checksum(wanted)
    return archive


def checksum(file: Path) -> str:
    """The file's SHA-256, in hexadecimal."""
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def _unpacked(pin: Pin) -> Path:
    name = pin.name.lstrip("@").replace("/", "-")
    folder = cache_folder() / "downloads" / f"{name}-{pin.version}-{pin.sha256[:12]}"
    if not folder.is_dir():
        click.echo(f"Downloading {pin}, once.", err=True)
        with filling(folder) as staged:
            inbox = staged.with_name("inbox")
            inbox.mkdir()
            wanted = f"{pin.name}{'@' if pin.kind == 'npm' else '=='}{pin.version}"
            _unpack(pin, download(pin.kind, wanted, inbox, pin.sha256), staged)
    return folder


def _unpack(pin: Pin, archive: Path, folder: Path) -> None:
    if pin.kind == "wheel":
        with zipfile.ZipFile(archive) as wheel:
            wheel.extractall(folder)
        return
    with tarfile.open(archive) as tar:
        for member in tar:
            inside = member.name.partition("/")[2]
            place = inside if pin.kind == "npm" else _place_in_wheel(pin, inside)
            if place and member.isfile() and (content := tar.extractfile(member)):
                (folder / place).parent.mkdir(parents=True, exist_ok=True)
                (folder / place).write_bytes(content.read())
    if pin.kind == "source":
        (folder / _dist_info(pin) / "WHEEL").write_text(_PURE_WHEEL)


def _place_in_wheel(pin: Pin, path: str) -> str | None:
    """Where a file of a source archive with a src/ layout goes, if it is needed. C is not."""
    if path.startswith("src/") and path.endswith(".py"):
        return path.removeprefix("src/")
    if path.startswith("LICENSE"):
        return f"{_dist_info(pin)}/licenses/{path}"
    return f"{_dist_info(pin)}/METADATA" if path == "PKG-INFO" else None


def _dist_info(pin: Pin) -> str:
    return f"{pin.name.replace('-', '_')}-{pin.version}.dist-info"


def _npm() -> str:
    if npm := shutil.which("npm"):
        return npm
    raise CosmosError(
        "Building the site needs npm, to download Python for the browser, and npm was not found.",
        "Install Node.js, which includes it, from nodejs.org or with `sudo apt install npm`. "
        "Then open a new terminal, and try again.",
    )


def _pip_download(kind: Kind) -> list[str]:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--disable-pip-version-check"]
    if kind == "source":
        sources = [pin.name for pin in read_pins().distributions.values() if pin.kind == kind]
        return [*pip, f"--no-binary={','.join(sources)}"]  # with :all:, pip builds its tools too
    pins = read_pins()
    target = [f"--platform={pins.platform}", f"--python-version={pins.python}"]
    return [*pip, "--only-binary=:all:", *target]


def _wrong_checksum(wanted: str) -> CosmosError:
    return CosmosError(
        f"The download of {wanted} does not have the checksum in pins.toml, so it was not used.",
        "Try again. If it happens again, a proxy or a mirror is changing the file: "
        "try another network.",
    )
