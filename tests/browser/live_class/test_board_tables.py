"""Con-Quest between browsers: one in JupyterLab, and one a phone's size."""

import pytest
from playwright.sync_api import expect

from tests.browser.controls import button
from tests.browser.lab import CHROMEBOOK
from tests.browser.live_class.pages import join_from_jupyterlab
from tests.browser.live_class.tables import (
    PHONE,
    check_screen,
    check_slide,
    classmates,
    is_idle,
    predict,
    stage_of,
    start_playing,
    take_step,
)
from tests.browser.site import INSIDE_THE_BROWSER
from tests.server.tables.players import CONQUEST

pytestmark = pytest.mark.full


def next_to_move(games):
    """Once both show the same moment."""
    for _ in range(3000):
        moments = {
            (stage_of(it), it.locator(".prompt bdi").all_inner_texts()[:1] == [name])
            for name, it in games.items()
        }
        stages = {stage for stage, _ in moments}
        if stages == {"over"}:
            return None
        if len(stages) == 1 and len(moments) == 2:
            return next(
                name for name, it in games.items() if it.locator(".prompt bdi").inner_text() == name
            )
        next(iter(games.values())).page.wait_for_timeout(20)
    raise AssertionError("The two never agreed.")


@pytest.mark.own_tab
def test_the_teacher_seats_the_class_and_her_clock_ends_it(teacher, computer, class_server, lab):
    link = teacher.start_class(lesson=CONQUEST)
    bo = computer()
    bo.page.set_viewport_size(PHONE)
    bo.join(link, "Bo Vance")
    join_from_jupyterlab(lab, link, "Ada Quill", CONQUEST)
    for tab in (lab, bo):
        predict(tab, "None at all")
    hers = lab.widget("Con-Quest")
    check_screen(lab, hers, "conquest-setup-lab")
    button(hers, "Play with the class").click()
    check_screen(lab, hers, "conquest-lobby-lab")
    button(hers, "Close").click()
    classmates(class_server, link, CONQUEST, 11)

    teacher.press("Play together")
    teacher.root.get_by_label("Seats at a table").select_option("2")
    teacher.root.get_by_label("Groups").select_option("own")
    for at, student in enumerate(teacher.root.locator(".own-groups select").all()):
        student.select_option(str(1 if at < 2 else 2 + (at - 2) // 4))
    check_screen(teacher, teacher.root, "launch-groups")
    lab.page.set_viewport_size(INSIDE_THE_BROWSER)
    lab.widget("Start the lesson")
    teacher.press("Seat everyone")
    expect(hers.locator(".players")).to_contain_text("you", timeout=60_000)
    expect(hers).to_be_in_viewport(ratio=0.98)
    lab.page.set_viewport_size(CHROMEBOOK)
    games, tabs = {"Ada Quill": hers, "Bo Vance": bo.widget("Con-Quest")}, (lab, bo)
    seen = set()
    while ("reading" not in seen and "guessed" not in seen) or len(seen) < 8:
        name = next_to_move(games)
        (watcher,) = (it for other, it in games.items() if other != name)
        stage = stage_of(watcher)
        if stage == "asking":
            expect(watcher).to_contain_text("Answer it too")
            take_step(watcher)
            expect(watcher).to_contain_text("Your answer is in")
            seen.add("guessed")
        assert is_idle(watcher)
        if stage not in seen:
            seen.add(stage)
            at = list(games.values()).index(watcher)
            check_screen(tabs[at], watcher, f"conquest-watching-{stage}")
        take_step(games[name])

    check_slide(teacher, "conquest-standings")
    for page in ("Tables", "Most missed"):
        teacher.press(page)
        check_slide(teacher, f"conquest-{page}")
    teacher.press("Leave the projector")
    check_screen(teacher, teacher.root, "class-in-play")
    teacher.press("Put it away")
    expect(button(hers, "Start the game")).to_be_visible()
    teacher.press("Carry on")
    lab.page.reload()
    games["Ada Quill"] = hers = lab.widget("Con-Quest")
    expect(hers.locator(".players")).to_contain_text("you", timeout=60_000)
    teacher.press("Show it")
    teacher.press("Last round")
    button(teacher.root.get_by_role("alertdialog"), "Last round").click()
    expect(hers).to_contain_text("Last round")
    while name := next_to_move(games):
        take_step(games[name])
    for game in games.values():
        expect(button(game, "New game")).to_be_visible()
    button(hers, "Review the game").click()
    expect(hers).to_contain_text("What Ada Quill missed")
    check_screen(lab, hers, "conquest-review-lab")


def test_teams_vote_on_one_board(teacher, computer, class_server):
    link = teacher.start_class(lesson=CONQUEST)
    ada = computer()
    ada.page.set_viewport_size(PHONE)
    ada.join(link, "Ada Quill")
    predict(ada, "None at all")
    others = classmates(class_server, link, CONQUEST, 7)
    start_playing(teacher, "Con-Quest in teams", "Make the teams", Teams=4)
    expect(teacher.root.locator(".team-members")).to_contain_text("Imani")
    game, seen, voted = ada.widget("Con-Quest"), set(), False
    while others[0].table["stage"] != "over":
        screen = others[0].screen
        expect(game.locator(".turn-panel")).to_have_attribute("data-stage", screen["stage"])
        expect(game.locator(".prompt bdi")).to_have_text(screen["players"][screen["seat"]]["name"])
        if screen["stage"] not in seen:
            seen.add(screen["stage"])
            teacher.page.wait_for_timeout(400)
            check_slide(teacher, f"teams-{screen['stage']}")
        revision = others[0].table["revision"]
        is_hers = "you" in game.locator('.players [aria-current="true"]').inner_text()
        while (
            is_hers
            and "Your vote" not in game.inner_text()
            and others[0].table["revision"] == revision
        ):
            take_step(game)
            game.page.wait_for_timeout(100)
        if "Your vote" in game.inner_text() and not voted:
            voted = True
            check_screen(ada, game, "teams-vote-phone")
        for other in others:
            while other.table["revision"] == revision and other.press():
                game.page.wait_for_timeout(100)
        if voted and len(seen) >= 5 and not screen["last_round"]:
            teacher.press("Last round")
            button(teacher.root.get_by_role("alertdialog"), "Last round").click()
            expect(game).to_contain_text("Last round")
    expect(teacher.root.locator(".teams-side h2")).to_contain_text("win")
    check_slide(teacher, "teams-over")
    expect(button(game, "New game")).to_be_visible()


def test_everyone_at_a_table_sees_a_photograph_once_the_player_has_answered(teacher, computer):
    link, tabs = teacher.start_class(lesson=CONQUEST), {"Ada": computer(), "Bo": computer()}
    tabs["Bo"].page.set_viewport_size(PHONE)
    for name, tab in tabs.items():
        tab.join(link, name)
        predict(tab, "None at all")
    teacher.press("Play together")
    teacher.root.get_by_label("Seats at a table").select_option("2")
    teacher.press("Seat everyone")
    games = {name: tab.widget("Con-Quest") for name, tab in tabs.items()}
    while not (mover := games[next_to_move(games)]).locator(".thumbnail").count():
        if stage_of(mover) == "asking":
            (watcher,) = (it for it in games.values() if it is not mover)
            take_step(watcher)
            expect(watcher).to_contain_text("Your answer is in")
            expect(watcher.locator(".thumbnail")).to_have_count(0)
        take_step(mover)
    for name, game in games.items():
        expect(game.locator(".marked.right")).to_be_visible()
        expect(game.locator(".thumbnail img")).to_be_visible()
        check_screen(tabs[name], game, f"conquest-photograph-{name}")
