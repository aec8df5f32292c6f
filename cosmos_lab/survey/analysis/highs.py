"""Hand an integer program to HiGHS: highspy, or in Pyodide the module `highs_wasm`.

site/static/highs.js registers that module, which runs HiGHS's WebAssembly build.
"""

import json
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from cosmos_lab.errors import CosmosError, NeedsNetworkError

INFINITY = 1e30  # HiGHS takes this for no bound, and JSON can carry it
# The objective is a whole number, so a gap of less than one proves that nothing is better.
_OPTIONS = {"output_flag": False, "mip_rel_gap": 0.0, "mip_abs_gap": 0.99}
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
    if wasm := _imported("highs_wasm"):
        status, values = _run_wasm(wasm, problem)
    elif highspy := _imported("highspy"):  # slow to load, and most games never need it
        status, values = _run_highspy(highspy, problem)
    else:
        raise CosmosError(
            "The review and best_plans need the solver highspy, which this Python does not have."
        )
    assert status == _OPTIMAL, status
    return values


def _imported(name: str) -> ModuleType | None:
    try:
        return import_module(name)
    except ModuleNotFoundError:
        return None


def _run_wasm(wasm: Any, problem: Problem) -> tuple[int, list[float]]:
    if advice := wasm.load():
        raise NeedsNetworkError("The review could not download its solver.", advice)
    status, values = json.loads(wasm.maximize(json.dumps([problem._asdict(), _OPTIONS])))
    return status, values


def _run_highspy(highspy: Any, problem: Problem) -> tuple[int, list[float]]:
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
    return int(solver.getModelStatus()), solver.getSolution().col_value
