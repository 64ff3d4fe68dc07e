"""Running a lesson's notebook without a kernel or a browser."""

import io
import json
from collections.abc import Mapping
from contextlib import chdir, redirect_stdout
from pathlib import Path

from mathgames_widgets.lesson import HEADLESS, Lesson


def run_lesson(notebook: Path, options: Mapping[str, object] | None = None) -> Lesson:
    """Run a notebook in this process, and return the ``Lesson`` that it made.

    ``options`` replace its house rules. Its Markdown cells become prose parts, so the parts
    are the whole lesson in order. A cell that fails raises a ``ValueError`` that names it.
    """
    names: dict[str, object] = {"__name__": "__main__"}
    try:
        cells = json.loads(notebook.read_text("utf-8-sig"))["cells"]
    except (ValueError, LookupError, TypeError):
        raise ValueError(f"{notebook.name} is not a notebook, or is damaged.") from None
    lesson = None
    token = HEADLESS.set(options or {})
    try:
        for number, cell in enumerate(cells, 1):
            source, place = "".join(cell["source"]), f"{notebook.name}, cell {number}"
            if cell["cell_type"] == "code":
                _run(source, place, names, notebook.parent)
                lesson = next((each for each in names.values() if isinstance(each, Lesson)), None)
            elif cell["cell_type"] == "markdown" and lesson:
                lesson.say(source)
    finally:
        HEADLESS.reset(token)
    if lesson is None:
        raise ValueError(f"{notebook.name} makes no Lesson.")
    return lesson


def _run(source: str, place: str, names: dict[str, object], folder: Path) -> None:
    """As in Jupyter, a cell finds the files that lie beside its notebook."""
    try:
        with chdir(folder), redirect_stdout(io.StringIO()):
            exec(compile(source, place, "exec"), names)
    except Exception as error:
        kind = "" if isinstance(error, ValueError) else f"{type(error).__name__}: "
        raise ValueError(f"{place}: {kind}{error}") from error
