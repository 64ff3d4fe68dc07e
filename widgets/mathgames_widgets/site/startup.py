"""Runs in the browser, before a lesson's first cell: makes the kernel act as a server's does."""

import json
import sys
import traceback
from typing import Any

import js  # type: ignore[import-not-found]
import pyodide_kernel  # type: ignore[import-not-found]
from IPython import display

_BROKEN = "This part of the lesson would not start. Please tell your teacher."
_ELSEWHERE = (
    "This part needs {}, which is not on this site. It works in this lesson on Binder or on your "
    "teacher’s laptop."
)

shell = pyodide_kernel.ipython_shell


def explain(*_: object, **__: object) -> None:
    """Show a child a sentence in place of a traceback, which goes to the console."""
    error = sys.exception()
    if isinstance(error, ModuleNotFoundError) and error.name:
        message = _ELSEWHERE.format(error.name.partition(".")[0])
    else:
        message = f"{_BROKEN} Your saved games are safe."
        js.console.error(traceback.format_exc())
    output = {"text/html": f'<p class="page-problem" role="alert">{message}</p>'}
    display.display(output, raw=True)  # type: ignore[no-untyped-call]


def send_as_json(send: Any) -> Any:
    """Pyodide would turn None into undefined, and so drop it from messages and from saves."""

    def sending(kind: str, content: object, *rest: object) -> None:
        send(kind, js.JSON.parse(json.dumps(content)), *rest)

    return sending


shell.showtraceback = shell.showsyntaxerror = explain
shell.send_comm = send_as_json(shell.send_comm)
