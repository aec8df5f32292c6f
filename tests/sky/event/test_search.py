"""Against astronomy-engine, PyEphem and the Naval Observatory. Run with -s to see the errors."""

import math
import re
from datetime import UTC, date, datetime, timedelta

import astronomy
import ephem
import pytest

import cosmos_lab as cl
from cosmos_lab import sky
from tests.sky import oracle

CHICAGO = sky.place("Chicago")
START = astronomy.Time.Make(2020, 1, 1, 6, 0, 0)


@pytest.fixture(scope="module")
def decade():
    return sky.events(CHICAGO, "2020-01-01", "2030-01-01")


def titled(events, words):
    return [event for event in events if words in event.title]


def worst_seconds(events, times):
    pairs = zip(events, times, strict=True)
    return max(
        abs(ours.when - theirs.Utc().replace(tzinfo=UTC)).total_seconds() for ours, theirs in pairs
    )


def until_2030(search):
    time = search(START)
    while time.Utc().year < 2030:
        yield time
        time = search(time.AddDays(1))


def test_they_come_in_order_on_the_places_clock(decade):
    assert decade == sorted(decade, key=lambda event: event.when.timestamp())
    assert {str(event.when.tzinfo) for event in decade} == {"America/Chicago"}
    assert all(abs(event.best - event.when) < timedelta(hours=16) for event in decade)
    assert [event.when for event in decade if event.kind == "eclipse"] == [
        eclipse.peak for eclipse in sky.eclipses("2020-01-01", "2030-01-01", CHICAGO)
    ]


def test_phases(decade):
    phases = [event for event in decade if event.kind == "phase"]
    times = until_2030(lambda time: astronomy.SearchMoonQuarter(time).time)
    print(f"{len(phases)} phases: {(worst := worst_seconds(phases, times)):.0f} s")
    assert worst < 60
    assert f"{titled(phases, 'Full Moon')[0].when:%d %B}" == "10 January"


def test_solstices_and_equinoxes(decade):
    seasons = [event for event in decade if event.kind in ("solstice", "equinox")]
    names = ("mar_equinox", "jun_solstice", "sep_equinox", "dec_solstice")
    times = [getattr(astronomy.Seasons(year), name) for year in range(2020, 2030) for name in names]
    assert worst_seconds(seasons, times) < 60
    assert "longest" in titled(seasons, "June")[0].about
    assert "shortest" in titled(sky.events("Sydney", "2027-06-20", "2027-06-24"), "June")[0].about


@pytest.mark.full
def test_every_solstice_and_equinox_against_the_naval_observatory(reference):
    times = [datetime.fromisoformat(row["time_ut"]) for row in reference("seasons.csv")]
    times = [time for time in times if 1950 <= time.year <= 2050]
    century = sky.events(sky.Place(51.48, 0, "UTC"), "1950-01-01", "2051-01-01")
    seasons = [event.when for event in century if event.kind in ("solstice", "equinox")]
    errors = [abs(a - b).total_seconds() for a, b in zip(seasons, times, strict=True)]
    print(f"{len(errors)} seasons: {max(errors):.0f} s")
    assert all(e <= (60 if t.year <= 2030 else 90) for e, t in zip(errors, times, strict=True))


@pytest.mark.parametrize("planet", ["Mars", "Jupiter", "Saturn", "Uranus", "Neptune"])
def test_oppositions(decade, planet):
    found = titled(decade, f"{planet} at opposition")
    times = until_2030(lambda at: astronomy.SearchRelativeLongitude(astronomy.Body[planet], 0, at))
    print(f"{len(found)} of {planet}: {(worst := worst_seconds(found, times)):.0f} s")
    assert worst < 20 * 60  # theirs are geometric, and seen from the Sun


@pytest.mark.parametrize("planet", ["Mercury", "Venus"])
def test_elongations(decade, planet):
    found, body = titled(decade, f"{planet} at greatest"), astronomy.Body[planet]
    times = list(until_2030(lambda at: astronomy.SearchMaxElongation(body, at).time))
    print(f"{len(found)} of {planet}: {(worst := worst_seconds(found, times)):.0f} s")
    assert worst < 30 * 60  # the curve is almost flat there
    for event, time in zip(found, times, strict=True):
        theirs = astronomy.Elongation(body, time)
        assert f"{theirs.visibility.name.lower()} sky" in event.about
        assert int(re.search(r"\d+", event.about)[0]) == pytest.approx(theirs.elongation, abs=0.51)


