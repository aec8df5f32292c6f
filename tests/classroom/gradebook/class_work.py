"""Work to mark, for the lesson in every_kind.toml."""

import csv
import io
import json
import os
import zipfile
from dataclasses import replace

from cosmos_lab import survey
from cosmos_lab.classroom.gradebook import gathering
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.gradebook.students import Register
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from cosmos_lab.classroom.work.model import Activity, Answer, EndedGame, Work
from cosmos_lab.classroom.work.record import record
from tests.paths import EVERY_KIND

LESSON = EVERY_KIND
PLAN = read_spec(LESSON)
RIGHT, SHADOW, CLOUDS = "It faces away from the Sun", "Earth’s shadow covers it", "Clouds cover it"
STARTER = "The Moon looks different because"
RECEIPT = (
    "Name: Bo Li (bli)\r\nAssignment: Moon\r\nDate Submitted: Thursday, 3 September 2026\r\n"
    "Current Grade: Needs Grading\r\n\r\nFiles:\r\n\tOriginal filename: bo.html\r\n"
)


def tried(*tries, **details):
    return Answer(tries[0], tries[-1], len(tries), **details)


def work(*names, answers=(), **details):
    plain = Work(PLAN.id, "/".join(names), names=names, answers=dict(answers))
    return replace(plain, **details)


def with_extras(*names):
    """The lesson's file, with those questions extra and a starter for the written one."""
    text = LESSON.read_text("utf-8") + f'starter = "{STARTER}"\n'
    for name in names:
        text = text.replace(f"[questions.{name}]", f"[questions.{name}]\nextra = true")
    return text


def first_release(*names, **answers):
    """A record of version 1, with each answer given at the first try."""
    top = {"format": "cosmos-lab-work", "version": 1, "lesson": PLAN.id, "revision": 1}
    tries = {name: {"first": raw, "last": raw, "tries": 1} for name, raw in answers.items()}
    return top | {"id": "/".join(names) or "blank", "names": list(names), "answers": tries}


def hand_in(work):
    """Of a `Work`, or of a record as it stands."""
    stored = json.dumps(work if isinstance(work, dict) else record(work)).replace("<", "\\u003c")
    return f'<!doctype html><script type="application/json" id="cosmos-lab-work">{stored}</script>'


def notebook(*works):
    cell = {"cell_type": "code", "source": "raise SystemExit", "outputs": [], "metadata": {}}
    stored = {each.lesson: record(each) for each in works}
    return json.dumps({"nbformat": 4, "cells": [cell], "metadata": {"cosmos_lab_work": stored}})


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, part in files.items():
            archive.writestr(name, part)
    return content.getvalue()


def write(folder, files):
    for name, content in files.items():
        path = folder / os.fsdecode(name.encode())  # as it was saved, whatever the locale
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def book_of(folder, *works, files=(), roster=(), specs=(PLAN,)):
    write(folder, {f"{n}.html": hand_in(each) for n, each in enumerate(works)} | dict(files))
    book = GradebookModel()
    book.register, book.own_lessons = Register(roster), {spec.id: spec for spec in specs}
    book.add_files(gathering.files_under([folder]))
    return book


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def survey_game(style, players=("Me", "Vera"), bots=(None, "greedy"), seed=7, **extras):
    """The finished game, and its save as the widget writes it."""
    game, player = survey.Game(players, seed=seed), survey.bot(style, 1)
    while not game.over:
        game.play(player.choose(game))
    return game, json.dumps(json.loads(game.to_json()) | {"bots": bots, **extras})


def playing(*saves, kind="mapping-the-cosmos"):
    *earlier, last = map(EndedGame._make, enumerate(saves))
    return {"game": Activity(kind, last.save, "over", ("I won 999 points",), (*earlier,), last.at)}
