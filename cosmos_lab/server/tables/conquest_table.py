"""Con-Quest for up to four devices. All watch each move, and all may answer each question."""

from collections.abc import Collection
from typing import ClassVar

from cosmos_lab import conquest
from cosmos_lab.classroom.fields import Fields
from cosmos_lab.classroom.work.model import Activity
from cosmos_lab.conquest.match import BOTS, STAND_IN, Guess, Match
from cosmos_lab.conquest.results import Answered
from cosmos_lab.conquest.rules import VARIANTS, validate_rules
from cosmos_lab.errors import CosmosError, one_of, whole_number
from cosmos_lab.questions import Question
from cosmos_lab.server.tables.game_table import FEWEST_SEATS, NOT_YET, GameTable, activity_of
from cosmos_lab.server.tables.own_questions import questions_in
from cosmos_lab.server.tables.table import Home, Party, RunAside, values_of
from cosmos_lab.tabletop.saves import Record
from cosmos_lab.tabletop.seeds import secret_seed
from cosmos_lab.tabletop.variants import chosen_variants
from cosmos_lab.widgets.games.conquest import screens
from cosmos_lab.widgets.games.conquest.steps import answer_numbered, move_in
from cosmos_lab.widgets.games.conquest.widget import ConQuest, report_of
from cosmos_lab.widgets.games.tables.news import Mode

BOTS_QUESTION_SECONDS = 20  # unless everyone has answered it sooner
OVERTIME_SECONDS = 120  # after the teacher's clock, for the last round. Then bots finish it.

_CARDS_READY = 8  # of each deck, since the first to be generated are slow


