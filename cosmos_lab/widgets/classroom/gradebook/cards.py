"""Answers to mark and comment on: one question's across the class, or one student's lesson."""

from collections.abc import Container, Sequence
from string import ascii_uppercase
from typing import TypedDict

from cosmos_lab.classroom.gradebook.editing import points_met
from cosmos_lab.classroom.gradebook.entered import Entered
from cosmos_lab.classroom.gradebook.giving_back.feedback import (
    MarkedAnswer,
    MarkedLesson,
    marked_lessons,
)
from cosmos_lab.classroom.gradebook.marking import is_written, out_of
from cosmos_lab.classroom.gradebook.students import Student, some_names
from cosmos_lab.classroom.gradebook.written import Writing, WrittenQuestion, likeness
from cosmos_lab.classroom.lessons.lesson_file import full_title
from cosmos_lab.classroom.lessons.spec import Item, family_of
from cosmos_lab.classroom.rich_text.writing import as_plain
from cosmos_lab.classroom.sky_questions.posing import for_anyone
from cosmos_lab.widgets.classroom.gradebook.grid import score_text
from cosmos_lab.widgets.classroom.gradebook.view import Results, Span, View

CARDS_SHOWN = 60

_MOST_NAMED = 2
_OUTCOMES = {"right": "right", "later": "right on a later try", "wrong": "wrong", "blank": "blank"}


class Card(TypedDict):
    keys: list[str]  # of every answer that it stands for
    title: str
    note: str
    question: str
    text: str
    code: str
    mark: float | None
    automatic: float | None  # what it has when the teacher's mark is taken away
    out_of: int
    rubric: Sequence[str]
    points_met: list[int] | None
    comment: str
    alike: list[str]  # the keys of the same answer from others, which it does not stand for


class Marking(TypedDict):
    """The written question that is being marked."""

    number: int  # its place in `written_questions`
    question: str
    starter: str
    rubric: Sequence[str]
    example: str
    out_of: int
    answers: int
    cards: list[Card]
    span: Span
    comments: list[str]  # to reuse, each by its letter


class StudentWork(TypedDict):
    key: str
    name: str
    details: str
    neighbours: tuple[str, str]  # the keys of the rows before and after, if any
    lessons: dict[str, str]  # each one's title and mark, by id
    lesson: str
    whole: Card
    is_excused: bool
    has_work: bool
    can_practise: bool
    cards: list[Card]
    notes: list[str]
    comments: list[str]


def like_answers(question: WrittenQuestion, entered: Entered, view: View) -> list[list[Writing]]:
    """Those with different marks or comments stay apart, so that none is overwritten unseen."""
    groups: dict[object, list[Writing]] = {}
    for at, each in enumerate(question.writings):
        same = (likeness(each["text"]), entered[each["key"]]) if view.is_together else at
        groups.setdefault(same, []).append(each)
    return list(groups.values())


def marking(results: Results, view: View) -> Marking:
    number = view.question if 0 <= view.question < len(results.written) else 0
    question, entered = results.written[number], results.book.entered
    groups, item = like_answers(question, entered, view), question.item
    span = Span.around(view.start, CARDS_SHOWN, len(groups))
    return {
        "number": number,
        "question": as_plain(item.text),
        "starter": item.key.starter,
        "rubric": list(map(as_plain, item.rubric)),
        "example": as_plain(item.key.solution),
        "out_of": question.out_of,
        "answers": len(question.writings),
        "cards": [_written_card(question, group, entered) for group in groups[span.slice]],
        "span": span,
        "comments": _comments(entered, {each["key"] for each in question.writings}),
    }


