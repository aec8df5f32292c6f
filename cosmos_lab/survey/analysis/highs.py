"""Hand an integer program to HiGHS: highspy, or in Pyodide the module `highs_wasm`.

site/static/highs.js registers that module, which runs HiGHS's WebAssembly build.
"""

import json
import sys
from importlib import import_module
from typing import Any, NamedTuple

from cosmos_lab.errors import NeedsNetworkError, require_library

INFINITY = 1e30  # HiGHS takes this for no bound, and JSON can carry it
# The objective is a whole number, so a gap of less than one proves that nothing is better.
_OPTIONS = {"output_flag": False, "mip_rel_gap": 0.0, "mip_abs_gap": 0.99}
# On programs this small, this search only costs time. An older HiGHS ignores the option.
_OPTIONS["mip_heuristic_run_feasibility_jump"] = False
_OPTIMAL = 7  # kHighsModelStatusOptimal, in HiGHS's C API


class Problem(NamedTuple):
    """Maximize `objective`·x, for whole 0 <= x <= `column_upper`, with each row of Ax in bounds.

    A is in compressed sparse rows: `starts` index both `columns` and `weights`.
    """

    objective: list[float]
    column_upper: list[int]
    row_lower: list[float]
    row_upper: list[float]
    starts: list[int]
    columns: list[int]
    weights: list[float]


def maximize(problem: Problem) -> list[float]:
    """The best x, to within HiGHS's tolerance of whole numbers.

    Raises `CosmosError` if there is no HiGHS, and `NeedsNetworkError` if its download fails.
    """
    try:
        wasm = import_module("highs_wasm")
    except ModuleNotFoundError:
        wasm = None
    status, values = _run_wasm(wasm, problem) if wasm else _run_highspy(problem)
    assert status == _OPTIMAL, status
    return values


def _run_wasm(wasm: Any, problem: Problem) -> tuple[int, list[float]]:
    if advice := wasm.load():
        raise NeedsNetworkError("The review could not download its solver.", advice)
    status, values = json.loads(wasm.maximize(json.dumps([problem._asdict(), _OPTIONS])))
    return status, values


def _run_highspy(problem: Problem) -> tuple[int, list[float]]:
    require_library("highspy", "Finding the best plans")
    highspy: Any = import_module("highspy")  # slow to load, and most games never need it
    model, size = highspy.HighsLp(), len(problem.objective)
    model.num_col_, model.num_row_ = size, len(problem.row_upper)
    model.sense_, model.col_cost_ = highspy.ObjSense.kMaximize, problem.objective
    model.col_lower_, model.col_upper_ = [0] * size, problem.column_upper
    model.row_lower_, model.row_upper_ = problem.row_lower, problem.row_upper
    model.integrality_ = [highspy.HighsVarType.kInteger] * size
    matrix = model.a_matrix_
    matrix.format_ = highspy.MatrixFormat.kRowwise
    matrix.start_, matrix.index_, matrix.value_ = problem.starts, problem.columns, problem.weights
    solver = highspy.Highs()
    for option, value in (_OPTIONS | {"threads": 1}).items():
        solver.setOptionValue(option, value)
    solver.passModel(model)
    solver.run()
    result = int(solver.getModelStatus()), solver.getSolution().col_value
    del solver
    _return_freed_memory()
    return result


def _return_freed_memory() -> None:
    """glibc would keep the megabytes that the hardest hand took, in every student's kernel."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.pythonapi, "malloc_trim", None):  # musl has none
            trim(0)
