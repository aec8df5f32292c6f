"""A stand-in for Pyodide's full distribution, which no package registry has."""

import hashlib
import json

from cosmos_lab.site.downloads import npm_package
from cosmos_lab.site.packs import zipped

DEPENDS = {"matplotlib": ["Small_Fonts"], "small-fonts": [], "astropy": [], "scipy": []}


def write_stand_in(folder):
    """Each of its modules knows only its own name."""
    folder.mkdir()
    info = json.loads((npm_package("pyodide") / "pyodide-lock.json").read_bytes())["info"]
    packages = {}
    for name, depends in DEPENDS.items():
        module = name.replace("-", "_")
        about = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0".encode()
        code = f"NAME = 'a stand-in for {name}'".encode()
        wheel = zipped({f"{module}/__init__.py": code, f"{module}-1.0.dist-info/METADATA": about})
        file_name = f"{module}-1.0-py3-none-any.whl"
        (folder / file_name).write_bytes(wheel)
        digest = hashlib.sha256(wheel).hexdigest()
        packages[name] = {"file_name": file_name, "sha256": digest, "depends": depends}
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": info, "packages": packages}))
    return folder
