"""No single press destroys work, nor does a second one in the same place or on the same key."""

import pytest
from playwright.sync_api import expect

from cosmos_lab import conquest, survey
from tests.browser.conquest_player import resume, sit_down
from tests.browser.controls import (
    button,
    choose,
    downloaded,
    open_file,
    open_save,
    saved_text,
    sticks_out,
)
from tests.browser.test_gradebook import CELL, mark_all, upload
from tests.browser.test_keeping import CELLS
from tests.survey.play import played_out
from tests.widgets.games.conquest_saves import save_at


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def check_it_asks(widget, control, keep):
    """Press it twice by mouse and twice by keyboard, and then once with Escape to follow."""
    page, question = widget.page, widget.get_by_role("alertdialog")
    spot, box = middle(control), control.bounding_box()
    page.mouse.click(*spot)
    expect(button(question, keep)).to_be_focused()
    assert not overlap(question.bounding_box(), box)
    assert sticks_out(widget) == []
    page.mouse.click(*spot)
    expect(question).to_be_hidden()
    for key in ("Enter", "Escape"):
        control.press("Enter")
        expect(button(question, keep)).to_be_focused()
        page.keyboard.press(key)
        expect(question).to_be_hidden()
        expect(control).to_be_focused()


def go_ahead(widget, control, proceed):
    control.click()
    button(widget.get_by_role("alertdialog"), proceed).click()


def played_out_by_a_bot(seed):
    game, bot = conquest.Game(["Ada", "Bo"], rounds=3, seed=seed), conquest.bot("general", 0.7, 1)
    while not game.over:
        game.play(bot.choose(game))
    return game


def end_con_quest_and_press_again(lab, game):
    games = (played_out_by_a_bot(seed) for seed in range(50))
    last_move = next(each for each in games if each.moves[-1] == conquest.Proceed())
    last_move.undo()
    open_save(lab, game, last_move.to_json().encode())
    expect(button(game, "New game")).to_be_visible()
    game.evaluate("root => root.scrollIntoView({block: 'center'})")  # so Save scrolls nothing
    spot = middle(game.locator(".actions .primary"))
    lab.page.mouse.click(*spot)
    expect(game.locator(".banner")).to_be_focused()
    result = saved_text(lab, game)
    lab.page.mouse.click(*spot)
    expect(game.get_by_role("dialog")).to_contain_text("What Ada missed")
    button(game, "Close").click()
    check_it_asks(game, button(game, "Play again"), "Keep this game")
    assert saved_text(lab, game) == result


def test_con_quests_result_outlasts_the_press_that_ended_the_game(lab):
    game = sit_down(lab)
    end_con_quest_and_press_again(lab, game)
    go_ahead(game, button(game, "Play again"), "Start a new game")
    expect(game.locator(".prompt")).to_contain_text("roll for first place")
    button(game, "New game").click()
    button(game, "Start the game").click()  # nothing has been chosen, so nothing is asked
    expect(game.locator(".prompt")).to_contain_text("roll for first place")


@pytest.mark.full
def test_con_quest_in_mid_game(lab):
    game = sit_down(lab)
    resume(lab, game, "party")
    before = saved_text(lab, game)
    check_it_asks(game, button(game, "Hand in none as up"), "Keep looking")
    game.locator(".time button").click()
    check_it_asks(game, button(game, "Make this the last round"), "Keep playing")
    button(game, "Close").click()
    button(game, "New game").press("Enter")
    expect(button(game, "Back to game")).to_be_focused()
    for label in ("Start the game", "Open a saved game"):
        check_it_asks(game, button(game, label), "Keep this game")
    button(game, "Back to game").click()
    assert saved_text(lab, game) == before
    game.locator(".time button").click()
    go_ahead(game, button(game, "Make this the last round"), "End after this round")
    expect(game.locator(".time")).to_have_text("Last round")


@pytest.mark.full
def test_dealing_out_the_board_is_not_where_the_die_was_rolled(lab):
    game = sit_down(lab)
    opening = conquest.Game(["Ada", "Bo"], seed=1)
    while conquest.DealOut() not in opening.legal_moves():
        opening.play(conquest.Roll())
    opening.undo()
    open_save(lab, game, opening.to_json().encode())
    box = button(game, "Roll the die").bounding_box()
    button(game, "Roll the die").click()
    assert not overlap(button(game, "Deal the rest").bounding_box(), box)


@pytest.mark.full
@pytest.mark.parametrize("width", ["", "284px"])
def test_the_card_game(lab, width):
    lab.run("import cosmos_lab as cl\ncl.MappingTheCosmos(seed=1)")
    game = lab.widget("Mapping the Cosmos")
    game.evaluate("(root, width) => root.style.width = width", width)
    button(game, "Learn by playing").click()
    button(game, "New game").click()
    button(game, "Deal the cards").click()  # nothing has been played, so nothing is asked
    choose(game.locator('.tile[aria-disabled="false"]').first)
    before = saved_text(lab, game)
    button(game, "New game").press("Enter")
    expect(button(game, "Back to game")).to_be_focused()
    for label in ("Deal the cards", "Learn by playing", "Open a saved game"):
        check_it_asks(game, button(game, label), "Keep this game")
    button(game, "Back to game").click()
    assert saved_text(lab, game) == before

    button(game, "New game").click()
    ended = played_out(survey.Game(["Ada"], "quick", seed=1))
    open_save(lab, game, ended.to_json().encode(), replacing=True)
    check_it_asks(game, button(game, "Play these cards again"), "Keep this game")
    button(game, "Review the game").click()
    expect(game.locator(".headline")).to_be_visible()
    check_it_asks(game, button(game, "Play these cards again"), "Keep this game")
    go_ahead(game, button(game, "Play these cards again"), "Start again")
    expect(game.get_by_role("status")).to_contain_text("Month 1. ")


