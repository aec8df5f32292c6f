"""What the strategy lab shows."""

import re
from collections import Counter
from math import nan
from typing import TYPE_CHECKING

from cosmos_lab.errors import require_library
from cosmos_lab.survey.rules.box import EVENTS, GOALS, TARGETS
from cosmos_lab.survey.strategies.recipes import AIMS, Recipe
from cosmos_lab.survey.strategies.strategy import Strategy, names_of
from cosmos_lab.survey.strategies.student_code import StrategyError
from cosmos_lab.survey.strategies.tournament import (
    FEWEST_TO_JUDGE,
    Standing,
    Tournament,
    is_clearly_ahead,
)
from cosmos_lab.survey.strategies.watchdog import MOST_SECONDS
from cosmos_lab.tabletop.players import MOST_PLAYERS
from cosmos_lab.widgets.core.payload import AsDict
from cosmos_lab.widgets.games.strategy_lab import payloads
from cosmos_lab.widgets.games.strategy_lab.printout import Printout
from cosmos_lab.words import counted, listed

if TYPE_CHECKING:
    from astropy.table import Table

EXAMPLE = """\
def my_strategy(month, card, goal):
    targets = ["nearby-quasars" if night.dark else "red-giants" for night in month.nights]
    if month.event == "moth-infestation": targets[0] = "red-giants"
    if month.event == "red-monster": targets[2] = "white-dwarfs"
    return cl.survey.Plan(targets)

cl.StrategyLab(my_strategy, "greedy")"""

_ABOUT_BOTS = {
    "random": "Picks every target by chance.",
    "greedy": "Takes the most points it can each month.",
    "planner": "Thinks ahead to its goal and the legacy prize. Its games take longer.",
}
_MOST_GAPS = 7  # between labels on the score axis
_BARS_IN_A_GAP = 5


def menus(offered: list[Strategy], games: int, seed: str) -> payloads.Menus:
    return {
        "strategies": ["Build from menus", *names_of(offered)[1:]],
        "aims": list(AIMS.items()),
        "sizes": sorted({1, 10, 100, 1000, games}),
        "games": games,
        "seed": seed,
        "most_lanes": MOST_PLAYERS,
        "most_seconds": MOST_SECONDS,
        "example": f"import cosmos_lab as cl\n\n{EXAMPLE}",
        "targets": list(TARGETS),
        "goals": list(GOALS),
    }


def screen(
    tournament: Tournament,
    offered: list[Strategy],
    wanted: int,
    earlier: list[list[Standing]],
    stuck: StrategyError | None,
    printout: Printout,
) -> payloads.Screen:
    standings, rules = tournament.standings(), tournament.rules
    scores = [[outcome.score for outcome in outcomes] for outcomes in tournament.outcomes]
    ticks = _ticks([score for each in scores for score in each], rules.full_year)
    edges = range(ticks.start, ticks.stop, ticks.step // _BARS_IN_A_GAP)
    lanes: list[payloads.Lane] = [
        {
            **_contestant(strategy, offered),
            "name": tournament.names[lane],
            "bars": _bars(scores[lane], edges),
            "standing": AsDict(standings[lane]) if standings else None,
            "earlier": [AsDict(run[lane]) for run in earlier],
        }
        for lane, strategy in enumerate(tournament.strategies)
    ]
    return {
        "rules": " · ".join([f"{rules.setup} set-up", *rules.variants]),
        "has_function": any(map(callable, tournament.strategies)),
        "played": tournament.played,
        "wanted": wanted,
        "axis": {"low": edges.start, "high": edges.stop, "bin": edges.step, "tick": ticks.step},
        "lanes": lanes,
        "verdict": verdict(standings),
        "stuck": _stuck(stuck) if stuck else None,
        "printout": {"text": printout.text, "is_cut": printout.is_cut},
    }


def verdict(standings: list[Standing]) -> payloads.Verdict:
    """One sentence on whether the games so far show which strategy is best."""

    def said(headline: str, sentence: str, clear: bool = False) -> payloads.Verdict:
        return {"headline": headline, "sentence": sentence, "clear": clear}

    if not standings:
        return said("Skill or luck?", "Guess which will win more often. Try 1 game, and then many.")
    if len(standings) == 1:
        return said("Playing alone", "There is nobody to beat, so add a strategy to compare wins.")
    best, rival, *_ = sorted(standings, key=lambda standing: -standing.wins)
    games = counted(best.games, "game")
    if best.games == 1:
        winners = listed(standing.strategy for standing in standings if standing.wins)
        result = "shared the win" if best.ties else "won"
        return said(
            "Too soon to tell", f"{winners} {result}, but one game can be luck: play again."
        )
    if is_clearly_ahead(best, rival):
        gap = f"after {games}, its whole range is above the rest"
        return said("A clear difference", f"{best.strategy} wins most often: {gap}.", clear=True)
    if best.wins == rival.wins:
        return said(
            "Not clear yet", f"{best.strategy} and {rival.strategy} are level after {games}."
        )
    why = "that is too few" if best.games < FEWEST_TO_JUDGE else "their ranges overlap"
    lead = f"{best.strategy} leads {rival.strategy} after {games}"
    return said("Not clear yet", f"{lead}, but {why}, so it could be luck.")


def table(standings: list[Standing]) -> "Table":
    require_library("astropy", "A table", "Here, show the lab itself to see the results.")
    from astropy.table import Table  # slow to import, and the page does not need it

    rows = [[nan if value is None else value for value in standing] for standing in standings]
    results = Table(rows=rows, names=Standing._fields)
    if len(standings) == 1:  # a player alone always comes first, which is no achievement
        for name in ("wins", "win_rate", "win_low", "win_high"):
            results[name] = nan
    for column in results.itercols():
        if column.dtype.kind == "f":
            column.format = ".3f" if re.search("win_|_rate", column.name) else ".1f"
    return results


def _contestant(strategy: Strategy, offered: list[Strategy]) -> payloads.Contestant:
    if isinstance(strategy, Recipe):
        return {"choice": 0, "recipe": AsDict(strategy), "about": ""}
    about = _ABOUT_BOTS[strategy] if isinstance(strategy, str) else "Your own Python function."
    return {"choice": offered.index(strategy), "recipe": None, "about": about}


def _ticks(scores: list[int], full_year: bool) -> range:
    """Wide enough for nearly every game, so that the axis keeps still while the bars grow."""
    lowest, highest = min([0, *scores]), max([219 if full_year else 119, *scores])
    step = 20 * (1 + (highest - lowest) // (20 * _MOST_GAPS))
    return range(lowest // step * step, (highest // step + 1) * step, step)


def _bars(scores: list[int], edges: range) -> list[int]:
    counts = Counter(score - score % edges.step for score in scores)
    return [counts[edge] for edge in edges]


def _stuck(error: StrategyError) -> payloads.Stuck:
    month, event = error.month, EVENTS[error.month.event]
    return {
        "title": f"{error.name} got stuck in month {error.number}",
        "message": str(error),
        "trouble": error.trouble,
        "nights": [
            {"hours": night.hours, "dark": night.dark, "left": block.hours}
            for night, block in zip(month.nights, month.blocks, strict=False)
        ],
        "event": {
            "title": event.title,
            "text": event.text,
            "art": re.sub("-(left|middle|right)$", "", month.event),
        },
    }
