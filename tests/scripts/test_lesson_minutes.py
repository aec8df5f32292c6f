import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cosmos_lab.classroom.lessons.lesson_file import spec_from
from scripts import lesson_minutes

NINE = "one two three four five six seven eight nine"  # a tenth of a minute
QUESTIONS = f"""
title = "A"
[questions.guess]
kind = "choice"
mode = "prediction"
text = "{NINE}"
answer = "{NINE}"
wrong = [{{ answer = "{NINE[4:]} ten", feedback = "{NINE}" }}]
explanation = "{NINE}"
[questions.count]
kind = "number"
text = "{NINE}"
answer = 1
wrong = [{{ answer = 2, feedback = "{NINE}" }}]
hint = "{NINE}"
explanation = "{NINE}"
[questions.write]
kind = "written"
text = "{NINE}"
rubric = ["{NINE}", "{NINE}"]
"""


@pytest.mark.parametrize(
    ("prose", "code", "minutes"),
    [
        (f"![{NINE}](a.svg)", "", 0.5),
        ("", "cl.start_lesson('a')", 1),
        ("", "lesson.hand_in()", 1),
        ("", "lesson.ask('guess')", 0.3 + 0.25),
        ("", "lesson.reveal('guess')", 0.4),
        ("", "lesson.ask('count')", 0.2 + 0.75 + 0.2 / 2),
        ("", "lesson.ask('write')", 0.3 + 2),
        ("", "lesson.use(cl.NightSky(), after='guess')", 1),
        (f"1. {NINE}\n2. {NINE}\n3. {NINE}", "lesson.use(cl.NightSky())", 0.3 + 1.5),
        (f"1. {NINE}", "lesson.use(cl.ConQuest(minutes=15))", 0.1 + 16),
    ],
)
def test_a_step_takes_its_words_and_its_allowances(prose, code, minutes, tmp_path, monkeypatch):
    cells = [new_markdown_cell(f"## {NINE}\n\n{prose}"), new_code_cell(code)]
    extra = new_markdown_cell(f"## {NINE}", metadata={"tags": ["extra"]})
    nbformat.write(new_notebook(cells=[*cells, extra]), tmp_path / "a.ipynb")
    monkeypatch.setattr(lesson_minutes, "LESSONS", tmp_path)
    monkeypatch.setattr(lesson_minutes, "read_spec", lambda _: spec_from("a.toml", QUESTIONS))
    assert lesson_minutes.core_minutes("a") == pytest.approx(0.1 + minutes)
