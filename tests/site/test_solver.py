"""The solver in Pyodide, on HiGHS's WebAssembly build."""

import pytest

from tests.survey.analysis.test_solver import HANDS

SOLVING = """
import js, sys
from cosmos_lab import CosmosError, survey

def best_total(hand):
    months = [survey.Month(month["nights"], month["event"]) for month in hand["months"]]
    try:
        plans = survey.best_plans(months, hand["goal"], hand["rival_legacy"])
    except CosmosError as refusal:
        return f"{type(refusal).__name__}: {refusal}"
    card = survey.scorecard(months, plans, hand["goal"])
    return card.points + 20 * (card.legacy >= max(hand["rival_legacy"], 1))
"""


def test_the_reference_hands(pyodide):
    totals = pyodide(f"{SOLVING}\n[best_total(hand) for hand in {HANDS}]")
    assert totals == [hand["best_total"] for hand in HANDS]


@pytest.mark.parametrize("missing", ["highs.js", "highs.wasm"])
def test_it_is_fetched_once_when_needed_and_a_failed_download_is_tried_again(pyodide, missing):
    at_start, refusal, later, offline, fetched = pyodide(f"""{SOLVING}
sys.modules.pop("highs_wasm", None)
network, hand = js.newSolver(), {HANDS[0]}
seen = [list(network.fetched)]
for missing in [{missing!r}, "", {missing!r}]:
    network.missing = missing
    seen.append(best_total(hand))
[*seen, list(network.fetched)]
""")
    assert at_start == []
    assert refusal == (
        "NeedsNetworkError: The review could not download its solver. This needs the network."
    )
    assert later == offline == HANDS[0]["best_total"]
    assert fetched.count("highs.wasm") == 1
