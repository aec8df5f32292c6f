"""What the kinds of question that show choices have in common."""

import re
from collections.abc import Collection
from typing import ClassVar, Self

from cosmos_lab.classroom.answers.keys import AnswerKey, Verdict, WorksheetSpace, read_mistakes
from cosmos_lab.classroom.fields import Fields
from cosmos_lab.errors import CosmosError, quoted
from cosmos_lab.questions.question import jumbled


class ChoiceKey(AnswerKey):
    """In a lesson's file, choices are written as words, or as a table of words by id."""

    key_fields: ClassVar[tuple[str, ...]] = ("answer", "allowed", "wrong")
    worksheet_space: ClassVar[WorksheetSpace] = "tick-boxes"

    @classmethod
    def from_fields(cls, fields: Fields, misconceptions: Collection[str]) -> Self:
        wording: dict[str, str] = {}

        def choices_in(table: Fields, name: str = "answer") -> tuple[str, ...]:
            if isinstance(given := table.take(name), dict) and given:
                return _with_ids(table.table(name), wording)
            return tuple(wording.get(each, each) for each in table.texts(name))

        right, mistakes = choices_in(fields), read_mistakes(fields, misconceptions, choices_in)
        has_allowed = "allowed" in cls.key_fields and fields.take("allowed", ())
        allowed = choices_in(fields, "allowed") if has_allowed else ()
        key = cls(right, mistakes, allowed=allowed, wording=wording)
        if len(set(key.choices)) < max(len(key.choices), 2):
            raise fields.mistake("Give it two or more choices, all different")
        if muddled := [each for each in key.choices if wording.get(each, each) != each]:
            raise fields.mistake(f"{quoted(muddled[0])} is one choice’s id and another’s words")
        return key

    @property
    def choices(self) -> tuple[str, ...]:
        every = [*self.answer, *self.allowed, *(mistake.answer[0] for mistake in self.mistakes)]
        return jumbled(every, "".join(sorted(every)))

    def _judge_picked(self, picked: list[str]) -> Verdict:
        if unknown := set(picked) - set(self.choices):
            raise CosmosError(f"{quoted(min(unknown))} is not one of this question’s choices.")
        if made := [mistake for mistake in self.mistakes if mistake.answer[0] in picked]:
            return Verdict.wrong(made)
        if missing := set(self.answer) - set(picked):
            return Verdict(False, f"All that you chose is right. Find {len(missing)} more.")
        return Verdict(True)


def _with_ids(choices: Fields, wording: dict[str, str]) -> tuple[str, ...]:
    """Return their words, and add them to `wording`."""
    for name in choices.names:
        if not re.fullmatch(r"[\w-]{1,40}", name):
            raise choices.mistake("An id is up to 40 letters, digits and hyphens")
        if not (words := choices.text(name)):
            raise choices.mistake(f"{quoted(name)} is empty")
        if wording.setdefault(name, words) != words:
            raise choices.mistake(f"Another choice has the id {quoted(name)}")
    return tuple(wording[name] for name in choices.names)
