"""Read a column of ticks, however people write them."""

import logging
import unicodedata
from collections.abc import Sequence

from cosmos_lab.errors import quoted
from cosmos_lab.spreadsheets.columns import Row, Sheet

_YES = ("yes", "y", "true", "x", "✓", "✔", "☑", "extra")
_NO = ("no", "n", "false", "-", "–", "☐", "core")
_MEANINGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
_ADVICE = "Write yes or no, or leave it empty."

_log = logging.getLogger(__name__)


def yes_or_no(sheet: Sheet, rows: Sequence[Row], column: str) -> list[bool]:
    """What each row says. An empty cell says no, and one that says neither is a `CosmosError`.

    A column with no yes or no in it is the writer's own notes, under a heading that happens to be
    ours. It says no throughout, and is named in a logged warning.
    """
    filled = [row for row in rows if row.cells[column]]
    unclear = [row for row in filled if _meaning(row.cells[column]) is None]
    if unclear and len(unclear) == len(filled):
        label = sheet.labels[column]
        _log.warning("%s: Column %s has no yes or no in it, so it is ignored.", sheet.name, label)
    elif unclear:
        raise sheet.refusal(
            [
                sheet.mistake(row, column, f"{quoted(row.cells[column])} is unclear. {_ADVICE}")
                for row in unclear
            ]
        )
    return [bool(_meaning(row.cells[column])) for row in rows]


def _meaning(cell: str) -> bool | None:
    text = unicodedata.normalize("NFKC", cell).casefold().rstrip(".\N{VARIATION SELECTOR-16}")
    try:
        return {1.0: True, 0.0: False}.get(float(text.replace(",", ".")))
    except ValueError:
        return _MEANINGS.get(text)
