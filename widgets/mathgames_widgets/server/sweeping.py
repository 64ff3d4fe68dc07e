"""Gives back the memory that serving pages has left behind."""

import asyncio
import ctypes
import gc
import sys
from contextvars import Context

LULL = 3
"""Seconds with no page coming or going. A sweep holds up the server for a moment."""


class Sweeper:
    """Left alone, Python clears old cycles seldom, and glibc keeps what was freed."""

    def __init__(self) -> None:
        self._timer: asyncio.TimerHandle | None = None

    def sweep_in_a_lull(self) -> None:
        """Call when a page comes or goes."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(LULL, _sweep, context=Context())


def _sweep() -> None:
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
