"""The part of an eclipse that is above one place's horizon."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cosmos_lab.sky.crossings import SampledCurve
from cosmos_lab.sky.eclipse import shadows
from cosmos_lab.sky.eclipse.alignments import Alignments, alignments
from cosmos_lab.sky.eclipse.courses import (
    Course,
    Kind,
    courses_between,
    lunar_courses,
    solar_courses_at,
)
from cosmos_lab.sky.ephemeris import ground_at
from cosmos_lab.sky.horizon import REFRACTED_HORIZON_DEG
from cosmos_lab.sky.places.location import Place
from cosmos_lab.sky.vectors import Floats, lengths, unit_vectors

ECLIPSED_LIGHT = 0.05  # of the full Moon's: by then most of it is in the full shadow


@dataclass(frozen=True)
class Sighting:
    """An eclipse as seen from `site`. Times are `unix_days`."""

    site: Place
    course: Course  # as it runs there, above the horizon or not
    peak: float  # its deepest moment above the horizon
    contacts: dict[str, float]  # those above the horizon, with any rising or setting, in order

    @property
    def kind(self) -> Kind:
        return self.course.stage_at(self.peak) or next(iter(self.course.stages))

    @property
    def covered(self) -> float:
        return float(discs_from(self.site, self.course, np.array([self.peak])).covered[0])

    @property
    def altitude_deg(self) -> float:
        return float(_altitude(self.course.alignment, self.site, np.array([self.peak]))[0][0])

    @property
    def span(self) -> tuple[float, float]:
        return min(self.contacts.values()), max(self.contacts.values())

    def seen_span(self, stage: Kind) -> tuple[float, float]:
        """A stage that was reached, cut short by any rising or setting."""
        (start, end), (first, last) = self.course.stages[stage], self.span
        return max(start, first), min(end, last)


def discs_from(site: Place, course: Course, times: Floats) -> shadows.Discs:
    sun, moon = course.alignment.sun_and_moon(times)
    if course.body == "moon":
        return shadows.lunar_discs(sun, moon)
    return shadows.solar_discs(sun, moon, _position_km(site), shadows.MOON_VALLEYS_KM)


def sightings_between(site: Place, first: float, last: float) -> list[Sighting]:
    """Every eclipse that can be seen from `site` at some time in a span, in order."""
    courses = lunar_courses(alignments("moon", first, last))
    if len((new_moons := alignments("sun", first, last)).middles):
        courses += solar_courses_at(new_moons, _position_km(site))
    found = filter(None, (_sighting(site, course) for course in courses))
    under_way = [each for each in found if each.span[0] <= last and first <= each.span[1]]
    return sorted(under_way, key=lambda sighting: sighting.peak)


def courses_and_sightings(
    site: Place, first: float, last: float
) -> list[tuple[Course, Sighting | None]]:
    """Every eclipse on the Earth in a span, each with what `site` sees of it, if anything."""
    courses = courses_between(first, last)
    sightings = sightings_between(site, first, last) if courses else []
    return [
        (it, next((seen for seen in sightings if abs(seen.peak - it.peak) < 1), None))
        for it in courses
    ]


def contacts_of(course: Course) -> dict[str, float]:
    """Such as "partial begins" and "total ends", in order."""
    begins = {f"{kind} begins": start for kind, (start, _) in course.stages.items()}
    return begins | {f"{kind} ends": end for kind, (_, end) in reversed(course.stages.items())}


def moonlight_left(times: Floats) -> Floats:
    """For times in order, the share of the Moon's light that any eclipse leaves: usually 1."""
    left = np.ones_like(times)
    for course in lunar_courses(alignments("moon", times[0], times[-1])):
        during = (course.span[0] < times) & (times < course.span[1])
        left[during] = shadows.moonlight_left(*course.alignment.sun_and_moon(times[during]))
    return left


@lru_cache(maxsize=4)
def _position_km(site: Place) -> Floats:
    return np.asarray(ground_at(site).itrs_xyz.km[:, np.newaxis])


def _sighting(site: Place, course: Course) -> Sighting | None:
    def upper_limb(times: Floats) -> Floats:
        altitude, radius = _altitude(course.alignment, site, times)
        return altitude + radius

    start, end = course.span
    horizon = SampledCurve(upper_limb, start, end).crossings(REFRACTED_HORIZON_DEG)
    stages = contacts_of(course)
    is_up = horizon.is_above(np.array([*stages.values(), course.peak])).tolist()
    contacts = {name: at for (name, at), up in zip(stages.items(), is_up, strict=False) if up}
    edges = {
        f"{course.body}{name}": at
        for name, times in (("rise", horizon.upward), ("set", horizon.downward))
        for at in times.tolist()
        if start < at < end
    }
    if not (contacts := contacts | edges):
        return None
    peak = course.peak if is_up[-1] else min(edges.values(), key=lambda at: abs(at - course.peak))
    return Sighting(site, course, peak, dict(sorted(contacts.items(), key=lambda it: it[1])))


def _altitude(alignment: Alignments, site: Place, times: Floats) -> tuple[Floats, Floats]:
    """Of the eclipsed body's centre, without refraction, and its radius. Both are in degrees."""
    sun, moon = alignment.sun_and_moon(times)
    place, km = (sun, shadows.SUN_KM) if alignment.body == "sun" else (moon, shadows.MOON_KM)
    line = place - _position_km(site)
    height = unit_vectors(site.longitude, site.latitude) @ line / lengths(line)
    return np.degrees(np.arcsin(height.clip(-1, 1))), np.degrees(km / lengths(line))
