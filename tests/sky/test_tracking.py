"""`sky.track`, and astropy's places and directions wherever ours are taken."""

from datetime import UTC, date, datetime
from itertools import repeat

import astronomy
import numpy as np
import pytest
from astropy import units as u
from astropy.coordinates import EarthLocation, SkyCoord
from astropy.time import Time

import cosmos_lab as cl
from cosmos_lab import CosmosError, sky
from cosmos_lab.sky import tracking
from cosmos_lab.sky.catalogue.bodies import PLANETS
from cosmos_lab.sky.time import series
from cosmos_lab.sky.vectors import lengths, unit_vectors
from tests.sky import oracle

VEGA = SkyCoord("18h36m56.336s +38d47m01.3s")
GREENWICH = EarthLocation.from_geodetic(-0.0015, 51.4779, 45)
EVENING = "2027-06-21 21:00"


@pytest.mark.parametrize("name", ["Moon", "Mars", "Sirius"])
def test_each_row_agrees_with_pyephem_and_with_position(name, monkeypatch):
    monkeypatch.setattr(tracking, "_AT_ONCE", 3)
    times = [f"{year}-03-01 22:00" for year in (2027, 1950, 1971, 1972, 1999, 2016, 2027)]
    table = sky.track("Sydney", name, times)
    for when, row in zip(times, table, strict=True):
        view = sky.at("Sydney", when)
        found = row["altitude_deg"].to_value(u.deg), row["azimuth_deg"].to_value(u.deg)
        expected = oracle.altitude_azimuth(view.place, name, view.when)
        assert oracle.degrees_apart(found, expected) < 30 / 3600
        for column, value in vars(view.position(name)).items():
            assert row[column].value == pytest.approx(value or np.nan, abs=1e-6, nan_ok=True)
    assert (table["distance_au"].unit, table["magnitude"].unit) == (u.au, u.mag)


@pytest.mark.parametrize("name", ["Sun", "Moon", *PLANETS])
def test_eighty_years_agree_with_astronomy_engine(name):
    site, days = sky.place("Apache Point"), np.linspace(2_433_283, 2_462_500, 200)
    table = sky.track(site, name, Time(days, format="jd"))
    observer = astronomy.Observer(site.latitude, site.longitude, site.elevation_m)
    body, times = astronomy.Body[name], list(map(astronomy.Time, (days - 2_451_545).tolist()))
    seen = [astronomy.Equator(body, time, observer, False, False) for time in times]
    ra, dec, au = np.transpose([(15 * each.ra, each.dec, each.dist) for each in seen])
    chords = unit_vectors(table["ra_deg"].value, table["dec_deg"].value) - unit_vectors(ra, dec)
    arcseconds = 3600 * np.degrees(lengths(chords).max())
    share = abs(table["distance_au"].value / au - 1).max()
    magnitudes = [astronomy.Illumination(body, time).mag for time in times]
    fainter = abs(table["magnitude"].value - magnitudes).max()
    print(f"{name}: {arcseconds:.0f} arcseconds, {share:.3%}, {fainter:.2f} magnitudes")
    assert arcseconds < 30
    assert share < 2e-4
    assert fainter < (0.5 if name == "Venus" else 0.25)


@pytest.mark.parametrize(
    "times",
    [
        ["14 March 2027 1:30am", "14 March 2027 3:30am"],
        (datetime(2027, 3, 14, hour, 30, tzinfo=UTC) for hour in (7, 8)),
        np.array(["2027-03-14T01:30", "2027-03-14T03:30"], "datetime64[ns]"),
        Time("2027-03-14 07:30") + [0, 1] * u.h,
        Time(["2027-03-14 07:31:09.184", "2027-03-14 08:31:09.184"], scale="tt"),
        [Time("2027-03-14 07:30"), "2027-03-14 08:30Z"],
        cl.data.timescale().utc(2027, 3, 14, [7, 8], 30),
    ],
    ids=["text", "datetimes", "numpy", "astropy", "astropy in TT", "mixed", "skyfield"],
)
def test_times_in_any_form_as_the_clocks_go_forward(times):
    table = sky.track("Chicago", "Mars", times)
    assert table["time"].tolist() == [datetime(2027, 3, 14, hour, 30) for hour in (1, 3)]
    assert table["utc"].tolist() == [datetime(2027, 3, 14, hour, 30) for hour in (7, 8)]


@pytest.mark.parametrize(
    ("times", "rows"),
    [
        ([], 0),
        (Time([], format="jd"), 0),
        (EVENING, 1),
        (date(2027, 1, 1), 1),
        (Time(EVENING), 1),
        (np.arange("2027-01", "2028-01", dtype="datetime64[D]"), 365),
    ],
)
def test_none_one_or_many(times, rows):
    assert len(sky.track("Santiago", "Sun", times)) == rows


