"""A lesson as a student reads it."""

import nbformat

from cosmos_lab.bundled import LESSONS
from cosmos_lab.classroom.lessons.lesson_file import COURSE, read_spec

spec_of = read_spec


def notebook_of(lesson):
    return nbformat.read(LESSONS / f"{lesson}.ipynb", as_version=4)


def cells_of(lesson):
    return notebook_of(lesson).cells


def words_of(lesson):
    """Its prose, its questions and its pictures' labels, with single plain spaces."""
    files = [
        COURSE / lesson / "questions.toml",
        *(COURSE / lesson).glob("pictures/*.svg"),
    ]
    texts = [cell.source for cell in cells_of(lesson)] + [f.read_text("utf-8") for f in files]
    texts = [text.partition("[earlier.")[0] for text in texts]
    return " ".join(" ".join(texts).split())
