"""Sitting down, moving in turn, and being away: what both games' tables share."""

import json
import shutil

import pytest

from cosmos_lab import conquest, survey
from cosmos_lab.conquest.rules import VARIANTS as CONQUEST_VARIANTS
from cosmos_lab.server import database
from cosmos_lab.server.connection import Connection
from cosmos_lab.server.tables.modes import LOBBIES, MODES
from cosmos_lab.survey.rules.settings import VARIANTS as SURVEY_VARIANTS
from cosmos_lab.tabletop.seeds import secret_seed, tidy_seed
from tests.paths import SAMPLES
from tests.server.pages import MOON, RefusedError, Teacher
from tests.server.running import PUBLISHED, InThread
from tests.server.tables.players import (
    COMMITTEE,
    CONQUEST,
    SURVEY,
    Player,
    board_of,
    let_pass,
    play_out,
    play_until,
    sit_down,
    table_on,
)

GAMES = {
    SURVEY: ("class-game", survey.Game, "total", {"variants": SURVEY_VARIANTS[:-1]}),
    CONQUEST: (
        "con-quest",
        conquest.Game,
        "held",
        {"variants": CONQUEST_VARIANTS[:1], "rounds": 4},
    ),
}
both_games = pytest.mark.parametrize("lesson", GAMES)


def position(player):
    """Without the names that a match makes up for its decisions, or Undo, which is not stored."""
    passing = ("turn", "key", "moment", "can_undo", "beat_ms")
    return {name: it for name, it in player.screen.items() if name not in passing}


def seat_states(player, name):
    return [seat[name] for seat in player.table["seats"]]


def test_a_secret_seed_is_too_long_to_search_and_is_kept_as_it_is():
    seed = secret_seed()
    assert 16 ** len(seed.removeprefix("table-")) == 2**128
    assert tidy_seed(seed) == survey.Game(["Ada"], seed=seed).seed == seed != secret_seed()


def test_each_game_has_its_step_in_its_lesson(server):
    outlines = server.service.school.outlines
    titles = [
        outlines[it].steps[outlines[it].step_with(name) - 1].title for it, name in LOBBIES.values()
    ]
    assert titles == ["Run your survey", "Play", "You are the committee"]


@both_games
def test_a_game_ends_in_each_players_work_and_nothing_before_that_holds_its_seed(
    server, teacher, students, lesson
):
    name, engine, score, terms = GAMES[lesson]
    teacher.ask("lesson", lesson=lesson)
    players = sit_down(students(lesson, "Ada Quist", "Bo Vance & Cy Ode"), seats=3, **terms)
    play_out(players)
    seed = table_on(server).play.game.seed
    for seat, player in enumerate(players):
        saved = player.activities()[name]
        game = engine.from_json(saved.save)
        assert (game.over, game.seed, saved.state) == (True, seed, "over")
        assert game.players == ("Ada Quist", "Bo & Cy", "Vera")
        assert game.scores() == [it[score] for it in player.screen["players"]]
        assert json.loads(saved.save)["own_seat"] == seat
        ended = next(n for n, text in enumerate(player.heard) if seed in text)
        during = player.heard[:ended]
        assert sum('"stage": "playing"' in text for text in during) > 20
        assert not any('"stage": "playing"' in text for text in player.heard[ended:])
    assert name in teacher.work_of("Cy Ode", lesson).activities
    assert seed not in json.dumps(board_of(teacher))


def test_tables_with_a_free_seat_are_listed_and_a_second_press_opens_no_second(students):
    ada, bo, *others = students(SURVEY, "Ada", "Bo", "Cy", "Di", "Ed")
    for _ in range(2):
        ada.ask("open-table", terms={"setup": "quick", "variants": ["trading"]})
    (listed,) = bo.catch_up().lobby["tables"]
    assert (listed["people"], listed["about"]) == (["Ada"], "Quick, trading")
    for player in (bo, bo, *others[:2]):
        player.ask("join-table", table=listed["id"])
    assert others[2].catch_up().lobby["tables"] == []
    with pytest.raises(RefusedError, match="no free seat"):
        others[2].ask("join-table", table=listed["id"])
    bo.ask("leave-table", table=listed["id"])
    assert bo.tables["game"] is None
    assert bo.lobby["tables"][0]["people"] == ["Ada", "Cy", "Di"]