@pytest.mark.parametrize(
    ("times", "words"),
    [
        (["2050-12-31", "2051-01-01"], "year 2051 is outside"),
        (np.array(["1949-12-31", "12000-01-01"], "datetime64[D]"), "is outside"),
        (Time([2_433_282.4, 2_451_545], format="jd"), "year 1949 is outside"),
        (Time([0, 2_451_545], format="jd"), "is outside"),
        (cl.data.timescale().utc([2027, 2051]), "year 2051 is outside"),
        (np.array(["NaT"], "datetime64[s]"), "NaT"),
        ([1, 2], "not a time"),
        (None, "not a series"),
        (repeat(EVENING), "Take longer steps"),
    ],
)
def test_times_that_are_refused(times, words, monkeypatch):
    monkeypatch.setattr(series, "MOST_TIMES", 100)
    with pytest.raises(CosmosError, match=words):
        sky.track("Chicago", "Mars", times)


def test_an_earth_location_is_a_site():
    assert sky.place(GREENWICH) == sky.Place(51.4779, -0.0015, "Europe/London", 45)
    assert sky.nights(GREENWICH, "2027-06-21")[0].sunset.strftime("%H:%M") in ("21:20", "21:21")


@pytest.mark.parametrize("frame", ["icrs", "galactic", "fk5", "fk4"])
def test_a_skycoord_is_a_target(frame):
    view = sky.at(GREENWICH, "2000-06-21 21:00")
    found = view.position(VEGA.transform_to(frame))
    expected = oracle.altitude_azimuth(view.place, "Vega", view.when)
    assert oracle.degrees_apart((found.altitude_deg, found.azimuth_deg), expected) < 5 / 3600
    assert (found.distance_au, found.magnitude) == (None, None)
    assert len(sky.risings("Quito", VEGA, "2027-01-01", "2027-01-04")) == 3


def test_a_skycoord_keeps_its_distance_and_its_motion_from_its_own_epoch():
    fast = SkyCoord(
        269 * u.deg,
        4 * u.deg,
        100 * u.pc,
        pm_ra_cosdec=0 * u.mas / u.yr,
        pm_dec=10 * u.arcsec / u.yr,
        obstime="J2016",
    )
    found = sky.at(GREENWICH, "2026-01-01").position(fast)
    assert (found.dec_deg - 4) * 3600 == pytest.approx(100, abs=0.1)
    assert found.distance_au == pytest.approx((100 * u.pc).to_value(u.au), rel=1e-4)
    receding = SkyCoord(269 * u.deg, 4 * u.deg, radial_velocity=5 * u.km / u.s)
    assert sky.at(GREENWICH, "2026-01-01").position(receding).dec_deg == pytest.approx(4)


@pytest.mark.parametrize(
    ("site", "target", "words"),
    [
        (EarthLocation.from_geodetic([0, 1], [0, 1]), "Vega", "one place at a time"),
        (EarthLocation(0, 0, 0, unit="m"), "Vega", "Elevation"),
        (EarthLocation(np.nan, 0, 0, unit="m"), "Vega", "NaN"),
        ("Quito", SkyCoord([1, 2], [1, 2], unit="deg"), "one direction at a time"),
        ("Quito", SkyCoord(1, 2, unit="deg", frame="altaz"), "moves with the Earth"),
        ("Quito", SkyCoord(1 * u.deg, 2 * u.deg, 1.5 * u.au), "by its name"),
        ("Quito", SkyCoord(np.nan, 2, unit="deg"), "not a place in the sky"),
        ("Quito", "RA 10, Dec 95", "not a place in the sky"),
    ],
)
def test_astropy_objects_that_are_refused(site, target, words):
    with pytest.raises(CosmosError, match=words):
        sky.at(site, EVENING).position(target)


@pytest.mark.usefixtures("close_widgets")
@pytest.mark.parametrize("kind", [cl.NightSky, cl.DarkTime])
def test_the_views_take_both_and_read_back_what_can_be_set_again(kind):
    tool = kind(GREENWICH, EVENING, target=VEGA)
    tool.get_state()
    assert (tool.place.timezone, tool.target) == ("Europe/London", "RA 279.2347°, Dec +38.7837°")
    tool.place, tool.target = EarthLocation.from_geodetic(151, -34), SkyCoord(10, -20, unit="deg")
    assert tool.place.timezone == "Australia/Sydney"
    assert kind(target=tool.target).target == "RA 10.0000°, Dec −20.0000°"


@pytest.mark.parametrize("name", ["Orion", "big dipper"])
def test_a_pattern_of_stars_is_refused_as_one(name):
    with pytest.raises(cl.CosmosError, match="is a pattern of stars"):
        sky.track("Chicago", name, "2027-01-01")


def test_it_prints_briefly_and_keeps_every_digit():
    table = sky.track("Chicago", "Moon", "2027-01-01")
    assert max(map(len, table.pformat(max_width=-1))) < 125
    assert table["ra_deg"][0].value != round(table["ra_deg"][0].value, 5)


def test_times_print_to_the_second_and_keep_their_milliseconds_in_a_file(tmp_path):
    table = sky.track("Chicago", "Mars", np.array(["2027-01-01T06:00:00.250"], "datetime64[ms]"))
    assert table["time"].pformat()[-1].strip() == "2027-01-01T06:00:00"
    table.write(tmp_path / "mars.ecsv")
    assert "06:00:00.250" in (tmp_path / "mars.ecsv").read_text("utf-8")
