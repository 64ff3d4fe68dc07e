"""The board's drawings as SVG, for use away from the browser."""

import json
from functools import cache
from pathlib import Path

_FRAME = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 48 48'><g stroke='#3a2a1c' "
    "stroke-width='1.6' stroke-linecap='round' stroke-linejoin='round'>{}</g></svg>"
)


@cache
def drawings() -> dict[str, str]:
    """Every crop, climate, holding, deck and picture space, by its name in the engine."""
    script = Path(__file__).with_name("drawings.js").read_text("utf-8")
    elements = json.loads(script.partition("DRAWINGS = ")[2])
    return {name: _FRAME.format("".join(each)) for name, each in elements.items()}
