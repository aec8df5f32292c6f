"""Write the TypeScript declarations of what Python sends: `python -m scripts.declarations`.

Each folder of widgets gets a payloads.d.ts, with an interface for each `TypedDict` that its
modules define, and for any from outside widgets/ that those hold, or send by `AsDict`. A lab's also
has `Settings`. Those that a kind of question defines go beside its JavaScript, as do the site's
and those of a class's teacher's page.
"""

import inspect
import json
import os
import pkgutil
from collections import abc, defaultdict
from importlib import import_module
from itertools import chain
from pathlib import Path
from types import NoneType, UnionType, new_class
from typing import (
    Any,
    Literal,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from cosmos_lab import widgets
from cosmos_lab.classroom.answers import kinds
from cosmos_lab.server import teacher
from cosmos_lab.site import manifest
from cosmos_lab.widgets.core.payload import AsDict
from cosmos_lab.widgets.labs.base import Lab

FILE_NAME = "payloads.d.ts"

_HEADER = "// Generated from this folder's TypedDicts by `python -m scripts.declarations`."
_SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "DataView",
    object: "unknown",
    NoneType: "null",
}


def declarations() -> dict[Path, str]:
    """The text that each payloads.d.ts should have."""
    by_folder = defaultdict(list)
    packages = (widgets, kinds, teacher)
    modules = (pkgutil.walk_packages(it.__path__, f"{it.__name__}.") for it in packages)
    for name in (*(found.name for found in chain(*modules)), manifest.__name__):
        for value in vars(import_module(name)).values():
            if is_typeddict(value) and value.__module__ == name:
                by_folder[_folder_of(value)].append(value)
        for lab in Lab.__subclasses__():
            if lab.__module__ == name:
                by_folder[_folder_of(lab)].append(_settings_of(lab))
    return {folder / FILE_NAME: _File(folder).text(own) for folder, own in by_folder.items()}


def existing() -> dict[Path, str]:
    """The text that each payloads.d.ts has."""
    paths = Path(widgets.__path__[0]).parent.rglob(FILE_NAME)
    return {path: path.read_text("utf-8") for path in paths}


class _File:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._declared: list[Any] = []

    def text(self, own: list[Any]) -> str:
        self._declared += own
        interfaces = [self._interface(each) for each in self._declared]  # which grows meanwhile
        names = [each.__name__ for each in self._declared]
        if repeated := {name for name in names if names.count(name) > 1}:
            raise TypeError(f"{self._folder} has two TypedDicts called {repeated.pop()}.")
        return "\n\n".join([_HEADER, *interfaces]) + "\n"

    def _interface(self, typed_dict: Any) -> str:
        docstring = " ".join((typed_dict.__doc__ or "").split())
        optional = getattr(typed_dict, "__optional_keys__", ())
        fields = [
            f"  {name if name.isidentifier() else json.dumps(name)}"
            f"{'?' if name in optional else ''}: {self._type(hint)};"
            for name, hint in get_type_hints(typed_dict).items()
        ]
        comment = [f"/** {docstring} */"] if docstring else []
        return "\n".join([*comment, f"export interface {typed_dict.__name__} {{", *fields, "}"])

    def _type(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if is_typeddict(hint):
            return self._reference(hint)
        if origin is AsDict:
            return self._reference(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self._type, parts)))
        if origin in (dict, abc.Mapping):
            return f"Record<{self._type(parts[0])}, {self._type(parts[1])}>"
        if origin in (list, abc.Sequence) or (origin is tuple and parts[-1] is ...):
            return f"Array<{self._type(parts[0])}>"
        if origin is tuple or hasattr(hint, "_fields"):  # JSON makes a NamedTuple an array
            return f"[{', '.join(map(self._type, parts or get_type_hints(hint).values()))}]"
        raise TypeError(f"{hint} has no form in JSON. Give it a type that has, in {self._folder}.")

    def _reference(self, typed_dict: Any) -> str:
        name: str = typed_dict.__name__
        home = _folder_of(typed_dict)
        if home != self._folder and home.is_relative_to(widgets.__path__[0]):
            way = Path(os.path.relpath(home, self._folder)).as_posix()
            return f'import("./{way}/payloads.js").{name}'
        if typed_dict not in self._declared:
            self._declared.append(typed_dict)
        return name


def _settings_of(lab: type[Lab]) -> type:
    """A `TypedDict` of a lab's settings, each of the type that its method returns."""
    declared = lab.declared_settings().items()
    fields = {name: get_type_hints(setting.check)["return"] for name, setting in declared}
    body = {"__annotations__": fields, "__module__": lab.__module__}
    return new_class("Settings", (TypedDict,), exec_body=lambda names: names.update(body))


def _folder_of(typed_dict: Any) -> Path:
    if typed_dict.__module__.startswith(kinds.__name__):
        return Path(widgets.__path__[0], "classroom", "lesson", "kinds")
    folder = Path(inspect.getfile(typed_dict)).parent
    return folder / "static" if typed_dict.__module__ == manifest.__name__ else folder


if __name__ == "__main__":
    wanted = declarations()
    for stale in existing().keys() - wanted.keys():
        stale.unlink()
    for path, text in wanted.items():
        path.write_text(text, "utf-8", newline="\n")