def test_bad_settings_are_refused_or_shown_at_the_table(students):
    (ada,), (bo,) = students(SURVEY, "Ada"), students(MOON, "Bo")
    with pytest.raises(RefusedError, match="no game"):
        bo.ask("open-table", terms={})
    with pytest.raises(RefusedError, match="variant"):
        ada.ask("open-table", terms={"variants": ["cheating"]})
    with pytest.raises(RefusedError, match="A full year needs seasons"):
        ada.ask("open-table", terms={"setup": "quick", "variants": ["full-year"]})
    sit_down([ada], setup="real-sky", start="Smarch")
    ada.until(lambda: ada.tables["game"]["problem"])
    assert "Smarch" in ada.tables["game"]["problem"]
    ada.ask("leave-table", table=ada.tables["game"]["id"])
    assert sit_down([ada])[0].screen["month"] == 1


def test_a_stale_repeated_or_out_of_turn_move_changes_nothing(server, students):
    players = sit_down(students(CONQUEST, "Ada", "Bo"))
    play_until(
        players,
        lambda: players[0].screen.get("left", 0) > 1 and players[0].screen["stage"] == "placing",
    )
    mover, other = sorted(players, key=lambda it: it.screen["is_watching"])
    table = mover.table
    place = {"move": "reinforce", "constellation": table["screen"]["owners"].index(table["seat"])}
    mover.play("move", place)
    moves = table_on(server).play.game.moves
    mover.play("move", place, revision=table["revision"])
    mover.play("move", place, revision="")
    with pytest.raises(RefusedError, match="turn"):
        other.play("move", place)
    with pytest.raises(RefusedError, match="not your seat"):
        other.play("move", place, seat=table["seat"])
    with pytest.raises(RefusedError, match="Only they can undo"):
        other.play("undo")
    with pytest.raises(RefusedError, match="not part of"):
        mover.move("time-up")
    (stranger,) = students(CONQUEST, "Cy")
    with pytest.raises(RefusedError, match="not at that table"):
        stranger.ask(
            "play", table=table["id"], seat=table["seat"], revision=mover.table["revision"]
        )
    assert table_on(server).play.game.moves == moves


@both_games
def test_a_reload_and_a_restart_come_back_to_the_same_position(tmp_path, lesson):
    with InThread(tmp_path, site=PUBLISHED) as first:
        class_id = Teacher(first).start().class_id
        players = sit_down([Player(first, class_id, it, lesson=lesson) for it in ("Ada", "Bo")])
        for _ in range(13):
            for player in players:
                player.press()
        before = [position(player) for player in players]
        players = [player.again() for player in players]
        assert [position(player) for player in players] == before
    with InThread(tmp_path, site=PUBLISHED) as second:
        players = [player.again(second) for player in players]
        assert [position(player) for player in players] == before


@both_games
def test_a_bot_stands_in_after_a_visible_wait_until_its_player_returns(server, students, lesson):
    ada, bo = sit_down(students(lesson, "Ada", "Bo"), **GAMES[lesson][3])
    assert bo.table["seat"] == 1
    let_pass(server, 1)
    bo.socket.close()
    ada.until(
        lambda: ada.tables["game"]["screen"] and not ada.tables["game"]["seats"][1]["is_here"]
    )
    let_pass(server, 1)
    assert seat_states(ada, "stand_in_seconds") == [None, 30]
    let_pass(server, 29)
    assert seat_states(ada, "has_stand_in") == [False, False]
    let_pass(server, 1)
    assert seat_states(ada, "has_stand_in") == [False, True]
    play_until([ada], lambda: ada.screen.get("month", ada.screen.get("round")) == 3)
    bo = bo.again()
    let_pass(server, 1)
    assert seat_states(ada, "has_stand_in") == [False, False]
    play_out([ada, bo])
    assert json.loads(bo.activities()[GAMES[lesson][0]].save)["bots"] == [None, None]


def test_someone_who_sits_still_is_warned_and_a_press_brings_them_back(server, students):
    ada, bo = sit_down(students(SURVEY, "Ada", "Bo"))
    ada.at("game")
    let_pass(server, 200)
    assert seat_states(bo, "stand_in_seconds") == [None, None], "Nobody is waiting yet."
    ada.move("observe")
    let_pass(server, 90)
    assert seat_states(bo, "stand_in_seconds") == [None, 30]
    bo.ask("back-at-table", table=bo.table["id"])
    let_pass(server, 119)
    assert seat_states(bo, "has_stand_in") == [False, False]
    let_pass(server, 1)
    ada.until(lambda: ada.tables["game"]["screen"]["stage"] == "recap")


