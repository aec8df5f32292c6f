"""Run a page's cells, and carry its widgets' messages, as a Jupyter kernel would."""

import io
import json
import numbers
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from typing import Any

import comm
from comm.base_comm import BaseComm
from pyodide.code import eval_code

from cosmos_lab.site.worker import ipython_stand_in

Json = dict[str, Any]


class Kernel:
    def __init__(self, post: Callable[[str, list[bytes]], None]) -> None:
        """`post` takes each message to the page: its JSON, and its buffers."""
        self._post, self._cell = post, 0
        self._names: Json = {"__name__": "__main__"}
        ipython_stand_in.install(self._show)
        comm.create_comm = lambda *args, **options: _Comm(self._send, *args, **options)

    def run(self, cell: int, source: str) -> bool:
        """Show what the cell prints, and its last expression. Return whether it ran to its end."""
        from IPython.display import display

        self._cell, printed = cell, io.StringIO()
        try:
            with redirect_stdout(printed):
                if (value := eval_code(source, self._names)) is not None:
                    display(value)  # type: ignore[no-untyped-call]
        except Exception as error:
            traceback.print_exc()
            self._output(output_type="error", ename=type(error).__name__, evalue=str(error))
            return False
        finally:
            if printed.getvalue():
                self._output(output_type="stream", text=printed.getvalue())
        return True

    def receive(self, content: str, buffers: Iterable[Any]) -> None:
        """A widget's message from the page. `buffers` are JavaScript's."""
        views = [each.to_memoryview() for each in buffers]
        message = {"content": json.loads(content), "buffers": views}
        comm.get_comm_manager().comm_msg(None, "", message)  # type: ignore[arg-type]

    def _show(self, data: Json) -> None:
        self._output(output_type="display_data", data=data)

    def _output(self, **output: object) -> None:
        self._send({"type": "output", "cell": self._cell, "output": output}, [])

    def _send(self, message: Json, buffers: list[bytes]) -> None:
        self._post(json.dumps(message, default=_plain, allow_nan=False), buffers)


class _Comm(BaseComm):
    def __init__(
        self, send: Callable[[Json, list[bytes]], None], *args: Any, **options: Any
    ) -> None:
        self._send = send
        super().__init__(*args, **options)

    def publish_msg(
        self,
        msg_type: str,
        data: Json | None = None,
        metadata: Json | None = None,
        buffers: list[bytes] | None = None,
        **_: Any,
    ) -> None:
        content = {"comm_id": self.comm_id, "data": data or {}}
        message = {"type": msg_type, "content": content, "metadata": metadata or {}}
        self._send(message, [bytes(each) for each in buffers or ()])


def _plain(value: Any) -> object:
    """What Jupyter would send for a value that JSON lacks, such as a set or numpy's numbers."""
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    return list(value)
