import inspect

import pytest
from ipywidgets import FloatSlider, link

import cosmos_lab as cl
from cosmos_lab.widgets.labs.base import Lab
from tests.widgets.classroom.test_lesson import SHADOW
from tests.widgets.classroom.test_lesson_owners import Seat
from tests.widgets.exported import EXPORTED_WIDGETS
from tests.widgets.page import Page

LABS = [kind for kind in EXPORTED_WIDGETS if issubclass(kind, Lab)]
SETTINGS = [
    (cl.Spectra, "target", "red-giants", "comets"),
    (cl.Spectra, "redshift", 1.234, 6),
    (cl.Spectra, "filters", True, "yes"),
    (cl.Spectra, "view", "mystery", "Mystery"),
    (cl.Spectra, "measure", "NGC 3522", "M31"),
    (cl.GrowingUniverse, "view", "rewind", "Rewind"),
    (cl.GrowingUniverse, "slope", 21.7, 70),
    (cl.GrowingUniverse, "home", "C", "Andromeda"),
    (cl.SignalAndNoise, "target", "red-giants", None),
    (cl.SignalAndNoise, "minutes", 45, 0),
    (cl.SignalAndNoise, "magnitude", 19.2, 5),
    (cl.SignalAndNoise, "moon", 0.25, "full"),
    (cl.SignalAndNoise, "goal", 7, float("nan")),
    (cl.SignalAndNoise, "view", "cards", "card"),
    (cl.Eclipses, "view", "shadows", "moon"),
    (cl.Eclipses, "tilt", 2.5, 11),
    (cl.Eclipses, "body", "moon", "earth"),
    (cl.Eclipses, "year", 2024, 2051),
    (cl.StarLives, "view", "sun", "life"),
    (cl.StarLives, "sample", "nearest", "near"),
    (cl.StarLives, "star", "Sirius", "Krypton"),
    (cl.StarLives, "age", 12.2, -1),
    (cl.StarLives, "plotted", 3, 9),
    (cl.StarDepths, "pattern", "Cassiopeia", "Leo"),
    (cl.SurveyPath, "stop", "fibre", "fiber"),
]


def notices(widget, name):
    values = []
    widget.observe(lambda change: values.append(change.new), name)
    return values


def redshifts(page):
    return [stop["labels"]["redshift"] for stop in page.catalogue["stops"]]


@pytest.mark.parametrize("kind", [*LABS, cl.StrategyLab, cl.Scorekeeper])
def test_every_argument_is_a_trait_with_help(kind):
    for name in inspect.signature(kind).parameters.keys() - {"layout"}:
        assert kind.class_traits()[name].help


@pytest.mark.parametrize(("kind", "name", "good", "bad"), SETTINGS)
def test_a_setting_goes_both_ways_and_notifies_once(kind, name, good, bad):
    lab = kind()
    page, first, heard = Page(lab), getattr(lab, name), notices(lab, name)
    before = page.settings
    with pytest.raises(cl.CosmosError):
        setattr(lab, name, bad)
    assert page.ask("set", changes={name: bad})
    assert (page.settings, heard) == (before, [])

    setattr(lab, name, good)
    assert page.settings[name] == good
    assert page.ask("set", changes={name: first}) is None
    assert (getattr(lab, name), heard) == (first, [good, first])


def test_changes_that_come_together_are_refused_together():
    lab = cl.SignalAndNoise()
    assert "from 0 to 1" in Page(lab).ask("set", changes={"minutes": 4, "moon": 2})
    assert lab.minutes == 1


def test_a_slider_has_stops_for_its_first_value_and_the_latest_between_the_usual_ones():
    lab = cl.Spectra(redshift=0.158)
    page, usual = Page(lab), redshifts(Page(cl.Spectra()))
    lab.redshift = 1.234
    lab.redshift = 2.345
    lab.redshift = 0.1 + 0.2  # a rounding error away from a stop
    page.ask("set", changes={"redshift": 3})  # a drag must not find the stops changed under it
    assert redshifts(page) == sorted([*usual, 0.158, 2.345])


def test_a_linked_slider_follows_and_leads():
    lab, slider = cl.Spectra(), FloatSlider(max=5.5)
    link((lab, "redshift"), (slider, "value"))
    slider.value = 2.5
    page = Page(lab)
    assert page.settings.items() >= {"view": "redshift", "redshift": 2.5}.items()
    page.ask("set", changes={"redshift": 4})
    assert slider.value == 4
    slider.value = 3.9999999999999996  # as its page sends it back
    assert lab.redshift == 4


def test_the_page_can_move_a_slider_and_leave_its_tab_in_one_message():
    lab = cl.Spectra(redshift=1)
    Page(lab).ask("set", changes={"view": "targets", "redshift": 2})
    assert (lab.view, lab.redshift) == ("targets", 2)


def test_the_mystery_is_the_one_on_show():
    lab = cl.Spectra()
    page, heard = Page(lab), notices(lab, "mystery")
    assert lab.mystery is False
    lab.mystery = 7
    page.ask("guess", target="red-giants")
    page.ask("next")
    page.ask("guess", target="red-giants")
    with pytest.raises(cl.CosmosError, match="from 1 to 999"):
        lab.mystery = 0
    lab.mystery = False
    lab.mystery = True
    assert page.screen["key"]
    lab.mystery = 2
    assert (page.screen["key"], heard) == (None, [7, 8, False, 8, 2])


def test_another_target_brings_its_own_magnitude():
    lab = cl.SignalAndNoise(magnitude=19)
    lab.target = "white-dwarfs"
    assert lab.magnitude == 19
    lab.target = "red-giants"
    assert lab.magnitude == 18
    lab.magnitude = 20
    lab.magnitude = None
    assert lab.magnitude == 18


@pytest.mark.usefixtures("close_widgets")
@pytest.mark.parametrize(("kind", "name", "value", "_"), SETTINGS)
def test_a_lab_starts_again_for_the_next_student_but_not_for_a_partner(kind, name, value, _):
    seat, lab = Seat(), kind()
    seat.lesson.use(lab)
    first = getattr(lab, name)
    setattr(lab, name, value)
    for names, expected in ((["Ada"], value), (["Ada", "Cy"], value), (["Bo"], first)):
        seat.sign(*names, is_mine=False if names == ["Bo"] else None)
        assert getattr(lab, name) == expected


@pytest.mark.usefixtures("close_widgets")
@pytest.mark.parametrize(
    ("corrected", "has_answered"), [("Ada Lovelace", False), ("Ada Lovelace", True), ("Bo", True)]
)
def test_a_lab_carries_on_for_a_student_who_corrects_their_name(corrected, has_answered):
    seat, lab = Seat(), cl.GrowingUniverse()
    seat.lesson.use(lab)
    seat.sign("Ada Lovelase")
    if has_answered:
        seat.answer("cause", SHADOW)
    lab.slope = 21.5
    seat.sign(corrected, is_mine=True)
    assert (seat.work["names"], lab.slope, Page(lab).restarts) == ([corrected], 21.5, 0)
    seat.put_down()
    assert (lab.slope, Page(lab).restarts) == (cl.GrowingUniverse().slope, 1)
