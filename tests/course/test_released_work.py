"""Work that was done in a released edition of our lessons keeps its questions and its marks.

The first release made course-work-v1.jsonl: each lesson's questions, then work that tries every
choice and every set of ticks, with the outcome, mark and state that that release gave.
"""

import json

import pytest

import cosmos_lab as cl
from cosmos_lab.classroom.gradebook.marking import result_of
from cosmos_lab.classroom.gradebook.sheets import gradebook_csv
from cosmos_lab.classroom.lessons.lesson_file import course
from cosmos_lab.classroom.work.model import Work
from cosmos_lab.classroom.work.record import work_from
from tests.classroom.gradebook.class_work import book_of, rows_of
from tests.course.reading import spec_of
from tests.paths import SAMPLES
from tests.widgets.page import Page

LINES = list(map(json.loads, (SAMPLES / "course-work-v1.jsonl").read_text("utf-8").splitlines()))
ASKED = {line["lesson"]: line["asked"] for line in LINES if "asked" in line}
IDS = json.loads((SAMPLES / "course-choices-v2.json").read_text("utf-8"))

# First tries that the first release wrongly marked wrong.
ALSO_RIGHT = {
    "game": ["Dark and bright nights come in any order"],
    "from-the-side": "A thin line, like a page seen edge on",
}
CORRECTED_TEXTS = {"blue-pair"}  # which called a bright quasar faint
# What the first release's gradebook gave each lesson, in its column's heading.
OUT_OF = dict(zip(ASKED, (4, 9, 10, 9, 9, 11, 11, 10, 11, 9, 9), strict=True))

every_released_lesson = pytest.mark.parametrize("name", ASKED)


def test_the_samples_cover_every_released_lesson():
    assert list(ASKED) == list(IDS) == course()[:11]


def done_in(name):
    """Each piece of work, and what it should earn today."""
    for line in LINES:
        if (stored := line.get("work", {})).get("lesson") == name:
            earned = dict(line["earned"])
            for question, raw in ALSO_RIGHT.items():
                answer = stored["answers"].get(question)
                if raw == (answer["first"] if answer else stored["drafts"].get(question)):
                    state = earned[question][2]
                    earned[question] = ["right", 1, "right" if state == "again" else state]
            yield stored, earned


@every_released_lesson
def test_the_first_edition_is_kept_word_for_word_and_the_sample_tries_all_of_it(name):
    for question, (text, *choices) in ASKED[name].items():
        item = spec_of(name).items[question].as_in(1)
        assert list(item.key.choices) == choices
        assert (item.text == text) != (question in CORRECTED_TEXTS)
        firsts = [work["answers"].get(question, {}).get("first", []) for work, _ in done_in(name)]
        tried = {each for raw in firsts for each in ([raw] if isinstance(raw, str) else raw)}
        assert tried == set(choices)


@every_released_lesson
def test_every_choice_keeps_its_mark_unless_its_key_was_wrong(name):
    for stored, earned in done_in(name):
        for question, (outcome, mark, _) in earned.items():
            result = result_of(spec_of(name).items[question], work_from(stored))
            assert (result.outcome, result.mark, result.problem) == (outcome, mark, ""), question


@every_released_lesson
def test_it_keeps_its_total_and_what_that_is_out_of_beside_new_work(name, tmp_path):
    released = list(done_in(name))
    old = [stored | {"names": [f"Old {at:03}"]} for at, (stored, _) in enumerate(released)]
    new = Work(name, names=("Zoë",), edition=spec_of(name).edition)
    *rows, _ = rows_of(gradebook_csv(book_of(tmp_path, *old, new)))
    column = f"{spec_of(name).title} (out of {OUT_OF[name]})"
    for row, (_, earned) in zip(rows, released, strict=True):
        total = sum(mark for _, mark, _ in earned.values())
        figures = [float(row[heading]) for heading in (column, "Total", "Out of")]
        assert figures == [total, total, OUT_OF[name]]


@every_released_lesson
def test_a_student_who_reopens_it_loses_nothing(name, close_widgets):
    lesson = cl.start_lesson(name)
    start, page = Page(lesson.start_card), Page(lesson.ask())
    for stored, earned in done_in(name):
        start.ask("next-student")
        assert start.ask("restore", stored=stored) is None
        cards = {card["id"]: card for card in page.screen["cards"]}
        again = work_from(start.work)
        assert again.drafts == stored["drafts"]
        for question, (outcome, mark, state) in earned.items():
            result, card = result_of(spec_of(name).items[question], again), cards[question]
            assert (result.outcome, result.mark, card["state"]) == (outcome, mark, state), question
            if question in ASKED[name]:
                assert list(card["choices"]) == ASKED[name][question][1:]
                assert card["last"] == stored["answers"].get(question, {}).get("last")


def test_second_edition_work_is_marked_by_its_ids():
    done = work_from(json.loads((SAMPLES / "course-work-v2.json").read_text("utf-8")))
    items = spec_of(done.lesson).items
    outcomes = {name: result_of(items[name], done).outcome for name in done.answers}
    assert outcomes == {
        "dark-part": "wrong",
        "sunlit": "later",
        "in-order": "right",
        "tell-a-friend": "written",
    }
    assert result_of(items["dark-part"], done).words == "That part is in Earth’s shadow"
    assert done.answers["tell-a-friend"].is_final
    assert (done.drafts, done.edition_of("when-up")) == ({"when-up": "as-much"}, 2)


def test_the_rule_for_stars_is_not_counted_as_a_wrong_idea():
    item = spec_of(course()[1]).items["pre-test/red-object"]
    assert item.as_in(1).key.judge("It is cooler than the Sun").misconceptions == ()
    assert "Among nearby stars, the red ones are cool." in item.text


@pytest.mark.parametrize("name", course())
def test_every_choice_has_an_id_and_keeps_it(name):
    for item in spec_of(name).items.values():
        assert sorted(item.key.wording.values()) == sorted(item.key.choices)
    for question, (right, every) in IDS.get(name, {}).items():
        key = spec_of(name).items[question].as_in(2).key
        assert (key.stored(list(key.answer)), sorted(key.wording)) == (right, every)
