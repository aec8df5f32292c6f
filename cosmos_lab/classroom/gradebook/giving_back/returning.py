"""Which student of a live class is given which page."""

from collections import Counter, defaultdict

from cosmos_lab.classroom.class_file import ClassFile, Member
from cosmos_lab.classroom.gradebook.giving_back.feedback_pages import class_feedback, page_html
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.students import Student


def pages_for_class(book: GradebookModel, live: ClassFile) -> dict[str, str]:
    """By each member's id."""
    readers = _readers(book, live)
    return {
        readers[each.student.key].id: page_html(each)
        for each in class_feedback(book)
        if each.student.key in readers
    }


def without_a_page(book: GradebookModel) -> list[str]:
    """The names of those in its live classes who have work, but whose page is in doubt."""
    names: list[str] = []
    for live in book.live_classes.values():
        readers = set(_readers(book, live).values())
        workers = dict.fromkeys(member for member, _ in live.work)
        names += [member.name for member in workers if member not in readers]
    return names


def _readers(book: GradebookModel, live: ClassFile) -> dict[str, Member]:
    """By each row's key: the one member whose own work is in that row, and in no other."""
    senders: defaultdict[str, set[Member]] = defaultdict(set)
    for member, work in live.work:
        for each in work.ids:
            senders[each].add(member)
    pairs = {
        (student.key, member)
        for student in book.students
        for lesson, submission in student.submissions.items()
        for each in submission.work.ids
        for member in senders[each]
        if member.name == student.signed.get(lesson) and _is_named(book, student, member.name)
    }
    uses = Counter(part for pair in pairs for part in pair)
    return {key: member for key, member in pairs if uses[key] == uses[member] == 1}


def _is_named(book: GradebookModel, student: Student, name: str) -> bool:
    """A name that fits nobody is on a roster's row only because the teacher has said so."""
    if not student.entry:
        return False
    return student.entry in book.register.match(name).best or not book.register.knows(name)