def test_each_meeting_can_be_seen_and_is_as_close_as_it_says(decade):
    meetings = [event for event in decade if event.kind == "conjunction"]
    assert len(meetings) > 150
    for event in meetings:
        names = ["Sun", *event.title.removeprefix("The ").split(" near ")]
        sun, one, other = (oracle.altitude_azimuth(CHICAGO, name, event.best) for name in names)
        assert sun[0] < -5.9 < 2.9 < min(one[0], other[0])
        said = float(re.search(r"[\d.]+", event.about)[0])
        assert said == pytest.approx(oracle.degrees_apart(one, other), abs=0.06)
    (great,) = titled(meetings, "Jupiter near Saturn")
    assert (f"{great.when:%d %B %Y}", "0.1° apart" in great.about) == ("21 December 2020", True)


def test_showers_peak_when_the_sun_is_at_their_longitude_with_that_years_moon(decade):
    perseids = titled(decade, "Perseids")
    assert len(perseids) == 10
    for event in perseids:
        when = event.when.astimezone(UTC).replace(tzinfo=None)
        longitude = ephem.Ecliptic(ephem.Sun(when, epoch=ephem.J2000)).lon
        assert math.degrees(longitude) == pytest.approx(140, abs=0.01)
        lit = int(re.search(r"Moon is (\d+)% lit", event.about)[1])
        assert lit == pytest.approx(ephem.Moon(event.best.astimezone(UTC)).phase, abs=0.7)
        is_down = oracle.altitude_azimuth(CHICAGO, "Moon", event.best)[0] < 0
        assert ("is down then" in event.about) == is_down
    (hidden,) = titled(sky.events("Hobart", "2027-08-10", "2027-08-16"), "Perseids")
    assert hidden.about.startswith("Few if any show from here")


def test_a_solar_eclipse_says_how_to_look_safely(decade):
    assert all("eclipse glasses" in event.about for event in titled(decade, "eclipse of the Sun"))


@pytest.mark.parametrize("town", ["South Pole", "Kiritimati", "Tromsø"])
@pytest.mark.parametrize("year", [1950, 2050])
def test_the_ends_of_the_earth_and_of_the_tables(town, year):
    events = sky.events(town, f"{year}-01-01", f"{year + 1}-01-01")
    assert len(titled(events, "meteor shower")) == 9
    assert all(cl.NightSky(town, target=event.target) for event in events[:20])


def test_a_full_moon_that_never_rises_is_not_said_to_be_up_all_night():
    north, south = (
        titled(sky.events(town, "2025-06-01", "2025-07-01"), "Full Moon")[0]
        for town in ("Tromsø", "Sydney")
    )
    hours = (north.when + timedelta(hours=hour) for hour in range(-12, 13))
    assert max(oracle.altitude_azimuth(sky.place("Tromsø"), "Moon", at)[0] for at in hours) < 0
    assert ("up all night" in north.about, "up all night" in south.about) == (False, True)


def test_bad_spans_are_refused():
    assert sky.events(CHICAGO, "2027-01-01", "2027-01-01") == []
    with pytest.raises(cl.CosmosError, match="outside the sky tables"):
        sky.events(CHICAGO, "2050-01-01", "2052-01-01")


@pytest.mark.parametrize(
    ("town", "day", "is_eclipsed"),
    [("Chicago", "06-24", True), ("Tokyo", "06-24", False), ("Chicago", "07-23", False)],
)
def test_a_full_moon_is_not_said_to_hide_faint_things_in_its_eclipse(town, day, is_eclipsed):
    # NASA has a total eclipse at 03:22 UT on 26 June 2029, which is midday in Tokyo.
    start = date.fromisoformat(f"2029-{day}")
    (full,) = titled(sky.events(town, start, start + timedelta(4)), "Full Moon")
    assert ("except during its eclipse" in full.about) == is_eclipsed
