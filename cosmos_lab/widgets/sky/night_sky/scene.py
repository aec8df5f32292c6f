"""What the Night Sky says about one night, and about the target in it."""

from datetime import date, timedelta
from typing import TypedDict

import numpy as np
from skyfield.constants import AU_KM

from cosmos_lab.sky import Place, planisphere
from cosmos_lab.sky.catalogue.sights import Sight, sight
from cosmos_lab.sky.ephemeris import time_at
from cosmos_lab.sky.horizon import horizon_crossings
from cosmos_lab.sky.moon import phases_between
from cosmos_lab.sky.night import night_holding, noon
from cosmos_lab.sky.places.location import zone_of
from cosmos_lab.sky.positions import position_of
from cosmos_lab.sky.seasons import best_time
from cosmos_lab.sky.time import clock
from cosmos_lab.sky.time.clock import MINUTES_A_DAY
from cosmos_lab.sky.time.dates import clock_text
from cosmos_lab.sky.tracks import Observer, tracks_of
from cosmos_lab.widgets.core.photographs import Photograph, photograph_of
from cosmos_lab.widgets.sky import explanations

_LUNATION_DAYS = 30
_SOLAR_SYSTEM = ("sun", "moon", "planet")
_WINDOW_POINTS = 722  # one falls on each side of 6 am and 6 pm, where the equator's window turns


class NextPhase(TypedDict):
    phase: str
    date: str  # of the evening, in ISO form


class Scene(explanations.NightSummary):
    next_phases: list[NextPhase]


class Wheel(TypedDict):
    latitude: float
    pole: int  # 1 for north and −1 for south
    reach_deg: float
    window: list[list[float]]  # points, to the right and upwards, with the rim at 1


class Rings(TypedDict):
    wheels: list[Wheel]
    red_marks: float  # when they meet, in minutes since 1970 began at Greenwich
    new_year_hour_angle: float  # where the date ring begins at that instant, in degrees
    offset: float  # how many minutes the ring is ahead of Greenwich


class Passage(TypedDict):
    events: list[explanations.SkyEvent]
    stays: str | None  # said of what neither rises nor sets


class BestMonth(TypedDict):
    text: str
    instant: int | None  # a moonless time in that month, in minutes since 1970


class Card(Passage):
    name: str  # in the catalogue
    label: str  # as it was asked for
    kind: str
    title: str
    about: str
    at: list[float] | None  # right ascension and declination in degrees, unless it moves
    best: BestMonth | None
    photograph: Photograph | None


def scene(site: Place, evening: date) -> Scene:
    return {**explanations.night(site, evening), "next_phases": _next_phases(site, evening)}


def rings(site: Place, year: int) -> Rings:
    """The planisphere, cut for this latitude and set for this year."""
    meeting = planisphere.red_marks(site, year)
    instant = clock.unix_days(meeting)
    sidereal_deg = 15 * time_at(instant).gast + site.longitude
    return {
        "wheels": [
            {
                "latitude": wheel.latitude,
                "pole": wheel.pole,
                "reach_deg": wheel.reach_deg,
                "window": wheel.window(_WINDOW_POINTS).T.round(4).tolist(),
            }
            for wheel in planisphere.wheels_for(site.latitude)
        ],
        "red_marks": instant * MINUTES_A_DAY,
        "new_year_hour_angle": sidereal_deg - planisphere.new_year_ra_deg(site, year),
        "offset": planisphere.ring_offset(site, meeting) / timedelta(minutes=1),
    }


def card(site: Place, evening: date, name: str | None) -> Card | None:
    if name is None:
        return None
    found = sight(name)
    measures = f" {_measures(site, evening, found)}" if found.kind == "planet" else ""
    return {
        "name": found.body.name,
        "label": found.label,
        "kind": found.kind,
        "title": found.title,
        "about": found.about + measures,
        "at": found.fixed_place,
        **_passage(site, evening, found),
        "best": _best_month(site, evening, found),
        "photograph": photograph_of(found.body.name),
    }


def _measures(site: Place, evening: date, planet: Sight) -> str:
    """How bright and how far it is, in the middle of the night."""
    position = position_of(planet.body, site, noon(evening, site) + 0.5)
    magnitude, au = f"{position.magnitude:z.1f}".replace("-", "−"), position.distance_au or 0
    return (
        f"It is magnitude {magnitude}, and {au * AU_KM / 1e6:,.0f} million km ({au:.2f} au) away."
    )


def _passage(site: Place, evening: date, found: Sight) -> Passage:
    """Its way across the sky: the one whose peak is nearest to the middle of the night."""
    first, last = noon(evening, site), noon(evening + timedelta(1), site)
    observer, (track,) = Observer(site), tracks_of([found.body], first - 1, last + 1)
    crossings = horizon_crossings(observer, found.body.name, track, first - 1, last + 1)
    minutes = np.arange(first - 0.1, last + 0.1, 1 / MINUTES_A_DAY)
    climbing = np.diff(observer.altitude_and_distance(track, minutes)[0]) > 0
    peaks = minutes[1:-1][climbing[:-1] & ~climbing[1:]]
    peak = min(peaks, key=lambda at: abs(2 * at - first - last), default=(first + last) / 2)
    is_up = bool(crossings.is_above(np.array(peak)))
    times = {
        "Rises": [at for at in crossings.upward if peak - 0.6 < at < peak][-1:],
        "Highest": [peak] * (is_up and len(peaks) > 0),
        "Sets": [at for at in crossings.downward if peak < at < peak + 0.6][:1],
    }
    return {
        "events": [
            explanations.event(name, clock.from_unix_days(at, zone_of(site)))
            for name, found_at in times.items()
            for at in found_at
        ],
        "stays": None if times["Rises"] or times["Sets"] else _stays(site, found, is_up),
    }


def _stays(site: Place, found: Sight, is_up: bool) -> str:
    if found.kind in _SOLAR_SYSTEM:
        return f"It stays {'above' if is_up else 'below'} the horizon from noon to noon."
    poleward = np.copysign(1, site.latitude) * np.array([dec for _, dec in found.stars])
    if is_up:
        dips = np.any(poleward < 90 - abs(site.latitude))
        return "Part of it never sets here." if dips else "It never sets here."
    peeps = np.any(poleward > abs(site.latitude) - 90)
    return "Only part of it ever rises here." if peeps else "It never rises here."


def _best_month(site: Place, evening: date, found: Sight) -> BestMonth | None:
    if found.kind in ("sun", "moon"):
        return None
    best = best_time(site, found.body, evening)
    if not best:
        return {"text": "It is never well up in a dark sky here.", "instant": None}
    if best.is_steady:
        return {"text": "It is just as high in every month.", "instant": None}
    month = f"{best.evening:%B %Y}" if found.kind == "planet" else f"{best.evening:%B}"
    text = f"Best in {month}: {best.altitude_deg:.0f}° up at {clock_text(best.when)}."
    return {"text": text, "instant": round(clock.unix_days(best.moonless) * MINUTES_A_DAY)}


def _next_phases(site: Place, evening: date) -> list[NextPhase]:
    """The nights of the next new Moon and the next full Moon."""
    after = noon(evening + timedelta(1), site)
    evenings: dict[str, date] = {}
    for instant, phase in phases_between(after, after + _LUNATION_DAYS):
        evenings.setdefault(phase, night_holding(instant.astimezone(zone_of(site))))
    return [
        {"phase": phase, "date": evenings[phase].isoformat()}
        for phase in ("new", "full")
        if evenings[phase] <= clock.LAST_DAY
    ]
