import csv
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """Reads one of the published tables, which are other people's data and not in the project."""
    folder = os.environ.get("COSMOS_LAB_REFERENCE")
    if not folder:
        pytest.skip("COSMOS_LAB_REFERENCE does not name a folder of tables: see docs/science.md")

    def read(name):
        with (Path(folder) / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture
def close_widgets():
    """As a kernel restart does, so that the next test's lesson starts blank."""
    yield
    from ipywidgets import Widget

    Widget.close_all()


@pytest.fixture(scope="session")
def npm():
    """For tests that build the site."""
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The site needs Node.js and npm.")
