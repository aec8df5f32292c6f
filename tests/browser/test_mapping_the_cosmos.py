import pytest
from playwright.sync_api import expect

from cosmos_lab import survey
from cosmos_lab.tabletop.saves import LARGEST_SAVE
from tests.browser.controls import button, choose, open_save, saved_game, saved_text, sticks_out
from tests.browser.lab import FITS
from tests.survey.play import seed_that_opens_with


def set_up(lab, event):
    """The set-up screen of a two-player game that opens with `event`."""
    seed = seed_that_opens_with(event, players=2)
    lab.run(f"import cosmos_lab as cl\ncl.MappingTheCosmos(setup='quick', seed={seed})")
    return lab.widget("Mapping the Cosmos")


def test_a_whole_game_by_keyboard(lab):
    game, keys = set_up(lab, "bear"), lab.page.keyboard
    game.get_by_label("Player 1's name").focus()
    keys.type("mm dd")  # outside a widget, these would make the cell Markdown and delete it
    keys.press("Enter")
    focused = game.locator(":focus")
    for month in range(1, 7):
        expect(game.get_by_role("status")).to_contain_text(f"Month {month}. ")
        if focused.get_attribute("data-target"):
            keys.type("mdd")
            keys.press("ArrowDown")
            keys.press("Space")
            expect(focused).to_have_attribute("aria-pressed", "true")
        for _ in range(20):
            if not focused.inner_text().startswith("Observe"):
                keys.press("Tab")
        keys.press("Enter")
        expect(focused).to_have_text("Next month" if month < 6 else "See who won")
        assert game.bounding_box()["height"] < FITS
        keys.press("Enter")
    expect(game.get_by_role("status")).to_contain_text("Game over. Vera wins")
    played = saved_game(lab, game)
    assert (played.players[0], played.plans(0)[0].targets[0]) == ("mm dd", "nearby-quasars")

    button(game, "Rules").press("Enter")
    expect(game.get_by_role("dialog")).to_contain_text("Niall Deacon")
    keys.press("Escape")
    expect(button(game, "Rules")).to_be_focused()
    keys.press("Escape")
    expect(lab.page.locator(".jp-Cell")).to_be_focused()


@pytest.mark.full
def test_refusals_say_why_and_names_stay_text(lab):
    game = set_up(lab, "moth-infestation")
    game.get_by_label("Player 1's name").fill("vera")
    button(game, "Deal the cards").click()
    expect(game.get_by_role("alert")).to_contain_text("Two players are called vera")
    game.get_by_label("Player 1's name").fill("<img src=x onerror=alert(1)>")
    button(game, "Deal the cards").click()
    expect(game.locator(".prompt")).to_contain_text("<img src=x onerror=alert(1)>, give each night")
    expect(game.get_by_role("alert")).to_be_empty()

    expect(game.locator(".night").first).to_contain_text("No blue targets")
    game.locator(".tile").first.click(force=True)
    expect(game.get_by_role("alert")).to_contain_text("no blue target on the left night")
    lab.page.keyboard.press("Escape")
    expect(game.get_by_role("alert")).to_be_empty()
    expect(game.locator(".tile").first).to_be_focused()
    assert saved_game(lab, game).moves == ()


def double_click_through_a_month_and_undo(lab, game):
    button(game, "Deal the cards").dblclick(delay=150)
    tile = game.locator(".tile").first
    tile.dblclick(delay=150)
    expect(tile).to_have_attribute("aria-pressed", "true")
    button(game, "Observe").dblclick(delay=150)
    expect(button(game, "Next month")).to_be_visible()
    button(game, "Undo").click()
    expect(tile).to_have_attribute("aria-pressed", "true")
    assert saved_game(lab, game).moves == (survey.Assign(0, "white-dwarfs"),)


@pytest.mark.full
def test_a_double_click_acts_once_and_undo_takes_it_back(lab):
    double_click_through_a_month_and_undo(lab, set_up(lab, "observatory-dog"))


def test_a_game_outlives_a_reload_and_a_restart_and_goes_into_a_file(lab):
    game = set_up(lab, "observatory-dog")
    button(game, "Deal the cards").click()
    choose(game.locator(".tile").first)
    lab.saved_notebook()
    lab.page.reload()
    lab.wait_until_idle()
    expect(game.locator(".tile").first).to_have_attribute("aria-pressed", "true")

    choose(game.locator(".tile").nth(1))
    choose(game.locator(".tile").first)

    lab.restart_kernel()
    expect(game.get_by_role("alert")).to_contain_text("Python has stopped")
    save = saved_text(lab, game)
    lab.run_all()
    expect(game.locator(".tile").first).to_have_attribute("aria-pressed", "true")
    choose(game.locator(".tile").nth(1))
    button(game, "New game").click()
    huge = b" " * (LARGEST_SAVE + 1)
    for content, problem in [(save[:50].encode(), "cut short"), (huge, "too large")]:
        open_save(lab, game, content, replacing=True)
        expect(game.get_by_role("alert")).to_contain_text(problem)
    open_save(lab, game, save.encode("utf-16"), replacing=True)
    expect(game.locator(".tile").first).to_have_attribute("aria-pressed", "true")


@pytest.mark.full
def test_every_screen_reflows_to_400_pixels(lab):
    game = set_up(lab, "supernova")
    game.evaluate("root => { root.style.width = '400px' }")
    for press, then in [
        ("Deal the cards", "Observe"),
        ("Observe", "Next month"),
        ("Undo", "Observe"),
    ]:
        assert sticks_out(game) == []
        button(game, press).click()
        expect(button(game, then)).to_be_visible()
