"""The best that a hand allows, with hindsight: an integer program, solved exactly by HiGHS."""

from collections.abc import Mapping, Sequence

from cosmos_lab.errors import CosmosError, whole_number
from cosmos_lab.survey.analysis.integer_program import IntegerProgram, Sum
from cosmos_lab.survey.rules.box import EVENTS, TARGETS
from cosmos_lab.survey.rules.month import Month, divide_rounding_up
from cosmos_lab.survey.rules.plan import (
    NO_PLAN,
    Plan,
    aims_of,
    chase_nights,
    plan_of,
    survey_hours,
    why_not_target,
    yields,
)
from cosmos_lab.survey.rules.scoring import (
    MISTAKEN_FOR,
    PER_POINT,
    Scorecard,
    check_list,
    goals_of,
    legacy_prize,
    scorecard,
)

MOST_MONTHS = 12
_UNIT = 50  # objects: a hard-drive error can halve a hundred
_OUTWEIGHS_LIKENESS = 16  # more than a month has choices
LEGACY = "legacy"  # the prize's name, among those of the goals


def best_plans(
    months: Sequence[Month],
    goal: str | None = None,
    rival_legacy: int | None = None,
    *,
    extra_goals: Sequence[str] = (),
    full_year: bool = False,
) -> list[Plan]:
    """A plan for each of up to twelve months, which together score as much as any can.

    The legacy prize counts if the legacy score reaches `rival_legacy`. With None there is no prize.
    The goals and `full_year` are as for `scorecard`. A bad argument is a `CosmosError`.
    Which of several equally good lists is returned may differ between computers.
    """
    check_list(months, Month)
    if len(months) > MOST_MONTHS:
        raise CosmosError(
            f"A game has at most {MOST_MONTHS} months, not {len(months)}. Give fewer."
        )
    if rival_legacy is not None:
        rival_legacy = whole_number(rival_legacy, 0, 1_000_000, "The rival's legacy score")
    blank = scorecard([], [], goal, extra_goals=extra_goals, full_year=full_year)
    return best_finish(blank, months, [], rival_legacy)


def best_finish(
    blank: Scorecard,
    months: Sequence[Month],
    played: Sequence[Plan],
    rival_legacy: int | None,
    like: Plan | None = None,
    worth: Mapping[str, int] | None = None,
) -> list[Plan]:
    """The plans that were `played`, and the best ones for the months after them.

    Of equally good ones, the next month's is as `like` another plan as it can be. `worth` gives
    some goals, or the `LEGACY` prize, other points than their own.
    """
    program = IntegerProgram()
    choices = [_Choices(program, month) for month in months[len(played) :]]
    rows: list[list[Sum]] = [
        [n // _UNIT for n in yields(*turn)] for turn in zip(months, played, strict=False)
    ]
    rows += [each.counts() for each in choices]
    totals = dict(zip(TARGETS, _totals(rows, months), strict=True))
    toos: list[Sum] = [plan.too_night is not None for plan in played]
    toos += [each.chased() for each in choices]

    points: Sum = sum(
        caught * too.points
        for month, caught in zip(months, toos, strict=True)
        if (too := EVENTS[month.event].too)
    )
    for total, per_point in zip(totals.values(), PER_POINT, strict=True):
        whole = program.variable(1000)
        program.at_most(whole * (per_point // _UNIT), total)
        points += whole
    prizes = prize_points(blank) | dict(worth or {})
    for name, goal in zip(blank.goals, goals_of(blank), strict=True):
        met = program.variable()
        for what, need in goal.needs.items():
            if what == "toos":
                program.at_most(met * need, sum(toos) + sum(month.too_taken for month in months))
            else:
                program.at_most(met * (need // _UNIT), totals[what])
        points += met * prizes[name]
    if rival_legacy is not None:
        won = program.variable()
        for total in totals.values():
            program.at_most(won * divide_rounding_up(max(rival_legacy, 1), _UNIT), total)
        points += won * prizes[LEGACY]
    program.maximize(points * _OUTWEIGHS_LIKENESS + choices[0].likeness(like) if like else points)
    return [*played, *(each.plan() for each in choices)]


def prize_points(card: Scorecard) -> dict[str, int]:
    """What winning each prize adds to the total. An extra goal also stops costing its points."""
    goals = enumerate(zip(card.goals, goals_of(card), strict=True))
    points = {name: goal.points * (2 if index else 1) for index, (name, goal) in goals}
    return points | {LEGACY: legacy_prize(card.full_year)}


class _Choices:
    """One month's variables. More objects never cost points, so every block gets a target."""

    def __init__(self, program: IntegerProgram, month: Month) -> None:
        self._program, self._month = program, month
        # For each block, whether it gives hours to the ToO, and target.
        self._picks = {
            (block, chases, target): program.variable()
            for block in range(len(month.blocks))
            if month.blocks[block].hours
            for chases in ([False, True] if block in chase_nights(month) else [False])
            for target in TARGETS
            if not why_not_target(month, block, target)
        }
        for block in {block for block, _, _ in self._picks}:
            program.equal(sum(v for key, v in self._picks.items() if key[0] == block), 1)
        if chase_nights(month):
            program.at_most(self.chased(), 1)

    def chased(self) -> Sum:
        return sum(pick for (_, chases, _), pick in self._picks.items() if chases)

    def likeness(self, plan: Plan) -> Sum:
        aims = aims_of(self._month, plan)
        same_targets = (v for (block, _, target), v in self._picks.items() if aims[block] == target)
        same_night = (v for key, v in self._picks.items() if key[:2] == (plan.too_night, True))
        return sum(same_targets) + (-self.chased() if plan.too_night is None else sum(same_night))

    def counts(self) -> list[Sum]:
        return [self._count(name) for name in TARGETS]

    def plan(self) -> Plan:
        aims, too_night = [*NO_PLAN.targets, *[None] * len(self._month.received)], None
        for (block, chases, target), pick in self._picks.items():
            if self._program.value(pick):
                too_night = block if chases else too_night
                aims[block] = target if survey_hours(self._month, block, too_night) else None
        return plan_of(aims, too_night)

    def _count(self, name: str) -> Sum:
        month = self._month
        hundreds: Sum = 0
        for (block, chases, target), pick in self._picks.items():
            if target == name:
                hours = survey_hours(month, block, block if chases else None)
                rate = TARGETS[name].per_hour(month.blocks[block].dark)
                hundreds += pick * (hours * rate // 100)
        times, over = EVENTS[month.event].multiplier
        if times != over:
            rounded_up = self._program.variable(1000)
            self._program.at_most(rounded_up * over, hundreds * times + (over - 1))
            hundreds = rounded_up
        return hundreds * (100 // _UNIT)


def _totals(rows: list[list[Sum]], months: Sequence[Month]) -> list[Sum]:
    for earlier, month in enumerate(months[1:]):
        match EVENTS[month.event].last_month:
            case "halved":
                rows[earlier] = [count * 0.5 for count in rows[earlier]]
            case "swapped":
                rows[earlier] = [rows[earlier][column] for column in MISTAKEN_FOR]
    return [sum(row[column] for row in rows) for column in range(len(TARGETS))]
