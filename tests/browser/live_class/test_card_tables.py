"""Mapping the Cosmos between browsers, one of them a phone's size."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.controls import button
from tests.browser.live_class.pages import OUT_OF_REACH
from tests.browser.live_class.tables import (
    PHONE,
    check_screen,
    check_slide,
    classmates,
    plan_month,
    start_playing,
)
from tests.server.tables.players import SURVEY

pytestmark = pytest.mark.full


def game_of(tab):
    dot = tab.page.locator('.dots [title$="Run your survey"]').first
    tab.go_to_step(int(dot.get_attribute("href").removeprefix("#step-")))
    return tab.widget("Mapping the Cosmos")


def test_students_open_a_table_trade_and_play_through_a_killed_server(
    teacher, computer, class_server
):
    link = teacher.start_class(lesson=SURVEY)
    ada, bo = computer(), computer()
    bo.page.set_viewport_size(PHONE)
    for tab in (ada, bo, teacher):
        tab.allow(OUT_OF_REACH)
    ada.join(link, "Ada Quill")
    bo.join(link, "Bo Vance")
    hers, his = game_of(ada), game_of(bo)
    hers.get_by_label("Trading").check()
    check_screen(ada, hers, "survey-setup")
    button(hers, "Play with the class").click()
    button(hers, "Open a table").dblclick()
    button(his, "Play with the class").click()
    expect(his.locator(".lobby")).to_contain_text("Normal, trading")
    check_screen(bo, his, "survey-lobby-phone")
    button(his, "Join").click()
    expect(hers.locator(".chairs")).to_contain_text("Bo Vance")
    check_screen(ada, hers, "survey-waiting-room")
    button(hers, "Start").dblclick()

    expect(his).to_contain_text("Ada Quill may make an offer")
    check_screen(bo, his, "survey-watching-phone")
    giver, taker = hers, his
    nights = giver.locator('.trade-hand.mine button.pick[aria-disabled="false"]')
    if not nights.count():  # her nights were all lost, so she asks for his
        nights = giver.locator('button.pick[aria-disabled="false"]')
    nights.first.click()
    button(giver, "Offer").click()
    expect(giver).to_contain_text("Bo Vance has an offer to answer")
    check_screen(ada, hers, "survey-watching")
    button(taker, "Accept").click()
    expect(hers.locator(".trade-log")).to_contain_text("gave 1")

    for month in range(1, 7):
        while not all(button(it, "Observe").count() for it in (hers, his)):
            for game in (hers, his):
                if button(game, "No trade").count():
                    button(game, "No trade").click()
                    expect(button(game, "No trade")).to_have_count(0)
        plan_month(hers, 0)
        expect(hers).to_contain_text("Plan sent")
        if month == 1:
            expect(his.locator(".standings")).to_contain_text("ready")
            check_screen(ada, hers, "survey-plan-sent")
            check_screen(bo, his, "survey-planning-phone")
        if month == 2:
            class_server.kill()
            expect(hers).to_contain_text("Reconnecting")
            check_screen(ada, hers, "survey-reconnecting")
            his.evaluate("game => game.scrollIntoView()")
            expect(his.locator(".table-notice")).to_be_in_viewport(ratio=1)
            his.locator(".tile").last.scroll_into_view_if_needed()
            expect(his.locator(".table-notice")).to_be_in_viewport(ratio=1)
            class_server.start()
            for game in (hers, his):
                expect(game.locator(".table-notice")).to_have_count(0, timeout=60_000)
            expect(hers).to_contain_text("Plan sent")
        plan_month(his, 3)
        for game in (hers, his):
            button(game, "See who won" if month == 6 else "Next month").dblclick()

    for game in (hers, his):
        expect(button(game, "New game")).to_be_visible()
    assert hers.locator(".result h3").inner_text() == his.locator(".result h3").inner_text()
    check_screen(ada, hers, "survey-final")
    button(his, "Review the game").click()
    expect(his.locator('.seat-tabs [aria-pressed="true"]')).to_contain_text("Bo Vance")
    expect(his).to_contain_text("of a possible", timeout=120_000)
    teacher.press("Show it")
    expect(teacher.root.locator(".tables section")).to_contain_text("Finished")
    names = teacher.root.locator(".tables bdi").all_inner_texts()
    assert sorted(names) == ["Ada Quill", "Bo Vance"]
    scores = [int(it) for it in teacher.root.locator(".tables li > b").all_inner_texts()]
    assert (len(scores), scores) == (2, sorted(scores, reverse=True))
    check_slide(teacher, "survey-tables")


def test_the_whole_class_plays_one_deal(teacher, computer, class_server):
    link = teacher.start_class(lesson=SURVEY)
    ada = computer()
    ada.page.set_viewport_size(PHONE)
    ada.join(link, "Ada Quill")
    own_game = game_of(ada)
    button(own_game, "Deal the cards").click()
    plan_month(own_game, 0)
    button(own_game, "Next month").click()
    others = classmates(class_server, link, SURVEY, 11)
    teacher.press("Play together")
    check_screen(teacher, teacher.root, "launch-deal")
    teacher.press("Close")
    start_playing(teacher, "The class on one deal", "Deal the cards")
    game = ada.page.locator(".survey").filter(has_text="The class’s deal")
    for month in range(1, 7):
        expect(game).to_contain_text(f"Month {month} of 6")
        plan_month(game, month)
        for other in others:
            while other.press():
                time.sleep(0.01)
        expect(teacher.root).to_contain_text("12 of 12 plans in")
        if month == 1:
            check_slide(teacher, "deal-planning")
        button(teacher.root, "Show the results").dblclick()
        expect(game).to_contain_text("Your teacher will go on")
        expect(teacher.root).to_contain_text(f"Month {month} of 6How the class split")
        if month == 3:
            check_slide(teacher, "deal-results")
            check_screen(ada, game, "deal-recap-phone")
            teacher.page.reload()
        teacher.press("Final scores" if month == 6 else "Next month")
    expect(ada.page.locator(".survey .result")).to_contain_text("Ada Quill finishes")
    check_slide(teacher, "deal-final")
    teacher.press("Hide names")
    expect(teacher.root).not_to_contain_text("Okafor")
    teacher.press("The best plan")
    expect(teacher.root).to_contain_text("The best possible plan scores", timeout=120_000)
    check_slide(teacher, "deal-best")
    teacher.press("Luck or choices?")
    expect(teacher.root.locator(".strip.choices i")).to_have_count(12)
    check_slide(teacher, "deal-spread")

    ada.page.reload()
    ada.wait_for_python()
    button(ada.alerts, "Carry on as Ada Quill").click(timeout=60_000)
    expect(button(own_game, "Back to your own game")).to_be_visible(timeout=60_000)
    check_screen(ada, own_game, "deal-set-aside-phone")
    button(own_game, "Back to your own game").click()
    button(own_game.get_by_role("alertdialog"), "Go back").click()
    expect(own_game).to_contain_text("Month 2 of 6")
