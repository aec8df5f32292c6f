"""Say in one sentence why a month's plan cost points, with its astronomy."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cosmos_lab.survey import phrases
from cosmos_lab.survey.analysis.judge import Stake
from cosmos_lab.survey.analysis.solver import LEGACY
from cosmos_lab.survey.rules.box import EVENTS, TARGETS, TimeCard
from cosmos_lab.survey.rules.month import Month
from cosmos_lab.survey.rules.plan import Plan, aims_of, catches_too, plan_of, survey_hours, yields
from cosmos_lab.survey.rules.scoring import (
    MISTAKEN_FOR,
    Scorecard,
    after_data_error,
    goal_card,
    objects_worth,
)
from cosmos_lab.words import counted, listed

_THRIFT = "only dark time shows blue targets at their best, and red ones can wait for the Moon"
_ROUNDING = "points are rounded down at the end, and with the later cards this left more over"
_FATES = {
    "lost": "{} slipped away",
    "dropped": "{} would then have cost more than it paid",
    "dearer": "later nights then had to give up points to reach {}",
}
_NOTHING = 1e-9  # points


def explain(
    index: int, before: Scorecard, after: Scorecard, stake: Stake | None, needed: int
) -> str:
    """Why a month's plan made `after` the best that was left, in place of `before`."""
    months = after.months[index : index + 2]
    plans = _TwoPlans(months, after.plans[index], before.plans[index])
    if not stake:
        return plans.without_prizes()
    names = [_prize_text(prize, after, needed) for prize in stake.prizes]
    fate = _FATES[stake.fate].format(listed(names))
    return plans.with_prizes(_needs(stake, after, needed), fate)


def _prize_text(prize: str, card: Scorecard, needed: int) -> str:
    if prize == LEGACY:
        return f"the legacy prize ({needed:,} of every target)"
    return f"your goal of {phrases.needs_text(goal_card(prize, card.full_year))}"


def _needs(stake: Stake, after: Scorecard, needed: int) -> set[str]:
    """What the prizes called for. For the legacy, that is the targets with least to spare."""
    scarce = [name for name, n in after.objects.items() if n < needed or n == after.legacy]
    return {
        what
        for prize in stake.prizes
        for what in (scarce if prize == LEGACY else goal_card(prize, after.full_year).needs)
    }


class _Change(NamedTuple):
    """One block of hours that the better plan gives to another target."""

    time: TimeCard
    chosen: str | None
    wanted: str
    loss: float  # in points, with fractions, after this month's event and the next one's

    @property
    def is_poorer_rate(self) -> bool:
        """On the face of the cards."""

        def rate(name: str | None) -> float:
            return TARGETS[name].per_hour(self.time.dark) / TARGETS[name].per_point if name else 0

        return rate(self.wanted) > rate(self.chosen)

    @property
    def is_moonlit_blue(self) -> bool:
        return bool(self.chosen) and not self.time.dark and self.is_poorer_rate and self.loss > 0

    def told(self, why: str) -> str:
        hours, wanted = phrases.hours_text(self.time), phrases.noun(self.wanted)
        if self.chosen:
            return f"{hours} on {phrases.noun(self.chosen)}, not {wanted}: {why}."
        return f"{hours} left unused, not spent on {wanted}: {why}."


@dataclass(frozen=True)
class _TwoPlans:
    """The plan that was played in a month, beside the best one that is most like it."""

    months: tuple[Month, ...]  # that month, and the next if there is one
    played: Plan
    better: Plan

    def without_prizes(self) -> str:
        """The choice that lost most. If the plans are worth the same, only rounding is left."""
        change = max(self._changes, key=lambda each: (each.loss, each.time.hours), default=None)
        if not change or self._too_loss > max(change.loss, _NOTHING):
            return f"{self._too_text()}."
        if not change.chosen:
            return change.told("telescope time cannot be saved for later")
        if self._worth(self.better) - self._worth(self.played) < _NOTHING:
            return change.told(_ROUNDING)
        if change.is_poorer_rate:
            return change.told(_THRIFT if change.time.dark else phrases.MOONLIGHT)
        if self._is_swapped:
            return change.told(self._bad_luck)
        event = phrases.event_noun(self.months[0])
        return change.told(f"after the {event}, each target is counted up to its next hundred")

    def with_prizes(self, needs: set[str], fate: str) -> str:
        """The choice that did most to starve `needs`, and then the prizes' `fate`."""
        culprits = [
            change
            for change in self._changes
            if self._counted_as(change.wanted) in needs
            and self._counted_as(change.chosen) not in needs
        ]
        is_missed = self.played.too_night is None and self.better.too_night is not None
        is_other_night = self.played.too_night != self.better.too_night
        if (is_missed and "toos" in needs) or (is_other_night and not culprits):
            return f"{self._too_text()}, and {fate}."
        change = max(culprits or self._changes, key=lambda c: (c.is_moonlit_blue, c.time.hours))
        if change.is_moonlit_blue:
            return change.told(f"{phrases.MOONLIGHT}, and {fate}")
        if self._is_swapped and change.chosen:
            return change.told(f"{self._bad_luck}, and {fate}")
        if not culprits:
            return change.told(fate)
        target = TARGETS[change.wanted]
        rate = f"{target.per_hour(change.time.dark):,} an hour"
        return change.told(
            f"those {target.brightness} targets come at {rate}, and without them {fate}"
        )

    @cached_property
    def _changes(self) -> list[_Change]:
        month, night = self.months[0], self.played.too_night
        aims, changes = aims_of(month, self.played), []
        for block, wanted in enumerate(aims_of(month, self.better)):
            if wanted and wanted != aims[block] and (hours := survey_hours(month, block, night)):
                mended = plan_of([*aims[:block], wanted, *aims[block + 1 :]], night)
                loss = self._worth(mended) - self._worth(self.played)
                time = TimeCard(hours, month.blocks[block].dark)
                changes.append(_Change(time, aims[block], wanted, loss))
        return changes

    @property
    def _too_loss(self) -> float:
        """What the better plan would lose if it treated the ToO as the played one did."""
        pairs = zip(*(aims_of(self.months[0], p) for p in (self.better, self.played)), strict=True)
        aims = [wanted or chosen for wanted, chosen in pairs]
        return self._worth(self.better) - self._worth(plan_of(aims, self.played.too_night))

    def _too_text(self) -> str:
        name, too = phrases.event_noun(self.months[0]), EVENTS[self.months[0].event].too
        assert too
        pay = f"{too.points} points for {counted(too.hours, 'hour')}"
        if self.played.too_night is None:
            return f"You let the {name} fade: it would have paid {pay}"
        if self.better.too_night is None:
            return f"The {name} paid {pay}, but your targets needed that time more"
        return f"The {name} took hours that your targets needed, when another night had some spare"

    def _worth(self, plan: Plan) -> float:
        month, too = self.months[0], EVENTS[self.months[0].event].too
        row = tuple(yields(month, plan))
        kept = after_data_error(row, self.months[1]) if self.months[1:] else row
        return objects_worth(kept) + (too.points if too and catches_too(month, plan) else 0)

    @property
    def _is_swapped(self) -> bool:
        return any(EVENTS[later.event].last_month == "swapped" for later in self.months[1:])

    @property
    def _bad_luck(self) -> str:
        return f"by bad luck, next month's {phrases.event_noun(self.months[1])} swapped them"

    def _counted_as(self, target: str | None) -> str | None:
        names = list(TARGETS)
        return names[MISTAKEN_FOR[names.index(target)]] if target and self._is_swapped else target
