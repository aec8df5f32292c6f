"""How a class answered one question, and the wrong ideas behind its answers."""

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from cosmos_lab.classroom.gradebook.marking import opening_try
from cosmos_lab.classroom.lessons.spec import Item
from cosmos_lab.classroom.rich_text.writing import as_plain
from cosmos_lab.classroom.sky_questions.posing import for_anyone
from cosmos_lab.classroom.work.attempts import judged
from cosmos_lab.classroom.work.model import Answer
from cosmos_lab.server.teacher.marked import Marked, MarkedLesson, is_readable
from cosmos_lab.server.teacher.sky_plot import SkyPlot, sky_plot

_MOST_BARS = 6  # of typed answers


class Bar(TypedDict):
    words: str
    count: int
    is_right: bool | None


class Idea(TypedDict):
    belief: str
    remedy: str
    shown_by: int
    kept_by: int  # in their last try


class Writing(TypedDict):
    student: str
    text: str
    is_sent: bool


class Spread(TypedDict):
    """Of first tries, except in a test."""

    id: str
    label: str
    text: str
    is_prediction: bool
    answered: int
    right: int | None  # None if it has no right answer
    bars: list[Bar]
    solution: str
    explanation: str
    ideas: list[Idea]


class QuestionScreen(Spread):
    rubric: list[str]
    writings: list[Writing] | None
    plot: SkyPlot | None
    after: list[Spread]  # for a prediction, the questions that come back to it


def question_screen(lesson: MarkedLesson, item: Item) -> QuestionScreen:
    answers = lesson.answers_to(item)
    return QuestionScreen(
        **_spread(lesson, item),
        rubric=list(map(as_plain, item.rubric)),
        writings=[_writing(it, item, marked) for it, marked in answers.items()]
        if item.key.is_marked_by_teacher
        else None,
        plot=sky_plot(item, answers) if item.sky else None,
        after=[_spread(lesson, later) for later in follow_ups(item, lesson.spec.items.values())],
    )


def follow_ups(prediction: Item, items: Iterable[Item]) -> list[Item]:
    """The later questions that test one of its wrong ideas, or failing those its goal."""
    if prediction.mode != "prediction":
        return []
    later = [
        item
        for item in items
        if not item.test and item.number > prediction.number and item.mode != "prediction"
    ]
    judged_here = [item for item in later if not item.key.is_marked_by_teacher]
    same_idea = [item for item in judged_here if _ideas_in(item) & _ideas_in(prediction)]
    return same_idea or [item for item in judged_here if item.goal and item.goal == prediction.goal]


def _ideas_in(item: Item) -> set[str]:
    return {item.misconception, *(each.misconception for each in item.key.mistakes)} - {""}


def _spread(lesson: MarkedLesson, item: Item) -> Spread:
    answers = list(lesson.answers_to(item).values())
    outcomes = Counter(each.result.outcome for each in answers)
    has_key = not item.key.is_marked_by_teacher
    return Spread(
        id=item.id,
        label=item.label,
        text=as_plain(for_anyone(item.text)),
        is_prediction=item.mode == "prediction",
        answered=len(answers),
        right=outcomes["right"] if has_key else None,
        bars=_bars(item, [it.answer for it in answers if it.answer]) if has_key else [],
        solution="" if item.sky else as_plain(item.key.teachers_solution()),
        explanation="" if "{" in item.explanation and item.sky else as_plain(item.explanation),
        ideas=_ideas(lesson, answers),
    )


def _bars(item: Item, answers: list[Answer]) -> list[Bar]:
    """Their order gives nothing away."""
    if item.sky:  # each student's has its own answer
        return []
    key, raws = item.key, [opening_try(item, answer) for answer in answers]
    if key.is_picked:
        picks = Counter(
            it for raw in raws for it in key.worded([raw] if isinstance(raw, str) else raw)
        )
        rights = {*key.answer, *key.allowed}
        bars = [
            Bar(words=as_plain(it), count=picks.pop(it, 0), is_right=it in rights)
            for it in key.choices
        ]
        return _with_rest(bars, picks.total())
    readable = [raw for raw in raws if is_readable(key, raw)]
    examples = {key.words(raw): raw for raw in readable}
    bars = [
        Bar(words=words, count=count, is_right=judged(item, examples[words]).is_right)
        for words, count in Counter(map(key.words, readable)).most_common(_MOST_BARS)
    ]
    return _with_rest(bars, len(raws) - sum(bar["count"] for bar in bars))


def _with_rest(bars: list[Bar], rest: int) -> list[Bar]:
    return [*bars, Bar(words="Something else", count=rest, is_right=None)] if rest else bars


def _ideas(lesson: MarkedLesson, answers: list[Marked]) -> list[Idea]:
    shown = Counter(name for each in answers for name in each.result.misconceptions)
    kept = Counter(name for each in answers for name in each.result.last_misconceptions)
    known = lesson.spec.misconceptions
    return [
        Idea(belief=known[name].belief, remedy=known[name].remedy, shown_by=n, kept_by=kept[name])
        for name, n in shown.most_common()
    ]


def _writing(student: str, item: Item, marked: Marked) -> Writing:
    text = marked.result.words or (item.key.words(marked.answer.last) if marked.answer else "")
    return Writing(student=student, text=text, is_sent=bool(marked.answer))
