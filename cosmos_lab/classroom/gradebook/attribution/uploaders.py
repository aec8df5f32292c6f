"""Who handed a file in, going by the name that a learning platform gave it or its folder."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from cosmos_lab.classroom.gradebook.roster import Enrolled
from cosmos_lab.classroom.work.names import name_key

_CANVAS = re.compile(r"[^_]*_(?:late_)?(\d+)_\d+_")  # surnamefirstname_ID_attachment_…
_BLACKBOARD = re.compile(r".*_attempt_\d{4}(?:-\d\d){5}")  # assignment_USERNAME_attempt_date…
_MOODLE = re.compile(r"(.*)_(\d+)_assignsubmission_file")  # Full Name_PARTICIPANT_…
_BETWEEN_WORDS = re.compile(r"[_\s(),\[\]]+|\.(?:html?|ipynb|zip)$")
_SHORTEST_BARE_ID = 5  # anywhere else in a name, a shorter one could be a year or a lesson


class Uploaders:
    def __init__(self, roster: Sequence[Enrolled]) -> None:
        self._by_id: defaultdict[str, set[Enrolled]] = defaultdict(set)
        self._by_name: defaultdict[str, set[Enrolled]] = defaultdict(set)
        for student in roster:
            self._by_name[student.key].add(student)
            for each in filter(None, (student.id, *student.other_ids)):
                self._by_id[each.casefold()].add(student)

    def of(self, file: str) -> Enrolled | None:
        """None unless the path points to exactly one student."""
        parts = re.split(r"[/\\]", file.casefold())
        found = {student for part in parts for student in self._named_in(part)}
        return found.pop() if len(found) == 1 else None

    def _named_in(self, part: str) -> set[Enrolled]:
        if moodle := _MOODLE.match(part):
            name, number = moodle.groups()
            participant = self._by_id.get(f"participant {number}")
            return participant or self._by_name.get(name_key(name), set())
        return {student for each in _ids_in(part) for student in self._by_id.get(each, ())}


def _ids_in(part: str) -> Iterator[str]:
    if blackboard := _BLACKBOARD.match(part):
        words = blackboard[0].rpartition("_attempt_")[0].split("_")
        yield from ("_".join(words[at:]) for at in range(1, len(words)))  # either may hold a "_"
    elif canvas := _CANVAS.match(part):
        yield canvas[1]
    else:
        yield from (it for it in _BETWEEN_WORDS.split(part) if len(it) >= _SHORTEST_BARE_ID)
