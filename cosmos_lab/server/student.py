"""What a student's page may do and know. widgets/classroom/lesson/class-link.js is the other end.

A page makes up a token for each name on it. The first to claim a name has it, and any other
needs that student's private code, or the teacher's say-so.
"""

import time
from dataclasses import dataclass

from cosmos_lab.classroom.class_file import Member
from cosmos_lab.classroom.fields import Fields
from cosmos_lab.classroom.work.names import MOST_NAMES, tidy_names
from cosmos_lab.classroom.work.record import work_from
from cosmos_lab.errors import CosmosError
from cosmos_lab.server import codes, limits
from cosmos_lab.server.connection import Actions, Connection, Wire
from cosmos_lab.server.room import Room
from cosmos_lab.server.school import NO_SUCH_CLASS, School
from cosmos_lab.widgets.classroom.lesson.class_news import ClassNews, ClassSteering, Person

_SHORTEST_TOKEN = 32
_LOCKED = "This class is locked. Ask your teacher to unlock it."
_REMOVED = "Your teacher has taken this name out of the class."
_TURNED_AWAY = "Your teacher did not let you in under this name."


@dataclass
class _Claim:
    """One of the names on a page."""

    name: str
    device: str
    refusal: str = ""
    member: str = ""  # who it is, or would be
    is_in: bool = False


def number_for(device: str) -> int:
    """Shown on a waiting page and on the teacher's, so that she can tell which is asking."""
    return 10 + int(device[:8], 16) % 90


