"""The most points this month. Of equal choices, the one that helps the lower count."""

from functools import lru_cache

from cosmos_lab.survey.rules.box import EVENTS, TARGETS
from cosmos_lab.survey.rules.drafts import with_choice
from cosmos_lab.survey.rules.month import Month, divide_rounding_up
from cosmos_lab.survey.rules.moves import (
    ASSIGNS,
    CHASES,
    OBSERVE,
    PASS,
    Accept,
    Assign,
    Chase,
    Decline,
    Move,
    Take,
)
from cosmos_lab.survey.rules.plan import (
    NO_PLAN,
    Plan,
    aims_of,
    chase_nights,
    survey_hours,
    why_not_target,
    yields,
)
from cosmos_lab.survey.rules.possible_yields import possible_yields
from cosmos_lab.survey.rules.scoring import Row, objects_worth, worth
from cosmos_lab.survey.rules.turns import Answering, Claiming, Planning, Turn

_NAMES = tuple(TARGETS)
_BLUE, _RED = (0, 1), (2, 3)  # columns. The two of one colour pay alike for an hour.
_NO_COUNTS = (0, 0, 0, 0)


def choose(turn: Turn) -> Move:
    """It makes no offers and draws no goals, since neither is sure to pay this month."""
    hand = turn.table.hands[turn.seat]
    if type(turn) is Planning:
        return next_choice(hand, turn.draft, turn.table.cards[turn.seat].totals)
    if isinstance(turn, Answering):
        after = turn.table.traded(turn.offerer, turn.offer).hands[turn.seat]
        return Accept() if most_points(after) > most_points(hand) + 1e-9 else Decline()
    if isinstance(turn, Claiming):
        takes = [move for move in turn.moves() if isinstance(move, Take)]
        cards, hands = turn.table.cards, turn.table.hands
        return max(takes, key=lambda t: (cards[t.seat].points, hands[t.seat].blocks[t.night].dark))
    return PASS


def best_plan(month: Month, draft: Plan = NO_PLAN, totals: Row = _NO_COUNTS) -> Plan:
    while isinstance(move := next_choice(month, draft, totals), (Assign, Chase)):
        draft = with_choice(draft, move)
    return draft


def most_points(month: Month) -> float:
    return worth(month, best_plan(month))


def next_choice(month: Month, draft: Plan, totals: Row) -> Move:
    """Every ToO pays more than its hours could. Dark time pays most on blue, and bright on red."""
    event = EVENTS[month.event]
    if event.too and draft.too_night is None and (nights := chase_nights(month)):
        return CHASES[min(nights, key=lambda night: month.blocks[night].dark)]
    longest = hours = 0
    for each, target in enumerate(aims_of(month, draft)):
        if not target and (left := survey_hours(month, each, draft.too_night)) > hours:
            longest, hours = each, left
    if not hours:
        return OBSERVE
    if event.multiplier[0] != event.multiplier[1]:
        return ASSIGNS[longest][_despite_rounding(month, draft, longest)]
    one, other = _BLUE if month.blocks[longest].dark else _RED
    if event.ban and why_not_target(month, longest, _NAMES[one]):
        one, other = _RED if month.blocks[longest].dark else _BLUE
    planned = _NO_COUNTS if draft is NO_PLAN else yields(month, draft)
    is_lower = totals[one] + planned[one] <= totals[other] + planned[other]
    return ASSIGNS[longest][_NAMES[one if is_lower else other]]


@lru_cache(maxsize=4096)
def _despite_rounding(month: Month, draft: Plan, block: int) -> str:
    """Rounding each count up to a hundred can make a poorer rate pay more, so try every way."""
    times, over = EVENTS[month.event].multiplier

    def points(counts: Row) -> float:
        return objects_worth(divide_rounding_up(count * times, over * 100) for count in counts)

    ways = possible_yields(month, draft, draft.too_night)
    return ways[max(ways, key=points)][block] or _NAMES[0]
