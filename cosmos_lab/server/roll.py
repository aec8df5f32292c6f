"""Who is in a class, and which devices may act for each of them."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from cosmos_lab.classroom.class_file import MOST_DEVICES, Member
from cosmos_lab.classroom.gradebook.attribution.matching import Matcher
from cosmos_lab.classroom.gradebook.roster import Enrolled
from cosmos_lab.classroom.work.names import LONGEST_NAME, name_key, name_words, tidy_names
from cosmos_lab.errors import CosmosError
from cosmos_lab.server import codes
from cosmos_lab.server.limits import MOST_ON_RECORD, MOST_STUDENTS


class Roll:
    """No two of its students have one name. `on_change` is given each record that changes."""

    def __init__(self, members: Iterable[Member], on_change: Callable[[Member], None]) -> None:
        self.records = {member.id: member for member in members}  # with those who have gone
        self._on_change = on_change
        self._devices = {it: member.id for member in self.records.values() for it in member.devices}

    @property
    def students(self) -> list[Member]:
        present = (member for member in self.records.values() if not member.has_gone)
        return sorted(present, key=lambda member: name_key(member.name))

    @property
    def size(self) -> int:
        return sum(not member.has_gone for member in self.records.values())

    def student(self, member_id: str) -> Member:
        if not (member := self.records.get(member_id)) or member.has_gone:
            raise CosmosError("That student is not in the class now.")
        return member

    def heir_of(self, member_id: str) -> Member | None:
        """That student, or whoever they were merged into."""
        member = self.records.get(member_id)
        for _ in self.records:  # a damaged file could make a ring
            if not (member and member.merged_into):
                break
            member = self.records.get(member.merged_into)
        return member

    def holder_of(self, device: str) -> Member | None:
        """Who that device acts for. They may have been removed."""
        return self.heir_of(self._devices.get(device, ""))

    def called(self, typed: str) -> Member | None:
        """By their whole name or, on the roster, by anything that fits nobody else."""
        students, words = self.students, name_words(typed)
        exact = (it for it in students if name_key(it.name) == name_key(typed))
        respelt = (it for it in students if words and name_words(it.name) == words)
        on_roster = {member.enrolled: member for member in students if member.is_on_roster}
        if found := next(exact, None) or next(respelt, None):
            return found
        entry = Matcher(list(on_roster)).match(typed).student
        if not (member := entry and on_roster[entry]):
            return None
        # A namesake of someone who has joined is told to add a middle name.
        return None if member.devices and set(words) > set(name_words(member.name)) else member

    def add(self, name: str, **details: Any) -> Member:
        self._check_room_for(1)
        code = codes.new_code(codes.PRIVATE_CODE_LENGTH)
        return self.change(Member(codes.new_id(), self._unused(name), private_code=code), **details)

    def enrol(self, roster: Sequence[Enrolled]) -> None:
        """Those who are in the class already keep their place, and nobody is removed."""
        unmatched, known, new = self.students, [], []
        for entry in roster:
            fits = (it for it in unmatched if entry.id and it.roster_id == entry.id)
            namesakes = (
                it
                for it in unmatched
                if name_key(it.name) == entry.key and not (it.roster_id and entry.id)
            )
            if member := next(fits, None) or next(namesakes, None):
                unmatched.remove(member)
                known.append((member, entry))
            else:
                new.append(entry)
        self._check_room_for(len(new))
        for member, entry in known + [(self.add(it.spoken_name), it) for it in new]:
            self._put_on_roster(member, entry)

    def _put_on_roster(self, member: Member, entry: Enrolled) -> None:
        self.change(
            member,
            is_on_roster=True,
            roster_id=entry.id or member.roster_id,
            other_names=entry.other_names,
            preferred=entry.preferred,
        )

    def admit(self, member: Member, device: str) -> Member:
        devices = dict.fromkeys([*member.devices, device])
        return self.change(member, devices=tuple(devices)[-MOST_DEVICES:])

    def rename(self, member: Member, typed: str) -> None:
        (name,) = tidy_names([typed])
        if self._unused(name, member) != name:
            raise CosmosError(f"There is already a {name}.", "If they are one person, merge them.")
        self.change(member, name=name, named_at=self._stamp(member))

    def sign_out(self, member: Member) -> None:
        """Of every device. The name stays taken, so each must prove itself again."""
        self.change(
            member,
            devices=(codes.digest(codes.new_key()),),
            private_code=codes.new_code(codes.PRIVATE_CODE_LENGTH),
            signed_out_at=self._stamp(member),
        )

    def remove(self, member: Member) -> None:
        """Their devices are remembered, so that they do not simply join again."""
        self.change(Member(member.id, "", devices=member.devices))

    def merge(self, member: Member, heir: Member) -> None:
        """Of two on the roster, the first was picked by mistake, so its place is free again."""
        self.change(Member(member.id, ""), merged_into=heir.id)
        if member.is_on_roster:
            place = self.add(member.name) if heir.is_on_roster else heir
            self._put_on_roster(place, member.enrolled)
        for device in member.devices:
            self.admit(self.student(heir.id), device)

    def restore(self, copy: Member) -> None:
        """Take in a record from an earlier or later copy of the class."""
        if not (own := self.records.get(copy.id)):
            self._check_room_for(0 if copy.has_gone else 1)
        member = own.merged_with(copy) if own else copy
        if member != own:
            self._put(replace(member, name=member.name and self._unused(member.name, own)))

    def change(self, member: Member, **changes: Any) -> Member:
        return self._put(replace(member, **changes, changed_at=self._stamp(member)))

    def _stamp(self, member: Member) -> int:
        """Later than their record, whatever another server's clock said."""
        return max(time.time_ns() // 1_000_000, self.records.get(member.id, member).changed_at + 1)

    def _put(self, member: Member) -> Member:
        for device in self.records.get(member.id, member).devices:
            if self._devices.get(device) == member.id:
                del self._devices[device]
        self.records[member.id] = member
        self._devices |= dict.fromkeys(member.devices, member.id)
        self._on_change(member)
        return member

    def _unused(self, name: str, owner: Member | None = None) -> str:
        """The name itself, or else with a number after it."""
        used = {name_key(it.name) for it in self.records.values() if it is not owner}
        numbered = (f"{name[: LONGEST_NAME - 6]} ({n})" if n > 1 else name for n in count(1))
        return next(each for each in numbered if name_key(each) not in used)

    def _check_room_for(self, more: int) -> None:
        if self.size + more > MOST_STUDENTS or len(self.records) + max(more, 1) > MOST_ON_RECORD:
            raise CosmosError(
                f"A class holds at most {MOST_STUDENTS} students.",
                "The teacher can remove some, or start another class.",
            )
