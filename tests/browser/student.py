"""A student who works through a whole lesson, in any way of running it, and gets it all right."""

import ast
import csv
from datetime import date

from click.testing import CliRunner
from playwright.sync_api import expect

from cosmos_lab import sky
from cosmos_lab.classroom.sky_questions import posing
from cosmos_lab.cli import main
from tests.browser.activities import ACTIVITIES
from tests.browser.controls import button, downloaded
from tests.course.reading import cells_of, spec_of
from tests.course.student import right_answer

STUDENT, TOWNS = "Zoë Ng", ["Sydney", "Tromsø", "Chicago"]


def answer(hand, card, item):
    given, kind = right_answer(item), item.key.kind
    expect(card.locator(".text")).to_have_text(item.text)
    if kind in ("choice", "choices"):
        for choice in item.key.answer:
            hand.press(card.get_by_label(choice, exact=True))
    elif kind == "click":
        hand.press(card.locator(".target").nth(int(given)))
    elif kind == "order":
        for place, step in enumerate(given):
            for _ in range(card.locator("li .grow").all_inner_texts().index(step) - place):
                hand.press(button(card, f"Move {step} up"))
    else:
        hand.write(card.get_by_label("Your answer"), given)
    if not item.test:
        hand.press(card.locator(".actions button.primary"))
    replies = {"prediction": "Locked in", "test": "Saved", "practice": "That’s right"}
    reply = "Saved" if (kind, item.mode) == ("written", "practice") else replies[item.mode]
    expect(card.locator(".feedback")).to_contain_text(reply)


def calls_in(name):
    """Each call on the lesson, with the number of its cell."""
    for number, cell in enumerate(cells_of(name)):
        if cell.cell_type == "code" and cell.source.startswith("lesson."):
            call = ast.parse(cell.source).body[-1].value
            yield number, call.func.attr, [getattr(each, "value", None) for each in call.args]


def town_for(name):
    return TOWNS[int(name[:2]) % len(TOWNS)]


def sign_in(start, hand, name):
    hand.write(start.get_by_label("Your full name"), STUDENT)
    hand.write(start.get_by_label("Your town"), town_for(name))
    hand.press(button(start, "Begin"))
    expect(start).to_contain_text("Welcome")


def answer_everything(hand, name, show, student, town):
    """Once signed in. `show` brings a cell's output into view. Yields each card once it is done."""
    spec = spec_of(name)
    for number, method, arguments in calls_in(name):
        shown = show(number).locator("section.cosmos:not(.lesson-activity)").first
        if method == "ask":
            items = [item for each in arguments for item in spec.named(each)]
            for item in items:
                year = date.today().year
                setting = item.sky and posing.setting_for(item, [student], sky.place(town), year)
                answer(hand, shown, posing.posed(item, setting))
                if item is not items[-1]:
                    hand.press(button(shown, "Next question"))
        elif method == "reveal":
            hand.press(button(shown, "Was I right?"))
            explanation = spec.items[arguments[0]].explanation
            expect(shown.locator(".feedback")).to_contain_text(explanation.partition("{")[0])
        elif method == "use":
            expect(shown.get_by_role("button").first).to_be_visible()
            if arguments[1:]:
                ACTIVITIES[arguments[1]](shown, hand)
        yield method, shown


def work_through(tab, hand, name, show):
    """Return the hand-in."""
    for method, shown in answer_everything(hand, name, show, STUDENT, town_for(name)):
        if method == "hand_in":
            expect(shown).to_contain_text("All done. Hand it in!")
            hand_in = downloaded(tab, button(shown, "Download my work"), hand)
    return hand_in


def expect_full_marks(name, hand_in, tmp_path):
    spec, (file_name, page) = spec_of(name), hand_in
    assert file_name == f"Zoë-Ng_{name}.html"
    (tmp_path / file_name).write_bytes(page)
    gradebook = tmp_path / "gradebook.csv"
    result = CliRunner().invoke(main, ["grade", str(tmp_path / file_name), "-o", str(gradebook)])
    assert result.exit_code == 0, result.output
    (row,) = csv.DictReader(gradebook.read_text("utf-8-sig").splitlines())
    items = [item for item in spec.items.values() if not item.test]
    written = [item for item in items if item.key.kind == "written" and item.mode != "prediction"]
    assert (row["Student"], row["Still to mark"]) == (STUDENT, str(len(written)))
    assert float(row["Total"]) == sum(not it.is_extra and it not in written for it in items)
