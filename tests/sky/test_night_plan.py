from datetime import UTC, date

import numpy as np
import pytest

from cosmos_lab import sky
from cosmos_lab.sky.catalogue.sights import sight
from cosmos_lab.sky.night_plan import GEAR, _schedule, half_hours_of_night, night_plan
from cosmos_lab.sky.time import clock
from tests.sky import oracle

NEW_MOON, FULL_MOON = date(2027, 10, 1), date(2027, 10, 15)


def plan(town, evening, gear="telescope", faintest=6.5, wanted=None, hours=3):
    site = sky.place(town)
    start = half_hours_of_night(site, evening)[0]
    return night_plan(site, start, hours, gear, faintest, wanted and sight(wanted))


def names(stops):
    return [stop.sight.label for stop in stops]


@pytest.mark.parametrize("town", ["Chicago", "Sydney", "Nairobi"])
@pytest.mark.parametrize("gear", GEAR)
def test_each_stop_is_well_up_after_dusk_and_where_the_plan_says(town, gear):
    stops = plan(town, NEW_MOON, gear)
    assert len(set(names(stops))) == len(stops) >= 7
    assert [stop.time for stop in stops] == sorted({stop.time for stop in stops})
    for stop in stops:
        view = sky.at(town, clock.from_unix_days(stop.time, UTC))
        assert oracle.altitude_azimuth(view.place, "Sun", view.when)[0] < -6
        assert GEAR.index(stop.showpiece.gear) <= GEAR.index(gear)
        if stop.sight.kind not in ("asterism", "constellation"):
            position, (north, east, up) = view.position(stop.sight.label), stop.direction
            assert position.altitude_deg > (7 if stop.sight.kind in ("moon", "planet") else 20)
            said = np.degrees([np.arcsin(up), np.arctan2(east, north)])
            assert oracle.degrees_apart(said, (position.altitude_deg, position.azimuth_deg)) < 0.01


def test_moonlight_and_a_city_leave_out_faint_things():
    assert "Andromeda Galaxy" in names(plan("Chicago", NEW_MOON))
    assert "Andromeda Galaxy" not in names(plan("Chicago", NEW_MOON, faintest=3.5))
    moonlit = names(plan("Chicago", FULL_MOON))
    assert ("Moon" in moonlit, "Andromeda Galaxy" in moonlit) == (True, False)


@pytest.mark.parametrize("faintest", [3, 4.5, 5])
def test_in_a_city_the_eye_is_sent_only_to_the_brightest_patches(faintest):
    def listed(gear, faintest):
        return set(names(plan("Chicago", date(2027, 3, 8), gear, faintest)))

    needing_help = {"Orion Nebula", "Beehive Cluster"}  # both fainter than magnitude 3
    assert needing_help <= listed("eyes", 6.5) & listed("binoculars", faintest)
    patches = {"Pleiades", "Andromeda Galaxy", *needing_help}
    assert listed("eyes", faintest) & patches == {"Pleiades"}


def test_an_eclipsed_moon_is_visited_while_it_is_in_the_shadow():
    (moon,) = (it for it in plan("Chicago", date(2029, 6, 25), hours=4) if it.sight.kind == "moon")
    # NASA has it in the full shadow from 01:32 to 05:12 UT.
    assert "01:32" < f"{clock.from_unix_days(moon.time, UTC):%H:%M}" < "05:12"
    assert "shadow" in moon.showpiece.hint
    assert not any("shadow" in it.showpiece.hint for it in plan("Chicago", FULL_MOON))


def test_what_is_wanted_is_included_once_if_it_is_up():
    assert "Blue Snowball" in names(plan("Chicago", NEW_MOON, "eyes", wanted="blue snowball"))
    assert sum(s.sight.body.name == "M31" for s in plan("Chicago", NEW_MOON, wanted="M31")) == 1
    assert "Canopus" not in names(plan("Chicago", NEW_MOON, wanted="Canopus"))


def test_a_pattern_is_visited_only_once_all_its_stars_are_up():
    site, altitudes = sky.place("Chicago"), []
    for start in half_hours_of_night(site, date(2027, 5, 5)):
        for stop in night_plan(site, start, 1, "eyes", 6.5, sight("Summer Triangle")):
            if stop.sight.label == "Summer Triangle":
                when = clock.from_unix_days(stop.time, UTC)
                corners = ("Vega", "Deneb", "Altair")
                altitudes += [oracle.altitude_azimuth(site, it, when)[0] for it in corners]
    assert min(altitudes) > 6.9


def test_what_is_setting_comes_first_and_the_least_is_dropped():
    never = -np.inf
    merits = [[-0.1, -0.2, -0.3], [-1, never, never], [-0.9, -0.5, -0.1], [0, 0, 0]]
    assert _schedule(np.array(merits)) == {0: 1, 1: 0, 2: 2}


def test_under_the_midnight_sun_there_is_no_time_to_start():
    assert half_hours_of_night(sky.place("Tromsø"), date(2027, 6, 21)) == []