class ConquestTable(GameTable[Match]):
    mode: ClassVar[Mode] = "conquest"
    usual_home = Home("04_con_quest", "con-quest")
    stand_in = STAND_IN

    def __init__(self, table_id: str, terms: Fields, run_aside: RunAside) -> None:
        super().__init__(table_id, terms, run_aside)
        self.seconds_left = 60.0 * self.terms["minutes"] if self.terms["minutes"] else None
        self.guesses: dict[str, list[Guess]] = {}  # by student: every answer that was not a move
        self.answers: list[Guess] = []  # the moves that were people's answers
        self._requests = 0
        self._shown_seconds = 0.0  # for which the screen has been as it is
        self._screens: dict[bool, screens.TableScreen] = {}  # by whether it is a watcher's

    @property
    def about(self) -> str:
        minutes, rounds = self.terms["minutes"], self.terms["rounds"]
        length = f"{minutes} minutes" if minutes else f"{rounds} rounds" if rounds else "To the end"
        return ", ".join([length, *self.terms["variants"]]).replace("-", " ")

    @property
    def awaited(self) -> Collection[int]:
        return () if self.play.game.over else (self.play.game.to_move,)

    @property
    def seat_on_offer(self) -> int | None:
        """Not that of a bot which is out."""
        if self.stage != "playing":
            return None
        pieces = self.play.step.table
        is_dealt_out = min(pieces.owners) >= 0
        bots = (number for number, seat in enumerate(self.seats) if seat.bot)
        return next((it for it in bots if pieces.held_by(it) or not is_dealt_out), None)

    def admit(self, party: Party) -> None:
        seat = self.seat_on_offer
        super().admit(party)
        if seat is not None:
            self.play.disown_results(seat)

    def everyones_answers(self) -> list[Answered]:
        """To the cards that have been turned over."""
        guesses = [*self.answers, *(it for theirs in self.guesses.values() for it in theirs)]
        return [self.play.result_of(it) for it in guesses if not self._is_waiting(it)]

    def revision(self, seat: int) -> str:
        return f"{self.play.revision}/{self._requests}"

    def result(self, seat: int, member: str) -> Activity:
        self.play.guesses = self.guesses.get(member, [])
        activity = activity_of(ConQuest.kind, self.play, seat, report_of(self.play.game))
        self.play.guesses = []
        return activity

    def touch(self, seat: int | None = None, *, stores: bool = True) -> None:
        super().touch(seat, stores=stores)
        if seat is None:
            self._screens = {}

    def replace_student(self, member_id: str, heir_id: str | None) -> None:
        super().replace_student(member_id, heir_id)
        if (guesses := self.guesses.pop(member_id, None)) and heir_id:
            self.guesses[heir_id] = self.guesses.get(heir_id, []) + guesses

    def set_clock(self, seconds: float) -> None:
        self.seconds_left, self.is_teachers = seconds, True
        self.touch()

    def finish(self) -> None:
        """Bots play whatever is left of the round."""
        self.play.call_last_round()
        for seat in self.people:
            self.play.set_bot(seat, self.stand_in)
        self._let_bots_play(skip=True)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._shown_seconds += seconds
        if self.seconds_left is not None:
            self._count_down(self.seconds_left - seconds)
        if self.play.is_bots_move and self.is_attended and self._is_bot_due():
            self._let_bots_play()

    def _let_bots_play(self, *, skip: bool = False) -> None:
        """What a stand-in answers is no part of its player's review."""
        match = self.play
        before = {it: len(match.game.results(it)) for it in self.people if match.bots[it]}
        match.let_bots_play(skip=skip)
        for seat, count in before.items():
            match.disown_results(seat, since=count)
        self._moved()

    def _read_terms(self, terms: Fields) -> Record:
        variants = chosen_variants(terms.take("variants", []), VARIANTS)
        place = terms.text("place", longest=200)
        length = terms.take("rounds", None), terms.take("minutes", None)
        quick = [it for it in variants if it != "turning-sky"]
        rules = validate_rules(FEWEST_SEATS, quick, *length, place or None)
        questions_in(terms)
        return {
            "variants": list(variants),
            "rounds": rules.rounds,
            "minutes": rules.minutes,
            "place": place,
            "bot": one_of(terms.text("bot", "general"), BOTS, "bot"),
            "questions": terms.take("questions", []),
        }

    def _deal(self) -> Match:
        terms, names = self.terms, [seat.name for seat in self.seats]
        game = conquest.Game(
            names,
            terms["variants"],
            terms["rounds"],
            terms["place"] or None,
            secret_seed(),
            minutes=terms["minutes"],
            questions=self._own_questions(),
        )
        return _made_ready(Match(game, [seat.bot for seat in self.seats], _stopped_clock))

    def _open(self, saved: Record) -> Match:
        match = Match.from_json(saved["save"], self._own_questions(), _stopped_clock)
        self.answers = match.guesses_in(saved["answers"])
        self.guesses = {who: match.guesses_in(it) for who, it in saved["guesses"].items()}
        return _made_ready(match)

    def _own_questions(self) -> list[Question] | None:
        return questions_in(Fields(self.terms, "This table")) or None

    def _save(self) -> Record:
        return {"save": self.play.to_json(), "answers": self.answers, "guesses": self.guesses}

    def _screen(self, seat: int, members: Collection[str]) -> screens.TableScreen:
        match = self.play
        screen = self.shared_screen(is_watching=seat != match.game.to_move) | {
            "own_seat": seat,
            "can_undo": match.seat_to_undo == seat,
        }
        if guess := self._guess_on_show(members):
            result = match.result_of(guess)
            is_right = None if self._is_waiting(guess) else bool(result.earned)
            screen["guess"] = screens.OwnGuess(choice=result.choice, is_right=is_right)
        return screen

    def shared_screen(self, *, is_watching: bool) -> screens.TableScreen:
        if is_watching not in self._screens:
            self._screens[is_watching] = screens.table(self.play, is_watching=is_watching)
        return self._screens[is_watching]

    def _play(self, seat: int, members: Collection[str], step: str, choice: Fields) -> None:
        match = self.play
        if match.game.over:
            raise CosmosError(NOT_YET)
        if step == "answer" and seat != match.game.to_move:
            self._guess(members, answer_numbered(match.game, choice.take("number")))
            self.touch(seat)
        else:
            self._decide(seat, members, step, choice)

    def _decide(self, seat: int, members: Collection[str], step: str, choice: Fields) -> None:
        if step == "undo":
            self.play.undo(seat, self.play.revision)
            self._moved()
        else:
            self._make(seat, *self._move_in(step, choice))

    def _move_in(self, step: str, choice: Fields) -> tuple[conquest.moves.Move, int]:
        """And how many times over."""
        if step == "answer":
            return answer_numbered(self.play.game, choice.take("number")), 1
        sent = values_of(choice)
        times = whole_number(sent.pop("times", 1), 1, 10**9, "The number of armadas")
        move = move_in(sent) if step == "move" else None
        if move is None or isinstance(move, conquest.TimeUp | conquest.Answer):
            raise CosmosError("That is not part of a game between devices.")
        return move, times

    def _make(self, seat: int, move: conquest.moves.Move, times: int) -> None:
        match = self.play
        answered = [match.guess(move.choice)] if isinstance(move, conquest.Answer) else []
        match.play(seat, match.revision, move, times)
        self.answers += answered
        self._moved()

    def _moved(self) -> None:
        self._requests, self._shown_seconds = self._requests + 1, 0
        self._carry_on()
        self.touch()

    def _guess(self, members: Collection[str], answer: conquest.Answer) -> None:
        """One try each."""
        for member in members:
            if not self._guess_on_show([member]):
                self.guesses.setdefault(member, []).append(self.play.guess(answer.choice))

    def _guess_on_show(self, members: Collection[str]) -> Guess | None:
        step = self.play.step
        reason = getattr(step, "reason", None)
        question = reason.question if isinstance(reason, Answered) else self.play.game.question
        latest = (self.guesses[it][-1] for it in members if self.guesses.get(it))
        return next((it for it in latest if self.play.result_of(it).question is question), None)

    def _is_waiting(self, guess: Guess) -> bool:
        return self.play.result_of(guess).question is self.play.game.question

    def _is_bot_due(self) -> bool:
        if not self.play.game.question:
            return self._shown_seconds >= self.play.beat_ms / 1000
        watching = (it for it in self.people if self.is_here(it) and not self.play.bots[it])
        have_all_answered = all(self._guess_on_show(self.seats[it].members) for it in watching)
        return have_all_answered or self._shown_seconds >= BOTS_QUESTION_SECONDS

    def _count_down(self, seconds: float) -> None:
        self.seconds_left, pieces = seconds, self.play.step.table
        if seconds <= -OVERTIME_SECONDS and self.is_teachers:
            self.finish()
        elif seconds <= 0 and pieces.last_round != pieces.round:
            self.play.call_last_round()
            self.touch()


def _stopped_clock() -> float:
    """A table keeps its own time, which the teacher can set."""
    return 0


def _made_ready(match: Match) -> Match:
    match.shows_bots_questions = True
    pieces = match.step.table
    for deck, drawn in zip(pieces.box.decks.values(), pieces.drawn, strict=True):
        deck[drawn + _CARDS_READY]
    screens.table(match)
    return match
