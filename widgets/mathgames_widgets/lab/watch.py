"""A simulated game on the game's own board. It has a page of its own, so nothing is saved."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from mathgames_widgets.board import board_for
from mathgames_widgets.page.page import Page
from mathgames_widgets.parts.table import Table

if TYPE_CHECKING:
    from mathgames.simulation import Match
    from mathgames_widgets.page.part import View
    from mathgames_widgets.parts.setup import Setup


class Watch:
    """One game of a match, stopped after any of its moves."""

    def __init__(self, setup: Setup, match: Match, number: int) -> None:
        self._game, self._number, self._looks = match.game(number), number, match.seating(number)
        self._table = Table(replace(setup, board=board_for(setup.kind.name)))
        self._page = Page(setup.kind.name)
        self._page.add(self._table)
        self.go_to(0)

    def go_to(self, move: int) -> None:
        """Show the position after so many moves."""
        last = len(self._game.steps)
        shown = self._game.at(max(0, min(move, last)))
        shown.bots = dict.fromkeys(shown.rules.seats, "random")  # so that nobody is asked to act
        self._page.work.sittings.clear()
        self._page.work.sit(shown, mode="computer", looks=self._looks)
        self._table.reset()
        self.view: View = {"number": self._number, "last": last, "table": self._table.view()}
