"""From the copies that were handed in to submissions: whose each is, and which is the latest."""

import hashlib
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple, Self

from cosmos_lab.classroom.gradebook.marking import Result
from cosmos_lab.classroom.gradebook.replays import Replay, Replayer, is_game, reported
from cosmos_lab.classroom.gradebook.roster import Enrolled
from cosmos_lab.classroom.lessons.spec import family_of
from cosmos_lab.classroom.work.merging import merged
from cosmos_lab.classroom.work.model import NAMES_DRAFT, Activity, Work
from cosmos_lab.classroom.work.names import LONGEST_NAME, MOST_NAMES, name_key
from cosmos_lab.words import listed

NO_NAME = "No name"


class Copy(NamedTuple):
    """Work as one file has it. Its saves, which are most of its size, are now keys to `games`."""

    file: str
    work: Work
    games: Mapping[str, Replay]
    section: str = ""  # the live class that it came from
    owners: Mapping[str, Hashable] = {}  # who its names are, where settling.py has said
    uploader: Enrolled | None = None

    @classmethod
    def of(cls, file: str, work: Work, replayer: Replayer) -> Self:
        games: dict[str, Replay] = {}

        def key(kind: str, save: str) -> str:
            digest = _digest(kind, save)
            if save and digest not in games:
                games[digest] = replayer.replay(kind, save)
            return digest

        def lightened(each: Activity) -> Activity:
            each = each._replace(set_aside=None)
            if not is_game(each):
                games[digest := _digest(each.kind, *each.summary)] = reported(each)
                return each._replace(save=digest, summary=(), earlier=())
            save = key(each.kind, each.save)
            earlier = tuple(old._replace(save=key(each.kind, old.save)) for old in each.earlier)
            return each._replace(save=save, summary=(), earlier=earlier)

        activities = {name: lightened(each) for name, each in work.activities.items()}
        return cls(file, replace(work, activities=activities), games)


@dataclass
class Submission:
    """One piece of work, for which each of `names` gets the credit."""

    names: list[str]
    file: str
    work: Work
    games: dict[str, Replay]
    owners: Mapping[str, Hashable] = field(default_factory=dict)  # as in `Copy`
    uploader: Enrolled | None = None
    notes: list[str] = field(default_factory=list)  # what the teacher should look into
    remarks: list[str] = field(default_factory=list)  # which need no looking into
    results: dict[str, Result] = field(default_factory=dict)

    @property
    def lesson(self) -> str:
        """Its column. The work's own `lesson` says which version of that it is on."""
        return family_of(self.work.lesson)

    @property
    def replays(self) -> list[Replay]:
        """Of each activity in turn, the oldest first."""
        keys = (
            key
            for activity in self.work.activities.values()
            for key in dict.fromkeys([*(old.save for old in activity.earlier), activity.save])
        )
        return [self.games[key] for key in keys if key in self.games]

    @property
    def parts_done(self) -> int:
        """How many questions it answers and games it holds, once it has been marked."""
        return sum(each.outcome != "blank" for each in self.results.values()) + len(self.replays)

    @property
    def is_empty(self) -> bool:
        return not (self.parts_done or self.work.answers)

    def replace(self, older: Copy) -> None:
        """Anything that only the older copy has is kept."""
        self.work = merged(older.work, self.work)
        self.games |= older.games
        self.remarks.append(f"{self.file} replaces {older.file}, another hand-in of the same work.")


def grouped(copies: Iterable[Copy]) -> list[list[Copy]]:
    """The copies of each piece of work. Two pieces that a student has joined are one."""
    groups: dict[tuple[str, str], list[Copy]] = {}
    for copy in copies:
        keys = [(copy.work.lesson, each) for each in copy.work.ids]
        met = {id(groups[key]): groups[key] for key in keys if key in groups}
        group, *others = met.values() or [[]]
        for each in [*chain(*others), copy]:
            if each not in group:
                group.append(each)
            groups |= {(each.work.lesson, name): group for name in each.work.ids}
    return list({id(group): group for group in groups.values()}.values())


def submissions_from(
    copies: Sequence[Copy], identify: Callable[[str], Hashable]
) -> Iterator[Submission]:
    """Copies of one piece. Each name gets the latest that it is on, so nobody loses theirs."""
    submissions: list[Submission] = []
    owned: dict[Hashable, Submission] = {}
    for copy in sorted(copies, key=_age, reverse=True):
        if submissions and not copy.work.names:
            submissions[0].replace(copy)
            continue
        names = _by_person(copy, identify)
        for submission in {id(owned[key]): owned[key] for key in names if key in owned}.values():
            submission.replace(copy)
        new = {key: name for key, name in names.items() if key not in owned}
        if new or not names:
            parts = copy.file, copy.work, dict(copy.games), copy.owners, copy.uploader
            submissions.append(Submission(list(new.values()), *parts))
            owned |= dict.fromkeys(new, submissions[-1])
    for submission in submissions:
        if others := [other.file for other in submissions[:4] if other is not submission]:
            submission.notes.append(
                f"{submission.file} began as the same work as {listed(others[:3])}."
            )
        yield submission


def _by_person(copy: Copy, identify: Callable[[str], Hashable]) -> dict[Hashable, str]:
    """Partners are two people, even if both of their names fit one student."""
    people: dict[Hashable, str] = {}
    for key, name in {name_key(name): name for name in names_on(copy.work)}.items():
        who = copy.owners.get(name) or identify(name)
        people[key if who in people else who] = name
    return people


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:16]


def _age(copy: Copy) -> tuple[object, ...]:
    work = copy.work
    return bool(work.names), work.named_at, work.changed, work.downloaded, copy.file


def names_on(work: Work) -> list[str]:
    """A name that was typed, but never confirmed, is better than none."""
    typed = work.drafts.get(NAMES_DRAFT, [])
    names = work.names or ([typed] if isinstance(typed, str) else typed)
    tidy = (" ".join(re.sub(r"[\0-\x1f\x7f-\x9f]", " ", name).split()) for name in names)
    return [name[:LONGEST_NAME] for name in tidy if name_key(name)][:MOST_NAMES]
