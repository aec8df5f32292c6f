"""Time cards cut from real nights: each is half of the way from dusk to dawn."""

import math
import re
from calendar import monthrange
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from itertools import groupby

from cosmos_lab.arithmetic import plain_sum
from cosmos_lab.errors import CosmosError, quoted
from cosmos_lab.sky import Place
from cosmos_lab.sky.night import Almanac, Interval, night_holding
from cosmos_lab.sky.places import lookup
from cosmos_lab.sky.places.location import short_name, zone_of
from cosmos_lab.sky.places.lookup import Where
from cosmos_lab.sky.time import clock
from cosmos_lab.survey.rules.box import TimeCard
from cosmos_lab.words import counted, listed

USUAL_START = date(2027, 9, 1)  # fixed, so that a seed alone always deals the same cards

_NO_CARD = "--"
_OBSERVING = ("dark", "bright")


@dataclass(frozen=True)
class HalfNight:
    evening: date
    half: int  # 0 for the first, and 1 for the second
    stretches: tuple[Interval, ...]

    @property
    def hours(self) -> float:
        return _hours(self.stretches)

    @property
    def dark_hours(self) -> float:
        return _hours([stretch for stretch in self.stretches if stretch.kind == "dark"])

    @property
    def card(self) -> TimeCard:
        hours = min(max(math.floor(self.hours + 0.5), 1), 6)
        return TimeCard(hours, dark=self.dark_hours > self.hours / 2)


@dataclass(frozen=True)
class Season:
    """A deck for each month. A card's number counts half-nights from the month's first."""

    place: Place
    start: date
    decks: tuple[dict[int, TimeCard], ...] = field(hash=False)

    @property
    def is_usual(self) -> bool:
        return (self.place, self.start) == (lookup.place(lookup.DEFAULT_PLACE), USUAL_START)

    def month(self, index: int) -> date:
        return _months_on(self.start, index)

    def as_text(self) -> list[str]:
        """Saves keep the cards, since a later ephemeris could round a borderline one otherwise."""
        return ["".join(str(d.get(n, _NO_CARD)) for n in range(max(d) + 1)) for d in self.decks]

    def with_cards(self, texts: object, players: int) -> "Season":
        if not isinstance(texts, list) or [*map(_is_deck, texts)] != [True] * len(self.decks):
            raise CosmosError("Its nights are not a deck for each month.")
        decks = (
            {
                number: TimeCard(int(hours), kind == "D")
                for number, (hours, kind) in enumerate(re.findall("(.)(.)", text))
                if hours + kind != _NO_CARD
            }
            for text in texts
        )
        return _playable(replace(self, decks=tuple(decks)), players)


def season(where: Where | None, start: object, months: int, players: int) -> Season:
    site = replace(lookup.place(lookup.DEFAULT_PLACE if where is None else where), note="")
    first = USUAL_START if start is None else _first_day(start)
    if _months_on(first, months - 1) > clock.LAST_DAY:
        latest = _months_on(clock.LAST_DAY, 1 - months)
        raise CosmosError(
            f"{months} months from {first:%B %Y} run past the sky tables, which end in "
            f"{clock.LAST_YEAR}.",
            f"Start in {latest:%B %Y} or earlier.",
        )
    return _playable(_season(site, first, months), players)


@lru_cache(maxsize=32)
def half_nights(site: Place, month: date) -> dict[int, HalfNight]:
    """By card number. A night that never gets dark has none."""

    def evening_of(stretch: Interval) -> date:
        return night_holding(clock.from_unix_days((stretch.start + stretch.end) / 2, zone_of(site)))

    almanac = Almanac(site, month, monthrange(month.year, month.month)[1])
    observing = [stretch for stretch in almanac.intervals() if stretch.kind in _OBSERVING]
    return {
        2 * (evening.day - 1) + half: HalfNight(evening, half, stretches)
        for evening, night in groupby(observing, evening_of)
        for half, stretches in enumerate(_halves(list(night)))
    }


@lru_cache(maxsize=8)
def _season(site: Place, first: date, months: int) -> Season:
    nights = (half_nights(site, _months_on(first, index)) for index in range(months))
    return Season(site, first, tuple({n: half.card for n, half in each.items()} for each in nights))


def _halves(night: list[Interval]) -> list[tuple[Interval, ...]]:
    """Near the poles twilight can interrupt a night, so count only the observing time."""
    first: list[Interval] = []
    rest, wanted = night[:], _hours(night) / 48
    while wanted >= rest[0].end - rest[0].start:
        wanted -= rest[0].end - rest[0].start
        first.append(rest.pop(0))
    middle = rest[0].start + wanted
    return [(*first, replace(rest[0], end=middle)), (replace(rest[0], start=middle), *rest[1:])]


def _playable(found: Season, players: int) -> Season:
    enough = [len(deck) >= 3 * players for deck in found.decks]
    if all(enough):
        return found
    index = enough.index(False)
    nights = len(found.decks[index]) // 2
    name = short_name(found.place)
    lack = f"only {counted(nights, 'dark night')}, too few to deal," if nights else "no dark night"
    raise CosmosError(
        f"{name} has {lack} in {found.month(index):%B %Y}: the Sun never gets low enough.",
        f"{_good_starts(found, players)} 'Apache Point' and 'Las Campanas' are dark all year.",
    )


def _good_starts(found: Season, players: int) -> str:
    year = _season(found.place, date(found.start.year, 1, 1), 12)
    enough = [len(deck) >= 3 * players for deck in year.decks] * 2
    starts = [f"{year.month(m):%B}" for m in range(12) if all(enough[m : m + len(found.decks)])]
    if not starts:
        return "No first month works there, so choose another place."
    return f"Start in {listed(starts, 'or')}, or choose another place."


def _first_day(start: object) -> date:
    """Of a month given as "September 2027", "2027-09", "9/2027" or any day in it."""
    day = start
    if isinstance(start, str):
        if figures := re.fullmatch(r"\s*(?:(\d{4})\W(\d\d?)|(\d\d?)\W(\d{4}))\s*", start[:100]):
            day = f"{figures[1] or figures[4]}-{figures[2] or figures[3]}-1"
        elif not re.search(r"(?<!\d)\d\d?(?!\d)", start[:100]):
            day = f"1 {start}"
    try:
        reading = clock.as_reading(day)
    except CosmosError:
        raise CosmosError(
            f"I cannot read {quoted(start)} as a first month.", "Write it like 'September 2027'."
        ) from None
    clock.check_range(first := date(reading.year, reading.month, 1))
    return first


def _months_on(day: date, months: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def _hours(stretches: tuple[Interval, ...] | list[Interval]) -> float:
    return 24 * plain_sum(stretch.end - stretch.start for stretch in stretches)


def _is_deck(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(f"([1-6][DB]|{_NO_CARD}){{1,62}}", text))
