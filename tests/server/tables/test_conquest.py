"""Con-Quest between devices: answering for practice, the teacher's clock, and teams."""

import json

import pytest

from cosmos_lab import CosmosError
from cosmos_lab.conquest import Game
from cosmos_lab.conquest.match import Match
from cosmos_lab.widgets.games.conquest import screens
from cosmos_lab.widgets.quiz.question_cards import number_of
from tests.server.pages import RefusedError, roster_file
from tests.server.tables.players import (
    CONQUEST,
    board_of,
    let_pass,
    play_out,
    play_until,
    sit_down,
    table_on,
)

SHEET = "question,answer,wrong 1,explanation\n" + "".join(
    f"Question {n}?,Yes {n},No {n},Because {n}\n" for n in range(6)
)


def to_a_question(server, players):
    """The question, and the numbers of its right choice and of a wrong one."""
    play_until(players, lambda: players[0].screen["stage"] == "asking")
    question = table_on(server).play.game.question
    wrong = next(it for it in question.choices if it != question.answer)
    return question, number_of(question, question.answer), number_of(question, wrong)


def test_others_answer_too_and_learn_nothing_until_the_player_has(server, teacher, students):
    teacher.ask("lesson", lesson=CONQUEST)
    players = sit_down(students(CONQUEST, "Ada", "Bo"), rounds=2)
    question, right, wrong = to_a_question(server, players)
    mover, other = sorted(players, key=lambda it: it.screen["is_watching"])
    before = mover.screen
    other.play("answer", {"number": wrong})
    other.play("answer", {"number": right})
    assert other.screen["guess"]["is_right"] is None
    assert mover.screen == before
    explanation = json.dumps(question.explanation)
    assert not any(explanation in text for page in players for text in page.heard)
    assert board_of(teacher)["missed"] == []

    mover.play("answer", {"number": right})
    assert other.screen["guess"]["is_right"] is False
    assert any(explanation in text for text in other.heard)
    (missed,) = board_of(teacher)["missed"]
    assert (missed["text"], missed["wrong"], missed["asked"]) == (question.text, 1, 2)
    play_out(players)
    for player, has_missed in ((other, True), (mover, False)):
        match = Match.from_json(player.activities()["con-quest"].save, None, lambda: 0)
        assert (question in match.missed(match.own_seat)) == has_missed


@pytest.mark.parametrize(
    "damage",
    [
        {"own_seat": 2},
        {"guesses": [["interstellar", 0, "x"]]},
        {"guesses": [1]},
        {"by_others": [[0]]},
        {"by_others": [[], ["0"]]},
    ],
)
def test_a_copy_with_a_wrong_seat_or_guess_is_refused(damage):
    saved = Game(["Ada", "Bo"]).to_record() | damage
    with pytest.raises(CosmosError, match="damaged"):
        Match.from_json(json.dumps(saved), None, lambda: 0)


def miss_a_question_of_their_own(server, player, players):
    play_until(
        players, lambda: player.screen["stage"] == "asking" and not player.screen["is_watching"]
    )
    question, _, wrong = to_a_question(server, players)
    player.play("answer", {"number": wrong})
    return question


@pytest.mark.parametrize("is_late", [False, True])
def test_what_a_bot_answered_for_a_player_is_not_in_their_review(
    server, teacher, students, is_late
):
    teacher.ask("lesson", lesson=CONQUEST)
    ada, bo = students(CONQUEST, "Ada", "Bo")
    sit_down([ada] if is_late else [ada, bo], minutes=60, bot="random")[0].at("game")
    table = table_on(server)
    let_pass(server, 1)
    bo.socket.close()
    play_until([ada], lambda: len(table.play.game.missed(1)) >= 2)
    bo = bo.again()
    if is_late:
        bo.ask("join-table", table=table.id)
    let_pass(server, 1)
    question = miss_a_question_of_their_own(server, bo, [bo, ada])
    teacher.ask("finish-games")

    match = Match.from_json(bo.activities()["con-quest"].save, None, lambda: 0)
    review = screens.table(match)["final"]["reviews"][1]
    assert (review["asked"], len(review["missed"])) == (1, 1)
    assert review["by_others"] >= 2
    match.guesses = []
    assert match.missed(1) == [question]


def test_a_bots_question_waits_for_people_to_answer_it(server, students):
    (ada,) = sit_down(students(CONQUEST, "Ada"), seats=4)
    play_until([ada], lambda: ada.screen["stage"] == "asking" and ada.screen["is_watching"])
    let_pass(server, 15)
    assert ada.screen["stage"] == "asking"
    ada.play("answer", {"number": 0})
    let_pass(server, 1)
    assert ada.screen["card"]["verdict"]


