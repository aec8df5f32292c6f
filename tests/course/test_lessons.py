"""What every lesson must be."""

import ast
import re
from xml.etree import ElementTree

import nbformat
import pytest

import cosmos_lab as cl
from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.lessons.lesson_file import COURSE, course
from cosmos_lab.widgets.classroom.lesson.question import QuestionCard
from tests.course.reading import cells_of, spec_of, words_of
from tests.course.student import right_answer
from tests.widgets.page import Page

every_lesson = pytest.mark.parametrize("name", course())


def code_of(name):
    cells = [cell for cell in cells_of(name) if cell.cell_type == "code"]
    return [cell.source for cell in cells if "go-further" not in cell.metadata.get("tags", ())]


def own_questions(name):
    return [item for item in spec_of(name).items.values() if not item.test]


def test_they_are_numbered_in_turn_and_the_contents_lists_them():
    assert [name[:2] for name in course()] == [f"{number:02}" for number in range(len(course()))]
    assert sorted(path.stem for path in LESSONS.glob("*.ipynb")) == course()
    contents = (LESSONS / "contents.md").read_text("utf-8")
    assert re.findall(r"\((\w+)\.ipynb\)", contents) == course()


@pytest.mark.parametrize("path", sorted(LESSONS.rglob("[!.]*.ipynb")), ids=lambda path: path.stem)
def test_notebooks_are_stored_clean(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert path.read_text("utf-8") == nbformat.writes(notebook) + "\n"
    assert set(notebook.metadata) == {"kernelspec", "language_info"}
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


@every_lesson
def test_each_question_is_asked_once_in_order_and_then_handed_in(name):
    first, *middle = code_of(name)
    assert first.endswith(f'lesson = cl.start_lesson("{name}")')
    assert all(len(source.splitlines()) <= 2 and source.startswith("lesson.") for source in middle)
    calls = [ast.parse(source).body[-1].value for source in middle]
    asked = [each.value for call in calls if call.func.attr == "ask" for each in call.args]
    spec = spec_of(name)
    assert [item.id for each in asked for item in spec.named(each)] == list(spec.items)
    methods = [call.func.attr for call in calls]
    assert "ask" not in methods[methods.index("hand_in") :]
    revealed = [call.args[0].value for call in calls if call.func.attr == "reveal"]
    assert revealed == [item.id for item in spec.items.values() if item.mode == "prediction"]


@pytest.mark.parametrize("name", course()[1:])
def test_a_lesson_has_goals_a_prediction_and_a_written_answer(name):
    spec, items = spec_of(name), own_questions(name)
    assert spec.question.endswith("?")
    assert 6 <= len(items) <= 10
    assert {item.goal for item in items} == set(spec.goals)
    assert any(item.mode == "prediction" for item in items)
    written = [item for item in items if item.key.kind == "written" and item.mode == "practice"]
    assert written
    assert all(item.rubric and item.key.answer for item in written)
    assert all(idea.remedy for idea in spec.misconceptions.values())


@every_lesson
def test_every_wrong_answer_is_spoken_to(name):
    for item in own_questions(name):
        if item.key.kind != "written":
            assert item.explanation, item.id
            assert item.hint or item.mode != "practice", item.id
            assert all(mistake.feedback for mistake in item.key.mistakes), item.id


@every_lesson
def test_a_guide_claims_no_graphing_and_counts_in_good_english(name):
    guide = (LESSONS / "teacher" / "guide" / f"{name}.md").read_text("utf-8")
    sentences = [each for each in re.split(r"\.\s", guide) if "5-ESS1-2" in each]
    assert all("prepares for" in each for each in sentences)
    assert not re.search(r"(?<![\d.,])1 (minute|hour|day|mark|point|game)s", guide)


@pytest.mark.parametrize(
    ("name", "slip"),
    [
        ("02_the_turning_sky", "Sun in front of"),
        ("03_constellations", "thin line"),
        ("07_four_targets", "both faint"),
        ("08_faint_things", "the real ones"),
        ("10_who_gets_the_telescope", "just as likely in every month"),
    ],
)
def test_a_slip_of_the_first_edition_is_gone(name, slip):
    assert slip not in words_of(name)


@every_lesson
def test_links_lead_on_and_pictures_are_described(name):
    prose = "\n".join(cell.source for cell in cells_of(name) if cell.cell_type == "markdown")
    targets = re.findall(r"\]\(([^)#]+)\)", prose)
    assert all((LESSONS / target).is_file() for target in targets)
    following = [f"{each}.ipynb" for each in course() if each > name][:1]
    assert {*following, "contents.md"} <= set(targets)
    pictures = re.findall(r"!\[([^\]]*)\]\(([^)]+)\)", prose)
    assert pictures
    for description, picture in pictures:
        assert len(description) > 20
        assert ElementTree.parse(LESSONS / picture).getroot().get("viewBox")


@pytest.mark.parametrize(
    "town", ["Tromsø", *(pytest.param(t, marks=pytest.mark.full) for t in ("Chicago", "Sydney"))]
)
@every_lesson
def test_a_student_can_finish_it(name, town, close_widgets):
    first, *middle = code_of(name)
    space = {}
    exec(first, space)
    widgets = [eval(source, space) for source in middle]
    start, session = Page(space["lesson"].start_card), space["lesson"]._session
    assert start.ask("sign", names=["Ada"], town=town) is None
    for page in (Page(each) for each in widgets if isinstance(each, QuestionCard)):
        for card in page.screen["cards"]:
            item = session.posed(session.spec.items[card["id"]])
            assert not re.search(r"\{\w+\}", item.text + item.hint + item.explanation)
            assert page.ask("answer", question=item.id, given=right_answer(item)) is None
    assert {row["state"] for row in start.summary["rows"]} <= {
        "right",
        "written",
        "locked",
        "saved",
    }
    tools = [getattr(each, "_inner", None) for each in widgets]
    for tool in tools:
        if isinstance(tool, cl.NightSky | cl.MoonPhases | cl.DarkTime):
            assert tool.place == cl.sky.place(town)


@every_lesson
def test_go_further_runs(name, close_widgets):
    space = {}
    exec(code_of(name)[0], space)
    cells = [cell for cell in cells_of(name) if "go-further" in cell.metadata.get("tags", ())]
    sources = [cell.source for cell in cells if cell.cell_type == "code"]
    assert len(sources) == 1 or name == "00_start_here"
    for source in sources:
        assert len([line for line in source.splitlines() if line.strip()]) <= 6
        exec(source, space)


@every_lesson
def test_a_drawing_is_published_unchanged_in_ascii_which_jupyterlite_needs(name):
    for source in (COURSE / name).glob("pictures/*.svg"):
        published = (LESSONS / "pictures" / f"{name[:2]}-{source.name}").read_text("ascii")
        assert ElementTree.canonicalize(published) == ElementTree.canonicalize(from_file=source)
