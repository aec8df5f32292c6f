"""Build the whole site in a folder, or leave the folder as it was."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from cosmos_lab.errors import CosmosError
from cosmos_lab.site.lab import build_lab
from cosmos_lab.site.pages import write_pages
from cosmos_lab.site.printables import write_printables
from cosmos_lab.sky import Place

_RECORD = ".cosmos-lab-site"  # lists what the last build put in the folder


def build_site(site: Path, lessons: Path, place: Place, full_pyodide: Path | None = None) -> None:
    """`site` must be new, empty or an earlier build. What someone has added to that one stays."""
    _check_apart(site, lessons)
    with replacing(site) as staged:
        click.echo("1 of 3: the lessons, games and tools.")
        write_pages(staged, lessons, place.name or str(place), has_lab=True)
        click.echo("2 of 3: the notebooks, in JupyterLite.")
        build_lab(staged / "lab", lessons, full_pyodide)
        click.echo(f"3 of 3: the PDFs, for {place}")
        write_printables(staged / "teacher" / "print", place)
        (staged / ".nojekyll").touch()  # or GitHub Pages leaves out some of JupyterLite's files


def build_for_class(site: Path, lessons: Path) -> None:
    """Only the pages, which is quick. A class server sends NAME.gz in place of each script."""
    _check_apart(site, lessons)
    with replacing(site) as staged:
        write_pages(staged, lessons, "", has_lab=False)
        for path in [it for it in staged.rglob("*") if it.suffix in (".js", ".css", ".wasm")]:
            Path(f"{path}.gz").write_bytes(gzip.compress(path.read_bytes(), 6, mtime=0))


def _check_apart(site: Path, lessons: Path) -> None:
    if site.resolve().is_relative_to(lessons.resolve()):
        raise CosmosError(f"{site} is inside the lessons' folder.", "Choose a folder outside it.")


@contextmanager
def replacing(site: Path) -> Iterator[Path]:
    """Yield an empty folder, whose contents take the last build's place if the block succeeds."""
    record = site / _RECORD
    try:
        site.mkdir(parents=True, exist_ok=True)
        if not record.exists() and any(not it.name.startswith(".") for it in site.iterdir()):
            raise CosmosError(
                f"{site} has other files in it, and is left as it is.",
                "Choose a new or empty folder for the site.",
            )
        earlier = record.read_text(encoding="utf-8").splitlines() if record.exists() else []
        with TemporaryDirectory(prefix=".building-", dir=site) as scratch:
            staged, old = Path(scratch, "new"), Path(scratch, "old")
            staged.mkdir()
            old.mkdir()
            yield staged
            names = sorted(each.name for each in staged.iterdir())
            record.write_text("\n".join(names), encoding="utf-8")
            for each in list(site.iterdir()):
                if each.name in (*earlier, *names):
                    shutil.move(each, old)
            for name in names:
                shutil.move(staged / name, site)
    except OSError as error:
        raise CosmosError(
            f"The site cannot be written to {site}: {error.strerror or error}.",
            "Make room there, or choose another folder.",
        ) from None
