"""Pose a sky question for one student: at their own place, on a date drawn from their name."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from cosmos_lab import sky
from cosmos_lab.classroom.lessons.spec import Item
from cosmos_lab.classroom.sky_questions.facts import FACTS, Found
from cosmos_lab.classroom.work.model import Setting
from cosmos_lab.classroom.work.names import name_key
from cosmos_lab.errors import CosmosError
from cosmos_lab.sky import Place, View
from cosmos_lab.sky.places.location import short_name, zone_of
from cosmos_lab.sky.places.lookup import DEFAULT_PLACE
from cosmos_lab.sky.time.dates import date_text

_STRIDE = 41  # days: soon through every season and every phase of the Moon
_MOST_DATES = 27
_FOR_ANYONE = {
    "place": "your town",
    "date": "your date",
    "time": "that hour",
    "target": "your target",
    "pole": "north or south",
    "year": "your year",
    "day": "its day",
    "answer": "its answer",
}


def setting_for(item: Item, names: Sequence[str], site: Place, year: int) -> Setting:
    """The first date with a clear answer. If the place has none, Apache Point stands in for it."""
    if setting := _first_setting(item, names, site, year):
        return setting
    raise CosmosError(f"{item.label} needs a dark sky. Give it a later hour, such as hour = 22.")


def can_be_posed(item: Item, names: Sequence[str], site: Place, year: int) -> bool:
    return _first_setting(item, names, site, year) is not None


def _first_setting(item: Item, names: Sequence[str], site: Place, year: int) -> Setting | None:
    label = "/".join([*sorted(map(name_key, names)), item.id])
    first = int.from_bytes(hashlib.sha256(label.encode()).digest()[:4])
    days = [(first + _STRIDE * step) % 365 for step in range(_MOST_DATES)]
    for place in (site, sky.place(DEFAULT_PLACE)):
        for day in days:
            setting = Setting(place, date(year, 1, 1) + timedelta(day))
            if _found(item.sky, item.hour, setting):
                return setting
    return None


def posed(item: Item, setting: Setting | None) -> Item:
    """With its key, and its blanks filled in. A question that is the same for all is unchanged."""
    if not item.sky:
        return item
    if not setting or not (found := _found(item.sky, item.hour, setting)):
        raise CosmosError(f"{item.label} has no answer for the place and date that it was given.")
    words = {
        "place": short_name(setting.place),
        "date": date_text(setting.date),
        "time": _hour_text(item.hour),
        "answer": found.key.solution,
        **found.words,
    }
    text, hint, why = (_filled(it, words) for it in (item.text, item.hint, item.explanation))
    return replace(item, key=found.key, text=text, hint=hint, explanation=why)


def posed_for(item: Item, names: Sequence[str], site: Place, year: int) -> tuple[Item, View | None]:
    """With the sky that it asks about, if it is a sky question."""
    if not item.sky:
        return item, None
    setting = setting_for(item, names, site, year)
    return posed(item, setting), view_of(item.hour, setting)


def for_anyone(text: str) -> str:
    """Its blanks filled in with words that hold for the whole class."""
    return _filled(text, _FOR_ANYONE)


def view_of(hour: int, setting: Setting) -> View:
    return sky.at(setting.place, datetime.combine(setting.date, time(hour), zone_of(setting.place)))


@lru_cache(maxsize=4096)
def _found(fact: str, hour: int, setting: Setting) -> Found | None:
    return FACTS[fact].find(view_of(hour, setting))


def _filled(text: str, words: Mapping[str, str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda blank: words.get(blank[1], blank[0]), text)


def _hour_text(hour: int) -> str:
    clock = f"{hour % 12}\N{NO-BREAK SPACE}{'am' if hour < 12 else 'pm'}"
    return {0: "00:00", 12: "noon"}.get(hour, clock)
