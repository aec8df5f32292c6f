"""Pyodide is 32-bit, with its own maths library and a newer Python. No result may differ."""

import json
import re

import pytest

from tests.site import results

# How many seeds in the quick run, and in the full one.
RUNS = {
    "survey_game": (6, 400),
    "conquest_game": (3, 150),
    "sky_keys": (6, 250),
    "typed_place": (30, 500),
    "drill": (2, 60),
    "tournament": (1, 30),
    "typed_number": (50, 2000),
    "released_marks": (40, 400),
}


def in_both(pyodide, expression):
    there = pyodide(f"from tests.site.results import *\n{expression}")
    return there, json.loads(json.dumps(eval(expression, vars(results))))


def test_it_is_the_browsers_python(pyodide):
    assert pyodide("import numpy, sys; [sys.platform, numpy.intp().nbytes]") == ["emscripten", 4]


@pytest.mark.parametrize("is_full", [False, pytest.param(True, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", RUNS)
def test_seeded_results_are_identical(pyodide, name, is_full):
    quick, full = RUNS[name]
    seeds = range(quick, full) if is_full else range(quick)
    there, here = in_both(pyodide, f"[{name}(seed) for seed in {seeds}]")
    differing = {seed: (a, b) for seed, a, b in zip(seeds, there, here, strict=True) if a != b}
    assert not differing, f"{len(differing)} differ: seeds {list(differing)}"
    assert sum('"refusal"' in json.dumps(each) for each in here) < len(seeds) / 2


@pytest.mark.parametrize("seed", [68, 112])
def test_bots_break_ties_alike_though_sum_rounds_otherwise_from_python_3_12(pyodide, seed):
    there, here = in_both(pyodide, f"survey_game({seed})")
    assert there == here


@pytest.mark.full
def test_a_review_comes_to_the_same_numbers(pyodide):
    there, here = in_both(pyodide, "[review(seed) for seed in range(12)]")
    assert there == here


def test_the_sample_hand_ins_are_marked_identically(pyodide):
    there, here = in_both(pyodide, "sample_gradebook()")
    assert here["marked"]
    assert there == here


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "return mine(month, card, goal)",
        "return statistics.mean([])",
        "return numpy.linspace(0, 1, -1)",
    ],
)
def test_a_broken_strategy_is_stopped_at_the_students_own_line(pyodide, body, close_widgets):
    there, here = in_both(pyodide, f"stopped_strategy({body!r})")
    assert re.search(r"at line [23]\b", here)
    assert there == here