def test_the_teachers_clock_ends_every_table_together(server, teacher, students):
    players = students(CONQUEST, "Ada", "Bo", "Cy", "Di")
    teacher.ask("start-play", mode="conquest", size=2, terms={"minutes": 10})
    assert len({it.table["id"] for it in players}) == 2
    let_pass(server, 20)
    teacher.ask("set-clock", seconds=30)
    assert {it.table["seconds_left"] for it in players} == {30}
    let_pass(server, 29)
    assert {it.screen["last_round"] for it in players} == {None}
    let_pass(server, 1)
    assert {it.screen["last_round"] for it in players} == {1}
    let_pass(server, 120)
    assert {it.table["stage"] for it in players} == {"over"}
    scores = [seat["score"] for table in board_of(teacher)["tables"] for seat in table["seats"]]
    assert sum(scores) == 2 * 32


def test_a_table_can_play_with_the_teachers_own_sheet(server, teacher, students):
    players = students(CONQUEST, "Ada", "Bo")
    teacher.ask("start-play", mode="conquest", size=2, sheet=roster_file(SHEET, "mine.csv"))
    assert to_a_question(server, players)[0].text.startswith("Question ")


@pytest.fixture
def teams(teacher, students):
    """Two of three."""
    players = students(CONQUEST, "Ada", "Bo", "Cy", "Di", "Ed", "Flo")
    ids = [teacher.id_of(it.work.names[0]) for it in players]
    groups = [{"students": ids[:3]}, {"students": ids[3:]}]
    teacher.ask("start-play", mode="teams", groups=groups, terms={"minutes": 60})
    return players


def to_move(players):
    return [it for it in players if not it.screen["is_watching"]]


def test_a_teams_answer_is_its_most_popular_once_all_have_voted(server, teacher, teams):
    question, right, wrong = to_a_question(server, teams)
    first, second, third = to_move(teams)
    first.play("answer", {"number": wrong})
    second.play("answer", {"number": wrong})
    assert (third.screen["stage"], third.screen["vote"]["cast"]) == ("asking", 2)
    assert board_of(teacher)["teams"]["tally"] == []
    second.play("answer", {"number": right})
    third.play("answer", {"number": right})
    assert first.screen["card"]["verdict"]["choice"] == question.answer
    assert [it.screen["guess"]["is_right"] for it in (first, second)] == [False, True]


def test_the_projector_is_not_asked_for_a_photograph_that_only_devices_have(teacher, teams):
    def verdict_on(screen):
        return screen.get("card", {}).get("verdict") or {}

    play_until(teams, lambda: verdict_on(teams[0].screen).get("photograph"))
    projected = verdict_on(board_of(teacher)["teams"]["table"])
    assert projected == verdict_on(teams[0].screen) | {"photograph": None}


def test_a_vote_closes_by_itself_and_the_first_cast_breaks_a_tie(server, teams):
    _, right, wrong = to_a_question(server, teams)
    first, second, _ = to_move(teams)
    first.play("answer", {"number": wrong})
    second.play("answer", {"number": right})
    let_pass(server, 19)
    assert first.screen["stage"] == "asking"
    let_pass(server, 1)
    assert first.screen["card"]["verdict"]["is_right"] is False


def test_most_of_a_team_carries_a_move_at_once(teacher, teams):
    play_until(teams, lambda: teams[0].screen["stage"] == "placing")
    first, second, _ = to_move(teams)
    screen = first.screen
    where = screen["owners"].index(screen["seat"])
    with pytest.raises(RefusedError, match="not yours"):
        first.move("reinforce", constellation=screen["owners"].index(1 - screen["seat"]))
    with pytest.raises(RefusedError, match="turn"):
        next(it for it in teams if it.screen["is_watching"]).move("reinforce", constellation=where)
    for _ in range(2):
        first.move("reinforce", constellation=where)
    assert first.screen["armadas"] == screen["armadas"]
    assert [count for _, count in board_of(teacher)["teams"]["tally"]] == [1]
    second.move("reinforce", constellation=where)
    assert first.screen["armadas"][where] == screen["armadas"][where] + 1


def test_a_star_party_hands_in_what_most_of_the_team_picked(teams):
    play_until(teams, lambda: teams[0].screen["stage"] == "stargazing")
    voters = to_move(teams)
    one, two = (it["territory"] for it in voters[0].screen["card"]["mine"][:2])
    for voter, picks in zip(voters, ([one, two], [one], []), strict=True):
        assert not any(it["picked"] for it in voter.screen["card"]["mine"])
        for pick in picks:
            voter.move("pick", constellation=pick)
        voter.move("proceed")
    assert [it["territory"] for it in voters[0].screen["card"]["mine"] if it["picked"]] == [one]


def test_a_latecomer_joins_a_team_and_all_get_the_result(teacher, students, teams):
    teams[0].at("game")
    teams += students(CONQUEST, "Gus")
    assert [it["name"] for it in teams[-1].table["seats"]] == ["Team Comet", "Team Pulsar"]
    teacher.ask("finish-games")
    assert all(it.activities()["con-quest"].state == "over" for it in teams)
