"""What the page is told of extra questions and sentence starters."""

import pytest

import cosmos_lab as cl
from cosmos_lab.classroom.work.record import work_from
from tests.classroom.gradebook.class_work import STARTER, first_release, with_extras
from tests.widgets.page import Page


@pytest.fixture
def pages(tmp_path, close_widgets):
    file = tmp_path / "every_kind.toml"
    file.write_text(with_extras("shine", "lit"), "utf-8")
    lesson = cl.start_lesson(file)
    return Page(lesson.start_card), Page(lesson.ask())


def extras(parts):
    return [part["id"] for part in parts if part["is_extra"]]


def test_cards_and_rows_say_what_is_extra_even_while_a_card_waits(pages):
    start, page = pages
    cards, rows = page.screen["cards"], start.summary["rows"]
    assert extras(cards) == extras(rows) == ["shine", "lit"]
    assert cards[6]["state"] == "waiting"
    assert [card["mode"] for card in cards[:2]] == ["prediction", "practice"]
    assert (cards[1]["starter"], cards[7]["starter"], rows[7]["starter"]) == ("", STARTER, STARTER)


def test_old_work_that_is_carried_on_has_no_extras_and_the_next_student_does(pages):
    start, page = pages
    start.ask("restore", stored=first_release("Ada", shine=["The Sun", "Vega"]))
    page.ask("answer", question="exposure", given="1.5")
    assert extras(page.screen["cards"]) == extras(start.summary["rows"]) == []
    start.ask("next-student")
    assert extras(page.screen["cards"]) == ["shine", "lit"]


def test_a_blank_record_in_an_old_notebook_is_not_old_work(pages):
    start, page = pages
    start.ask("restore", stored=first_release())
    page.ask("answer", question="exposure", given="1.5")
    assert extras(page.screen["cards"]) == ["shine", "lit"]


@pytest.mark.parametrize("given", [STARTER, f"{STARTER} ", f"{STARTER.lower()} …", f"{STARTER}."])
def test_the_starter_alone_is_refused_and_shows_no_rubric(pages, given):
    start, page = pages
    assert "finish the sentence" in page.ask("answer", question="why", given=given)
    assert page.ask("finish", question="why") == "Save your answer first."
    card = page.screen["cards"][7]
    assert (card["state"], card["key"], work_from(start.work).answers) == ("open", None, {})


@pytest.mark.parametrize("given", [f"{STARTER} it moves", "It moves", "The Moon"])
def test_anything_else_is_an_answer(pages, given):
    _, page = pages
    assert page.ask("answer", question="why", given=given) is None
    assert page.ask("finish", question="why") is None
    assert len(page.screen["cards"][7]["key"]["rubric"]) == 2
