"""Arithmetic that gives the same last digit in every Python."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def plain_sum(numbers: Iterable[float]) -> float:
    """Add from left to right, as `sum` did until Python 3.12, which rounds floats otherwise.

    Use it where the last digit is stored, or breaks a tie, as it does between a bot's moves.
    """
    return reduce(add, numbers, 0)