def test_with_nobody_playing_the_bots_wait(server, students):
    (ada,) = sit_down(students(CONQUEST, "Ada"), seats=4, minutes=10)
    ada.move("roll")
    ada.socket.close()
    (bo,) = students(CONQUEST, "Bo")
    while table_on(server).here:
        bo.catch_up()
    moves = table_on(server).play.game.moves
    let_pass(server, 300)
    assert (table_on(server).play.game.moves, ada.again().table["seconds_left"]) == (moves, 600)


@both_games
def test_a_latecomer_takes_a_bots_seat_and_whoever_leaves_gives_theirs_to_one(students, lesson):
    ada, bo = students(lesson, "Ada", "Bo")
    sit_down([ada])[0].press()
    (listed,) = bo.catch_up().lobby["tables"]
    assert listed["takes_over"] == "Vera"
    bo.ask("join-table", table=listed["id"])
    assert [(it["name"], it["bot"]) for it in bo.screen["players"]] == [("Ada", None), ("Bo", None)]
    ada.ask("leave-table", table=listed["id"])
    assert [(it["name"], bool(it["bot"])) for it in bo.screen["players"]] == [
        ("Vera", True),
        ("Bo", False),
    ]


def test_the_teacher_seats_everyone_with_one_press_and_bots_fill_the_gaps(teacher, students):
    players = students(MOON, "Ada", "Bo & Cy", "Di", "Ed", "Flo")
    teacher.ask("start-play", mode="survey", size=3)
    with pytest.raises(RefusedError, match="begun one already"):
        teacher.ask("start-play", mode="survey", size=3)
    assert players[0].steering["lesson"] == SURVEY
    teacher.until(lambda: len(teacher.latest["game"]["tables"]) == 2)
    seats = [table["seats"] for table in teacher.latest["game"]["tables"]]
    assert sorted(sum(it["is_bot"] for it in table) for table in seats) == [0, 1]
    names = sorted(it["name"] for table in seats for it in table)
    assert names == ["Ada", "Bo & Cy", "Di", "Ed", "Flo", "Vera"]


def test_the_teacher_can_seat_her_own_groups(teacher, students):
    ada, bo, cy = students(CONQUEST, "Ada", "Bo", "Cy")
    groups = [
        {"students": [teacher.id_of(it) for it in group]} for group in (["Cy", "Ada"], ["Bo"])
    ]
    teacher.ask("start-play", mode="conquest", size=2, groups=groups)
    assert seat_states(ada, "name") == seat_states(cy, "name") == ["Cy", "Ada"]
    assert seat_states(bo, "name") == ["Bo", "Vera"]


def test_a_pause_stops_the_clock_and_the_moves(server, teacher, students):
    ada, _ = sit_down(students(CONQUEST, "Ada", "Bo"), minutes=10)
    ada.at("game")
    teacher.ask("pause", is_paused=True)
    let_pass(server, 100)
    with pytest.raises(RefusedError, match="paused"):
        ada.move("roll")
    teacher.ask("pause", is_paused=False)
    assert ada.table["seconds_left"] == 600


def test_a_game_is_put_away_and_carried_on_from_the_classs_file_on_a_new_server(
    tmp_path, server, teacher, students
):
    players = students(CONQUEST, "Ada", "Bo")
    teacher.ask("start-play", mode="conquest", size=2, terms={"minutes": 15})
    play_until(players, lambda: players[0].screen["round"] == 2)
    before, seconds = position(players[0]), table_on(server).seconds_left
    teacher.ask("put-away", is_put_away=True)
    assert players[0].catch_up().tables["game"] is None
    with pytest.raises(RefusedError, match="put away"):
        players[0].ask("open-table", terms={})
    with InThread(tmp_path / "next period", site=PUBLISHED) as later:
        restored = Teacher(later).restore(teacher.class_file())
        ada = players[0].again(later)
        assert ada.tables == {}
        restored.ask("put-away", is_put_away=False)
        assert position(ada) == before
        assert ada.table["seconds_left"] == seconds


def test_no_seat_is_shown_a_move_that_is_not_yet_on_the_disk(students, monkeypatch):
    ada, bo = sit_down(students(SURVEY, "Ada", "Bo"))
    was_stored, send = [], Connection.send

    def watch(page, message):
        if message.get("type") == "table":
            was_stored.append(not page.school.database.is_behind)
        send(page, message)

    monkeypatch.setattr(Connection, "send", watch)
    assert ada.press()
    assert bo.press()
    assert set(was_stored) == {True}


