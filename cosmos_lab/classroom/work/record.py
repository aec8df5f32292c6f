"""A student's work as it is stored, in a notebook, a hand-in or the browser's backup."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from cosmos_lab.classroom.answers.keys import LONGEST_ANSWER, Raw
from cosmos_lab.classroom.fields import Fields
from cosmos_lab.classroom.work.model import (
    MOST_ENDED_GAMES,
    Activity,
    Answer,
    EndedGame,
    OwnGame,
    Setting,
    Stamp,
    Work,
)
from cosmos_lab.classroom.work.names import LONGEST_NAME, MOST_NAMES
from cosmos_lab.classroom.work.version_1 import stamped
from cosmos_lab.errors import CosmosError
from cosmos_lab.sky import Place
from cosmos_lab.sky.places.location import place_record
from cosmos_lab.sky.time import clock
from cosmos_lab.tabletop.saves import LARGEST_SAVE

Record = dict[str, Any]

FORMAT = "cosmos-lab-work"
VERSION = 2
MOST_ENTRIES = 500  # answers, drafts or activities

_COUNT = (0, 10**9)
_LONGEST_ID = 64
_EPOCH, _MILLISECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)
_LAST_STAMP = 10**14  # in the year 5138


def record(work: Work) -> Record:
    """As JSON can hold it, in the latest version."""
    return {
        "format": FORMAT,
        "version": VERSION,
        **vars(work),
        "joined_ids": sorted(work.joined_ids),
        "names": list(work.names),
        "place": work.place and place_record(work.place),
        "answers": {name: _answer_record(answer) for name, answer in work.answers.items()},
        "activities": {name: _activity_record(each) for name, each in work.activities.items()},
        "drafts": dict(work.drafts),
        "drafted_at": dict(work.drafted_at),
        "drafted_in": dict(work.drafted_in),
        "begun_in": sorted(work.begun_in),
        "changed": _time_text(work.changed),
        "downloaded": _time_text(work.downloaded),
    }


def work_from(stored: object) -> Work:
    """Read a record of any version up to this one. Refuses what is damaged, newer or not work."""
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise CosmosError("This is not work from a Cosmos Lab lesson.")
    top = Fields(stored, "This work is damaged")
    if (version := top.number("version", between=(1, 10**9))) > VERSION:
        raise CosmosError("This work is from a newer Cosmos Lab. Update Cosmos Lab to open it.")
    names, ids = top.texts("names", (), LONGEST_NAME), top.texts("joined_ids", (), _LONGEST_ID)
    tables = [top.table(each) for each in ("answers", "activities", "drafts", "drafted_at")]
    answers, activities, drafts, drafted_at = tables
    if len(names) > MOST_NAMES or max(len(ids), *(len(t.names) for t in tables)) > MOST_ENTRIES:
        raise top.mistake(f"It has over {MOST_NAMES} names, or over {MOST_ENTRIES} answers")
    edition, drafted_in = _edition(top, "edition"), top.table("drafted_in")
    work = Work(
        top.text("lesson", longest=255),
        top.text("id", longest=_LONGEST_ID),
        frozenset(ids),
        tuple(filter(None, names)),
        _stamp(top, "named_at"),
        _place(top) if top.take("place", None) else None,
        _stamp(top, "placed_at"),
        {name: _answer(part) for name, part in answers.tables()},
        {name: _activity(part, version) for name, part in activities.tables()},
        {name: _raw(drafts, name) for name in drafts.names},
        {name: _stamp(drafted_at, name) for name in (*drafts.names, *drafted_at.names)},
        _time(top, "changed"),
        _time(top, "downloaded"),
        edition,
        {name: _edition(drafted_in, name, edition) for name in drafts.names},
        _begun_in(top),
    )
    return stamped(work, int(top.number("revision", between=_COUNT))) if version < 2 else work


def _stamp(part: Fields, name: str) -> Stamp:
    return int(part.number(name, 0, between=(0, _LAST_STAMP)))


def _edition(part: Fields, name: str, default: int = 1) -> int:
    """Version 1 has none, and its lessons were all first editions."""
    return int(part.number(name, default, between=(1, 10**9)))


def _begun_in(top: Fields) -> frozenset[int]:
    editions = top.take("begun_in", [])
    is_short_list = isinstance(editions, list) and len(editions) <= MOST_ENTRIES
    if not is_short_list or not all(type(each) is int and each >= 0 for each in editions):
        raise top.mistake("'begun_in' must be a list of editions")
    return frozenset(editions)


def _time_text(at: Stamp) -> str:
    when = _EPOCH + at * _MILLISECOND
    return when.isoformat(timespec="milliseconds").replace("+00:00", "Z") if at else ""


def _time(part: Fields, name: str) -> Stamp:
    """No mark depends on it, so one that cannot be read counts as never."""
    text = part.text(name, "", 40)
    try:
        at = (datetime.fromisoformat(text) - _EPOCH) // _MILLISECOND
    except (ValueError, TypeError):
        return 0
    return min(max(at, 0), _LAST_STAMP)


def _answer_record(answer: Answer) -> Record:
    setting = answer.setting and {
        "place": place_record(answer.setting.place),
        "date": answer.setting.date.isoformat(),
    }
    return answer._asdict() | {"setting": setting}


def _answer(part: Fields) -> Answer:
    return Answer(
        _raw(part, "first"),
        _raw(part, "last"),
        int(part.number("tries", between=_COUNT)),
        part.take("in_test", False) is True,
        _setting(part.table("setting")) if part.take("setting", None) else None,
        _stamp(part, "first_at"),
        _stamp(part, "at"),
        _edition(part, "first_edition"),
        _edition(part, "edition"),
        part.take("is_final", False) is True,
    )


def _raw(part: Fields, name: str) -> Raw:
    """Half-typed text keeps its spaces."""
    value, texts = part.take(name), part.texts(name, (), LONGEST_ANSWER)
    return value if isinstance(value, str) else list(texts)


def _setting(part: Fields) -> Setting:
    text = part.text("date")
    try:
        clock.check_range(day := date.fromisoformat(text))
    except ValueError:
        raise part.mistake("Its date cannot be read") from None
    return Setting(_place(part), day)


def _place(part: Fields) -> Place:
    try:
        return Place(**part.take("place"))
    except (TypeError, ValueError):
        raise part.mistake("Its place cannot be read") from None


def _activity_record(activity: Activity) -> Record:
    earlier = [game._asdict() for game in activity.earlier]
    parts = activity._asdict() | {"summary": list(activity.summary), "earlier": earlier}
    del parts["set_aside"]
    return parts | ({"set_aside": activity.set_aside._asdict()} if activity.set_aside else {})


def _activity(part: Fields, version: float) -> Activity:
    if version < 2:
        earlier = list(enumerate(part.texts("earlier", (), LARGEST_SAVE)))
    else:
        rows = part.rows("earlier")
        earlier = [(_stamp(row, "at"), row.text("save", longest=LARGEST_SAVE)) for row in rows]
    return Activity(
        part.text("kind", longest=64),
        part.text("save", longest=LARGEST_SAVE),
        part.choice("state", ("begun", "done", "over")),
        part.texts("summary", (), 2 * LONGEST_ANSWER),
        tuple(map(EndedGame._make, earlier[:MOST_ENDED_GAMES])),
        _stamp(part, "at"),
        _own_game(part.table("set_aside")) if "set_aside" in part.names else None,
    )


def _own_game(part: Fields) -> OwnGame:
    return OwnGame(_stamp(part, "at"), part.text("save", longest=LARGEST_SAVE))
