"""A teacher's own lessons in a live class, which keeps each as the code of its link."""

from collections.abc import Iterable
from functools import lru_cache

from cosmos_lab.classroom.lessons.lesson_file import full_title
from cosmos_lab.classroom.own_lessons import links
from cosmos_lab.classroom.own_lessons.as_given import GivenStep, given_steps, spec_of
from cosmos_lab.classroom.own_lessons.record import read_file
from cosmos_lab.errors import CosmosError
from cosmos_lab.server import limits
from cosmos_lab.server.outlines import Outline, OutlineStep


def outline_in_file(name: str, text: str) -> Outline:
    """Refuses a file that is damaged, or a lesson that is not finished."""
    return _outline(links.code_of(read_file(name, text.encode(errors="replace"))))


def own_outlines(codes: Iterable[str]) -> dict[str, Outline]:
    """By id. Of two with one id, whose steps' text may differ, the later. Refuses a damaged one."""
    return {outline.spec.id: outline for outline in map(_outline, codes)}


def within_limits(codes: Iterable[str]) -> tuple[str, ...]:
    """One for each lesson. Refuses too many, too much, or one that is damaged."""
    listed = list(dict.fromkeys(codes))
    kept = [it.link_code for it in own_outlines(listed[: 2 * limits.MOST_LESSONS]).values()]
    if len(kept) > limits.MOST_LESSONS or sum(map(len, kept)) > limits.LARGEST_OWN_LESSONS:
        raise CosmosError(
            "This class has no room for that lesson.", "Remove some pictures, or start a new class."
        )
    return tuple(kept)


@lru_cache(maxsize=256)
def _outline(code: str) -> Outline:
    lesson = links.lesson_in(code)
    spec = spec_of(lesson)

    def outline_step(step: GivenStep) -> OutlineStep:
        questions = [it.id for it in spec.items.values() if (it.test or it.id) in step.asks]
        return OutlineStep(step.title, questions)

    steps = list(map(outline_step, given_steps(lesson)))
    return Outline(spec, links.PAGE, f"{full_title(spec)} (version {spec.id[-6:]})", steps, code)
