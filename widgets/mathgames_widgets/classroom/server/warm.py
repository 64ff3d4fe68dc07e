"""Importing this loads what every lesson needs, into the process that kernels are forked from."""

import gc
import os
import sys
from contextlib import suppress
from importlib import import_module

from mathgames import catalogue
from mathgames_widgets.board import board_for, folder

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # threads do not survive a fork
sys.modules["debugpy"] = None  # type: ignore[assignment]  # as in server.kernels.LAUNCH
for _module in (
    *("ipykernel.kernelapp", "ipykernel.ipkernel", "pdb", "mistune", "numpy.random", "pandas"),
    *("mathgames_widgets.lesson", "mathgames_widgets.page.kernel"),
    "mathgames_widgets.classroom.pupil.desk",
    "mathgames_widgets.classroom.server.forking",
):
    with suppress(ImportError):
        import_module(_module)
for _game in catalogue.names():
    with suppress(ImportError):
        catalogue.find(_game)
        board_for(_game)
        import_module(f"mathgames.{folder(_game)}.lab")
gc.freeze()  # a collection would write to every shared page, and so copy it
