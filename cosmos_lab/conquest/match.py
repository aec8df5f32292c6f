"""A match of Con-Quest: bots play in beats, and the clock calls the last round."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from cosmos_lab.conquest import moves
from cosmos_lab.conquest.board import TRACK
from cosmos_lab.conquest.bots import Bot, bot
from cosmos_lab.conquest.decks import DECK_NAMES, card_record
from cosmos_lab.conquest.game import Game
from cosmos_lab.conquest.moves import Move
from cosmos_lab.conquest.opening import Claiming, Seating
from cosmos_lab.conquest.results import Answered, Stargazed
from cosmos_lab.conquest.step import Step
from cosmos_lab.conquest.turn import (
    Asking,
    Attacking,
    Losing,
    Placing,
    Reading,
    Rolling,
    Sending,
    Stargazing,
)
from cosmos_lab.errors import CosmosError, one_of, real_number, whole_number
from cosmos_lab.questions import Question
from cosmos_lab.questions.question import DECKS
from cosmos_lab.questions.records import choice_reference, choice_referred_to
from cosmos_lab.tabletop import saves
from cosmos_lab.tabletop.match import Clock
from cosmos_lab.tabletop.match import Match as TabletopMatch

# Saves use these names. Each is an engine's bot, and the share of its answers that are right.
BOTS = {
    "random": ("random", 0.0),
    "cadet": ("general", 0.4),
    "general": ("general", 0.7),
    "admiral": ("general", 0.9),
}
STAND_IN = "cadet"  # the bot that plays for someone who is away

# These show a die, a card or a key, after which there is no going back.
_REVEALING = (moves.Roll, moves.DealOut, moves.Answer, moves.Proceed, moves.Attack, moves.FightOn)


class FaceUp(NamedTuple):
    """The pieces, as `Table` has them, and any card that waits for an answer, without its key."""

    owners: tuple[int, ...]
    armadas: tuple[int, ...]
    flown: tuple[int, ...]
    question: saves.Record | None
    party: saves.Record | None


class Guess(NamedTuple):
    """An answer to a card that was not one's own to answer, given for practice."""

    deck: str
    number: int  # of the card, in the order drawn
    choice: str  # as a save refers to it


