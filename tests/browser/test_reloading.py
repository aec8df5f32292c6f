"""In the pages with no code a reload starts a new kernel, and everything comes back."""

import pytest
from playwright.sync_api import expect

from tests.browser.conquest_player import resume
from tests.browser.controls import button, choose, saved_text

DRILL = "import cosmos_lab as cl\ncl.Drill('solar-system', length=3)"


def play(app, notebook, label):
    app.page.goto(f"{app.server.url}/voila/render/play/{notebook}.ipynb")
    return app.widget(label)


def reload_in_the_card_game(tab):
    game = tab.widget("Mapping the Cosmos")
    button(game, "Deal the cards").click()
    choose(game.locator('.tile[aria-disabled="false"]').first)
    before = saved_text(tab, game)
    tab.reload()
    game = tab.widget("Mapping the Cosmos")
    expect(game.locator('.tile[aria-pressed="true"]')).to_have_count(1)
    assert saved_text(tab, game) == before


def reload_in_con_quest(tab):
    game = tab.widget("Con-Quest")
    resume(tab, game, "party")
    before = saved_text(tab, game)
    for _ in range(2):  # the second before anything has changed
        tab.reload()
        expect(button(tab.widget("Con-Quest"), "Hand in none as up")).to_be_visible()
    assert saved_text(tab, game) == before


def reload_in_the_scorekeeper(tab):
    scorekeeper = tab.widget("Scorekeeper")
    scorekeeper.get_by_label("Left night", exact=True).select_option("3D")
    expect(button(scorekeeper, "Month 1, unfinished")).to_be_visible()
    tab.reload()
    expect(tab.widget("Scorekeeper").get_by_label("Left night", exact=True)).to_have_value("3D")


def reload_in_a_drill(tab):
    drill = tab.widget("Drill")
    button(drill, "Ask me").click()
    drill.locator(".answer").first.click()
    button(drill, "Next question").click()
    expect(drill.locator(".progress")).to_contain_text("Question 2 of 3")
    waiting = drill.locator(".question").inner_text()
    tab.reload()
    expect(tab.widget("Drill").locator(".progress")).to_contain_text("Question 2 of 3")
    expect(drill.locator(".question")).to_have_text(waiting)


def test_the_card_game(app):
    play(app, "mapping_the_cosmos", "Mapping the Cosmos")
    reload_in_the_card_game(app)


@pytest.mark.full
def test_con_quest(app):
    play(app, "con_quest", "Con-Quest")
    reload_in_con_quest(app)


@pytest.mark.full
def test_the_scorekeeper(app):
    play(app, "scorekeeper", "Scorekeeper")
    reload_in_the_scorekeeper(app)


@pytest.mark.full
def test_a_drills_round(app):
    app.run(DRILL)
    reload_in_a_drill(app)


@pytest.mark.full
@pytest.mark.parametrize("label", ["Night Sky", "Moon Phases", "Dark Time"])
def test_the_town(app, label):
    tool = play(app, label.lower().replace(" ", "_"), label)
    tool.get_by_label("Your town").fill("Oslo")
    tool.get_by_label("Your town").press("Enter")
    expect(tool).to_contain_text("Europe/Oslo")
    app.reload()
    expect(tool).to_contain_text("Europe/Oslo")


@pytest.mark.full
def test_red_light(app):
    tool = play(app, "night_sky", "Night Sky")
    tool.get_by_role("tab", name="Layers").click()
    tool.get_by_label("Red light").check()
    app.reload()
    expect(tool).to_contain_class("red-light")
