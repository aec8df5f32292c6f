import pytest

import cosmos_lab as cl
from cosmos_lab.astrophysics.stars.measured import catalogue
from cosmos_lab.widgets.labs.star_lives import words
from tests.paths import SAMPLES
from tests.widgets.classroom.test_lesson import stored
from tests.widgets.classroom.test_lesson_owners import Seat
from tests.widgets.page import Page

SAVE = (SAMPLES / "star-lives-v1.json").read_text("utf-8")


def test_a_dot_that_is_picked_gets_its_card():
    lab = cl.StarLives("stars")
    page, index = Page(lab), catalogue().names.index("Arcturus")
    assert page.ask("pick", index=index) is None
    assert (lab.star, page.screen["group"]) == ("Arcturus", "red-giants")
    assert page.screen["heat"] == pytest.approx(page.chart["heat"][index] / 1000, abs=0.001)
    assert page.screen["seen"] == "It is 37 light-years away, and bright in our sky."
    assert page.ask("pick", index=-1)
    assert lab.star == "Arcturus"


@pytest.mark.parametrize(
    ("star", "samples"),
    [
        ("Sirius", ["all", "nearest", "brightest"]),
        ("Proxima Centauri", ["all", "nearest"]),
        ("Spica", ["all", "brightest"]),
    ],
)
def test_a_card_says_which_samples_have_its_star(star, samples):
    assert Page(cl.StarLives("stars", star=star)).screen["samples"] == samples


def test_a_name_may_be_typed_carelessly_and_an_unknown_one_says_why():
    assert cl.StarLives(star=" barnard's star").star == "Barnard’s Star"
    with pytest.raises(cl.CosmosError, match="well measured"):
        cl.StarLives(star="Betelgeuse")


def test_five_of_the_eight_make_a_line():
    groups = [star["group"] for star in Page(cl.StarLives()).chart["to_plot"]]
    assert groups == [*["main-sequence"] * 5, "red-giants", "red-giants", "white-dwarfs"]


def test_figures_have_two_digits():
    assert words.times_the_suns(14_900) == "15,000 × the Sun"
    assert words.times_the_suns(0.001) == "1/1,000 of the Sun"
    assert words.from_now(-4.6) == "4.6 billion years ago"
    assert words.years(0.0001) == "100,000 years"


def seated(name, plotted=0):
    """With a lab for each of two tabs, as the lesson on stars has."""
    seat, lab = Seat(), cl.StarLives()
    for each in (lab, cl.StarLives("sun")):
        seat.lesson.use(each)
    seat.sign(name, is_mine=False)
    assert Page(lab).ask("set", changes={"plotted": plotted}) is None
    return seat, lab


@pytest.mark.usefixtures("close_widgets")
def test_plotted_stars_go_with_their_students_work():
    seat, lab = seated("Ada", 3)
    adas = seat.put_down()
    (kept,) = adas["activities"].values()
    assert (kept["summary"], lab.plotted) == (["Star Lives", "3 of 8 stars plotted."], 0)
    assert seat.work["activities"] == {}

    seat, lab = seated("Bo", 3)  # whose save is the very same text
    assert seat.ask("restore", stored=adas) is None
    assert (seat.work["names"], lab.plotted) == (["Ada"], 3)

    lab.plotted = 0
    begun_again = stored(seat.lesson)
    seat, lab = seated("Cy", 5)
    assert seat.ask("restore", stored=begun_again) is None
    assert lab.plotted == 0
    assert begun_again["activities"]["star-lives-plot"]["summary"][1] == "0 of 8 stars plotted."


def test_the_first_version_of_the_save_opens():
    lab = cl.StarLives()
    assert Page(lab).ask("open", text=SAVE) is None
    assert (lab.plotted, lab.report().state) == (8, "done")


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", None, SAVE[:-1], SAVE.replace("8", "9"), SAVE.replace("1", "2")]
)
def test_a_damaged_or_newer_save_is_refused(text):
    lab = cl.StarLives()
    lab.plotted = 2
    assert "damaged, or is from a newer" in Page(lab).ask("open", text=text)
    assert lab.plotted == 2
