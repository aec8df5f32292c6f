"""What the plan's hints say of where things are, against PyEphem's own list of stars."""

import ephem
import pytest
from astropy.coordinates import SkyCoord

from cosmos_lab.sky.catalogue.sights import sight
from cosmos_lab.sky.night_plan import _showpieces

FINGER_DEG = 2


def star(name):
    found = ephem.star(name)
    return SkyCoord(float(found._ra), float(found._dec), unit="rad")


def place_of(name):
    return SkyCoord(*sight(name).fixed_place, unit="deg")


@pytest.mark.parametrize(
    ("name", "words", "guide", "within_deg"),
    [
        ("Orion Nebula", "in Orion’s sword", "Alnilam", 5),
        ("Mizar", "neighbour, Alcor", "Alcor", 0.25),
        ("Hyades", "Aldebaran lies in front", "Aldebaran", 2.75),  # half the cluster's width
        ("M7", "beside the Scorpion’s sting", "Shaula", 5),
        ("M35", "at the Twins’ feet", "Alhena", 11),
        ("Alpha Persei Cluster", "around Mirfak", "Mirfak", 2.5),
        ("M41", "a few fingers south of Sirius", "Sirius", 3 * FINGER_DEG),
    ],
)
def test_each_thing_is_by_the_star_that_its_hint_names(name, words, guide, within_deg):
    assert words in _showpieces()[name].hint
    assert star(guide).separation(place_of(name)).deg < within_deg


@pytest.mark.parametrize(
    ("start", "through", "end"),
    [
        ("Merak", "Dubhe", star("Polaris")),
        ("Gacrux", "Acrux", SkyCoord(0, -90, unit="deg")),
    ],
)
def test_the_pointers_point(start, through, end):
    miss = star(start).position_angle(star(through)) - star(start).position_angle(end)
    assert abs(miss.wrap_at("180d").deg) < 6


def test_m41_is_south_of_sirius_and_m82_shares_a_view_with_m81():
    assert star("Sirius").position_angle(place_of("M41")).deg == pytest.approx(180, abs=22.5)
    assert place_of("M81").separation(place_of("M82")).deg < 1
