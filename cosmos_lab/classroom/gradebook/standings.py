"""Rank those who played Mapping the Cosmos with the same cards."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.attribution.submissions import Submission
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.replays import Finish, Hand
from cosmos_lab.classroom.gradebook.students import Student
from cosmos_lab.classroom.work.names import name_key


class Standing(NamedTuple):
    place: int
    name: str
    finish: Finish


def standings(book: GradebookModel) -> dict[Hand, list[Standing]]:
    """Largest first. A hand that only one student held has nobody to compare."""
    tables: defaultdict[Hand, list[tuple[str, Finish]]] = defaultdict(list)
    for student in book.students:
        firsts: dict[str, Finish] = {}  # by code: a second game is with cards already seen
        for submission in sorted(
            student.submissions.values(), key=lambda submission: submission.work.changed
        ):
            for finish in _finishes(student, submission):
                firsts.setdefault(finish.hand.code, finish)
        for finish in firsts.values():
            tables[finish.hand].append((student.label, finish))
    hands = sorted(tables, key=lambda hand: (-len(tables[hand]), hand))
    return {hand: list(_ranked(tables[hand])) for hand in hands if len(tables[hand]) > 1}


def _finishes(student: Student, submission: Submission) -> Iterator[Finish]:
    """One seat is shared by all on the hand-in. Of several, each has the one in their name."""
    signed = student.signed.get(submission.lesson)
    for replay in submission.replays:
        seats = [
            finish
            for finish in replay.finishes
            if len(replay.finishes) == 1
            or [name for name in submission.names if _is_short_for(finish.player, name)] == [signed]
        ]
        if len(seats) == 1:
            yield seats[0]


def _is_short_for(player: str, name: str) -> bool:
    """As "Ada" and "Ada L." are for "Ada Lovelace"."""
    short = name_key(player).rstrip(".")
    return len(short) >= len(name_key(name.split()[0])) and name_key(name).startswith(short)


def _ranked(table: list[tuple[str, Finish]]) -> Iterator[Standing]:
    places: dict[int, int] = {}
    for place, (name, finish) in enumerate(sorted(table, key=lambda row: -row[1].score), 1):
        yield Standing(places.setdefault(finish.score, place), name, finish)
