"""Strategies put together from menus."""

from dataclasses import dataclass

from cosmos_lab.errors import CosmosError, one_of, quoted
from cosmos_lab.survey.rules.box import TARGETS
from cosmos_lab.survey.rules.month import NIGHTS, Month
from cosmos_lab.survey.rules.plan import Plan, chase_nights, survey_hours, why_not_target
from cosmos_lab.survey.rules.scoring import Scorecard, goals_of

AIMS = {
    "my-goal": "My goal",
    "lowest-count": "My lowest count",
    "most-points": "Most points",
    **{name: target.title for name, target in TARGETS.items()},
}
_IN_A_NAME = AIMS | {"my-goal": "Goal", "lowest-count": "Lowest count"}


@dataclass(frozen=True)
class Recipe:
    """What dark nights get, what bright nights get, and whether to chase ToOs.

    An aim that is banned tonight, or a goal that needs no more, gives way to the most points.
    """

    dark: str = "my-goal"
    bright: str = "lowest-count"
    chase: bool = True

    def __post_init__(self) -> None:
        one_of(self.dark, AIMS, "aim")
        one_of(self.bright, AIMS, "aim")
        if not isinstance(self.chase, bool):
            raise CosmosError(f"chase must be True or False, not {quoted(self.chase)}.")

    @property
    def name(self) -> str:
        titles = (_IN_A_NAME[aim] for aim in dict.fromkeys((self.dark, self.bright)))
        aims = " + ".join(titles).capitalize()
        return aims if self.chase else f"{aims}, no chasing"

    def plan(self, month: Month, card: Scorecard) -> Plan:
        nights = chase_nights(month) if self.chase else []
        too_night = min(nights, key=lambda night: month.blocks[night].dark, default=None)
        counts = card.objects
        targets = []
        for night in NIGHTS:
            dark = month.blocks[night].dark
            allowed = [name for name in TARGETS if not why_not_target(month, night, name)]
            wanted = _wanted(self.dark if dark else self.bright, allowed, counts, card)
            target = _best_paid(wanted or allowed, dark, counts)
            counts[target] += survey_hours(month, night, too_night) * TARGETS[target].per_hour(dark)
            targets.append(target)
        return Plan(targets, too_night)


def _wanted(aim: str, allowed: list[str], counts: dict[str, int], card: Scorecard) -> list[str]:
    if aim == "my-goal":
        needs = goals_of(card)[0].needs
        return [name for name in allowed if counts[name] < needs.get(name, 0)]
    if aim == "lowest-count":
        lowest = min(counts[name] for name in allowed)
        return [name for name in allowed if counts[name] == lowest]
    return [name for name in allowed if aim in (name, "most-points")]


def _best_paid(targets: list[str], dark: bool, counts: dict[str, int]) -> str:
    """Of two that pay alike, the one with the lower count."""
    return max(
        targets, key=lambda t: (TARGETS[t].per_hour(dark) / TARGETS[t].per_point, -counts[t])
    )