@pytest.mark.full
def test_the_drill_asks_and_outlasts_a_restart(lab):
    lab.run(
        "import cosmos_lab as cl\n"
        "own = [cl.questions.Question(f'Is {n} odd?', ('Yes', 'No'), 'No') for n in (2, 4)]\n"
        "cl.Drill(questions=own, length=2)"
    )
    drill = lab.widget("Drill")
    button(drill, "Ask me").click()
    button(drill, "Change decks").click()  # nothing has been answered, so nothing is asked
    button(drill, "Ask me").click()
    button(drill, "Yes").click()
    button(drill, "Next question").click()
    check_it_asks(drill, button(drill, "Change decks"), "Keep going")
    waiting = drill.locator(".question").inner_text()
    lab.saved_notebook()
    lab.restart_kernel()
    lab.run_all()
    expect(drill.locator(".progress")).to_contain_text("Question 2 of 2")
    expect(drill.locator(".question")).to_have_text(waiting)

    drill.get_by_role("button", name="No", exact=True).click()
    button(drill, "See how you did").press("Enter")
    expect(drill.get_by_label("How you did")).to_be_focused()
    for label in ("New round", "Change decks"):
        check_it_asks(drill, button(drill, label), "Keep them")
    go_ahead(drill, button(drill, "New round"), "Start a new round")
    expect(drill.locator(".progress")).to_contain_text("Question 1 of 2")
    expect(drill.locator(".last-score")).to_have_text("Last: 1 of 2")


@pytest.mark.full
def test_the_scorekeeper_saves_opens_and_offers_undo(lab):
    lab.run("import cosmos_lab as cl\ncl.Scorekeeper()")
    scorekeeper = lab.widget("Scorekeeper")
    night = scorekeeper.get_by_label("Left night", exact=True)
    button(scorekeeper, "Save").click()
    expect(scorekeeper.get_by_role("alert")).to_contain_text("nothing to save")
    night.select_option("3D")
    expect(button(scorekeeper, "Month 1, unfinished")).to_be_visible()
    name, save = downloaded(lab, button(scorekeeper, "Save"))
    assert name == "mapping-the-cosmos-scores.json"
    check_it_asks(scorekeeper, button(scorekeeper, "Open"), "Keep these scores")

    button(scorekeeper, "New game").click()
    expect(scorekeeper.get_by_role("alert")).to_contain_text("Undo takes that back")
    expect(night).to_have_value("")
    open_file(lab, button(scorekeeper, "Open"), save_at("over").encode())
    expect(scorekeeper.get_by_role("alert")).to_contain_text("does not hold a scorekeeper's scores")
    open_file(lab, button(scorekeeper, "Open"), save)
    expect(night).to_have_value("3D")


@pytest.mark.full
def test_the_committee(lab):
    lab.run("import cosmos_lab as cl\ncl.Committee('June 2027')")
    tool = lab.widget("Time Allocation Committee")
    button(tool, "Leading the class?").click()
    button(tool, "Add another group").click()
    button(tool, "Remove").click()  # it is blank, so nothing is asked
    expect(tool.locator(".list-entry")).to_have_count(3)
    button(tool, "Add another group").click()
    tool.get_by_label("Title").fill("Embers")
    check_it_asks(tool, button(tool, "Remove"), "Keep it")
    button(tool, "Help").click()
    check_it_asks(tool, button(tool, "Start again"), "Keep them")
    button(tool, "Close").click()
    expect(tool.locator(".list-entry").last).to_contain_text("Embers")
    go_ahead(tool, button(tool, "Remove"), "Remove it")
    expect(tool.locator(".list-entry")).to_have_count(3)
    choose(button(tool, "Clarity: 3 of 5"))
    button(tool, "Help").click()
    go_ahead(tool, button(tool, "Start again"), "Wipe them")
    expect(button(tool, "Leading the class?")).to_be_visible()


@pytest.mark.full
def test_locking_a_written_answer_is_not_where_it_was_saved(app):
    app.run(CELLS[0], "lesson.ask('why')")
    card = app.widget("Question 8")
    for width in ("", "420px", "284px"):
        card.evaluate("(root, width) => root.style.width = width", width)
        card.get_by_label("Your answer").fill(f"Sunlight {width}")
        box = button(card, "Save").bounding_box()
        button(card, "Save").click()
        assert not overlap(button(card, "Lock it in").bounding_box(), box)


@pytest.mark.full
def test_the_gradebook(lab, tmp_path):
    lab.run(CELL)
    mark_all(lab, book := upload(lab, tmp_path))
    check_it_asks(book, button(book, "New class"), "Keep this class")
    go_ahead(book, button(book, "New class"), "Clear this class")
    expect(button(book, "Choose files")).to_be_visible()

    lab.run(CELL)
    book = lab.widget("Gradebook")
    check_it_asks(book, button(book, "Forget them"), "Keep them")
    go_ahead(book, button(book, "Forget them"), "Wipe them")
    expect(button(book, "Bring them back")).to_be_hidden()
