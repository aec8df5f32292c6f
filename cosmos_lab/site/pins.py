"""Read pins.toml: the version and checksum of everything that the site's build downloads."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

PINS = Path(__file__).with_name("pins.toml")

Kind = Literal["npm", "wheel", "source"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Pin:
    """One archive: an npm package, a wheel for Pyodide, or the source of a Python package."""

    kind: Kind
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


@dataclass(frozen=True)
class Pins:
    """The pinned archives, and the Python version and platform tag of the pinned Pyodide."""

    python: str
    platform: str
    npm: dict[str, Pin]
    distributions: dict[str, Pin]


def read_pins() -> Pins:
    """The pins. Python's distributions are keyed by `canonical` name."""
    data = tomllib.loads(PINS.read_text(encoding="utf-8"))
    npm, wheel, source = (
        {name: Pin(kind, name, **fields) for name, fields in data.get(kind, {}).items()}
        for kind in KINDS
    )
    return Pins(data["python"], data["platform"], npm, wheel | source)


def canonical(name: str) -> str:
    """A distribution's name as PyPI compares it: `typing_extensions` is `typing-extensions`."""
    return re.sub(r"[-_.]+", "-", name).lower()
