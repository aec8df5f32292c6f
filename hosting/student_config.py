"""Each server on the hub reads this, as its student or teacher, whenever it starts."""

from pathlib import Path

from cosmos_lab.app import configure
from cosmos_lab.lesson_folder import copy_lessons

copy_lessons(Path.home() / "lessons")  # a notebook with work in it is left as it is
configure(get_config())  # type: ignore[name-defined]  # noqa: F821
