"""A teacher's marks, comments and decisions, and the spreadsheet that keeps them."""

import hashlib
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.sidecars import has_headings
from cosmos_lab.classroom.work.model import Work
from cosmos_lab.errors import CosmosError, quoted
from cosmos_lab.sky.tables import as_csv
from cosmos_lab.spreadsheets import limits
from cosmos_lab.spreadsheets.columns import Column, Row, read_sheet
from cosmos_lab.spreadsheets.files import Source, load

VERSION = 1
LONGEST_COMMENT = 1_000
# Headings that no teacher would have given to a column of her own, whose text is private.
COMMENT, DECISION = "comment to student", "gradebook decision"
COLUMNS = (
    Column("mark", ("marks",)),
    Column("key"),
    Column("out of", required=False),
    Column(COMMENT, required=False, expected_beside=DECISION),
    Column(DECISION, required=False, expected_beside=COMMENT),
)

# A decision is one of these words, and after the last three a list of digests or numbers.
IGNORED, EXCUSED, TEST, PRACTICE, NOBODY = "ignored", "excused", "test", "practice", "nobody"
BELONGS_TO, JOINS, POINTS = "belongs-to", "joins", "points"

_KEY = re.compile(r"v(\d{1,4})-[0-9a-f]{16}-[0-9a-f]{8}")
_MARK = re.compile(r"\d{1,4}(?:[.,]\d{1,2}0*)?|[.,]\d{1,2}", re.ASCII)
_DECISION = re.compile(
    rf"|{IGNORED}|{EXCUSED}|{TEST}|{PRACTICE}|{NOBODY}"
    rf"|({BELONGS_TO}|{JOINS})( [0-9a-f]{{16}}){{1,6}}|{POINTS}( \d{{1,3}})+",
    re.ASCII,
)
_BARE_HEADINGS = f"key,mark,{COMMENT},{DECISION}\n"


class Entry(NamedTuple):
    """All that is entered under one key."""

    mark: float | None = None
    comment: str = ""
    decision: str = ""

    def over(self, other: "Entry") -> "Entry":
        """With the other's for each part that this one lacks."""
        mark = other.mark if self.mark is None else self.mark
        return Entry(mark, self.comment or other.comment, self.decision or other.decision)

    def after(self, word: str) -> list[str]:
        """The list in its decision, if that begins with `word`."""
        first, *rest = self.decision.split() or [""]
        return rest if first == word else []


NOTHING = Entry()


@dataclass
class Entered:
    """Entries by key, oldest first. A key that has none gives `NOTHING`."""

    entries: dict[str, Entry] = field(default_factory=dict)

    def __contains__(self, key: object) -> bool:
        return key in self.entries

    def __getitem__(self, key: str) -> Entry:
        return self.entries.get(key, NOTHING)

    def __setitem__(self, key: str, entry: Entry) -> None:
        if entry == NOTHING:
            self.entries.pop(key, None)
        else:
            self.entries[key] = entry

    def add(self, newer: "Entered") -> None:
        """Its parts win, and none is taken away."""
        for key, entry in newer.entries.items():
            self[key] = entry.over(self[key])

    def conflicts_with(self, other: "Entered") -> int:
        """How many entries would differ by which of the two is added to which."""
        return sum(it.over(other[key]) != other[key].over(it) for key, it in self.entries.items())


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:16]


@lru_cache(maxsize=2**16)
def key_of(*subject: str, words: str = "") -> str:
    """The format's version, what the entry is about, and the words that it was made for."""
    return f"v{VERSION}-{digest(*subject)}-{digest(' '.join(words.casefold().split()))[:8]}"


def mark_key(work: Work, question: str, text: str, marked: Container[str] = ()) -> str:
    """For a question in this piece of work, as it was answered with `text`.

    Words that were `marked` before their piece was joined to another keep that key.
    """
    ids = [work.id, *sorted(work.joined_ids)]
    keys = [key_of(work.lesson, each, question, words=text) for each in ids]
    return next((key for key in keys if key in marked), keys[0])


