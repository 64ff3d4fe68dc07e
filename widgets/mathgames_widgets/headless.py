"""Running a lesson's notebook without a kernel or a browser."""

import json
from pathlib import Path

from mathgames_widgets.lesson import Lesson


def run_lesson(notebook: Path) -> Lesson:
    """Run a notebook's code cells in this process, and return the ``Lesson`` that they made."""
    names: dict[str, object] = {"__name__": "__main__"}
    cells = json.loads(notebook.read_text("utf-8-sig"))["cells"]
    for number, cell in enumerate(cells, 1):
        if cell["cell_type"] == "code":
            exec(compile("".join(cell["source"]), f"{notebook.name}, cell {number}", "exec"), names)
    for value in names.values():
        if isinstance(value, Lesson):
            return value
    raise ValueError(f"{notebook.name} makes no Lesson.")
