"""Renew the versions and checksums in cosmos_lab/site/pins.toml.

python -m scripts.pins                                 every Python package, to its newest
python -m scripts.pins six numpy==2.6.0 npm:highs@1    only these, which are added if new

Python packages stay within the limits in pyproject.toml. Dependencies are not followed. With
a new Pyodide, first edit `python` and `platform` in pins.toml to match its pyodide-lock.json.
"""

import json
import sys
import tarfile
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

from cosmos_lab.errors import CosmosError
from cosmos_lab.site.downloads import checksum, download
from cosmos_lab.site.pins import KINDS, PINS, Pin, Pins, canonical, read_pins
from cosmos_lab.whole_files import write_whole

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"


def npm_pin(wanted: str, folder: Path) -> Pin:
    archive = download("npm", wanted, folder)
    with tarfile.open(archive) as tar:
        about = json.load(tar.extractfile("package/package.json"))  # type: ignore[arg-type]
    return Pin("npm", about["name"], about["version"], checksum(archive))


def python_pin(wanted: str, folder: Path, pins: Pins) -> Pin:
    requirement = Requirement(wanted)
    name = canonical(requirement.name)
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
    for ours in map(Requirement, project["dependencies"]):
        if canonical(ours.name) == name:
            requirement.specifier &= ours.specifier
    kind = pins.distributions[name].kind if name in pins.distributions else "wheel"
    archive = download(kind, str(requirement), folder)
    version = archive.name.removesuffix(".tar.gz").split("-")[1]
    return Pin(kind, name, version, checksum(archive))


def as_toml(pins: Pins) -> str:
    lines = [
        "# What the site's build downloads. Renew it with `python -m scripts.pins`.",
        f'python = "{pins.python}"',
        f'platform = "{pins.platform}"',
    ]
    every = sorted([*pins.npm.values(), *pins.distributions.values()], key=lambda pin: pin.name)
    for kind in KINDS:
        lines += ["", f"[{kind}]"]
        lines += [
            f'"{pin.name}" = {{ version = "{pin.version}", sha256 = "{pin.sha256}" }}'
            for pin in every
            if pin.kind == kind
        ]
    return "\n".join([*lines, ""])


def main(arguments: list[str]) -> None:
    pins = read_pins()
    for wanted in arguments or list(pins.distributions):
        with TemporaryDirectory() as folder:
            if wanted.startswith("npm:"):
                pin = npm_pin(wanted.removeprefix("npm:"), Path(folder))
            else:
                pin = python_pin(wanted, Path(folder), pins)
        (pins.npm if pin.kind == "npm" else pins.distributions)[pin.name] = pin
        print(pin)
    write_whole({PINS: as_toml(pins).encode()})


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except CosmosError as error:
        sys.exit(str(error))
