"""What Con-Quest's page is sent: the box, the table as it stands, and the end of the game."""

from calendar import month_name
from collections.abc import Mapping, Sequence
from math import copysign
from typing import TypedDict

from cosmos_lab.conquest import combat
from cosmos_lab.conquest.board import NUMBERS, SPACES, TERRITORIES, TRACK
from cosmos_lab.conquest.match import Match
from cosmos_lab.conquest.results import Answered, Stargazed
from cosmos_lab.conquest.rules import TURNING_SKY_HOUR, month_of
from cosmos_lab.conquest.table import FREE, Table
from cosmos_lab.conquest.turn import Asking, Rolling, Stargazing
from cosmos_lab.figures.conquest import star_chart
from cosmos_lab.sky import Place
from cosmos_lab.sky.evenings import evenings_at
from cosmos_lab.sky.places.location import short_name
from cosmos_lab.sky.places.lookup import text_for
from cosmos_lab.tabletop.match import TICK_SECONDS
from cosmos_lab.widgets.games.conquest import story, turn_panel
from cosmos_lab.widgets.games.conquest.setup import Form
from cosmos_lab.widgets.games.seating import TABLE_LIMITS, Seat, TableLimits
from cosmos_lab.widgets.quiz import question_cards, star_map
from cosmos_lab.widgets.quiz.practice import PracticeScreen, missed_cards
from cosmos_lab.words import listed

_OFF_THE_EQUATOR_DEG = 1.0


class Box(TableLimits):
    track: Sequence[str]
    spaces: Mapping[str, str]
    combat_table: Mapping[str, Sequence[combat.Losses]]  # by column, and then by roll
    tick_seconds: int


class Player(Seat):
    seat: int
    held: int
    armadas: int
    lap: int
    flown: int  # spaces of the track
    is_out: bool


class Die(TypedDict):
    id: int  # differs for each roll
    face: int  # 0 before the first


class Night(TypedDict):
    horizon: str  # an SVG path
    sky_is_inside: bool
    turned_deg: float
    down: list[int]
    when: str
    where: str
    is_borrowed: bool


class PlayerReview(TypedDict):
    asked: int
    missed: list[question_cards.QuestionCard]
    parties: int
    missed_parties: list[turn_panel.PartyCard]
    by_others: int  # the cards that a bot, or an earlier player, answered for the seat
    guessed: int  # other players' questions, answered for practice
    missed_guesses: list[question_cards.QuestionCard]


class Final(TypedDict):
    headline: str
    reason: str
    winners: list[int]
    history: list[list[int]]  # for each seat, its constellations before each round and at the end
    reviews: list[PlayerReview]


class OwnGuess(TypedDict):
    """This device's answer to the card on show, which was not its own to answer."""

    choice: str
    is_right: bool | None  # None until the card has been answered


class Vote(TypedDict):
    """The team's, on the decision that is waiting."""

    cast: int
    voters: int
    own: str | None  # in words
    seconds_left: float | None  # from the first vote


class AtTable(TypedDict, total=False):
    """What only a class's table sends."""

    sky_place: str
    guess: OwnGuess
    vote: Vote


class TableScreen(turn_panel.StageDetails, AtTable):
    key: str
    beat_ms: int  # how long to show this before the next move, if it is a bot's
    moment: str
    seed: str  # empty while it is a secret
    seat: int
    own_seat: int | None  # in a game between devices
    is_bots_move: bool
    is_watching: bool  # a bot's move, or that of a player on another device
    can_undo: bool
    has_work: bool  # whether a person has made a choice, which replacing the game would lose
    paused: bool
    round: int
    last_round: int | None
    variants: Sequence[str]
    wrong_pick: str  # one of `WRONG_PICK_RULES`
    players: list[Player]
    owners: list[int | None]
    armadas: Sequence[int]
    names: star_map.Names | None
    die: Die
    night: Night | None
    final: Final | None


class Screen(TypedDict):
    form: Form
    table: TableScreen | None
    names: star_map.Names | None  # before the first game
    practice: PracticeScreen | None


def box() -> Box:
    return {
        **TABLE_LIMITS,
        "track": TRACK,
        "spaces": SPACES,
        "combat_table": combat.TABLE,
        "tick_seconds": TICK_SECONDS,
    }


