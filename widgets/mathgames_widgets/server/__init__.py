"""Serves notebooks as apps: `running.serve` on its own, `config.configure_jupyter` in Jupyter."""

from importlib.resources import files
from pathlib import Path

DEFAULT_PORT = 8357
FRONT_PAGE = "index.ipynb"


def installed_lessons() -> Path:
    """The folder of the lessons that come with the package."""
    return Path(str(files("mathgames_lessons")))
