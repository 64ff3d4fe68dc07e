"""The bar at the top of a lesson: its sections, and opening, keeping and changing work."""

import base64

from mathgames import saves
from mathgames.phrases import listed, quoted
from mathgames.work import Work
from mathgames_widgets.board import folder
from mathgames_widgets.page.part import Part, View
from mathgames_widgets.parts.prose import Section


class Bar(Part):
    """Work that cannot be opened leaves the current work alone."""

    script = "web/bar.js"

    def __init__(self, game: str, *, reads_aloud: bool) -> None:
        super().__init__("bar")
        self.game, self.reads_aloud = game, reads_aloud
        self.needs = (folder(game),)

    def view(self) -> View:
        """``label`` is how the browser lists this work among the others on the device."""
        sitting, parts = self.page.sitting, self.page.parts.values()
        people = [sitting.game.players[seat] for seat in sitting.people] if sitting else []
        return {
            "sections": [part.view() for part in parts if isinstance(part, Section)],
            "label": listed(people) or ("Bots only" if sitting else "No game yet"),
            "largest": saves.LARGEST_FILE,
            "board": f"{folder(self.game)}/board.js",
            "readsAloud": self.reads_aloud,
        }

    def on_open(self, text: str | None, slot: str) -> None:
        """Go on with work that the browser kept, or with a blank page if there is none."""
        if text is None:
            self.page.take(Work(self.page.work.lesson), slot)
            return
        try:
            work = self._work(saves.read_file(text))
        except ValueError as error:
            raise ValueError(f"That saved work was left as it is. {error}") from None
        self.page.take(work, slot)

    def on_upload(self, size: int, content: str, slot: str) -> None:
        """Open a file: a lesson's work, or one game from ``to_json``."""
        saves.check_size(size)
        data = saves.read_file(base64.b64decode(content))
        if data["format"] == saves.WORK_FORMAT:
            self.page.take(self._work(data), slot)
            return
        game = saves.game_from(data)
        self._check_game(game.kind.name, game.kind.title)
        self.page.work.sit(game)
        self.page.take(self.page.work, self.page.slot)

    def _work(self, data: View) -> Work:
        work = Work.from_data(data)
        for sitting in work.sittings:
            self._check_game(sitting.game.kind.name, sitting.game.kind.title)
        if work.lesson != self.page.work.lesson:
            raise ValueError(f"This save belongs to the lesson {quoted(work.lesson)}.")
        return work

    def _check_game(self, name: str, title: str) -> None:
        if name != self.game:
            raise ValueError(f"This save is a game of {title}. Open it in that lesson.")
