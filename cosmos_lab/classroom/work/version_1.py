"""Stamps for work of version 1, which counted its changes and timed only the last.

They are not real times. They put the parts of two such copies in the order that they were made,
and are all earlier than any real one.
"""

from dataclasses import replace

from cosmos_lab.classroom.lessons.spec import BEFORE_EXTRAS
from cosmos_lab.classroom.work.model import MOST_ENDED_GAMES, NAMES_DRAFT, TOWN_DRAFT, Stamp, Work

_HALF_A_TRY = 500_000_000
_MOST_TRIES = 999
_START_OF_2025 = 1_735_689_600  # in seconds, before any work was stored


def stamped(work: Work, revision: int) -> Work:
    """More tries come later than fewer, and a draft comes after the tries that are beside it.

    Unless it is blank, it goes on being totalled on every question.
    """
    sent = MOST_ENDED_GAMES + revision  # after its earlier games, which are stamped 0, 1 and 2
    typed = work.changed // 1000 - _START_OF_2025
    tries = {name: answer.tries for name, answer in work.answers.items()}
    tries |= {NAMES_DRAFT: bool(work.names), TOWN_DRAFT: bool(work.place)}
    answers = {}
    for name, answer in work.answers.items():
        at = _stamp(answer.tries, sent)
        # First tries are stamped in reverse, so that the later answer is taken whole.
        answers[name] = answer._replace(at=at, first_at=_stamp(_MOST_TRIES, _HALF_A_TRY) - at)
    return replace(
        work,
        begun_in=frozenset(() if work.is_blank else {BEFORE_EXTRAS}),
        named_at=_stamp(1, sent) if work.names else 0,
        placed_at=_stamp(1, sent) if work.place else 0,
        answers=answers,
        activities={name: each._replace(at=sent) for name, each in work.activities.items()},
        drafted_at={name: _stamp(tries.get(name, 0), typed) + _HALF_A_TRY for name in work.drafts},
    )


def _stamp(tries: int, order: int) -> Stamp:
    return 2 * _HALF_A_TRY * min(tries, _MOST_TRIES) + min(max(order, 0), _HALF_A_TRY - 1)
