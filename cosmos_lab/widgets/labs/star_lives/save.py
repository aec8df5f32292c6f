"""The save of Star Lives: how many of its stars a student has plotted."""

import json
from contextlib import suppress

from cosmos_lab.errors import CosmosError, whole_number
from cosmos_lab.widgets.labs.star_lives.screen import TO_PLOT

FORMAT, VERSION = "cosmos-lab-star-lives", 1


def dump(plotted: int) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, "plotted": plotted})


def load(text: str) -> int:
    """Refuses what is damaged, newer, or the save of something else."""
    with suppress(CosmosError, KeyError, TypeError, ValueError, RecursionError):
        saved = json.loads(text)
        if (saved["format"], saved["version"]) == (FORMAT, VERSION):
            return whole_number(saved["plotted"], 0, len(TO_PLOT), "plotted")
    raise CosmosError(
        "This save of Star Lives is damaged, or is from a newer Cosmos Lab.",
        "Plot the stars again.",
    )
