"""The fonts, and text in them. A character that they lack is printed as a box, and noted."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Literal

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

INK, MUTED, RULE, ACCENT, WHITE = "#22303c", "#56636e", "#a9b1b7", "#0b6e75", "#ffffff"
REGULAR, BOLD, SYMBOLS = "Nunito-Medium", "Nunito-ExtraBold", "DejaVuSans-Symbols"
BOX = "□"
Align = Literal["left", "centre", "right"]

_missing: ContextVar[set[str]] = ContextVar("missing")


def _load(name: str) -> frozenset[str]:
    font = TTFont(name, str(Path(__file__).with_name("fonts") / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return frozenset(map(chr, font.face.charToGlyph))


_CHARACTERS = {name: _load(name) for name in (REGULAR, BOLD, SYMBOLS)}


@contextmanager
def noting_missing() -> Iterator[set[str]]:
    """Collect the characters that are printed as boxes meanwhile."""
    token = _missing.set(set())
    try:
        yield _missing.get()
    finally:
        _missing.reset(token)


def runs(text: str, bold: bool = False) -> list[tuple[str, str]]:
    """Text cut into stretches, each with the font that has its characters."""
    letters = []
    for character in unicodedata.normalize("NFC", text):
        font, shown = _letter(character, BOLD if bold else REGULAR)
        if shown == BOX != character:
            _missing.get(set()).add(character)
        letters.append((font, shown))
    return [
        (font, "".join(shown for _, shown in stretch))
        for font, stretch in groupby(letters, lambda letter: letter[0])
    ]


@cache
def _letter(character: str, font: str) -> tuple[str, str]:
    if character.isspace():
        return font, character if character == "\u00a0" else " "
    if unicodedata.category(character) in ("Cc", "Cf") or "\ufe00" <= character <= "\ufe0f":
        return font, ""
    for shown in (character, unicodedata.normalize("NFKC", character)):
        for name in (font, SYMBOLS):
            if _CHARACTERS[name].issuperset(shown):
                return name, shown
    return SYMBOLS, BOX


def width_of(text: str, size: float, bold: bool = False) -> float:
    """How wide one line of text is."""
    return sum(pdfmetrics.stringWidth(shown, font, size) for font, shown in runs(text, bold))


def markup(text: str, bold: bool = False) -> str:
    """Anyone's text as reportlab's markup, in which it stays text."""
    return "<br/>".join(
        "".join(f'<font name="{font}">{escape(shown)}</font>' for font, shown in runs(line, bold))
        for line in text.split("\n")
    )


def marked_up(source: str, size: float, colour: str = INK, align: Align = "left") -> Paragraph:
    """A paragraph from pieces that ``markup`` made."""
    style = ParagraphStyle(
        "",
        fontName=REGULAR,
        bulletFontName=REGULAR,
        fontSize=size,
        leading=size * 1.28,
        textColor=HexColor(colour),
    )
    style.alignment = TA_LEFT if align == "left" else TA_CENTER if align == "centre" else TA_RIGHT
    return Paragraph(source, style)


def words(
    text: str, size: float = 11, *, bold: bool = False, colour: str = INK, align: Align = "left"
) -> Paragraph:
    """A paragraph of plain text."""
    return marked_up(markup(text, bold), size, colour, align)
