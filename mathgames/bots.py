"""What a bot is, and the one that can play any game."""

from collections.abc import Callable
from random import Random
from typing import Any

from mathgames.moves import Move, Seat
from mathgames.rules import Rules

Bot = Callable[[Any, Any, Seat, Random], Move | None]
"""From the rules, the state, its seat and its own randomness: a move.

``None`` rolls the dice or draws on its own turn, and keeps quiet on another's. A bot is asked
out of turn only when the rules list a decision for its seat.
"""


def at_random(rules: Rules[Any, Any], state: object, seat: Seat, random: Random) -> Move | None:
    """Any listed decision, or none where that is allowed."""
    must_decide = rules.to_move(state) == seat and not rules.chances(state)
    return random.choice([*rules.decisions(state, seat), *([] if must_decide else [None])])
