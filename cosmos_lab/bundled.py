"""The sky data, lessons and art: inside an installed package, or beside it in a checkout."""

import os
from collections.abc import Callable
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "ephemeris").is_dir() else _PACKAGE.parent

SKY_DATA = _ROOT / "ephemeris" / "data"
LESSONS = _ROOT / "lessons"
WIDGETS = _PACKAGE / "widgets"
SURVEY_ART = WIDGETS / "games" / "survey" / "art"

# In a browser the sky data is fetched as it is needed. The host sets this to a function that
# writes the file before it returns, or raises `NeedsNetworkError`.
fetch_missing: Callable[[Path], None] | None = None


def sky_data(name: str) -> Path:
    """A file of `SKY_DATA`, fetched if it is absent. Raises `NeedsNetworkError` if that fails."""
    path = SKY_DATA / name
    if fetch_missing and not path.exists():
        fetch_missing(path)
    return path


def add_to_jupyter_path() -> None:
    """Let Jupyter find our extension and page templates as they are now, in a checkout too."""
    folders = [str(_PACKAGE / "jupyter"), str(_PACKAGE / "app"), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, folders))