class Match(TabletopMatch[Game, Move, FaceUp]):
    """Bots wait for `beat` or `let_bots_play`, so that people can follow what they do."""

    _nothing_to_undo = "Dice, cards and answers are final."

    def __init__(
        self, game: Game, bots: Sequence[str | None], clock: Clock, seconds: float = 0
    ) -> None:
        super().__init__(game, bots, minutes=game.minutes, seconds=seconds, clock=clock)
        self.guesses: list[Guess] = []  # by `own_seat`
        # By seat, the numbers of its results that a stand-in or an earlier holder of it earned.
        self.by_others: list[list[int]] = [[] for _ in bots]
        self.shows_bots_questions = False  # so that people can answer them too

    @classmethod
    def from_json(cls, text: str, questions: Sequence[Question] | None, clock: Clock) -> Self:
        """Open a match's save, or a game's, in which people hold every seat."""
        game, saved = Game.from_json(text, questions), saves.parse(text)
        try:
            seconds = real_number(saved.get("seconds", 0), 0, 10**9, "Its clock")
        except CosmosError as refusal:
            raise saves.damaged("its clock is wrong", refusal) from None
        match = cls(game, saves.bots_in(saved, len(game.players), BOTS), clock, seconds)
        match.own_seat = saves.own_seat_in(saved, len(game.players))
        match.guesses = match.guesses_in(saved.get("guesses", []))
        match.by_others = _numbers_by_seat(saved.get("by_others", match.by_others), game)
        return match

    @property
    def step(self) -> Step:
        return self.game.position

    @property
    def moment(self) -> str:
        """Differs for each new step, die or card. All the claims or attacks in a row share it."""
        table = self.step.table
        return (
            f"{self._id}/{type(self.step).__name__}/{table.track_rolls}/{table.drawn}/{table.seat}"
        )

    @property
    def revision(self) -> str:
        """A person's armadas or picks share one. Each claim, attack or bot's move has its own."""
        takes_many = not self.is_bots_move and not isinstance(self.step, Claiming | Attacking)
        return self.moment if takes_many else f"{self.moment}/{len(self.game.positions) - 1}"

    @property
    def beat_ms(self) -> int:
        """How long to show this step before the next `beat`: long enough to take it in."""
        step, reason = self.step, getattr(self.step, "reason", None)
        if isinstance(step, Asking) or isinstance(reason, Answered):
            return 5000
        if isinstance(step, Stargazing) or reason:
            return 3500
        if getattr(step, "battle", None):
            return 1600
        # A person who has just moved may want to take it back.
        if isinstance(step, Claiming):
            return 800 if self.can_undo else 400
        return 1600 if self.can_undo else 1000

    def guess(self, choice: str) -> Guess:
        """At the question that is waiting."""
        assert self.game.question
        table = self.step.table
        deck = TRACK[table.space(table.seat)]
        number = table.drawn[DECK_NAMES.index(deck)] - 1
        return Guess(deck, number, choice_reference(self.game.question, choice))

    def result_of(self, guess: Guess) -> Answered:
        question = self.step.table.box.decks[guess.deck][guess.number]
        assert isinstance(question, Question)
        return Answered(question, choice_referred_to(question, guess.choice))

    def guesses_in(self, saved: Any) -> list[Guess]:
        """Refuses any that is not at a question which this game has drawn."""
        drawn = dict(zip(DECKS, self.step.table.drawn, strict=False))
        with suppress(KeyError, TypeError):
            guesses = list(map(Guess._make, saved))
            if all(
                type(it.number) is int
                and 0 <= it.number < drawn[it.deck]
                and isinstance(it.choice, str)
                for it in guesses
            ):
                return guesses
        raise saves.damaged("its practice answers are not to its cards")

    def results(self, seat: int) -> list[Answered | Stargazed]:
        """Of the questions and Star Parties that the seat's own player answered."""
        numbered = enumerate(self.game.results(seat))
        return [result for number, result in numbered if number not in self.by_others[seat]]

    def disown_results(self, seat: int, since: int = 0) -> None:
        """Someone else earned the seat's results, from that number until now."""
        numbers = range(since, len(self.game.results(seat)))
        self.by_others[seat] = sorted({*self.by_others[seat], *numbers})

    def missed(self, seat: int) -> list[Question]:
        """In the game, and then in practice."""
        guessed = map(self.result_of, self.guesses if seat == self.own_seat else [])
        answers = (it for it in (*self.results(seat), *guessed) if isinstance(it, Answered))
        return [it.question for it in answers if not it.earned]

    def beat(self) -> None:
        """Let the bots play on, unless the match was paused since this beat was timed."""
        if not self.paused:
            self.let_bots_play()

    def call_last_round(self) -> None:
        """Make this round the last, if it is not already."""
        table = self.step.table
        if not self.game.over and table.last_round != table.round:
            self.game.play(moves.TimeUp())
            self._undoable.clear()

    def tick(self) -> None:
        super().tick()
        if self.seconds_left == 0 and not self.paused:
            self.call_last_round()

    def _bot(self, name: str) -> Bot:
        return bot(*BOTS[one_of(name, BOTS, "bot")], self.game.seed)

    def _apply(self, move: Move, times: int) -> bool:
        """A move is repeated only for as long as there are armadas in hand."""
        in_hand = self.step.left if isinstance(self.step, Placing) else 1
        for _ in range(min(whole_number(times, 1, 10**9, "The number of armadas"), in_hand)):
            self.game.play(move)
        return isinstance(move, _REVEALING)

    def _apply_for_bot(self, move: Move) -> bool:
        before = self.step
        self.game.play(move)
        self._undoable.clear()
        is_asking = self.shows_bots_questions and isinstance(self.step, Asking)
        return is_asking or _is_worth_showing(before, self.step)

    def _is_choice(self, position: Step, move: Move) -> bool:
        return not isinstance(move, moves.Roll | moves.TimeUp)

    def _face_up(self, seat: int) -> FaceUp:
        step, table = self.step, self.step.table
        question = card_record(step.question, with_key=False) if type(step) is Asking else None
        party = card_record(step.party, with_key=False) if type(step) is Stargazing else None
        return FaceUp(table.owners, table.armadas, table.flown, question, party)

    def _extras(self) -> saves.Record:
        guesses = {"guesses": self.guesses} if self.guesses else {}
        by_others = {"by_others": self.by_others} if any(self.by_others) else {}
        return {"seconds": round(self.seconds), **guesses, **by_others}


def _numbers_by_seat(saved: Any, game: Game) -> list[list[int]]:
    if (
        isinstance(saved, list)
        and len(saved) == len(game.players)
        and all(isinstance(it, list) and all(type(n) is int for n in it) for it in saved)
    ):
        return saved
    raise saves.damaged("it does not say rightly who answered its cards")


def _is_worth_showing(before: Step, after: Step) -> bool:
    match after:
        case Placing() | Losing():
            return type(before) is not type(after)
        case Attacking():
            return bool(after.reason or after.battle or isinstance(before, Rolling))
        case Sending():
            return bool(after.battle)
    return isinstance(after, Seating | Claiming | Reading)
