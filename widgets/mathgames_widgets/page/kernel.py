"""The widgets that join a page to JupyterLab or Voila."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets
from IPython.display import display

from mathgames_widgets.page.page import CORE, Message, Page, sources

if TYPE_CHECKING:
    from mathgames_widgets.page.part import Part

_HERE = Path(__file__).parent


class Hub(anywidget.AnyWidget):
    """Carries the scripts once, and every message, for all of a page's parts."""

    _esm = (_HERE / "hub.js").read_text("utf-8")
    lesson = traitlets.Unicode().tag(sync=True)
    page_id = traitlets.Unicode().tag(sync=True)
    core: traitlets.Dict[str, str] = traitlets.Dict().tag(sync=True)

    def __init__(self, page: Page) -> None:
        super().__init__(
            lesson=page.work.lesson, page_id=f"page-{page.work.seed}", core=sources(CORE)
        )
        self._page = page
        page.send = self.send
        self.on_msg(self._receive)

    def show(self, part: Part) -> None:
        """Make room for a part in the output of the cell that is running."""
        spot = Spot(page_id=self.page_id, part=part.id, layout=self.layout)
        display(spot)  # type: ignore[no-untyped-call]

    def _receive(self, _widget: object, message: Message, _buffers: Any) -> None:
        self._page.receive(message)


class Spot(anywidget.AnyWidget):
    """The place where one part is drawn."""

    _esm = (_HERE / "spot.js").read_text("utf-8")
    page_id = traitlets.Unicode().tag(sync=True)
    part = traitlets.Unicode().tag(sync=True)
