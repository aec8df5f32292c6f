"""All of one class's tables: their clock, their slow work, and keeping them and their results."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from cosmos_lab.classroom.fields import Fields
from cosmos_lab.classroom.work.model import Activity, OwnGame, Work
from cosmos_lab.errors import CosmosError
from cosmos_lab.server import codes, limits
from cosmos_lab.server.tables.audience import Audience, TablePage
from cosmos_lab.server.tables.modes import LOBBIES, MODES
from cosmos_lab.server.tables.table import AnyTable, Home
from cosmos_lab.tabletop.saves import Record

if TYPE_CHECKING:
    from cosmos_lab.server.room import Room
    from cosmos_lab.server.school import School

TICK_SECONDS = 0.1
ENDED_KEPT_SECONDS = 12 * 3600  # for its standings. Its results are in the work.

_CLOCK_STORED_EVERY_SECONDS = 10
_FAULT = "Something went wrong in the class’s server, and this cannot go on."

_log = logging.getLogger(__name__)
# Bots have their own, so that a table never waits behind a deal or the solver.
_bots_thread = ThreadPoolExecutor(1, "cosmos-lab-bots")
_slow_threads = ThreadPoolExecutor(2, "cosmos-lab-tables")


class Hall:
    """After any change, `settle` does all that follows from it. A fault stops one table only."""

    def __init__(self, school: "School", room: "Room") -> None:
        self._school, self._room = school, room
        self._loop = asyncio.get_running_loop()
        self.tables: dict[str, AnyTable] = {}
        self.audience = Audience(room.roll, self._send_once_stored)
        self.version = 0  # differs whenever the teacher has something new to see
        self.unreadable: str | None = None  # why a stored game was left out
        self._needs_seating = False
        self._ticking: asyncio.TimerHandle | None = None
        self._ticked_at = self._clock_stored_at = self._loop.time()
        for record in map(json.loads, school.database.tables(room.info.id)):
            if 0 < record["ended_at"] < time.time() - ENDED_KEPT_SECONDS:
                school.database.delete_table(room.info.id, record["id"])
            else:
                self.restore(Fields(record, "A stored game is damaged"))

    def new_table(self, mode: str, terms: Fields, table_id: str = "") -> AnyTable:
        """It is not in the hall until it is added."""
        table_id = table_id or codes.new_id()
        return MODES[mode](table_id, terms, partial(self._run_aside, table_id))

    def add(self, table: AnyTable) -> None:
        """The oldest that is over makes room."""
        if len(self.tables) >= limits.MOST_TABLES:
            if not (oldest := next((it for it in self.tables.values() if it.is_recorded), None)):
                raise CosmosError(f"A class can have {limits.MOST_TABLES} tables at once.")
            self.remove(oldest)
        self.tables[table.id] = table

    def remove(self, table: AnyTable) -> None:
        del self.tables[table.id]
        self._school.database.delete_table(self._room.info.id, table.id)
        self._needs_seating = True

    def restore(self, record: Fields) -> None:
        """One that cannot be read is left out, since no game is worth refusing a class for."""
        try:
            mode, table_id = record.choice("mode", MODES), record.text("id", longest=32)
            table = self.new_table(mode, record.table("terms"), table_id)
            table.restore(record)
            self.add(table)
        except CosmosError as refusal:
            self.unreadable = str(refusal)

    def table(self, table_id: str) -> AnyTable:
        if table_id not in self.tables:
            raise CosmosError("That table has been cleared away.")
        return self.tables[table_id]

    def games_in(self, lesson: str) -> list[AnyTable]:
        return [it for it in self.tables.values() if (it.place, it.home.lesson) == ("game", lesson)]

    @property
    def quiz(self) -> AnyTable | None:
        return next((it for it in self.tables.values() if it.place == "quiz"), None)

    def unfinished(self) -> list[Record]:
        return [it.record() for it in self.tables.values() if not (it.is_recorded or it.has_failed)]

    def greet(self, page: TablePage) -> None:
        """Call it whenever those on a page have changed."""
        self.audience.follow(page)
        self._needs_seating |= bool(self.tables) or page.lesson in LOBBIES

    def replace_student(self, member_id: str, heir_id: str | None) -> None:
        """They have been merged into another, or with None removed."""
        for table in self.tables.values():
            with self._containing_faults(table):
                table.replace_student(member_id, heir_id)

    def settle(self) -> None:
        tables = self.tables.values()
        has_news = self._needs_seating or any(it.has_new_seating for it in tables)
        if has_news:
            self.audience.seat(tables)
            self._needs_seating = False
        self._start_and_stop_clocks()
        for table in [it for it in tables if it.stale or it.is_unsaved]:
            has_news = True
            with self._containing_faults(table):
                self._keep(table)
                self.audience.tell(table)
            table.stale.clear()
        if has_news:
            self.version += 1
            self.audience.tell_lobbies(tables)
            for page in self._room.attendance.teachers:
                page.tables_changed()
        if any(it.has_new_seating for it in tables):  # as when one has just failed
            self.settle()
        elif not self._ticking and any(it.is_running for it in tables):
            self._ticked_at = self._loop.time()
            self._ticking = self._loop.call_later(TICK_SECONDS, self._tick)

    def close(self) -> None:
        self.tables = {}
        if self._ticking:
            self._ticking.cancel()

    def _send_once_stored(self, page: TablePage, message: Mapping[str, object]) -> None:
        """Or a crash could take back a move, or a roll of the dice, that had been seen."""
        self._school.after_commit(lambda _: page.send(message))

    @contextmanager
    def _containing_faults(self, table: AnyTable) -> Iterator[None]:
        try:
            yield
        except Exception:
            _log.exception("A table has stopped")
            table.fail(_FAULT)

    def _run_aside(
        self,
        table_id: str,
        work: Callable[[], Any],
        then: Callable[[Any], None],
        refused: Callable[[str], None] | None = None,
        *,
        is_bot: bool = False,
    ) -> None:
        def finish(done: "asyncio.Future[Any]") -> None:
            error = done.exception()
            if table := self.tables.get(table_id):
                with self._containing_faults(table):
                    if refused and isinstance(error, CosmosError):
                        refused(str(error))
                    else:
                        then(done.result())
                self.settle()

        threads = _bots_thread if is_bot else _slow_threads
        self._loop.run_in_executor(threads, work).add_done_callback(finish)

    def _tick(self) -> None:
        now, self._ticking = self._loop.time(), None
        stores_clocks = now - self._clock_stored_at > _CLOCK_STORED_EVERY_SECONDS
        for table in [it for it in self.tables.values() if it.is_running]:
            with self._containing_faults(table):
                table.tick(now - self._ticked_at)
                table.is_unsaved |= stores_clocks and table.seconds_left is not None
        self._clock_stored_at = now if stores_clocks else self._clock_stored_at
        self.settle()
        self._ticked_at = now

    def _start_and_stop_clocks(self) -> None:
        """A pause or a quiz stops every game. While she is there, a teacher's run together."""
        tables, room = self.tables.values(), self._room
        is_quizzing = any(it.place == "quiz" and it.stage == "playing" for it in tables)
        together = [it for it in tables if it.is_teachers and room.attendance.teachers]
        attended = {it.home for it in together if it.here}
        for table in tables:
            is_held = room.steering.is_paused or (is_quizzing and table.place == "game")
            is_attended = bool(table.here) or (table.is_teachers and table.home in attended)
            is_running = table.stage == "playing" and is_attended and not is_held
            if is_running != table.is_running:
                table.is_running = is_running
                table.touch(stores=table.seconds_left is not None)

    def _keep(self, table: AnyTable) -> None:
        """Its end and its players' results reach the disk together."""
        if table.stage == "over" and not table.is_recorded:
            for member_id, activity in table.end(time.time()).items():
                self._add_to_work(member_id, table.home, activity)
        if table.is_unsaved and not table.has_failed:
            text = json.dumps(table.record(), separators=(",", ":"))
            self._school.database.put_table(self._room.info.id, table.id, text)
            self._school.after_commit(lambda _: None)
        table.is_unsaved = False

    def _add_to_work(self, member_id: str, home: Home, activity: Activity) -> None:
        room = self._room
        outline = self._school.outlines_for(room.info).get(home.lesson)
        if not (member := room.roll.heir_of(member_id)) or member.has_gone:
            return
        stored, edition = (
            room.work.get(member.id, home.lesson),
            outline.spec.edition if outline else 1,
        )
        work = stored.work if stored else Work(home.lesson, names=(member.name,), edition=edition)
        at = work.stamp(time.time_ns() // 1_000_000)
        result = activity._replace(at=at, set_aside=OwnGame())
        try:
            room.add_work(member.id, work.doing(home.activity, result))
        except CosmosError as refusal:
            _log.warning("A game could not be kept with a student’s work: %s", refusal)
