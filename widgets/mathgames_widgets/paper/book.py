"""The pages of one PDF, with their headings and footers, and what flows down them."""

from __future__ import annotations

from io import BytesIO
from typing import TYPE_CHECKING, Any

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from mathgames_widgets.paper.blocks import height_of
from mathgames_widgets.paper.lettering import ACCENT, MUTED, REGULAR, words
from mathgames_widgets.paper.pen import Pen

if TYPE_CHECKING:

    from reportlab.platypus import Flowable

PAPERS = {"letter": "US Letter", "a4": "A4"}
_SIZES = {"letter": LETTER, "a4": A4}
MARGIN = 36
UNPRINTABLE = 18
"""Ordinary printers cannot reach the outer quarter inch."""
_HEADING = 50
_GOLD = "#ffc933"


class Book:
    """Every page gets a footer that names it, and the game's ``notice`` if it has one."""

    def __init__(self, paper: str, title: str, notice: str = "") -> None:
        self.paper, self.title, self._notice = paper, title, notice
        self._file = BytesIO()
        settings: dict[str, Any] = {"invariant": True, "initialFontName": REGULAR, "lang": "en"}
        self._canvas = Canvas(self._file, **settings)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("mathgames")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self.pen = Pen(self._canvas)
        self.page_width, self.page_height = _SIZES[paper]
        self.left = self.top = self.y = float(MARGIN)
        self._pages, self._name, self._number = 0, "", 0

    @property
    def width(self) -> float:
        """Between the margins."""
        return self.page_width - 2 * MARGIN

    @property
    def bottom(self) -> float:
        """Where the footer begins."""
        return self.page_height - MARGIN - (22 if self._notice else 4)

    @property
    def room(self) -> float:
        """The height that is left on this page."""
        return self.bottom - self.y

    def page(self, name: str, *, headed: bool = True, wide: bool = False, tip: str = "") -> None:
        """Start a piece on a new page. ``tip`` is for whoever prints and cuts it."""
        is_new = name != self._name
        self._name, self._number = name, 0
        self._turn(wide, tip)
        if is_new:
            self._canvas.bookmarkPage(str(self._pages))
            self._canvas.addOutlineEntry(name, str(self._pages))
        if headed:
            self.y += self.heading(self.y, name)

    def heading(self, y: float, name: str) -> float:
        """Draw the game's title over a piece's name, and return their height."""
        pen, x, within = self.pen, MARGIN + 14, self.width - 14
        pen.box(MARGIN, y + 1, 6, 36, 3, fill=_GOLD, stroke=None)
        title = self.title.upper()
        pen.text(x, y + 6, title, 9, bold=True, colour=ACCENT, align="left", within=within)
        pen.text(x, y + 26, name, 22, bold=True, align="left", within=within)
        return _HEADING

    def add(self, *blocks: Flowable) -> None:
        """Put blocks down the page. They stay together, unless that leaves most of it empty."""
        whole = self.bottom - self.top
        if self.room < min(height_of(blocks, self.width) - 0.01, whole * 0.6):
            self._go_on()
        waiting = list(blocks)
        while waiting:
            block = waiting.pop(0)
            if height_of([block], self.width) <= self.room + 0.01:
                self.y += self.pen.place(block, self.left, self.y, self.width)
            elif len(pieces := block.splitOn(self._canvas, self.width, self.room)) > 1:
                self.pen.place(pieces[0], self.left, self.y, self.width)
                self._go_on()
                waiting[:0] = pieces[1:]
            elif self.y > self.top:
                self._go_on()
                waiting.insert(0, block)
            else:
                self._squeeze(block)

    def finish(self) -> bytes:
        """The PDF."""
        self._canvas.save()
        return self._file.getvalue()

    def _squeeze(self, block: Flowable) -> None:
        """Shrink something that is taller than a page and cannot be split."""
        with self.pen.at(self.left, self.y, self.room / height_of([block], self.width)):
            self.pen.place(block, 0, 0, self.width)
        self.y = self.bottom

    def _go_on(self) -> None:
        self._turn(self.page_width > self.page_height, "")

    def _turn(self, wide: bool, tip: str) -> None:
        if self._pages:
            self._canvas.showPage()
        self._pages, self._number, self.y = self._pages + 1, self._number + 1, self.top
        size = _SIZES[self.paper]
        self.page_width, self.page_height = size[::-1] if wide else size
        self._canvas.setPageSize((self.page_width, self.page_height))
        self._canvas.transform(1, 0, 0, -1, 0, self.page_height)
        y = self.page_height - UNPRINTABLE - 7
        number = f"page {self._number}" if self._number > 1 else ""
        footer = " · ".join(part for part in (self.title, self._name, number, tip) if part)
        self.pen.text(MARGIN, y, footer, 7.5, colour=MUTED, align="left", within=self.width)
        if self._notice:
            notice = words(self._notice, 7.5)
            self.pen.place(notice, MARGIN, y - 6 - height_of([notice], self.width), self.width)
