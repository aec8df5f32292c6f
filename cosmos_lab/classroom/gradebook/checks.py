"""What the teacher should look into, each with the ways in which it can be settled."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple

from cosmos_lab.classroom.gradebook import entered
from cosmos_lab.classroom.gradebook.attribution import settling
from cosmos_lab.classroom.gradebook.attribution.submissions import NO_NAME, Submission
from cosmos_lab.classroom.gradebook.entered import key_of
from cosmos_lab.classroom.gradebook.model import GradebookModel, mode_key
from cosmos_lab.classroom.gradebook.students import Student, some_names
from cosmos_lab.classroom.lessons.lesson_file import is_optional
from cosmos_lab.words import counted, listed

Kind = Literal["whose", "twice", "test", "file", "absent", "note", "settled"]
Decisions = Mapping[str, str]  # by key. An empty one is withdrawn.

HEADINGS: dict[Kind, str] = {
    "whose": "Whose work is this?",
    "twice": "Two pieces of work for one lesson",
    "test": "Was it a test?",
    "file": "Files that were not marked",
    "absent": "Nothing handed in",
    "note": "Notes on work",
    "settled": "Settled",
}
_MOST_NAMED = 4
_WAYS = {True: "a test", False: "practice"}


class Option(NamedTuple):
    label: str
    decisions: Decisions


class Check(NamedTuple):
    kind: Kind
    subject: str
    text: str
    options: Sequence[Option] = ()
    owner_keys: Sequence[str] = ()  # if she can give the work to anyone, by `belongs_to`
    student: str = ""  # the key of the row that it is about

    @property
    def key(self) -> str:
        """It changes with the facts, so that a check that was ignored comes back when they do."""
        return key_of("@check", self.kind, self.subject, self.student, words=self.text)


def checks(book: GradebookModel) -> list[Check]:
    """In the order of `HEADINGS`."""
    every = [
        *(check for student in book.students for check in _about(book, student)),
        *_twice(book),
        *_tests(book),
        *(Check("file", file, reason) for file, reason in book.problems),
    ]
    found = [_settled(text, {key: ""}) for key, text in book.applied.items()]
    for check in {each.key: each for each in every}.values():
        if check.kind == "settled":
            found.append(check)
        elif book.entered[check.key].decision == entered.IGNORED:
            found.append(_settled(f"Ignored: {check.subject}. {check.text}", {check.key: ""}))
        else:
            ignore = Option("Ignore", {check.key: entered.IGNORED})
            found.append(check._replace(options=[*check.options, ignore]))
    return sorted(found, key=lambda check: list(HEADINGS).index(check.kind))


def belongs_to(keys: Sequence[str], *refs: str) -> Decisions:
    return dict.fromkeys(keys, " ".join([entered.BELONGS_TO, *refs]))


def owner_key(book: GradebookModel, student: Student, lesson: str) -> str:
    work = student.submissions[lesson].work
    return settling.owner_key(work, student.signed.get(lesson, NO_NAME), book.entered)


def _settled(text: str, decisions: Decisions) -> Check:
    return Check("settled", "", text, [Option("Reopen", decisions)])


def _about(book: GradebookModel, student: Student) -> Iterator[Check]:
    yield from _whose(book, student)
    for submission in student.submissions.values():
        for note in submission.notes:
            yield Check("note", student.label, note, student=student.key)
    keys = {lesson: book.lesson_key(student, lesson) for lesson in book.lessons}
    if excused := [it for it in keys if book.entered[keys[it]].decision == entered.EXCUSED]:
        titles = _titles(book, excused)
        withdrawn = {keys[lesson]: "" for lesson in excused}
        yield _settled(f"{student.label} is excused from {titles}.", withdrawn)
    unmarked = [it for it in keys if it not in excused and book.entered[keys[it]].mark is None]
    owed = [it for it in unmarked if not is_optional(it)]
    if student.is_absent and owed:
        excuse = Option("Excuse", {keys[lesson]: entered.EXCUSED for lesson in owed})
        text = f"Nothing for {_titles(book, owed)}."
        yield Check("absent", student.label, text, [excuse], student=student.key)


def _titles(book: GradebookModel, lessons: list[str]) -> str:
    return listed(f"“{book.lessons[lesson].title}”" for lesson in lessons)


def _whose(book: GradebookModel, student: Student) -> Iterator[Check]:
    register = book.register
    for doubt in student.doubts:
        own = [owner_key(book, student, lesson) for lesson in doubt.lessons]
        # A name that fits nobody is settled for the hand-ins of later weeks too.
        is_alias = doubt.is_stranger and not any(key in book.entered for key in own)
        keys = [settling.alias_key(student.name)] if is_alias else own
        refs = {register.label(each): register.ref(each) for each in doubt.candidates}
        options = [Option(f"This is {name}", belongs_to(keys, ref)) for name, ref in refs.items()]
        if doubt.is_pair:
            options.insert(0, Option("They worked together", belongs_to(keys, *refs.values())))
        options.append(Option("Leave out", dict.fromkeys(own, entered.NOBODY)))
        yield Check("whose", student.label, doubt.text, options, keys, student.key)


def _twice(book: GradebookModel) -> Iterator[Check]:
    rows: defaultdict[tuple[str, str], list[Student]] = defaultdict(list)
    for student in book.students:
        for lesson in student.signed:
            rows[student.ref, lesson].append(student)
    for (_, lesson), namesakes in rows.items():
        if len(namesakes) < 2 or any(each.doubts for each in namesakes):
            continue
        pieces = [each.submissions[lesson] for each in namesakes]
        keys = [owner_key(book, each, lesson) for each in namesakes]
        options = [
            Option(f"Use {at + 1}", {key: entered.NOBODY for key in keys if key != keys[at]})
            for at in range(min(len(keys), _MOST_NAMED))
        ]
        # Joining a pair's work to one partner's own would change the other's marks. Nor can
        # work on two versions be joined, since they were asked different questions.
        groups = {frozenset(map(book.register.identify, it.names[1:])) for it in pieces}
        if len(groups) == len({it.work.lesson for it in pieces}) == 1:
            joins = f"{entered.JOINS} {settling.work_ref(pieces[0].work)}"
            options.append(Option("Join", {settling.join_key(it.work): joins for it in pieces[1:]}))
        lines = (f"{at}. {_described(piece)}" for at, piece in enumerate(pieces, 1))
        text = "\n".join([f"{book.lessons[lesson].title}:", *lines])
        yield Check("twice", namesakes[0].label, text, options, keys[-1:], namesakes[-1].key)


def _described(piece: Submission) -> str:
    answers = sum(each.outcome != "blank" for each in piece.results.values())
    return f"{piece.file}, signed “{listed(piece.names)}”, with {counted(answers, 'answer')}"


def _tests(book: GradebookModel) -> Iterator[Check]:
    """A hand-in can be edited to say that it was a test, which turns a second try into a first."""
    for (lesson, spec), section in product(book.lessons.items(), ["", *book.sections]):
        if mode := book.entered[key := mode_key(lesson, section)].decision:
            where = f" in {section}" if section else ""
            yield _settled(f"{spec.title} was {_WAYS[mode == entered.TEST]}{where}.", {key: ""})
    said: defaultdict[tuple[str, str], dict[bool, list[str]]] = defaultdict(dict)
    for student in book.students:
        for lesson, submission in student.submissions.items():
            items, answers = book.spec_of(submission).items, submission.work.answers
            practised = (it for it in answers if it in items and items[it].mode == "practice")
            for in_test in {answers[name].in_test for name in practised}:
                said[lesson, student.section].setdefault(in_test, []).append(student.label)
    for (lesson, section), who in said.items():
        if len(who) < 2 or book.mode_of(lesson, section):
            continue
        few, many = sorted(who, key=lambda in_test: (len(who[in_test]), not in_test))
        names = some_names(who[few], _MOST_NAMED)
        text = (
            f"Answers from {names} say that this was {_WAYS[few]}, and answers from "
            f"{counted(len(who[many]), 'student')} say that it was {_WAYS[many]}. "
            "In a test the last answer earns a whole mark. For now each is taken at its word."
        )
        key, subject = mode_key(lesson, section), [book.lessons[lesson].title, section]
        options = [
            Option("It was practice", {key: entered.PRACTICE}),
            Option("It was a test", {key: entered.TEST}),
        ]
        yield Check("test", " · ".join(filter(None, subject)), text, options)
