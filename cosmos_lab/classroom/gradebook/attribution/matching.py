"""Which students on a roster a typed name could belong to."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cosmos_lab.classroom.gradebook.roster import Enrolled
from cosmos_lab.classroom.work.names import name_key, name_words

Words = tuple[str, ...]

_BETWEEN_PARTNERS = re.compile(r"[&+/;]|\band\b", re.IGNORECASE)
_WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"})
_A_SLIP = 0.85  # "Jun Qill" is 0.94 like "Jun Quill", and 0.71 like "Jun Li"


class Fit(IntEnum):
    """How well a typed name fits a student, from best to worst."""

    EXACT = 0  # but for case and spacing
    RESPELT = 1  # the same words, but for accents, punctuation and order
    SHORTENED = 2  # two or more of the student's words, which may include a preferred name
    LOOSE = 3  # a first name alone, initials, or more words than the roster has
    HINT = 4  # a surname alone, which is never enough


class Match(NamedTuple):
    best: tuple[Enrolled, ...] = ()  # those between whom the name cannot decide
    fit: Fit = Fit.HINT
    others: tuple[Enrolled, ...] = ()  # whom it fits less well

    @property
    def student(self) -> Enrolled | None:
        """None unless there is just one."""
        return self.best[0] if len(self.best) == 1 and self.fit < Fit.HINT else None


class Matcher:
    def __init__(self, roster: Sequence[Enrolled]) -> None:
        self._order = {each: at for at, each in enumerate(roster)}
        self._by_clue: defaultdict[str, set[Enrolled]] = defaultdict(set)
        self._matches: dict[str, Match] = {}
        self._plain = {
            each
            for each in roster
            if _is_plain(each.name) and not each.other_names + each.preferred
        }
        for each in roster:
            for clue in _clues(each.name, *each.other_names, *each.preferred):
                self._by_clue[clue].add(each)

    def match(self, typed: str) -> Match:
        if typed not in self._matches:
            self._matches[typed] = self._match(typed)
        return self._matches[typed]

    def suggestions(self, typed: str) -> list[Enrolled]:
        """Those who share the rarest of its words, or of them the ones that it nearly spells."""
        sharers = filter(None, map(self._by_clue.get, name_words(typed)))
        fewest = min(sharers, key=len, default=None)
        rarest = self._sorted(fewest or ())
        spellings = {each: " ".join(name_words(each.spoken_name)) for each in rarest}
        close = get_close_matches(" ".join(name_words(typed)), spellings.values(), cutoff=_A_SLIP)
        return [each for each in rarest if spellings[each] in close] or rarest

    def _match(self, typed: str) -> Match:
        fits = {each: fit for each in self._near(typed) if (fit := _fit(typed, each)) is not None}
        fit = min(fits.values(), default=Fit.HINT)
        # Only a whole name outranks another student's claim.
        best = tuple(each for each in fits if fits[each] == fit or fit > Fit.RESPELT)
        if said := tuple(e for e in best if name_key(typed) in map(name_key, e.other_names)):
            # The teacher has said who types this, which settles it between namesakes.
            return Match(said if len({each.key for each in best}) == 1 else best, fit)
        others = {each for each in fits if fits[each] < Fit.LOOSE} | self.partners_in(typed)
        return Match(best, fit, tuple(self._sorted(others.difference(best))))

    def _near(self, typed: str) -> list[Enrolled]:
        """All whom it could fit. In a large school most who share one word of it cannot."""
        words = {word for each in _spellings(typed) for word in each} if _is_plain(typed) else ()
        shared = Counter[Enrolled]()
        for clue in _clues(typed):
            shared.update(dict.fromkeys(self._by_clue.get(clue, ()), 1 if clue in words else 2))
        return self._sorted(it for it, n in shared.items() if n > 1 or it not in self._plain)

    def partners_in(self, typed: str) -> set[Enrolled]:
        """Whom the parts fit, where a pair has typed "Ann Lee & Bob" in one box."""
        parts = _BETWEEN_PARTNERS.split(typed)
        matches = map(self.match, parts) if len(parts) > 1 else ()
        return {each for match in matches if match.fit < Fit.HINT for each in match.best}

    def _sorted(self, students: Iterable[Enrolled]) -> list[Enrolled]:
        return sorted(students, key=self._order.__getitem__)


def _fit(typed: str, student: Enrolled) -> Fit | None:
    whole_names = (student.name, *student.other_names)
    if name_key(typed) in (student.key, *map(name_key, whole_names)):
        return Fit.EXACT
    fits = [
        _fit_of_words(words, name, extra)
        for words, name in product(_spellings(typed), _spellings(student.spoken_name))
        for extra in {(), *_spellings(*student.other_names, *student.preferred)}
    ]
    for words, name in product(_spellings(typed), _spellings(*whole_names)):
        if sorted(words) == sorted(name) or _run_together(words) & _run_together(name):
            return Fit.RESPELT
    return min((fit for fit in fits if fit is not None), default=None)


def _fit_of_words(typed: Words, name: Words, other_name: Words) -> Fit | None:
    known = (*name, *(word for word in other_name if word not in name))
    if len(typed) == 1:
        is_first_name = typed in (name[:1], other_name[:1])
        return Fit.LOOSE if is_first_name else Fit.HINT if typed[0] in known else None
    if other_name and typed[:-1] == other_name and typed[-1] in _endings(name):
        return Fit.SHORTENED
    if _is_within(typed, known):
        return Fit.SHORTENED if set(typed) <= set(known) else Fit.LOOSE
    return Fit.LOOSE if _is_within(name, typed if len(name) > 1 else typed[:1]) else None


def _is_within(few: Words, many: Words) -> bool:
    """Whether each of `few` is, or is the initial of, a different one of `many`."""
    left = list(many)
    for word in sorted(few, key=_is_initial):
        found = [each for each in left if word == (each[0] if _is_initial(word) else each)]
        if not found:
            return False
        left.remove(found[0])
    return not all(map(_is_initial, few))


def _is_plain(name: str) -> bool:
    """Whether it is two or more different words, with no initial."""
    return all(len(set(it)) > 1 and not any(map(_is_initial, it)) for it in _spellings(name))


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.islower()  # 王 is a whole name


@lru_cache(maxsize=2**14)
def _spellings(*names: str) -> frozenset[Words]:
    """Müller is typed as Muller, and as Mueller."""
    lower = (unicodedata.normalize("NFC", name).lower() for name in names)
    both = (each for name in lower for each in (name, name.translate(_WRITTEN_OUT)))
    return frozenset(tuple(words) for words in map(name_words, both) if words)


def _run_together(words: Words) -> set[str]:
    """Without spaces, starting from each word in turn, as 王小明 does from 小明 王."""
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def _endings(words: Words) -> set[str]:
    """What the surname might be without its spaces, as Vandyke for Van Dyke."""
    return {"".join(words[at:]) for at in range(1, len(words))}


def _clues(*names: str) -> set[str]:
    """A name shares at least one of these with any student that it fits."""
    parts = (each for words in _spellings(*names) for each in (*words, *_run_together(words)))
    return {*map(name_key, names), *parts}