def is_key(text: str) -> bool:
    return bool(_KEY.fullmatch(text))


def question_part(key: str) -> str:
    """What stays the same when a student rewrites an answer."""
    return key.rpartition("-")[0]


def is_marks_sheet(source: Source) -> bool:
    """Whether it has the headings of one, even if its rows have mistakes."""
    try:
        return has_headings(next(sheet_parts(source)), COLUMNS[:2])
    except CosmosError:
        return False


def read_marks(source: Source) -> Entered:
    entered = Entered()
    for part in sheet_parts(source):
        sheet, mistakes = read_sheet(part, COLUMNS), []
        for row in sheet.rows:
            if not any(row.cells[column] for column in ("mark", COMMENT, DECISION)):
                continue
            if mistake := _mistake_in(row, entered):
                mistakes.append(sheet.mistake(row, *mistake))
            else:
                key = row.cells["key"].lower()
                entered[key] = _entry(row).over(entered[key])
        if mistakes:
            raise sheet.refusal(mistakes)
    return entered


def sheet_parts(source: Source) -> Iterator[Source]:
    """A bare sheet can have more rows than a spreadsheet may, so it is read a part at a time."""
    name, content = load(source)
    headings, *rows = content.splitlines(keepends=True)
    if headings != _BARE_HEADINGS.encode() or len(rows) <= limits.MOST_ROWS:
        yield name, content
        return
    for at in range(0, len(rows), limits.MOST_ROWS):
        part = b"".join([headings, *rows[at : at + limits.MOST_ROWS]])
        yield f"{name}, counting from row {at + 1:,}," if at else name, part


def bare_sheet(entered: Entered) -> str:
    """With no names or answers, so that it can be left in a notebook or a browser.

    Each entry is one line, as backup.js needs.
    """
    return _BARE_HEADINGS + "".join(_bare_row(*each) for each in entered.entries.items())


def _bare_row(key: str, entry: Entry) -> str:
    mark, comment = "" if entry.mark is None else f"{entry.mark:g}", ""
    if entry.comment:
        one_line = entry.comment.replace("\n", "\N{LINE SEPARATOR}")
        comment = as_csv([{"": one_line}]).split("\n")[1]
    return f"{key},{mark},{comment},{entry.decision}\n"


def _entry(row: Row) -> Entry:
    mark, comment = row.cells["mark"], re.sub(r"^'(?=[=+\-@])", "", row.cells[COMMENT])
    return Entry(_number(mark) if mark else None, comment, row.cells[DECISION].lower())


def _mistake_in(row: Row, entered: Entered) -> tuple[str, str] | None:
    """Its column, and what to do."""
    key, mark, most = row.cells["key"].lower(), row.cells["mark"], row.cells["out of"]
    if (version := re.match(r"v(\d{1,4})-", key)) and int(version[1]) > VERSION:
        return "key", "This is from a newer Cosmos Lab. Update Cosmos Lab to open it."
    if not is_key(key):
        return "key", "This says which answer the mark is for. Put it back, or delete the row."
    if not _DECISION.fullmatch(row.cells[DECISION].lower()):
        return DECISION, "Only the gradebook writes in this column. Put it back, or empty it."
    if mark and not _MARK.fullmatch(mark):
        return "mark", f"Type a number, such as 2 or 1.5, in place of {quoted(mark)}."
    if len(_entry(row).comment) > LONGEST_COMMENT:
        return COMMENT, f"Keep a comment to {LONGEST_COMMENT:,} characters."
    if mark and _MARK.fullmatch(most) and _number(mark) > _number(most):
        return "mark", f"This answer is out of {most}, so it cannot have {mark}."
    if mark and entered[key].mark not in (None, _number(mark)):
        earlier = entered[key].mark
        return "mark", f"An earlier row gives the same answer {earlier:g}. Delete one of them."
    return None


def _number(text: str) -> float:
    return float(text.replace(",", "."))
