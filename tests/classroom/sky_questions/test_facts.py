"""Students' own sky questions, against PyEphem."""

import math
from datetime import UTC, timedelta

import ephem
import pytest

from cosmos_lab import CosmosError, sky
from cosmos_lab.classroom.lessons.spec import Item
from cosmos_lab.classroom.sky_questions import posing
from cosmos_lab.classroom.sky_questions.facts import FACTS
from cosmos_lab.sky.catalogue import objects

TOWNS = ["Chicago", "Sydney", "Tromsø", "Singapore"]
NAMES = ["Ada", "Bo", "Cy"]


def posed(fact, town, name):
    item = Item("q", "{place} {date} {time} {target}", FACTS[fact].kind(()), sky=fact)
    return posing.posed_for(item, [name], sky.place(town), 2027)


def observer(view, hours_later=0):
    site = ephem.Observer()
    site.lat, site.lon, site.pressure = str(view.place.latitude), str(view.place.longitude), 0
    site.date = view.when.astimezone(UTC) + timedelta(hours=hours_later)
    return site


def altitudes(constellation, site):
    (figure,) = [each for each in objects.figures() if each.name == constellation]
    found = []
    for ra, dec in (point for line in figure.lines for point in line):
        star = ephem.FixedBody()
        star._ra, star._dec = math.radians(ra), math.radians(dec)
        star.compute(site)
        found.append(math.degrees(star.alt))
    return found


def hours_when(view, test):
    """From noon to noon, by the five minutes."""
    sites = (observer(view, step / 12 - 9) for step in range(24 * 12))
    return sum(test(ephem.Sun(site), ephem.Moon(site)) for site in sites) / 12


@pytest.fixture(params=[(town, name) for town in TOWNS for name in NAMES], ids="-".join)
def ask(request):
    return lambda fact: posed(fact, *request.param)


def test_the_moon(ask):
    item, view = ask("moon-lit")
    assert item.key.value == pytest.approx(ephem.Moon(observer(view)).phase, abs=1.5)
    item, view = ask("moon-up")
    assert item.key.answer[0].startswith("Above" if ephem.Moon(observer(view)).alt > 0 else "Below")
    item, view = ask("moon-phase")
    now, later = (ephem.Moon(observer(view, hours).date).phase for hours in (0, 1))
    phase = f"{'Waxing' if later > now else 'Waning'} {'gibbous' if now > 50 else 'crescent'}"
    assert item.key.answer == (phase,)


def test_the_hours_of_a_night(ask):
    def is_night(sun, _moon):
        return sun.alt < math.radians(-18)

    def is_dark(sun, moon):
        return is_night(sun, moon) and (moon.alt < math.radians(-0.83) or moon.phase <= 35)

    item, view = ask("night-hours")
    after_sunset = hours_when(view, lambda sun, _: sun.alt < math.radians(-50 / 60))
    assert item.key.value == pytest.approx(after_sunset, abs=0.2)
    item, view = ask("dark-hours")
    assert item.key.value == pytest.approx(hours_when(view, is_dark), abs=0.2)
    item, view = ask("dark-or-bright")
    is_mostly_dark = hours_when(view, is_dark) > hours_when(view, is_night) / 2
    assert ("dark" in item.key.answer[0]) == is_mostly_dark


def test_the_constellations(ask):
    item, view = ask("which-is-up")
    assert ephem.Sun(observer(view)).alt < math.radians(-9)
    for name in item.key.choices:
        is_up = {each > 0 for each in altitudes(name, observer(view))}
        assert is_up == {name in item.key.answer}
    item, view = ask("which-will-rise")
    assert max(altitudes(item.key.answer[0], observer(view))) < 0.1
    for name in item.key.choices:
        is_up = {each > -0.1 for each in altitudes(name, observer(view, 4))}
        assert is_up == {name in item.key.answer}
    item, view = ask("never-sets")
    for name in item.key.choices:
        lowest = min(min(altitudes(name, observer(view, hour))) for hour in range(24))
        assert (lowest > 0) == (name in item.key.answer)


def test_a_star_is_where_the_map_and_the_key_put_it(ask):
    item, view = ask("find-star")
    star = ephem.star(item.key.answer[0], observer(view))
    chart = item.key.card_extra(view)
    x, y = chart["targets"][item.key.choices.index(star.name)]["at"]
    reach = chart["radius"] * math.tan((math.pi / 2 - star.alt) / 2)
    east_on_the_left = (-reach * math.sin(star.az), -reach * math.cos(star.az))
    assert (x, y) == pytest.approx(east_on_the_left, abs=0.5)
    item, view = ask("direction")
    azimuth = view.position(item.text.split("pm ")[1]).azimuth_deg
    assert item.key.answer == (["North", "East", "South", "West", "North"][round(azimuth / 90)],)


def test_neighbours_get_different_dates_and_a_name_always_the_same():
    dates = [posed("moon-lit", "Chicago", f"Student {n}")[1].when for n in range(30)]
    assert len(set(dates)) >= 26
    assert posed("moon-lit", "Chicago", " sTUDENT  7")[1].when == dates[7]


def test_a_place_with_no_answer_borrows_apache_point():
    assert posed("never-sets", "Singapore", "Ada")[0].text.startswith("Apache Point")
    assert posed("never-sets", "Sydney", "Ada")[0].text.startswith("Sydney")
    at_noon = Item("q", "", FACTS["find-star"].kind(()), sky="find-star", hour=12)
    with pytest.raises(CosmosError, match="needs a dark sky"):
        posing.setting_for(at_noon, ["Ada"], sky.place("Quito"), 2027)


@pytest.mark.parametrize("fact", FACTS)
def test_each_blank_has_words_for_the_whole_class(fact):
    _, view = posed(fact, "Chicago", "Ada")
    blanks = ["place", "date", "time", "answer", *FACTS[fact].find(view).words]
    assert "{" not in posing.for_anyone(" ".join(f"{{{blank}}}" for blank in blanks))
