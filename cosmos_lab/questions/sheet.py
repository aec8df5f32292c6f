"""A teacher's own questions, from a spreadsheet."""

import logging
import re
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from cosmos_lab.errors import CosmosError, quoted
from cosmos_lab.questions.question import DECKS, HIGHEST_VALUE, LONGEST_TEXT, Question, jumbled
from cosmos_lab.questions.sheet_columns import COLUMNS, LESSON_COLUMNS, OPTIONS, WRONG
from cosmos_lab.questions.sheet_options import key_of, option_columns, right_columns
from cosmos_lab.spreadsheets.columns import MISTAKES_LISTED, Row, Sheet, plain, read_sheet
from cosmos_lab.spreadsheets.files import Source
from cosmos_lab.spreadsheets.yes_or_no import yes_or_no
from cosmos_lab.words import counted, listed

_DECK_NAMES = {plain(deck): deck for deck in DECKS} | {"constellations": "constellation"}
_VALUES = range(1, HIGHEST_VALUE + 1)
_TYPES_WITH_NO_KEY = {"fillintheblank", "fillintheblanks", "openended", "poll", "draw"}
_TEMPLATE_HELP = "textofthequestionrequired"  # Quizizz's second row
_NAMES_A_PLACE = re.compile(r"\bof the above\b|^(both )?[A-E] (and|&) [A-E]$", re.IGNORECASE)

_log = logging.getLogger(__name__)


class _Entry(NamedTuple):
    """A row, and the columns that hold its right and its wrong choices."""

    row: Row
    right: Sequence[str]
    wrong: Sequence[str]
    is_numbered: bool = False


def read_bank(path: Source) -> tuple[Question, ...]:
    """The questions in a CSV, TSV or xlsx file, one to a row.

    It is laid out like `teacher/my_questions.csv`, among the lessons, or in the template of Kahoot,
    Quizizz, Blooket or Gimkit. With no decks named, the questions are dealt to the three in turn.
    Rows that cannot be asked as they stand, such as polls, are named in a logged warning.
    Raises `CosmosError` if the file cannot be read, has no question, or has mistakes in its rows.
    """
    return tuple(question for question, _ in _read(read_sheet(path, COLUMNS)))


def read_lesson_sheet(path: Source) -> list[tuple[Question, bool]]:
    """As `read_bank`, with whether the column `extra` says yes to each question."""
    sheet = read_sheet(path, LESSON_COLUMNS)
    questions = _read(sheet)
    flags = yes_or_no(sheet, [row for _, row in questions], "extra")
    return [(question, flag) for (question, _), flag in zip(questions, flags, strict=True)]


def _read(sheet: Sheet) -> list[tuple[Question, Row]]:
    entries = _entries(sheet)
    notes = "\n".join(_notes(entries))
    if not (asked := [entry for entry in entries if not _why_left_out(entry)]):
        advice = f"\n{notes}" if notes else " Write one in each row under the header."
        raise CosmosError(f"{sheet.name} has no questions that can be asked.{advice}")
    deck = _deck_column(sheet, asked)
    if mistakes := list(_sheet_mistakes(sheet, asked, deck)):
        raise sheet.refusal(mistakes)
    if notes:
        _log.warning("%s gave %s.\n%s", sheet.name, counted(len(asked), "question"), notes)
    decks = (_DECK_NAMES[plain(each.row.cells[deck])] for each in asked) if deck else cycle(DECKS)
    return [(_question(entry, deck), entry.row) for entry, deck in zip(asked, decks, strict=False)]


def _entries(sheet: Sheet) -> list[_Entry]:
    wrong = [column for column in WRONG if column in sheet.order]
    options = option_columns(sheet)
    if not wrong and not options:
        raise CosmosError(
            f"{sheet.name} has no column called wrong1. Head the wrong choices wrong1, wrong2 and "
            "so on. Or head all the choices Option 1, Option 2 and so on, and give the right "
            "one's number as the answer."
        )
    telling = ("question", "answer", *wrong, *options)
    if wrong:  # a template's spare rows can come with a type or a number in them
        telling += ("deck", "category", "value", "explanation")
    rows = [
        row
        for row in sheet.rows
        if any(row.cells[column] for column in telling)
        and plain(row.cells["question"]) != _TEMPLATE_HELP
    ]
    keys = right_columns(rows, options)
    return [
        _Entry(row, ["answer"], wrong)
        if wrong and not _has_numbered_key(row, options)
        else _numbered_entry(row, keys[row.number], options)
        for row in rows
    ]


def _has_numbered_key(row: Row, options: Sequence[str]) -> bool:
    """For a sheet that has columns of both layouts."""
    is_filled = any(row.cells[column] for column in options)
    return is_filled and bool(key_of(row.cells, options).by_place)


def _numbered_entry(row: Row, right: Sequence[str], options: Sequence[str]) -> _Entry:
    offered = {row.cells[column] for column in options if column in OPTIONS}
    copies = [column for column in WRONG if row.cells[column] in offered]
    wrong = [column for column in options if column not in (*right, *copies)]
    return _Entry(row, right, wrong, is_numbered=True)


