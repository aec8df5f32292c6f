"""The bundled towns: find them by name, or by where they are.

The file is one line a town, largest first. Scanning its lines takes milliseconds, and a tenth of
the memory that 70,000 objects would.
"""

import gzip
import json
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any, Self

import numpy as np

from cosmos_lab.bundled import sky_data
from cosmos_lab.sky.names import key_of, script_key_of
from cosmos_lab.sky.places.location import Place
from cosmos_lab.sky.vectors import Floats, unit_vectors


@dataclass(frozen=True)
class Town:
    place: Place
    rank: int  # 0 for the largest
    names: list[str]  # as spelt: its name in the list, and then any everyday ones
    keys: list[str]  # the keys of its own names, as against old or foreign ones
    area_codes: list[str]  # such as ["US.IL", "US"]
    area_keys: list[str]  # the keys of its region and country, by name and by code

    @classmethod
    def ranked(cls, rank: int) -> Self:
        keys, _, name, region_code, latitude, longitude, timezone = _lines()[rank].split("\t")
        codes = [region_code, region_code.partition(".")[0]]
        areas = [_areas()[code] for code in codes if code in _areas()]
        full_name = ", ".join(dict.fromkeys([name, *(area[0] for area in areas)]))
        return cls(
            Place(float(latitude), float(longitude), timezone, name=full_name),
            rank,
            [name, *_amendments()["everyday_names"].get(str(rank), [])],
            keys.strip("|").split("|"),
            codes,
            [key for area in areas for key in area[1:]],
        )

    @property
    def uncorrected_place(self) -> Place:
        """In the time zone that GeoNames gives it, even where that is known to be wrong."""
        zone = _amendments()["uncorrected_zones"].get(str(self.rank))
        return replace(self.place, timezone=zone) if zone else self.place

    def is_within(self, area: str) -> bool:
        """Whether `area` is the key of its region, its country, both, or blank."""
        parts = ["", *self.area_keys]
        return any(area == first + second for first in parts for second in parts)


def towns_named(name: str) -> list[Town]:
    """The towns that answer to a name in any script."""
    key = key_of(name)
    if key.isascii():
        return towns_called(key)
    ranks = {*_ranks_called(key), *_ranks_in_script(script_key_of(name))}
    return [Town.ranked(rank) for rank in sorted(ranks)]


def towns_called(key: str) -> list[Town]:
    """Largest first, except that a town's own name outranks another's old or foreign name."""
    return sorted(map(Town.ranked, _ranks_called(key)), key=lambda town: key not in town.keys)


@lru_cache(maxsize=64)  # a lesson looks up the student's town again after every move
def _ranks_called(key: str) -> tuple[int, ...]:
    needle = f"|{key}|"
    return tuple(rank for rank, line in enumerate(_lines()) if needle in line)


@lru_cache(maxsize=64)
def _ranks_in_script(key: str) -> tuple[int, ...]:
    needle = f"|{key}|".encode()
    return tuple(rank for rank, line in enumerate(_script_lines()) if needle in line)


def towns_spelt_like(key: str, most: int = 3) -> list[Town]:
    """Guesses at a mistyped name, favouring large towns."""
    rank: dict[str, int] = {}
    for position, line in enumerate(_lines()):
        for other in line[1 : line.index("|\t")].split("|"):
            if abs(len(other) - len(key)) <= 2 and (other[0] == key[0] or other[-1] == key[-1]):
                rank.setdefault(other, position)
    close = get_close_matches(key, rank, n=2 * most, cutoff=0.78)
    positions = sorted({rank[other] for other in close})[:most]
    return [Town.ranked(position) for position in positions]


def areas_called(key: str) -> list[str]:
    """Codes such as "FR" for a country, and "US.CO" for a region."""
    return _area_codes().get(key, [])


def largest_town_in(codes: list[str]) -> Town | None:
    prefixes = tuple(f"{code}\t" if "." in code else f"{code}." for code in codes)
    for rank, line in enumerate(_lines() if codes else []):
        if line.split("\t", 3)[3].startswith(prefixes):
            return Town.ranked(rank)
    return None


def nearest_town(latitude: float, longitude: float) -> Town:
    closeness = unit_vectors(longitude, latitude) @ _directions()
    return Town.ranked(int(np.argmax(closeness)))


@cache
def _lines() -> list[str]:
    """Read a line at a time: in a browser, Python never gives back the memory of a large string."""
    with gzip.open(sky_data("towns.tsv.gz"), "rt", encoding="utf-8", newline="\n") as lines:
        return [line.removesuffix("\n") for line in lines]


@cache
def _script_lines() -> list[bytes]:
    """Line for line with the towns, the keys of their names in other scripts than the Latin."""
    return gzip.decompress(sky_data("town_scripts.txt.gz").read_bytes()).split(b"\n")


@cache
def _amendments() -> dict[str, dict[str, Any]]:
    """Where the list departs from GeoNames, by a town's rank."""
    return dict(json.loads(sky_data("town_amendments.json").read_bytes()))


@cache
def _area_codes() -> dict[str, list[str]]:
    codes: dict[str, list[str]] = {}
    for code, (_, *keys) in _areas().items():
        for key in keys:
            codes.setdefault(key, []).append(code)
    return codes


@cache
def _areas() -> dict[str, list[str]]:
    """For each country ("US") and region ("US.IL"), its name and then its keys."""
    areas: dict[str, list[str]] = json.loads(sky_data("areas.json").read_bytes())
    return areas


@cache
def _directions() -> Floats:
    latitudes, longitudes = np.loadtxt(
        _lines(), delimiter="\t", usecols=(4, 5), comments=None, unpack=True
    )
    return unit_vectors(longitudes, latitudes)
