"""Say whose each copy is, where the teacher has decided or a platform's file name tells."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from cosmos_lab.classroom.gradebook import entered
from cosmos_lab.classroom.gradebook.attribution.matching import Fit
from cosmos_lab.classroom.gradebook.attribution.submissions import NO_NAME, Copy, grouped, names_on
from cosmos_lab.classroom.gradebook.attribution.uploaders import Uploaders
from cosmos_lab.classroom.gradebook.entered import Entered, digest, key_of, mark_key
from cosmos_lab.classroom.gradebook.roster import Enrolled
from cosmos_lab.classroom.gradebook.students import Register, student_ref
from cosmos_lab.classroom.work.model import Work
from cosmos_lab.classroom.work.names import name_key
from cosmos_lab.words import listed


def owner_key(work: Work, name: str, made: Entered) -> str:
    """For the decision on who one name on one piece of work is."""
    return mark_key(work, "@owner", name_key(name), made)


def alias_key(name: str) -> str:
    """For the decision on who types a name that fits nobody, in any work."""
    return key_of("@alias", name_key(name))


def join_key(work: Work) -> str:
    return key_of(work.lesson, work.id, "@joins")


def work_ref(work: Work) -> str:
    return digest(work.lesson, work.id)


class Settler:
    """`applied` says in words what each decision that was used has done, by its key."""

    def __init__(self, copies: Sequence[Copy], register: Register, made: Entered) -> None:
        self._copies, self._register, self._made = copies, register, made
        self._uploaders = Uploaders(register.roster)
        self.applied: dict[str, str] = {}
        typed = {name for copy in copies for name in names_on(copy.work)}
        self._people: dict[str, tuple[Hashable, str]] = {  # each one's identity and name, by ref
            **{student_ref(name): (register.identify(name), name) for name in sorted(typed)},
            **{register.ref(each): (each, register.label(each)) for each in register.roster},
        }

    def groups(self) -> list[list[Copy]]:
        """The copies of each piece of work, with their `owners` filled in."""
        settled = []
        for group in grouped(self._joined()):
            ids = frozenset(chain.from_iterable(copy.work.ids for copy in group))
            is_named = any(names_on(copy.work) for copy in group)
            settled.append([self._settled(copy, ids, is_named) for copy in group])
        return settled

    def _joined(self) -> Iterator[Copy]:
        by_ref = {work_ref(copy.work): copy for copy in self._copies}
        for copy in self._copies:
            key = join_key(copy.work)
            for other in filter(None, map(by_ref.get, self._made[key].after(entered.JOINS))):
                self.applied[key] = f"{copy.file} is joined to {other.file}."
                ids = (copy.work.ids | other.work.ids) - {copy.work.id}
                copy = copy._replace(work=replace(copy.work, joined_ids=ids))
            yield copy

    def _settled(self, copy: Copy, ids: frozenset[str], is_named: bool) -> Copy:
        """A copy with no name follows the others, if any of them `is_named`."""
        if not (typed := names_on(copy.work)) and is_named:
            return copy
        names, whole = typed or [NO_NAME], replace(copy.work, joined_ids=ids - {copy.work.id})
        uploader = self._uploaders.of(copy.file)
        owners = dict(self._known_from_file(copy, names, uploader))
        for name in names:
            if decided := self._decided(copy.file, whole, name):
                (owners[name], _), *partners = decided
                owners |= {label: who for who, label in partners}
        signed = tuple(dict.fromkeys([*typed, *owners]))
        work = copy.work if list(signed) == typed else replace(copy.work, names=signed)
        return copy._replace(work=work, owners=owners, uploader=uploader)

    def _known_from_file(
        self, copy: Copy, names: list[str], uploader: Enrolled | None
    ) -> Iterable[tuple[str, Hashable]]:
        """A file's name settles a doubt, and never takes work from the one whom it is signed by."""
        matches = {name: self._register.match(name) for name in names}
        if copy.section:
            return [
                (name, each)
                for name, match in matches.items()
                for each in match.best
                if (each.section, each.name) == (copy.section, name)
            ]
        if not uploader:
            return []
        fitting = [name for name, it in matches.items() if it.student == uploader]
        fitting += [name for name, it in matches.items() if not it.student and uploader in it.best]
        if not fitting and len(names) == 1:
            match = matches[names[0]]
            fitting = names * (match.fit == Fit.HINT or uploader in match.others)
        # A partner who was typed in the same box is still in doubt.
        return [(name, uploader) for name in fitting[:1] if not self._register.partners_in(name)]

    def _decided(self, file: str, work: Work, name: str) -> list[tuple[Hashable, str]]:
        key = owner_key(work, name, self._made)
        if self._made[key].decision == entered.NOBODY:
            self.applied[key] = f"{file} does not count for “{name}”."
            return [(entered.NOBODY, name)]
        subject = file if name == NO_NAME else f"{file}, signed “{name}”,"
        if key not in self._made and not self._register.knows(name):
            key, subject = alias_key(name), f"“{name}”"
        refs = self._made[key].after(entered.BELONGS_TO)
        if people := [self._people[ref] for ref in refs if ref in self._people]:
            self.applied[key] = f"{subject} counts for {listed(label for _, label in people)}."
        return people
