"""Who is in the class, and which submissions are whose."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from cosmos_lab.classroom.gradebook.attribution.matching import Fit, Match, Matcher
from cosmos_lab.classroom.gradebook.attribution.submissions import NO_NAME, Submission
from cosmos_lab.classroom.gradebook.entered import digest
from cosmos_lab.classroom.gradebook.file_names import file_stem, numbered_apart
from cosmos_lab.classroom.gradebook.roster import Enrolled, Export
from cosmos_lab.classroom.work.names import name_key, name_words
from cosmos_lab.words import listed

_MOST_SUGGESTIONS = 3


class Doubt(NamedTuple):
    """Over whose some of a row's work is."""

    text: str
    lessons: Sequence[str]
    candidates: Sequence[Enrolled] = ()
    is_stranger: bool = False  # the name fits nobody on the roster
    is_pair: bool = False  # the candidates may have worked together


def student_ref(name: str, detail: str = "") -> str:
    """Stands for a student in a decision, which must hold no name."""
    return digest(name_key(name), detail)


def some_names(names: Iterable[str], most: int | None = None) -> str:
    """As a list in a sentence, which stays clear when each is like "Lovelace, Ada"."""
    shown = (every := list(names))[:most]
    shown += [f"{len(every) - len(shown)} more"] * (len(every) > len(shown))
    return "; ".join(shown) if any("," in name for name in shown) else listed(shown)


@dataclass
class Student:
    name: str
    id: str = ""
    submissions: dict[str, Submission] = field(default_factory=dict)  # by lesson
    flags: list[str] = field(default_factory=list)  # what the teacher should look into
    is_certain: bool = True  # that its submissions, and no others, are by one person
    signed: dict[str, str] = field(default_factory=dict)  # the name as it was typed, by lesson
    remarks: list[str] = field(default_factory=list)  # which need no looking into
    label: str = ""  # the name, with the ID if another student has that name too
    section: str = ""
    entry: Enrolled | None = None  # if this is the roster's row
    doubts: list[Doubt] = field(default_factory=list)
    ref: str = ""  # which the rows for one name share
    number: int = 1  # among those rows

    def __post_init__(self) -> None:
        self.label, self.ref = self.label or self.name, self.ref or student_ref(self.name)

    @property
    def spoken_name(self) -> str:
        return self.entry.spoken_name if self.entry else self.name

    @property
    def key(self) -> str:
        """No other row has it."""
        return f"{self.ref}-{self.number}"

    @property
    def notes(self) -> list[str]:
        of_work = (note for it in self.submissions.values() for note in (*it.remarks, *it.notes))
        return [*self.flags, *self.remarks, *of_work]

    @property
    def is_absent(self) -> bool:
        """Whether nothing that was handed in can be theirs."""
        return not self.submissions and self.is_certain

    def flag_as_uncertain(self, flag: str) -> None:
        self.is_certain = False
        if flag not in self.flags:
            self.flags.append(flag)


class _Claim(NamedTuple):
    """One of the names on a submission."""

    name: str
    submission: Submission

    @property
    def owner(self) -> Hashable:
        """None unless it has been settled."""
        return self.submission.owners.get(self.name)


