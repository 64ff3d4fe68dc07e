"""The toolkit that lessons are written with."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mathgames.questions import Mistake, Question
    from mathgames_widgets.front import front_page
    from mathgames_widgets.lesson import Lesson

__all__ = ["Lesson", "Mistake", "Question", "front_page"]

_HOMES = {
    "Lesson": "mathgames_widgets.lesson",
    "Mistake": "mathgames.questions",
    "Question": "mathgames.questions",
    "front_page": "mathgames_widgets.front",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'mathgames_widgets' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
