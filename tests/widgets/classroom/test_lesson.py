import json

import pytest
from ipywidgets import HBox, IntSlider, Tab

import cosmos_lab as cl
from cosmos_lab import survey
from tests.paths import EVERY_KIND, SAMPLES
from tests.widgets.page import Page

SHADOW, CLOUDS, ROCK = "Earth’s shadow covers it", "Clouds cover it", "Its rock is darker there"
RIGHT = "It faces away from the Sun"

pytestmark = pytest.mark.usefixtures("close_widgets")


class Asked(Page):
    def answer(self, given):
        return self.ask("answer", question=self.card["id"], given=given)

    @property
    def card(self):
        return self.screen["cards"][0]


@pytest.fixture
def lesson():
    return cl.start_lesson(EVERY_KIND)


def stored(lesson):
    return json.loads(json.dumps(Page(lesson.start_card).work))


def playing(lesson):
    game = cl.MappingTheCosmos(seed=3)
    return game, Page(lesson.use(game))


def begin(game):
    page = Page(game)
    page.ask("start", **page.screen["form"])
    page.ask("play", turn=page.screen["table"]["turn"], step="assign", night=0, target="red-giants")


def test_feedback_then_a_hint_then_another_try(lesson):
    page = Asked(lesson.ask("cause"))
    assert "Sun lights one side" not in str(page.widget.get_state())
    page.answer(SHADOW)
    assert page.card["feedback"] == "That happens only in an eclipse."
    assert (page.card["hint"], page.card["key"]) == ("Where is the Sun?", None)
    assert "tried that one" in page.answer(SHADOW)
    page.answer(RIGHT)
    page.answer(CLOUDS)
    answer = stored(lesson)["answers"]["cause"]
    assert (answer["first"], answer["last"], answer["tries"]) == (SHADOW, RIGHT, 2)
    assert page.card["state"] == "right"


def test_three_wrong_tries_show_the_answer(lesson):
    page = Asked(lesson.ask(2))
    for wrong in (SHADOW, CLOUDS, ROCK):
        assert page.card["key"] is None
        page.answer(wrong)
    assert (page.card["state"], page.card["key"]["solution"]) == ("shown", RIGHT)


@pytest.mark.parametrize(
    ("question", "given", "feedback"),
    [
        ("shine", ["Vega", "The Moon"], "Moonlight is sunlight."),
        ("shine", ["Vega"], "All that you chose is right. Find 1 more."),
        ("exposure", "90", "That is the number of minutes."),
        ("exposure", "80 min", "That is too low."),
        ("nearest", ["The Moon", "The Sun", "Vega", "Neptune"], "Every star but the Sun is far"),
        ("nearest", ["The Sun", "The Moon", "Neptune", "Vega"], "2 items in the right place"),
    ],
)
def test_feedback_speaks_to_the_mistake(lesson, question, given, feedback):
    page = Asked(lesson.ask(question))
    page.answer(given)
    assert feedback in page.card["feedback"]


@pytest.mark.parametrize(
    ("question", "given"),
    [
        ("exposure", "1,500"),
        ("cause", "Cheese"),
        ("cause", None),
        ("shine", []),
        ("nearest", ["Vega"]),
        ("why", "  "),
        ("why", "x" * 5001),
        ("lit", "50"),
    ],
    ids=lambda value: str(value)[:10],
)
def test_what_cannot_be_marked_costs_no_attempt(lesson, question, given):
    assert Asked(lesson.ask(question)).answer(given)
    assert stored(lesson)["answers"] == {}


def test_a_prediction_is_locked_before_the_tool_and_the_truth(lesson):
    guess, reveal = Asked(lesson.ask("guess")), Asked(lesson.reveal("guess"))
    tool = Page(lesson.use(cl.MoonPhases(), after="guess"))
    reveal.ask("reveal")
    assert (tool.screen["waits_for"], reveal.card["key"]) == ("Question 1", None)
    guess.answer("No, never")
    guess.answer("Yes, on most days")
    assert (tool.screen["waits_for"], reveal.card["key"]) == (None, None)
    assert (guess.card["last"], guess.card["feedback"]) == ("No, never", "")
    reveal.ask("reveal")
    assert (reveal.card["was_right"], reveal.card["key"]["solution"]) == (
        False,
        "Yes, on most days",
    )
    with pytest.raises(cl.CosmosError, match="not a prediction"):
        lesson.reveal("cause")


