"""Our lessons as rows of steps: their core, their extras and their minutes."""

import re

import nbformat
import pytest

from cosmos_lab.app.steps import Code, Prose, code_cells, steps_of
from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.lessons.lesson_file import course
from scripts.lesson_minutes import core_minutes, timed_steps
from tests.course.reading import spec_of

every_lesson = pytest.mark.parametrize("name", course())


def notebook_of(name):
    return nbformat.read(LESSONS / f"{name}.ipynb", as_version=4)


def steps_in(name):
    return steps_of(notebook_of(name))


def asked(name, step):
    asks = (each for part in step.parts if isinstance(part, Code) for each in part.shows.asks)
    return [item for each in asks for item in spec_of(name).named(each)]


def prose(step):
    return "\n".join(part.markdown for part in step.parts if isinstance(part, Prose))


@every_lesson
def test_a_slow_reader_finishes_the_core_in_a_period(name):
    assert core_minutes(name) <= 30


def test_and_the_first_day_in_35_minutes():
    assert sum(map(core_minutes, course()[:2])) <= 35


@every_lesson
def test_every_goal_has_a_question_in_the_core(name):
    spec = spec_of(name)
    core = [item for item in spec.items.values() if not (item.test or item.is_extra)]
    assert {item.goal for item in core} == set(spec.goals)


@every_lesson
def test_a_question_is_extra_when_its_step_is(name):
    for step in steps_in(name):
        assert all(item.is_extra == step.is_extra for item in asked(name, step)), step.title


@every_lesson
def test_an_extra_says_so_in_words_since_jupyterlab_shows_no_tags(name):
    for step in steps_in(name):
        says_so = step.title.startswith("Extra: ") or prose(step).startswith("**Extra.**")
        assert says_so == step.is_extra, step.title


@every_lesson
def test_the_core_needs_no_extra(name):
    steps = steps_in(name)
    extra_tools = {step.tool for step in steps if step.is_extra and step.has_own_tool}
    for step in (each for each in steps if not each.is_extra):
        assert not any(steps[number].is_extra for number in step.waits_for), step.title
        assert step.tool not in extra_tools, step.title


@every_lesson
def test_a_question_waits_for_every_earlier_prediction(name):
    """Since it may state the answer, as "A friend says…" does in lessons 2 and 5."""
    predicting = []
    for number, step in enumerate(steps_in(name)):
        items = [item for item in asked(name, step) if not item.test]
        if items:
            assert step.waits_for == predicting, items[0].id
        if any(item.mode == "prediction" for item in items):
            predicting.append(number)


@every_lesson
def test_the_core_has_students_write(name):
    """In a written question, or in the committee's proposal and its reason."""
    core, cells = [it for it in steps_in(name) if not it.is_extra], code_cells(notebook_of(name))
    kinds = {item.key.kind for step in core for item in asked(name, step)}
    tools = [cells[step.tool].source for step in core if step.has_own_tool]
    assert "written" in kinds or any("cl.Committee(" in tool for tool in tools)


@every_lesson
def test_a_tool_comes_early(name):
    core = [step for step in steps_in(name) if not step.is_extra]
    first = next(number for number, step in enumerate(core) if step.has_own_tool)
    minutes = [step.minutes for step in timed_steps(name) if not step.is_extra]
    assert sum(len(asked(name, step)) for step in core[:first]) <= 2
    assert sum(minutes[:first]) < 5.5


def test_lesson_1_shows_the_sky_then_the_pre_test_and_only_then_teaches():
    name = course()[1]
    _, sky, test, *_ = steps_in(name)
    assert "cl.NightSky(" in code_cells(notebook_of(name))[sky.tool].source
    assert (asked(name, sky), sky.needs) == ([], [])
    assert not re.search(r"\b(marker|Play|turns?|rises?|sets?)\b", prose(sky))
    assert asked(name, test) == spec_of(name).named("pre-test")
    assert test.tool is None  # or the sky would answer its first question


@every_lesson
def test_a_question_about_the_sky_has_a_tool_in_view(name):
    for step in steps_in(name):
        if any(item.sky for item in asked(name, step)):
            assert step.tool is not None, step.title
            assert "![" not in prose(step), step.title


@every_lesson
def test_a_question_that_points_at_the_picture_has_it_in_view(name):
    for step in steps_in(name):
        for item in asked(name, step):
            help_given = " ".join([item.hint, *(each.feedback for each in item.key.mistakes)])
            if re.search(r"\bthe (picture|three drawings)\b", help_given):
                assert "![" in prose(step), item.id
