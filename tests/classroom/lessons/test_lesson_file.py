import pytest

from cosmos_lab import CosmosError
from cosmos_lab.classroom.lessons.lesson_file import read_spec, spec_from
from cosmos_lab.questions import read_bank
from tests.paths import EVERY_KIND, SAMPLES

TEXT = EVERY_KIND.read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_file_from_notepad_reads_the_same(encoding):
    saved = TEXT.replace("\n", "\r\n").encode(encoding)
    assert spec_from(EVERY_KIND.name, saved) == read_spec(EVERY_KIND)


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("hint =", "hnit =", "questions, cause: 'hnit' does not belong here. Write 'hint'"),
        ('kind = "order"', 'kind = "sort"', "nearest: There is no kind called 'sort'"),
        ("answer = 1.5", 'answer = "1.5"', "'answer' must be a number"),
        ("answer = 1.5", "answer = nan", "'answer' cannot be nan"),
        ('idea = "shadow"', 'idea = "shade"', "cause, wrong 1: There is no idea called 'shade'"),
        ("Clouds cover it", "Its rock is darker there", "two or more choices, all different"),
        ('["Vega", "Neptune"]', '["Vega", "Mars"]', "two of its items"),
        ('kind = "choices"', 'kind = "choice"', "its kind is 'choices'"),
        ('text = "Explain the phases to a friend."', "", "why: 'text' is missing"),
        ('title = "', 'version = 3\ntitle = "', "newer Cosmos Lab"),
        ('title = "', "title = ", "not valid TOML.*line 1"),
        ("[goals]", "a = " + "[" * 5000 + "\n[goals]", "not valid TOML"),
        ("[goals]", "#" * 500_000 + "\n[goals]", "over 500,000 bytes"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_place(old, new, advice):
    with pytest.raises(CosmosError, match=advice):
        spec_from("mine.toml", TEXT.replace(old, new).encode())


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("{ mars =", "{ jupiter =", "Another choice has the id 'jupiter'"),
        ("{ mars =", '{ "red one" =', "An id is up to 40"),
        ("{ mars =", "{ Jupiter =", "one choice’s id and another’s words"),
        ('mars = "Mars"', 'mars = ""', "'mars' is empty"),
        ('mars = "Mars"', "mars = 4", "must be text"),
        ("earlier.1.largest", "earlier.one.largest", "Give an edition’s number"),
        ("earlier.1.largest", "earlier.1.biggest", "no question with this name"),
        ('allowed = "Pluto"', 'kind = "order"', "'kind' cannot differ between editions"),
        ('allowed = "Pluto"', 'allowed = "Earth"', "earlier, 2, planets: .* all different"),
    ],
)
def test_a_mistake_in_ids_or_editions_is_named(old, new, advice):
    text = (SAMPLES / "lesson-v2.toml").read_text("utf-8")
    with pytest.raises(CosmosError, match=advice):
        spec_from("mine.toml", text.replace(old, new).encode())


def test_a_spreadsheet_is_a_lesson_whose_answers_survive_sorting():
    rows = ["Solar System,Largest planet?,Jupiter,Mars", "Solar System,Red planet?,Mars,Venus"]
    one, other = (
        spec_from("my_quiz.csv", "\n".join(["deck,question,answer,wrong1", *each]).encode())
        for each in (rows, rows[::-1])
    )
    assert (one.id, one.title) == ("my_quiz", "My quiz")
    assert one.named(1)[0].id == other.named(2)[0].id
    assert one.named(1)[0].key.judge("Jupiter").is_right


def test_a_lesson_that_is_not_there(tmp_path):
    with pytest.raises(CosmosError, match="Did you mean '05_moon_phases'"):
        read_spec("5_moon_phases")
    with pytest.raises(CosmosError, match=r"'mine\.toml' cannot be opened"):
        read_spec(tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("question", "line", "advice"),
    [
        ("shine", 'extra = "true"', "shine: 'extra' must be true or false, with no quotes"),
        ("shine", "extra = 1", "shine: 'extra' must be true or false"),
        ("shine", "extras = true", "'extras' does not belong here. Write 'extra'"),
        ("shine", 'starter = "I think"', "shine: Only a written question can have a 'starter'"),
        ("lit", 'starter = "I think"', "lit: Only a written question"),
        ("why", 'starter = ["I think"]', "why: 'starter' must be text in quotes"),
        ("why", f'starter = "{"I think " * 30}"', "'starter' is over 200 characters"),
        ("why", 'startr = "I think"', "Write 'starter'"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_in_an_extra_or_a_starter_is_named(question, line, advice):
    heading = f"[questions.{question}]"
    with pytest.raises(CosmosError, match=advice):
        spec_from("mine.toml", TEXT.replace(heading, f"{heading}\n{line}").encode())


def sheet(heading, *cells):
    rows = [f"Question {number}?,Yes,No,{cell}" for number, cell in enumerate(cells)]
    return "quiz.csv", "\n".join([f"question,answer,wrong1,{heading}", *rows]).encode()


def extras_in(file):
    return [item.is_extra for item in spec_from(*file).items.values()]


@pytest.mark.parametrize("heading", ["extra", "Extra?", "EXTRAS", "Extra (optional)"])
def test_a_column_says_which_rows_are_extra(heading):
    yes = ["yes", "Y", "TRUE", "1", '"1,00"', "1e0", " x ", "✔️", "Extra"]
    no = ["", "No", "FALSE", "0", "\N{FULLWIDTH DIGIT ZERO}", "core"]
    assert extras_in(sheet(heading, *yes, *no)) == [True] * len(yes) + [False] * len(no)


def test_a_row_that_is_left_out_does_not_shift_the_extras():
    rows = ["Question,Question Type,Option 1,Option 2,Correct Answer,Extra", "Fun?,Poll,A,B,,yes"]
    rows += ["Red?,,Mars,Venus,1,", "Big?,,Jupiter,Mars,1,yes"]
    assert extras_in(("quiz.csv", "\n".join(rows).encode())) == [False, True]


def test_an_unclear_cell_under_extra_is_named_but_does_not_stop_a_game():
    file = sheet("Extra", "yes", "", "maybe")
    with pytest.raises(CosmosError, match=r"Row 4, column D \(Extra\): 'maybe' .* yes or no"):
        spec_from(*file)
    assert len(read_bank(file)) == 3


def test_a_teachers_own_notes_under_extra_open_as_they_always_did(caplog):
    assert extras_in(sheet("Extra", "See page 4", "")) == [False, False]
    assert "Column D (Extra) has no yes or no in it" in caplog.text
    assert extras_in(sheet("Extract", "yes", "")) == [False, False]


def test_a_lesson_needs_a_core():
    with pytest.raises(CosmosError, match="Every question is extra"):
        spec_from(*sheet("extra", "yes", "yes"))
