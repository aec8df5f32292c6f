"""Stop a student's function that would never return, using only `sys.settrace`.

That works on any thread, and where there are no threads or signals. It acts between the
student's lines, so it cannot cut short one call into a library or into C.
"""

import dis
import sys
import sysconfig
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NoReturn, TypeVar, cast

MOST_STEPS = 1_000_000  # lines of the student's own, in one call
MOST_SECONDS = 10

Clock = Callable[[], float]  # in seconds
_Result = TypeVar("_Result")

_SPARE_FRAMES = 50  # a tracer that overflowed the stack would be switched off


class Overrun(BaseException):
    """Its message is the limit that was passed. `except Exception` does not catch it."""


def call_watched(function: Callable[[], _Result], clock: Clock | None = None) -> _Result:
    """Return what the function returns, or raise `Overrun`, even if the function catches that.

    The limits are `MOST_STEPS` and, given a clock, `MOST_SECONDS`.
    """
    watchdog = _Watchdog(clock)
    # Raising inside a handler can leave `sys.exception()` set for good. A generator has its own.
    result, error = next(each.run(function) for each in [watchdog])
    if not isinstance(error, KeyboardInterrupt):
        error = watchdog.overrun or error
    if error is not None:
        raise error
    return cast("_Result", result)


def is_students(frame: FrameType) -> bool:
    """Whether it runs code from a cell or a file that is not part of an installed library."""
    module = frame.f_globals
    if path := module.get("__file__"):
        return not _is_library(path)
    # A named tuple's constructor has no file either.
    return not str(module.get("__name__")).startswith("namedtuple_")


class _Watchdog:
    def __init__(self, clock: Clock | None) -> None:
        self.overrun: Overrun | None = None  # the first, whose traceback leads to the loop
        self._clock, self._deadline = clock, clock() + MOST_SECONDS if clock else 0
        self._steps = 0
        self._home: dict[str, Any] | None = None  # the function's module counts even if installed
        self._lines_since_overrun: set[tuple[CodeType, int]] = set()
        self._is_forcing = False

    def run(self, function: Callable[[], object]) -> tuple[object, BaseException | None]:
        """What the function returned, and what it raised."""
        debugger = sys.gettrace()
        sys.settrace(self.on_call)
        try:
            return function(), None
        except BaseException as error:
            return None, error
        finally:
            sys.settrace(debugger)

    def on_call(self, frame: FrameType, _event: str, _detail: object) -> Any:
        self._home = self._home or frame.f_globals
        if frame.f_globals is not self._home and not is_students(frame):
            return None
        if _is_stack_nearly_full():
            self._raise(RecursionError("maximum recursion depth exceeded"), frame)
        if sys.version_info < (3, 12) and _jumps_to_themselves(frame.f_code):
            frame.f_trace_opcodes = True  # `while True: pass` gives no line events there
        return self.on_step

    def on_step(self, frame: FrameType, event: str, _detail: object) -> Any:
        if event == "line" or (
            event == "opcode" and frame.f_lasti in _jumps_to_themselves(frame.f_code)
        ):
            if self.overrun:
                self._unwind(frame)
            elif limit := self._limit_passed():
                self.overrun = Overrun(limit)
                self._raise(self.overrun, frame)
        return self.on_step

    def _limit_passed(self) -> str | None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            return f"{MOST_STEPS:,} steps"
        if self._clock and self._clock() > self._deadline:
            return f"{MOST_SECONDS} seconds"
        return None

    def _unwind(self, frame: FrameType) -> None:
        """Let `finally` and `with` tidy up. Once any line repeats, no handler's lines may run."""
        line = frame.f_code, frame.f_lasti
        self._is_forcing |= line in self._lines_since_overrun
        self._lines_since_overrun.add(line)
        if self._is_forcing:
            self._raise(Overrun(), frame)

    def _raise(self, error: BaseException, frame: FrameType) -> NoReturn:
        frame.f_trace = _TraceRestorer(self, frame)  # type: ignore[assignment]
        raise error


class _TraceRestorer:
    """When a tracer raises, CPython ends tracing and then drops `f_trace`, which runs `__del__`."""

    def __init__(self, watchdog: _Watchdog, frame: FrameType) -> None:
        self._watchdog, self._frame = watchdog, frame

    def __del__(self) -> None:
        self._frame.f_trace = self._watchdog.on_step
        sys.settrace(self._watchdog.on_call)


@cache
def _is_library(path: str) -> bool:
    homes = Path(__file__).parents[2], Path(sysconfig.get_path("stdlib"))
    # In a browser the standard library, and some others, are in zips.
    is_installed = any(
        part in ("site-packages", "dist-packages") or part.endswith(".zip")
        for part in Path(path).parts
    )
    return is_installed or any(map(Path(path).is_relative_to, homes))


def _is_stack_nearly_full() -> bool:
    try:
        sys._getframe(sys.getrecursionlimit() - _SPARE_FRAMES)  # noqa: SLF001 - the only quick way
    except ValueError:
        return False
    return True


@lru_cache(maxsize=256)
def _jumps_to_themselves(code: CodeType) -> frozenset[int]:
    jumps = (each for each in dis.get_instructions(code) if each.opcode in dis.hasjrel)
    return frozenset(jump.offset for jump in jumps if jump.argval == jump.offset)
