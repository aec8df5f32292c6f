"""What must come out the same wherever Python runs. Pyodide imports this too, so no pytest."""

import json
import random
from datetime import date, timedelta

from cosmos_lab import CosmosError, StrategyLab, conquest, sky, survey
from cosmos_lab.classroom.answers.numbers import read_number
from cosmos_lab.classroom.gradebook import sheets
from cosmos_lab.classroom.gradebook.marking import result_of
from cosmos_lab.classroom.gradebook.model import GradebookModel
from cosmos_lab.classroom.lessons.lesson_file import read_spec
from cosmos_lab.classroom.sky_questions.facts import FACTS
from cosmos_lab.classroom.work.record import work_from
from cosmos_lab.conquest.rules import VARIANTS as CONQUEST_VARIANTS
from cosmos_lab.questions.question import DECKS
from cosmos_lab.questions.records import question_record
from cosmos_lab.survey.rules.settings import SETUPS, VARIANTS
from cosmos_lab.survey.strategies.student_code import StrategyError
from cosmos_lab.widgets.games.drill.deal import Deal, chosen_decks
from tests.paths import EVERY_KIND, SAMPLES

PLACES = ["Apache Point", "Las Campanas", "Chicago", "Sydney", "Quito", "Oslo", "20.5 N, 78.9 E"]
NAMES = ["Ada", "Bo", "Zoë", "Dev"]


def survey_game(seed):
    chance = random.Random(seed)
    setup, players = SETUPS[seed % len(SETUPS)], NAMES[: chance.randint(1, 4)]
    variants = [each for each in VARIANTS if chance.random() < 0.3]
    season = {"place": chance.choice(PLACES), "start": str(_day(chance))}
    try:
        game = survey.Game(
            players, setup, variants, seed % 1000, **season if "sky" in setup else {}
        )
    except CosmosError as refusal:  # such as a summer with no dark night
        return {"refusal": str(refusal)}
    kinds = [chance.choice(["random", "greedy", "planner"]) for _ in players]
    _play(game, [survey.bot(kind, seed=seed) for kind in kinds])
    deal = survey.Game.from_code(game.code).deal_text()
    return {"save": game.to_json(), "code": game.code, "deal": deal, "scores": game.scores()}


def review(seed):
    """Its numbers. Of equally good plans, two builds of HiGHS may suggest different ones."""
    game = survey.Game(NAMES[:2], SETUPS[seed % 2], seed=seed)
    _play(game, [survey.bot(kind, seed=seed) for kind in ("random", "greedy")])
    found = survey.review(game, seed // 2 % 2)
    return [found.best, found.typical, found.luck, found.costs]


def conquest_game(seed):
    chance = random.Random(seed)
    players = NAMES[: chance.randint(2, 4)]
    variants = [each for each in CONQUEST_VARIANTS if chance.random() < 0.5]
    try:
        game = conquest.Game(players, variants, chance.randint(3, 12), chance.choice(PLACES), seed)
    except CosmosError as refusal:
        return {"refusal": str(refusal)}
    kinds = [chance.choice(list(conquest.bots.BOTS)) for _ in players]
    _play(game, [conquest.bot(kind, seed=seed) for kind in kinds])
    return {"save": game.to_json(), "scores": game.scores()}


def sky_keys(seed):
    """Each sky question's key, and the feedback on its wrong answers, for one place and hour."""
    chance = random.Random(seed)
    place = sky.place(chance.choice([*PLACES, "Tromsø"]))
    view = sky.at(place, f"{_day(chance)} {chance.choice([4, 20, 21, 22, 23])}:00")
    found = {name: fact.find(view) for name, fact in FACTS.items()}
    return {name: it and [it.key.answer, it.key.mistakes, it.words] for name, it in found.items()}


def typed_place(seed):
    """A place is stored in saves and in work, to its last digit."""
    chance = random.Random(seed)
    return vars(sky.place("{}°{}′{}″N {}°{}′{}″E".format(*chance.choices(range(60), k=6))))


def drill(seed):
    """A round's questions, written and worked out from the sky, with their keys."""
    place = sky.place(PLACES[seed % len(PLACES)])
    deal = Deal(str(seed), place, chosen_decks([*DECKS, "find-it"]), 10, {})
    return [question_record(question) for question in deal.questions(())]


def tournament(seed):
    lab = StrategyLab("greedy", "greedy", "greedy", "random", setup="quick", seed=seed).run(12)
    return [[each.wins, each.ties] for each in lab._tournament.standings()]


def typed_number(seed):
    chance = random.Random(seed)
    units = chance.choice(
        [("min", "hours", "days"), ("km", "ly", "AU", "mi"), ("km/s", "mi/h"), ("°C", "°F", "K")]
    )
    return read_number(f"{chance.uniform(0, 99):.2f} {chance.choice(units)}", chance.choice(units))


def released_marks(seed):
    """Of one piece of the released work. The seeds go round them all."""
    lines = (SAMPLES / "course-work-v1.jsonl").read_text("utf-8").splitlines()
    works = [line for line in lines if line.startswith('{"work"')]
    work = work_from(json.loads(works[7 * seed % len(works)])["work"])
    return {name: result_of(item, work) for name, item in read_spec(work.lesson).items.items()}


def sample_gradebook():
    book = GradebookModel()
    book.own_lessons[EVERY_KIND.stem] = read_spec(EVERY_KIND)
    book.add_files([(path.name, path) for path in sorted(SAMPLES.glob("[hn]*-v?.*"))])
    marked = [[each.results, each.replays, each.notes] for each in book.submissions]
    return {"csv": sheets.gradebook_csv(book), "marked": marked, "problems": book.problems}


def stopped_strategy(body):
    """What the strategy lab says of a student's function, typed in a cell."""
    names = {"__name__": "__main__"}
    exec(f"import random, statistics, numpy\ndef mine(month, card, goal):\n    {body}", names)
    try:
        StrategyLab(names["mine"], seed=1).run(1)
    except StrategyError as stuck:
        return str(stuck)
    return None


def _day(chance):
    return date(1951, 1, 1) + timedelta(chance.randrange(98 * 365))


def _play(game, bots):
    while not game.over:
        game.play(bots[game.to_move].choose(game))
