"""What the teacher's page and the projector show of a class's games. Neither is sent a secret."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypedDict

from cosmos_lab import survey
from cosmos_lab.questions import Question
from cosmos_lab.server.tables.class_committee import ClassCommittee
from cosmos_lab.server.tables.class_deal import ClassDeal
from cosmos_lab.server.tables.class_quiz import ClassQuiz
from cosmos_lab.server.tables.conquest_table import ConquestTable
from cosmos_lab.server.tables.hall import Hall
from cosmos_lab.server.tables.survey_table import SurveyTable
from cosmos_lab.server.tables.table import AnyTable
from cosmos_lab.server.tables.teams import Teams
from cosmos_lab.server.teacher.deal_board import DealBoard, Standing, deal_board
from cosmos_lab.widgets.classroom.committee import screen as committee_screen
from cosmos_lab.widgets.classroom.lesson.class_quiz.screen import QuizScreen
from cosmos_lab.widgets.games.conquest.screens import TableScreen, Vote
from cosmos_lab.widgets.games.tables.news import Mode, SeatNews, Stage
from cosmos_lab.widgets.quiz import question_cards
from cosmos_lab.widgets.quiz.star_map import Sketch

MOST_MISSED = 5


class TableSeat(SeatNews, Standing):
    pass


class TableRow(TypedDict):
    progress: str
    is_over: bool
    seats: list[TableSeat]


class MissedQuestion(TypedDict):
    text: str
    answer: str
    sketch: Sketch | None
    wrong: int
    asked: int


class TeamsBoard(TypedDict):
    table: TableScreen
    vote: Vote
    tally: list[tuple[str, int]]


class GroupProgress(TypedDict):
    name: str
    members: list[str]
    letter: str  # of its proposal, once that is in
    scored: int


class CommitteeBoard(TypedDict):
    meeting: committee_screen.Screen
    groups: list[GroupProgress]
    means: dict[int, float]  # each proposal's total, by its number, once the scores are in
    is_sharing: bool


class QuizBoard(TypedDict):
    screen: QuizScreen
    here: int
    answered: int
    spread: list[int]  # by choice, once the answer is shown
    standings: list[Standing]


class Board(TypedDict):
    """It has the part for its mode, once that is dealt."""

    mode: Mode
    table: str  # the first one's id
    cue: str
    stage: Stage
    problem: str
    is_put_away: bool
    is_running: bool
    seconds_left: float | None
    tables: list[TableRow]
    missed: list[MissedQuestion]
    teams: TeamsBoard | None
    deal: DealBoard | None
    committee: CommitteeBoard | None
    quiz: QuizBoard | None


def boards(hall: Hall, lesson: str) -> dict[Literal["game", "quiz"], Board | None]:
    games = [it for it in hall.games_in(lesson) if it.stage != "gathering" or it.is_teachers]
    # What the whole class plays is shown alone, though some have opened tables since.
    games = [it for it in games if it.takes_everyone and it.stage != "over"] or games
    games = [it for it in games if it.mode == games[-1].mode]
    quiz = _board([hall.quiz]) if hall.quiz else None
    return {"game": _board(games) if games else None, "quiz": quiz}


def _board(tables: Sequence[AnyTable]) -> Board:
    first = min(tables, key=lambda it: it.stage == "over")
    dealt = [it for it in tables if it.is_dealt]
    clocks = [it.seconds_left for it in dealt if it.is_teachers and it.stage == "playing"]
    only = first if first.is_dealt else None
    return Board(
        mode=first.mode,
        table=first.id,
        cue=first.cue,
        stage=first.stage,
        problem=next((it.problem for it in tables if it.problem), ""),
        is_put_away=first.is_put_away,
        is_running=first.is_running,
        seconds_left=clocks[0] if clocks else None,
        tables=[_row(it) for it in dealt if isinstance(it, SurveyTable | ConquestTable)],
        missed=_most_missed([it for it in dealt if isinstance(it, ConquestTable)]),
        teams=_teams(only) if isinstance(only, Teams) else None,
        deal=deal_board(only) if isinstance(only, ClassDeal) else None,
        committee=_committee(only) if isinstance(only, ClassCommittee) else None,
        quiz=_quiz(only) if isinstance(only, ClassQuiz) else None,
    )


def _row(table: SurveyTable | ConquestTable) -> TableRow:
    game, scores = table.play.game, table.play.game.scores()
    if isinstance(game, survey.Game):
        progress = f"Month {len(game.months(0))} of {game.rules.months}"
        scores = scores if game.over else [card.points for card in game.turn.table.cards]
    else:
        progress = f"Round {game.table.round}"
    seats = zip(table.seats, table.seat_news(), scores, strict=True)
    return TableRow(
        progress="Finished" if game.over else progress,
        is_over=game.over,
        seats=[{**news, "members": seat.members[:], "score": score} for seat, news, score in seats],
    )


def _most_missed(tables: Sequence[ConquestTable]) -> list[MissedQuestion]:
    asked, wrong = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    questions: dict[tuple[str, str], Question] = {}
    for result in (each for table in tables for each in table.everyones_answers()):
        key = result.question.text, result.question.answer
        questions[key] = result.question
        asked[key] += 1
        wrong[key] += not result.earned
    # Another table may be answering the same card now.
    waiting = {(it.text, it.answer) for table in tables if (it := table.play.game.question)}
    worst = [key for key, count in wrong.most_common() if count and key not in waiting]
    return [
        MissedQuestion(
            text=key[0],
            answer=key[1],
            sketch=question_cards.card(questions[key])["sketch"],
            wrong=wrong[key],
            asked=asked[key],
        )
        for key in worst[:MOST_MISSED]
    ]


def _teams(table: Teams) -> TeamsBoard:
    """With no photograph, since a page gets those from Python of its own, and hers has none."""
    screen = table.shared_screen(is_watching=True)
    card = screen.get("card")
    if card and card["type"] == "question" and (verdict := card["verdict"]):
        screen = screen | {"card": card | {"verdict": verdict | {"photograph": None}}}
    return TeamsBoard(table=screen, vote=table.vote(), tally=table.tally())


def _committee(table: ClassCommittee) -> CommitteeBoard:
    agenda, is_sharing = table.play.agenda, table.play.is_sharing
    letters = {it.number: agenda.letter(it) for it in agenda.proposals}
    groups = [
        GroupProgress(
            name=seat.name,
            members=seat.members[:],
            letter=letters.get(table.number_of(number), ""),
            scored=table.scored_by(number),
        )
        for number, seat in enumerate(table.seats)
    ]
    meeting = committee_screen.screen(agenda)
    return CommitteeBoard(
        meeting=meeting | {"ranking": table.ranking()} if is_sharing else meeting,
        groups=groups,
        means={it: round(sum(table.mean_scores(it)), 1) for it in letters if is_sharing},
        is_sharing=is_sharing,
    )


def _quiz(table: ClassQuiz) -> QuizBoard:
    quiz, seats = table.play, range(len(table.seats))
    replies = quiz.replies[-1]
    chosen = Counter(reply.choice for reply in replies.values())
    return QuizBoard(
        screen=table.screen_for(None),
        here=sum(table.is_here(seat) or seat in quiz.expected for seat in seats),
        answered=len(replies),
        spread=[chosen[it] for it in quiz.question.choices if quiz.phase != "asking"],
        standings=[
            Standing(name=it.name, members=it.members[:], score=table.points(seat))
            for seat, it in enumerate(table.seats)
            if it.members
        ],
    )
