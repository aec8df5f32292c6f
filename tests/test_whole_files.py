import re
import stat
from pathlib import Path

import pytest

import cosmos_lab
from cosmos_lab.figures.page.paper import save_pdf, sheet
from cosmos_lab.whole_files import write_whole
from tests.full_disk import files_limited_to


def listing(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_full_disk_changes_no_file_and_leaves_no_litter(tmp_path):
    old, new, large = (tmp_path / name for name in ("old", "new", "large"))
    old.write_bytes(b"marks")
    with files_limited_to(100), pytest.raises(OSError, match="too large") as failure:
        write_whole({old: b"1", new: b"2", large: bytes(200)})
    assert failure.value.filename == str(large)
    assert listing(tmp_path) == {"old": b"marks"}


def test_links_and_permissions_are_as_an_ordinary_write_leaves_them(tmp_path):
    private, link, plain, new = (
        tmp_path / name for name in ("private", "link", "plain", "n" * 250)
    )
    private.touch(0o600)
    link.symlink_to(private)
    plain.write_bytes(b"")
    write_whole({link: b"marks", new: b""})
    assert link.is_symlink()
    assert private.read_bytes() == b"marks"
    assert stat.S_IMODE(private.stat().st_mode) == 0o600
    assert new.stat().st_mode == plain.stat().st_mode


def test_a_folder_in_the_way_changes_no_file(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(IsADirectoryError):
        write_whole({tmp_path / "file": b"", tmp_path / "folder": b""})
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


def test_a_full_disk_keeps_the_old_pdf(tmp_path):
    (tmp_path / "cards.pdf").write_bytes(b"old")
    page, _ = sheet("a4", 0)
    with files_limited_to(100), pytest.raises(cosmos_lab.CosmosError, match="Could not write"):
        save_pdf([page], "Cards", tmp_path / "cards.pdf")
    assert listing(tmp_path) == {"cards.pdf": b"old"}


def test_nothing_else_in_the_package_writes_a_file():
    writing = re.compile(r"""\.write_(text|bytes)\(|\bopen\([^)]*["'][wax]b?\+?["']|shutil\.copy""")
    package = Path(cosmos_lab.__file__).parent
    sources = (path for path in package.rglob("*.py") if writing.search(path.read_text("utf-8")))
    assert {path.relative_to(package).as_posix() for path in sources} == {
        "whole_files.py",
        "widgets/classroom/gradebook/upload.py",  # the inbox is a scratch folder
        # These fill a scratch folder, which is moved into place once whole: see tests/site/.
        *(f"site/{name}.py" for name in ("build", "downloads", "files", "printables")),
    }
