"""Real photographs, on cards and in lessons, and the Moon's real face."""

import math

import astronomy
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from cosmos_lab import sky
from cosmos_lab.bundled import SKY_DATA
from cosmos_lab.sky.catalogue.photographs import photographs
from cosmos_lab.sky.catalogue.sights import sight_names
from tests.browser.controls import button, pixels, press_twice, sign_in, sticks_out
from tests.browser.lab import FITS
from tests.browser.test_site import NO_NETWORK

FULL = pytest.mark.full
SIDE = 96  # pixels, at which faces are compared
ILLUSTRATED = """
import cosmos_lab as cl
from cosmos_lab.widgets.quiz.illustrations import illustration
decks = ("constellation", "interstellar", "solar-system")
cards = [card for deck in decks for card in cl.questions.bank(deck) if illustration(card)]
cl.Drill(questions=cards, length=len(cards), seed=1)
"""


def expect_loaded(picture):
    expect(picture).to_be_visible()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def look_for(tool, name):
    tool.get_by_label("Look for").fill(name)
    tool.get_by_label("Look for").press("Enter")
    expect(tool.locator(".sight h3")).to_contain_text(name)


def tilt_by_astronomy_engine(place, when):
    """Of the Moon's north pole, by the IAU's model: in degrees anticlockwise from straight up."""
    view = sky.at(place, when)
    time = astronomy.Time((view.when.timestamp() - 946_728_000) / 86_400)
    observer = astronomy.Observer(view.place.latitude, view.place.longitude)
    local = astronomy.Rotation_EQJ_HOR(time, observer)  # north, west and up
    vectors = (
        astronomy.Equator(astronomy.Body.Moon, time, observer, False, True).vec,
        astronomy.RotationAxis(astronomy.Body.Moon, time).north,
    )
    turned = [astronomy.RotateVector(local, each) for each in vectors]
    moon, pole = (np.array([each.x, each.y, each.z]) / each.Length() for each in turned)
    left = np.cross([0, 0, 1], moon)
    return math.degrees(math.atan2(pole @ left, pole @ np.cross(moon, left)))


def tilt_on_screen(canvas, share):
    """The turn of the bundled face that best fits a full Moon, which fills `share` of a canvas."""
    shot = Image.fromarray((255 * pixels(canvas)[..., 1]).astype(np.uint8))
    edge = shot.width * (1 - share) / 2
    seen = shot.resize((SIDE, SIDE), box=(edge, edge, shot.width - edge, shot.height - edge))
    face = Image.open(SKY_DATA / "photographs/moon.webp").convert("L").resize((SIDE, SIDE))
    inside = np.hypot(*(np.indices((SIDE, SIDE)) - SIDE / 2)) < 0.42 * SIDE
    fits = {
        tilt: np.corrcoef(
            np.asarray(seen)[inside],
            np.asarray(face.rotate(tilt, Image.Resampling.BICUBIC))[inside],
        )[0, 1]
        for tilt in range(360)
    }
    assert max(fits.values()) > 0.9
    return max(fits, key=fits.get)


@pytest.mark.parametrize(
    ("place", "when"),
    [
        ("Sydney", "2027-03-22 23:00"),
        pytest.param("Chicago", "2027-09-15 20:30", marks=FULL),
        pytest.param("Chicago", "2027-09-16 05:00", marks=FULL),
        pytest.param("Quito", "2027-12-13 20:00", marks=FULL),
    ],
)
def test_the_moon_is_the_right_way_up_for_the_place(lab, place, when):
    tools = (f"MoonPhases({place!r}, {when!r})", f"NightSky({place!r}, {when!r}, target='Moon')")
    lab.run(*(f"import cosmos_lab as cl\ncl.{tool}" for tool in tools))
    tilts = [tilt_on_screen(lab.widget("Moon Phases").locator(".portrait"), 1)]
    button(lab.widget("Night Sky"), "Enlarge the photograph: The Moon’s near side").click()
    tilts.append(tilt_on_screen(lab.widget("Night Sky").locator(".enlarged canvas"), 0.9))
    for tilt in tilts:
        assert abs((tilt - tilt_by_astronomy_engine(place, when) + 180) % 360 - 180) < 2.5


