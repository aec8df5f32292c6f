"""`sky.events`: everything that is coming up at a place, in order."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from cosmos_lab.sky.eclipse import wording
from cosmos_lab.sky.eclipse.sightings import ECLIPSED_LIGHT, moonlight_left, sightings_between
from cosmos_lab.sky.event.outlook import Event, EventKind, Outlook
from cosmos_lab.sky.event.planets import conjunctions, elongations, oppositions
from cosmos_lab.sky.event.showers import meteor_showers
from cosmos_lab.sky.places import lookup
from cosmos_lab.sky.places.location import Place, zone_of
from cosmos_lab.sky.places.lookup import Where
from cosmos_lab.sky.time import clock
from cosmos_lab.sky.time.clock import When

_MOST_DAYS_AT_ONCE = 3653  # which bounds the memory that a century takes

# Each comes when the Moon is another 90° east of the Sun.
_PHASES = {
    "New Moon": "The nights around now are the darkest of the month.",
    "First quarter Moon": "It is up in the evening, and its craters show well.",
    "Full Moon": "It is up all night, and hides faint things.",
    "Last quarter Moon": "It rises late, so the evenings are dark.",
}
_MOON_ECLIPSED = "It is up all night, and hides faint things except during its eclipse."
_MOON_UNSEEN = "From here it is not up in a dark sky."
# Each comes when the Sun is another 90° round the ecliptic.
_SEASONS = ("March", "June", "September", "December")


def events(site: Where, start: When, end: When) -> list[Event]:
    """Each `Event` at `site` from `start` up to `end`, in order, on the place's clock.

    They are the eclipses, and the close meetings of the Moon and the bright planets, that can be
    seen from there; and the Moon's phases, the main meteor showers, oppositions, greatest
    elongations, solstices and equinoxes.

    Raises `CosmosError` for an unknown place, a time outside 1950 to 2050, or an `end` before
    `start`.
    """
    place = lookup.place(site)
    return events_between(place, *clock.span(start, end, zone_of(place)))


def events_between(site: Place, first: float, last: float) -> list[Event]:
    finders = (_eclipses, _phases, meteor_showers, conjunctions, oppositions, elongations, _seasons)
    found = []
    for since, until in pairwise([*np.arange(first, last, _MOST_DAYS_AT_ONCE).tolist(), last]):
        outlook = Outlook(site, since, until)
        near = (event for find in finders for event in find(outlook))
        found += [event for event in near if since <= clock.unix_days(event.when) < until]
    return sorted(found, key=lambda event: event.when.timestamp())


def _eclipses(outlook: Outlook) -> Iterator[Event]:
    for seen in sightings_between(outlook.site, outlook.first, outlook.last):
        body, peak = seen.course.body, outlook.reading(seen.peak)
        about = wording.summary(seen) + f" {wording.SAFETY}" * (body == "sun")
        yield Event("eclipse", wording.title(body, seen.kind), peak, peak, body.title(), about)


def _phases(outlook: Outlook) -> Iterator[Event]:
    sun, moon = outlook.longitude("Sun"), outlook.longitude("Moon")
    for quarter, (title, about) in enumerate(_PHASES.items()):
        for time in outlook.passings(lambda times: moon(times) - sun(times), 90 * quarter):
            when = outlook.reading(time)
            best = _moon_at_its_best(outlook, time) if quarter else time
            if best is None:
                yield Event("phase", title, when, when, "Moon", _MOON_UNSEEN)
            else:
                words = (
                    _MOON_ECLIPSED if quarter == 2 and _is_seen_eclipsed(outlook, time) else about
                )
                yield Event("phase", title, when, outlook.reading(best), "Moon", words)


def _is_seen_eclipsed(outlook: Outlook, time: float) -> bool:
    moment = np.array([time])
    return bool(
        outlook.altitude("Moon", moment)[0] > 0 and moonlight_left(moment)[0] < ECLIPSED_LIGHT
    )


def _moon_at_its_best(outlook: Outlook, time: float) -> float | None:
    """When it is highest with the Sun down, within half a day, if it is up then at all."""
    moments = outlook.moments_near(time, 0.5)
    heights = outlook.altitude("Moon", moments) * (outlook.altitude("Sun", moments) < -6)
    return float(moments[np.argmax(heights)]) if heights.max() > 0 else None


def _seasons(outlook: Outlook) -> Iterator[Event]:
    sun = outlook.longitude("Sun")
    for quarter, month in enumerate(_SEASONS):
        kind: EventKind = "solstice" if quarter % 2 else "equinox"
        is_summer = (month == "June") == (outlook.site.latitude >= 0)
        about = {
            "equinox": "The Sun crosses the equator, so day and night are about equally long.",
            "solstice": f"The Sun is furthest {'north' if month == 'June' else 'south'}, "
            f"so the days here are at their {'longest' if is_summer else 'shortest'}.",
        }[kind]
        for when in map(outlook.reading, outlook.passings(sun, 90 * quarter)):
            yield Event(kind, f"{month} {kind}", when, when, "Sun", about)
