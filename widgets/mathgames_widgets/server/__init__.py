"""Serves notebooks as apps: `running.serve` on its own, `config.configure_jupyter` in Jupyter."""

from importlib.resources import files
from pathlib import Path

DEFAULT_PORT = 8357
LOOPBACK = "127.0.0.1"
FRONT_PAGE = "index.ipynb"
TEACHERS_PAGE = "teachers.ipynb"
SECRET_VARIABLE = "MATHGAMES_TEACHER_SECRET"
"""In a kernel's environment: what a browser must show before the teachers' page opens."""


def installed_lessons() -> Path:
    """The folder of the lessons that come with the package."""
    return Path(str(files("mathgames_lessons")))
