"""Whose work is whose, on a shared computer. A new person never inherits another's.

Work that goes on under a new id leaves the old piece behind, as it was, for the page to keep.
"""

from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from typing import TypedDict

from cosmos_lab.classroom.work.merging import merged
from cosmos_lab.classroom.work.model import Stamp, Work, new_id
from cosmos_lab.classroom.work.names import is_same_name, name_key, tidy_names
from cosmos_lab.words import listed

_LIKENESS_OF_A_MISSPELLING = 0.8


class OwnerQuestion(TypedDict):
    """Asks the student whether some work is theirs. The reply comes back as `is_mine`."""

    question: str
    if_mine: str  # the words on each button
    if_not: str


def signed(
    work: Work, typed: Iterable[str], at: Stamp, is_mine: bool | None
) -> Work | OwnerQuestion:
    """The work to go on with once these names are typed: the same, a copy of it, or new."""
    names = tidy_names(typed)
    gone, newcomers = _not_among(work.names, names), _not_among(names, work.names)
    is_respelt = bool(gone) and all(_is_misspelling(name, newcomers) for name in gone)
    if len(gone) == len(work.names):  # nobody who was here is still here
        # Even with no answers, a live class must know whether this is the student that it has.
        may_be_theirs = work.is_begun or is_respelt
        if may_be_theirs and is_mine is None:
            return _whose(work, names)
        if is_mine is False or (work.names and not may_be_theirs):
            return for_next_student(work).named(names, at)
    if is_mine and is_respelt:
        gone = []
    return (_copy_of(work) if gone else work).named(names, at)


def opened(work: Work, found: Work, at: Stamp, is_mine: bool | None) -> Work | OwnerQuestion:
    """The work to go on with once a student opens `found`: that alone, or the two joined."""
    if is_copy(found, work) or is_copy(work, found):
        return combined(work, found)
    may_be_one_person = _share_a_name(work, found) or not (work.names and found.names)
    if may_be_one_person and work.is_begun and is_mine is None:
        return OwnerQuestion(
            question="There is already some work on this page. Is that yours too?",
            if_mine="Yes, join the two",
            if_not="No, keep them apart",
        )
    if may_be_one_person and is_mine is not False and (work.names or work.is_begun):
        both = combined(work, found)
        names = (*found.names, *_not_among(work.names, found.names))
        return both.named(tidy_names(names), both.stamp(at)) if names else both
    found = _copy_of(found) if work.ids & found.ids else found
    return replace(found, place=found.place or work.place)


def for_next_student(work: Work) -> Work:
    """Blank work that keeps only the town."""
    return Work(work.lesson, place=work.place)


def hold_the_same(one: Work, other: Work) -> bool:
    """Whatever their names and stamps."""
    return all(getattr(one, it) == getattr(other, it) for it in ("answers", "activities", "drafts"))


def has_changed_hands(before: Work, work: Work) -> bool:
    """Whether all who worked on `before` have gone. One who corrects their name has not."""
    if not before.names or _share_a_name(before, work) or before.ids & work.ids:
        return False
    return not (before.is_begun and hold_the_same(before, work))


def is_copy(found: Work, work: Work) -> bool:
    """Whether `found` can be merged into `work` without asking.

    An id is not enough: a notebook that was handed out with work in it gives everyone the same.
    """
    is_respelt = any(_is_misspelling(name, work.names) for name in found.names)
    is_theirs = not found.names or _share_a_name(work, found) or is_respelt
    return bool(work.ids & found.ids) and work.lesson == found.lesson and is_theirs


def combined(work: Work, copy: Work) -> Work:
    """Merged, and marked as changed since its last download if that file lacks any of it."""
    both = merged(work, copy)
    downloaded = max(work, copy, key=lambda each: each.downloaded)
    if hold_the_same(both, downloaded):
        return both
    return replace(both, changed=max(both.changed, both.downloaded + 1))


def _whose(work: Work, names: tuple[str, ...]) -> OwnerQuestion:
    if not work.names:
        question = "Some of this lesson was done before a name was typed. Was that you?"
        return OwnerQuestion(
            question=question, if_mine="Yes, it is mine", if_not="No, start afresh"
        )
    question = f"This is the work of {listed(work.names)}. Who is {listed(names)}?"
    return OwnerQuestion(
        question=question,
        if_mine="The same person: correct the name",
        if_not="Someone new: start afresh",
    )


def _copy_of(work: Work) -> Work:
    return replace(work, id=new_id(), joined_ids=frozenset())


def _share_a_name(one: Work, other: Work) -> bool:
    return len(_not_among(one.names, other.names)) < len(one.names)


def _not_among(names: Iterable[str], others: tuple[str, ...]) -> list[str]:
    return [name for name in names if not any(is_same_name(name, other) for other in others)]


def _is_misspelling(name: str, others: Iterable[str]) -> bool:
    likenesses = (SequenceMatcher(None, name_key(name), name_key(each)).ratio() for each in others)
    return max(likenesses, default=0) >= _LIKENESS_OF_A_MISSPELLING
