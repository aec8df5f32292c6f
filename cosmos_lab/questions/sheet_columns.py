"""The headings of a question sheet: our own, and those of the quiz platforms' templates."""

from string import ascii_lowercase

from cosmos_lab.spreadsheets.columns import Column

WRONG = tuple(f"wrong{number}" for number in range(1, 10))
OPTIONS = tuple(f"option{number}" for number in range(1, 11))


def _wrong(number: int) -> Column:
    kinds = ("wrong answer", "incorrect", "incorrect answer")
    spellings = [f"{kind} {number}" for kind in kinds]
    if number == 1:
        spellings += ["wrong", *kinds]
    return Column(f"wrong{number}", tuple(spellings), False, f"wrong{max(number - 1, 1)}")


def _option(number: int) -> Column:
    spellings = tuple(
        f"{kind} {label}"
        for label in (number, ascii_lowercase[number - 1])
        for kind in ("option", "answer", "choice")
    )
    return Column(f"option{number}", spellings, False, f"option{number - 1 or 2}")


def _only_as_spelt(name: str, *other_spellings: str) -> Column:
    return Column(name, other_spellings, required=False, expected_beside=name)


COLUMNS = (
    Column("deck", ("decks",), required=False),
    _only_as_spelt("category"),
    Column("value", ("values", "points", "difficulty"), required=False),
    Column("question", ("question text", "question", "questions")),
    Column(
        "answer",
        (
            *("answers", "right answer", "correct answer", "correct"),
            *("correct answer(s)", "correct option", "correct choice"),
            *("answer number", "correct answer number", "correct option number"),
        ),
    ),
    *map(_wrong, range(1, len(WRONG) + 1)),
    *map(_option, range(1, len(OPTIONS) + 1)),
    Column("explanation", ("explanations", "why", "feedback", "answer explanation"), False),
    _only_as_spelt("question type"),
    _only_as_spelt("image link", "question image"),
)
LESSON_COLUMNS = (
    *COLUMNS,
    _only_as_spelt("extra", "extras", "is extra", "extra question"),
)
