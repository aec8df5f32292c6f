"""The readings that a worksheet gives in place of a tool."""

import re
import tomllib

import ephem
import numpy as np
import pytest
from astropy.cosmology import Planck18

from cosmos_lab.astrophysics import distances
from cosmos_lab.astrophysics.exposure import Observation
from cosmos_lab.astrophysics.spectra.targets import TARGETS
from cosmos_lab.classroom.lessons.lesson_file import COURSE, course
from cosmos_lab.classroom.lessons.on_paper import notes_for
from cosmos_lab.survey.rules import box
from tests.course.reading import spec_of

NOTES = {
    path.parent.name: tomllib.loads(path.read_text("utf-8"))
    for path in sorted(COURSE.glob("*/paper.toml"))
}


def note(lesson, question):
    return NOTES[course()[lesson]]["questions"][question]


def numbers(text):
    found = re.findall(r"−?\d[\d,]*(?:\.\d+)?", text)
    return [float(each.replace(",", "").replace("−", "-")) for each in found]


def rounded(value):
    return float(f"{value:.2g}")


def observed(target, moon):
    return Observation(target, TARGETS[target].magnitude, moon)


def test_every_lesson_has_notes_and_so_has_every_question_that_points_at_the_screen():
    assert list(NOTES) == course()
    for lesson, notes in NOTES.items():
        items, noted = spec_of(lesson).items, set(notes.get("questions", ()))
        assert notes["show"]
        assert noted <= set(items)
        pointing = r"\b(Press|Set the|Look up|Use the|your table|tab|above,|slider)\b"
        needy = {name for name, it in items.items() if re.search(pointing, it.text) and not it.sky}
        assert needy <= noted


@pytest.mark.parametrize("lesson", course())
def test_paper_asks_nobody_to_press_or_click(lesson):
    spec = spec_of(lesson)
    notes, items = notes_for(spec), spec.items.values()
    assert all(any(words in it.text for it in items) for words in notes.reworded)
    on_paper = " ".join(notes.worded(it).text for it in items)
    assert re.findall(r"(?i)\b(press|click|drag|tab|slider)\b", on_paper) == []


@pytest.mark.parametrize(
    ("lesson", "question", "count", "is_by_ratio"),
    [(12, "same-colour", 7, True), (13, "slope", 6, False)],
)
def test_a_graph_has_even_steps_and_room_for_every_point(lesson, question, count, is_by_ratio):
    graph = notes_for(spec_of(course()[lesson])).graphs[question]
    points = np.reshape(numbers(note(lesson, question)), (count, 2))
    for words, values in zip((graph.across_marks, graph.up_marks), points.T, strict=True):
        marks = numbers(" ".join(words))
        steps = np.diff(np.log(marks) if is_by_ratio else marks)
        assert steps == pytest.approx(steps[0])
        assert min(marks) < min(values) < max(values) < max(marks)


def test_magnitudes():
    stars = [ephem.star(name) for name in ("Deneb", "Polaris", "Sirius", "Vega")]
    for star in stars:
        star.compute()
    assert numbers(note(1, "brightest")) == pytest.approx([it.mag for it in stars], abs=0.06)


def test_the_sun_over_chicago():
    expected = []
    for day in ("2027/6/21", "2027/12/21"):
        chicago, sun = ephem.Observer(), ephem.Sun()
        chicago.lat, chicago.lon, chicago.date = "41.85", "-87.65", f"{day} 6:00"
        hours = 24 * (chicago.next_setting(sun) - chicago.next_rising(sun))
        chicago.next_transit(sun)
        expected += [21, round(np.degrees(sun.alt)), round(hours)]
    assert numbers(note(2, "warmer")) == expected


def test_cassiopeias_distances():
    stars = distances.pattern("Cassiopeia").stars
    given = dict(re.findall(r"(\w+) (\d+)", note(3, "cassiopeia")))
    assert set(given) == set(spec_of(course()[3]).items["cassiopeia"].key.answer)
    assert all(int(far) == rounded(stars[name].light_years) for name, far in given.items())


def test_full_moons():
    days = [ephem.next_full_moon(f"2027/{month}/1").datetime() for month in (1, 2, 3)]
    assert re.findall(r"\d+ [A-Z]\w+", note(5, "month")) == [f"{day:%d %B}" for day in days]


def test_look_back_times():
    table = numbers(note(7, "look-back"))
    for redshift, billions in zip(table[::2], table[1::2], strict=True):
        steps = (np.arange(2000) + 0.5) * redshift / 2000
        share = Planck18.lookback_time_integrand(steps).mean() * redshift
        assert billions == round(share * Planck18.hubble_time.to_value("Gyr"), 1)


def test_the_exposures_are_the_labs():
    goal, *table = numbers(note(8, "best"))
    clearness = [
        round(observed("white-dwarfs", 0).signal_to_noise(time), 1) for time in table[1::2]
    ]
    assert table[::2] == clearness
    dwarf, giant = (observed(it, 1).minutes_to_reach(goal) for it in ("white-dwarfs", "red-giants"))
    assert numbers(note(8, "faint-blue")) == [500 * 60, 3, round(dwarf)]
    assert numbers(note(8, "bright-red")) == [round(giant, 1)]


def test_the_cards_are_the_games():
    rates, points = note(8, "cards").splitlines()[1:], note(9, "bright-night").splitlines()[1:]
    for (name, card), rate, point in zip(box.TARGETS.items(), rates, points, strict=True):
        physics = [rounded(observed(name, moon).best_per_hour(10)) for moon in (0, 1)]
        assert rate.startswith(card.title)
        assert numbers(rate) == [card.per_dark_hour, card.per_bright_hour, *physics]
        assert point.startswith(card.title)
        assert numbers(point) == [card.per_dark_hour, card.per_bright_hour, card.per_point, 1]
