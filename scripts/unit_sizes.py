"""Rewrite the table of units in typed answers from the installed astropy, and copy its licence.

Marks depend on the table, so check that a new astropy drops no name before you commit the result.
"""

import json
import re
import warnings
from importlib.metadata import distribution

import astropy
from astropy import units

from cosmos_lab.bundled import SKY_DATA
from cosmos_lab.classroom.answers.unit_sizes import TABLE
from cosmos_lab.classroom.answers.units import SPELLINGS, SYMBOL


def table_text() -> str:
    """A line for each kind of quantity: its powers of the base units, and each unit's size."""
    kinds: dict[tuple[tuple[str, float], ...], dict[str, float]] = {}
    with warnings.catch_warnings(action="ignore"), units.imperial.enable():
        names = units.get_current_unit_registry().registry
        for name in sorted({*SPELLINGS, *filter(re.compile(SYMBOL).fullmatch, names)}):
            unit = units.Unit(name).decompose()
            powers = zip(map(str, unit.bases), map(float, unit.powers), strict=True)
            kinds.setdefault(tuple(sorted(powers)), {})[name] = float(unit.scale)
    rows = ({"powers": dict(powers), "sizes": sizes} for powers, sizes in sorted(kinds.items()))
    lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    return f'{{"astropy":"{astropy.__version__}","kinds":[\n{lines}\n]}}\n'


if __name__ == "__main__":
    TABLE.write_text(table_text(), "utf-8", newline="\n")
    licence = next(f for f in distribution("astropy").files or [] if f.name == "LICENSE.rst")
    (SKY_DATA.parent / "licences" / "astropy.txt").write_bytes(licence.read_binary())
