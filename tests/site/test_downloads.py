"""Downloads go through the real pip and npm, which are given only local files to choose from."""

import hashlib
import shutil
import socket
import zipfile

import pytest

from cosmos_lab.errors import CosmosError
from cosmos_lab.site import downloads, pins


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """A folder with one wheel, which is pinned, and is all that pip can see."""
    folder = tmp_path / "registry"
    folder.mkdir()
    wheel = write_wheel(folder, "SIZE = 1")
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (tmp_path / "pins.toml").write_text(
        'python = "3.14"\nplatform = "pyemscripten_2026_0_wasm32"\n'
        f'wheel.small-moon = {{ version = "1.0", sha256 = "{digest}" }}\n'
        f'npm.comet = {{ version = "1.0.0", sha256 = "{digest}" }}\n'
    )
    monkeypatch.setattr(pins, "PINS", tmp_path / "pins.toml")
    monkeypatch.setenv("COSMOS_LAB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", folder.as_uri())
    return folder


def write_wheel(folder, source):
    path = folder / "small_moon-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("small_moon.py", source)
        info = "small_moon-1.0.dist-info"
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: small-moon\nVersion: 1.0")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
    return path


def cached():
    return list(downloads.cache_folder().glob("downloads/*"))


def test_a_wheel_is_downloaded_once_and_says_so_once(registry, capsys):
    first = downloads.wheels(["Small_Moon"])
    assert (first["Small_Moon"] / "small_moon.py").read_text() == "SIZE = 1"
    shutil.rmtree(registry)
    assert downloads.wheels(["Small_Moon"]) == first
    assert capsys.readouterr().err.count("small-moon 1.0") == 1


def test_a_changed_wheel_is_refused_and_leaves_nothing(registry):
    write_wheel(registry, "SIZE = 2")
    with pytest.raises(CosmosError, match="does not have the checksum"):
        downloads.wheels(["small-moon"])
    assert cached() == []


def test_a_failed_download_says_to_check_the_network(registry):
    shutil.rmtree(registry)
    with pytest.raises(CosmosError, match=r"pip could not download small-moon.*online"):
        downloads.wheels(["small-moon"])
    assert cached() == []


@pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")
def test_so_does_npm_with_no_network(registry, monkeypatch, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("npm_config_offline", "true")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        with pytest.raises(CosmosError, match=r"npm could not download comet@1\.0\.0.*online"):
            downloads.npm_package("comet")


def test_without_npm_it_says_how_to_get_it(registry, monkeypatch):
    monkeypatch.setenv("PATH", str(registry))
    with pytest.raises(CosmosError, match=r"Install Node\.js"):
        downloads.npm_package("comet")


def test_a_cache_that_cannot_be_written_says_how_to_choose_another(registry, monkeypatch):
    monkeypatch.setenv("COSMOS_LAB_CACHE", str(next(registry.iterdir())))
    with pytest.raises(CosmosError, match="set COSMOS_LAB_CACHE"):
        downloads.wheels(["small-moon"])


def test_of_two_builds_that_fill_one_folder_the_first_to_finish_stays(tmp_path):
    with downloads.filling(tmp_path / "both") as slow:
        (slow / "slow").touch()
        with downloads.filling(tmp_path / "both") as quick:
            (quick / "quick").touch()
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["both", "quick"]