class StudentPage(Connection):
    is_teacher = False

    def __init__(self, school: School, wire: Wire) -> None:
        super().__init__(school, wire)
        self.lesson, self.step, self.is_visible, self.moved_at = "", 0, True, time.time()
        self.knocks: dict[str, str] = {}
        self._claims: list[_Claim] = []
        self._students: set[str] = set()
        self._told: ClassNews | None = None
        self._is_seating = False
        self._allowance = limits.student_messages()

    @property
    def is_signed_in(self) -> bool:
        return bool(self.room)

    @property
    def actions(self) -> Actions:
        if not self.room:
            return {"join": self._join}
        return {
            "prove": self._prove,
            "work": self._add_work,
            "status": self._set_status,
            "help": self._raise_hand,
            "read-note": self._read_note,
        }

    def hear(self, text: str) -> None:
        if self._allowance.spend(1 + len(text) / 100_000):
            super().hear(text)
        else:
            self.wire.end("This page sent too much too quickly. It will try again.")

    def close(self) -> None:
        if room := self.room:
            self._claims = []
            room.leave(self)
            self._sit(room, set(), {})
            self.room = None

    def class_changed(self) -> None:
        self._seat_everyone()

    def student_changed(self, member_id: str) -> None:
        self._seat_everyone()

    def work_changed(self, member_id: str, lesson: str) -> None:
        if member_id in self._students and lesson == self.lesson:
            self._send_work_of(member_id)

    def class_deleted(self) -> None:
        self.close()
        self.wire.end(NO_SUCH_CLASS)

    def turn_away(self, device: str) -> None:
        for claim in self._claims:
            if claim.device == device:
                claim.refusal = _TURNED_AWAY
        self._seat_everyone()

    def _join(self, details: Fields) -> None:
        room, people = self.school.room(details.text("class")), details.rows("people")
        if not 0 < len(people) <= MOST_NAMES:
            raise CosmosError(f"Give from 1 to {MOST_NAMES} names.")
        claims = [_Claim(tidy_names([it.text("name")])[0], _device_of(it)) for it in people]
        self.lesson = details.text("lesson", longest=255)
        room.enter(self)
        self.room, self._claims = room, claims
        for claim, person in zip(claims, people, strict=True):
            if person.flag("is_respelt"):
                self._respell(room, claim)
        self._seat_everyone()

    def _respell(self, room: Room, claim: _Claim) -> None:
        member = room.roll.holder_of(claim.device)
        if member and member.name and not member.is_on_roster and not room.info.is_locked:
            other = room.roll.called(claim.name)
            if not other or other.id == member.id:
                room.roll.rename(member, claim.name)
            elif not other.devices:
                room.merge(member, other)

    def _seat_everyone(self) -> None:
        """Work out again who each name is, and tell the page if anything is new."""
        if not (room := self.room) or self._is_seating:
            return
        self._is_seating = True  # which changes the roll, which would call this again
        try:
            for claim in self._claims:
                self._settle(room, claim)
            room.follow(self, {claim.member for claim in self._claims if claim.member})
            before = self._students
            waiting = (it for it in self._claims if it.member and not (it.is_in or it.refusal))
            self._sit(
                room,
                {claim.member for claim in self._claims if claim.is_in},
                {claim.device: claim.member for claim in waiting},
            )
        finally:
            self._is_seating = False
        if (news := self._news(room)) != self._told:
            self._told = news
            self.send(news)
        for member_id in self._students - before:
            self._send_work_of(member_id)

    def _settle(self, room: Room, claim: _Claim) -> None:
        holder = room.roll.holder_of(claim.device)
        member = holder or room.roll.called(claim.name)
        claim.refusal = claim.refusal if claim.refusal == _TURNED_AWAY and not holder else ""
        try:
            if holder and holder.has_gone:
                raise CosmosError(_REMOVED)
            if not (member and member.devices):
                if room.info.is_locked:
                    raise CosmosError(_LOCKED)
                holder = member = room.roll.admit(member or room.roll.add(claim.name), claim.device)
        except CosmosError as refusal:
            claim.member, claim.is_in, claim.refusal = "", False, str(refusal)
        else:
            claim.member, claim.is_in = member.id, bool(holder)

    def _sit(self, room: Room, students: set[str], knocks: dict[str, str]) -> None:
        changed = (students ^ self._students) | {
            it for _, it in knocks.items() ^ self.knocks.items()
        }
        for member_id in self._students - students:
            room.seats[member_id].discard(self)
        for member_id in students:
            room.seats[member_id].add(self)
        room.knocking.add(self) if knocks else room.knocking.discard(self)
        self._students, self.knocks = students, knocks
        for member_id in changed:
            room.announce(member_id)

    def _prove(self, details: Fields) -> None:
        room, device = self._room, _device_of(details)
        claim = next((it for it in self._claims if it.device == device and it.member), None)
        if not claim or claim.is_in:
            return
        member, guesses = room.roll.student(claim.member), room.code_guesses[claim.member]
        if guesses.is_spent:
            raise CosmosError("That is too many tries. Wait a minute, or ask your teacher.")
        if not codes.is_same_secret(codes.plain_code(details.text("code")), member.private_code):
            guesses.spend()
            raise CosmosError(f"That is not the private code of {member.name}.")
        room.roll.admit(member, device)

    def _add_work(self, details: Fields) -> None:
        """With `tokens`, it is work that was left in this browser, for whoever those belong to."""
        room, work = self._room, work_from(details.take("record"))
        if tokens := details.texts("tokens", ())[:MOST_NAMES]:
            holders = map(room.roll.holder_of, map(codes.digest, tokens))
            students = {member.id for member in holders if member and not member.has_gone}
        elif students := self._students:
            self.moved_at = time.time()
        else:
            raise CosmosError("Nobody on this page is in the class yet.")
        for member_id in students:
            room.add_work(member_id, work, None if tokens else self)

    def _set_status(self, details: Fields) -> None:
        step = int(details.number("step", 0, between=(0, 1000)))
        status = step, details.flag("is_visible")
        if step != self.step:
            self.moved_at = time.time()
        if status != (self.step, self.is_visible):
            self.step, self.is_visible = status
            for member_id in self._students:
                self._room.announce(member_id)

    def _raise_hand(self, details: Fields) -> None:
        room, is_up = self._room, details.flag("is_up")
        for member_id in self._students:
            room.hands.setdefault(member_id, time.time()) if is_up else room.hands.pop(member_id, 0)
            room.announce(member_id)

    def _read_note(self, details: Fields) -> None:
        for member in map(self._room.roll.student, self._students):
            if member.note and member.note == details.text("note"):
                self._room.roll.change(member, note="")

    @property
    def _room(self) -> Room:
        assert self.room
        return self.room

    def _send_work_of(self, member_id: str) -> None:
        if stored := self._room.work.get(member_id, self.lesson):
            self.send_work(member_id, stored.text)

    def _news(self, room: Room) -> ClassNews:
        return ClassNews(
            type="class",
            people=[_person(it, room.roll.records.get(it.member)) for it in self._claims],
            is_hand_up=not self._students.isdisjoint(room.hands),
            steering=self._steering(room) if self._students else None,
        )

    def _steering(self, room: Room) -> ClassSteering:
        asked, outline = room.steering, self.school.outlines.get(room.info.lesson)
        own = outline if room.info.lesson == self.lesson else None
        ahead = own.questions_from(asked.gather_step) if own and asked.gather_step else []
        return ClassSteering(
            lesson=room.info.lesson,
            page=outline.page if outline else "",
            title=outline.title if outline else "",
            is_paused=asked.is_paused,
            last_step=asked.last_step if own else 0,
            held=own.questions_from(asked.last_step + 1) if own and asked.last_step else [],
            gather={
                "step": asked.gather_step,
                "question": "".join(ahead[:1]),
                "at": asked.gather_at,
            }
            if own and asked.gather_step
            else None,
            sky={"place": asked.sky_place, "when": asked.sky_when, "at": asked.sky_at}
            if asked.sky_place
            else None,
        )


def _device_of(part: Fields) -> str:
    if len(token := part.text("token", longest=200)) < _SHORTEST_TOKEN:
        raise part.mistake("Its token is too short")
    return codes.digest(token)


def _person(claim: _Claim, member: Member | None) -> Person:
    own = member if claim.is_in else None
    return Person(
        name=own.name if own else claim.name,
        state="in" if own else "waiting" if member else "refused",
        refusal=claim.refusal,
        number=number_for(claim.device),
        private_code=codes.spaced(own.private_code) if own else "",
        note=own.note if own else "",
    )