def _why_left_out(entry: _Entry) -> str:
    cells = entry.row.cells
    if entry.is_numbered and plain(cells["question type"]) in _TYPES_WITH_NO_KEY:
        return "left out, as not multiple choice"
    is_keyed = entry.right and all(cells[column] for column in entry.right)
    if entry.is_numbered and is_keyed and not any(cells[column] for column in entry.wrong):
        return "left out, as every choice is right"
    return ""


def _notes(entries: Sequence[_Entry]) -> Iterator[str]:
    rows_by_note: dict[str, list[str]] = {}
    for entry in entries:
        notes = [_why_left_out(entry)]
        if not notes[0] and len(entry.right) > 1:
            notes.append("only the first of the right choices is offered")
        if not notes[0] and entry.is_numbered and entry.row.cells["image link"]:
            notes.append("asked without the picture")
        choices = (entry.row.cells[column] for column in (*entry.right, *entry.wrong))
        if not notes[0] and entry.is_numbered and any(map(_NAMES_A_PLACE.search, choices)):
            notes.append("a choice refers to the others by their places, which are jumbled")
        for note in filter(None, notes):
            rows_by_note.setdefault(note, []).append(str(entry.row.number))
    for note, rows in rows_by_note.items():
        most = 4 * MISTAKES_LISTED
        named = [*rows[:most], f"{len(rows) - most:,} more"] if len(rows) > most else rows
        yield f"Row{'s' * (len(rows) > 1)} {listed(named)}: {note}."


def _deck_column(sheet: Sheet, entries: Sequence[_Entry]) -> str:
    """Empty if no decks are named. A column of other categories is the teacher's own affair."""
    if any(entry.row.cells["deck"] for entry in entries):
        return "deck"
    names_one = any(plain(entry.row.cells["category"]) in _DECK_NAMES for entry in entries)
    return "category" if names_one else ""


def _question(entry: _Entry, deck: str) -> Question:
    cells = entry.row.cells
    answer = cells[entry.right[0]]
    choices = [answer, *(cells[column] for column in entry.wrong if cells[column])]
    return Question(
        cells["question"],
        jumbled(choices, cells["question"]),
        answer,
        int(_value(cells["value"])),
        cells["explanation"],
        deck=deck,
    )


def _sheet_mistakes(sheet: Sheet, entries: Sequence[_Entry], deck: str) -> Iterator[str]:
    first_rows: dict[str, int] = {}
    for entry in entries:
        row = entry.row
        for column, advice in _mistakes(entry, deck):
            yield sheet.mistake(row, column, advice)
        text = _comparable(row.cells["question"])
        if text and first_rows.setdefault(text, row.number) != row.number:
            advice = f"Row {first_rows[text]} has this question too. Reword or delete one of them."
            yield sheet.mistake(row, "question", advice)


def _mistakes(entry: _Entry, deck: str) -> Iterator[tuple[str, str]]:
    """Each column that is wrong, with what to do about it."""
    cells = entry.row.cells
    choices = (*entry.right[:1], *entry.wrong, *entry.right[1:])
    if not any(cells[column] for column in ("question", "answer", *choices)):
        yield "question", "This row has no question or choices. Fill it in, or delete it."
        return
    if deck and plain(cells[deck]) not in _DECK_NAMES:
        fault = f"{quoted(cells[deck])} is not a deck" if cells[deck] else "This is empty"
        yield deck, f"{fault}. Write {listed(DECKS.values(), 'or')}."
    if _value(cells["value"]) not in _VALUES:
        values = listed(map(str, _VALUES), "or")
        yield "value", f"{quoted(cells['value'])} is not a question's value. Write {values}."
    for column in ("question", "answer"):
        if not cells[column]:
            yield column, f"This is empty. Write the {column}, or delete the row."
    if entry.is_numbered:
        yield from _key_mistakes(entry)
    elif not any(cells[column] for column in entry.wrong):
        yield entry.wrong[0], "This is empty. Write at least one wrong choice."
    first_columns: dict[str, str] = {}
    for column in choices:
        choice = _comparable(cells[column])
        if choice and (first := first_columns.setdefault(choice, column)) != column:
            other = "the answer" if first in entry.right else f"in {first}"
            yield column, f"{quoted(cells[column])} is also {other}. Write a different choice."
    for column in ("question", *choices, "explanation"):
        if len(cells[column]) > LONGEST_TEXT:
            yield column, f"This is too long. Shorten it to {LONGEST_TEXT:,} characters or fewer."


def _key_mistakes(entry: _Entry) -> Iterator[tuple[str, str]]:
    cells = entry.row.cells
    key = quoted(cells["answer"])
    if cells["answer"] and not entry.right:
        is_ambiguous = key_of(cells, entry.wrong).is_ambiguous
        fault = "could be either of two choices" if is_ambiguous else "is none of the choices"
        yield "answer", f"{key} {fault}. Say which is right, as in 'Option 2'."
    for column in entry.right:
        if not cells[column]:
            yield column, f"This is empty, but the answer {key} says that it is right."


def _value(text: str) -> float:
    """Zero, which is no question's value, if the text is not a number."""
    try:
        return float(re.sub(r",00?$", "", text) if text else 1)  # "2,0" is 2, but "2,000" is not
    except ValueError:
        return 0


def _comparable(text: str) -> str:
    return " ".join(text.casefold().split())
