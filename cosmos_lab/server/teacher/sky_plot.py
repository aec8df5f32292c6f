"""A sky question's answers as a data set, since each student was asked about their own date."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypedDict

from cosmos_lab.classroom.answers.kinds.number import Number
from cosmos_lab.classroom.answers.numbers import read_number
from cosmos_lab.classroom.gradebook.marking import opening_try
from cosmos_lab.classroom.lessons.spec import Item
from cosmos_lab.classroom.sky_questions.posing import posed, view_of
from cosmos_lab.classroom.work.model import Setting
from cosmos_lab.server.teacher.marked import Marked, is_readable
from cosmos_lab.sky.moon import phases_between
from cosmos_lab.sky.places.location import short_name
from cosmos_lab.sky.time import clock
from cosmos_lab.sky.time.dates import date_text

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_ABOUT_THE_MOON = ("moon-lit", "moon-phase", "moon-up", "dark-hours", "dark-or-bright")
_ABOUT_LATITUDE = ("pole-altitude", "never-sets")
_LONGEST_MONTH_DAYS = 30


class Axis(TypedDict):
    title: str
    low: float
    high: float
    ticks: list[tuple[float, str]]


class Point(TypedDict):
    student: str
    date: str
    place: str
    across: list[float]  # on each of the plot's `axes`
    given: float  # on its `answers`
    truth: float
    given_words: str
    true_words: str
    moon: tuple[float, bool] | None  # how much is lit, and whether on the right


class SkyPlot(TypedDict):
    axes: list[Axis]  # to choose between
    answers: Axis
    points: list[Point]


class _Sky(NamedTuple):
    across: dict[str, float]
    moon: tuple[float, bool]


_AXES: dict[str, Axis] = {
    "date": {
        "title": "Date",
        "low": 0,
        "high": 366,
        "ticks": [(date(2001, n, 15).timetuple().tm_yday, it) for n, it in enumerate(_MONTHS, 1)],
    },
    "age": {
        "title": "Days since new Moon",
        "low": 0,
        "high": _LONGEST_MONTH_DAYS,
        "ticks": [(day, str(day)) for day in range(0, _LONGEST_MONTH_DAYS + 1, 5)],
    },
    "latitude": {
        "title": "Latitude",
        "low": -90,
        "high": 90,
        "ticks": [(at, f"{abs(at)}°{'S' * (at < 0)}{'N' * (at > 0)}") for at in range(-90, 91, 30)],
    },
}


def sky_plot(item: Item, answers: Mapping[str, Marked]) -> SkyPlot:
    """Of first tries. Words go in rows, in the order of the last of the `axes`."""
    is_lunar = item.sky in _ABOUT_THE_MOON
    axes = ["latitude"] if item.sky in _ABOUT_LATITUDE else ["date", "age"][: 1 + is_lunar]
    points, unit = [], ""
    for student, marked in answers.items():
        if not (marked.answer and (setting := marked.answer.setting)):
            continue
        key, sky = posed(item, setting).key, _sky_at(item.hour, setting)
        raw, given, truth, unit = opening_try(item, marked.answer), 0.0, 0.0, key.unit
        if not is_readable(key, raw):
            continue
        if isinstance(key, Number):
            given, truth = read_number(str(raw), key.unit, key.value), key.value
        points.append(
            Point(
                student=student,
                date=date_text(setting.date),
                place=short_name(setting.place),
                across=[sky.across[axis] for axis in axes],
                given=given,
                truth=truth,
                given_words=key.words(raw),
                true_words=key.solution,
                moon=sky.moon if is_lunar else None,
            )
        )
    scale = _in_numbers(points, unit) if isinstance(item.key, Number) else _in_rows(points)
    return SkyPlot(axes=[_AXES[axis] for axis in axes], answers=scale, points=points)


def _in_numbers(points: list[Point], unit: str) -> Axis:
    """A wild answer sits at the edge, and does not squash the rest."""
    most = max((point["truth"] for point in points), default=1)
    step = next((it for it in (1, 2, 5, 10, 15, 20) if 6 * it > most), 25)
    high = step * (int(most // step) + 2)
    for point in points:
        point["given"] = min(max(point["given"], 0), high)
    ticks = [(float(at), str(at)) for at in range(0, high + 1, step)]
    return Axis(title=f"Answer ({unit})" if unit else "Answer", low=0, high=high, ticks=ticks)


def _in_rows(points: list[Point]) -> Axis:
    ordered = sorted(points, key=lambda point: point["across"][-1])
    words = [*(it["true_words"] for it in ordered), *(it["given_words"] for it in ordered)]
    rows = {each: float(row) for row, each in enumerate(dict.fromkeys(words))}
    for point in points:
        point["given"], point["truth"] = rows[point["given_words"]], rows[point["true_words"]]
    ticks = [(row, each) for each, row in rows.items()]
    return Axis(title="Answer", low=-0.5, high=max(len(rows), 1) - 0.5, ticks=ticks)


@lru_cache(maxsize=4096)
def _sky_at(hour: int, setting: Setting) -> _Sky:
    view = view_of(hour, setting)
    now = clock.unix_days(view.when)
    phases = phases_between(now - _LONGEST_MONTH_DAYS, now)
    new = max(clock.unix_days(when) for when, phase in phases if phase == "new")
    across = {
        "date": float(setting.date.timetuple().tm_yday),
        "age": round(now - new, 1),
        "latitude": setting.place.latitude,
    }
    is_lit_on_right = view.moon.waxing == (setting.place.latitude >= 0)
    return _Sky(across, (round(view.moon.illuminated, 2), is_lit_on_right))
