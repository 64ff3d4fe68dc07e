"""The top of the teachers' page: its lock, the lesson in hand, and which tool is out."""

from __future__ import annotations

import hmac
import os
from pathlib import Path
from urllib.parse import parse_qsl

from mathgames_widgets.front import cover
from mathgames_widgets.library import Library
from mathgames_widgets.page.page import Page
from mathgames_widgets.page.part import Part, View
from mathgames_widgets.server import SECRET_VARIABLE
from mathgames_widgets.teacher.tools import LinkMaker, Printer, Reader, Tool


def teachers_page() -> None:
    """Show the link maker, the class report and the paper, for the lessons beside this notebook."""
    from mathgames_widgets.page.kernel import Hub

    desk = Desk(Path.cwd())
    hub = Hub(desk.page)
    for part in (desk, *desk.tools):
        hub.show(part)


class Desk(Part):
    """Until it is unlocked the tools are not on the page, so no message can reach them."""

    script = "teacher/desk.js"
    needs = ("report",)

    def __init__(self, folder: Path) -> None:
        super().__init__("bar")  # the part that the browser greets
        self.library = Library(folder)
        self.file = next(iter(self.library.listings), "")
        self.tools: list[Tool] = [LinkMaker(self), Reader(self), Printer(self)]
        self.tool = self.tools[0]
        self._is_locked = True
        Page("teachers").add(self)

    def view(self) -> View:
        """See ``Part.view``."""
        if self._is_locked:
            return {"isLocked": True}
        return {
            "tools": [[tool.id, tool.title, tool.blurb] for tool in self.tools],
            "tool": self.tool.id,
            "lessons": [
                {
                    "file": file,
                    "title": each.title,
                    "ages": each.ages,
                    "cover": cover(self.library.folder, each),
                }
                for file, each in self.library.listings.items()
            ],
            "file": self.file,
            "picksLesson": not isinstance(self.tool, Reader),
        }

    def on_open(self, query: str = "", **_: object) -> None:
        """The browser's greeting, with the query of the page's address."""
        given = dict(parse_qsl(query.removeprefix("?"))).get("teacher", "")
        secret = os.environ.get(SECRET_VARIABLE)
        if not secret or hmac.compare_digest(given.encode(), secret.encode()):
            self._is_locked = False
            for tool in self.tools:
                tool.page = self.page
                self.page.parts[tool.id] = tool

    def on_show(self, tool: str) -> None:
        """Take out another tool."""
        self.tool = next((each for each in self.tools if each.id == tool), self.tool)

    def on_pick(self, file: str) -> None:
        """Turn to another lesson."""
        if file in self.library.listings:
            self.file = file
