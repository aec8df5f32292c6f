import base64
import json

import pytest

import cosmos_lab as cl
from cosmos_lab import sky
from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.lessons.lesson_file import spec_from
from cosmos_lab.classroom.own_lessons import links
from cosmos_lab.classroom.own_lessons.record import begun_from, file_text
from cosmos_lab.classroom.own_lessons.steps import TOOL_TITLES, tools_for
from cosmos_lab.classroom.sky_questions.facts import FACTS
from cosmos_lab.errors import CosmosError
from cosmos_lab.figures.worksheets.booklet import booklet
from cosmos_lab.widgets.classroom.editor.actions import editor_actions
from cosmos_lab.widgets.classroom.editor.sky_prompts import sky_prompts
from cosmos_lab.widgets.classroom.lesson.summary import summarise
from tests.classroom.own_lessons.versions import moon_lesson, with_question


def do(action, **details):
    """As the page does, by way of JSON."""
    return json.loads(json.dumps(editor_actions()[action](**json.loads(json.dumps(details)))))


def test_she_can_try_a_question_as_a_student():
    checked = do("check", lesson=moon_lesson(), step="s-kepler", question="kepler", tries=["No"])
    card = checked["preview"]["card"]
    assert (card["label"], card["state"], card["points"]) == ("Question 8", "shown", 2)
    assert [it["tag"] for it in card["marked_up"][card["text"]][1::2]] == ["strong", "math"]
    assert checked["total"] == "8 questions, out of 10"


@pytest.mark.parametrize("kind", ["choice", "choices", "order", "number", "written", "sky"])
def test_an_empty_question_of_any_kind_shows_already(kind):
    lesson = with_question(begun_from(""), "new", kind=kind)
    checked = do("check", lesson=lesson, step="s-new", question="new", tries=[])
    assert checked["preview"]["card"]["state"] == "open"
    assert checked["mistakes"][0]["field"] == "text"


def test_a_sky_question_about_stars_at_noon_is_a_mistake_in_its_hour():
    lesson = with_question(begun_from(""), "new", kind="sky", sky="find-star", text="Go", hour="12")
    checked = do("check", lesson=lesson, step="s-new", question="", tries=[])
    assert [it["field"] for it in checked["mistakes"]] == ["hour"]


def test_every_sky_fact_has_words_and_prints_with_what_it_needs():
    lesson = begun_from("")
    for fact in FACTS:
        prompt = sky_prompts()[fact]
        with_question(lesson, fact, kind="sky", sky=fact, text=prompt["text"], hour=prompt["hour"])
    body = do("worksheet", lesson=lesson, town="Leeds").partition("<body>")[2]
    sheet, _, key = body.partition('class="key"')
    assert "{" not in body
    assert (sheet.count('class="chart"'), sheet.count('class="moon"')) == (7, 6)
    assert (sheet.count("Almanac:"), key.count("<section>")) == (4, len(FACTS))


def test_her_version_prints_with_our_axes_and_our_words_for_paper():
    page = do("worksheet", lesson=begun_from("12_the_lives_of_stars"), town="Leeds")
    assert (page.count('class="graph"'), ">32,000<" in page, "Press" in page) == (1, True, False)


def test_a_sheets_questions_come_in_ready_to_ask():
    sheet = LESSONS / "teacher" / "my_questions.csv"
    lesson, content = begun_from(""), base64.b64encode(sheet.read_bytes()).decode()
    for at, form in enumerate(do("import", name=sheet.name, content=content)):
        with_question(lesson, f"q{at}", **form)
    made = spec_from("a.json", do("give", lesson=lesson, address="")["file"].encode())
    usual = spec_from(sheet.name, sheet.read_bytes())
    assert [(it.text, it.key) for it in made.items.values()] == [
        (it.text, it.key) for it in usual.items.values()
    ]


def test_the_link_is_to_the_site_that_she_names():
    given = do("give", lesson=moon_lesson(), address="school.github.io/sky/teacher/index.html")
    page, _, code = given["link"].partition("#lesson=")
    assert page == "https://school.github.io/sky/shared-lesson.html"
    assert links.lesson_in(code) == moon_lesson()
    refused = do("give", lesson=moon_lesson(), address="github.com/school/sky")
    assert (refused["link"], "repository" in refused["note"]) == ("", True)
    with pytest.raises(CosmosError, match="not finished"):
        do("give", lesson=begun_from(""), address="")


def test_every_tool_on_offer_can_be_used_as_it_comes(tmp_path):
    (path := tmp_path / "mine.json").write_text(file_text(moon_lesson()), "utf-8")
    names = {"cl": cl, "lesson": cl.start_lesson(path)}
    for name in TOOL_TITLES:
        assert eval(f"lesson.use({tools_for('')[name].arguments})", names)


def test_a_question_that_a_notebook_never_asks_is_not_to_do(tmp_path):
    (path := tmp_path / "mine.json").write_text(file_text(moon_lesson() | {"tries": 2}), "utf-8")
    lesson = cl.start_lesson(path)
    lesson.ask("sunlit", "kepler")
    lesson.hand_in()
    assert [row["id"] for row in summarise(lesson._session)["rows"]] == ["sunlit", "kepler"]
    lesson.ask("eclipse")
    rows = lesson.start_card._summary["rows"]
    assert [row["id"] for row in rows] == ["sunlit", "eclipse", "kepler"]
    assert rows[-1]["text"] == "Is it true that P² = a³?"


def test_her_file_prints_as_a_pdf_too(tmp_path):
    (path := tmp_path / "mine.json").write_text(file_text(moon_lesson()), "utf-8")
    made = booklet([str(path)], sky.place("Leeds"), "a4", 2027)
    panels = [panel for page in made.sheets for panel in page.axes]
    assert "P² = a³" in " ".join(it.get_text() for panel in panels for it in panel.texts)
    assert sum(len(panel.images) for panel in panels) == 1