@FULL
@pytest.mark.parametrize(
    ("place", "day"), [("Sydney", "17 August 2027"), ("Chicago", "20 February 2027")]
)
def test_the_moon_is_the_right_way_up_as_a_towns_eclipse_ends(lab, place, day):
    lab.run(
        f"import cosmos_lab as cl\ncl.Eclipses('town', place={place!r}, body='moon', year=2027)"
    )
    tool = lab.widget("Eclipses")
    button(tool, day).click()
    expect(tool.locator("h3")).to_contain_text(day)
    tool.get_by_label("Your clock").press("End")
    when = f"{day} {tool.locator('.reading').inner_text()}"
    tool.locator(".disc").evaluate("it => { it.style = 'flex: none; width: 230px; height: 230px' }")
    tilt = tilt_on_screen(tool.locator(".disc"), 2 / 2.3)
    assert abs((tilt - tilt_by_astronomy_engine(place, when) + 180) % 360 - 180) < 2.5


def test_an_objects_card_has_its_photograph_which_enlarges(lab):
    lab.run("import cosmos_lab as cl\ncl.NightSky('Chicago', target='Andromeda Galaxy')")
    tool = lab.widget("Night Sky")
    expect_loaded(tool.locator(".thumbnail img"))
    expect(tool.locator(".sight")).to_contain_text("Photo: LEE and HG731GZ, CC BY 3.0")
    tool.locator(".thumbnail").press("Enter")
    dialog = tool.get_by_role("dialog", name="Andromeda Galaxy (M31)")
    expect(dialog).to_contain_text("About 5 full Moons would fit across")
    terms = "https://creativecommons.org/licenses/by/3.0/"
    expect(dialog.get_by_role("link", name="CC BY 3.0")).to_have_attribute("href", terms)
    lab.page.keyboard.press("Escape")
    expect(tool.locator(".thumbnail")).to_be_focused()
    press_twice(tool.locator(".thumbnail"))  # the second press lands beside the dialog
    expect(dialog).to_be_visible()
    lab.page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    look_for(tool, "Crab Nebula")
    expect(tool.locator(".thumbnail")).to_have_count(0)


@FULL
def test_every_card_with_a_photograph_fits(lab):
    lab.run("import cosmos_lab as cl\ncl.NightSky('Sydney', target='Vega')")
    tool, too_tall = lab.widget("Night Sky"), {}
    for name in photographs().keys() & set(sight_names()):
        look_for(tool, name)
        if (height := tool.bounding_box()["height"]) >= FITS:
            too_tall[name] = height
    assert not too_tall, str(too_tall)


@FULL
def test_a_question_shows_its_photograph_only_once_it_is_answered(lab):
    lab.run(ILLUSTRATED)
    drill = lab.widget("Drill")
    drill.get_by_role("button", name="Ask me").click()
    expect(drill.locator(".answer").first).to_be_visible()
    while not drill.locator(".banner").count():
        expect(drill.locator(".thumbnail")).to_have_count(0)
        drill.locator(".answer").first.click()
        expect_loaded(drill.locator(".thumbnail img"))
        expect(drill.locator(".photo-credit")).to_contain_text("Photo: ")
        assert drill.locator(".turn-panel").evaluate("it => it.scrollHeight <= it.clientHeight")
        assert sticks_out(drill) == []
        drill.locator(".actions .primary").click()
        expect(drill.locator(".marked")).to_have_count(0)


@FULL
def test_the_site_fetches_a_photograph_only_when_it_is_shown_and_then_keeps_it(site):
    def fetched():
        return {name.rpartition("/")[2] for name, _ in site.server.sent if "photo" in name}

    site.allow(NO_NETWORK)
    site.open("03_constellations.html")
    site.wait_for_python()
    site.wait_until_kept()
    sign_in(site, ["Ada"], "Oslo")
    tool = site.widget("Night Sky")
    assert fetched() == set()

    tool.get_by_role("tab", name="Find").click()
    look_for(tool, "Pleiades")
    expect_loaded(tool.locator(".thumbnail img"))
    assert fetched() == {"m45.webp"}
    plate = site.page.locator('img[src*="photo-matariki"]')
    site.go_to_step(plate.evaluate("it => it.closest('.pictures').id").removeprefix("pictures-"))
    expect_loaded(plate)
    assert fetched() == {"m45.webp", "03-photo-matariki.svg"}
    for _ in range(600):
        if plate.evaluate("async ({ src }) => Boolean(await caches.match(src))"):
            break
        site.page.wait_for_timeout(100)
    else:
        pytest.fail("The photograph was never kept.")

    site.server.is_reachable = False
    look_for(site.widget("Night Sky"), "Orion Nebula")
    expect(tool.locator(".thumbnail")).to_have_text("The photo needs the network")
    expect(tool.get_by_role("alert")).to_be_empty()
    site.server.is_reachable = True
    tool.locator(".thumbnail").click()
    expect_loaded(tool.locator(".enlarged img"))