def test_a_test_withholds_everything():
    lesson = cl.start_lesson(EVERY_KIND, test=True)
    page = Asked(lesson.ask("cause"))
    seen = []
    for given in (SHADOW, CLOUDS, ROCK, RIGHT):
        page.answer(given)
        seen.append([page.card[part] for part in ("state", "feedback", "hint", "key")])
    assert seen == [["saved", "", "", None]] * 4
    assert stored(lesson)["answers"]["cause"]["in_test"]
    assert Page(lesson.start_card).summary["rows"][1]["state"] == "saved"


def test_a_rubric_is_shown_only_once_the_answer_cannot_change(lesson):
    page = Asked(lesson.ask("why"))
    assert page.ask("finish", question="why") == "Save your answer first."
    page.answer("idk")
    assert page.card["state"] == "written"
    assert "lights half" not in str([page.widget.get_state(), lesson.start_card.get_state()])
    page.answer("The Sun lights one side.")
    assert page.ask("finish", question="why") is None
    assert page.card["key"]["rubric"][0] == "The Sun always lights half of the Moon."
    page.answer("The Sun always lights half of the Moon.")
    assert (page.card["state"], page.card["last"]) == ("final", "The Sun lights one side.")
    assert stored(lesson)["answers"]["why"]["is_final"]


def test_a_card_of_several_questions_numbers_them_as_their_headings_do():
    lesson = cl.start_lesson("01_what_is_up_tonight")
    cards = Page(lesson.ask("middle", "which-way", "pre-test")).screen["cards"]
    assert [card["number"] for card in cards[:4]] == [3, 4, 1, 2]
    assert all(card["label"].endswith(f" {card['number']}") for card in cards)


def test_the_town_is_asked_for_once_and_a_sky_question_keeps_its_own(lesson):
    start, find, tool = Page(lesson.start_card), Asked(lesson.ask("find")), cl.DarkTime()
    lesson.use(tool)
    lesson.use(elsewhere := cl.MoonPhases("Bangkok"))
    assert find.card["state"] == "waiting"
    assert "Chicago" in start.ask("sign", names=["Ada"], town="Chicgo")
    start.ask("sign", names=[" Ada  L", "", "ada l"], town="Sydney")
    assert (stored(lesson)["names"], tool.place) == (["Ada L"], cl.sky.place("Sydney"))
    assert elsewhere.place == cl.sky.place("Bangkok")
    asked = find.card["text"]
    target = asked.removesuffix(".").rpartition("Click on ")[2]
    assert target not in str({**find.card, "text": ""})
    find.answer("0")
    start.ask("sign", names=["Ada L", "Bo"], town="Oslo")
    assert (find.card["text"], find.card["last"]) == (asked, "0")
    assert "Sydney" in asked


def test_tools_and_games_in_boxes_belong_to_the_lesson(lesson):
    tool, games = cl.MoonPhases(), [cl.MappingTheCosmos(seed=seed) for seed in (3, 4)]
    lesson.use(Tab([HBox([IntSlider(), tool, games[0]]), *games]), "cards")
    Page(lesson.start_card).ask("sign", names=["Ada"], town="Oslo")
    for game in games:
        begin(game)
    assert tool.place == cl.sky.place("Oslo")
    saves = {name: each["save"] for name, each in stored(lesson)["activities"].items()}
    assert {name: survey.Game.from_json(save).seed for name, save in saves.items()} == {
        "cards": "3",
        "cards-2": "4",
    }


@pytest.mark.parametrize("given", ["NightSky", cl.NightSky, None])
def test_use_refuses_what_cannot_be_shown(lesson, given):
    with pytest.raises(cl.CosmosError, match="use takes a widget"):
        lesson.use(given)


def test_running_cells_again_loses_nothing(lesson):
    old = Asked(lesson.ask("cause"))
    game, _ = playing(lesson)
    begin(game)
    again = cl.start_lesson(EVERY_KIND)
    old.answer(SHADOW)
    assert Asked(again.ask("cause")).card["last"] == SHADOW
    assert playing(again)[0].game.moves == (survey.Assign(0, "red-giants"),)


def test_a_finished_game_is_kept_when_another_begins(lesson):
    game, frame = playing(lesson)
    ended = (SAMPLES / "mapping-the-cosmos-v1.json").read_text("utf-8")
    Page(game).ask("open", text=ended)
    assert frame.screen["is_finished"]
    scores = game.game.scores()
    begin(game)
    (earlier,) = stored(lesson)["activities"]["mapping-the-cosmos"]["earlier"]
    assert survey.Game.from_json(earlier["save"]).scores() == scores


