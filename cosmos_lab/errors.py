"""The one exception that Cosmos Lab raises on purpose, and the commonest reasons for it."""

import reprlib
from collections.abc import Collection
from difflib import get_close_matches
from importlib import import_module
from numbers import Integral, Real
from typing import Self

from cosmos_lab.words import listed


class CosmosError(ValueError):
    """A refusal. The message says what was wrong and what to do, and nothing has changed.

    The message is the `cause` and then the `advice`, so that the cause can be quoted where the
    advice does not apply. An error that is given in one piece is all cause.
    """

    def __init__(self, cause: object = "", advice: str = "") -> None:
        super().__init__(f"{cause} {advice}" if advice else cause)
        self.cause, self.advice = str(cause), advice

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback, which no student should see."""
        return [f"Cosmos Lab: {self}"]


class NeedsNetworkError(CosmosError):
    """A file could not be fetched. Nobody's input was wrong, and the same call may work later.

    Code that takes a refusal for an answer, such as "this save is damaged", must let this pass.
    """


class Objection(str):
    """The message that a `CosmosError` would have, for a choice that has not been made yet."""

    cause: str
    advice: str

    def __new__(cls, cause: str, advice: str = "") -> Self:
        message = super().__new__(cls, f"{cause} {advice}" if advice else cause)
        message.cause, message.advice = cause, advice
        return message


_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60


def quoted(value: object) -> str:
    """Someone's input as a message repeats it, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"  # repr() refuses the very largest
    return " ".join(_brief.repr(value).splitlines())  # an array or a table takes several


def one_of(value: object, choices: Collection[str], what: str) -> str:
    """Return `value` if it is among `choices`, or refuse it and name them."""
    if isinstance(value, str) and value in choices:
        return value
    close = get_close_matches(value[:100].lower(), choices, 1) if isinstance(value, str) else []
    guess = f"Did you mean {close[0]!r}? " if close else ""
    raise CosmosError(
        f"There is no {what} called {quoted(value)}.",
        f"{guess}Choose {listed(map(repr, choices), 'or')}.",
    )


def require_library(name: str, purpose: str, instead: str = "") -> None:
    """Refuse `purpose`, such as "A figure", where a library that a browser lacks is absent."""
    try:
        import_module(name)
    except ImportError:
        where = "It works in JupyterLab, on Binder or on a computer with Cosmos Lab installed."
        raise CosmosError(
            f"{purpose} needs {name}, which this Python does not have.",
            f"{where} {instead}".strip(),
        ) from None


def is_number(value: object) -> bool:
    """Whether `value` is real, and not a bool or a numpy span of time, which pass for integers."""
    is_span = getattr(getattr(value, "dtype", None), "kind", "") == "m"
    return isinstance(value, Real) and not isinstance(value, bool) and not is_span


def true_or_false(value: object, what: str) -> bool:
    """Return whether `value` counts as true, or refuse an array or a quantity, which cannot say."""
    if getattr(value, "shape", ()) or hasattr(value, "unit"):
        raise CosmosError(f"{what} must be True or False, not {quoted(value)}.")
    return bool(value)


def whole_number(value: object, lowest: int, highest: int, what: str) -> int:
    """Return `value` if it is a whole number within the limits, or refuse it."""
    if isinstance(value, Integral) and is_number(value):
        number = int(value)
        if lowest <= number <= highest:
            return number
    raise CosmosError(
        f"{what} must be a whole number from {lowest} to {highest}, not {quoted(value)}."
    )


def real_number(value: object, lowest: float, highest: float, what: str) -> float:
    """Return `value` if it is a number within the limits, or refuse it."""
    if is_number(value) and lowest <= value <= highest:  # type: ignore[operator]
        return float(value)  # type: ignore[arg-type]
    raise CosmosError(f"{what} must be a number from {lowest} to {highest}, not {quoted(value)}.")
