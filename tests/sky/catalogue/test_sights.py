from datetime import date

import ephem
import numpy as np
import pytest

import cosmos_lab as cl
from cosmos_lab import sky
from cosmos_lab.sky.catalogue import objects
from cosmos_lab.sky.catalogue.constellations import boundary_of, label_direction
from cosmos_lab.sky.catalogue.sights import sight, sight_names
from cosmos_lab.sky.seasons import best_time
from tests.sky import oracle


def by_pyephem(ra, dec):
    abbreviation, _ = ephem.constellation((np.radians(ra), np.radians(dec)), ephem.J2000)
    return "Ser" if abbreviation in ("Se1", "Se2") else abbreviation


def test_everything_offered_can_be_found_and_is_described():
    found = [sight(name) for name in sight_names()]
    assert all(each.about.endswith(".") for each in found)
    assert all(sight(each.body.name).kind == each.kind for each in found)
    counts = {
        kind: len({s.body.name for s in found if s.kind == kind})
        for kind in ("messier", "constellation", "planet")
    }
    assert counts == {"messier": 110, "constellation": 89, "planet": 7}  # Serpens is in two parts


@pytest.mark.parametrize(
    ("typed", "name", "fact"),
    [
        ("  great BEAR", "Ursa Major", "Great Bear"),
        ("CMi", "Canis Minor", "Procyon"),
        ("bootes", "Boötes", "Arcturus"),
        ("the plough", "Big Dipper", "Ursa Major"),
        ("orions belt", "Orion’s Belt", "asterism"),
        ("Messier 13", "M13", "globular cluster"),
        ("andromeda galaxy", "M31", "spiral galaxy"),
        ("Betelgeuse", "Betelgeuse", "in Orion that looks orange-red"),
        ("north star", "Polaris", "magnitude 2.0"),
        ("saturn", "Saturn", "rings"),
    ],
)
def test_everyday_names(typed, name, fact):
    assert sight(typed).body.name == name
    assert fact in sight(typed).about


@pytest.mark.parametrize("typed", ["Oroin", "", "M111", None, "x" * 100_000])
def test_anything_else_is_refused_with_examples(typed):
    with pytest.raises(cl.CosmosError, match="a constellation such as 'Orion'"):
        sight(typed)


def test_each_constellations_name_is_written_inside_it():
    assert [
        f.name for f in objects.figures() if by_pyephem(*label_direction(f)) != f.abbreviation
    ] == []


def test_every_boundary_point_has_its_constellation_on_one_side_only():
    nudges = 0.06 * np.array([(1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1)])
    for figure in objects.figures():
        for ra, dec in boundary_of(figure):
            around = (ra, dec) + nudges / (np.cos(np.radians(dec)), 1)
            sides = {by_pyephem(*point) == figure.abbreviation for point in around}
            assert sides == {True, False}, (figure.name, ra, dec)


@pytest.mark.parametrize("place", ["Apache Point", "Quito", "Brisbane"])
@pytest.mark.parametrize("star", ["Rigel", "Regulus", "Fomalhaut"])
def test_the_best_month_is_when_pyephem_puts_it_highest_at_nine(place, star):
    site = sky.place(place)

    def height(month):
        return oracle.altitude_azimuth(site, star, sky.at(site, f"2027-{month}-15 21:00").when)[0]

    best = best_time(site, sight(star).body, date(2027, 1, 1))
    assert best.evening.month == max(range(1, 13), key=height)


def test_the_best_month_is_never_in_daylight_and_may_not_exist():
    tromso = sky.place("Tromsø")
    best = best_time(tromso, sight("Arcturus").body, date(2027, 1, 1))
    assert oracle.altitude_azimuth(tromso, "Sun", best.when)[0] < -11.9
    assert best_time(tromso, sight("Canopus").body, date(2027, 1, 1)) is None


def test_venus_is_best_near_its_greatest_elongation():
    best = best_time(sky.place("Chicago"), sight("Venus").body, date(2027, 9, 1))
    venus = ephem.Venus(best.evening)
    assert abs(np.degrees(venus.elong)) > 44


def test_mars_is_best_at_opposition_and_stars_are_visited_without_the_moon():
    chicago = sky.place("Chicago")
    best = best_time(chicago, sight("Mars").body, date(2027, 1, 1))
    assert abs(np.degrees(ephem.Mars(best.when).elong)) > 170
    best = best_time(chicago, sight("Antares").body, date(2027, 1, 1))
    assert ephem.Moon(best.moonless).phase < 35
    assert oracle.altitude_azimuth(chicago, "Antares", best.moonless)[0] > 15


def test_where_summer_evenings_are_light_the_best_hour_may_be_in_the_morning():
    best = best_time(sky.place("Edinburgh"), sight("Antares").body, date(2027, 1, 1))
    assert best.altitude_deg == pytest.approx(90 - 55.95 - 26.5, abs=0.2)


def test_what_is_not_on_the_map_gets_its_own_answer():
    with pytest.raises(cl.CosmosError, match="standing on it"):
        sight("the Earth")


@pytest.mark.parametrize(
    ("typed", "ra", "dec", "fact"),
    [
        ("the hyades", 66.7, 15.9, "in Taurus"),
        ("Double Cluster", 34.7, 57.1, "in Perseus"),
        ("ngc5139", 201.7, -47.5, "globular cluster"),
        ("LMC", 80.9, -69.8, "in Dorado"),
        ("Small Magellanic Cloud", 13.2, -72.8, "in Tucana"),
    ],
)
def test_the_well_known_objects_that_messier_missed(typed, ra, dec, fact):
    position = cl.sky.at("Sydney", "2027-01-01").position(typed)
    assert (position.ra_deg, position.dec_deg) == pytest.approx((ra, dec), abs=0.3)
    assert fact in sight(typed).about


@pytest.mark.parametrize(
    ("typed", "label", "title"),
    [
        ("pleiades", "Pleiades", "Pleiades · M45"),
        ("Messier 45", "M45", "M45 · Pleiades"),
        ("north star", "North Star", "North Star · Polaris"),
    ],
)
def test_a_thing_goes_by_the_name_that_was_asked_for(typed, label, title):
    assert (sight(typed).label, sight(typed).title) == (label, title)


@pytest.mark.parametrize(("name", "radius_deg"), [("LMC", 5), ("SMC", 2)])
def test_the_magellanic_clouds_glow_as_the_milky_way_does(name, radius_deg):
    ra, dec = sight(name).fixed_place
    northwards = objects.milky_way()[int(dec + 90) :, int(ra)]
    assert northwards[0] > 100 > 30 > northwards[radius_deg + 1]
