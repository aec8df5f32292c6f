import re

import pytest

import cosmos_lab as cl
from cosmos_lab.bundled import LESSONS
from tests.widgets.page import Page

FORM = {"players": 3, "setup": "normal", "variants": ["trading"], "place": "Paris", "start": ""}
JOB = {"kind": "worksheets", "town": "Sydney", "paper": "letter", "lesson": "", "job": "j"}


@pytest.fixture
def desk():
    return Page(cl.TeacherDesk())


def test_every_lesson_gets_links_to_a_real_notebook_and_a_refusal_keeps_them(desk):
    assert desk.ask("links", address="school/sky") is None
    assert "not a web address" in desk.ask("links", address="my school")
    opened = [each["links"]["lab"].split("lab/tree/")[1] for each in desk.screen["lessons"]]
    assert [LESSONS.parent / path for path in opened] == sorted(LESSONS.glob("*.ipynb"))


@pytest.mark.parametrize(("setup", "place"), [("normal", None), ("real-sky", "Paris")])
def test_a_code_deals_the_game_that_was_asked_for(desk, setup, place):
    assert desk.ask("code", form=FORM | {"setup": setup}) is None
    game = cl.survey.Game.from_code(desk.screen["code"]["code"], ["A", "B", "C"])
    assert (game.setup, list(game.variants)) == (setup, ["trading"])
    assert game.place == (place and cl.sky.place(place))


@pytest.mark.parametrize(
    "asked",
    [
        {"lesson": "00_start_here"},
        *(
            pytest.param({"kind": kind}, marks=pytest.mark.full)
            for kind in ("worksheets", "planisphere", "cards", "conquest")
        ),
    ],
)
def test_the_pages_are_counted_and_then_the_file_is_sent(desk, asked):
    assert desk.ask("print", **JOB | asked) is None
    *counts, done, _ = desk.replies
    (pdf,) = done["buffers"]
    assert done["name"].startswith((JOB | asked)["kind"])
    assert pdf.startswith(b"%PDF")
    pages = len(re.findall(rb"/Type /Page\b", pdf))
    assert [(each["page"], each["of"]) for each in counts] == [(n + 1, pages) for n in range(pages)]
    assert re.search(rb"/MediaBox \[ 0 0 612 792 \]", pdf)


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"kind": "planisphere", "town": " "}, "Type your town"),
        ({"town": "Xqzzyville"}, "Xqzzyville"),
        ({"lesson": "notes.toml"}, "no lesson called"),
        ({"paper": "a0"}, "no paper called"),
    ],
)
def test_a_refusal_sends_no_file(desk, asked, reason):
    assert reason in desk.ask("print", **JOB | asked)
    assert len(desk.replies) == 1


@pytest.mark.parametrize(
    ("environment", "link"),
    [
        ({"COSMOS_LAB_SITE": "https://a.example/sky/"}, "https://a.example/sky/00_start_here.html"),
        ({"COSMOS_LAB_SITE": "http://127.0.0.1:8877/"}, "http://127.0.0.1:8877/00_start_here.html"),
        (
            {"BINDER_LAUNCH_HOST": "https://mybinder.org/", "BINDER_REQUEST": "v2/gh/a/sky/main"},
            "https://mybinder.org/v2/gh/a/sky/main?urlpath=voila/render/lessons/00_start_here.ipynb",
        ),
    ],
)
def test_links_fill_themselves_in(monkeypatch, environment, link):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    desk = Page(cl.TeacherDesk())
    assert desk.screen["lessons"][0]["links"]["no_code"] == link
    assert ("this computer only" in desk.screen["note"]) == ("127.0.0.1" in link)
    assert desk.ask("links", address=desk.screen["known_address"]) is None
    assert desk.screen["lessons"][0]["links"]["no_code"] == link
