"""Choose every answer that is right."""

from cosmos_lab.classroom.answers.choice_key import ChoiceKey
from cosmos_lab.classroom.answers.keys import Raw, Verdict
from cosmos_lab.errors import CosmosError


class ManyChoices(ChoiceKey):
    kind = "choices"
    is_picked = True
    guide_tag = "choose all that are right"
    worksheet_instruction = "Choose all that are right."

    def judge(self, raw: Raw) -> Verdict:
        if not isinstance(raw, list) or not raw:
            raise CosmosError("Choose at least one answer first.")
        return self._judge_picked(raw)

    def worded(self, raw: Raw) -> Raw:
        raw = super().worded(raw)
        return sorted(set(raw)) if isinstance(raw, list) else raw
