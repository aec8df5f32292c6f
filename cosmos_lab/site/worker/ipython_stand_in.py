"""As much of IPython as ipywidgets imports. The real one would add 2 MB to each page."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from cosmos_lab.errors import CosmosError

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def install(show: Callable[[dict[str, Any]], None]) -> None:
    """Make `IPython` importable. Its `display` gives `show` each object's data, by MIME type."""

    def display(*objects: object, **_: object) -> None:
        for each in objects:
            show(_data_of(each))

    members: dict[str, dict[str, object]] = {
        "IPython": {"get_ipython": lambda: None},
        "IPython.core": {},
        "IPython.core.getipython": {"get_ipython": lambda: None},
        "IPython.core.interactiveshell": {"InteractiveShell": None},
        "IPython.display": {"display": display, "clear_output": _refuse, "__getattr__": _missing},
    }
    for name, contents in members.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(contents)


def _data_of(shown: Any) -> dict[str, Any]:
    """Only the form that the page will draw."""
    if hasattr(shown, "_repr_mimebundle_") and hasattr(shown, "model_id"):
        return {_WIDGET_VIEW: {"model_id": shown.model_id}}
    for method in ("_repr_html_", "_repr_svg_"):
        if hasattr(shown, method) and (markup := getattr(shown, method)()):
            return {"text/html": markup}
    return {"text/plain": repr(shown)}


def _missing(name: str) -> NoReturn:
    if name.startswith("_"):
        raise AttributeError(name)
    _refuse()


def _refuse(*_: object, **__: object) -> NoReturn:
    raise CosmosError(
        "Of IPython, this page has only display(). Open the notebook in JupyterLab for the rest."
    )
