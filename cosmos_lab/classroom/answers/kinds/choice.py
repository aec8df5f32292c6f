"""Choose one answer."""

from collections.abc import Collection
from typing import Self

from cosmos_lab.classroom.answers.choice_key import ChoiceKey
from cosmos_lab.classroom.answers.keys import Raw, Verdict
from cosmos_lab.classroom.fields import Fields
from cosmos_lab.errors import CosmosError


class OneChoice(ChoiceKey):
    kind = "choice"
    is_picked = True

    @classmethod
    def from_fields(cls, fields: Fields, misconceptions: Collection[str]) -> Self:
        key = super().from_fields(fields, misconceptions)
        if len(key.answer) > 1:
            raise fields.mistake("It has several answers, so its kind is 'choices'")
        return key

    def judge(self, raw: Raw) -> Verdict:
        if not isinstance(raw, str) or not raw:
            raise CosmosError("Choose an answer first.")
        return Verdict(True) if raw in self.allowed else self._judge_picked([raw])