def student_work(results: Results, view: View, student: Student, order: list[str]) -> StudentWork:
    """`order` has the keys of the grid's rows."""
    book = results.book
    lessons = {it.spec.id: it for it in marked_lessons(book, results.total_of(student))}
    wanted = (view.student_lesson, view.lesson, *student.submissions, *lessons)
    lesson = lessons[chosen := next(filter(lessons.__contains__, wanted))]
    keys = {key for key, target in results.answers.items() if target.lesson == chosen}
    keys |= {book.lesson_key(each, chosen) for each in book.students}
    padded = ["", *order, ""] if student.key in order else ["", student.key, ""]
    at, submission = padded.index(student.key), student.submissions.get(chosen)
    activities = submission.replays if submission else []
    return {
        "key": student.key,
        "name": student.name,
        "details": " · ".join(filter(None, [student.section, student.id])),
        "neighbours": (padded[at - 1], padded[at + 1]),
        "lessons": {
            name: f"{full_title(it.spec)} · {score_text(it.score)}" for name, it in lessons.items()
        },
        "lesson": chosen,
        "whole": _whole_card(lesson, book.entered, submission.file if submission else ""),
        "is_excused": lesson.score.is_excused,
        "has_work": bool(submission),
        "can_practise": any(each.practice for each in lessons.values()),
        "cards": [_answer_card(results, chosen, each) for each in lesson.answers],
        "notes": [
            *student.notes,
            *(f"{it.title}: {it.brief or it.lines[0]}" for it in activities if it.lines),
        ],
        "comments": _comments(book.entered, keys),
    }


def _comments(entered: Entered, keys: Container[str]) -> list[str]:
    used = (it.comment for key, it in entered.entries.items() if it.comment and key in keys)
    return list(dict.fromkeys(used))[: len(ascii_uppercase)]


def _written_card(question: WrittenQuestion, group: list[Writing], entered: Entered) -> Card:
    first, rubric = group[0], question.item.rubric
    notes = [
        "extra" * all(each["is_extra"] for each in group),
        f"{len(group)} alike" * (len(group) > 1),
        first["note"] * (len(group) == 1),
    ]
    return {
        "keys": [each["key"] for each in group],
        "title": some_names((each["who"] for each in group), _MOST_NAMED),
        "note": " · ".join(filter(None, notes)),
        "question": "",
        "text": first["text"],
        "code": "",
        "mark": first["mark"],
        "automatic": None,
        "out_of": question.out_of,
        "rubric": rubric,
        "points_met": points_met(entered[first["key"]], len(rubric), question.out_of),
        "comment": entered[first["key"]].comment,
        "alike": [],
    }


def _whole_card(lesson: MarkedLesson, entered: Entered, file: str) -> Card:
    score = lesson.score
    has_sum = not (score.is_undone or score.is_excused or score.is_overridden)
    return {
        "keys": [lesson.key],
        "title": "The whole lesson",
        "note": file or "nothing handed in",
        "question": "",
        "text": "",
        "code": "",
        "mark": entered[lesson.key].mark,
        "automatic": score.core.marks if has_sum else None,
        "out_of": score.core.out_of,
        "rubric": (),
        "points_met": None,
        "comment": lesson.comment,
        "alike": [],
    }


def _answer_card(results: Results, lesson: str, answer: MarkedAnswer) -> Card:
    item, result = answer.item, answer.result
    automatic = None if result.outcome == "written" else result.mark
    notes = [
        "extra" * result.is_extra,
        "prediction" * (item.mode == "prediction"),
        _OUTCOMES.get(result.outcome),
        f"changed from {automatic:g}" if answer.is_overridden else "",
    ]
    return {
        "keys": [result.key],
        "title": item.label,
        "note": " · ".join(filter(None, notes)),
        "question": as_plain(for_anyone(item.text) if item.sky else item.text),
        "text": "\nThen: ".join(answer.tries),
        "code": answer.code,
        "mark": answer.mark,
        "automatic": automatic,
        "out_of": answer.out_of,
        "rubric": item.rubric if is_written(item) else (),
        "points_met": answer.points_met,
        "comment": answer.comment,
        "alike": _same_answers(results, lesson, answer) if answer.is_overridden else [],
    }


def _is_asked_alike(item: Item | None, answer: MarkedAnswer) -> bool:
    """In another version, a question of the same name may ask something else."""
    forms = (item, *item.forms) if item else ()
    return any((it.text, out_of(it)) == (answer.item.text, answer.out_of) for it in forms)


def _same_answers(results: Results, lesson: str, answer: MarkedAnswer) -> list[str]:
    """That do not have its mark yet. A sky question is another question for each student."""
    book, own = results.book, answer.result
    if answer.item.sky or not own.words:
        return []
    alike = {
        version
        for version, spec in book.versions.items()
        if family_of(version) == lesson and _is_asked_alike(spec.items.get(answer.item.id), answer)
    }
    others = (it.results[answer.item.id] for it in book.submissions if it.work.lesson in alike)
    return [
        each.key
        for each in others
        if (each.outcome, each.words) == (own.outcome, own.words)
        and book.mark_for(answer.item, each) != answer.mark
    ]