def table(match: Match, *, is_watching: bool = False) -> TableScreen:
    """It holds nothing that any seat may not know."""
    is_watching = is_watching or match.is_bots_move
    game, pieces = match.game, match.step.table
    rolled = pieces.track_rolls and pieces.box.track_die[pieces.track_rolls - 1]
    panel, at_table = turn_panel.panel(game), AtTable()
    if match.is_seed_secret and isinstance(match.step, Asking | Stargazing):
        at_table["sky_place"] = text_for(sky_place(match))
    return {
        **panel,
        **at_table,
        "prompt": story.doing(match.step) if is_watching else f", {panel['prompt']}",
        "key": match.revision,
        "beat_ms": match.beat_ms,
        "moment": match.moment,
        "seed": match.shown_seed,
        "seat": game.to_move,
        "own_seat": match.own_seat,
        "is_bots_move": match.is_bots_move,
        "is_watching": is_watching,
        "can_undo": match.can_undo,
        "has_work": match.has_work,
        "paused": match.paused,
        "round": pieces.round,
        "last_round": pieces.last_round,
        "variants": game.variants,
        "wrong_pick": game.rules.wrong_pick,
        "players": [_player(match, seat) for seat in pieces.seats],
        "owners": [None if owner == FREE else owner for owner in pieces.owners],
        "armadas": pieces.armadas,
        "names": question_cards.names_beside(game.question),
        "die": {"id": pieces.track_rolls, "face": rolled},
        "night": _night(pieces),
        "final": _final(match) if game.over else None,
    }


def sky_place(match: Match) -> Place:
    """Where the card on show is set."""
    rules = match.game.rules
    return rules.sky if type(match.step) is Stargazing else rules.place


def _player(match: Match, seat: int) -> Player:
    pieces = match.step.table
    held, armadas = pieces.strength(seat)
    return {
        "seat": seat,
        "name": match.game.players[seat],
        "bot": match.bots[seat],
        "held": held,
        "armadas": armadas,
        "lap": pieces.lap(seat),
        "flown": pieces.flown[seat],
        "is_out": not held and FREE not in pieces.owners,
    }


def _night(pieces: Table) -> Night | None:
    """The turning sky's horizon, as the ground that lies over the board."""
    rules, month = pieces.box.rules, month_of(pieces.round)
    if not rules.down_by_month:
        return None
    evening = evenings_at(rules.sky).monthly(TURNING_SKY_HOUR)[month]
    # The same outline turns as the months go by, so that the page can animate it.
    # From the equator itself it would be a straight line, with no inside.
    latitude = rules.sky.latitude or _OFF_THE_EQUATOR_DEG
    ring, _ = star_chart.horizon(copysign(max(abs(latitude), _OFF_THE_EQUATOR_DEG), latitude), 0)
    return {
        "horizon": star_map.path([ring]) + "Z",
        "sky_is_inside": rules.sky.latitude >= 0,
        "turned_deg": _turned_deg(pieces),
        "down": [NUMBERS[each] for each in rules.down_in(pieces.round)],
        "when": f"{month_name[evening.when.month]}, {TURNING_SKY_HOUR}\xa0pm",
        "where": short_name(rules.sky),
        "is_borrowed": rules.sky != rules.place,
    }


def _turned_deg(pieces: Table) -> float:
    """It keeps on growing from year to year, so that the horizon never spins backwards."""
    months = evenings_at(pieces.box.rules.sky).monthly(TURNING_SKY_HOUR)
    january, now = (months[each].sidereal_minute / 4 for each in (0, month_of(pieces.round)))
    return january + (now - january) % 360 + 360 * ((pieces.round - 1) // 12)


def _final(match: Match) -> Final:
    game = match.game
    pieces, winners = game.table, game.winners
    names, most = listed(game.players[seat] for seat in winners), max(game.scores())
    if most == len(TERRITORIES):
        reason = f"All {most} constellations, after {game.turns} turns."
    elif len(winners) > 1:
        reason = f"{most} constellations each, and as many armadas."
    else:
        tie = ", and more armadas" * (game.scores().count(most) > 1)
        reason = f"{most} constellations{tie}, when time was up."
    by_round = {
        step.table.round: step.table for step in game.positions[::-1] if type(step) is Rolling
    }
    tables = [*(by_round[number] for number in sorted(by_round)), pieces]
    return {
        "headline": f"{names} {'share the win' if len(winners) > 1 else 'wins'}!",
        "reason": reason,
        "winners": winners,
        "history": [[each.owners.count(seat) for each in tables] for seat in pieces.seats],
        "reviews": [_review(match, seat) for seat in pieces.seats],
    }


def _review(match: Match, seat: int) -> PlayerReview:
    game = match.game
    results = match.results(seat)
    guessed = [match.result_of(each) for each in match.guesses if seat == match.own_seat]
    answers = [each for each in results if isinstance(each, Answered)]
    parties = [each for each in results if isinstance(each, Stargazed)]
    return {
        "asked": len(answers),
        "missed": missed_cards(answers),
        "parties": len(parties),
        "missed_parties": [
            turn_panel.party_result(game.table, each)
            for each in parties
            if each.wrong or each.overlooked
        ],
        "by_others": len(match.by_others[seat]),
        "guessed": len(guessed),
        "missed_guesses": missed_cards(guessed),
    }
