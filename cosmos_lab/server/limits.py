"""How much a class server takes. docs/class-it.md states these for a school's staff."""

import time
from collections.abc import Callable

MOST_CLASSES = 200
MOST_STUDENTS = 200  # in a class
MOST_ON_RECORD = 2_000  # with those who were removed or merged
MOST_PAGES_IN_A_CLASS = 600
MOST_PAGES = 6_000
MOST_LESSONS = 50  # for one student
LARGEST_WORK = 2_000_000  # characters of JSON, for one student in one lesson
LARGEST_STUDENT = 6_000_000  # and in all their lessons
LARGEST_MESSAGE = 8_000_000  # bytes
SECONDS_TO_SIGN_IN = 30


class Allowance:
    """A token bucket: `most` at once, and then `a_second`."""

    def __init__(
        self, most: float, a_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._most, self._a_second, self._clock = most, a_second, clock
        self._left, self._counted_at = most, clock()

    @property
    def is_spent(self) -> bool:
        now = self._clock()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        return self._left < 1

    def spend(self, amount: float = 1) -> bool:
        """Whether there was any left."""
        if self.is_spent:
            return False
        self._left -= amount
        return True


def wrong_class_codes() -> Allowance:
    """For the whole server, since a school has one address and a proxy hides them all."""
    return Allowance(300, 1)


def wrong_private_codes() -> Allowance:
    """For one student."""
    return Allowance(10, 1 / 60)


def student_messages() -> Allowance:
    """For one page. A message counts once, and once more for each 100,000 characters."""
    return Allowance(100, 10)
