"""A live class as it is stored: by its server, by the teacher's browser, and in its file."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple, Self

from cosmos_lab.classroom.fields import Fields
from cosmos_lab.classroom.gradebook.roster import Enrolled
from cosmos_lab.classroom.work.model import Stamp, Work
from cosmos_lab.classroom.work.names import LONGEST_NAME, MOST_NAMES, name_key
from cosmos_lab.classroom.work.ownership import hold_the_same
from cosmos_lab.classroom.work.record import Record, work_from
from cosmos_lab.decoding import decode
from cosmos_lab.errors import CosmosError

FORMAT = "cosmos-lab-class"
VERSION = 1
LONGEST_NOTE = 500
LONGEST_SITE = 500
MOST_DEVICES = 30  # for one student. The one that joined longest ago makes room.

_ID = re.compile(r"[0-9a-f]{8,32}")
_STAMPS = ("changed_at", "named_at", "signed_out_at")
_DAMAGED = "This class is damaged"


@dataclass(frozen=True)
class ClassInfo:
    id: str  # ends the Class link
    name: str
    town: str
    code: str = ""
    site: str = ""  # a published copy of the lessons, in place of the server's own
    lesson: str = ""
    is_locked: bool = False
    own_lessons: tuple[str, ...] = ()  # from the editor, each as the code of its link

    @classmethod
    def from_record(cls, record: object) -> Self:
        part = Fields(record, _DAMAGED)
        return cls(
            _id(part),
            part.text("name", longest=LONGEST_NAME),
            part.text("town", longest=200),
            part.text("code", "", 20),
            part.text("site", "", LONGEST_SITE),
            part.text("lesson", "", 255),
            part.flag("is_locked"),
            part.texts("own_lessons", (), 2_000_000),
        )


@dataclass(frozen=True)
class Member:
    """A student. One who is removed or merged stays, nameless, so that no old copy revives them."""

    id: str
    name: str
    is_on_roster: bool = False
    roster_id: str = ""
    other_names: tuple[str, ...] = ()  # as in `Enrolled`
    preferred: tuple[str, ...] = ()
    private_code: str = ""
    devices: tuple[str, ...] = ()  # the hash of each one's token. None until they have joined.
    note: str = ""  # from the teacher, until it has been read
    merged_into: str = ""
    changed_at: Stamp = 0
    named_at: Stamp = 0
    signed_out_at: Stamp = 0  # when the private code was changed, and every device forgotten

    @property
    def has_gone(self) -> bool:
        return not self.name

    @property
    def enrolled(self) -> Enrolled:
        return Enrolled(self.name, self.roster_id, self.other_names, self.preferred)

    @classmethod
    def from_record(cls, record: object) -> Self:
        part = Fields(record, _DAMAGED)
        return cls(
            _id(part),
            part.text("name", longest=LONGEST_NAME),
            part.flag("is_on_roster"),
            part.text("roster_id", ""),
            part.texts("other_names", ()),
            part.texts("preferred", ()),
            part.text("private_code", "", 20),
            part.texts("devices", (), 64)[-MOST_DEVICES:],
            part.text("note", "", LONGEST_NOTE),
            part.text("merged_into", "", 32),
            *(int(part.number(name, 0, between=(0, 10**14))) for name in _STAMPS),
        )

    def merged_with(self, other: "Member") -> "Member":
        """Of two copies, in either order. Nothing undoes a removal, a merge or a signing out."""
        both = (self, other)
        latest = max(both, key=lambda it: (it.has_gone, it.changed_at, repr(it)))
        named = max(both, key=lambda it: (it.has_gone, it.named_at, it.name))
        keyed = max(both, key=lambda it: (it.has_gone, it.signed_out_at, it.private_code))
        current = (it for it in both if it.signed_out_at == keyed.signed_out_at)
        in_turn = sorted(current, key=lambda it: (it.changed_at, it.devices))
        devices = dict.fromkeys(device for it in in_turn for device in it.devices)
        return replace(
            latest,
            name=named.name,
            named_at=named.named_at,
            private_code=keyed.private_code,
            signed_out_at=keyed.signed_out_at,
            devices=() if latest.merged_into else tuple(devices)[-MOST_DEVICES:],
        )


def record_of(stored: ClassInfo | Member) -> Record:
    return asdict(stored)


class ClassFile(NamedTuple):
    info: ClassInfo
    members: list[Member]  # without those who have gone
    work: list[tuple[Member, Work]]

    def hand_ins(self) -> Iterator[Work]:
        """Each piece of work once, under the names that the teacher knows its students by."""
        pieces: dict[tuple[str, str], list[tuple[Work, list[str]]]] = {}
        for member, work in self.work:
            alike = pieces.setdefault((work.lesson, work.id), [])
            names = next((them for it, them in alike if hold_the_same(it, work)), None)
            if names is None or len(names) == MOST_NAMES:
                alike.append((work, names := []))
            names.append(member.name)
        for alike in pieces.values():
            for work, names in alike:
                yield replace(work, names=tuple(names), named_at=work.named_at + 1)


def is_class_file(content: bytes) -> bool:
    """Even if it is cut short, or an editor has saved it as UTF-16."""
    return bool(re.search(rf'"format"\s*:\s*"{FORMAT}"'.encode(), content.replace(b"\0", b"")))


def read_class(content: bytes) -> ClassFile:
    """Refuses a file that is damaged, or from a newer Cosmos Lab."""
    try:
        top = Fields(json.loads(decode(content).lstrip("\N{BYTE ORDER MARK}")), _DAMAGED)
    except (ValueError, RecursionError):
        raise CosmosError("This class’s file is cut short or damaged. Download it again.") from None
    check_version(top.take("version"))
    members = {it.id: it for it in members_in(top) if not it.has_gone}
    return ClassFile(
        ClassInfo.from_record(top.take("class")),
        sorted(members.values(), key=lambda member: name_key(member.name)),
        [
            (members[row.text("student")], work_from(row.take("record")))
            for row in top.rows("work")
            if row.text("student") in members
        ],
    )


def members_in(part: Fields) -> list[Member]:
    if not isinstance(students := part.take("students"), list):
        raise part.mistake("'students' must be a list")
    return [Member.from_record(each) for each in students]


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise CosmosError(f"{_DAMAGED}: It has no version.")
    if version > VERSION:
        raise CosmosError("This class is from a newer Cosmos Lab. Update Cosmos Lab to open it.")


def _id(part: Fields) -> str:
    if not _ID.fullmatch(found := part.text("id")):
        raise part.mistake("Its 'id' cannot be read")
    return found
