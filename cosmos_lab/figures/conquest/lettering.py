"""Where each counter and name goes on the star map. `python -m ephemeris.derived` places them."""

import json
from functools import cache
from math import fsum
from typing import NamedTuple

from cosmos_lab.bundled import sky_data

COUNTER_WIDTH = 22
NAME_SIZE, STAR_NAME_SIZE = 11.0, 9.5


class Label(NamedTuple):
    lines: tuple[str, ...]
    x: float  # of its middle
    y: float
    width: float
    height: float


class Lettering(NamedTuple):
    counters: dict[str, Label]  # by abbreviation
    names: dict[str, Label]
    stars: dict[str, Label]  # by name


@cache
def lettering() -> Lettering:
    stored = json.loads(sky_data("lettering.json").read_bytes())
    return Lettering(
        **{
            part: {key: Label(tuple(lines), *bounds) for key, (lines, *bounds) in labels.items()}
            for part, labels in stored.items()
        }
    )


def text_width(text: str, size: float) -> float:
    """Near enough for any plain font, which is then stretched to fit."""
    ems = (
        0.3 if c in "iljtfr " else 0.85 if c in "mwM" else 0.66 if c < "a" else 0.56 for c in text
    )
    return round(size * fsum(ems), 1)  # `sum` rounds differently from Python 3.12 on