def test_an_older_copy_adds_to_the_work_and_takes_nothing_away(lesson):
    Asked(lesson.ask("cause")).answer(SHADOW)
    older = stored(lesson) | {"drafts": {"why": "The Su"}, "changed": "2027-01-01T09:00:00.000Z"}
    Asked(lesson.ask("cause")).answer(RIGHT)
    assert Page(lesson.start_card).ask("restore", stored=older) is None
    work = stored(lesson)
    assert (work["answers"]["cause"]["last"], work["drafts"]) == (RIGHT, {"why": "The Su"})


def test_the_next_student_starts_clean(lesson):
    start, page, (game, _) = Page(lesson.start_card), Asked(lesson.ask("cause")), playing(lesson)
    start.ask("sign", names=["Ada"], town="Oslo")
    page.answer(SHADOW)
    Page(game).ask("open", text=(SAMPLES / "mapping-the-cosmos-v1.json").read_text("utf-8"))
    before = stored(lesson)
    start.ask("next-student")
    assert (page.card["last"], game.game, stored(lesson)["names"]) == (None, None, [])
    start.ask("restore", stored=before)
    assert (stored(lesson), game.game.over) == (before, True)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"version": 3}, "newer Cosmos Lab"),
        ({"lesson": "other"}, "from the lesson 'other'"),
        ({"answers": {"cause": {"first": 1}}}, "damaged, answers, cause"),
        ({"place": {"latitude": 95}}, "place cannot be read"),
        ({"format": "x"}, "not work from"),
    ],
)
def test_work_that_cannot_be_opened_changes_nothing(lesson, change, problem):
    Asked(lesson.ask("cause")).answer(SHADOW)
    before = stored(lesson)
    assert problem in Page(lesson.start_card).ask("restore", stored=before | {"id": "x"} | change)
    assert stored(lesson) == before


def test_a_game_that_will_not_open_is_set_aside_and_not_lost(lesson):
    game, frame = playing(lesson)
    newer = {"kind": "mapping-the-cosmos", "save": "{}", "state": "begun", "summary": ["A game"]}
    work = stored(lesson) | {"id": "x", "activities": {"mapping-the-cosmos": newer}}
    Page(lesson.start_card).ask("restore", stored=work)
    assert "not a game saved" in frame.screen["problem"]
    Page(game).ask("open", text=(SAMPLES / "mapping-the-cosmos-v1.json").read_text("utf-8"))
    (earlier,) = stored(lesson)["activities"]["mapping-the-cosmos"]["earlier"]
    assert earlier["save"] == "{}"


@pytest.mark.parametrize(
    "sample", ["hand-in-v1.html", "notebook-v1.ipynb", "hand-in-v2.html", "notebook-v2.ipynb"]
)
def test_each_releases_work_opens_whole(lesson, sample):
    start, (game, _) = Page(lesson.start_card), playing(lesson)
    assert start.ask("open", text=(SAMPLES / sample).read_text("utf-8")) is None
    work = stored(lesson)
    assert (work["names"], lesson.place) == (["Zoë <b>", "=1+1"], cl.sky.place("Sydney"))
    assert work["drafts"] == {"why": "The Sun lights </script> ha"}
    rows = {row["id"]: (row["state"], row["first"], row["last"]) for row in start.summary["rows"]}
    assert rows["cause"] == ("right", SHADOW, RIGHT)
    assert rows["exposure"] == ("right", "90 min", "90 min")
    assert rows["find"][0] == "right"
    assert game.game.moves == (survey.Assign(0, "white-dwarfs"),)


def test_games_know_the_students_and_their_town(lesson):
    guided, board = cl.MappingTheCosmos(guided=True), cl.ConQuest()
    lesson.use(guided), lesson.use(board)
    Page(lesson.start_card).ask("sign", names=["Vera"], town="Oslo")
    assert guided.game.players == ("Vera", "Edwin")
    page = Page(board)
    page.ask("start", **page.screen["form"])
    assert (board.game.players, board.game.place) == (("Vera", "Edwin"), cl.sky.place("Oslo"))
    assert stored(lesson)["activities"]["con-quest"]["save"] == page.save


@pytest.mark.parametrize(("town", "is_own"), [("Chicago", True), ("Longyearbyen", False)])
def test_a_question_about_another_sky_says_so(town, is_own):
    """So near the pole, no whole constellation can rise within four hours."""
    lesson = cl.start_lesson("01_what_is_up_tonight")
    asked = Asked(lesson.ask("rising"))
    Page(lesson.start_card).ask("sign", names=["Ada"], town=town)
    assert (town in asked.card["text"]) == is_own
    assert ("type Apache Point as the town" in asked.card["note"]) != is_own
