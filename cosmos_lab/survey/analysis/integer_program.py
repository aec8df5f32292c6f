"""State an integer program with ordinary arithmetic, and solve it exactly."""

from dataclasses import dataclass
from itertools import accumulate

from cosmos_lab.survey.analysis import highs


@dataclass(frozen=True)
class Linear:
    """A `constant`, plus each variable times its weight. A variable is known by its column."""

    weights: dict[int, float]
    constant: float = 0

    def __add__(self, other: "Sum") -> "Linear":
        other, weights = _linear(other), dict(self.weights)
        for column, weight in other.weights.items():
            weights[column] = weights.get(column, 0) + weight
        return Linear(weights, self.constant + other.constant)

    def __mul__(self, factor: float) -> "Linear":
        weights = {column: weight * factor for column, weight in self.weights.items()}
        return Linear(weights, self.constant * factor)

    def __radd__(self, other: float) -> "Linear":
        return self + other

    def __neg__(self) -> "Linear":
        return self * -1


Sum = Linear | float


class IntegerProgram:
    """Variables that are whole numbers, and linear constraints on them."""

    def __init__(self) -> None:
        self._highest: list[int] = []
        self._rows: list[tuple[float, dict[int, float], float]] = []  # lowest, weights, highest
        self._values: list[int] = []

    def variable(self, highest: int = 1) -> Linear:
        """A new whole number from 0 to `highest`."""
        self._highest.append(highest)
        return Linear({len(self._highest) - 1: 1})

    def at_most(self, left: Sum, right: Sum) -> None:
        """Require that `left` <= `right`."""
        self._bound(left + -right, -highs.INFINITY)

    def equal(self, left: Sum, right: Sum) -> None:
        """Require that `left` == `right`."""
        self._bound(left + -right, 0)

    def maximize(self, objective: Sum) -> None:
        """Find the best values. The program must be feasible, and `objective`'s weights whole.

        Which of several equally good solutions is found differs between builds of HiGHS.
        """
        weights = _linear(objective).weights
        rows = [row for _, row, _ in self._rows]
        problem = highs.Problem(
            objective=[weights.get(column, 0) for column in range(len(self._highest))],
            column_upper=self._highest,
            row_lower=[lowest for lowest, _, _ in self._rows],
            row_upper=[highest for _, _, highest in self._rows],
            starts=list(accumulate(map(len, rows), initial=0)),
            columns=[column for row in rows for column in row],
            weights=[weight for row in rows for weight in row.values()],
        )
        self._values = [round(value) for value in highs.maximize(problem)]

    def value(self, total: Linear) -> float:
        """What `total` comes to in the solution that `maximize` found."""
        return total.constant + sum(self._values[n] * each for n, each in total.weights.items())

    def _bound(self, total: Sum, lowest: float) -> None:
        """Require that `lowest` <= `total` <= 0."""
        total = _linear(total)
        weights = {column: weight for column, weight in sorted(total.weights.items()) if weight}
        self._rows.append((lowest - total.constant, weights, -total.constant))


def _linear(total: Sum) -> Linear:
    return total if isinstance(total, Linear) else Linear({}, total)
