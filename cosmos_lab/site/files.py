"""The site's files/ folder, in which each folder is named after its contents.

So a file at an address never changes, a browser may keep it for good, and a new release is
downloaded only where it differs.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from cosmos_lab.site.manifest import File

Contents = Mapping[str, bytes]  # by each file's path, with forward slashes


class HashedFiles:
    def __init__(self, site: Path) -> None:
        self._site = site
        self.folders: list[str] = []

    def add_folder(self, contents: Contents) -> str:
        """Write the files to a folder of their own, and return its address, ending in a slash."""
        name = digest_of(contents)
        self.folders.append(name)
        write_files(self._site / "files" / name, contents)
        return f"files/{name}/"

    def add(self, name: str, content: bytes) -> File:
        return File(address=self.add_folder({name: content}) + name, size=len(content))


def digest_of(contents: Contents) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(contents.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]


def read_files(folder: Path) -> dict[str, bytes]:
    """Every file under `folder`, except Python's caches."""
    paths = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in paths if it.is_file()}


def write_files(folder: Path, contents: Contents) -> None:
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
