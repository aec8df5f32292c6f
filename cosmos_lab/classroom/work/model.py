"""What a student has done in one lesson. Each change gives a new `Work`.

Every part has a `Stamp` that says when it was made, by which merging.py finds the newest.
"""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, Self

from cosmos_lab.classroom.answers.keys import Raw
from cosmos_lab.classroom.lessons.spec import Item
from cosmos_lab.sky import Place

Stamp = int  # milliseconds since 1970 began, in UTC

MOST_ENDED_GAMES = 4

# The drafts of what is typed on the first card.
NAMES_DRAFT, TOWN_DRAFT = "@names", "@town"


class Setting(NamedTuple):
    """Where and when a sky question was posed."""

    place: Place
    date: date


class Answer(NamedTuple):
    first: Raw
    last: Raw
    tries: int
    in_test: bool = False  # so it was changed, if at all, without feedback
    setting: Setting | None = None
    first_at: Stamp = 0
    at: Stamp = 0
    first_edition: int = 1  # of the question, which differs only once copies are merged
    edition: int = 1
    is_final: bool = False  # a written answer that was locked, to be compared with its rubric


class EndedGame(NamedTuple):
    at: Stamp
    save: str


class OwnGame(NamedTuple):
    """The last that a student played away from their class's tables."""

    at: Stamp = 0
    save: str = ""  # empty if it was played to its end


class Activity(NamedTuple):
    """A game or a lab. Its `state` and `summary` are for showing: marks come from its saves."""

    kind: str
    save: str
    state: str  # "begun", "done", or "over" if nothing more can change
    summary: tuple[str, ...]
    earlier: tuple[EndedGame, ...] = ()
    at: Stamp = 0
    set_aside: OwnGame | None = None  # a table's result has one, and nothing else does

    @property
    def own_game(self) -> OwnGame:
        return self.set_aside or OwnGame(self.at, "" if self.state == "over" else self.save)

    @property
    def ended(self) -> tuple[EndedGame, ...]:
        """The earlier games, and this one too if it is over."""
        return self.earlier + (EndedGame(self.at, self.save),) * (self.state == "over")

    def succeeding(self, older: "Activity") -> "Activity":
        """With the games that have ended and, in a table's result, the one that it interrupted."""
        set_aside = self.set_aside and max(self.set_aside, older.own_game)
        return self._replace(set_aside=set_aside).keeping(older.ended)

    def keeping(self, games: Iterable[EndedGame]) -> "Activity":
        """With the first game that ended, and the latest, of its own and `games`."""
        ended = sorted({*self.ended, *games})
        kept = ended[:1] + ended[1:][1 - MOST_ENDED_GAMES :]
        this = (self.at, self.save) if self.state == "over" else None
        return self._replace(earlier=tuple(game for game in kept if game != this))


