"""Live classes under load: python -m benchmarks.live_class [--students 300] [--seconds 30]

Classes of 30, each with its teacher's page open, answer a question every two seconds, on loopback.
Then ten times as many do, and go on while the server is killed and their connections are dropped.
It exits with 1 if a target is missed or an answer is lost.
"""

import argparse
import asyncio
import os
import random
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import psutil

from benchmarks import classroom, pretend_student
from benchmarks.class_pages import LESSON, Student, Teacher, lacking, possible_answers
from benchmarks.kernel_line import MB
from benchmarks.warm_server import warm_server
from cosmos_lab.server.standalone import allow_enough_sockets
from tests.server.running import Command

CLASS_SIZE, SCALE, KILLS = 30, 10, 3
NAMES = 300  # different ones, and so as many dates for each sky question
SHARE_CUT_OFF = 0.2  # of the pages, between two kills
LONGEST_WAIT_MS = 1000  # for 95% of answers
SHARE_OF_KERNELS_MEMORY = 1 / 8
PROPORTION = 1.25  # the most that a cost for each student may grow by
PATIENCE_SECONDS = 300


class Figures(NamedTuple):
    students: int
    wait_ms: float  # for 95% of answers
    cpu_ms: float  # for each message
    memory_mb: float
    unshared_mb: float


class School:
    def __init__(self, server: Any) -> None:
        self.server = server
        self.teachers: list[Teacher] = []
        self.students: list[Student] = []
        self.tasks: list[asyncio.Task[None]] = []

    async def until(self, is_so: Callable[[], bool]) -> bool:
        """False if it never came about. A page that was refused raises here."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_so() and time.monotonic() < deadline:
            for task in self.tasks:
                if task.done():
                    task.result()
            await asyncio.sleep(0.2)
        return is_so()

    async def fill(self, size: int) -> None:
        root = self.server.root
        self.teachers = [
            Teacher(root, self.server.key, f"Class {n}") for n in range(size // CLASS_SIZE)
        ]
        self.tasks += [asyncio.create_task(teacher.run()) for teacher in self.teachers]
        await self.until(lambda: all(teacher.is_ready for teacher in self.teachers))
        for number in range(CLASS_SIZE * len(self.teachers)):
            teacher = self.teachers[number // CLASS_SIZE]
            student = Student(root, teacher.class_id, name_of(number))
            teacher.students[student.name] = student
            self.students.append(student)
        self.tasks += [asyncio.create_task(student.run()) for student in self.students]
        await self.until(lambda: all(student.is_in for student in self.students))

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(student.work()) for student in self.students]
        yield
        for task in tasks:
            task.cancel()
        await self.until(lambda: not any(student.unseen for student in self.students))

    async def measure(self, seconds: float) -> Figures:
        process = psutil.Process(self.server.process.pid)
        cpu, began = sum(process.cpu_times()[:2]), time.monotonic()
        async with self.working():
            await asyncio.sleep(seconds)
        cpu, took = sum(process.cpu_times()[:2]) - cpu, time.monotonic() - began
        waits = [wait for teacher in self.teachers for wait in teacher.waits_ms]
        messages, memory = sum(it.messages for it in self.students), process.memory_full_info()
        print(
            f"{len(self.students):,} students: {sum(it.changes for it in self.students):,} answers "
            f"in {messages:,} messages. To the teacher's page, in ms: {classroom.spread(waits)}.\n"
            f"  The server used {cpu / took:.0%} of a core, {1000 * cpu / messages:.2f} ms a "
            f"message, and {memory.rss / MB:.0f} MB, of which {memory.uss / MB:.0f} is not shared."
        )
        wait = float(np.percentile(waits, 95))
        return Figures(
            len(self.students), wait, 1000 * cpu / messages, memory.rss / MB, memory.uss / MB
        )

    async def restart(self) -> None:
        self.server.kill()
        await asyncio.to_thread(self.server.start)

    async def lose_answers(self, seconds: float) -> int:
        """Try to, and say how many were lost."""
        pages = [*self.students, *self.teachers]
        async with self.working():
            for _ in range(KILLS):
                await asyncio.sleep(seconds / (2 * KILLS))
                for page in random.sample(pages, round(SHARE_CUT_OFF * len(pages))):
                    page.cut_off()
                await asyncio.sleep(seconds / (2 * KILLS))
                await self.restart()
                await self.until(lambda: sum(bool(it.socket) for it in pages) > len(pages) / 2)
        await self.until(lambda: all(it.acknowledged == it.answers for it in self.students))
        for teacher in self.teachers:  # so that what they see at the end is from the disk
            teacher.is_ready = False
        await self.restart()
        await self.until(lambda: all(teacher.is_ready for teacher in self.teachers))
        missing = sum(
            lacking(teacher.answers.get(name, {}), student.answers)
            for teacher in self.teachers
            for name, student in teacher.students.items()
        )
        forgotten = sum(student.forgotten for student in self.students)
        print(
            f"With the server killed {KILLS} times in mid-run and connections dropped: of "
            f"{sum(it.changes for it in self.students):,} answers, {missing} are missing at the "
            f"end, and {forgotten} were acknowledged and then forgotten."
        )
        return missing + forgotten


def name_of(number: int) -> str:
    return f"Student {number % NAMES}"


async def run(size: int, seconds: float, is_harmed: bool) -> tuple[Figures, int]:
    with tempfile.TemporaryDirectory() as scratch, Command(Path(scratch)) as server:
        school = School(server)
        try:
            await school.fill(size)
            figures = await school.measure(seconds)
            return figures, await school.lose_answers(seconds) if is_harmed else 0
        finally:
            for task in school.tasks:
                task.cancel()


def kernels_mb() -> tuple[float, float]:
    """Resident, and not shared, of 30 that have opened the same lesson."""
    with warm_server() as server:
        students = classroom.open_lesson(server, LESSON, CLASS_SIZE)
        classroom.together("Signing in", students, pretend_student.Student.sign_in)
        memories = [student.line.process.memory_full_info() for student in students]
    return sum(it.rss for it in memories) / MB, sum(it.uss for it in memories) / MB


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    print(f"On {os.cpu_count()} cores, which the server shares with all of its pages.")
    allow_enough_sockets()
    for number in range(min(NAMES, SCALE * options.students)):
        possible_answers(name_of(number))
    few, _ = asyncio.run(run(options.students, options.seconds, is_harmed=False))
    many, lost = asyncio.run(run(SCALE * options.students, options.seconds, is_harmed=True))
    resident, unshared = kernels_mb()
    share = max(few.memory_mb / resident, few.unshared_mb / unshared)
    print(f"30 kernels take {resident:,.0f} MB, of which {unshared:,.0f} is not shared.")
    targets = [
        ("95% of answers reach the teacher within, in ms", few.wait_ms, LONGEST_WAIT_MS),
        ("The server's memory, over 30 kernels'", share, SHARE_OF_KERNELS_MEMORY),
        (
            f"CPU for a message, with {SCALE} times the students",
            many.cpu_ms / few.cpu_ms,
            PROPORTION,
        ),
        ("Memory for a student, likewise", many.memory_mb / SCALE / few.memory_mb, PROPORTION),
        ("Answers lost", lost, 0),
    ]
    for words, figure, most in targets:
        print(f"{'met   ' if figure <= most else 'MISSED'} {words}: {figure:.3g}, against {most:g}")
    sys.exit(any(figure > most for _, figure, most in targets))


if __name__ == "__main__":
    main()
