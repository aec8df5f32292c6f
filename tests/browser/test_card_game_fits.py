"""The card game's fullest screens show whole on a Chromebook, whatever else is in the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.controls import button, choose, open_save, saved_game, sticks_out
from tests.browser.lab import FITS
from tests.widgets.games.survey_saves import after_a_full_year, after_every_trade

GAME = "import cosmos_lab as cl\ncl.MappingTheCosmos(seed=1)"


def check_fit(game):
    assert game.bounding_box()["height"] < FITS
    assert (
        game.locator(".turn-panel").evaluate("panel => panel.scrollHeight - panel.clientHeight")
        <= 0
    )
    for width in ("284px", ""):
        game.evaluate("(root, width) => root.style.width = width", width)
        assert sticks_out(game) == [], width


def opened(lab, save):
    lab.run(GAME)
    game = lab.widget("Mapping the Cosmos")
    open_save(lab, game, save.encode())
    expect(button(game, "New game")).to_be_visible()
    return game


@pytest.mark.full
def test_the_recap_fits_beside_the_widgets_that_share_its_styles(lab):
    lab.run(GAME, "cl.Scorekeeper()", "cl.StrategyLab()")
    for label in ("Scorekeeper", "Strategy Lab"):
        lab.widget(label)
    game = lab.widget("Mapping the Cosmos")
    for _ in range(2):
        button(game, "Add a player").click()
    for seat in (3, 4):
        game.get_by_label(f"Player {seat} is played by").select_option("greedy")
    button(game, "Deal the cards").click()
    button(game, "Observe").click()
    expect(game.locator(".month-result")).to_have_count(4)
    check_fit(game)


@pytest.mark.full
def test_the_market_fits_after_many_trades(lab):
    game = opened(lab, after_every_trade(is_planning=False))
    check_fit(game)
    button(game, "Hint").click()
    expect(game.locator(".advice")).to_be_visible()
    check_fit(game)


@pytest.mark.full
def test_eight_blocks_of_traded_hours_fit_and_each_takes_a_target(lab):
    game = opened(lab, after_every_trade(is_planning=True))
    button(game, "Hint").click()
    expect(game.locator(".advice")).to_be_visible()
    check_fit(game)
    for number in range(1, 9):
        choose(button(game, f"Traded time {number},"))
        choose(game.locator(".block .tile").last)
    check_fit(game)
    assert saved_game(lab, game).draft.received == ("red-giants",) * 8


@pytest.mark.full
def test_the_result_and_the_review_of_a_full_year_fit(lab):
    game = opened(lab, after_a_full_year())
    check_fit(game)
    button(game, "Review the game").click()
    expect(game.locator(".headline")).to_be_visible()
    check_fit(game)
    assert game.locator(".mistakes").evaluate("list => list.scrollHeight <= list.clientHeight")
