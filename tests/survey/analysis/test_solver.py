import json
import random
import sys
from contextlib import suppress
from itertools import product

import pytest

from cosmos_lab import CosmosError, survey
from cosmos_lab.survey.rules.box import EVENTS, TARGETS
from tests.paths import TESTS

HANDS = json.loads((TESTS / "survey" / "survey_hands.json").read_bytes())


def total(months, plans, rival, prize=20, **goals):
    card = survey.scorecard(months, plans, **goals)
    return card.points + prize * (card.legacy >= max(rival, 1))


@pytest.mark.parametrize("hand", HANDS, ids=range(len(HANDS)))
def test_the_reference_hands(hand, capfd):
    months = [survey.Month(month["nights"], month["event"]) for month in hand["months"]]
    plans = survey.best_plans(months, goal=hand["goal"], rival_legacy=hand["rival_legacy"])
    assert total(months, plans, hand["rival_legacy"], goal=hand["goal"]) == hand["best_total"]
    assert capfd.readouterr() == ("", "")


def distinct_plans(month):
    by_result = {}
    for *aims, too_night in product(*[TARGETS] * len(month.blocks), [None, 0, 1, 2]):
        with suppress(CosmosError):
            plan = survey.Plan(aims[:3], too_night, received=aims[3:])
            card = survey.scorecard([month], [plan])
            by_result[(*card.objects.values(), card.toos)] = plan
    return by_result.values()


@pytest.mark.parametrize("event", EVENTS)
def test_two_months_against_trying_everything(event):
    chooser = random.Random(event)
    nights = [
        [f"{chooser.randint(3, 6)}{chooser.choice('DB')}" for _ in range(3)] for _ in range(2)
    ]
    months = [
        survey.Month(nights[0], "supernova", given=[0, 0, int(nights[0][2][0])], too_taken=True),
        survey.Month(nights[1], event, received=["5D"] * chooser.randint(0, 1)),
    ]
    goals = {"goal": "quick-reactions", "extra_goals": ["galactic-archeologist"]}
    best = max(
        total(months, plans, 2000, **goals) for plans in product(*map(distinct_plans, months))
    )
    assert (
        total(months, survey.best_plans(months, rival_legacy=2000, **goals), 2000, **goals) == best
    )


def test_a_full_year_doubles_what_the_goal_needs_and_pays():
    months = [survey.Month("6D 6D 6D", "observatory-dog")] * 2
    plans = survey.best_plans(months, "galactic-structure-mapper", full_year=True)
    assert plans == [survey.Plan(["red-giants"] * 3)] * 2


@pytest.mark.parametrize("months", [[], [survey.Month("1D 1D 1D", "constant-cloud")]])
def test_with_nothing_to_choose(months):
    plans = survey.best_plans(months, "quick-reactions", 0)
    assert plans == [survey.Plan([None] * 3)] * len(months)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["2D 2B 1D"], "list of Months"),
        ([[survey.Month("1D 1D 1D", "bear")] * 13], "at most 12"),
        ([[], "world-peace"], "no goal called"),
        ([[], None, -1], "whole number"),
    ],
)
def test_refusals(arguments, reason):
    with pytest.raises(CosmosError, match=reason):
        survey.best_plans(*arguments)


def test_with_no_solver_it_says_what_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "highspy", None)
    with pytest.raises(CosmosError, match="needs highspy"):
        survey.best_plans([survey.Month("1D 1D 1D", "bear")])
