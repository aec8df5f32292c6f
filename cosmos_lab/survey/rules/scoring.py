"""Keep score, for a game here or for one played with paper cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import add, sub

from cosmos_lab.arithmetic import plain_sum
from cosmos_lab.errors import CosmosError, one_of, quoted, true_or_false
from cosmos_lab.survey.rules.box import EVENTS, GOALS, LEGACY_POINTS, TARGETS, Goal
from cosmos_lab.survey.rules.month import Month
from cosmos_lab.survey.rules.plan import Counts, Plan, catches_too, why_not_plan, yields

Row = tuple[int, ...]  # objects, in the order of TARGETS

# A classification error swaps the two blue columns, and the two red ones.
MISTAKEN_FOR = (1, 0, 3, 2)
PER_POINT = tuple(target.per_point for target in TARGETS.values())


@dataclass(slots=True)
class Scorecard:
    """One player's objects and points, from `scorecard` or `Game.scorecard`. It never changes.

    `months` and `plans` are those observed, `goals` has the ids of the science goals, and `totals`
    the counts of `objects` in the same order. `full_year` doubles the goals.
    """

    goals: tuple[str, ...]
    full_year: bool
    months: tuple[Month, ...] = ()
    plans: tuple[Plan, ...] = ()
    _rows: tuple[Row, ...] = ()
    totals: Row = (0, 0, 0, 0)

    def __repr__(self) -> str:
        return f"<Scorecard: {self.points} points from {self.objects}>"

    @property
    def goal(self) -> str | None:
        """The id of the first science goal, or None if there is none."""
        return self.goals[0] if self.goals else None

    @property
    def extra_goals(self) -> tuple[str, ...]:
        """The ids of the science goals that were drawn after the first."""
        return self.goals[1:]

    @property
    def by_month(self) -> tuple[Counts, ...]:
        """For each month, the objects observed of each target, after any data errors."""
        return tuple(dict(zip(TARGETS, row, strict=True)) for row in self._rows)

    @property
    def objects(self) -> Counts:
        """The objects observed in all the months together, by target."""
        return dict(zip(TARGETS, self.totals, strict=True))

    @property
    def toos(self) -> tuple[str, ...]:
        """The event ids of the targets of opportunity that were observed, in order."""
        turns = zip(self.months, self.plans, strict=True)
        return tuple(month.event for month, plan in turns if catches_too(month, plan))

    @property
    def legacy(self) -> int:
        """The legacy score: the smallest of the four counts in `objects`."""
        return min(self.totals)

    @property
    def object_points(self) -> dict[str, int]:
        """The points that each target's objects earn, rounded down."""
        return {name: count // TARGETS[name].per_point for name, count in self.objects.items()}

    @property
    def too_points(self) -> int:
        """The points from all the targets of opportunity that were observed."""
        return sum(too.points for name in self.toos if (too := EVENTS[name].too))

    @property
    def goal_points(self) -> int:
        """The points of the goals that are met, less those of any extra goal that is not."""
        return sum(
            goal.points if meets(self, goal) else -goal.points * (index > 0)
            for index, goal in enumerate(goals_of(self))
        )

    @property
    def points(self) -> int:
        """All points but the legacy prize, which depends on the other players."""
        return sum(self.object_points.values()) + self.too_points + self.goal_points

    def after(self, month: Month, plan: Plan) -> "Scorecard":
        """A new scorecard with one more month observed. It does not check that `plan` is legal."""
        rows, totals = self._rows, self.totals
        if rows and EVENTS[month.event].last_month:
            kept = after_data_error(rows[-1], month)
            rows, totals = (*rows[:-1], kept), tuple(map(add, map(sub, totals, rows[-1]), kept))
        row = tuple(yields(month, plan))
        months, plans = (*self.months, month), (*self.plans, plan)
        totals = tuple(map(add, totals, row))
        return Scorecard(self.goals, self.full_year, months, plans, (*rows, row), totals)

    def with_goal(self, name: str) -> "Scorecard":
        """A new scorecard that also has the science goal with this id."""
        return replace(self, goals=(*self.goals, name))


def scorecard(
    months: Sequence[Month],
    plans: Sequence[Plan],
    goal: str | None = None,
    *,
    extra_goals: Sequence[str] = (),
    full_year: bool = False,
) -> Scorecard:
    """Score one player's months, with one plan for each, and return the `Scorecard`.

    `goal` and `extra_goals` are ids of science goals, and `full_year` doubles them. Raises
    `CosmosError` for an illegal plan, naming its month, and for an unknown or repeated goal.
    """
    check_list(months, Month)
    check_list(plans, Plan)
    if len(months) != len(plans):
        raise CosmosError(
            f"Give one plan for each month. The months number {len(months)}, "
            f"and the plans {len(plans)}."
        )
    card = Scorecard(_checked_goals(goal, extra_goals), true_or_false(full_year, "full_year"))
    for number, (month, plan) in enumerate(zip(months, plans, strict=True), start=1):
        if reason := why_not_plan(month, plan):
            raise CosmosError(f"Month {number}, {month!r}: {reason}")
        card = card.after(month, plan)
    return card


def goal_card(name: str, full_year: bool) -> Goal:
    goal, times = GOALS[name], 1 + full_year
    return Goal(
        goal.title, {what: times * n for what, n in goal.needs.items()}, times * goal.points
    )


def goals_of(card: Scorecard) -> list[Goal]:
    return [goal_card(name, card.full_year) for name in card.goals]


def meets(card: Scorecard, goal: Goal) -> bool:
    have = tally(card)
    return all(have[what] >= need for what, need in goal.needs.items())


def tally(card: Scorecard) -> dict[str, int]:
    """Everything that a goal can ask for."""
    return card.objects | {"toos": len(card.toos)}


def objects_worth(counts: Iterable[int]) -> float:
    """The points for a count of each target, with fractions."""
    return plain_sum(count / each for count, each in zip(counts, PER_POINT, strict=True))


def worth(month: Month, plan: Plan) -> float:
    """A plan's points, with fractions: object points are rounded down only at the end."""
    too = EVENTS[month.event].too
    objects = objects_worth(yields(month, plan))
    return objects + (too.points if too and catches_too(month, plan) else 0)


def legacy_prize(full_year: bool) -> int:
    return LEGACY_POINTS * (1 + full_year)


def legacy_needed(rivals: Sequence[int], par: int) -> int:
    """The legacy score that wins the prize: the best rival's, but never zero. Alone, it is par."""
    return max(*rivals, 1) if rivals else par


def legacy_winners(legacy_scores: Sequence[int], par: int) -> list[int]:
    needed = legacy_needed(legacy_scores if len(legacy_scores) > 1 else [], par)
    return [seat for seat, score in enumerate(legacy_scores) if score >= needed]


def after_data_error(last_month: Row, month: Month) -> Row:
    match EVENTS[month.event].last_month:
        case "halved":
            return tuple(count // 2 for count in last_month)
        case "swapped":
            return tuple(last_month[column] for column in MISTAKEN_FOR)
    return last_month


def check_list(items: object, kind: type) -> None:
    if not isinstance(items, Sequence) or not all(isinstance(item, kind) for item in items):
        raise CosmosError(f"Give the {kind.__name__.lower()}s as a list of {kind.__name__}s.")


def _checked_goals(goal: str | None, extra_goals: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(extra_goals, list | tuple):
        raise CosmosError(f"Give extra_goals as a list of goals, not {quoted(extra_goals)}.")
    if goal is None and extra_goals:
        raise CosmosError("Extra goals come after a first one. Give that as the goal.")
    goals = () if goal is None else tuple(one_of(g, GOALS, "goal") for g in (goal, *extra_goals))
    if len(set(goals)) < len(goals):
        raise CosmosError("The box has one of each goal. List each only once.")
    return goals