def test_a_student_who_is_merged_keeps_their_seat(teacher, students):
    ada, _ = sit_down(students(SURVEY, "Ada", "Bo"))
    students(SURVEY, "Ada Quist")
    teacher.ask("merge", student=teacher.id_of("Ada"), into=teacher.id_of("Ada Quist"))
    assert ada.table["seat"] == 0


def test_a_removed_students_seat_goes_to_a_bot(teacher, students):
    ada, bo = sit_down(students(SURVEY, "Ada", "Rude Name"))
    bo.at("game")
    teacher.ask("remove", student=teacher.id_of("Rude Name"))
    assert [it["name"] for it in ada.screen["players"]] == ["Ada", "Vera"]


@pytest.mark.parametrize("mode", ["class-deal", "survey"])
def test_a_name_that_no_game_would_take_still_gets_a_seat(teacher, students, mode):
    players = students(SURVEY, "\u0958" * 30, "\u0301", "Vera")
    teacher.ask("start-play", mode=mode)
    assert [it.screen["month"] for it in players] == [1, 1, 1]


def test_bad_settings_from_the_teacher_move_nobody(teacher, students):
    (ada,) = students(MOON, "Ada")
    with pytest.raises(RefusedError, match="30 minutes or more"):
        teacher.ask("start-play", mode="conquest", terms={"variants": ["classic"], "minutes": 15})
    assert ada.steering["lesson"] == MOON


def test_someone_who_never_came_gets_no_result(teacher, students):
    (ada,), _ = students(CONQUEST, "Ada"), students(MOON, "Bo")
    teacher.ask("start-play", mode="conquest")
    ada.at("game")
    teacher.ask("finish-games")
    assert (ada.table["has_result"], teacher.work_of("Bo", CONQUEST)) == (True, None)


def test_one_student_at_home_does_not_run_down_the_other_tables(server, teacher, students):
    ada, bo = students(CONQUEST, "Ada", "Bo")
    groups = [{"students": [teacher.id_of(it)]} for it in ("Ada", "Bo")]
    teacher.ask("start-play", mode="conquest", groups=groups, terms={"minutes": 10})
    ada.at("game"), bo.at("game")
    teacher.ask("open", **{"class": ""})
    bo.socket.close()
    while table_on(server).is_running:
        ada.catch_up()
    let_pass(server, 20)
    assert bo.again().table["seconds_left"] == 600


def test_a_fault_or_a_damaged_record_stops_only_its_own_table(
    tmp_path, monkeypatch, server, teacher, students
):
    teacher.ask("lesson", lesson=SURVEY)
    ada, bo = students(SURVEY, "Ada", "Bo")
    for player in (ada, bo):
        sit_down([player])[0].at("game")
    file = teacher.class_file()
    monkeypatch.setattr(table_on(server), "_screen", lambda *_: 1 / 0)
    bo.move("observe")
    assert bo.tables["game"] is None
    assert "cannot go on" in board_of(teacher)["problem"]
    assert ada.press()

    first, second = file["tables"]
    file["tables"] = [first, second | {"seats": second["seats"] * 2}, {"mode": "chess"}]
    with InThread(tmp_path / "other", site=PUBLISHED) as other:
        restored = Teacher(other).restore(file)
        restored.until(lambda: restored.latest["game"]["problem"])
        assert "chess" in restored.latest["unreadable_game"]
        assert ada.again(other).screen["month"] == 1


@pytest.mark.parametrize("mode", MODES)
def test_each_kind_of_table_opens_from_a_version_2_database(tmp_path, mode):
    shutil.copy(SAMPLES / "classes-v2.sqlite", tmp_path / database.FILE_NAME)
    with InThread(tmp_path) as server:
        classes = {it["name"]: it["id"] for it in Teacher(server).latest["server"]["classes"]}
        lesson = COMMITTEE if mode == "quiz" else MODES[mode].usual_home.lesson
        ada = Player(server, classes[mode], "Ada Quill", lesson=lesson, tokens=["a" * 48])
        screen = ada.at(MODES[mode].place)["screen"]
    assert {
        "survey": lambda: screen["month"] == 2 and screen["planning"]["is_sent"],
        "class-deal": lambda: (screen["month"], screen["stage"]) == (1, "recap"),
        "conquest": lambda: "guess" in screen,
        "teams": lambda: [it["held"] for it in screen["players"]] == [16, 16],
        "committee": lambda: screen["proposals"][-1]["title"] == "Dwarfs",
        "quiz": lambda: screen["choices"][screen["chosen"]] == "The Sun",
    }[mode]()
