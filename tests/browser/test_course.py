"""Every lesson as a student works through it in JupyterLab, on into the gradebook."""

import pytest
from playwright.sync_api import expect

from cosmos_lab.classroom.lessons.lesson_file import course
from tests.browser import student
from tests.browser.controls import button
from tests.browser.hands import Finger, Keyboard, Mouse

HANDS = [
    Mouse,
    pytest.param(Keyboard, marks=pytest.mark.full),
    pytest.param(Finger, marks=[pytest.mark.full, pytest.mark.touch]),
]


@pytest.mark.parametrize("name", course())
@pytest.mark.parametrize("hand", HANDS)
def test_a_lesson_from_start_to_gradebook(lab, hand, name, tmp_path):
    hand = hand(lab.page)
    lab.visit(f"lab/tree/{lab.server.copy_of(name)}")
    hand.press(button(lab.page, "Start the lesson"))
    start = lab.page.get_by_role("region", name="Start the lesson")
    expect(start.get_by_label("Your full name")).to_be_in_viewport(timeout=60_000)
    lab.wait_until_idle()
    expect(start).to_be_focused()
    student.sign_in(start, hand, name)
    hand_in = student.work_through(lab, hand, name, lab.cell)
    assert lab.failures() == []
    student.expect_full_marks(name, hand_in, tmp_path)