class Register:
    def __init__(self, roster: Sequence[Enrolled] = (), exports: Sequence[Export] = ()) -> None:
        self.roster, self.exports = roster, exports
        self._matcher = Matcher(roster)
        self._uses = Counter(each.key for each in roster)

    @classmethod
    def of(cls, exports: Sequence[Export]) -> Self:
        """Of several, each is a class, whose section is its file's name unless it has its own.

        A student whom two of them list, with the same ID, is in the first.
        """
        if len(exports) > 1:
            names = numbered_apart(file_stem(Path(each.file).stem) for each in exports)
            exports = list(map(Export.with_section, exports, names))
        roster: dict[object, Enrolled] = {}
        for at, student in enumerate(each for export in exports for each in export.students):
            roster.setdefault((student.key, student.id or at), student)
        return cls(list(roster.values()), exports)

    def knows_most(self, names: Sequence[str]) -> bool:
        """Whether a list is of a class that is on the roster already."""
        return 2 * sum(map(self.knows, names)) >= len(names)

    def match(self, name: str) -> Match:
        return self._matcher.match(name)

    def partners_in(self, name: str) -> set[Enrolled]:
        return self._matcher.partners_in(name)

    def label(self, entry: Enrolled) -> str:
        detail = (entry.id or entry.section) if self._uses[entry.key] > 1 else ""
        return f"{entry.name} ({detail})" if detail else entry.name

    def ref(self, entry: Enrolled) -> str:
        detail = entry.id or entry.section * (self._uses[entry.key] > 1)
        return student_ref(entry.spoken_name, detail)

    def section_of(self, submission: Submission) -> str:
        """That of the first of its names to be on the roster."""
        people = (submission.owners.get(name) or self.identify(name) for name in submission.names)
        return next((who.section for who in people if isinstance(who, Enrolled)), "")

    def identify(self, name: str) -> Hashable:
        """Equal for names that are one student's."""
        return self._matcher.match(name).student or name_key(name)

    def knows(self, name: str) -> bool:
        """Whether it fits anyone on the roster."""
        return self._matcher.match(name).fit < Fit.HINT

    def students(self, submissions: Iterable[Submission]) -> list[Student]:
        """In the roster's order, and then the rest by name."""
        rows: defaultdict[Hashable, list[Student]] = defaultdict(list)
        enrolled = list(map(self._row_for, self.roster))
        for entry, row in zip(self.roster, enrolled, strict=True):
            rows[entry].append(row)
        submissions = sorted(
            submissions, key=lambda submission: (-submission.work.changed, submission.file)
        )
        others, places = [], Counter[Hashable](self.roster)
        for (who, lesson), claims in self._claims(submissions, rows).items():
            namesakes = rows[who]
            for at, (name, submission) in enumerate(claims):
                if submission.is_empty and at >= max(places[who], 1):
                    namesakes[0].remarks += [
                        _left_out_note(each.submission) for each in claims[at:]
                    ]
                    break
                if at == len(namesakes):
                    namesakes.append(_second_row(namesakes[0]) if at else Student(name))
                    others.append(namesakes[at])
                namesakes[at].submissions[lesson], namesakes[at].signed[lesson] = submission, name
        for who, namesakes in list(rows.items()):
            for student in namesakes:
                self._explain(student, who, rows)
            _flag_if_several(namesakes)
        nameless = [_nameless(submission) for submission in submissions if not submission.names]
        every = [*enrolled, *sorted(others, key=lambda each: name_words(each.name)), *nameless]
        uses = Counter[str]()
        for student in every:
            uses[student.ref] += 1
            student.number = uses[student.ref]
        return every

    def _row_for(self, entry: Enrolled) -> Student:
        label, ref = self.label(entry), self.ref(entry)
        return Student(
            entry.name, entry.id, label=label, section=entry.section, entry=entry, ref=ref
        )

    def _claims(
        self, submissions: list[Submission], rows: dict[Hashable, list[Student]]
    ) -> dict[tuple[Hashable, str], list[_Claim]]:
        """Each person's for each lesson, with the one that should stand for them first."""
        found: defaultdict[tuple[Hashable, str], list[_Claim]] = defaultdict(list)
        for submission in submissions:
            for claim in (_Claim(name, submission) for name in submission.names):
                who = claim.owner or self.identify(claim.name)
                found[who, submission.lesson].append(claim)
        settled: dict[tuple[Hashable, str], list[_Claim]] = {}
        for (who, lesson), claims in found.items():
            begun = [claim for claim in claims if not claim.submission.is_empty]
            rivals = {each for it in begun if not it.owner for each in self.match(it.name).others}
            # Two hand-ins, and another student who fits and has none: either could be theirs.
            is_contested = len(begun) > len(rows[who]) > 0 and any(
                (rival, lesson) not in found for rival in rivals
            )
            for claim in sorted(claims, key=self._claim_order):
                owner = name_key(claim.name) if is_contested and not claim.owner else who
                settled.setdefault((owner, lesson), []).append(claim)
        return settled

    def _claim_order(self, claim: _Claim) -> tuple[bool, bool, int]:
        is_loose = self._matcher.match(claim.name).fit == Fit.LOOSE
        return claim.submission.is_empty, is_loose, -claim.submission.parts_done

    def _explain(
        self, student: Student, who: Hashable, rows: dict[Hashable, list[Student]]
    ) -> None:
        """Say wherever the roster leaves room for doubt, on the rows of all who are concerned."""
        unsettled = {
            lesson: name
            for lesson, name in student.signed.items()
            if name not in student.submissions[lesson].owners
        }
        if not isinstance(who, Enrolled) and unsettled:
            student.name = student.label = min(unsettled.values(), key=_untidiness)
            student.ref = student_ref(student.name)
        for lesson, name in unsettled.items() if self.roster else ():
            match, file = self.match(name), student.submissions[lesson].file
            if not isinstance(who, Enrolled) and match.fit == Fit.HINT:
                student.doubts = [self._not_on_roster(name, list(student.signed))]
                student.flags = [student.doubts[0].text]
                continue
            fitting = [each for each in (*match.best, *match.others) if each != who]
            idle = [rows[each][0] for each in fitting if lesson not in rows[each][0].submissions]
            for other in idle:
                other.flag_as_uncertain(f"{file}, which is signed “{name}”, may be this student’s.")
            uploader, is_pair = student.submissions[lesson].uploader, bool(self.partners_in(name))
            if not isinstance(who, Enrolled):
                fitting = fitting[: 2 * _MOST_SUGGESTIONS]
                question = f"Is this {listed(map(self.label, fitting), 'or')}?"
                student.flag_as_uncertain(f"This name fits more than one student. {question}")
                text = f"{file} is signed with a name that fits more than one student."
                student.doubts.append(Doubt(text, [lesson], fitting, is_pair=is_pair))
            elif idle:
                rivals = [each.entry for each in idle[:_MOST_SUGGESTIONS] if each.entry]
                whose = listed(map(self.label, rivals), "or")
                text = f"{file}, which is signed “{name}”, could also be by {whose}."
                student.flag_as_uncertain(text)
                student.doubts.append(Doubt(text, [lesson], [who, *rivals], is_pair=is_pair))
            elif uploader and lesson not in rows[uploader][0].submissions:
                text = f"{file} is signed “{name}”, but {self.label(uploader)} handed it in."
                student.flags.append(text)
                student.doubts.append(Doubt(text, [lesson], [who, uploader], is_pair=True))
            elif match.fit == Fit.LOOSE:
                student.remarks.append(f"{file} is signed “{name}”, which fits nobody else.")

    def _not_on_roster(self, name: str, lessons: list[str]) -> Doubt:
        likely = self._matcher.suggestions(name)
        likely = likely if len(likely) <= _MOST_SUGGESTIONS else []
        guess = f" Is this {listed(map(self.label, likely), 'or')}?" if likely else ""
        return Doubt(f"Not on the roster.{guess}", lessons, likely, is_stranger=True)


def _second_row(first: Student) -> Student:
    return Student(first.name, section=first.section, ref=first.ref)


def _nameless(submission: Submission) -> Student:
    flag, lesson = f"There is no name on {submission.file}.", submission.lesson
    doubts = [Doubt(flag, [lesson])]
    return Student(NO_NAME, "", {lesson: submission}, [flag], is_certain=False, doubts=doubts)


def _left_out_note(submission: Submission) -> str:
    return f"{submission.file} has this name too, but no answers, so it is left out."


def _flag_if_several(namesakes: list[Student]) -> None:
    for student in namesakes if len(namesakes) > 1 else ():
        files = [submission.file for submission in student.submissions.values()]
        student.name, student.label = namesakes[0].name, namesakes[0].label
        student.flag_as_uncertain(
            f"{len(namesakes)} rows have this name, each with different work. Check whose is "
            f"whose. This row has {listed(files)}."
        )


def _untidiness(name: str) -> bool:
    """Of "ada lovelace" and "Ada Lovelace", show the second."""
    return name.islower() or name.isupper()
