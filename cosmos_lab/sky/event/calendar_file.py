"""Events as an iCalendar file (RFC 5545), which calendar apps import."""

import re
from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_OID, uuid5

from cosmos_lab.sky.eclipse.sightings import sightings_between
from cosmos_lab.sky.event.outlook import Event
from cosmos_lab.sky.places.location import Place, coordinates_text
from cosmos_lab.sky.time import clock

_LONGEST_LINE = 75  # bytes
_LENGTH = timedelta(hours=1)
_SLACK_DAYS = 0.01  # `when` is rounded, and the peak may be the very moment of rising or setting
_TO_WATCH = ("meteor shower", "conjunction", "opposition", "elongation")


def calendar_file(site: Place, events: list[Event], made: datetime) -> str:
    """An event's id is the same in every file for that place, so importing twice adds nothing."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Cosmos Lab//Coming up//EN"]
    for event in events:
        identity = f"{coordinates_text(site)} {event.title} {event.when:%Y-%m-%d}"
        start, end = _start_and_end(site, event)
        lines += [
            "BEGIN:VEVENT",
            f"UID:{uuid5(NAMESPACE_OID, identity)}",
            f"DTSTAMP:{_utc(made)}",
            f"DTSTART:{_utc(start)}",
            *([f"DTEND:{_utc(end)}"] if end else []),
            f"SUMMARY:{_text(event.title)}",
            f"DESCRIPTION:{_text(event.about)}",
            f"LOCATION:{_text(site.name or coordinates_text(site))}",
            "TRANSP:TRANSPARENT",
            "END:VEVENT",
        ]
    return "".join(f"{_folded(line)}\r\n" for line in [*lines, "END:VCALENDAR"])


def _start_and_end(site: Place, event: Event) -> tuple[datetime, datetime | None]:
    """All that shows of an eclipse, the best hour of anything else to watch, or just `when`."""
    if event.kind == "eclipse":
        peak = clock.unix_days(event.when)
        (seen,) = sightings_between(site, peak - _SLACK_DAYS, peak + _SLACK_DAYS)
        start, end = seen.seen_span("penumbral" if seen.kind == "penumbral" else "partial")
        return clock.from_unix_days(start, UTC), clock.from_unix_days(end, UTC)
    if event.kind in _TO_WATCH:
        best = event.best.astimezone(UTC)
        return best - _LENGTH / 2, best + _LENGTH / 2
    return event.when, None


def _utc(when: datetime) -> str:
    return f"{when.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(words: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", re.sub(r"[\x00-\x1f\x7f]+", " ", words))


def _folded(line: str) -> str:
    """A long line goes on after a break and a space, and never breaks inside a letter."""
    pieces = [""]
    for letter in line:
        if len((pieces[-1] + letter).encode()) > _LONGEST_LINE:
            pieces.append(" ")
        pieces[-1] += letter
    return "\r\n".join(pieces)
