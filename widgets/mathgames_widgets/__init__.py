"""The toolkit that lessons are written with. See ``docs/toolkit.md``."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mathgames.money import dollars, nearest, written
    from mathgames.phrases import listed
    from mathgames.questions import Question
    from mathgames_widgets.front import front_page
    from mathgames_widgets.lesson import Lesson, Mistake
    from mathgames_widgets.parts.chart import figure
    from mathgames_widgets.record import pupil, statement
    from mathgames_widgets.teacher.desk import teachers_page

__all__ = [
    "Lesson",
    "Mistake",
    "Question",
    "dollars",
    "figure",
    "front_page",
    "listed",
    "nearest",
    "pupil",
    "statement",
    "teachers_page",
    "written",
]

_HOMES = {
    "mathgames.money": ("dollars", "nearest", "written"),
    "mathgames.phrases": ("listed",),
    "mathgames.questions": ("Question",),
    "mathgames_widgets.front": ("front_page",),
    "mathgames_widgets.lesson": ("Lesson", "Mistake"),
    "mathgames_widgets.parts.chart": ("figure",),
    "mathgames_widgets.record": ("pupil", "statement"),
    "mathgames_widgets.teacher.desk": ("teachers_page",),
}


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line starts quickly."""
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(home), name)
    raise AttributeError(f"module 'mathgames_widgets' has no attribute {name!r}")


def __dir__() -> list[str]:
    """What JupyterLab's Tab key offers."""
    return __all__