def new_id() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True)
class Work:
    """A change is stamped `at` the given time, or just after what it replaces if that is later."""

    lesson: str
    id: str = field(default_factory=new_id)
    joined_ids: frozenset[str] = frozenset()  # of other pieces of work that are now part of this
    names: tuple[str, ...] = ()
    named_at: Stamp = 0
    place: Place | None = None
    placed_at: Stamp = 0
    answers: Mapping[str, Answer] = field(default_factory=dict)
    activities: Mapping[str, Activity] = field(default_factory=dict)
    drafts: Mapping[str, Raw] = field(default_factory=dict)
    drafted_at: Mapping[str, Stamp] = field(default_factory=dict)  # those withdrawn, too
    changed: Stamp = 0
    downloaded: Stamp = 0
    edition: int = 1  # of the lesson, when the work was last open
    drafted_in: Mapping[str, int] = field(default_factory=dict)  # the edition of each draft
    begun_in: frozenset[int] = frozenset()  # the edition; several once pieces have been joined

    def __post_init__(self) -> None:
        if not self.begun_in and self.is_begun:
            object.__setattr__(self, "begun_in", frozenset({self.edition}))

    @property
    def ids(self) -> frozenset[str]:
        return self.joined_ids | {self.id}

    @property
    def is_blank(self) -> bool:
        return not (self.names or self.answers or self.activities or self.drafts)

    @property
    def is_begun(self) -> bool:
        """Whether it holds more than names and a town."""
        typed = (text for name, text in self.drafts.items() if not name.startswith("@"))
        return bool(self.answers or self.activities or any(typed))

    def edition_of(self, question: str) -> int:
        """A question that has been answered or begun stays as it was asked."""
        if answer := self.answers.get(question):
            return answer.edition
        return self.drafted_in.get(question, self.edition)

    def latest(self, question: str) -> Raw:
        """The last try, or failing that the draft, or nothing."""
        answer = self.answers.get(question)
        return answer.last if answer else self.drafts.get(question, "")

    def has_as_extra(self, item: Item) -> bool:
        """Whether a question is outside the core on which this work is totalled.

        Work keeps the core that it was begun with, and joined work has all that was in either
        core. So neither a new edition nor a merge can take a mark out of a total.
        """
        return all(map(item.is_extra_in, self.begun_in or {self.edition}))

    def stamp(self, now: Stamp) -> Stamp:
        """Later than all that is in it, whatever the clocks of other computers said."""
        return max(now, self.changed + 1, self.downloaded + 1)

    def named(self, names: tuple[str, ...], at: Stamp) -> Self:
        at = max(at, self.named_at + 1)
        return self._changed(at, names=names, named_at=at)

    def placed(self, place: Place, at: Stamp) -> Self:
        at = max(at, self.placed_at + 1)
        return self._changed(at, place=place, placed_at=at)

    def answering(
        self,
        question: str,
        raw: Raw,
        in_test: bool,
        setting: Setting | None,
        at: Stamp,
        edition: int = 1,
    ) -> Self:
        """The first try settles the `edition`."""
        opening = Answer(raw, raw, 0, in_test, first_at=at, first_edition=edition, edition=edition)
        before = self.answers.get(question, opening)
        at = max(at, before.at + 1)
        answer = before._replace(
            last=raw,
            tries=before.tries + 1,
            in_test=before.in_test and in_test,
            setting=setting,
            at=at,
        )
        return self._changed(at, answers={**self.answers, question: answer})

    def finishing(self, question: str, at: Stamp) -> Self:
        answer = self.answers[question]._replace(is_final=True)
        return self._changed(at, answers={**self.answers, question: answer})

    def drafting(self, name: str, draft: Raw | None, at: Stamp) -> Self:
        """None withdraws a draft. One that is older than the draft it has is ignored."""
        if at <= self.drafted_at.get(name, -1):
            return self
        drafts = {each: text for each, text in self.drafts.items() if each != name}
        drafts |= {} if draft is None else {name: draft}
        return self._changed(
            at,
            drafts=drafts,
            drafted_at={**self.drafted_at, name: at},
            drafted_in={**self.drafted_in, name: self.edition_of(name)},
        )

    def doing(self, name: str, activity: Activity) -> Self:
        """A game that has ended is kept when the next begins."""
        if before := self.activities.get(name):
            if before.save == activity.save:
                return self
            activity = activity._replace(at=max(activity.at, before.at + 1)).succeeding(before)
        return self._changed(activity.at, activities={**self.activities, name: activity})

    def without_old_drafts(self) -> Self:
        """A draft lasts until something later is sent in its place."""
        sent_at = {name: answer.at for name, answer in self.answers.items()}
        sent_at |= {NAMES_DRAFT: self.named_at, TOWN_DRAFT: self.placed_at}
        old = {name for name, at in sent_at.items() if self.drafted_at.get(name, 0) < at}
        drafts = {name: text for name, text in self.drafts.items() if name not in old}
        return replace(
            self,
            drafts=drafts,
            drafted_in={name: each for name, each in self.drafted_in.items() if name in drafts},
            drafted_at={name: at for name, at in self.drafted_at.items() if name not in old},
        )

    def _changed(self, at: Stamp, **parts: object) -> Self:
        changed = replace(self, changed=max(self.changed, at), **parts)  # type: ignore[arg-type]
        return changed.without_old_drafts()
