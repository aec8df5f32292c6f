"""The Python of lab/: Pyodide, the packages that it starts with, the sky data and the solver."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import cosmos_lab
from cosmos_lab.errors import CosmosError
from cosmos_lab.site.downloads import npm_package, wheels
from cosmos_lab.site.ephemeris import sky_data_files
from cosmos_lab.site.files import HashedFiles, read_files
from cosmos_lab.site.packs import without, zipped
from cosmos_lab.site.pins import canonical, read_pins
from cosmos_lab.site.runtime import LIBRARIES, pyodide_scripts, read_lock, solver_files

KERNEL = "jupyterlite-pyodide-kernel"

_OURS = Path(__file__).parent
_IN_KERNELS_WHEEL = ("ipykernel", "piplite", "pyodide-kernel")
_FOR_THE_KERNEL = (
    *("asttokens", "executing", "ipython", "ipython-pygments-lexers", "jedi"),
    *("matplotlib-inline", "micropip", "parso", "prompt-toolkit", "pure-eval", "pygments"),
    *("stack-data", "wcwidth"),
)
_FOR_CELLS = (*LIBRARIES, "svgelements")  # which figures need, and so no page does
_FROM_FULL_PYODIDE = ("matplotlib", "astropy")
_UNUSED = (
    *("*/tests/*", "*.data/*", "*.h", "*.a", "numpy/f2py/*", "anywidget/*extension/*"),
    *("jedi/third_party/typeshed/stubs/*", "jedi/third_party/django-stubs/*", "*.d.ts"),
    *("cosmos_lab/app/*", "cosmos_lab/lessons/*", "cosmos_lab/ephemeris/data/*"),
    *("cosmos_lab/classroom/course/*/pictures/*", "cosmos_lab/classroom/course/*.md"),
)
_FOLDER = "python"

Archives = Mapping[str, tuple[str, bytes]]  # each package's file name and content


def write_python(lab: Path, added: Archives) -> dict[str, object]:
    """Return the kernel's settings. A package in `added` takes the place of a pinned one."""
    home, files = npm_package("pyodide"), HashedFiles(lab / _FOLDER)
    packages = {
        name: _lock_entry(name, files.add(file_name, content)["address"], content)
        for name, (file_name, content) in (dict(_pinned_archives()) | dict(added)).items()
    }
    runtime = {it: (home / it).read_bytes() for it in ("pyodide.asm.wasm", "python_stdlib.zip")}
    settings = {
        "lock": read_lock(home) | {"packages": packages},
        "pyodide": files.add_folder({**pyodide_scripts(), **runtime}),
        "solver": files.add_folder(solver_files()),
        "sky": {name: files.add(name, content)["address"] for name, content in sky_data_files()},
    }
    scripts = ("lab_static/load-pyodide.js", "static/downloads.js", "static/highs.js")
    loader = {Path(script).name: (_OURS / script).read_bytes() for script in scripts}
    loader["settings.js"] = f"export default {json.dumps(settings)};".encode()
    return {
        "pyodideUrl": f"./{_FOLDER}/{files.add_folder(loader)}load-pyodide.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": list(packages)},
    }


def full_packages(folder: Path) -> Archives:
    """matplotlib, astropy and what they need, from the full distribution of the pinned Pyodide."""
    advice = f"Unpack pyodide-{read_pins().npm['pyodide'].version}.tar.bz2, from the releases "
    advice += "of Pyodide on GitHub, and give the folder that holds pyodide-lock.json."
    found: dict[str, tuple[str, bytes]] = {}
    info, wanted = read_lock(npm_package("pyodide"))["info"], list(_FROM_FULL_PYODIDE)
    try:
        lock = read_lock(folder)
        is_same_build = all(lock["info"][key] == info[key] for key in ("abi_version", "python"))
        while is_same_build and wanted:
            if (name := canonical(wanted.pop())) not in found:
                entry = lock["packages"][name]
                found[name] = entry["file_name"], (folder / entry["file_name"]).read_bytes()
                if hashlib.sha256(found[name][1]).hexdigest() != entry["sha256"]:
                    raise ValueError(f"{entry['file_name']} has the wrong checksum")
                wanted += entry["depends"]
    except (OSError, ValueError, LookupError, TypeError) as error:
        cause = f"{folder} is not Pyodide's full distribution, or is damaged ({error})."
        raise CosmosError(cause, advice) from None
    if not is_same_build:
        raise CosmosError(f"{folder} holds another version of Pyodide.", advice)
    return found


def _pinned_archives() -> Iterator[tuple[str, tuple[str, bytes]]]:
    """As source, which tracebacks, help and completion read."""
    for name, folder in wheels([*_FOR_THE_KERNEL, *_FOR_CELLS]).items():
        yield name, (f"{name}.zip", zipped(without(_UNUSED, read_files(folder))))
    for wheel in sorted(wheels([KERNEL])[KERNEL].rglob("*.whl")):
        if (name := canonical(wheel.name.split("-")[0])) in _IN_KERNELS_WHEEL:
            yield name, (wheel.name, wheel.read_bytes())
    ours = read_files(Path(cosmos_lab.__file__).parent)
    ours = {f"cosmos_lab/{name}": content for name, content in ours.items()}
    yield "cosmos-lab", ("cosmos-lab.zip", zipped(without(_UNUSED, ours)))


def _lock_entry(name: str, address: str, content: bytes) -> dict[str, object]:
    """Every package is loaded at the start, so none lists its imports or dependencies."""
    return {
        "name": name,
        "version": "0",
        "file_name": address,
        "sha256": hashlib.sha256(content).hexdigest(),
        "package_type": "package",
        "install_dir": "site",
        "imports": [],
        "depends": [],
    }
