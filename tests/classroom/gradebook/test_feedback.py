import re

from cosmos_lab.classroom.gradebook.editing import Editor
from cosmos_lab.classroom.gradebook.entered import Entered, Entry, bare_sheet, key_of, read_marks
from cosmos_lab.classroom.gradebook.giving_back import feedback_pages
from cosmos_lab.classroom.gradebook.roster import Enrolled
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from cosmos_lab.spreadsheets import limits
from tests.classroom.gradebook.class_work import PLAN, RIGHT, SHADOW, book_of, tried, work


def words_of(page):
    return " ".join(re.sub(r"<style>.*</style>|<[^>]*>", " ", page, flags=re.S).split())


def test_a_page_has_the_students_own_work_and_nothing_about_anyone_else(tmp_path):
    answers = {"cause": tried(SHADOW, RIGHT), "why": tried("<script>Sunlight</script>")}
    works = (
        work("Ada Byron", "Bo Peep", answers=answers),
        work("Cy", answers={"why": tried("Mine")}),
    )
    book = book_of(tmp_path, *works)
    editor, why = Editor(book), book.submissions[0].results["why"].key
    editor.tick([why], 2, 2, 2)
    editor.comment([why], "Which half is lit?")
    editor.comment([book.lesson_key(book.students[0], PLAN.id)], "Good start")
    editor.comment([book.lesson_key(book.students[1], PLAN.id)], "See me")
    page = dict(feedback_pages.pages(book))["Ada Byron feedback.html"]
    text = words_of(page)
    for part in (
        "Every kind of question 1.5 of 9",
        "From your teacher Good start",
        f"First try {SHADOW} Last try {RIGHT}",
        "Still to add: The Sun always lights half of the Moon. You said: We see a changing part",
        "From your teacher Which half is lit?",
        "What to practise next Explain the Moon’s phases.",
        "Answer 1.5",
    ):
        assert part in text
    assert not re.search(r"\bBo\b|Peep|\bCy\b|Mine|See me|\.html", text)
    assert "<script" not in page


def test_a_page_says_which_automatic_mark_the_teacher_changed(tmp_path):
    book = book_of(tmp_path, work("Ada", answers={"cause": tried(RIGHT), "why": tried("Light")}))
    for name in ("cause", "why"):
        Editor(book).mark([book.submissions[0].results[name].key], 0, 1)
    ((_, page),) = feedback_pages.pages(book)
    assert "Right · Your teacher set this mark" in page
    assert page.count("Your teacher set") == 1


def test_a_sky_question_that_was_never_answered_has_words_in_its_blanks(tmp_path):
    book = book_of(tmp_path, work("Ada", lesson="11_eclipses", answers={}))
    ((_, page),) = feedback_pages.pages(book)
    assert "eclipse that your town sees in your year or later" in words_of(page)


def test_a_lesson_that_only_another_section_has_done_is_not_called_missing(tmp_path):
    roster = [Enrolled(name, section=at) for name, at in (("Ada", "1"), ("Bo", "2"), ("Cy", "2"))]
    works = (*map(work, ("Ada", "Bo", "Cy")), work("Bo", lesson="05_moon_phases", id="moon"))
    pages = feedback_pages.pages(book_of(tmp_path, *works, roster=roster))
    assert ["Not handed in" in page for _, page in pages] == [False, False, True]


def test_the_practice_round_asks_only_what_was_missed(tmp_path):
    book = book_of(tmp_path, work("Ada", answers={"cause": tried(RIGHT), "exposure": tried("9")}))
    (feedback,) = feedback_pages.class_feedback(book)
    text = words_of(feedback_pages.practice_html(feedback))
    assert PLAN.items["exposure"].text in text
    assert PLAN.items["cause"].text not in text


def test_the_pre_tests_questions_stay_unseen(tmp_path):
    spec = read_spec("01_what_is_up_tonight")
    test = [item for item in spec.items.values() if item.test]
    answers = {test[0].id: tried(test[0].key.mistakes[0].answer[0])}
    ((_, page),) = feedback_pages.pages(
        book_of(tmp_path, work("Ada", lesson=spec.id, answers=answers))
    )
    assert not any(item.text in words_of(page) for item in test)


def test_every_page_has_a_safe_name_of_its_own_and_the_absent_have_none(tmp_path):
    names = ("../../a:b", "a b", "A*B")
    book = book_of(tmp_path, *map(work, names), roster=[Enrolled("Di")])
    found = [name.casefold() for name, _ in feedback_pages.pages(book)]
    assert sorted(found) == ["a b (2) feedback.html", "a b (3) feedback.html", "a b feedback.html"]
    assert feedback_pages.printable_html(book).count("<article>") == 3


def test_any_comment_comes_back_from_a_sheet_of_any_length(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS", 2)
    comments = ['"Lit", you said; why?', "=1+1", "- one\n- two", "'tis", "月\N{CRESCENT MOON}"]
    entered = Entered({key_of(each): Entry(None, each) for each in comments})
    sheet = bare_sheet(entered)
    assert sheet.count("\n") == 1 + len(comments)
    assert read_marks(("marks.csv", sheet.encode())) == entered
