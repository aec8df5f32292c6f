"""A plan for a few hours outside: what to look at, in what order, and where."""

import tomllib
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from itertools import combinations
from typing import Literal, NamedTuple, get_args

import numpy as np

from cosmos_lab.sky.catalogue.bodies import body
from cosmos_lab.sky.catalogue.sights import TOWN_PATCH_MAGNITUDE, Sight, fixed_point, sight
from cosmos_lab.sky.eclipse.sightings import ECLIPSED_LIGHT, moonlight_left
from cosmos_lab.sky.night import MAX_ILLUMINATED, noon
from cosmos_lab.sky.places.location import Place
from cosmos_lab.sky.tracks import Observer, lit_fraction, tracks_of
from cosmos_lab.sky.vectors import Floats, horizon_axes

Gear = Literal["eyes", "binoculars", "telescope"]

GEAR: tuple[Gear, ...] = get_args(Gear)
MOST_STOPS = 12
DUSK_DEG = -6  # the Sun's altitude when the planets and the brightest stars are out

# The Sun's altitude, below which each sort of thing shows.
_SHOWS_BELOW_DEG = {"bright": DUSK_DEG, "plain": -12, "faint": -17}
_LOWEST_DEG = 20
_SKYLINE_DEG = 7  # a planet, or a bright star of a pattern, need only clear the trees
_SHORTEST_STOP_MINUTES = 10
_CITY_MAGNITUDE = 5  # Bortle's class 7: from there on, faint things are lost
_ECLIPSE_HINT = "It is in Earth’s shadow. What colour is the darkened part?"


class Showpiece(NamedTuple):
    gear: Gear
    brightness: str  # "bright", "plain" or "faint"
    hint: str


@dataclass(frozen=True)
class Stop:
    time: float  # in `unix_days`
    sight: Sight
    showpiece: Showpiece
    direction: Floats  # north, east and up


def half_hours_of_night(site: Place, evening: date) -> list[float]:
    """The times at which a plan could start, in `unix_days`."""
    first, last = noon(evening, site), noon(evening + timedelta(1), site)
    times = first + np.arange(round(48 * (last - first))) / 48
    (sun,) = tracks_of([body("sun")], first, last)
    return list(times[Observer(site).altitude_and_distance(sun, times)[0] < DUSK_DEG].tolist())


def night_plan(
    site: Place,
    start: float,
    hours: int,
    gear: Gear,
    limiting_magnitude: float,
    wanted: Sight | None = None,
) -> list[Stop]:
    """The best things that `gear` shows, in order of time, with what is `wanted` if it is up.

    Each is well up at its stop, in a sky dark enough for it. What is setting comes first.
    """
    step = max(_SHORTEST_STOP_MINUTES, 60 * hours / MOST_STOPS)
    times = start + np.arange(0, 60 * hours, step) / (24 * 60)
    choices = _choices(gear, wanted)
    bodies = [body("sun"), body("moon"), *(found.body for found, _ in choices)]
    tracks = tracks_of(bodies, times[0], times[-1])
    observer, axes = Observer(site), horizon_axes(site.longitude, site.latitude)
    seen = np.array([axes @ observer.directions(track, times) for track in tracks])
    sun, moon, *heights = np.degrees(np.arcsin(seen[:, 2].clip(-1, 1)))
    is_eclipsed = moonlight_left(times) < ECLIPSED_LIGHT
    is_bright = (lit_fraction(tracks[0], tracks[1], times) > MAX_ILLUMINATED) & ~is_eclipsed
    is_moonlit = (moon > 0) & is_bright
    glows = is_moonlit | (limiting_magnitude <= _CITY_MAGNITUDE)

    merits = []
    for index, ((found, showpiece), height) in enumerate(zip(choices, heights, strict=True)):
        lowest = _SKYLINE_DEG if found.kind in ("moon", "planet") else _LOWEST_DEG
        shows = (height > lowest) & (sun < _SHOWS_BELOW_DEG[showpiece.brightness])
        shows &= ~glows | (not _is_lost_in_a_glow(found, showpiece, gear))
        if found.kind == "asterism" and shows.any():
            shows &= _lowest_star_deg(found, observer, times) > _SKYLINE_DEG
        if found.kind == "moon" and (shows & is_eclipsed).any():
            shows &= is_eclipsed
            choices[index] = (found, showpiece._replace(hint=_ECLIPSE_HINT))
        # A few degrees matter far more when it is low.
        merits.append(np.where(shows, np.log(np.sin(np.radians(height.clip(1)))), -np.inf))
    return [
        Stop(float(times[slot]), *choices[choice], seen[2 + choice, :, slot])
        for slot, choice in sorted(_schedule(np.array(merits)).items())
    ]


def _choices(gear: Gear, wanted: Sight | None) -> list[tuple[Sight, Showpiece]]:
    known = [(sight(name), showpiece) for name, showpiece in _showpieces().items()]
    usable = [each for each in known if GEAR.index(each[1].gear) <= GEAR.index(gear)]
    if wanted is None:
        return usable
    brightness = "plain" if wanted.kind in ("messier", "deep-sky") else "bright"
    its_own = Showpiece(gear, brightness, wanted.about)
    showpiece = next((each for found, each in known if found.body == wanted.body), its_own)
    return [(wanted, showpiece), *(each for each in usable if each[0].body != wanted.body)]


def _lowest_star_deg(pattern: Sight, observer: Observer, times: Floats) -> Floats:
    """The Summer Triangle's middle can be well up while Altair has yet to rise."""
    stars = [fixed_point(pattern.title, *star) for star in set(pattern.stars)]
    tracks = tracks_of(stars, times[0], times[-1])
    return np.asarray(np.min([observer.altitude_and_distance(it, times)[0] for it in tracks], 0))


def _is_lost_in_a_glow(found: Sight, showpiece: Showpiece, gear: Gear) -> bool:
    if gear == "eyes" and showpiece.brightness == "plain":
        return (found.body.magnitude or 0) > TOWN_PATCH_MAGNITUDE
    return showpiece.brightness == "faint"


def _schedule(merits: Floats) -> dict[int, int]:
    """For each slot, a choice. `merits` has a row for each choice, best first, and −∞ for never."""
    taken: dict[int, int] = {}

    def seat(choice: int, tried: set[int]) -> bool:
        """Give it a slot, moving others along if they have somewhere to go."""
        for slot in np.argsort(-merits[choice]).tolist():
            if np.isfinite(merits[choice, slot]) and slot not in tried:
                tried.add(slot)
                if slot not in taken or seat(taken[slot], tried):
                    taken[slot] = choice
                    return True
        return False

    for choice in range(len(merits)):
        seat(choice, set())
    for _ in taken:
        for one, other in combinations(taken, 2):
            swapped = merits[taken[one], other] + merits[taken[other], one]
            if swapped > merits[taken[one], one] + merits[taken[other], other]:
                taken[one], taken[other] = taken[other], taken[one]
    return taken


@cache
def _showpieces() -> dict[str, Showpiece]:
    listed = tomllib.loads(files(__package__).joinpath("showpieces.toml").read_text("utf-8"))
    return {name: Showpiece(*entry) for name, entry in listed.items()}
