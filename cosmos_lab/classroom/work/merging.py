"""The one way in which copies of a student's work become one.

Copies can be merged in any order, and any number of times, with the same result. To keep that
true, a tie between stamps is always settled by what was written, and never by which copy it is in.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from cosmos_lab.classroom.answers.keys import Raw
from cosmos_lab.classroom.work.model import Activity, Answer, Stamp, Work

Part = TypeVar("Part")


class _Draft(NamedTuple):
    at: Stamp
    text: Raw | None  # None once it is withdrawn
    edition: int


def merged(one: Work, other: Work) -> Work:
    """The newest of each answer, draft and game, with each first try and the games that ended."""
    both, ids = (one, other), one.ids | other.ids
    named = max(both, key=lambda work: (bool(work.names), work.named_at, work.names))
    placed = max(both, key=lambda work: (bool(work.place), work.placed_at, repr(work.place)))
    drafts = _each(_drafts(one), _drafts(other), _draft)
    return Work(
        one.lesson,
        min(ids),
        ids - {min(ids)},
        named.names,
        named.named_at,
        placed.place,
        placed.placed_at,
        _each(one.answers, other.answers, _answer),
        _each(one.activities, other.activities, _activity),
        {name: draft.text for name, draft in drafts.items() if draft.text is not None},
        {name: draft.at for name, draft in drafts.items()},
        max(one.changed, other.changed),
        max(one.downloaded, other.downloaded),
        max(one.edition, other.edition),
        {name: draft.edition for name, draft in drafts.items()},
        one.begun_in | other.begun_in,
    ).without_old_drafts()


def _each(
    one: Mapping[str, Part], other: Mapping[str, Part], merge: Callable[[Part, Part], Part]
) -> dict[str, Part]:
    return {**one, **other} | {name: merge(one[name], other[name]) for name in one if name in other}


def _answer(one: Answer, other: Answer) -> Answer:
    both = (one, other)
    if one.setting or other.setting:  # the two may have been asked about different skies
        return max(both, key=lambda answer: (bool(answer.setting), answer.at, repr(answer)))
    earliest = min(
        both, key=lambda answer: (answer.first_at, repr(answer.first), answer.first_edition)
    )
    latest = max(both, key=lambda answer: (answer.at, repr(answer.last), answer.edition))
    return latest._replace(
        first=earliest.first,
        first_at=earliest.first_at,
        first_edition=earliest.first_edition,
        tries=max(one.tries, other.tries),
        in_test=one.in_test and other.in_test,
        is_final=one.is_final or other.is_final,
    )


def _activity(one: Activity, other: Activity) -> Activity:
    older, latest = sorted((one, other), key=_age)
    return latest.succeeding(older)


def _age(activity: Activity) -> tuple[object, ...]:
    """In a tie the student's own game is the later, and one that is unfinished before all."""
    is_own, itself = not activity.set_aside, activity._replace(earlier=(), set_aside=None)
    return activity.at, is_own, is_own and activity.own_game, itself


def _drafts(work: Work) -> dict[str, _Draft]:
    names = [*work.drafts, *work.drafted_at]
    return {
        name: _Draft(
            work.drafted_at.get(name, 0),
            work.drafts.get(name),
            work.drafted_in.get(name, work.edition),
        )
        for name in names
    }


def _draft(one: _Draft, other: _Draft) -> _Draft:
    return max(one, other, key=lambda draft: (draft.at, repr(draft.text), draft.edition))
