import shutil
import subprocess

import pytest

from cosmos_lab.classroom.own_address import repository_address


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("https://github.com/school/sky.lab", "github.com/school/sky.lab"),
        ("https://me:word@github.com/school/sky.git", "github.com/school/sky"),
        ("git@github.com:school/sky.git", "github.com/school/sky"),
        ("ssh://git@github.com/school/sky", "github.com/school/sky"),
        ("https://notgithub.com/school/sky", None),
        ("/home/me/sky", None),
    ],
)
def test_a_clone_knows_its_repository_on_github(tmp_path, monkeypatch, remote, address):
    monkeypatch.delenv("BINDER_REQUEST", raising=False)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    subprocess.run(["git", "remote", "add", "origin", remote], cwd=tmp_path, check=True)
    assert repository_address(tmp_path) == address
    (tmp_path / "site-packages").mkdir()  # as in an environment inside some other project
    assert repository_address(tmp_path / "site-packages") is None
    monkeypatch.setenv("PATH", "")
    assert repository_address(tmp_path) is None
