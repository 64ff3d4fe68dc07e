"""Live plots. Any plotly figure works; a plain dict spares the kernel from importing plotly."""

from __future__ import annotations

import gzip
import html
import json
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zlib import crc32

from mathgames_widgets.page.part import Part, View

if TYPE_CHECKING:
    from mathgames.game import Game

Figure = Any
"""A ``plotly.graph_objects.Figure``, or a dict with ``data`` and ``layout``."""
Plot = Callable[["Game[Any]"], Figure]


def figure(
    title: str, traces: Sequence[View], *, x: str, y: str, alt: str, **layout: Any
) -> dict[str, Any]:
    """A figure with labelled axes, and ``alt``: what it shows, for someone who cannot see it.

    With no traces, ``alt`` is shown in its place. A trace that is named after a player, or that
    has ``"meta": {"seat": n}``, gets her colour and shape.
    """
    for axis, label in (("xaxis", x), ("yaxis", y)):
        layout[axis] = {"title": {"text": label}, **layout.get(axis, {})}
    layout |= {"title": {"text": title}, "meta": {"alt": alt}}
    return {"data": list(traces), "layout": layout}


def figure_view(drawn: Figure, players: Sequence[str] = (), looks: Sequence[int] = ()) -> View:
    """What ``plot`` in ``web/plot.js`` draws."""
    if not isinstance(drawn, Mapping):
        drawn = json.loads(drawn.to_json())
    layout = {key: value for key, value in drawn.get("layout", {}).items() if key != "template"}
    title, meta = layout.pop("title", ""), layout.pop("meta", None)
    title = title.get("text", "") if isinstance(title, Mapping) else title
    traces = []
    for trace in drawn.get("data", []):
        seat = trace["meta"].get("seat") if isinstance(trace.get("meta"), Mapping) else None
        if seat is None and trace.get("name") in players:
            seat = players.index(trace["name"])
        traces.append(trace if seat is None else {**trace, "look": looks[seat] if looks else seat})
    # Plotly reads a few HTML tags in any text, so a name like <b>Zoë</b> has to be escaped.
    risky = {name: html.escape(name, quote=False) for name in players if {*name} & {*"<&"}}
    return {
        "title": title,
        "alt": meta.get("alt", title) if isinstance(meta, Mapping) else title,
        "data": _plain(traces, risky),
        "layout": _plain(layout, risky),
        "plotly": _plotly_version(),
    }


def _plain(value: Any, escapes: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        if any(name in value for name in escapes):
            return html.escape(value, quote=False)
        return value
    if isinstance(value, Fraction | float):
        return round(float(value), 4)
    if isinstance(value, Mapping):
        return {key: _plain(item, escapes) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [item if type(item) is int else _plain(item, escapes) for item in value]
    return _plain(value.tolist(), escapes) if hasattr(value, "tolist") else value


def _plotly_file() -> Path:
    spec = find_spec("plotly")
    assert spec is not None
    return Path(str(spec.origin)).parent / "package_data" / "plotly.min.js"


@cache
def _plotly_version() -> str:
    """Names the browser's stored copy of plotly.js. The file starts with its version."""
    with _plotly_file().open("rb") as file:
        return f"{crc32(file.read(1000)):x}"


class Plotting(Part):
    """A part whose script calls ``plot``."""

    def on_plotly(self) -> bytes:
        """plotly.js, for a browser that has not stored it yet."""
        return gzip.compress(_plotly_file().read_bytes(), compresslevel=5)


class Chart(Plotting):
    """Plots side by side. Each is a figure, or a function from the game to a figure."""

    script = "web/chart.js"

    def __init__(self, id: str, plots: Sequence[Plot | Figure]) -> None:
        super().__init__(id)
        self.plots = plots
        self._last: tuple[object, View] | None = None

    def view(self) -> View:
        """Drawn again only when the game has moved."""
        game, sitting = self.page.shown_game(), self.page.sitting
        position = game and (game.rules, len(game.steps), game.steps[-1:])
        if self._last is None or self._last[0] != position:
            figures = [
                figure_view(plot)
                if not callable(plot)
                else figure_view(plot(game), game.players, sitting.looks)
                if game and sitting
                else None
                for plot in self.plots
            ]
            self._last = position, {"figures": figures}
        return self._last[1]
