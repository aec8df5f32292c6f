"""Many games between the same strategies, and what can be said from them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cosmos_lab.arithmetic import plain_sum
from cosmos_lab.errors import CosmosError
from cosmos_lab.survey.game import Game
from cosmos_lab.survey.rules.scoring import goals_of, legacy_winners, meets
from cosmos_lab.survey.rules.settings import validate_rules
from cosmos_lab.survey.strategies.estimates import mean_and_margin, wilson_interval
from cosmos_lab.survey.strategies.strategy import Strategy, as_bot, check_strategy, names_of
from cosmos_lab.survey.strategies.watchdog import Clock
from cosmos_lab.tabletop.chance import Chance
from cosmos_lab.tabletop.players import MOST_PLAYERS
from cosmos_lab.tabletop.seeds import Seed, tidy_seed

# Four wins in four would part the intervals, though equal players do that one time in eight.
FEWEST_TO_JUDGE = 10


class Outcome(NamedTuple):
    """One strategy's part in one game."""

    score: int
    win: float  # players who tie for first place get equal shares of one win
    met_goal: bool
    won_legacy: bool


class Standing(NamedTuple):
    """Rates are from 0 to 1. The win rate's limits and the score's margin are at 95%."""

    strategy: str
    games: int
    wins: float
    ties: int
    win_rate: float
    win_low: float
    win_high: float
    mean_score: float
    score_margin: float | None
    goal_rate: float
    legacy_rate: float


class Tournament:
    """Every game is a new deal, and everyone moves one seat along. Batches change no result."""

    def __init__(
        self,
        strategies: Sequence[Strategy],
        setup: str = "normal",
        variants: Collection[str] = (),
        seed: Seed | None = None,
    ) -> None:
        if not 1 <= len(strategies) <= MOST_PLAYERS:
            raise CosmosError(
                f"A game seats 1 to {MOST_PLAYERS} strategies, not {len(strategies)}. "
                "Compare a few at a time."
            )
        for strategy in strategies:
            check_strategy(strategy)
        self.strategies = list(strategies)
        self.names = names_of(self.strategies)
        self.rules = validate_rules(len(strategies), setup, variants, None, None)
        self.seed = tidy_seed(seed)
        self.outcomes: list[list[Outcome]] = [[] for _ in strategies]  # by strategy, then by game

    @property
    def played(self) -> int:
        return len(self.outcomes[0])

    def play(self, games: int, clock: Clock | None = None) -> None:
        """If a strategy fails, the games before that one still count.

        Given a clock, a student's function also has a time limit for each plan.
        """
        for _ in range(games):
            count, number = len(self.strategies), self.played
            seated = [(seat + number) % count for seat in range(count)]
            game = self._finished_game(seated, derived_seed(self.seed, "game", number), clock)
            for entrant, outcome in zip(seated, self._outcomes_of(game), strict=True):
                self.outcomes[entrant].append(outcome)

    def standings(self) -> list[Standing]:
        """In the order of the strategies. Empty before the first game."""
        return list(map(_standing, self.names, self.outcomes)) if self.played else []

    def _finished_game(self, seated: list[int], seed: int, clock: Clock | None) -> Game:
        game = Game([f"Seat {n}" for n in seated], self.rules.setup, self.rules.variants, seed)
        bots = [as_bot(self.strategies[n], self.names[n], seed, clock) for n in seated]
        while not game.over:
            game.play(bots[game.to_move].choose(game))
        return game

    def _outcomes_of(self, game: Game) -> list[Outcome]:
        cards = [game.scorecard(seat) for seat in range(self.rules.players)]
        winners = game.winners
        prized = legacy_winners([card.legacy for card in cards], self.rules.par)
        return [
            Outcome(
                score,
                win=(seat in winners) / len(winners),
                met_goal=meets(card, goals_of(card)[0]),
                won_legacy=seat in prized,
            )
            for seat, (score, card) in enumerate(zip(game.scores(), cards, strict=True))
        ]


def derived_seed(seed: str, purpose: str, number: int) -> int:
    return Chance(seed, purpose, str(number)).below(10**12)


def is_clearly_ahead(leader: Standing, rival: Standing) -> bool:
    """Whether there is a gap between their win rates' intervals."""
    return leader.games >= FEWEST_TO_JUDGE and leader.win_low > rival.win_high


def _standing(name: str, outcomes: list[Outcome]) -> Standing:
    games, wins = len(outcomes), plain_sum(outcome.win for outcome in outcomes)
    return Standing(
        name,
        games,
        wins,
        sum(0 < outcome.win < 1 for outcome in outcomes),
        wins / games,
        *wilson_interval(wins, games),
        *mean_and_margin([outcome.score for outcome in outcomes]),
        goal_rate=sum(outcome.met_goal for outcome in outcomes) / games,
        legacy_rate=sum(outcome.won_legacy for outcome in outcomes) / games,
    )
