"""A target's positions at many times, as a table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from cosmos_lab.errors import require_library
from cosmos_lab.sky.catalogue.bodies import body
from cosmos_lab.sky.catalogue.points import Target
from cosmos_lab.sky.places import lookup
from cosmos_lab.sky.places.location import zone_of
from cosmos_lab.sky.places.lookup import Where
from cosmos_lab.sky.positions import measures_of
from cosmos_lab.sky.time import series
from cosmos_lab.sky.time.clock import When

if TYPE_CHECKING:
    from astropy.table import QTable

_UNITS = {
    "altitude_deg": "deg",
    "azimuth_deg": "deg",
    "ra_deg": "deg",
    "dec_deg": "deg",
    "distance_au": "au",
    "magnitude": "mag",
}
_FORMATS = {"deg": ".5f", "au": ".8f", "mag": ".2f"}  # as printed, so that a row fits a notebook
_TO_THE_SECOND = "{!s:.19}"
_AT_ONCE = 4000  # times: skyfield needs some kilobytes for each


def track(site: Where, target: Target, times: "When | Iterable[When]") -> "QTable":
    """An astropy `QTable` of `target`'s position from `site`, with a row for each of `times`.

    `target` is anything that `View.position` takes. `times` is a list of what `at` takes, or an
    astropy `Time`, a skyfield `Time` or a numpy `datetime64` array, of up to a million. A time
    without a zone is on the place's clock.

    The columns `time`, on the place's clock, and `utc` are `datetime64`. The rest are quantities,
    named as a position's attributes are, with NaN for None. Raises `CosmosError` for an unknown
    place or target, or a time that is unreadable or outside 1950 to 2050.
    """
    found, wanted = lookup.place(site), body(target)
    days = series.unix_days_of(times, zone_of(found))
    require_library("astropy", "A table", "Here, use sky.at(site, when).position(target).")
    from astropy.table import QTable
    from astropy.units import Quantity

    measures = np.empty((len(_UNITS), len(days)))
    for start in range(0, len(days), _AT_ONCE):
        part = slice(start, start + _AT_ONCE)
        measures[:, part] = measures_of(wanted, found, days[part])
    table = QTable(
        [*series.readings(days, zone_of(found)), *map(Quantity, measures, _UNITS.values())],
        names=["time", "utc", *_UNITS],
        meta={"place": str(found), "target": wanted.name},
        copy=False,
    )
    for name, unit in _UNITS.items():
        table[name].info.format = _FORMATS[unit]
    table["time"].info.format = table["utc"].info.format = _TO_THE_SECOND
    return table
