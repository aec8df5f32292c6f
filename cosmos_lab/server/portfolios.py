"""Each student's work in each lesson: the merge of every copy that they were signed in for."""

import json
from typing import NamedTuple

from cosmos_lab.classroom.work.merging import merged
from cosmos_lab.classroom.work.model import Work
from cosmos_lab.classroom.work.record import MOST_ENTRIES, record, work_from
from cosmos_lab.errors import CosmosError
from cosmos_lab.server.database import Database
from cosmos_lab.server.limits import LARGEST_CLASS, LARGEST_STUDENT, LARGEST_WORK, MOST_LESSONS

TOO_LARGE = "This work is too large for the class. Download it, and give the file to your teacher."


class Stored(NamedTuple):
    work: Work
    text: str  # its record, as JSON


class Portfolios:
    """One class's, read from the database as it is made."""

    def __init__(self, database: Database, class_id: str) -> None:
        self._database, self._class_id = database, class_id
        self.by_student: dict[str, dict[str, Stored]] = {}
        self._size = 0
        for student, text in database.work(class_id):
            self._size += len(text)
            work = work_from(json.loads(text))
            self.by_student.setdefault(student, {})[work.lesson] = Stored(work, text)

    def get(self, student: str, lesson: str) -> Stored | None:
        return self.by_student.get(student, {}).get(lesson)

    def add(self, student: str, copy: Work) -> bool:
        """Whether it had anything new. `copy` may hold only the parts that have changed."""
        lessons = self.by_student.setdefault(student, {})
        before = lessons.get(copy.lesson)
        work = merged(before.work if before else copy, copy)
        if before and work == before.work:
            return False
        text = json.dumps(record(work))
        others = [len(it.text) for lesson, it in lessons.items() if lesson != work.lesson]
        # Two copies that can each be read may merge into one that could not be read back.
        parts = (work.ids, work.answers, work.activities, work.drafted_at, work.begun_in)
        growth = len(text) - len(before.text if before else "")
        if (
            self._size + growth > LARGEST_CLASS
            or len(text) > min(LARGEST_WORK, LARGEST_STUDENT - sum(others))
            or len(others) >= MOST_LESSONS
            or max(map(len, parts)) > MOST_ENTRIES
        ):
            raise CosmosError(TOO_LARGE)
        self._size += growth
        lessons[work.lesson] = Stored(work, text)
        self._database.put_work(self._class_id, student, work.lesson, text)
        return True

    def delete(self, student: str) -> None:
        self._size -= sum(len(it.text) for it in self.by_student.pop(student, {}).values())
        self._database.delete_work(self._class_id, student)
