"""A build replaces the last one whole, and touches nothing else."""

import pytest
from click.testing import CliRunner

from cosmos_lab.cli import main
from cosmos_lab.errors import CosmosError
from cosmos_lab.site.build import replacing
from cosmos_lab.site.files import read_files, write_files


def build(site, contents, then=lambda: None):
    with replacing(site) as staged:
        write_files(staged, contents)
        then()


def shown(site):
    return {name: it for name, it in read_files(site).items() if not name.startswith(".cosmos")}


def test_a_second_build_drops_the_firsts_files_and_keeps_what_was_added(tmp_path):
    write_files(tmp_path, {".git/HEAD": b"main"})
    build(tmp_path, {"index.html": b"1", "old.html": b"1", "files/a/x": b"1"})
    write_files(tmp_path, {"CNAME": b"ours"})
    second = {"index.html": b"2", "files/b/x": b"2"}
    build(tmp_path, second)
    assert shown(tmp_path) == second | {"CNAME": b"ours", ".git/HEAD": b"main"}


def test_a_build_that_fails_leaves_the_last_one(tmp_path):
    def fill_the_disk():
        raise OSError(28, "No space left on device")

    build(tmp_path, {"index.html": b"1"})
    with pytest.raises(CosmosError, match="No space left"):
        build(tmp_path, {"index.html": b"2"}, fill_the_disk)
    assert shown(tmp_path) == {"index.html": b"1"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["documents"], "has other files in it"),
        (["documents/essay.txt"], "cannot be written"),
        (["lessons/site"], "inside the lessons' folder"),
        (["site", "--place", "Qqqqzzzz"], "Qqqqzzzz"),
    ],
)
def test_the_command_refuses_and_changes_nothing(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, {"documents/essay.txt": b"Mine"})
    result = CliRunner().invoke(main, ["site", *arguments, "--folder", "lessons"])
    assert (result.exit_code, cause in result.output) == (1, True), result.output
    assert read_files(tmp_path / "documents") == {"essay.txt": b"Mine"}
